"""What the factions do in downtime."""

from backroom.games.blades.state import BladesMatch, Steps


def steps(m: BladesMatch) -> Steps:
    """Their clocks advance."""
    return []
