"""Tools for teachers: building lessons, and setting up a folder to work in."""
