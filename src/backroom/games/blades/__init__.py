"""The rolls of Blades in the Dark, with a GM or with an authored score (docs/games/blades.md)."""

from backroom.games.blades import odds
from backroom.games.blades.definition import Blades

game = Blades()

__all__ = ["game", "odds"]
