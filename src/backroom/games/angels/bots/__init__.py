"""The heuristic players, which go for the mission's goal."""

from backroom.games.angels.bots.heuristic import Heuristic

__all__ = ["Heuristic"]
