"""Stands in for Pillow in the tests' own Pyodide, since PyPI has no build of it for the browser.

It paints rectangles, circles and pictures, which is what checks look at. It leaves out lines and
text, all its letters are equally wide, and a picture from a file is one plain color.
"""
