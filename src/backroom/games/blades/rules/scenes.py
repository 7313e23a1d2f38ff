"""What lasts for a scene, and what either kind of table may do between attempts."""

from backroom.engine import Move, move
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.state import BladesMatch, name_of

HIRE, PASS = move("hire"), move("pass")
GANG_PRICE = 1
LABELS = {HIRE: "Hire a larger gang for this score (1 coin)", PASS: "Let the chance go"}


def new_scene(m: BladesMatch) -> None:
    """Those who took trauma come back, and what was abandoned can be tried again."""
    s = m.state
    s.scene += 1
    s.out = s.pressed = s.locks = ()
    s.setup = s.ended = None


def prompt(m: BladesMatch, seat: str) -> str:
    if m.state.opening == seat:
        return f"{name_of(m, seat)}, follow up from a controlled position, or let the chance go."
    return f"What does {name_of(m, seat)} do?"


def hire_moves(m: BladesMatch, seat: str) -> list[Move]:
    """Acquiring an asset: one size more, for one operation (B20)."""
    s = m.state
    can = not m.options.srd and not s.hired and s.sheets[seat].coin >= GANG_PRICE
    return [HIRE] if can else []


def why_not_hire(m: BladesMatch, seat: str) -> str | None:
    if m.state.hired:
        return "The crew has already hired a gang, and can grow by only one size."
    return None if m.state.sheets[seat].coin else "A gang costs 1 coin, and you have none."


def hire(m: BladesMatch, seat: str) -> None:
    bookkeeping.spend_coin(m, seat, GANG_PRICE)
    m.state.hired = True
    m.tell("hired", who=name_of(m, seat))
