"""The heuristic players, which go for the mission's goal."""

from backroom.games.angels.players.heuristic import Heuristic

__all__ = ["Heuristic"]
