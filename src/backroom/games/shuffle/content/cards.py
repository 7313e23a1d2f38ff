"""The kinds of card, and the keys that each takes (docs/games/shuffle-packs.md)."""

from collections.abc import Iterator
from functools import cached_property
from operator import attrgetter
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from backroom.engine import Name, Picture, grammar
from backroom.games.shuffle.content.grid import COLUMNS, LEVELS, Column, Direction, Level, Way
from backroom.games.shuffle.content.rule_types import (
    Condition,
    Conditions,
    Count,
    Effects,
    Event,
    Kind,
    Rule,
)

Points = Annotated[int, Meta(ge=-20, le=20)]
Copies = Annotated[int, Meta(ge=1, le=60)]
Occasion = Literal["action", "loot", "patrol", "attempt"]
SHORTHANDS: dict[str, Event] = {
    "each_turn": "turn_begins",
    "after_success": "succeeds",
    "after_failure": "fails",
}
PATROL_GOON = 3  # a goon this strong lets its player place or move a Patrol


class Bonus(msgspec.Struct, frozen=True, omit_defaults=True):
    """Influence on the attempts that fit. `level` is the one that the scene would leave."""

    influence: Points
    column: Column | None = None
    level: Level | None = None
    direction: Direction | None = None
    per: Count | None = None
    most: Annotated[int, Meta(ge=1, le=grammar.MOST_AMOUNT)] = grammar.MOST_AMOUNT
    if_: Conditions = msgspec.field(default=(), name="if")
    if_any: Conditions = ()

    @property
    def counts(self) -> tuple[Count | Condition, ...]:
        return tuple(x for x in (self.per, *self.if_, *self.if_any) if x)

    def fits(self, way: Way) -> bool:
        column, level, direction = way
        return (
            self.column in (None, COLUMNS[column])
            and self.level in (None, LEVELS[level])
            and self.direction in (None, direction)
        )


class Card(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    name: Name
    expansion: bool = False
    flavour: str | None = None
    picture: Picture | None = None


class Lasting(Card, frozen=True, kw_only=True):
    """A card that can lie face up. It holds for its owner, or with none for the active player."""

    influence: Points = 0
    bonuses: Annotated[tuple[Bonus, ...], Meta(max_length=4)] = ()
    ability: Effects = ()  # at the start of your turn, in place of any other
    each_turn: Effects = ()  # as the turn begins, whether you like it or not
    after_success: Effects = ()
    after_failure: Effects = ()
    draws: Points = 0  # added to the turn's draw
    goons: Points = 0  # added to the strength of each goon
    loot_limit: Points = 0
    guarded: bool = False  # against stealing
    no_goons: bool = False
    no_reactions: bool = False
    rules: Annotated[tuple[Rule, ...], grammar.FEW] = ()

    def influence_on(self, way: Way) -> int:
        """Without the bonuses that depend on the position."""
        fixed = (x.influence for x in self.bonuses if x.fits(way) and not x.counts)
        return self.influence + sum(fixed)

    def every_rule(self) -> Iterator[Rule]:
        """Those that its shorthands stand for, and then its `rules`."""
        for name, event in SHORTHANDS.items():
            if effects := getattr(self, name):
                yield Rule(on=event, effects=effects)
        yield from self.rules


STANDING = Lasting.__struct_fields__[len(Card.__struct_fields__) :]
_standing_of = attrgetter(*STANDING)


class Scene(Lasting, frozen=True, kw_only=True):
    column: Column
    up: Points  # the difficulty of moving it
    down: Points
    # With this many players it is the first scene under its title, and with fewer unused (C53).
    opens: Annotated[int, Meta(ge=2, le=5)] | None = None


class Noir(Lasting, frozen=True, kw_only=True):
    """`effects` come when it is played, or for a Patrol when an attempt crosses it."""

    kind: Kind
    copies: Copies = 1
    effects: Effects = ()
    strength: Annotated[int, Meta(ge=0, le=9)] = 0  # a goon's
    against: Annotated[tuple[Occasion, ...], Meta(min_length=1)] = ("action",)  # a Reaction's
    spent: bool = False  # Loot that is discarded once it has been used
    cost: Effects = ()  # paid to play it
    if_: Conditions = msgspec.field(default=(), name="if")  # to play it
    if_any: Conditions = ()

    @property
    def lasts(self) -> bool:
        """Whether it does anything while it lies face up. Loot that does not is discarded."""
        return any(_standing_of(self))


class Change(Card, frozen=True, kw_only=True, dict=True):
    modifier: Points = 0
    copies: Copies = 1
    effects: Effects = ()

    @cached_property
    def shuffles(self) -> bool:
        return any(each.do == "big_shuffle" for each in self.effects)


class Agenda(Card, frozen=True, kw_only=True):
    """One scene of each column (C26)."""

    who: Name
    what: Name
    where: Name
