"""Entanglements, and each one's ways out."""

from backroom.games.blades.state import BladesMatch, Steps


def steps(m: BladesMatch) -> Steps:
    """Roll for one, and settle it."""
    return []
