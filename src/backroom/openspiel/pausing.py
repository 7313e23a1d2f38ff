"""A match that stops at chance nodes, so that OpenSpiel can choose their outcomes."""

from typing import Any

from backroom.engine import AnyMatch, Draw, Match, Outcome, Roll, Step
from backroom.engine.chance import seed_key
from backroom.engine.log import Log
from backroom.learning.setup import Setup


class _Paused(Exception):
    """Leaves `Match.advance` with a chance step still on top of the stack."""


class PausingMatch(Match[Any, Any, Any], eq=False, gc=False):
    """It never uses its seed. While `chance` is set, it waits for `settle` and not for a seat."""

    chance: Roll | Draw | None = None

    @classmethod
    def of(cls, match: AnyMatch) -> "PausingMatch":
        twin = match.clone()
        paused = cls(**{name: getattr(twin, name) for name in Match.__struct_fields__})
        paused.key, paused.script, paused.real_dice = bytes(len(twin.key)), [], frozenset()
        paused.questions = dict.fromkeys(twin.seats, 1)  # a save needs them
        return paused

    @classmethod
    def opening(cls, setup: Setup) -> "PausingMatch":
        """`new_match` settles the setup and runs past the first chance, so this starts over."""
        m = cls.of(setup.new_match(0))
        m.state, step = m.game.start(m.seats, m.options, m.pack)
        m.stack, m.log, m.waiting, m.draws, m.reveals = [step], Log(), (), 0, 0
        m.advance(None, None)
        return m

    def resumed(self, seed: int) -> AnyMatch:
        """A copy as an ordinary match, with chance from `seed`. A seat must be being asked."""
        twin = self.clone()
        match: AnyMatch = Match(**{name: getattr(twin, name) for name in Match.__struct_fields__})
        match.key = seed_key(seed)
        return match

    def settle(self, outcome: Outcome) -> None:
        """Resolve the pending chance with this outcome, and play on."""
        step: Any = self.stack.pop()
        step.resolve(self, self._recorded(outcome))
        self.advance(None, None)

    def advance(self, asked: Step[Any] | None, answered_by: str | None) -> None:
        self.chance = None
        if self.moves_made >= self.game.move_cap and not self.result:
            self._stop_at_cap()  # bounded or not: OpenSpiel is promised a `max_game_length`
        try:
            super().advance(asked, answered_by)
        except _Paused:
            return

    def ask_chance(self, question: Roll | Draw) -> Outcome:
        """Pause, unless only one outcome is possible."""
        if (outcome := _only_outcome(question)) is None:
            self.chance = question
            raise _Paused
        return self._recorded(outcome)

    def _recorded(self, outcome: Outcome) -> Outcome:
        self.reveals += 1
        self.log.record("chance", outcome)
        return outcome


def _only_outcome(question: Roll | Draw) -> Outcome | None:
    if isinstance(question, Roll):
        return None if question.dice else ()
    return (0,) if len(question.counts) == 1 else None
