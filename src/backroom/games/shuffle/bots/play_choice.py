"""The turn's play: a card, a Patrol, an attempt or a pass."""

from collections.abc import Sequence

from backroom.engine import Move
from backroom.games.shuffle.bots import patrol_choice
from backroom.games.shuffle.bots.attempt_values import UNLISTED
from backroom.games.shuffle.bots.card_values import POINT
from backroom.games.shuffle.bots.outlook import Outlook
from backroom.games.shuffle.bots.plays import Plays


def choose(outlook: Outlook, moves: Sequence[Move]) -> Move:
    """The first move that has the highest value. Only one that could be it gets its true value."""
    plays, values = Plays(outlook), [UNLISTED] * len(moves)
    attempts, preludes = [], []  # a prelude is a card that leaves room for the best attempt
    postings: dict[str, list[int]] = {}
    for n, each in enumerate(moves):
        if (verb := each.verb) == "attempt":
            attempts.append(each)
        elif verb == "patrol":
            postings.setdefault(each.args[0], []).append(n)
        elif verb == "play":
            values[n], is_prelude = plays.card(*each.args)
            if is_prelude:
                preludes.append(n)
        else:
            values[n] = 0.0
    best = max(values)
    # A prelude that is worth more than any other card beats every attempt too, whatever their odds.
    if not (sure := best > 0 and values.index(best) in preludes):
        _add_attempts(plays, moves, values, attempts, preludes)
        best = max(values)
    for key, places in postings.items():
        if patrol_choice.bound(outlook, key) * POINT >= best:
            posts = plays.patrol_values
            for n in places:
                values[n] = posts.points(moves[n]) * POINT
    if sure and values.index(max(values)) not in preludes:
        _add_attempts(plays, moves, values, attempts, preludes)
    return moves[values.index(max(values))]


def _add_attempts(
    plays: Plays,
    moves: Sequence[Move],
    values: list[float],
    attempts: list[Move],
    preludes: list[int],
) -> None:
    if preludes:
        following = plays.tries.best()
        for n in preludes:
            values[n] += following
    if attempts:
        value, leaders = plays.tries.leader(attempts, least=max(values))
        for each in leaders:
            values[moves.index(each)] = value
