"""The crew's XP, its advances and its development."""

from backroom.games.blades.state import BladesMatch, Steps


def session_steps(m: BladesMatch) -> Steps:
    """The crew's questions at the end of a session, and any advance."""
    return []


def development_steps(m: BladesMatch) -> Steps:
    """With a full rep track: a strong hold, or the choice to pay for the next Tier."""
    return []
