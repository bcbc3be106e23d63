"""Failures that the command line reports in plain words, without a traceback."""


class BuildError(Exception):
    """The build cannot go on; the message says why."""


class MissingToolError(BuildError):
    """A program that the build needs is not installed; the message says how to get it."""
