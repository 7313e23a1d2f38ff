"""The lab's hook: statistics about a finished match, beyond who won."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

import msgspec

from backroom.engine.errors import Place
from backroom.engine.log import Data

M = TypeVar("M")
Told = Sequence[tuple[str, Data]]  # the public events: each one's kind and data


class Record(msgspec.Struct, frozen=True):
    """One match's statistics. Names are in the players' words."""

    length: int
    # By seat, and then by kind ("character", "trait"): what it was dealt, or picked, at the start.
    cast: dict[str, dict[str, list[str]]] = {}
    played: dict[str, list[str]] = {}  # by seat: a card, for each time that it was played
    lost_at: str | None = None  # where the players' side lost, in a game that has one
    decider: str | None = None  # the card that won the game


class Census(Generic[M]):
    """Collects a game's statistics. The default counts only moves."""

    unit = "moves"  # of a game's length
    card = "card"  # what the things that are played are called
    place = "place"  # and the places where a game is lost

    def cards(self, options: Any, pack: Any) -> Iterable[str]:
        """Every playable card, so that the lab can list those that are never played."""
        return ()

    def amount(self, text: str, players: int, options: Any) -> int | None:
        """What a number that a pack writes as text, such as `1+RR`, comes to at this table."""
        return None

    def amounts_between(self, low: str, high: str) -> list[str]:
        """Every such text from one to the other, for `tune` to try. Empty if either is not one."""
        return []

    def record(self, m: M, events: Told) -> Record:
        return Record(m.moves_made)  # type: ignore[attr-defined]

    def places(self, m: M, events: Told) -> Mapping[Place, bool]:
        """The parts of the pack that play reached, and whether the players got past each."""
        return {}

    def held(self, m: M) -> Mapping[str, Sequence[str]]:
        """By seat, the names of what it holds at the end, beyond its cast and what it played."""
        return {}


AnyCensus = Census[Any]
