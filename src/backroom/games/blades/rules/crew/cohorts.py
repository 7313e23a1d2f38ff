"""Gangs and experts."""

from backroom.games.blades.state import BladesMatch


def heal(m: BladesMatch, index: int, levels: int) -> None:
    """Take levels of harm off one cohort."""
