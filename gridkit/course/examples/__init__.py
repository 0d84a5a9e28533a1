"""Six short games to copy from. lesson.md is their notebook, and each game is a module."""
