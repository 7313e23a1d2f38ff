"""Load, and the items that are declared during a score."""

from backroom.games.blades.state import BladesMatch, Steps


def steps(m: BladesMatch) -> Steps:
    """Each player chooses a load, which also restores their armor."""
    return []
