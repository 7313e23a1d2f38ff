"""Exact odds of the reveal, and of the goons in hands that one cannot see."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import comb, factorial, perm, prod

from backroom.games.shuffle.content.cards import Change

__all__: list[str] = []  # these take the pack's private types, so players get them in views


def reveal(cards: Iterable[Change], needed: int) -> dict[str, Fraction]:
    """For one of these cards: a modifier of `needed` or more, less than that, or a Big Shuffle."""
    ways = Counter(
        "shuffle" if x.shuffles else "enough" if x.modifier >= needed else "short" for x in cards
    )
    ways = ways or Counter(["enough" if needed <= 0 else "short"])  # a missing card counts 0
    return {name: Fraction(ways[name], ways.total()) for name in ("enough", "short", "shuffle")}


def goons_hold(pool: Iterable[int | None], hands: Mapping[int, int], needed: int) -> Fraction:
    """The chance that hands dealt from the pool hold goons of `needed` or more, all told.

    The pool gives each card's printed strength, or None if it is no goon. `hands` gives, for
    each bonus to a goon's strength, the number of cards held by the players with that bonus.
    """
    if needed <= 0:
        return Fraction(1)
    copies = Counter(pool)
    size, blanks = copies.total(), copies.pop(None, 0)
    # Deals that fall short, by the room left in each hand and their strength so far.
    short = Counter({(tuple(hands.values()), 0): 1})
    for printed, supply in copies.items():
        dealing = Counter({(*state, supply): ways for state, ways in short.items()})
        for at, bonus in enumerate(hands):
            strength = max(0, (printed or 0) + bonus)
            before, dealing = dealing, Counter()
            for (room, total, left), ways in before.items():
                for n in range(min(left, room[at]) + 1):
                    if total + n * strength >= needed:
                        break
                    rest = (*room[:at], room[at] - n, *room[at + 1 :])
                    dealing[rest, total + n * strength, left - n] += ways * comb(left, n)
        short = Counter()
        for (room, total, _), ways in dealing.items():
            short[room, total] += ways
    failing = sum(ways * _deals(blanks, room) for (room, _), ways in short.items())
    return 1 - Fraction(failing, _deals(size, tuple(hands.values())))


def _deals(cards: int, sizes: tuple[int, ...]) -> int:
    """The ways to deal hands of these sizes from so many different cards."""
    return perm(cards, sum(sizes)) // prod(map(factorial, sizes))
