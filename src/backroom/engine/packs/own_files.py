"""The files that a pack can name: those around it on a disk, or those uploaded with it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from backroom.engine import limits
from backroom.engine.errors import PackError
from backroom.engine.packs.yaml_reader import loose_key

PACK_SUFFIXES = (".yaml", ".yml", ".json", ".xlsx", ".ods")  # `extends` can leave these out


class SiblingFiles(Mapping[str, bytes]):
    """The files in the same folder as this one, each read only when it is asked for."""

    def __init__(self, path: Path, opened: list[Path] | None = None) -> None:
        self.folder = path.parent
        self.opened: list[Path] = [] if opened is None else opened

    def __iter__(self) -> Iterator[str]:
        with suppress(OSError, ValueError):
            yield from sorted(path.name for path in self.folder.iterdir() if path.is_file())

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, name: str) -> bytes:
        return self.read(name, limits.PACK_BYTES)

    def read(self, name: str, limit: int) -> bytes:
        self.opened.append(self.folder / name)
        return read_file(self.folder / name, limit)


class OwnFile(NamedTuple):
    """A pack's file, and those that it can name."""

    name: str
    files: Mapping[str, bytes]

    @property
    def identity(self) -> object:
        """The same for every way of naming one file."""
        on_disk = isinstance(self.files, SiblingFiles)
        return (self.files.folder / self.name).resolve() if on_disk else self.name  # type: ignore[attr-defined]


def read_file(path: str | PathLike[str], limit: int | None = None) -> bytes:
    """Read at most one byte past the size limit, so that an oversized file is refused cheaply."""
    try:
        with Path(path).open("rb") as file:
            return file.read((limit or limits.PACK_BYTES) + 1)
    except (FileNotFoundError, ValueError, TypeError):
        raise PackError(f"There is no file {str(path)[-400:]!r}.") from None
    except OSError as error:
        raise PackError(f"Cannot read {path}: {error.strerror}.") from None


def folder_of(wanted: str, files: Mapping[str, bytes]) -> tuple[str, Mapping[str, bytes]]:
    """A path's last part, and the files among which to look for it.

    Only a pack that is itself on a disk can reach another folder. Uploaded files have no folders,
    so there the rest of the path is ignored.
    """
    name = re.split(r"[/\\]", wanted)[-1]
    if name == wanted or not isinstance(files, SiblingFiles):
        return name, files
    folder = Path(wanted.removesuffix(name).replace("\\", "/"))
    with suppress(RuntimeError, ValueError):
        folder = folder.expanduser()
    return name, SiblingFiles(files.folder / folder / "pack", files.opened)


def find_own(wanted: str, files: Mapping[str, bytes]) -> OwnFile | None:
    """The file that an `extends` names, whatever its case, and with or without its suffix."""
    name, files = folder_of(wanted, files)
    names = list(files)
    for spelt in (name, *(name + suffix for suffix in PACK_SUFFIXES)):
        alike = [x for x in names if loose_key(x) == loose_key(spelt)]
        if alike:
            return OwnFile(spelt if spelt in alike else alike[0], files)
    return None
