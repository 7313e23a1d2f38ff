"""The three kinds of step on a match's stack.

A step is a small frozen struct with a fixed tag, so that a match can be copied or saved at any
question. The engine pops a step before it calls `run`, `play` or `resolve`; a step that has more
to do pushes itself again.
"""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

import msgspec

from backroom.engine.chance import Draw, Outcome, Roll
from backroom.engine.moves import Move

M = TypeVar("M")


class Interrupt(msgspec.Struct, frozen=True):
    """Marks a question as an optional interrupt, which a table may decline for a seat."""

    decline: Move
    urgent: bool  # the seat has something of its own at stake


ASK, BOT = "ask", "bot"  # the standing orders that mean the same in every game


class QuestionKind(msgspec.Struct, frozen=True):
    """A kind of small question, for which a person may leave a standing order.

    Each of `orders` is a move that is listed whenever the question is small, or "bot" to have the
    `normal` bot choose. Its value is its label. Every kind also has the order "ask".
    """

    name: str
    title: str
    orders: Mapping[str, str]
    default: str


class Step(msgspec.Struct, Generic[M], frozen=True, tag_field="step"):
    """Pending work. Subclass `Auto`, `Ask` or `Chance`, and give the class a `tag`."""

    sort: ClassVar[str]  # which of the three: reading it is much faster than `isinstance`


class Auto(Step[M], frozen=True):
    """A step that runs by itself."""

    sort = "auto"

    def run(self, m: M) -> None:
        raise NotImplementedError


class Chance(Step[M], frozen=True):
    """A step that needs a random outcome: a roll or a draw."""

    sort = "chance"

    def question(self, m: M) -> Roll | Draw:
        raise NotImplementedError

    def resolve(self, m: M, outcome: Outcome) -> None:
        raise NotImplementedError

    def purpose(self, m: M) -> str:
        """What the dice are for, shown to someone who rolls real ones: "for the Action"."""
        return ""


class Ask(Step[M], frozen=True):
    """A step that asks one or more seats. With nobody to ask, it is dropped.

    It words its own question, moves and refusals, so that a rule is written in one place.
    """

    sort = "ask"
    small_kind: ClassVar[QuestionKind | None] = None  # with one, standing orders may answer it
    follows_up: ClassVar[bool] = False  # it is small only if a bot made the seat's last choice

    def seats(self, m: M) -> tuple[str, ...]:
        raise NotImplementedError

    def moves(self, m: M, seat: str) -> Sequence[Move]:
        """Every legal move of an asked seat. There is at least one."""
        raise NotImplementedError

    def play(self, m: M, seat: str, move: Move) -> None:
        raise NotImplementedError

    def prompt(self, m: M, seat: str) -> str:
        """The question, as an asked seat reads it."""
        raise NotImplementedError

    def waiting_prompt(self, m: M) -> str:
        """What every other seat reads meanwhile. It must not depend on a secret."""
        raise NotImplementedError

    def label(self, m: M, seat: str, move: Move) -> str:
        """One of `moves`, in the players' words."""
        raise NotImplementedError

    def why_not(self, m: M, seat: str, text: str) -> str | None:
        """The rule that forbids a move that is not listed, if this step can name one."""
        return None

    def continues(self, earlier: Step[Any]) -> bool:
        """Whether this is still the question that `earlier` was, for seats yet to answer."""
        return self == earlier

    def interrupt(self, m: M, seat: str) -> Interrupt | None:
        """Other seats can tell a decline by the table from a person's, so go by no secret."""
        return None

    def is_small(self, m: M, seat: str) -> bool:
        """With a `small_kind`: whether an order may answer this time. Go by no secret."""
        return True

    def is_routine(self, m: M, seat: str, move: Move) -> bool:
        """Whether an order may agree for `seat` when a teammate proposes this. Go by no secret."""
        return False
