"""The crew's coin: sharing it out, and what the lair cannot hold."""

from backroom.games.blades.state import BladesMatch, Steps


def steps(m: BladesMatch) -> Steps:
    """Before a score: coin over the limit is spent or shared out."""
    return []
