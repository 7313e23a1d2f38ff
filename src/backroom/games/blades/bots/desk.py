"""What the moves of the GM's desk are worth to a bot."""

from backroom.engine import Move
from backroom.games.blades.rules.desk import faction_turns
from backroom.games.blades.state import BladesMatch


def worth(m: BladesMatch, seat: str, move: Move) -> float | None:
    """None if the question is about something else. Every public clock gets its roll."""
    if isinstance(m.step, faction_turns.FactionTurns):
        return 0 if move == faction_turns.DONE else 1
    return None
