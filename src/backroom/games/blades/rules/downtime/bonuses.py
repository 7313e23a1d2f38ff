"""An activity's pool: what goes into it by itself, what can be added, and the odds that result."""

from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from backroom.games.blades.content.abilities import Gift
from backroom.games.blades.content.ability_text import describe_grant
from backroom.games.blades.dice import Part, total
from backroom.games.blades.rules import abilities, bookkeeping
from backroom.games.blades.rules.downtime import allowances, records, rituals, vice
from backroom.games.blades.rules.downtime.kinds import KINDS
from backroom.games.blades.rules.extras import PUSH_STRESS
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.downtime import Activity

FRIEND, PUSH = "friend", "push"
_BY_STRESS = "stress"


class Bonus(NamedTuple):
    """Something that the player may add to the roll."""

    key: str
    label: str
    on: bool


class Forecast(NamedTuple):
    """With nothing to roll, the pool is empty and the one outcome is certain."""

    pool: tuple[Part, ...]
    shifts: tuple[Part, ...]
    levels: dict[int, Fraction]
    outcomes: dict[str, Fraction]
    stake: tuple[str, Fraction] | None


def _own_work(m: BladesMatch, a: Activity) -> bool:
    return allowances.cohort_of(m, a.pay) is None


def _grants(m: BladesMatch, seat: str, a: Activity, gift: Gift) -> list[abilities.Held]:
    """A cohort's work has only the crew's abilities behind it."""
    kind, own = KINDS[a.kind], _own_work(m, a)
    if kind.occasion is None:
        return []
    action = m.pack.action_by_key.get(a.action) if own else None
    now = abilities.Situation(
        kind.occasion,
        a.action if own else None,
        action.attribute if action else None,
        also=kind.also(m, a),
    )
    held = abilities.held(m, seat if own else None, gift, now)
    return [each for each in held if not each.grant.resist_dice]


def _applied(m: BladesMatch, seat: str, a: Activity, gift: Gift) -> list[Part]:
    return abilities.parts(_grants(m, seat, a, gift), a.used)


def _optional(m: BladesMatch, seat: str, a: Activity) -> list[abilities.Held]:
    return [x for x in (*_grants(m, seat, a, "dice"), *_grants(m, seat, a, "result")) if x.optional]


def _has_a_friend(m: BladesMatch, seat: str) -> bool:
    """With no GM to say who would help, a scoundrel's friends help once in a downtime (DT6)."""
    crew = m.state.crew_sheet
    knows_someone = bool(m.state.sheets[seat].friends or (crew and crew.contact))
    return m.options.gm or (knows_someone and not records.of(m, seat).helped)


def stress(m: BladesMatch, seat: str, a: Activity) -> int:
    return KINDS[a.kind].stress(m, seat, a) + a.strain


def offered(m: BladesMatch, seat: str, a: Activity) -> list[Bonus]:
    kind = KINDS[a.kind]
    if not kind.takes_help or kind.dice(m, seat, a) is None:
        return []

    def price(amount: int, on: bool) -> str:
        trauma = amount and bookkeeping.breaks(m, seat, stress(m, seat, a) + amount * (not on))
        return f", for {amount} stress" * bool(amount) + ", which brings trauma" * bool(trauma)

    def bearable(amount: int, on: bool) -> bool:
        """A trauma would leave no stress for a vice to clear."""
        return (
            on or a.kind != vice.Indulge.name or not bookkeeping.breaks(m, seat, a.strain + amount)
        )

    found = []
    if _has_a_friend(m, seat):
        once = "" if m.options.gm else ", once in each downtime"
        found.append(Bonus(FRIEND, f"A friend or contact helps: +1d{once}", a.friend))
    for each in _optional(m, seat, a):
        on, amount = each.key in a.used, abilities.price(m, each)
        if bearable(amount, on):
            text = describe_grant(replace(each.grant, stress=0)).removesuffix(".")
            found.append(Bonus(each.key, f"{each.source}: {text}{price(amount, on)}", on))
    if not _own_work(m, a):
        return found
    if bearable(PUSH_STRESS, on := a.push == _BY_STRESS):
        found.append(Bonus(PUSH, f"Push yourself: +1d{price(PUSH_STRESS, on)}", on))
    if not m.state.sheets[seat].special_armor_used:
        for each in _grants(m, seat, a, "armor-push"):
            when = f", if {each.grant.when}" if each.grant.when else ""
            label = f"{each.source}: push for +1d with special armor{when}"
            found.append(Bonus(each.key, label, a.push == each.key))
    return found


def toggled(m: BladesMatch, seat: str, a: Activity, key: str) -> Activity:
    if key == FRIEND:
        a = replace(a, friend=not a.friend)
    elif any(each.key == key for each in _optional(m, seat, a)):
        a = replace(a, used=tuple(x for x in a.used if x != key) + (key,) * (key not in a.used))
    else:
        push = _BY_STRESS if key == PUSH else key
        a = replace(a, push="" if a.push == push else push)
    return tidied(m, seat, a)


def tidied(m: BladesMatch, seat: str, a: Activity) -> Activity:
    """Without whatever a change has taken off offer, and with the stress of the rest."""
    on = {each.key for each in offered(m, seat, a) if each.on}
    used = [each for each in _optional(m, seat, a) if each.key in on]
    push = a.push if (PUSH if a.push == _BY_STRESS else a.push) in on else ""
    strain = PUSH_STRESS * (push == _BY_STRESS) + sum(abilities.price(m, x) for x in used)
    return replace(
        a, friend=FRIEND in on, push=push, used=tuple(x.key for x in used), strain=strain
    )


def armor_source(m: BladesMatch, seat: str, a: Activity) -> str | None:
    """The ability that pays for the push with special armor, if one does."""
    return next((x.source for x in _grants(m, seat, a, "armor-push") if x.key == a.push), None)


def can_raise_power(m: BladesMatch, a: Activity) -> bool:
    """More stress makes a ritual of greater magnitude (DT26)."""
    if a.kind != rituals.Perform.name or not rituals.finishing(m, a):
        return False
    return rituals.ritual_of(m, a).stress + a.power < rituals.MOST_STRESS


def _pool(m: BladesMatch, seat: str, a: Activity, base: Part) -> tuple[Part, ...]:
    known = a.wanted and a.wanted.name.casefold() in m.state.downtime.acquired
    again = [("Acquired before", 1)] * bool(known and a.kind == "asset")
    helped = [("Friend or contact", 1)] * a.friend + [("Push", 1)] * bool(a.push)
    return (base, *again, *_applied(m, seat, a, "dice"), *helped, *a.added_dice)


def forecast(m: BladesMatch, seat: str, a: Activity) -> Forecast:
    kind = KINDS[a.kind]
    if a.stage != "choosing":
        pool, shifts = a.pool, a.shifts
    elif (base := kind.dice(m, seat, a)) is None:
        return Forecast((), (), {0: Fraction(1)}, {kind.outcome(m, seat, a, 0): Fraction(1)}, None)
    else:
        pool, shifts = _pool(m, seat, a, base), (*_applied(m, seat, a, "result"), *a.added_levels)
    levels = {n: p for n, p in kind.chances(m, seat, a, total(pool), total(shifts)).items() if p}
    outcomes: dict[str, Fraction] = {}
    words, reached = "", Fraction()
    for level, chance in levels.items():
        text = kind.outcome(m, seat, a, level)
        outcomes[text] = outcomes.get(text, 0) + chance
        if stake := kind.stake(m, seat, a, level):
            words, reached = stake[0], reached + chance * stake[1]
    return Forecast(pool, shifts, levels, outcomes, (words, reached) if words else None)
