"""The lesson's checks, a file for each part."""
