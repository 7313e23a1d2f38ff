"""A pack: the cards, and the vocabulary of what they do (docs/games/shuffle-packs.md)."""

from collections.abc import Callable, Iterator
from functools import cached_property
from operator import attrgetter
from typing import Annotated, Any, Literal, TypeVar, get_args

import msgspec
from msgspec import Meta

from backroom.engine import Name, Picture, as_key, by_key, grammar

T = TypeVar("T")
Points = Annotated[int, Meta(ge=-20, le=20)]
Copies = Annotated[int, Meta(ge=1, le=60)]
Column = Literal["who", "what", "where"]
Level = Literal["uptown", "midtown", "downtown"]
Direction = Literal["up", "down"]
Kind = Literal["action", "loot", "goon", "reaction", "patrol"]
Occasion = Literal["action", "loot", "patrol", "attempt"]
COLUMNS: tuple[Column, ...] = ("who", "what", "where")
LEVELS: tuple[Level, ...] = ("uptown", "midtown", "downtown")
UPTOWN, MIDTOWN, DOWNTOWN = range(3)
# Of an attempt: its column, the level that it starts from, and its direction unless at a title.
Way = tuple[int, int, Direction | None]
SCENE_MOVES: tuple[tuple[int, Direction], ...] = (
    (UPTOWN, "down"),
    (MIDTOWN, "up"),
    (MIDTOWN, "down"),
    (DOWNTOWN, "up"),
)
WAYS: tuple[Way, ...] = tuple((n, *x) for n in range(3) for x in (*SCENE_MOVES, (MIDTOWN, None)))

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
SHORTHANDS: dict[str, Event] = {
    "each_turn": "turn_begins",
    "after_success": "succeeds",
    "after_failure": "fails",
}
SECRETS = ("in_hand", "matches")
AT_A_RIVAL = ("steal_card", "steal_loot", "steal_informant", "see_hand", "see_agenda", "swap_hands")
ON_THE_CITY = ("move_scene", "big_shuffle", "lock_scene")
PATROL_GOON = 3  # a goon this strong lets its player place or move a Patrol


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


class CardSet(msgspec.Struct, frozen=True, dict=True):
    name: Name
    premise: str
    characters: Annotated[tuple[Lasting, ...], Meta(min_length=2, max_length=40)]
    scenes: Annotated[tuple[Scene, ...], Meta(min_length=9, max_length=150)]
    agendas: Annotated[tuple[Agenda, ...], Meta(min_length=4, max_length=150)]
    informants: Annotated[tuple[Lasting, ...], Meta(max_length=60)] = ()
    noir: Annotated[tuple[Noir, ...], Meta(max_length=300)] = ()
    scene_changes: Annotated[tuple[Change, ...], Meta(max_length=100)] = ()

    @cached_property
    def card(self) -> dict[str, Noir]:
        return by_key(self.noir)

    @cached_property
    def scene(self) -> dict[str, Scene]:
        return by_key(self.scenes)

    @cached_property
    def change(self) -> dict[str, Change]:
        return by_key(self.scene_changes)

    @cached_property
    def modifiers(self) -> dict[str, int]:
        """Those of the Scene Change cards that let an attempt go on."""
        return {key: card.modifier for key, card in self.change.items() if not card.shuffles}

    @cached_property
    def agenda(self) -> dict[str, Agenda]:
        return by_key(self.agendas)

    @cached_property
    def lasting(self) -> dict[str, Lasting]:
        """Every card that can lie face up. No two cards of a pack share a key."""
        return by_key((*self.characters, *self.informants, *self.scenes, *self.noir))

    @cached_property
    def of_kind(self) -> dict[str, frozenset[str]]:
        cards = self.card.items()
        return {
            kind: frozenset(key for key, x in cards if x.kind == kind) for kind in get_args(Kind)
        }

    @cached_property
    def strengths(self) -> dict[str, int]:
        return {key: card.strength for key, card in self.card.items() if card.strength}

    @cached_property
    def playable(self) -> frozenset[str]:
        """The cards that can be a turn's play."""
        return self.of_kind["action"] | self.of_kind["loot"] | self.of_kind["patrol"]

    @cached_property
    def having(self) -> dict[str, frozenset[str]]:
        """For each thing that a face-up card can do, the cards that do it."""
        cards = self.lasting.items()
        return {name: frozenset(key for key, x in cards if getattr(x, name)) for name in STANDING}

    @cached_property
    def influences(self) -> dict[Way, dict[str, tuple[str, int]]]:
        """For each attempt, the face-up cards that would count in it: their names and influence."""
        cards = [(key, x) for key, x in self.lasting.items() if x.influence or x.bonuses]
        return {
            way: {key: (x.name, points) for key, x in cards if (points := x.influence_on(way))}
            for way in WAYS
        }

    @cached_property
    def scaling(self) -> dict[str, tuple[Bonus, ...]]:
        """The bonuses that depend on the position, for each card that has any."""
        cards = self.lasting.items()
        return {
            key: found for key, x in cards if (found := tuple(b for b in x.bonuses if b.counts))
        }

    @cached_property
    def rules(self) -> dict[str, tuple[Rule, ...]]:
        return {key: tuple(card.every_rule()) for key, card in self.lasting.items()}

    @cached_property
    def verbs(self) -> frozenset[str]:
        """Those that any card uses, however deep inside it."""
        cards = (*self.lasting.values(), *self.scene_changes)
        lists = [getattr(x, name, ()) for x in cards for name in ("effects", "ability", "cost")]
        lists += [rule.effects for rules in self.rules.values() for rule in rules]
        return frozenset(x.do for each in lists for x in grammar.every_effect(each))

    @cached_property
    def awaited(self) -> frozenset[str]:
        """The events for which some card has `rules`, and not just a shorthand."""
        return frozenset(rule.on for card in self.lasting.values() for rule in card.rules)

    @cached_property
    def restricted(self) -> frozenset[str]:
        """The Noir cards that have a cost or a condition."""
        return frozenset(key for key, x in self.card.items() if x.cost or x.if_ or x.if_any)

    @cached_property
    def eventful(self) -> frozenset[str]:
        """The Noir cards whose playing has a cost, or may trigger a rule."""
        watched = "plays" in self.awaited
        return frozenset(key for key, x in self.card.items() if watched or x.cost)

    @cached_property
    def gated(self) -> frozenset[str]:
        """The cards whose whole ability hangs on a cost or condition that everyone can judge."""
        alone = {key: x.ability[0] for key, x in self.lasting.items() if len(x.ability) == 1}
        return frozenset(
            key
            for key, x in alone.items()
            if (x.cost or x.if_ or x.if_any)
            and not x.otherwise
            and not any(each.do == "discard_kind" for each in x.cost)
            and not any(each.count in SECRETS or each.of == "rival" for each in x.if_ + x.if_any)
        )

    @cached_property
    def unsure(self) -> frozenset[str]:
        """The cards whose ability cannot always be used."""
        return self.gated | self.aimed["ability"]

    @cached_property
    def _derived(self) -> dict[object, Any]:
        return {}

    def derived(self, function: Callable[["CardSet"], T]) -> T:
        """`function(self)`, worked out once. The bots' tables thus last as long as the pack."""
        if function not in self._derived:
            self._derived[function] = function(self)
        found: T = self._derived[function]
        return found

    @cached_property
    def aimed(self) -> dict[str, frozenset[str]]:
        """For `effects` and `ability`, the cards on which that needs a rival to be chosen."""
        return {
            name: frozenset(
                key for key, card in self.lasting.items() if names_a_rival(getattr(card, name, ()))
            )
            for name in ("effects", "ability")
        }

    @cached_property
    def wants(self) -> dict[str, tuple[str, str, str]]:
        """Each agenda's scenes, by key."""
        return {k: (as_key(x.who), as_key(x.what), as_key(x.where)) for k, x in self.agenda.items()}

    @cached_property
    def occasions(self) -> dict[bool, frozenset[str]]:
        """What some Reaction answers, without the expansion and with it. Everyone knows this."""
        reactions = [card for card in self.noir if card.kind == "reaction"]
        return {
            expanded: frozenset(
                x for each in reactions if expanded or not each.expansion for x in each.against
            )
            for expanded in (False, True)
        }

    @cached_property
    def openers(self) -> frozenset[str]:
        return frozenset(key for key, scene in self.scene.items() if scene.opens)

    def column(self, name: str, players: int, *, expanded: bool) -> tuple[str, ...]:
        """The keys of a column's scenes at a table of this size."""
        return tuple(x for x in self.piles[expanded][name] if players >= (self.scene[x].opens or 0))

    @cached_property
    def piles(self) -> dict[bool, dict[str, tuple[str, ...]]]:
        """The keys of each deck and column, one for each copy: without the expansion, and with."""
        decks: dict[str, tuple[Card, ...]] = {
            name: getattr(self, name)
            for name in ("characters", "agendas", "informants", "noir", "scene_changes")
        }
        for column in COLUMNS:
            decks[column] = tuple(scene for scene in self.scenes if scene.column == column)
        return {
            x: {name: _pile(cards, expanded=x) for name, cards in decks.items()}
            for x in (False, True)
        }


def _pile(cards: tuple[Card, ...], *, expanded: bool) -> tuple[str, ...]:
    playing = (card for card in cards if expanded or not card.expansion)
    return tuple(sorted(as_key(x.name) for x in playing for _ in range(getattr(x, "copies", 1))))
