"""Violet Tangerine: a heist in dice, Rogues against the House (docs/games/violet.md)."""

from backroom.games.violet import odds
from backroom.games.violet.definition import Violet

game = Violet()

__all__ = ["game", "odds"]
