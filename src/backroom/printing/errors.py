"""The error that printing raises."""

from backroom.engine import BackroomError


class PrintError(BackroomError):
    """A pack cannot be printed as asked. The message names the entry, and the way out."""
