"""The file that a terminal game is kept in. It is an ordinary save, with the seating added."""

import itertools
import os
import secrets
import shlex
import subprocess
import sys
import tempfile
from datetime import datetime
from pathlib import Path
from typing import Self

import msgspec
import platformdirs

from backroom.cli.terminal.session import Seating, Session
from backroom.engine import AnyMatch, IllegalMove, SaveError, limits, save_format
from backroom.engine.saves.history import load_for_replay
from backroom.engine.saves.load import restore
from backroom.engine.words import plural


def data_folder() -> Path:
    return platformdirs.user_data_path("backroom", appauthor=False)


def quoted(path: str) -> str:
    """As it is typed in this system's shell."""
    return subprocess.list2cmdline([path]) if sys.platform == "win32" else shlex.quote(path)


def _folder(game: str) -> Path:
    return data_folder() / "terminal" / game


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp: tuple[int, int] | None = None  # of the file, when last read or written here

    @classmethod
    def fresh(cls, game: str) -> Self:
        data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds secret seeds
        _folder(game).mkdir(parents=True, exist_ok=True)
        return cls(_folder(game) / f"{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(2)}.json")

    @classmethod
    def latest(cls, game: str) -> Self | None:
        paths = [path for path in _folder(game).glob("*.json") if path.is_file()]
        return cls(max(paths, key=lambda path: path.stat().st_mtime_ns)) if paths else None

    @property
    def saved_at(self) -> datetime:
        return datetime.fromtimestamp(self.path.stat().st_mtime)

    def read(self) -> Session | None:
        """The game in the file. None if the file is missing or empty."""
        self._stamp = self._current_stamp()
        if self._stamp is None:
            return None
        if not self.path.is_file():
            raise SaveError(f"{self.path} is not a file, so a game cannot be saved in it.")
        if not self.path.stat().st_size:
            return None
        try:
            save = save_format.read_file(self.path)
            return Session(restore(save.setup, save.snapshot, [save.log]), _seating(save.host))
        except SaveError as error:
            raise SaveError(f"{self.path}: {error}") from None

    def write(self, session: Session) -> None:
        """Replace the file in one step, so that a crash leaves the old game or the new one."""
        if self._current_stamp() != self._stamp:
            raise SaveError(f"{self.path} was changed by another program, so this one stops.")
        data = b"".join(session.match.save_pieces(seed=True, host=session.seating))
        try:
            _replace(self.path.resolve(), data)
        except OSError as error:
            raise SaveError(f"Cannot save to {self.path}: {error.strerror}.") from None
        self._stamp = self._current_stamp()

    def _current_stamp(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return None
        return status.st_ino, status.st_mtime_ns


def read_log(path: Path, line: int | None = None) -> tuple[AnyMatch, Seating | None]:
    """A save, to be replayed. Its snapshot may be invalid, as when a game crashed in mid-move."""
    try:
        lines = line is not None or path.suffix.lower() == ".jsonl"
        save = save_format.read(_line(path, line or 1)) if lines else save_format.read_file(path)
        return load_for_replay(save), _seating(save.host)
    except SaveError as error:
        raise SaveError(f"{path}: {error}") from None


def _line(path: Path, wanted: int) -> bytes:
    number = 0
    with path.open("rb") as file:
        for number, line in enumerate(iter(lambda: file.readline(limits.SAVE_BYTES), b""), 1):
            if number == wanted:
                return line
    raise SaveError(f"It has {plural(number, 'line')}, so there is no line {wanted}.")


def _seating(host: object) -> Seating | None:
    """None for a save that another program made: its seats are filled as for a new game."""
    if isinstance(host, dict) and "lab" in host:
        return None
    try:
        return msgspec.convert(host, Seating)
    except msgspec.ValidationError:
        return None


def _replace(path: Path, data: bytes) -> None:
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".backroom-")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def export(name: str, text: str) -> Path:
    """Write a new file in the current folder. A name that is taken gets a number."""
    wanted = Path(name)
    numbered = (f"{wanted.stem}-{n}{wanted.suffix}" for n in itertools.count(2))
    path = next(x for x in map(Path, itertools.chain([wanted.name], numbered)) if not x.exists())
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise IllegalMove(f"Cannot write {path}: {error.strerror}.") from None
    return path
