"""How often a crew of each size wins the campaign of Blades, honestly and by cheap tricks.

python benchmarks/blades_campaign.py [--games N] [--players 1 3] [--ways normal farm]
"""

import argparse
from collections import Counter
from collections.abc import Callable
from random import Random

import backroom
from backroom.engine import AnyMatch, Move

# A way to play narrows the listed moves, and `normal` chooses among what is left.
Way = Callable[[AnyMatch, str, list[Move]], list[Move]]


def _main_button(match: AnyMatch, seat: str, moves: list[Move]) -> list[Move]:
    suggested = match.view(seat)["suggested"]
    return [each for each in moves if each == suggested] or moves[:1]


def _farm(match: AnyMatch, seat: str, moves: list[Move]) -> list[Move]:
    """Walk away from the first score at once, and come to the others fresh and trained."""
    return [] if match.state.scores_ended else [each for each in moves if each == "walk-away"]


def _claim(match: AnyMatch, seat: str, moves: list[Move]) -> list[Move]:
    """Say that every ability applies, and take every die that is on offer."""
    return [each for each in moves if each.verb in ("use", "add")]


def _hoard(match: AnyMatch, seat: str, moves: list[Move]) -> list[Move]:
    """Never pay."""
    return [each for each in moves if "coin" not in match.label(seat, each)]


WAYS: dict[str, Way] = {
    "normal": lambda match, seat, moves: moves,
    "main-button": _main_button,
    "farm": _farm,
    "claim": _claim,
    "hoard": _hoard,
}


def play(way: Way, players: int, seed: int) -> AnyMatch:
    match, rng = backroom.new_match("blades", players, seed, {"campaign": True}), Random(seed)
    player = match.game.player("normal", rng)
    while not match.result:
        seat = rng.choice(match.waiting)
        moves = match.moves(seat)
        if moves[1:]:
            moves = way(match, seat, moves) or moves
        match.play(seat, player.choose(match, seat, moves) if moves[1:] else moves[0])
    return match


def measure(name: str, players: int, games: int) -> str:
    won, moves, scores = 0, 0, Counter[int]()
    for seed in range(games):
        match = play(WAYS[name], players, seed)
        won += bool(match.result and match.result.winners)
        moves += match.moves_made
        for number, ending in enumerate(match.state.progress.endings):
            scores[number] += ending.won
    each = ", ".join(f"{scores[number] / games:.0%}" for number in sorted(scores))
    return f"{name}, crew of {players}: {won / games:.0%} (scores {each}; {moves // games} moves)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--players", type=int, nargs="+", default=range(1, 7))
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=["normal"])
    args = parser.parse_args()
    for name in args.ways:
        for players in args.players:
            print(measure(name, players, args.games), flush=True)


if __name__ == "__main__":
    main()
