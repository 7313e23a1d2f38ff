"""What the end of downtime brings: income, healing cohorts, ignored vices and abilities' gifts."""

from collections.abc import Callable

from msgspec.structs import replace

from backroom.engine import Auto, Chance, Outcome, Roll
from backroom.games.blades.content.abilities import Gift
from backroom.games.blades.content.sheets import MOST_STRESS_BOXES
from backroom.games.blades.dice import counting_die, to_roll
from backroom.games.blades.rules import abilities, bookkeeping
from backroom.games.blades.rules.characters import careers, deeds, experience, money
from backroom.games.blades.rules.crew import cohorts, standing
from backroom.games.blades.rules.downtime import crew_work, entanglements, records, vice
from backroom.games.blades.state import GM, BladesMatch

_GAINS: dict[Gift, Callable[[BladesMatch, int, str], None]] = {
    "heat": standing.gain_heat,
    "rep": standing.gain_rep,
    "coin": standing.gain_coin,
}


class Conclude(Auto[BladesMatch], frozen=True, tag="conclude_downtime"):
    """Runs again after each thing that it starts, until none is left."""

    def run(self, m: BladesMatch) -> None:
        if m.state.downtime.troubles:
            records.amend(m, troubles=m.state.downtime.troubles - 1)
            m.push(*entanglements.steps(m), self)
        elif income := crew_work.uncollected(m):
            m.push(Collect(next(iter(income))), self)
        else:
            _conclude(m)


class Collect(Chance[BladesMatch], frozen=True, tag="collect"):
    """Income that nobody has asked for is not lost (DT16)."""

    key: str

    def question(self, m: BladesMatch) -> Roll:
        return Roll(to_roll(standing.tier(m)), GM if m.options.gm else m.state.seats[0])

    def resolve(self, m: BladesMatch, outcome: Outcome) -> None:
        tier, source = standing.tier(m), crew_work.uncollected(m).get(self.key)
        die = counting_die(outcome, tier)
        if source:
            m.tell(
                "income",
                name=source.source,
                pool=(("Tier", tier),),
                faces=outcome,
                coin=crew_work.takings(m, die),
            )
        crew_work.collect(m, self.key, die)

    def purpose(self, m: BladesMatch) -> str:
        return "for the crew’s income"


def _conclude(m: BladesMatch) -> None:
    m.push(Advances())
    cohorts.rest(m)
    _give(m)
    for seat in m.state.playing():
        if stress := vice.craving(m, seat):
            deeds.note(m, seat, "struggle")
            out = m.state.out
            bookkeeping.mark_stress(m, seat, stress, "vice")
            m.state.out = out
    _crave_in_reserve(m)
    written = m.state.downtime.records.items()
    records.amend(m, records={k: replace(x, latest=(), activity=None) for k, x in written})
    records.amend(m, under_way=False)
    m.tell("activities_over")


def _crave_in_reserve(m: BladesMatch) -> None:
    """Putting a scoundrel aside does not spare them. Nobody is there to name a trauma (DT21)."""
    written, granted = m.state.downtime.records, abilities.amount(m, None, "stress-boxes")
    for seat in m.state.roster.reserve:
        sheets = []
        for sheet in careers.reserve(m, seat):
            record, stress = written.get(sheet.name), sheet.stress
            if record and sheet.active and not record.indulged and not sheet.vice_met:
                boxes = (sheet.stress_boxes or m.options.stress_boxes) + granted
                boxes = min(boxes, MOST_STRESS_BOXES)
                stress = max(stress, min(stress + len(sheet.traumas), boxes - 1))
            if stress > sheet.stress:
                m.tell("craving", who=sheet.name, amount=stress - sheet.stress)
            sheets.append(replace(sheet, stress=stress))
        careers.keep(m, seat, tuple(sheets))


def _due(m: BladesMatch, seat: str | None, gift: Gift) -> list[abilities.Held]:
    return [
        x for x in abilities.held(m, seat, gift, abilities.Situation("downtime")) if not x.optional
    ]


def _give(m: BladesMatch) -> None:
    """Heat goes first, so that a gift for having none sees the last of it cleared."""
    for gift, gain in _GAINS.items():
        shared = _due(m, None, gift)
        own = [x for seat in m.state.playing() for x in _due(m, seat, gift) if x not in shared]
        for each in (*shared, *own):
            crew = standing.crew_of(m)
            if amount := max(each.grant.amount, -getattr(crew, gift)):
                gain(m, amount, each.source)
    for seat in m.state.playing():
        for each in _due(m, seat, "stash"):
            money.add_stash(m, seat, each.grant.amount, f"from {each.source}")


class Advances(Auto[BladesMatch], frozen=True, tag="downtime_advances"):
    """Training may have filled a track."""

    def run(self, m: BladesMatch) -> None:
        m.push(*experience.advance_steps(m))
