"""Incarceration."""

from backroom.games.blades.state import BladesMatch, Steps


def steps(m: BladesMatch, seat: str | None) -> Steps:
    """Someone serves time for the crew: this scoundrel, or with None a friend or an enemy."""
    return []
