"""The tests put this folder on the path, so that what they start skips it as gridkit.cli does."""

raise ImportError
