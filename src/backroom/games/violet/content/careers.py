"""A Rogue's career, as its file and the option `careers` hold it (docs/games/violet.md)."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from backroom.engine import Name, Problem, as_key, read_struct
from backroom.games.violet.content.effects import Face

KEPT_HEISTS = 12  # that a career lists, so that a whole Crew's fit one file. Its totals count all
KEEPSAKE_DICE = 2  # house rule H19
MOST_TOTAL = 99_999

Outcome = Literal["won", "got_away", "caught", "killed"]
_Total = Annotated[int, Meta(ge=0, le=MOST_TOTAL)]


class Job(Struct, frozen=True):
    """How one heist ended for a Rogue."""

    heist: Name
    ended: Outcome
    take: Annotated[int, Meta(ge=0, le=6)] = 0  # dice of the Payout that they got away with


class Keepsake(Struct, frozen=True):
    """The Crime with which they begin their next heist."""

    name: Name
    dice: Annotated[int, Meta(ge=1, le=KEEPSAKE_DICE)]
    face: Face


class Career(Struct, frozen=True, omit_defaults=True):
    name: Name
    traits: Annotated[tuple[Name, ...], Meta(min_length=3, max_length=3)]
    pulled: _Total = 0
    won: _Total = 0
    take: _Total = 0
    heists: Annotated[tuple[Job, ...], Meta(max_length=KEPT_HEISTS)] = ()  # the latest is last
    keepsake: Keepsake | None = None
    seat: Name | None = None  # who plays them next, if that is settled

    @property
    def is_over(self) -> bool:
        return bool(self.heists) and self.heists[-1].ended == "killed"


class Careers(Struct, frozen=True):
    rogues: Annotated[tuple[Career, ...], Meta(min_length=1, max_length=12)]


def read(data: bytes | str, source: str = "The career") -> Careers:
    """Raises `PackError`, with the line of each problem. It is logged, so no typo is mended."""
    return read_struct(Careers, data, source, _problems, literal=True)


def _problems(careers: Careers) -> Iterator[Problem]:
    for n, career in enumerate(careers.rogues):
        if len(set(map(as_key, career.traits))) < len(career.traits):
            yield ("rogues", n, "traits"), f"{career.name} needs three different traits."
        if max(career.won, len(career.heists)) > career.pulled:
            yield ("rogues", n), f"{career.name} has more heists, or wins, than `pulled` says."


def as_text(careers: Iterable[Career], indent: int = 0) -> str:
    encoded = msgspec.json.encode(Careers(tuple(careers)))
    return msgspec.json.format(encoded, indent=indent).decode()


def file_name(rogue: str) -> str:
    stem = "-".join(re.findall(r"\w+", rogue.lower())) or "rogue"
    return f"{stem}-career.json"
