"""What the moves of a campaign without a GM are worth to a bot."""

from backroom.engine import Move
from backroom.games.blades.state import BladesMatch


def worth(m: BladesMatch, seat: str, move: Move) -> float | None:
    """None if the question is about something else."""
    return None
