"""A pack: its lists of cards, and the indexes by which the rules find them."""

from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Any, TypeVar, get_args

import msgspec
from msgspec import Meta

from backroom.engine import Name, as_key, grammar
from backroom.games.shuffle.content.cards import (
    STANDING,
    Agenda,
    Bonus,
    Card,
    Change,
    Lasting,
    Noir,
    Scene,
)
from backroom.games.shuffle.content.grid import COLUMNS, WAYS, Way
from backroom.games.shuffle.content.rule_types import SECRETS, Event, Kind, Rule, names_a_rival

T = TypeVar("T")
C = TypeVar("C", bound=Card)
NumberedRules = dict[str, list[tuple[int, Rule]]]  # by card, each with its place among the card's


class CardSet(msgspec.Struct, frozen=True, dict=True):
    name: Name
    premise: str
    characters: Annotated[tuple[Lasting, ...], Meta(min_length=2, max_length=40)]
    scenes: Annotated[tuple[Scene, ...], Meta(min_length=9, max_length=150)]
    agendas: Annotated[tuple[Agenda, ...], Meta(min_length=4, max_length=150)]
    informants: Annotated[tuple[Lasting, ...], Meta(max_length=60)] = ()
    noir: Annotated[tuple[Noir, ...], Meta(max_length=300)] = ()
    scene_changes: Annotated[tuple[Change, ...], Meta(max_length=100)] = ()

    def key_of(self, name: str) -> str:
        """The key of one of the pack's names. Each is one object, which makes lookups quicker."""
        if (key := self._keys.get(name)) is None:
            key = as_key(name)
            key = self._keys[name] = self._keys.setdefault(key, key)
        return key

    @cached_property
    def _keys(self) -> dict[str, str]:
        return {}

    def _by_key(self, cards: tuple[C, ...]) -> dict[str, C]:
        return {self.key_of(card.name): card for card in cards}

    @cached_property
    def card(self) -> dict[str, Noir]:
        return self._by_key(self.noir)

    @cached_property
    def scene(self) -> dict[str, Scene]:
        return self._by_key(self.scenes)

    @cached_property
    def change(self) -> dict[str, Change]:
        return self._by_key(self.scene_changes)

    @cached_property
    def modifiers(self) -> dict[str, int]:
        """Those of the Scene Change cards that let an attempt go on."""
        return {key: card.modifier for key, card in self.change.items() if not card.shuffles}

    @cached_property
    def agenda(self) -> dict[str, Agenda]:
        return self._by_key(self.agendas)

    @cached_property
    def lasting(self) -> dict[str, Lasting]:
        """Every card that can lie face up. No two cards of a pack share a key."""
        return self._by_key((*self.characters, *self.informants, *self.scenes, *self.noir))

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
        """The events for which some card has a rule."""
        return frozenset(event for event, rules in self.waiting.items() if any(rules))

    @cached_property
    def waiting(self) -> dict[str, tuple[NumberedRules, NumberedRules]]:
        """For each event, the rules that wait for their owner's, and those for a rival's."""
        found: dict[str, tuple[NumberedRules, NumberedRules]]
        found = {event: ({}, {}) for event in get_args(Event)}
        for key, rules in self.rules.items():
            for number, rule in enumerate(rules):
                found[rule.on][rule.whose == "rival"].setdefault(key, []).append((number, rule))
        return found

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
        found: T | None = self._derived.get(function)
        if found is None:
            found = self._derived[function] = function(self)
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
        key = self.key_of
        return {k: (key(x.who), key(x.what), key(x.where)) for k, x in self.agenda.items()}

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
            x: {name: self._pile(cards, expanded=x) for name, cards in decks.items()}
            for x in (False, True)
        }

    def _pile(self, cards: tuple[Card, ...], *, expanded: bool) -> tuple[str, ...]:
        playing = (card for card in cards if expanded or not card.expansion)
        copies = (x for x in playing for _ in range(getattr(x, "copies", 1)))
        return tuple(sorted(self.key_of(x.name) for x in copies))
