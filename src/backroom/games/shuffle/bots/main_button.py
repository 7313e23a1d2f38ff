"""The answer that a page highlights, from what the asked seat may know.

The turn's ability and play have none: they are the player's own plan.
"""

from backroom.engine import Move, grammar, move
from backroom.games.shuffle.bots import goon_choice
from backroom.games.shuffle.bots.normal import Normal
from backroom.games.shuffle.rules import effects, goons, locks, reactions
from backroom.games.shuffle.rules.reactions import PASS
from backroom.games.shuffle.state import ShuffleMatch, attempt_of


def main_move(m: ShuffleMatch, seat: str) -> Move | None:
    if seat not in m.waiting or not isinstance(
        m.step, goons.Hire | reactions.React | effects.Target | grammar.Question | locks.LockScene
    ):
        return None
    moves = m.moves(seat)
    if len(moves) == 1:
        return moves[0]
    chosen = Normal().choose(m, seat, moves)
    if isinstance(m.step, goons.Hire) and seat == m.state.active:
        return _rescue(m, seat) or (chosen if "for" in chosen.args[1:] else PASS)
    return chosen


def _rescue(m: ShuffleMatch, seat: str) -> Move | None:
    """Whoever declared an attempt wants it: the weakest goon that saves it, or the strongest."""
    attempt = attempt_of(m)
    short, hand = -goon_choice.margin(m, attempt), goon_choice.strengths(m, attempt, seat)
    if not 0 < short <= sum(points for _, points in hand):
        return None
    key, _ = min(hand, key=lambda goon: (goon[1] < short, abs(goon[1] - short)))
    return move("goon", key, "for")
