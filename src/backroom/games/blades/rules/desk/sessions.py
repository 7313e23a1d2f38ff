"""Numbered sessions."""

from backroom.games.blades.state import BladesMatch, Steps


def closing_steps(m: BladesMatch) -> Steps:
    """Everyone's questions and advances, and then the next session begins."""
    return []
