"""What lasts for a scene, and what either kind of table may do between attempts."""

from backroom.engine import Move, move
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.state import BladesMatch, name_of

HIRE, PASS = move("hire"), move("pass")
GANG_PRICE = 1


def new_scene(m: BladesMatch) -> None:
    """Those who took trauma come back, and what was abandoned can be tried again."""
    s = m.state
    s.scene += 1
    s.out = s.pressed = s.locks = ()
    s.setup = None


def hire_moves(m: BladesMatch, seat: str) -> list[Move]:
    """Acquiring an asset: one size more, for one operation (B20)."""
    s = m.state
    can = not m.options.srd and not s.hired and s.sheets[seat].coin >= GANG_PRICE
    return [HIRE] if can else []


def hire(m: BladesMatch, seat: str) -> None:
    bookkeeping.spend_coin(m, seat, GANG_PRICE)
    m.state.hired = True
    m.tell("hired", who=name_of(m, seat))
