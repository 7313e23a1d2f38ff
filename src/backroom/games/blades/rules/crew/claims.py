"""Seizing and losing claims."""

from backroom.games.blades.state import BladesMatch


def seize(m: BladesMatch, name: str) -> None:
    """Take the claim of this name."""


def lose(m: BladesMatch, name: str) -> None:
    """Give up the claim of this name."""
