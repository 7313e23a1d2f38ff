"""How many activities each scoundrel has, and how another can be paid for."""

from backroom.games.blades.content.abilities import Gift
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.crew import cohorts, standing
from backroom.games.blades.rules.downtime import records
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.downtime import Activity

FREE_ACTIVITIES, IN_A_WAR = 2, 1
FREE, COIN, REP, COHORT, GRANT = "free", "coin", "rep", "cohort", "grant"
_FOR_A_COHORT = ("asset", "heat", "project")
_FOR_THE_CREW = (*_FOR_A_COHORT, "craft", "ritual")


def gifted(m: BladesMatch, seat: str | None, gift: Gift) -> list[abilities.Held]:
    """Only a GM can judge a grant's `when`, so without one such a grant gives nothing."""
    return [x for x in abilities.held(m, seat, gift) if m.options.gm or not x.grant.when]


def gift_amount(m: BladesMatch, seat: str | None, gift: Gift) -> int:
    return sum(each.grant.amount for each in gifted(m, seat, gift))


def shared_grants(m: BladesMatch) -> dict[str, abilities.Held]:
    """Activities for a purpose, such as the hunting grounds'. The whole crew has each once."""
    return {f"{GRANT}-{x.key}": x for x in gifted(m, None, "activities") if x.grant.when}


def _granted(m: BladesMatch, seat: str) -> int:
    shared = sum(each.grant.amount for each in shared_grants(m).values())
    return gift_amount(m, seat, "activities") - shared - records.of(m, seat).lent


def usual_activities(m: BladesMatch) -> int:
    return IN_A_WAR if standing.strained_by_war(m) else FREE_ACTIVITIES


def left(m: BladesMatch, seat: str) -> int:
    """The scoundrel's free activities."""
    record = records.of(m, seat)
    own = 0 if record.newcomer else usual_activities(m) + _granted(m, seat)
    return max(0, own + record.given - record.spent)


def to_lend(m: BladesMatch, seat: str) -> int:
    """Those of an ability that are unused. They can go to a teammate, or into a flashback."""
    return min(left(m, seat), _granted(m, seat))


def can_spend(m: BladesMatch, seat: str) -> bool:
    """Whether the scoundrel has a free activity in this downtime, even before they have begun."""
    if seat not in m.state.playing():
        return False
    if m.state.downtime.under_way:
        return left(m, seat) > 0
    return m.state.downtime.owed.count(m.state.sheets[seat].name) < usual_activities(m)


def spend(m: BladesMatch, seat: str) -> None:
    if m.state.downtime.under_way:
        records.write(m, seat, spent=records.of(m, seat).spent + 1)
    else:
        records.amend(m, owed=(*m.state.downtime.owed, m.state.sheets[seat].name))


def payments(m: BladesMatch, seat: str, kind: str, coin: int, *, flashback: bool) -> list[str]:
    """The ways to find time for an activity that itself costs `coin`. The usual way is first."""
    crew, used, funds = m.state.crew_sheet, m.state.downtime.used, standing.funds(m, seat)
    if funds < coin:
        return []
    found = [FREE] * ((to_lend if flashback else left)(m, seat) > 0)
    if crew and kind in _FOR_A_COHORT and not flashback:
        spare = gift_amount(m, None, "cohort-activities") > used.count(COHORT)
        found += [f"{COHORT}-{at + 1}" for at in cohorts.able(m) if spare]
    if FREE not in found:
        found += [COIN] * (funds > coin) + [REP] * bool(crew and crew.rep)
    if kind in _FOR_THE_CREW:
        found += [key for key, x in shared_grants(m).items() if used.count(key) < x.grant.amount]
    return found


def affordable(m: BladesMatch, seat: str, *, flashback: bool) -> bool:
    """Whether any activity can be paid for. None has more ways to pay than an asset."""
    return bool(payments(m, seat, "asset", 0, flashback=flashback))


def cohort_of(m: BladesMatch, pay: str) -> int | None:
    """The place of the cohort that does the work, if one does and the crew still has it."""
    way, _, number = pay.partition("-")
    crew = m.state.crew_sheet
    return int(number) - 1 if crew and way == COHORT and int(number) <= len(crew.cohorts) else None


def payment_words(m: BladesMatch, pay: str) -> str:
    if (at := cohort_of(m, pay)) is not None:
        return f"the time of {standing.crew_of(m).cohorts[at].name}"
    if shared := shared_grants(m).get(pay):
        return f"the crew’s activity from {shared.source}, if {shared.grant.when}"
    return {FREE: "a free activity", COIN: "1 coin", REP: "1 rep"}.get(pay, "the crew’s time")


def pay(m: BladesMatch, seat: str, activity: Activity, *, flashback: bool) -> None:
    record, why = (
        records.of(m, seat),
        "a flashback" if flashback and m.state.job else "an extra activity",
    )
    if not activity.pay:
        return
    records.write(m, seat, taken=record.taken + 1)
    if activity.pay == FREE and flashback:
        records.write(m, seat, lent=record.lent + 1)
    elif activity.pay == FREE:
        records.write(m, seat, spent=record.spent + 1)
    elif activity.pay == COIN:
        standing.pay(m, seat, 1, why)
    elif activity.pay == REP:
        standing.gain_rep(m, -1, why)
    else:
        records.use_up(m, COHORT if activity.pay.startswith(COHORT) else activity.pay)
