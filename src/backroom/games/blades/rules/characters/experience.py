"""A scoundrel's XP and advances."""

from backroom.games.blades.content.abilities import Track
from backroom.games.blades.state import BladesMatch, Steps


def mark(m: BladesMatch, seat: str, track: Track, xp: int, why: str) -> None:
    """Mark XP. A full track is cleared, and earns an advance."""


def session_steps(m: BladesMatch) -> Steps:
    """Each player's questions at the end of a session, and any advance."""
    return []


def advance_steps(m: BladesMatch) -> Steps:
    """Whoever has earned an advance takes it."""
    return []
