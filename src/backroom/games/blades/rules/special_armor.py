"""The special armor box, which only an ability can mark."""

from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.state import BladesMatch, name_of


def mark(m: BladesMatch, seat: str, source: str) -> None:
    """`source` names the ability. The box is clear again when downtime begins."""
    bookkeeping.amend(m, seat, special_armor_used=True)
    m.tell("special_armor", seat=seat, who=name_of(m, seat), name=source)
