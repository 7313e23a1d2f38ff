"""What a seat may see of a score's plan and what follows it."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from backroom.engine import Data, percent
from backroom.games.blades import tables, words
from backroom.games.blades.content.score import Score
from backroom.games.blades.dice import CRITICAL, ONE_TO_THREE, RESULTS, counting_die, result_of
from backroom.games.blades.options import Options
from backroom.games.blades.rules import engagement, gm, planning, pools
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.desk.factions import tier_name
from backroom.games.blades.rules.downtime import (
    entanglements,
    heat,
    payoff,
    sequence,
    troubles,
    ways_out,
)
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.job import Job, Trouble
from backroom.games.blades.view.job import bills, types
from backroom.games.blades.view.job.types import JobGuide, JobView
from backroom.games.blades.view.roll_types import JobThrow, Odds

_THROWS = {"engagement": "Engagement", "entanglement_dice": "Entanglement", "way_dice": "Fortune"}
_SWEEPS = (
    *("attempt", "scene", "score_ended", "job", "free_play", "flashback"),
    *("engagement_set", "entanglement_chosen", "skipped", "activity"),
)
_LOOK_BACK = 12
_STARTS = (
    "A desperate start.",
    "A risky start.",
    "A controlled start.",
    "Past the first obstacle, and controlled.",
)
_ROWS = ("1–3", "4/5", "6")


def view(m: BladesMatch) -> JobView | None:
    s, step = m.state, m.step
    if m.result or not (s.job or gm.has_crew(m) or isinstance(step, planning.Target)):
        return None
    shown = JobView(phase(m), gm.has_crew(m), thrown=_thrown(m))
    if s.job and shown.phase in ("plan", "engagement", "score", "payoff", "heat"):
        shown.score = _score(m, s.job)
    shown.session_due = s.job is None and s.dues.session == s.desk.session
    match step:
        case planning.ChoosePlan():
            shown.plans = [*_plans(m)]
        case engagement.Engage():
            shown.roll = _engagement(m, planning.job_of(m))
        case payoff.Payoff():
            shown.bill = bills.payoff_bill(m)
        case heat.Heat():
            shown.bill = bills.heat_bill(m)
        case entanglements.Entangle():
            shown.roll = _entanglement_roll(m)
        case entanglements.WayOut(trouble=trouble):
            ways = {seat: [*_ways(m, trouble, seat)] for seat in m.waiting}
            shown.trouble = types.JobTrouble(trouble.name, troubles.text(m, trouble), ways)
    return shown


def phase(m: BladesMatch) -> types.Phase:
    job = m.state.job
    if part := sequence.part(m):
        return "heat" if part == "development" else part
    if job is None:
        planned = any(isinstance(step, planning.Target | planning.Begin) for step in m.stack)
        return "plan" if planned else "free"
    return "score" if job.engaged else "engagement" if job.plan else "plan"


def _score(m: BladesMatch, job: Job) -> types.JobScore:
    target = planning.target_name(m, job)
    return types.JobScore(job.goal, target, job.tier, job.claim, job.plan, job.detail, job.position)


def _thrown(m: BladesMatch) -> JobThrow | None:
    """The latest of these dice, until something else has happened."""
    for n, kind, data in islice(m.latest_events(), _LOOK_BACK):
        if kind in _THROWS:
            return _throw(n, kind, data)
        if kind in _SWEEPS or "faces" in data:
            break
    return None


def _throw(n: int, kind: str, data: Data) -> JobThrow:
    faces, dice, result = data["faces"], pools.total(data["pool"]), data["result"]
    top, both = counting_die(faces, dice), result_of(faces, dice) == CRITICAL
    label = words.RESULTS[result]
    if kind == "engagement":
        label = "Critical" if result == CRITICAL else tables.ENGAGEMENT[result].capitalize()
    return JobThrow(
        n=n,
        who=data["who"],
        kind=_THROWS[kind],
        faces=faces,
        counting=[at for at, face in enumerate(faces) if face == top][: 1 + both],
        worse=dice <= 0,
        result=1 if kind == "entanglement_dice" else result,  # of which no result is good
        label=label,
        shifts=[(source, by) for source, by in data.get("shifts", ())],
    )


def _plans(m: BladesMatch) -> Iterator[types.JobPlan]:
    for key, (text, _) in planning.PLANS.items():
        job = replace(planning.job_of(m), plan=key)
        desperate = float(engagement.chances(m, job)[ONE_TO_THREE])
        yield types.JobPlan(key, text, engagement.dice(m, job), desperate)


def _engagement(m: BladesMatch, job: Job) -> types.JobRoll:
    pool, chances = engagement.pool(m, job), engagement.chances(m, job)
    rows = [Odds.of(words.RESULTS[x], chances[x], _STARTS[x]) for x in reversed(RESULTS)]
    return types.JobRoll(pool, pools.total(pool), engagement.shifts(m, job), rows)


def _entanglement_roll(m: BladesMatch) -> types.JobRoll:
    wanted = standing.crew_of(m).wanted
    rows = [
        Odds.of(label, chance, " or ".join(_named(m, name) for name in names))
        for label, (names, chance) in zip(_ROWS, entanglements.chances(m).items(), strict=True)
    ]
    return types.JobRoll([("Wanted level", wanted)], wanted, [], rows[::-1])


def _named(m: BladesMatch, name: str) -> str:
    if troubles.possible(m, name):
        return name
    return f"{name} (but {troubles.LACKING[troubles.KINDS[name].subject]})"


def _ways(m: BladesMatch, trouble: Trouble, seat: str) -> Iterator[types.JobWay]:
    actor = ways_out.acting(m, trouble, seat)
    for way in ways_out.every(m, trouble, seat):
        ends = ways_out.outcomes(m, actor, way.gamble) if way.gamble else []
        rows = [Odds.of(label, *end) for label, end in zip(_ROWS, ends, strict=False)]
        yield types.JobWay(f"way {way.key}", way.name, ways_out.price(m, actor, way), rows[::-1])


def guide(options: Options, pack: Score) -> JobGuide | None:
    return None


def text(view: JobView) -> Iterator[str]:
    if view.score:
        yield from _score_text(view.score)
    if roll := view.roll:
        yield f"{words.dice(roll.dice).capitalize()}: {words.parts(roll.pool)}"
        yield from (f"  {x.label:<8} {percent(x.chance):>4}  {x.text}" for x in roll.odds)
    if bill := view.bill:
        for each in bill.sums:
            parts = f" ({words.parts(each.parts)})" * bool(each.parts)
            yield f"{each.name}: {each.total}{parts}. {each.after}"
        yield from (f"Status with {x.name}: {x.before:+} to {x.after:+}" for x in bill.statuses)
        yield from bill.notes
    if trouble := view.trouble:
        yield f"{trouble.name}. {trouble.text}"


def _score_text(score: types.JobScore) -> Iterator[str]:
    if score.goal:
        yield f"The score: {score.goal}"
    if score.target:
        yield f"The target: {score.target} ({tier_name(score.tier)})"
    if score.claim:
        yield f"The claim: {score.claim}"
    if score.plan:
        yield f"The plan: {score.plan}" + f" ({score.detail})" * bool(score.detail)
    if score.position:
        yield f"The first actions are {score.position}."
