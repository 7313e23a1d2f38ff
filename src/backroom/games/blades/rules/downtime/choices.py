"""One scoundrel's moves in downtime, at each stage of an activity, and what each does."""

from msgspec.structs import replace

from backroom.engine import IllegalMove, Move, move
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.rules.downtime import (
    allowances,
    bonuses,
    carrying_out,
    kinds,
    projects,
    records,
    rituals,
    vice,
)
from backroom.games.blades.rules.downtime.kinds import KINDS
from backroom.games.blades.state import BladesMatch, name_of
from backroom.games.blades.state.downtime import Activity

DONE, ROLL, BACK, KEEP = move("done"), move("roll"), move("back"), move("keep")
MORE_POWER, LESS_POWER = move("power", "more"), move("power", "less")
MOST_CHANGES = 16  # of mind, in one scoundrel's downtime in a bounded match


def begin_move(a: Activity) -> Move:
    return move("begin", a.kind, a.subject) if a.subject else move("begin", a.kind)


def chosen_by(m: BladesMatch, seat: str, begin: Move, *, flashback: bool) -> Activity:
    a = next(x for x in KINDS[begin.args[0]].choices(m, seat) if begin_move(x) == begin)
    return kinds.priced(m, seat, a, flashback=flashback)


def blocked(m: BladesMatch, seat: str, a: Activity, *, flashback: bool) -> str | None:
    """Why a chosen activity cannot go ahead. A teammate may have got there first."""
    if reason := kinds.refusal(m, seat, a, flashback=flashback and KINDS[a.kind].takes_time):
        return reason
    if a.pay not in kinds.payments(m, seat, a, flashback=flashback):
        return "It can no longer be paid for that way. Choose another."
    return None


def moves(m: BladesMatch, seat: str, *, flashback: bool) -> list[Move]:
    record = records.of(m, seat)
    if (a := record.activity) is None:
        if record.trauma:
            return bookkeeping.Trauma(seat).moves(m, seat)
        begun = [begin_move(each) for each in kinds.menu(m, seat, flashback=flashback)]
        return [*begun, *(() if flashback else _gifts(m, seat)), DONE]
    match a.stage:
        case "choosing":
            return _preparing(m, seat, a, flashback=flashback)
        case "typing":
            return [ROLL]
        case "rolled":
            return [KEEP, *(move("buy", level) for level in carrying_out.purchases(m, seat, a))]
    return [move("overindulge", how) for how in vice.overindulgences(m, flashback=flashback)]


def _gifts(m: BladesMatch, seat: str) -> list[Move]:
    found = []
    if projects.spare_ticks(m, seat):
        found += [move("tick", key) for key in projects.open_to(m, seat)]
    if allowances.to_lend(m, seat) > 0:
        found += [move("lend", other) for other in m.state.playing() if other != seat]
    return found


def _preparing(m: BladesMatch, seat: str, a: Activity, *, flashback: bool) -> list[Move]:
    kind, ready = KINDS[a.kind], not blocked(m, seat, a, flashback=flashback)
    if m.options.bounded and records.of(m, seat).changes >= MOST_CHANGES:
        return [ROLL if ready else BACK]
    found = [ROLL] * ready
    found += [move("drop" if x.on else "add", x.key) for x in bonuses.offered(m, seat, a)]
    if chooses_action(m, seat, a):
        found += [move("with", key) for key in m.pack.action_by_key if key != a.action]
    ways = kinds.payments(m, seat, a, flashback=flashback)
    found += [move("pay-with", way) for way in ways if way != a.pay]
    found += [MORE_POWER] * bonuses.can_raise_power(m, a)
    found += [LESS_POWER] * (kind.name == rituals.Perform.name and a.power > 0)
    return found + [BACK] * (kind.name != rituals.Manifest.name)


def chooses_action(m: BladesMatch, seat: str, a: Activity) -> bool:
    """With no GM there is no story to fit, so it is the scoundrel's best."""
    kind = KINDS[a.kind]
    own = allowances.cohort_of(m, a.pay) is None
    return m.options.gm and kind.any_action and own and kind.dice(m, seat, a) is not None


def changed(m: BladesMatch, seat: str, a: Activity, change: Move) -> Activity:
    """The activity as one of the moves that prepare it would leave it."""
    match change.verb:
        case "with":
            a = replace(a, action=change.args[0])
        case "pay-with":
            a = replace(a, pay=change.args[0])
        case "power":
            a = replace(a, power=a.power + (1 if change == MORE_POWER else -1))
        case _:
            return bonuses.toggled(m, seat, a, change.args[0])
    return bonuses.tidied(m, seat, a)


def begin(m: BladesMatch, seat: str, a: Activity, *, flashback: bool) -> None:
    """For a form, which has put the activity into words."""
    if reason := kinds.refusal(m, seat, a, flashback=flashback):
        raise IllegalMove(reason)
    records.write(m, seat, activity=kinds.priced(m, seat, a, flashback=flashback))


def play(m: BladesMatch, seat: str, made: Move, *, flashback: bool) -> None:
    record = records.of(m, seat)
    match made.verb, record.activity:
        case "begin", _:
            records.write(m, seat, activity=chosen_by(m, seat, made, flashback=flashback))
        case "done", _:
            records.write(m, seat, done=True)
        case "trauma", _:
            records.write(m, seat, trauma=False)
            bookkeeping.Trauma(seat).play(m, seat, made)
        case "tick", _:
            records.write(m, seat, ticks_spent=record.ticks_spent + 1)
            source = allowances.gifted(m, seat, "project-ticks")[0].source
            m.tell("spare_tick", who=name_of(m, seat), source=source)
            projects.tick(m, made.args[0], 1)
        case "lend", _:
            _lend(m, seat, made.args[0])
        case "roll", Activity(stage="typing"):
            m.push(carrying_out.Throw(seat))
        case "roll", _:
            carrying_out.commit(m, seat, flashback=flashback)
        case "keep", Activity(level=level):
            carrying_out.settle(m, seat, level)
        case "buy", _:
            carrying_out.buy(m, seat, made.args[0])
        case "overindulge", _:
            records.write(m, seat, activity=None)
            vice.overindulge(m, seat, made.args[0])
        case verb, Activity() as a:
            after = None if verb == "back" else changed(m, seat, a, made)
            records.write(m, seat, activity=after, changes=record.changes + m.options.bounded)


def _lend(m: BladesMatch, seat: str, other: str) -> None:
    records.write(m, seat, lent=records.of(m, seat).lent + 1)
    records.write(m, other, given=records.of(m, other).given + 1, done=False)
    source = allowances.gifted(m, seat, "activities")[0].source
    m.tell("activity_lent", who=name_of(m, seat), whom=name_of(m, other), source=source)


def stop(m: BladesMatch, seat: str) -> None:
    """The GM moves on. A roll that has been made stands. A trauma is named in the next downtime."""
    if (a := records.of(m, seat).activity) and a.stage == "rolled":
        carrying_out.settle(m, seat, a.level)
    records.write(m, seat, activity=None, done=True)
