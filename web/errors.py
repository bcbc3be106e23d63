"""Failures that the command line reports in plain words, without a traceback."""


class BuildError(Exception):
    """The build cannot go on; the message says why."""


class MissingToolError(BuildError):
    """A program that is needed is not on this machine; the message says what to do."""
