"""Makes the PDF."""

from collections.abc import Callable, Iterable
from os import PathLike
from typing import Any

import msgspec

from backroom.engine import AnyGame


class Section(msgspec.Struct, frozen=True):
    part: str
    first: int  # page, counted from 1
    last: int


class Printed(msgspec.Struct, frozen=True):
    pdf: bytes
    title: str
    paper: str
    pages: int
    cards: int
    sections: tuple[Section, ...]

    def as_json(self) -> dict[str, Any]:
        """All but the file itself."""
        rest = {x: getattr(self, x) for x in self.__struct_fields__ if x != "pdf"}
        return dict(msgspec.json.decode(msgspec.json.encode(rest)))


def print_pack(
    game: str | AnyGame,
    pack: Any = None,
    *,
    paper: str = "a4",
    parts: Iterable[str] | None = None,
    backs: bool = True,
    fonts: Iterable[str | PathLike[str]] = (),
    progress: Callable[[int, int], None] | None = None,
) -> Printed:
    """Typeset a pack. `progress` is told the steps done, and how many there are."""
    raise NotImplementedError
