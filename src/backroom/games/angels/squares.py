"""Squares and their names. `C4` is the third column and the fourth row: (2, 3)."""

import re

from backroom.engine import SHARED_BUDGET

Square = tuple[int, int]
LARGEST_SIDE = 64


def column_name(x: int) -> str:
    return (chr(64 + x // 26) if x >= 26 else "") + chr(65 + x % 26)


def square_name(square: Square) -> str:
    return f"{column_name(square[0])}{square[1] + 1}"


@SHARED_BUDGET.cache(lambda _, name: 4 * len(name))
def read_square(name: str) -> Square | None:
    if not (found := re.fullmatch(r"([A-Za-z]{1,2}) ?([1-9][0-9]?)", name.strip())):
        return None
    x = 0
    for letter in found[1].upper():
        x = 26 * x + ord(letter) - 64
    return x - 1, int(found[2]) - 1
