"""Short programs to copy from. lesson.md is their notebook, and each program is a module."""
