"""Stands in for Pillow in the tests' own Pyodide, since PyPI has no build of it for the browser.

It paints rectangles, circles and pictures, which is what checks look at. It leaves out lines and
text, and a picture from a file is gray.
"""

import sys
from unittest.mock import MagicMock

ImageFont = sys.modules[f"{__name__}.ImageFont"] = MagicMock()
