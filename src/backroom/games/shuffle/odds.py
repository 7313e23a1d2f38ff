"""Exact odds of the reveal, and of the goons in hands that one cannot see."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from math import comb

from backroom.games.shuffle.cards import Change


def reveal(cards: Iterable[Change], needed: int) -> dict[str, Fraction]:
    """For one of these cards: a modifier of `needed` or more, less than that, or a Big Shuffle."""
    ways = Counter(
        "shuffle" if x.shuffles else "enough" if x.modifier >= needed else "short" for x in cards
    )
    ways = ways or Counter(["enough" if needed <= 0 else "short"])  # a missing card counts 0
    return {name: Fraction(ways[name], ways.total()) for name in ("enough", "short", "shuffle")}


def goons_hold(strengths: Iterable[int], cards: int, needed: int) -> Fraction:
    """The chance that so many cards, from a pool of these strengths, add up to `needed` or more."""
    pool = Counter(strengths)
    ways = Counter({(0, 0): 1})  # by cards taken and their strength, counted up to `needed`
    for strength, copies in pool.items():
        before, ways = ways, Counter()
        for (taken, total), count in before.items():
            for more in range(min(copies, cards - taken) + 1):
                ways[taken + more, min(needed, total + more * strength)] += count * comb(
                    copies, more
                )
    return Fraction(ways[cards, needed], comb(pool.total(), cards)) if needed > 0 else Fraction(1)
