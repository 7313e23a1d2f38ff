"""A heist's terms for the engine's grammar: its events, `quantities` and `verbs`."""

from collections.abc import Callable, Iterator
from typing import Any

from backroom.engine import Choice, Field, Place, Problem, grammar
from backroom.games.violet.content.effects import Effect
from backroom.games.violet.effects import quantities, scopes, verbs
from backroom.games.violet.rules import hands
from backroom.games.violet.state import Heist

_EVENTS = {
    "scene_begins": "as a scene begins",
    "action_begins": "as you begin an Action",
    "flash_begins": "as you Flash",
    "flash_ends": "as your Flash ends",
    "turn_ends": "after the House’s turn",
    "crime_made": "when you keep a set as a Crime",
    "crime_lost": "when the House or a Threat destroys your Crime",
    "threat_made": "when a Threat appears",
    "threat_destroyed": "when you destroy a Threat",
    "pressure_lands": "when a Threat puts you under Pressure",
    "objective_met": "when an Objective is done",
    "objective_missed": "when an optional Objective is missed",
}
_PICKS = (Choice("lowest", "The lowest"), Choice("highest", "The highest"), Choice("each", "Each"))


def _opening(words: str) -> Callable[[Any], str]:
    return lambda _: words


class HeistGrammar(grammar.Grammar[Heist, Effect]):
    effect_type = Effect
    limit_span = "heist"

    def __init__(self) -> None:
        self.events = {name: _opening(words) for name, words in _EVENTS.items()}
        self.quantities, self.verbs = quantities.QUANTITIES, verbs.VERBS

    def source_name(self, m: Heist, scope: grammar.Scope) -> str:
        return scopes.source_name(scope)

    def times(self, m: Heist, key: str) -> int:
        return m.state.times.get(key, 0)

    def count_time(self, m: Heist, key: str) -> None:
        m.state.times = {**m.state.times, key: self.times(m, key) + 1}

    def counter(self, scope: grammar.Scope, number: int) -> str:
        """The whole Crew shares a rule's count. A trait's source names its Rogue."""
        return f"{scope.source}/{number}"

    def prepare(self, m: Heist, scope: grammar.Scope, effects: tuple[Effect, ...]) -> grammar.Scope:
        first = effects[0]
        if first.do not in ("dice", "borrow") or first.may or first.cost:
            hands.tell_dice(m)
        return scope

    def fields_by_hand(self, m: Heist, scope: grammar.Scope) -> Iterator[Field]:
        living = sorted(m.state.living(), key=lambda rogue: rogue.seat != scope.seat)
        if rogues := tuple(Choice(rogue.id, rogue.name) for rogue in living):
            yield Field("target", "Rogue", "choice", choices=rogues, default=rogues[0].value)
        yield Field("face", "Face", "number", "Of a new set.", low=1, high=6, optional=True)
        yield Field("pick", "Which Crime or Threat", "choice", choices=_PICKS, optional=True)
        about = "Of a new set, a mark or an Objective."
        yield Field("named", "Name", "name", about, optional=True)

    def effect_problems(self, pack: Any, effect: Effect, at: Place) -> Iterator[Problem]:
        return verbs.problems(pack, effect, at)

    def subject(self, effect: Effect) -> grammar.Subject | None:
        return verbs.subject(effect)

    def is_yes_or_no(self, count: grammar.Count) -> bool:
        return count.count in ("met", "missed") and count.named is not None

    def count_problems(self, pack: Any, count: Any, at: Place) -> Iterator[Problem]:
        return quantities.problems(pack, count, at)


GRAMMAR = HeistGrammar()
