"""Rogue Angels: co-operative tactics on a grid (docs/games/angels.md)."""

from backroom.games.angels import odds
from backroom.games.angels.board import Board
from backroom.games.angels.definition import Angels

game = Angels()

__all__ = ["Board", "game", "odds"]
