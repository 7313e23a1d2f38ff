"""`new_match` and `load_match`: the public ways to get a match."""

from collections.abc import Mapping
from typing import Any

from backroom.engine import save_format
from backroom.engine.game import AnyGame, Game
from backroom.engine.match import AnyMatch
from backroom.engine.packs.changes import Changes, with_changes
from backroom.engine.packs.loader import PackSource, load_pack
from backroom.engine.registry import find_game
from backroom.engine.saves.load import restore
from backroom.engine.start import begin, set_up


def new_match(
    game: str | AnyGame,
    players: int | None = None,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    changes: Changes | None = None,
) -> AnyMatch:
    """Start a match. With no `seed`, it gets a secret one.

    `pack` is a shipped pack's name, a path or a loaded pack, and `changes` are `{PATH: value}`.
    """
    rules = game if isinstance(game, Game) else find_game(game)
    table = set_up(rules, players, options)
    return begin(rules, *table, with_changes(rules, load_pack(rules, pack), changes), seed)


def load_match(data: bytes | str, game: AnyGame | None = None) -> AnyMatch:
    """Resume a saved match. Give `game` only for one that is not installed."""
    save = save_format.read(data)
    return restore(save.setup, save.snapshot, [save.log], game)
