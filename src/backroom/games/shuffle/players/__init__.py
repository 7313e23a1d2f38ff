"""The heuristic players, which work from their own view alone."""

from backroom.games.shuffle.players.heuristic import Heuristic

__all__ = ["Heuristic"]
