"""Making a crew."""

from backroom.games.blades.state import BladesMatch, Steps


def steps(m: BladesMatch) -> Steps:
    """From the choice of its type to its favorite contact."""
    return []
