"""Stands in for Pillow in the tests' own Pyodide: it holds and saves pixels, and draws nothing."""

import sys
from unittest.mock import MagicMock

for name in ("ImageDraw", "ImageFont", "ImageOps"):
    sys.modules[f"{__name__}.{name}"] = globals()[name] = MagicMock()
