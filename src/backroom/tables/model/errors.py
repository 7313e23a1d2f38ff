"""Why a table refuses a request, beyond what the rules refuse. A refusal changes nothing."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from backroom.engine import BackroomError


class NotFound(BackroomError):
    """No such table or seat."""


class UnknownToken(BackroomError):
    """The token is not, or is no longer, one of this table's."""


class Forbidden(BackroomError):
    """The token is good, but not for this."""


class Conflict(BackroomError):
    """The request does not fit the table as it now stands."""


class TableChanged(Conflict):
    """The table changed while a bot was thinking."""


class StorageError(BackroomError):
    """The database could not be opened, read or written."""


class DiskFull(StorageError):
    """There was no room for a write. Its message names no path, so a client may see it."""

    ERRNOS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

    def __init__(self) -> None:
        super().__init__(
            "The server’s disk is full, so nothing was changed. Free some space, or delete a table."
        )


class RulesFailed(BackroomError):
    """A game's code raised, or never stopped. Its own message could hold a secret."""

    def __init__(self) -> None:
        super().__init__(
            "The game’s rules failed at this point, so nothing was changed. The game has a bug, or "
            "its save was altered. The server’s log has the details."
        )


@contextmanager
def catch_rule_errors() -> Iterator[None]:
    try:
        yield
    except BackroomError:
        raise
    except Exception as error:
        raise RulesFailed from error
