"""The crew's sheet, with all that follows from its numbers. Nothing on it is secret."""

from collections import Counter
from collections.abc import Iterable, Iterator

from backroom.engine import plural
from backroom.games.blades.content.abilities import Ability, Claim
from backroom.games.blades.content.ability_text import describe
from backroom.games.blades.content.crews import Cohort
from backroom.games.blades.rules.crew import advances, chores, claims, cohorts, prison, standing
from backroom.games.blades.rules.crew.standing import crew_of
from backroom.games.blades.rules.desk.factions import TIERS
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.view.crew.types import CohortView, CrewEntry, CrewSheet, MapClaim


def sheet(m: BladesMatch) -> CrewSheet:
    crew, turf = crew_of(m), standing.turf(m)
    started = [
        CrewEntry(x.name, describe(x), marked=marked, boxes=x.boxes) for x, marked in crew.part_paid
    ]
    return CrewSheet(
        name=crew.name,
        type=crew.type,
        reputation=crew.reputation,
        lair=crew.lair,
        hunting_grounds=crew.hunting_grounds,
        operation=crew.operation,
        contact=crew.contact,
        trigger=crew.trigger or standing.type_of(m).trigger,
        tier=standing.tier(m),
        hold=standing.hold(m),
        rep=crew.rep,
        turf=turf,
        rep_needed=standing.MOST_REP - turf,
        developing=_developing(m),
        heat=crew.heat,
        wanted=crew.wanted,
        sentence=prison.SENTENCES[prison.sentence(m, None)],
        coin=crew.coin,
        coin_limit=standing.coin_limit(m),
        xp=crew.xp,
        abilities=_entries(crew.abilities),
        upgrades=_entries(crew.upgrades) + started,
        claims=_entries(crew.claims),
        added_claims=drawn(crew.added_claims),
        on_a_path=claims.on_a_path(m),
        prison_claims=_entries(crew.prison_claims),
        cohorts=[_cohort(m, each) for each in crew.cohorts],
        lair_lost=crew.lair_lost,
        notices=list(_notices(m)),
    )


def drawn(written: Iterable[Claim]) -> list[MapClaim]:
    return [MapClaim(x.name, describe(x), list(x.after), claims.is_turf(x)) for x in written]


def _entries(owned: tuple[Ability, ...]) -> list[CrewEntry]:
    return [CrewEntry(x.name, describe(x) or None, times) for x, times in Counter(owned).items()]


def _cohort(m: BladesMatch, cohort: Cohort) -> CohortView:
    scale, penalty = cohorts.scale(m, cohort), cohorts.PENALTIES[cohort.harm]
    return CohortView(
        name=cohort.name,
        kind=cohort.kind,
        types=list(cohort.types),
        edges=list(cohort.edges),
        flaws=list(cohort.flaws),
        quality=cohorts.quality(m, cohort),
        scale=scale,
        people="1 person" if cohort.kind == "expert" else f"{cohorts.PEOPLE[scale]} people",
        harm=cohort.harm,
        condition=cohorts.CONDITIONS[cohort.harm].capitalize() + f": {penalty}" * bool(penalty),
    )


def _developing(m: BladesMatch) -> str:
    crew = crew_of(m)
    if crew.hold == "weak":
        return "A full track makes the hold strong."
    if crew.tier >= standing.MOST_TIER:
        return "No crew can rise higher."
    return f"A full track and {standing.tier_cost(m)} coin buy Tier {TIERS[crew.tier + 1]}."


def _notices(m: BladesMatch) -> Iterator[str]:
    crew = crew_of(m)
    if crew.history is not None:
        yield "The crew is still being made."
        return
    if (standing.tier(m), standing.hold(m)) != (crew.tier, crew.hold):
        yield f"At war. In peace the crew is Tier {TIERS[crew.tier]}, with a {crew.hold} hold."
    if crew.lair_lost:
        yield "The lair is lost. Claims give nothing until a score wins another."
    elif standing.lair_threatened(m):
        yield "With no hold left to lose, the lair is under threat."
    for chore in chores.pending(m):
        yield f"In downtime: {chore.label}" + (f", with {chore.coin} coin." if chore.coin else ".")
    if over := standing.surplus(m):
        yield f"{over} coin more than the lair holds: spend it or share it before the next score."
    if advances.ready_to_rise(m) and advances.shares(m) is None:
        yield f"The rep track is full. The crew needs {standing.tier_cost(m)} coin between them."
    if crew.advances:
        yield f"{plural(crew.advances, 'advance')} to take."
    if crew.boxes:
        yield f"{plural(crew.boxes, 'upgrade box', 'upgrade boxes')} to mark."


def entry_name(entry: CrewEntry) -> str:
    if entry.boxes:
        return f"{entry.name} ({entry.marked} of {entry.boxes} boxes)"
    return entry.name + f" ×{entry.times}" * (entry.times > 1)
