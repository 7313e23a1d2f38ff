"""The game's terms for the grammar: each event, quantity and verb, joined to its words."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, get_args

from backroom.engine import Choice, Field, Place, Problem, grammar
from backroom.engine.grammar import Scope
from backroom.games.angels import phrases, wording
from backroom.games.angels.content import effect_checks
from backroom.games.angels.content.effects import Effect, Event
from backroom.games.angels.rules import figures, quantities, verbs
from backroom.games.angels.state import AngelsMatch, stage_of

_BY_HAND = {
    "damage": "Deal damage",
    "heal": "Heal",
    "shield": "Gain or lose shields",
    "focus": "Gain or lose focus",
    "rest": "Rest",
    "stun": "Stun an enemy",
    "push": "Push",
    "pull": "Pull",
    "turns": "Gain or lose turns",
}


class Terms(grammar.Grammar[AngelsMatch, Effect]):
    """Its tables are made at first use, since the rules that they name word their texts by it."""

    effect_type = Effect
    limit_span = "mission"
    events = dict.fromkeys(get_args(Event), phrases.event)

    @cached_property
    def quantities(self) -> Mapping[str, grammar.Quantity[AngelsMatch]]:  # type: ignore[override]
        counts = quantities.COUNT.items()
        return {key: grammar.Quantity(count, phrases.each, phrases.has) for key, count in counts}

    @cached_property
    def verbs(self) -> Mapping[str, grammar.Verb[AngelsMatch, Effect]]:  # type: ignore[override]
        return {
            key: grammar.Verb(
                apply,
                phrases.verb,
                verbs.can_pay if key.startswith("spend_") else None,
                label=_BY_HAND.get(key),
            )
            for key, apply in verbs.APPLY.items()
        }

    def source_name(self, m: AngelsMatch, scope: Scope) -> str:
        name, target = figures.title_of(scope) or stage_of(m).name, scope.target
        if target and target != figures.owner_of(scope) and figures.figure(m.state, target):
            return f"{name}, aimed at {wording.piece(m, target)}"
        return name

    def actor_name(self, m: AngelsMatch, scope: Scope) -> str:
        """One hero, though a lone player has two."""
        s = m.state
        own = {key: hero for key, hero in s.heroes.items() if hero.seat == scope.seat}
        likely = (figures.owner_of(scope), scope.target, s.active, *s.acted, *own)
        return next(own[key].name for key in likely if key in own)

    def times(self, m: AngelsMatch, key: str) -> int:
        return m.state.times.get(key, 0)

    def count_time(self, m: AngelsMatch, key: str) -> None:
        m.state.times = m.state.times | {key: self.times(m, key) + 1}

    def counter(self, scope: Scope, number: int) -> str:
        """Each piece has its own count, and the team shares that of a place, stage or mission."""
        return f"{scope.source}/{number}"

    def fields_by_hand(self, m: AngelsMatch, scope: Scope) -> Iterator[Field]:
        whom = tuple(Choice(x.id, wording.piece(m, x.id)) for x in figures.everyone(m.state))
        yield Field("target", "To whom", "choice", choices=whom)
        yield Field("unblockable", "The damage is unblockable", "flag", default=False)

    def effect_problems(self, pack: Any, effect: Effect, at: Place) -> Iterator[Problem]:
        return effect_checks.of_effect(pack, effect, at)

    def is_yes_or_no(self, count: grammar.Count) -> bool:
        return count.count == "flag"

    def count_problems(self, pack: Any, count: Any, at: Place) -> Iterator[Problem]:
        return effect_checks.of_count(pack, count, at)


TERMS = Terms()
