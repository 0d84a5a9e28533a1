"""An optional lesson before Snake: the basics of Python, taught by drawing."""
