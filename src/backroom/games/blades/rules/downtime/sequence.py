"""The order of downtime."""

from backroom.games.blades.state import BladesMatch, Steps


def steps(m: BladesMatch, *, won: bool) -> Steps:
    """Payoff, heat, an entanglement, activities and the factions' turns."""
    return []
