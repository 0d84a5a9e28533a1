"""The format of a saved lesson notebook: its schema, its one reader, and its upgrades."""
