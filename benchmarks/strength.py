"""How much stronger each level of bot is than the next, by paired games.

Both levels play the same side of the same seeded games, and every other seat is `normal`. In The
Big Shuffle that side is one seat, which rotates. A level beats another if the 95% interval of the
paired difference in scores excludes zero. The numbers of games below are fixed before a run.
"""

import argparse
import time
from functools import partial
from random import Random
from typing import NamedTuple

import backroom
from backroom.bots.processes import Pool, usable_cores
from backroom.lab.playout import Plan, play_game
from backroom.lab.statistics import mean_interval


class Side(NamedTuple):
    game: str
    team: str | None  # None: each seat in turn
    hard_games: int
    other_games: int = 300


SIDES = {
    "violet-house": Side("violet", "house", 60, 800),
    "violet-crew": Side("violet", "crew", 160),
    "blades": Side("blades", "crew", 500),
    "angels": Side("angels", "team", 200),
    "shuffle": Side("shuffle", None, 1000),
}
PAIRS = {
    "hard": [("hard", "normal")],
    "rest": [("normal", "random"), ("normal", "easy"), ("easy", "random")],
}
ITERATIONS = 48
PEER_DEALS, PEER_SECONDS = 14, 0.25


def scores(side, levels, seed, number):
    """The side's score in one game, and whether it won, at each level."""
    sample = backroom.new_match(side.game, seed=0)
    own = [seat for seat in sample.seats if sample.game.team(seat) == side.team]
    own = own or [sample.seats[number % len(sample.seats)]]
    found, start = {}, time.process_time()
    for level in levels:
        seated = {seat: level if seat in own else "normal" for seat in sample.seats}
        plan = Plan(
            side.game, sample.players, sample.options, sample.pack, seated, seed, ITERATIONS
        )
        result = play_game(plan, number).result
        found[level] = result.scores[own[0]], own[0] in result.winners
    return found | {"seconds": time.process_time() - start}


def gap(differences):
    mean, low, high = mean_interval(
        sum(differences), sum(x * x for x in differences), len(differences)
    )
    return f"{mean:+.3f} ({low:+.3f} to {high:+.3f}) | {'yes' if low > 0 else 'NO'}"


def ladder(pool, name, pairs, seed):
    side = SIDES[name]
    levels = sorted({level for pair in pairs for level in pair})
    count = side.hard_games if "hard" in levels else side.other_games
    games = list(pool.map(partial(scores, side, levels, seed), range(1, count + 1)))
    minutes = sum(each["seconds"] for each in games) / 60
    for better, worse in pairs:
        wins = " / ".join(
            f"{sum(x[each][1] for x in games) / count:.0%}" for each in (better, worse)
        )
        lead = gap([each[better][0] - each[worse][0] for each in games])
        row = f"| {name} | {better} over {worse} | {count} | {wins} | {lead} | {minutes:.1f} |"
        print(row, flush=True)


def duel(seed, number):
    """One two-player deal, played from both seats. Each bot may think for the same time."""
    from ismcts_peer import IsmctsBot

    rng, lead, wins, spent = Random(f"{seed}/{number}"), 0.0, [0, 0], [0.0, 0.0]
    deal = rng.getrandbits(64)
    for own, other in (("p1", "p2"), ("p2", "p1")):
        match, peer = backroom.new_match("shuffle", 2, deal), IsmctsBot(rng.getrandbits(31))
        hard = backroom.new_bot("hard", rng.getrandbits(64), seconds=PEER_SECONDS)
        while match.result is None:
            seat, start = match.waiting[0], time.process_time()
            if len(moves := match.moves(seat)) == 1:
                chosen = moves[0]
            else:
                chosen = (
                    hard.choose(match, seat)
                    if seat == own
                    else peer.choose(match, seat, PEER_SECONDS)
                )
            spent[seat == other] += time.process_time() - start
            match.play(seat, chosen)
        lead += (match.result.scores[own] - match.result.scores[other]) / 2
        for side, seat in enumerate((own, other)):
            wins[side] += seat in match.result.winners
    return lead, *wins, *spent


def against_ismcts(pool, seed):
    games = 2 * PEER_DEALS
    leads, *counts = zip(*pool.map(partial(duel, seed), range(PEER_DEALS)), strict=True)
    won, lost, own_time, peer_time = map(sum, counts)
    wins, minutes = f"{won / games:.0%} / {lost / games:.0%}", (own_time + peer_time) / 60
    row = f"{games} | {wins} | {gap(leads)} | {minutes:.1f}"
    print(f"| shuffle, 2 players | hard over ISMCTS | {row} |")
    print(f"\nCPU seconds a game: hard {own_time / games:.1f}, ISMCTS {peer_time / games:.1f}.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--side", action="append", choices=[*SIDES, "ismcts"], help="repeatable")
    parser.add_argument("--levels", action="append", choices=PAIRS, help="default: both")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=usable_cores())
    args = parser.parse_args()
    print(
        "| Side | Levels | Games | Wins | Difference in score | Beats | CPU minutes |\n"
        + "|---" * 7
        + "|"
    )
    with Pool(args.workers) as pool:
        for name in args.side or [*SIDES, "ismcts"]:
            if name == "ismcts":
                if "hard" in (args.levels or PAIRS):
                    against_ismcts(pool, args.seed)
                continue
            for levels in args.levels or PAIRS:
                ladder(pool, name, PAIRS[levels], args.seed)


if __name__ == "__main__":
    main()
