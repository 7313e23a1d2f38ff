"""The `easy` player: it works towards its own scenes, and ignores the odds and its rivals."""

from collections.abc import Sequence
from random import Random

from backroom.engine import Move, grammar
from backroom.games.shuffle.bots import columns, goon_choice, outlook
from backroom.games.shuffle.rules import attempts, goons
from backroom.games.shuffle.state import ShuffleMatch, attempt_of

WHIM = 0.25  # how often it plays any card at all, in place of an attempt


class Easy:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, m: ShuffleMatch, seat: str, moves: Sequence[Move]) -> Move:
        if isinstance(m.step, goons.Hire):
            return _hire(m, seat, moves)
        shifts = [each for each in moves if each.verb in ("attempt", "move")]
        others = [each for each in moves if each.args and each not in shifts]
        if isinstance(m.step, grammar.Offer | grammar.Claim):
            return moves[0]  # it takes whatever is offered
        if others and (not shifts or self._rng.random() < WHIM):
            return self._rng.choice(others)
        return self._rng.choice(helpful(m, seat, shifts) or others or moves)


def helpful(m: ShuffleMatch, seat: str, shifts: list[Move]) -> list[Move]:
    """The moves that bring a wanted scene nearer."""
    wants, nearer = {seat: outlook.aim(m, seat)}, []
    for number, stacks in enumerate(m.state.city):
        column = columns.Column(number, stacks, wants, seat)
        for way, layout in column.after.items():
            if column.nearness(layout) > column.near:
                nearer.append(attempts.MOVE_OF[way].args)
    return [each for each in shifts if each.args in nearer]


def _hire(m: ShuffleMatch, seat: str, moves: Sequence[Move]) -> Move:
    """Hire any goon that is needed to rescue the bot's own attempt."""
    attempt = attempt_of(m)
    if seat == m.state.active:
        short = -goon_choice.margin(m, attempt)
        if 0 < short <= sum(x for _, x in goon_choice.strengths(m, attempt, seat)):
            return next((each for each in moves if each.args[1:] == ("for",)), moves[0])
    return moves[0]
