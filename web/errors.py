"""Failures that the command line reports in plain words, without a traceback."""


class BuildError(Exception):
    """The build cannot go on; the message says why."""


class MissingToolError(BuildError):
    """This machine lacks a program that is needed; the message says what to do."""
