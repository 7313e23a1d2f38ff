"""A match that stops for chance as it does for a seat."""

from typing import Any

from backroom.engine import AnyGame, AnyMatch, Draw, Match, Outcome, Roll, Step, new_match
from backroom.engine.chance import seed_key
from backroom.engine.log import Log


class PausingMatch(Match[Any, Any, Any], eq=False, gc=False):
    """It never uses its seed. While `chance` is set, it waits for `settle` and not for a seat."""

    chance: Roll | Draw | None = None

    @classmethod
    def of(cls, match: AnyMatch) -> "PausingMatch":
        twin = match.clone()
        paused = cls(**{name: getattr(twin, name) for name in Match.__struct_fields__})
        paused.key, paused.script, paused.real_dice = bytes(len(twin.key)), [], frozenset()
        paused.questions = dict.fromkeys(twin.seats, 1)  # a save needs them; nothing counts them
        return paused

    @classmethod
    def opening(cls, game: AnyGame, players: int) -> "PausingMatch":
        """`new_match` settles the setup and runs past the first chance, so this starts over."""
        m = cls.of(new_match(game, players, seed=0))
        m.state, step = game.start(m.seats, m.options, m.pack)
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
        self._resolve(outcome)
        self.advance(None, None)

    def advance(self, asked: Step[Any] | None, answered_by: str | None) -> None:
        """As `Match.advance`, but it also stops at any chance that could go more than one way.

        The loop is written out again, since a hook in that one would slow every step of every game.
        """
        stack, watch = self.stack, self.game.watcher
        self._listed, self.chance = {}, None
        if self.moves_made >= self.game.move_cap and not self.result:
            self._stop_at_cap()
        while True:
            if watch:
                watch(self)
            if self.result:
                self.waiting = ()
                return
            step: Any = stack[-1]
            if (sort := step.sort) == "ask":
                if seats := step.seats(self):
                    self.waiting = seats
                    return
                stack.pop()
            elif sort == "auto":
                stack.pop()
                step.run(self)
            elif (outcome := _foregone(question := step.question(self))) is not None:
                self._resolve(outcome)
            else:
                self.chance = question
                return

    def _resolve(self, outcome: Outcome) -> None:
        step: Any = self.stack.pop()
        self.reveals += 1
        self.log.record("chance", outcome)
        step.resolve(self, outcome)


def _foregone(question: Roll | Draw) -> Outcome | None:
    if isinstance(question, Roll):
        return None if question.dice else ()
    return (0,) if len(question.counts) == 1 else None
