"""A move: its canonical text, with the parts that the rules built it from."""

from typing import Any

from backroom.engine.caches import SHARED_BUDGET

MOVE_BYTES = 450  # in memory, besides its text


class Move(str):
    """A listed move. It equals its text (`reroll 3`), so either may be played or compared."""

    __slots__ = ("args", "verb")

    verb: str
    args: tuple[Any, ...]


@SHARED_BUDGET.cache(lambda made, *_, **__: MOVE_BYTES + 8 * len(made))
def move(verb: str, *args: Any) -> Move:
    """The move `verb arg arg...`. Moves are cached, so listing one again costs almost nothing."""
    made = Move(" ".join([verb, *map(str, args)]))
    made.verb, made.args = verb, args
    return made


def as_text(value: object) -> str:
    """An `enc_hook` for msgspec, which does not encode subclasses of `str`."""
    if isinstance(value, Move):
        return str(value)
    raise NotImplementedError(f"A view cannot hold a {type(value).__name__}.")
