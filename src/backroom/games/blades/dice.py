"""Reading a pool of dice, and the tables that both editions look its result up in."""

from collections.abc import Iterable, Sequence
from typing import Literal

Position = Literal["controlled", "risky", "desperate"]
POSITIONS: tuple[Position, ...] = ("controlled", "risky", "desperate")
Part = tuple[str, int]  # a source in the players' words, and the dice or levels that it adds

# A result is a place in these tables. On the quick-start sheet it is also the result level (B8).
ONE_TO_THREE, FOUR_FIVE, SIX, CRITICAL = RESULTS = (0, 1, 2, 3)
RESULT_KEYS = ("one_to_three", "four_five", "six", "critical")
LEVELS = ("weak", "diminished", "complete", "extreme")
SEGMENTS = (1, 2, 4, 6)
STRESS = (4, 2, 1, 0)

# The final edition's effect levels, and the ticks that each marks.
EFFECT_LEVELS = ("zero", "limited", "standard", "great", "extreme")
TICKS = (0, 1, 2, 3, 5)
STANDARD = 2


def to_roll(pool: int) -> int:
    """A pool of nothing or less is two dice, of which the worse counts (B2)."""
    return pool if pool > 0 else 2


def counting_die(faces: Sequence[int], pool: int) -> int:
    return max(faces) if pool > 0 else min(faces)


def result_of(faces: Sequence[int], pool: int) -> int:
    if pool > 0 and faces.count(6) > 1:
        return CRITICAL
    die = counting_die(faces, pool)
    return SIX if die == 6 else FOUR_FIVE if die >= 4 else ONE_TO_THREE


def resistance_stress(faces: Sequence[int], pool: int) -> int:
    """The final edition's price: six less the die that counts. A critical clears one."""
    return -1 if result_of(faces, pool) == CRITICAL else 6 - counting_die(faces, pool)


def clamp(value: int, low: int, high: int) -> int:
    return low if value < low else high if value > high else value


def shifted(result: int, shift: int) -> int:
    """A result level after all its shifts, clamped once (B8)."""
    return clamp(result + shift, ONE_TO_THREE, CRITICAL) if shift else result


def worse(position: Position, steps: int = 1) -> Position:
    return POSITIONS[clamp(POSITIONS.index(position) + steps, 0, 2)] if steps else position


def total(parts: Iterable[Part]) -> int:
    dice = 0
    for _, each in parts:
        dice += each
    return dice


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")
