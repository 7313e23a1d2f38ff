"""What is to be printed: a pack's components, and the parts of them that were asked for."""

from os import PathLike
from typing import Any

from backroom.engine import AnyGame, find_game, load_pack
from backroom.engine.hooks.components import Components

PAPERS = {"a4": (210 / 25.4, 297 / 25.4), "letter": (8.5, 11.0)}  # in inches
PARTS = ("rules", "scenario", "secrets", "sheets", "boards", "maps", "tokens", "cards")


def components_of(game: str | AnyGame, pack: Any = None) -> Components:
    """`pack` is a shipped pack's name, a file, or a pack that is already loaded."""
    rules = find_game(game) if isinstance(game, str) else game
    if pack is None or isinstance(pack, str | PathLike):
        pack = load_pack(rules, pack)
    return rules.components(pack)
