"""Each scoundrel's downtime activities, taken at the same time."""

from backroom.games.blades.state import BladesMatch, Steps


def steps(m: BladesMatch) -> Steps:
    """The activities, and what the end of downtime brings."""
    return []
