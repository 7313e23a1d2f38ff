"""Errors caused by a user's input. Each message names the cause in plain words."""

import sys
from collections.abc import Iterable
from difflib import get_close_matches

Place = tuple[str | int, ...]  # the keys and indexes that lead to a value in a pack


class BackroomError(ValueError):
    """The base of every error that is safe and useful to show to a person."""


class IllegalMove(BackroomError):
    """A move or a form was refused. The match is unchanged."""


class SetupError(BackroomError):
    """No such game, seat, option or bot, or a number of players that the game does not take."""


class PackError(SetupError):
    """A pack could not be read or cannot be played."""


class PackWarning(UserWarning):
    """A pack was read, but perhaps not as its writer meant."""


class SaveError(BackroomError):
    """A save is damaged, too large, or from a newer Backroom."""


def did_you_mean(kind: str, name: object, known: Iterable[str]) -> str:
    """A "no such thing" message that suggests the nearest name, or else lists them all."""
    names = list(known)
    text = str(name)[:80]
    by_lower = {each.lower(): each for each in names}
    if near := get_close_matches(text.lower(), by_lower, n=1):
        return f"No {kind} {text!r}; did you mean {by_lower[near[0]]!r}?"
    return (
        f"No {kind} {text!r}. Choose from: {', '.join(names)}." if names else f"No {kind} {text!r}."
    )


def missing(what: str, package: str) -> str:
    """How to install an optional package. A bare `pip` may belong to another Python."""
    return f'{what} needs another package. Run: {sys.executable} -m pip install "{package}"'
