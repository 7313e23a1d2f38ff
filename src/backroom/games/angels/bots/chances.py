"""Expected values of the dice and the bag, as cached floats."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import add

from backroom.games.angels import odds
from backroom.games.angels.state import WHITE, Tokens

DIE = float(sum(total * chance for total, chance in odds.bonus(1).items()))  # a die's mean bonus
_HEAD_START = (0.0, 0.15, 0.45)  # tokens left beside an object, as a share of opening it
_LOOKAHEAD = 8  # draws. By then, nearly every action has ended one way or the other.


def in_order(values: Iterable[float]) -> float:
    """Their sum. That of the built-in `sum` differs between Pythons, which would break ties."""
    return reduce(add, values, 0.0)


@lru_cache(maxsize=8)
def _bonuses(dice: int) -> tuple[tuple[int, float], ...]:
    return tuple((total, float(chance)) for total, chance in odds.bonus(dice).items())


def harm(hits: int, dice: int, health: int) -> float:
    """The mean damage, where `hits` is what is left after shields and may be below 0."""
    return in_order(chance * max(0, min(health, hits + more)) for more, chance in _bonuses(dice))


def kill(hits: int, dice: int, health: int) -> float:
    return in_order(chance for more, chance in _bonuses(dice) if hits + more >= health)


def head_start(held: Tokens) -> float:
    return _HEAD_START[max(held[:WHITE]) + held[WHITE]]


@lru_cache(maxsize=1 << 15)
def _drawing(bag: Tokens, held: Tokens, whites: int, draws: int, bust: float) -> float:
    total = 0.0
    for kind, count in enumerate(bag):
        if not count:
            continue
        more = (*held[:kind], held[kind] + 1, *held[kind + 1 :])
        drawn_whites = whites + (kind == WHITE)
        if drawn_whites >= odds.BUST:
            worth = bust
        elif max(more[:WHITE]) + more[WHITE] >= odds.SET:
            worth = 1.0
        else:
            worth, left = head_start(more), (*bag[:kind], count - 1, *bag[kind + 1 :])
            if draws > 1:
                worth = max(worth, _drawing(left, more, drawn_whites, draws - 1, bust))
        total += worth * count
    return total / max(1, sum(bag))


def drawing_on(bag: Tokens, kept: Tokens, drawn: Tokens, draws: int) -> float:
    """The value of one more draw and the best play after it, where opening the object is 1."""
    held = tuple([a + b for a, b in zip(kept, drawn, strict=True)])
    return _drawing(bag, held, drawn[WHITE], min(draws, _LOOKAHEAD), head_start(kept))


@lru_cache(maxsize=1 << 12)
def progress(colours: int, whites: int, kept: Tokens, draws: int, dice: int) -> float:
    """The share of an object that one action opens, judged on a full bag."""
    bag, start = (colours, colours, colours, whites), head_start(kept)
    return in_order(
        chance * (drawing_on(bag, kept, (0, 0, 0, 0), draws + more) - start)
        for more, chance in _bonuses(dice)
        if draws + more
    )
