"""Gangs and experts: their quality, scale and dice, their harm, and their healing."""

from typing import Any

from msgspec.structs import replace

from backroom.games.blades.content.abilities import Gift
from backroom.games.blades.content.crews import Cohort
from backroom.games.blades.dice import Part
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.abilities import Held, Situation
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.crew.standing import crew_of
from backroom.games.blades.state import BladesMatch

WEAKENED, IMPAIRED, BROKEN, DESTROYED = 1, 2, 3, 4
CONDITIONS = ("unharmed", "weakened", "impaired", "broken", "destroyed")
PENALTIES = ("", "less effect", "less effect and −1d", "cannot act", "must be replaced")
PEOPLE = ("1 or 2", "3 to 6", "12", "20", "40", "80", "160")  # by scale
MOST_COHORTS, MOST_TYPES = 12, 2


def amend(m: BladesMatch, index: int, **changes: Any) -> None:
    every = list(crew_of(m).cohorts)
    every[index] = replace(every[index], **changes)
    standing.amend(m, cohorts=tuple(every))


def able(m: BladesMatch) -> list[int]:
    """The places of the cohorts that can act."""
    crew = m.state.crew_sheet
    return [n for n, each in enumerate(crew.cohorts if crew else ()) if each.harm < BROKEN]


def grants(m: BladesMatch, seat: str | None, gift: Gift, types: tuple[str, ...]) -> list[Held]:
    """Those that bear on a cohort of these types. `seat` is a scoundrel who leads it."""
    return abilities.held(m, seat, gift, Situation("cohort", plan=abilities.plan(m), kinds=types))


def quality(m: BladesMatch, cohort: Cohort) -> int:
    return standing.tier(m) + (cohort.kind == "expert")


def scale(m: BladesMatch, cohort: Cohort) -> int:
    if cohort.kind == "expert":
        return 0
    more = [x.grant.amount for x in grants(m, None, "cohort-scale", cohort.types) if not x.optional]
    return max(0, min(standing.tier(m) + sum(more), len(PEOPLE) - 1))


def pool(m: BladesMatch, index: int, using: str | None) -> list[Part]:
    """Its dice for work of the type `using`, or with None for work outside its types."""
    cohort = crew_of(m).cohorts[index]
    if using is None:
        parts = [("Quality outside its types", 0)]
    else:
        parts = [("Quality", quality(m, cohort))]
    elite = grants(m, None, "dice", (using,) if using else ())
    parts += [(each.source, each.grant.amount) for each in elite if not each.optional]
    return parts + [("Impaired", -1)] * (cohort.harm >= IMPAIRED)


def armor(m: BladesMatch, index: int) -> list[Held]:
    """What could give it armor against its next harm: the crew's grants, or any scoundrel's."""
    cohort = crew_of(m).cohorts[index]
    found = {
        each.key: each
        for seat in (None, *m.state.crew())
        for each in grants(m, seat, "cohort-armor", cohort.types)
    }
    boxes = sum(each.grant.amount for each in found.values())
    return list(found.values()) if cohort.armor_used < boxes else []


def harm(m: BladesMatch, index: int, levels: int, *, armored: bool = False) -> None:
    """Levels of harm add up (CR14). Armor takes one off."""
    cohort = crew_of(m).cohorts[index]
    level = min(cohort.harm + levels - armored, DESTROYED)
    amend(m, index, harm=level, armor_used=cohort.armor_used + armored)
    m.tell("cohort_harmed", name=cohort.name, before=cohort.harm, level=level, armored=armored)


def heal(m: BladesMatch, index: int, levels: int) -> None:
    """Take levels of harm off one cohort. One that is destroyed does not heal."""
    cohort = crew_of(m).cohorts[index]
    if 0 < cohort.harm < DESTROYED:
        amend(m, index, harm=max(0, cohort.harm - levels))
        m.tell("cohort_healed", name=cohort.name, level=max(0, cohort.harm - levels))


def rest(m: BladesMatch) -> None:
    """Once in each downtime: every cohort heals a level, and has its armor back."""
    crew = m.state.crew_sheet
    for index, cohort in enumerate(crew.cohorts if crew else ()):
        heal(m, index, 1)
        if cohort.armor_used:
            amend(m, index, armor_used=0)


def replacement_cost(m: BladesMatch) -> int:
    """In coin, beside two downtime activities."""
    return standing.tier(m) + 2


def restore(m: BladesMatch, index: int) -> None:
    """New people take the place of a destroyed cohort."""
    amend(m, index, harm=0, armor_used=0, recruiting=0)
    m.tell("cohort_replaced", name=crew_of(m).cohorts[index].name)
