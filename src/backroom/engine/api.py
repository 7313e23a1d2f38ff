"""`new_match` and `load_match`: the public ways to get a match."""

from collections.abc import Mapping
from os import PathLike
from typing import Any

from backroom.engine import save_format
from backroom.engine.game import AnyGame, Game
from backroom.engine.match import AnyMatch
from backroom.engine.packs.loader import load_pack
from backroom.engine.registry import find_game
from backroom.engine.saves.load import restore
from backroom.engine.start import begin, set_up


def new_match(
    game: str | AnyGame,
    players: int | None = None,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    pack: str | PathLike[str] | None = None,
) -> AnyMatch:
    """Start a match. `pack` is a shipped pack's name or a path. With no `seed`, a secret one."""
    rules = game if isinstance(game, Game) else find_game(game)
    return begin(rules, *set_up(rules, players, options), load_pack(rules, pack), seed)


def load_match(data: bytes | str, game: AnyGame | None = None) -> AnyMatch:
    """Resume a saved match. Give `game` only for one that is not installed."""
    save = save_format.read(data)
    return restore(save.setup, save.snapshot, [save.log], game)
