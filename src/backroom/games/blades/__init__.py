"""Blades in the Dark: a score or a campaign, with a GM or without (docs/games/blades.md)."""

from backroom.games.blades import odds
from backroom.games.blades.definition import Blades

game = Blades()

__all__ = ["game", "odds"]
