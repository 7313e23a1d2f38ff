"""The grammar in the game's words: its events, quantities and verbs."""

from functools import cached_property
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from backroom.engine import grammar
from backroom.games.shuffle.content.grid import Column, Direction, Level

Kind = Literal["action", "loot", "goon", "reaction", "patrol"]
Verb = Literal[
    "draw",
    "discard",
    "steal_card",
    "steal_loot",
    "steal_informant",
    "lose_loot",
    "new_informant",
    "new_agenda",
    "see_hand",
    "see_agenda",
    "search_deck",
    "search_discards",
    "search_informants",
    "play_loot",
    "patrol",
    "remove_patrol",
    "move_scene",
    "big_shuffle",
    "influence",
    "extra_play",
    "extra_attempt",
    "cancel",
    "discard_kind",
    "swap_hands",
    "skip_turn",
    "lock_scene",
    "see_changes",
    "discard_change",
]
Quantity = Literal[
    "loot", "cards", "in_hand", "matches", "discards", "patrols", "titles", "in_midtown", "round"
]
Whose = Literal["you", "rival", "rivals", "active"]
Event = Literal["turn_begins", "turn_ends", "succeeds", "fails", "plays", "robbed"]
SECRETS = ("in_hand", "matches")
AT_A_RIVAL = ("steal_card", "steal_loot", "steal_informant", "see_hand", "see_agenda", "swap_hands")
ON_THE_CITY = ("move_scene", "big_shuffle", "lock_scene")


class Count(grammar.Count, frozen=True, kw_only=True):
    """`named` is a kind of Noir card, or for `in_midtown` a scene."""

    count: Quantity
    of: Whose | None = None


class Condition(grammar.Condition, frozen=True, kw_only=True):
    count: Quantity
    of: Whose | None = None


Conditions = Annotated[tuple[Condition, ...], grammar.FEW]


class Effect(grammar.Effect, frozen=True, kw_only=True):
    """`who` it falls on: by default you, or for stealing and seeing, a rival of your choice."""

    do: Literal[Verb, grammar.CommonVerb]
    per: Count | None = None
    if_: Conditions = msgspec.field(default=(), name="if")
    if_any: Conditions = ()
    cost: "Effects" = ()
    options: "Effects" = ()
    also: "Effects" = ()
    otherwise: "Effects" = ()
    who: Literal["you", "rival", "rivals", "everyone", "active"] | None = None
    kind: Kind | None = None  # of the card that a search may take, or `discard_kind` gives up
    top: Annotated[int, Meta(ge=1, le=20)] | None = None  # cards searched, if not the whole deck
    column: Column | None = None  # these three narrow `move_scene`, and the first two `lock_scene`
    level: Level | None = None
    direction: Direction | None = None

    @cached_property
    def whom(self) -> str:
        return self.who or ("rival" if self.do in AT_A_RIVAL else "you")

    @cached_property
    def counts(self) -> tuple[Count | Condition, ...]:
        """All that it counts, and that the effects inside it do."""
        inside = grammar.every_effect((self,))
        return tuple(x for each in inside for x in (each.per, *each.if_, *each.if_any) if x)

    @cached_property
    def aims(self) -> tuple[str, ...]:
        """What it does to one rival, or counts of theirs, however deep inside it."""
        verbs = [each.do for each in grammar.every_effect((self,)) if each.whom == "rival"]
        return (*verbs, *(each.count for each in self.counts if each.of == "rival"))

    @cached_property
    def aims_late(self) -> bool:
        """Whether its own question can come before that of the rival, which it may not need."""
        if any(each.of == "rival" for each in self.counts):
            return False
        if self.do == "choose":
            return self.count == 1 and not any(each.aims for each in self.also)
        return bool(self.cost or self.may)

    def bare(self, count: int) -> "Effect":
        """Its verb with this amount, once any condition and cost have been dealt with."""
        own = {name: getattr(self, name) for name in _OWN_KEYS}
        return Effect(do=self.do, count=count, **own)


Effects = Annotated[tuple[Effect, ...], grammar.FEW]
_OWN_KEYS = [x for x in Effect.__struct_fields__ if x not in grammar.Effect.__struct_fields__]


def names_a_rival(effects: Effects) -> bool:
    """Whether a rival must be named to use these. One choice can wait for its answer (C58)."""
    aiming = [each for each in effects if each.aims]
    return len(aiming) > 1 or any(not (x.do == "choose" and x.aims_late) for x in aiming)


class Rule(grammar.Rule, frozen=True, kw_only=True):
    """With `whose: rival` the event is a rival's, at whom its effects are then aimed."""

    on: Event
    effects: Effects
    if_: Conditions = msgspec.field(default=(), name="if")
    if_any: Conditions = ()
    whose: Literal["you", "rival"] = "you"
    kind: Kind | None = None  # of the card, for `plays`
