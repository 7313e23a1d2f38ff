"""Prints a digest of seeded games between bots, which must be the same on every Python.

    python -P tests/seeded_games.py GAMES

It plays each game's default table at every level, and all that the front page offers with `normal`
bots. It fails if any of that adds floats with the built-in `sum`. It needs only Backroom, so that
`.ci/install` can run it on each Python.
"""

import builtins
import sys
from contextlib import contextmanager
from hashlib import sha256
from itertools import islice

import backroom
from backroom.bots import LEVELS
from backroom.engine import find_game
from backroom.engine.packs.offers import listed_offers
from backroom.lab.playout import Plan, positions

SEARCHED_MOVES = 60  # of a game between `hard` bots, after which it is cut short
MOST_MOVES = 500  # of an offer, which may be a campaign
NOT_OFFERED = {"blades": [{"edition": "srd"}, {"campaign": True}]}


def play(game, level, number, moves=None, pack=None, options=None):
    """The save of a game between bots of one level, after so many moves or at its end."""
    match = backroom.new_match(game, None, 1, options, pack)
    levels = dict.fromkeys(match.seats, level)
    plan = Plan(game, match.players, match.options, match.pack, levels, seed=1, iterations=30)
    *_, match = islice(positions(plan, number), moves)
    return match.save()


def cases():
    """Each is a game, a level, a limit on moves, a pack and options."""
    for game in backroom.game_names():
        for level in LEVELS:
            yield game, level, SEARCHED_MOVES if level == "hard" else None, None, {}
        for offer in listed_offers(find_game(game)).offer:
            yield game, "normal", MOST_MOVES, offer.pack, offer.options
        for options in NOT_OFFERED.get(game, ()):
            yield game, "normal", MOST_MOVES, None, options


def digests(games):
    for game, level, moves, pack, options in cases():
        saves = b"".join(play(game, level, n, moves, pack, options) for n in range(games))
        yield f"{game} {level} {pack or 'default'} {options} {sha256(saves).hexdigest()[:16]}"


@contextmanager
def unsafe_sums():
    """Each call of `sum` that could round more than once, whether or not Pythons then disagree."""
    found, plain_sum = set(), builtins.sum

    def checked_sum(values, start=0):
        values = list(values)
        total = plain_sum(values, start)
        if isinstance(total, float):
            terms = [each for each in (start, *values) if each]
            if len(terms) > 2 and any(each * 1024 % 1 > 0 for each in terms):
                caller = sys._getframe(1)
                found.add(f"{caller.f_code.co_filename}:{caller.f_lineno}")
        return total

    builtins.sum = checked_sum
    try:
        yield found
    finally:
        builtins.sum = plain_sum


if __name__ == "__main__":
    with unsafe_sums() as places:
        print(*digests(int(sys.argv[1])), sep="\n")
    sys.exit(f"Use math.fsum at {', '.join(sorted(places))}" if places else 0)
