"""The balance of a set of cards for The Big Shuffle, measured between bots.

Characters are dealt at random and p1 goes first, so a seat is also a place in the turn order. A
character's rate is over the games that it is in. Each rate has its 95% margin.
"""

import argparse
import statistics
from collections import Counter
from math import sqrt
from time import process_time

from backroom import new_match
from backroom.lab.playout import Plan, play_game


def plan(args, levels, **options):
    m = new_match("shuffle", len(levels), 0, {"deal_characters": True, **options}, args.pack)
    seats = dict(zip(m.seats, levels, strict=True))
    return Plan(m.game, len(levels), m.options, m.pack, seats, args.seed)


def rate(count, games):
    share = count / games
    return f"{share:.1%} ±{196 * sqrt(share * (1 - share) / games):.1f}"


def table(args, players, games, *, expansion=True):
    """A table of `normal` bots."""
    playing = plan(args, ["normal"] * players, first="p1", above_the_law=expansion)
    seats, cast, stars, rounds, lucky = Counter(), Counter(), Counter(), [], 0
    began = process_time()
    for number in range(games):
        m = play_game(playing, number)
        names = {x: m.pack.lasting[each.character].name for x, each in m.state.players.items()}
        cast.update(names.values())
        rounds.append((m.state.turn - 1) // players + 1)
        for winner in m.result.winners:
            seats[winner] += 1
            stars[names[winner]] += 1
            last = m.events(None, m.log.mark.events - players - 1)
            lucky += next(x["data"]["lucky"] for x in last if x["kind"] == "win")
    seconds = (process_time() - began) / games
    low, *_, high = statistics.quantiles(rounds, n=10)
    edition = "with Above The Law" if expansion else "base game"
    print(f"\n{players} normal bots, {edition}: {games:,} games, {seconds:.3f} s each")
    print(f"  rounds: median {statistics.median(rounds):g}, 80% from {low:g} to {high:g}")
    print(f"  over by round 2: {rate(sum(x <= 2 for x in rounds), games)}")
    print(f"  reached the turn cap: {(games - seats.total()) / games:.2%}")
    print(f"  won by luck: {rate(lucky, games)}")
    for seat in playing.levels:
        print(f"  {seat:<18}{rate(seats[seat], games)}")
    for name in sorted(cast):
        print(f"  {name:<18}{rate(stars[name], cast[name])}")


def duels(args):
    """One bot against three of a lower level, with a random first player."""
    print(f"\nOne bot against three: {args.side_games:,} games each")
    for one, three in (("normal", "random"), ("normal", "easy"), ("easy", "random")):
        playing = plan(args, [one, three, three, three])
        wins = sum("p1" in play_game(playing, n).result.winners for n in range(args.side_games))
        print(f"  {f'{one} against {three}':<24}{rate(wins, args.side_games)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000, help="at the main table")
    parser.add_argument("--players", type=int, default=4, help="at the main table")
    parser.add_argument("--side-games", type=int, default=1000, help="at each other table, or 0")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--pack", help="a shipped pack's name, or a file")
    args = parser.parse_args()
    if args.games < 2 or args.side_games < 0 or args.side_games == 1:
        parser.error("a table needs at least 2 games")
    table(args, args.players, args.games)
    if args.side_games:
        duels(args)
        for players in sorted({2, 3, 4, 5} - {args.players}):
            table(args, players, args.side_games)
        table(args, 4, args.side_games, expansion=False)


if __name__ == "__main__":
    main()
