"""A scoundrel's coin and stash."""

from backroom.games.blades.state import BladesMatch


def add_stash(m: BladesMatch, seat: str, amount: int, why: str) -> None:
    """Up to the 40 that a stash holds."""
