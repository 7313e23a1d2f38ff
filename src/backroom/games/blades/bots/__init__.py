"""The heuristic players: each move is weighed by what it gains and costs."""

from backroom.games.blades.bots.heuristic import Heuristic

__all__ = ["Heuristic"]
