"""Which grants bear on an action or gather roll that is being prepared, and what they cost."""

from typing import NamedTuple

from backroom.games.blades.content.abilities import Gift
from backroom.games.blades.rules import abilities, ability_moves, bookkeeping, pools, special_armor
from backroom.games.blades.rules.abilities import Held, Situation
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.extras import PUSH_STRESS, Extras, Led
from backroom.games.blades.state import BladesMatch, attempt_of, call_of, name_of

_FOLLOWING: frozenset[Gift] = frozenset(
    ("dice", "result", "best-action", "armor-push", "shared-sixes")
)
_LEADING: frozenset[Gift] = _FOLLOWING | {"effect", "feat", "lead-stress"}
_FOR_A_COHORT: frozenset[Gift] = frozenset(("dice", "effect"))


def _situation(m: BladesMatch, extras: Extras) -> Situation:
    """A question with danger is an action roll as well as gathering (AB2)."""
    attempt, plan = attempt_of(m), abilities.plan(m)
    attribute = m.pack.action_by_key[attempt.action].attribute
    if call_of(m).danger is None:
        return Situation("gather", attempt.action, attribute, plan=plan)
    position, asking = pools.position(m, extras), attempt.purpose == "gather"
    return Situation(
        "action", attempt.action, attribute, position, plan, also="gather" if asking else None
    )


def _own(m: BladesMatch, seat: str, extras: Extras) -> list[Held]:
    """Those that could change this scoundrel's roll, chosen or not."""
    gifts = _LEADING if seat == attempt_of(m).seat else _FOLLOWING
    if not abilities.bearing(m, seat, gifts, None):
        return []
    found = abilities.bearing(m, seat, gifts, _situation(m, extras))
    return found and [each for each in found if _matters(m, seat, extras, each)]


def _matters(m: BladesMatch, seat: str, extras: Extras, held: Held) -> bool:
    attempt, sheet = attempt_of(m), m.state.sheets[seat]
    if held.grant.resist_dice and call_of(m).danger is None:  # its price could never fall due
        return False
    match held.grant.gives:
        case "effect":
            return attempt.purpose != "setup"
        case "feat":
            return m.options.gm or attempt.purpose != "setup"
        case "best-action":
            return max(sheet.actions.values(), default=0) > sheet.actions.get(attempt.action, 0)
        case "armor-push":
            return not sheet.special_armor_used
        case "lead-stress" | "shared-sixes":
            return extras.together or seat != attempt.seat
    return True


def for_cohort(m: BladesMatch, extras: Extras, led: Led) -> list[Held]:
    """The crew's and the leader's grants to a cohort that they lead, chosen or not."""
    kinds = (led.using,) if led.using else ()
    now = _situation(m, extras)._replace(occasion="cohort", also=None, kinds=kinds)
    return abilities.bearing(m, attempt_of(m).seat, _FOR_A_COHORT, now)


def _bearing(m: BladesMatch, seat: str, extras: Extras) -> list[Held]:
    found = _own(m, seat, extras)
    for led in extras.cohorts if seat == attempt_of(m).seat else ():
        found += [each for each in for_cohort(m, extras, led) if each not in found]
    return found


def in_use(seat: str, extras: Extras, held: Held) -> bool:
    if held.grant.gives == "armor-push" or (held.grant.gives == "feat" and not extras.pushes):
        return False
    return not held.optional or (seat, held.key) in extras.using


def applied(m: BladesMatch, seat: str, extras: Extras) -> list[Held]:
    """All that is in force for this scoundrel, with what they give to a cohort."""
    if not abilities.has_any(m, seat):
        return []
    return [each for each in _bearing(m, seat, extras) if in_use(seat, extras, each)]


def on_own_roll(m: BladesMatch, seat: str, extras: Extras) -> list[Held]:
    if not abilities.has_any(m, seat):
        return []
    found = _own(m, seat, extras)
    return found and [each for each in found if in_use(seat, extras, each)]


def optional(m: BladesMatch, seat: str, extras: Extras) -> list[Held]:
    """Those of which the player says whether they apply, chosen or not."""
    found = _bearing(m, seat, extras)
    return [each for each in found if each.optional and each.grant.gives != "armor-push"]


def find(m: BladesMatch, seat: str, extras: Extras, key: str) -> Held:
    return next(each for each in _bearing(m, seat, extras) if each.key == key)


def armors(m: BladesMatch, seat: str, extras: Extras) -> list[Held]:
    """What lets this scoundrel mark special armor for a push."""
    return [each for each in _own(m, seat, extras) if each.grant.gives == "armor-push"]


def armor(m: BladesMatch, seat: str, extras: Extras) -> Held | None:
    """The one that pays for a push on this roll."""
    for who, push, key in extras.armored:
        if who == seat and push in extras.pushes_of(seat, attempt_of(m).seat):
            return next((each for each in armors(m, seat, extras) if each.key == key), None)
    return None


class Bill(NamedTuple):
    """What one scoundrel pays when the dice are thrown."""

    seat: str
    stress: list[tuple[str, int]]  # what for, and how much
    armor: Held | None

    def pay(self, m: BladesMatch) -> None:
        """The stress is marked at once, so that one trauma takes all of it (B23)."""
        if self.armor:
            special_armor.mark(m, self.seat, self.armor.source)
        if self.stress:
            why = "push" if [what for what, _ in self.stress] == ["pushing"] else "effort"
            bookkeeping.mark_stress(m, self.seat, pools.total(self.stress), why)


def bill(m: BladesMatch, seat: str, extras: Extras) -> Bill:
    leader, armored = attempt_of(m).seat, armor(m, seat, extras)
    pushes = len(extras.pushes_of(seat, leader)) - bool(armored)
    stress = [("pushing", PUSH_STRESS * pushes)] if pushes else []
    if extras.using:
        prices = [(x.source, abilities.price(m, x)) for x in applied(m, seat, extras)]
        stress += [each for each in prices if each[1]]
    if seat == leader and extras.cohorts and not m.options.gm:  # AB12
        led = (standing.crew_of(m).cohorts[each.place].name for each in extras.cohorts)
        stress += [(f"leading {name}", abilities.CLAIM_STRESS) for name in led]
    return Bill(seat, stress, armored)


def owed(m: BladesMatch, seat: str, extras: Extras) -> int:
    return pools.total(bill(m, seat, extras).stress)


def exposed(m: BladesMatch, extras: Extras) -> tuple[tuple[str, str, int], ...]:
    """Each seat that has given up dice to resist what this roll brings, to what, and how many."""
    if not extras.using:
        return ()
    return tuple(
        (seat, each.source, each.grant.resist_dice)
        for seat in (attempt_of(m).seat, *extras.group)
        for each in applied(m, seat, extras)
        if each.grant.resist_dice
    )


def tell(m: BladesMatch, extras: Extras) -> None:
    """Put in the story what the dice will not show."""
    gifts = ("effect", "feat", "lead-stress") if call_of(m).danger else ("feat",)
    seat = attempt_of(m).seat
    for each in applied(m, seat, extras):
        if each.grant.gives in gifts:
            gain = ability_moves.gain(m, each)
            m.tell("ability_used", seat=seat, who=name_of(m, seat), name=each.source, gain=gain)
