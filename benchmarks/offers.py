"""Measures the length and difficulty of what the front page offers, and writes `offers.json`.

It plays the table that "Play solo" opens, with a `normal` bot in the player's seat: `normal`
teammates and `easy` opponents. Give names or packs to measure only those.
"""

import argparse
from collections import Counter
from statistics import median

import msgspec

from backroom import new_match
from backroom.engine import find_game
from backroom.engine.packs import offers
from backroom.lab.playout import Plan, play_game


class Counted:
    """A bot that counts its seat's decisions."""

    def __init__(self, bot, counts):
        self.bot, self.counts = bot, counts

    def choose(self, match, seat):
        self.counts[seat] += 1
        return self.bot.choose(match, seat)


def measure(game, pack, options, games, seed):
    m = new_match(game, None, 0, options, pack)
    levels = {x: "normal" if game.team(x) == game.team("p1") else "easy" for x in m.seats}
    counts, wins, own, others = Counter(), 0, [], []
    plan = Plan(
        game, m.players, m.options, m.pack, levels, seed, None, lambda _, bot: Counted(bot, counts)
    )
    for number in range(games):
        counts.clear()
        result = play_game(plan, number).result
        wins += bool(result and "p1" in result.winners)
        own.append(counts["p1"])
        others.append(counts.total() - counts["p1"])
    return offers.Figures(games, wins, round(median(own)), round(median(others)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("only", nargs="*", help="the names or packs of offers")
    parser.add_argument("--games", type=int, default=200, help="for each offer and difficulty")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    game = find_game(args.game)
    listed, measured = offers.listed_offers(game), offers.measured_offers(game)
    if unknown := set(args.only) - {y for x in listed.offer for y in (x.name, x.pack)}:
        parser.error(f"{offers.LISTED} has no offer {min(unknown)!r}")
    if args.games < 1:
        parser.error("--games must be at least 1")
    for offer in listed.offer:
        if args.only and not {offer.name, offer.pack} & set(args.only):
            continue
        measured[offer.name] = {}
        for level in offers.difficulties(game, listed):
            options = game.welcome.options | offer.options
            options |= {listed.difficulty: level} if level else {}
            found = measure(game, offer.pack, options, args.games, args.seed)
            measured[offer.name][level] = found
            print(offer.name, level, found, flush=True)
    kept = {x.name: measured[x.name] for x in listed.offer if x.name in measured}
    lines = (
        f"  {msgspec.json.encode(name).decode()}: "
        + msgspec.json.format(msgspec.json.encode(each), indent=0).decode()
        for name, each in kept.items()
    )
    (game.folder / offers.MEASURED).write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
