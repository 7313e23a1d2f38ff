"""The database holds the secret seeds, so it and the files beside it are for their owner alone."""

import os
import sys
from contextlib import suppress
from pathlib import Path

PRIVATE = 0o600


def create_private(path: Path, like: Path | None = None) -> None:
    """An empty file, unless there is one. Root gives it to the owner of `like`.

    An existing file is never opened, since closing it would drop this process's SQLite locks.
    """
    with suppress(FileExistsError):
        path.touch(PRIVATE, exist_ok=False)
        if like:
            give_to_owner(path, like)


def make_private(*paths: Path) -> None:
    """Those that are missing, another user's, or on a disk without modes stay as they are."""
    for path in paths:
        with suppress(OSError):
            path.chmod(path.stat().st_mode & PRIVATE)


def give_to_owner(path: Path, like: Path) -> None:
    """So that a command run with sudo leaves nothing that the server's own user cannot open."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = like.stat()
        with suppress(PermissionError):  # a disk without owners
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
