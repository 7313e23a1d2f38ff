"""Ranks bots by playing them on shared seeds, with the seats rotated."""

from backroom.lab.tournaments.api import tournament
from backroom.lab.tournaments.results import Lead, Ranked, Tournament

__all__ = ["Lead", "Ranked", "Tournament", "tournament"]
