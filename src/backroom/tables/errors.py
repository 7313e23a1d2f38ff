"""Why a table refuses a request, beyond what the rules refuse. A refusal changes nothing."""

from backroom.engine import BackroomError


class NotFound(BackroomError):
    """No such table or seat."""


class UnknownToken(BackroomError):
    """The token is not, or is no longer, one of this table's."""


class Forbidden(BackroomError):
    """The token is good, but not for this."""


class Conflict(BackroomError):
    """The request does not fit the table as it now stands."""


class StorageError(BackroomError):
    """The database could not be opened, read or written."""
