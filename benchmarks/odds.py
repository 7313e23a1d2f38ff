"""Blades in the Dark's whole odds tables, by Backroom and by icepool, in one run of CPU time.

The tables hold the chance of each result, the mean segments and stress, and the chance of filling
each size of clock by each roll. Neither side keeps anything from one turn to the next, and both
must give the same fractions. The peer comes with the tests (`pip install icepool`).
"""

import argparse
import statistics
from time import process_time

import icepool

from backroom.games.blades import odds

SIZES = (4, 6, 8)


def ours(most_dice, rolls):
    return [
        (
            odds.levels(dice),
            odds.mean_segments(dice),
            odds.mean_stress(dice),
            odds.fill_clocks(dice, SIZES, rolls),
        )
        for dice in range(most_dice + 1)
    ]


def theirs(most_dice, rolls):
    """As fast as we could make it: a die of three grades, and sums that build on each other."""
    rows = []
    for dice in range(most_dice + 1):
        die = icepool.Die({0: 3, 1: 2, 3: 1})  # 1-3, 4/5 and 6, so that two 6s alone sum to 6
        if dice:
            top = die.highest(dice, min(dice, 2))
            result = top.map({0: 0, 1: 1, 2: 1, 3: 2, 4: 2, 6: 3})
        else:
            result = die.lowest(2).map({3: 2})
        marks = result.map({0: 1, 1: 2, 2: 4, 3: 6})
        sums = [marks]
        while len(sums) < rolls:
            sums.append(sums[-1] + marks)
        rows.append(
            (
                [result.probability(level) for level in range(4)],
                marks.mean(),
                result.map({0: 4, 1: 2, 2: 1, 3: 0}).mean(),
                {size: [each.probability(">=", size) for each in sums] for size in SIZES},
            )
        )
    return rows


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dice", type=int, default=6, help="the largest pool")
    parser.add_argument("--rolls", type=int, default=4, help="the most rolls at a clock")
    parser.add_argument("--turns", type=int, default=200)
    args = parser.parse_args()
    if ours(args.dice, args.rolls) != theirs(args.dice, args.rolls):
        raise SystemExit("The tables differ.")
    times = {ours: [], theirs: []}
    for _ in range(args.turns):
        for table, taken in times.items():
            start = process_time()
            table(args.dice, args.rolls)
            taken.append(process_time() - start)
    backroom, peer = (statistics.median(taken) * 1e3 for taken in times.values())
    print(f"backroom {backroom:.3f} ms, icepool {peer:.3f} ms: {peer / backroom:.1f} times faster")


if __name__ == "__main__":
    main()
