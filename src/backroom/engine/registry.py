"""Finds the installed games through the entry point group `backroom.games`."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from backroom.engine.errors import SetupError, did_you_mean
from backroom.engine.game import AnyGame, Game

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


@cache
def _installed() -> dict[str, EntryPoint]:
    from importlib.metadata import entry_points  # slow to import, and `--help` does not need it

    return {point.name: point for point in entry_points(group="backroom.games")}


@cache
def _load(name: str) -> AnyGame:
    try:
        game = _installed()[name].load()
    except Exception as error:  # someone else's package, which may fail in any way
        cause = f"{type(error).__name__}: {error}"
        raise SetupError(f"The game {name!r} is installed but does not load ({cause}).") from error
    if not isinstance(game, Game):
        raise SetupError(f"The entry point of the game {name!r} does not name a Game instance.")
    return game


def game_names() -> list[str]:
    """The names of the installed games."""
    return list(_installed())


def find_game(name: str) -> AnyGame:
    """An installed game, imported on first use."""
    if not isinstance(name, str) or name not in _installed():
        raise SetupError(did_you_mean("game", name, _installed()))
    return _load(name)
