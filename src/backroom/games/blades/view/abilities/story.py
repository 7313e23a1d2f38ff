"""The events of special abilities on a roll, as lines of the story."""

from collections.abc import Callable

from backroom.engine import Data
from backroom.games.blades.words import sentence


def _adjustment(d: Data) -> str:
    how = "takes back" if d["undone"] else "puts"
    whose = "their own" if d["who"] == d["whom"] else f"{d['whom']}’s"
    return sentence(f"{d['who']} {how} {d['change']} on {whose} roll: {d['reason']}")


def _free_assist(d: Data) -> str:
    left = f"{d['left'] or 'none'} left in this score"
    return f"{d['who']} assists without stress, by {d['name']}: {left}."


LINES: dict[str, Callable[[Data], str]] = {
    "ability_used": lambda d: sentence(f"{d['who']} uses {d['name']}: {d['gain']}"),
    "adjustment": _adjustment,
    "free_assist": _free_assist,
    "shared_sixes": lambda d: sentence(f"Two sixes make a critical, by {d['name']}"),
    "special_armor": lambda d: sentence(f"{d['who']} marks special armor for {d['name']}"),
}
