"""One activity from its payment to its outcome. Nothing here puts a question on the stack."""

from msgspec.structs import replace

from backroom.engine import Chance, Outcome, Roll
from backroom.games.blades.dice import to_roll, total
from backroom.games.blades.rules import bookkeeping, special_armor
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.downtime import allowances, bonuses, records
from backroom.games.blades.rules.downtime.kinds import KINDS
from backroom.games.blades.state import BladesMatch, name_of
from backroom.games.blades.state.downtime import Activity, Done


def pending(m: BladesMatch, seat: str) -> Activity:
    activity = records.of(m, seat).activity
    assert activity is not None
    return activity


def mark_stress(m: BladesMatch, seat: str, amount: int, why: str) -> None:
    """A trauma is named among the scoundrel's own choices, so that it holds nobody else up."""
    depth, out = len(m.stack), m.state.out
    bookkeeping.mark_stress(m, seat, amount, why)
    if len(m.stack) > depth and isinstance(m.step, bookkeeping.Trauma):
        m.stack.pop()
        m.state.out = out
        records.write(m, seat, trauma=True)


def commit(m: BladesMatch, seat: str, *, flashback: bool) -> None:
    """Pay for the chosen activity, and roll."""
    a = bonuses.tidied(m, seat, pending(m, seat))
    kind, ahead = KINDS[a.kind], bonuses.forecast(m, seat, a)
    if not kind.tells_itself:
        m.tell(
            "activity", seat=seat, who=name_of(m, seat), title=kind.title(m, seat, a), what=a.kind
        )
    allowances.pay(m, seat, a, flashback=flashback)
    if a.friend:
        records.write(m, seat, helped=True)
    if source := bonuses.armor_source(m, seat, a):
        special_armor.mark(m, seat, source)
    own = kind.stress(m, seat, a)
    why = kind.stress_for if own else "push" if a.push else "ability"
    mark_stress(m, seat, own + a.strain, why)
    records.write(
        m, seat, activity=replace(a, stage="typing", pool=ahead.pool, shifts=ahead.shifts)
    )
    if not ahead.pool:
        settle(m, seat, 0)
    elif seat not in m.real_dice:
        m.push(Throw(seat))


class Throw(Chance[BladesMatch], frozen=True, tag="activity_roll"):
    """The table's dice. Real ones come by a form, since the engine's way would stop everyone."""

    seat: str

    def question(self, m: BladesMatch) -> Roll:
        return Roll(to_roll(total(pending(m, self.seat).pool)))

    def resolve(self, m: BladesMatch, outcome: Outcome) -> None:
        rolled(m, self.seat, outcome)


def rolled(m: BladesMatch, seat: str, faces: Outcome) -> None:
    a = pending(m, seat)
    kind, dice, shift = KINDS[a.kind], total(a.pool), total(a.shifts)
    level = kind.read(m, seat, a, faces, dice, shift)
    a = replace(a, stage="rolled", faces=tuple(faces), level=level)
    records.write(m, seat, activity=a)
    m.tell(
        "activity_dice",
        seat=seat,
        who=name_of(m, seat),
        pool=a.pool,
        shifts=a.shifts,
        faces=a.faces,
        outcome=kind.outcome(m, seat, a, level),
    )
    if not purchases(m, seat, a):
        settle(m, seat, level)


def purchases(m: BladesMatch, seat: str, a: Activity) -> dict[int, int]:
    """The price of each better level that the scoundrel can afford and that changes something."""
    kind, funds = KINDS[a.kind], standing.funds(m, seat)
    found, last = {}, kind.outcome(m, seat, a, a.level)
    for level, price in kind.for_coin(m, seat, a):
        if price > funds:
            break
        if (outcome := kind.outcome(m, seat, a, level)) != last and kind.will_do(m, a, level):
            found[level], last = price, outcome
    return found


def buy(m: BladesMatch, seat: str, level: int) -> None:
    a = pending(m, seat)
    standing.pay(m, seat, purchases(m, seat, a)[level], "a better result")
    outcome = KINDS[a.kind].outcome(m, seat, a, level)
    m.tell("activity_improved", who=name_of(m, seat), outcome=outcome)
    settle(m, seat, level)


def settle(m: BladesMatch, seat: str, level: int) -> None:
    a = pending(m, seat)
    kind = KINDS[a.kind]
    records.remember(
        m, seat, Done(kind.title(m, seat, a), kind.outcome(m, seat, a, level), a.faces)
    )
    records.write(m, seat, activity=kind.apply(m, seat, a, level))
