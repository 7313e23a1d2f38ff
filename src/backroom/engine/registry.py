"""Finds the installed games through the entry point group `backroom.games`."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from backroom.engine.errors import SetupError, unknown
from backroom.engine.game import AnyGame


@cache
def _installed() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="backroom.games")}


@cache
def _load(name: str) -> AnyGame:
    game: AnyGame = _installed()[name].load()
    return game


def game_names() -> list[str]:
    """The names of the installed games."""
    return list(_installed())


def find_game(name: str) -> AnyGame:
    if not isinstance(name, str) or name not in _installed():
        raise SetupError(unknown("game", name, _installed()))
    return _load(name)
