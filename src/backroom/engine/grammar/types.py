"""The grammar as a pack writes it.

A game subclasses each type and narrows its fields: `str` to a `Literal` of the game's own words,
and each nested type to the game's subclass. Schemas, checks and spreadsheets follow from that.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Protocol

import msgspec
from msgspec import Meta

from backroom.engine import limits

MOST_AMOUNT = 20  # however many things are counted
MOST_PARTS = 6
FEW = Meta(max_length=MOST_PARTS)  # the limit on each list of the grammar

CommonVerb = Literal["choose", "nothing", "by_hand"]
_Bound = Annotated[int, Meta(ge=0, le=99)]
_Times = Annotated[int, Meta(ge=1, le=99)]


class Count(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Something to count. `of` says whose, and `named` which."""

    count: str
    of: str | None = None
    named: Annotated[str, Meta(max_length=limits.NAME_LENGTH)] | None = None


class Condition(Count, frozen=True, kw_only=True):
    """It holds if the count lies within its bounds. With neither bound, if it is at least 1."""

    at_least: _Bound | None = None
    at_most: _Bound | None = None

    def allows(self, number: int) -> bool:
        if self.at_most is None:
            return number >= (1 if self.at_least is None else self.at_least)
        return (self.at_least or 0) <= number <= self.at_most


class Effect(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    """A verb and its amount, perhaps under a condition or at a cost."""

    do: str
    count: Annotated[int, Meta(ge=-MOST_AMOUNT, le=MOST_AMOUNT)] = 1
    per: Count | None = None  # `count` is for each of these
    most: Annotated[int, Meta(ge=1, le=MOST_AMOUNT)] = MOST_AMOUNT  # with `per`
    if_: Annotated[tuple[Condition, ...], FEW] = msgspec.field(default=(), name="if")
    if_any: Annotated[tuple[Condition, ...], FEW] = ()
    may: bool = False
    cost: Annotated[tuple["Effect", ...], FEW] = ()  # an effect with a cost can be declined
    options: Annotated[tuple["Effect", ...], FEW] = ()  # of `choose`
    also: Annotated[tuple["Effect", ...], FEW] = ()  # afterwards, under the same condition and cost
    otherwise: Annotated[tuple["Effect", ...], FEW] = ()  # if it does not hold, or is declined
    text: str | None = None  # the words of `by_hand`

    @cached_property
    def plain(self) -> bool:
        """Whether it is one of the game's verbs with a fixed amount, and nothing more."""
        gated = self.if_ or self.if_any or self.may or self.cost
        return not (gated or self.per or self.also or self.do in ("choose", "nothing", "by_hand"))


class Rule(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Effects that an event triggers. `every` and `limit` count the times that `if` holds.

    The `limit` of a rule that is one offer counts the times that it is taken up.
    """

    on: str
    effects: Annotated[tuple[Effect, ...], FEW]
    if_: Annotated[tuple[Condition, ...], FEW] = msgspec.field(default=(), name="if")
    if_any: Annotated[tuple[Condition, ...], FEW] = ()
    every: _Times = 1
    limit: _Times | None = None


class Scope(NamedTuple):
    """Whose effects these are, and where they come from."""

    seat: str  # it answers their questions, and is the "you" of their text
    source: str  # the game's key for the card or other entry
    target: str | None = None  # whom or what they are aimed at, or the event was about
    played: bool = False  # they are those of a card being played, not of a standing rule


class Conditional(Protocol):
    """Anything with conditions, such as a goal or a bonus of the game's own."""

    @property
    def if_(self) -> Sequence[Condition]: ...
    @property
    def if_any(self) -> Sequence[Condition]: ...


class Scaled(Protocol):
    """Anything whose amount can depend on a count."""

    @property
    def per(self) -> Count | None: ...
    @property
    def most(self) -> int: ...
