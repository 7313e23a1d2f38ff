"""How a player of Blades fares who always presses the main button, and how often they must press.

python benchmarks/blades_main_button.py [GAMES]
"""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import product
from random import Random

import backroom
from backroom.engine import AnyMatch

SCORES = ("the-drowned-ledger", "an-island-for-sale", "the-last-tram")
EDITIONS = ("quickstart", "srd")


def _matches(edition: str, players: int, games: int) -> Iterator[tuple[int, AnyMatch]]:
    for seed in range(games):
        score = SCORES[seed % len(SCORES)]
        yield seed, backroom.new_match("blades", players, seed, {"edition": edition}, pack=score)


def main_button(match: AnyMatch, seat: str) -> str:
    """The highlighted move, or where none is highlighted the first."""
    return str(match.view(seat)["suggested"] or match.moves(seat)[0])


def win_rate(level: str | None, edition: str, players: int, games: int) -> float:
    """Of a crew of these bots, or with no `level` of people who press the main button."""
    wins = 0
    for seed, match in _matches(edition, players, games):
        choose = backroom.new_bot(level, seed).choose if level else main_button
        rng = Random(seed)
        while not match.result:
            seat = rng.choice(match.waiting)
            match.play(seat, choose(match, seat))
        wins += bool(match.result.winners)
    return wins / games


def presses(edition: str, players: int, games: int) -> Counter[str]:
    """One person's questions beside `normal` bots: all, the routine ones, and those skipped.

    The page skips a routine question that comes straight from the person's own move.
    """
    count: Counter[str] = Counter()
    for seed, match in _matches(edition, players, games):
        bot, last = backroom.new_bot("normal", seed), None
        while not match.result:
            seat = match.waiting[0]
            if seat == "p1":
                routine = match.view(seat)["routine"]
                count.update(asked=1, routine=routine, skipped=routine and last == seat)
            match.play(seat, main_button(match, seat) if seat == "p1" else bot.choose(match, seat))
            last = seat
    return count


def main(games: int) -> None:
    for edition, players in product(EDITIONS, (1, 3)):
        rates = {x or "main button": win_rate(x, edition, players, games) for x in (None, "easy")}
        count = presses(edition, players, games)
        wins = ", ".join(f"{name} {rate:.0%}" for name, rate in rates.items())
        each = ", ".join(f"{name} {n / games:.1f}" for name, n in count.items())
        print(f"{edition}, crew of {players}. Wins: {wins}. Questions: {each}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 150)
