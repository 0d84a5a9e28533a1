"""The error that a command reports in one line."""


class Failure(Exception):
    pass
