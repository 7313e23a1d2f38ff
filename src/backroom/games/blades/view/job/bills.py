"""The payoff and the heat, as sums that the table sees before they are marked."""

from collections.abc import Iterator

from backroom.games.blades.dice import clamp
from backroom.games.blades.rules import planning
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.rules.downtime import heat, payoff
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.job import Job
from backroom.games.blades.view.job.types import JobBill, JobStatus, JobSum


def payoff_bill(m: BladesMatch) -> JobBill:
    job, crew, known = planning.job_of(m), standing.crew_of(m), factions.known(m)
    due = payoff.sums(m, job)
    coin, rep = payoff.total(due.coin), payoff.total(due.rep)
    needed = standing.rep_needed(m)
    coffers = f"The coffers will hold {crew.coin + coin}."
    if crew.coin + coin > (limit := standing.coin_limit(m)):
        coffers += f" All but {limit} must go before the next score."
    track = f"The track will be at {min(crew.rep + rep, needed)} of {needed}."
    statuses = [
        JobStatus(key, x.name, x.status, clamp(x.status + by, factions.WAR, factions.ALLIES))
        for key, by in due.statuses.items()
        for x in [known[key]]
    ]
    sums = [JobSum("Coin", due.coin, coin, coffers), JobSum("Rep", due.rep, rep, track)]
    return JobBill(sums, statuses, [*_notes(m, job, due)])


def _notes(m: BladesMatch, job: Job, due: payoff.Sums) -> Iterator[str]:
    known = factions.known(m)
    if job.won and job.claim:
        yield f"The crew seizes a claim: {job.claim}."
    if job.won and job.lair:
        yield "The crew has a lair again."
    if job.won and job.weakens and job.target in known:
        yield f"A level of hold is lost by {known[job.target].name}."
    if due.tithe and job.withheld and job.boss:
        clock, name = payoff.patience(m, job.boss), known[job.boss].name
        if clock.ticks + 1 >= clock.segments:
            yield f"With no tithe, patience runs out: −1 status with {name}."
        else:
            yield f"With no tithe, the clock of {name} is at {clock.ticks + 1} of {clock.segments}."


def heat_bill(m: BladesMatch) -> JobBill:
    parts, crew = heat.parts(m, planning.job_of(m)), standing.crew_of(m)
    amount = payoff.total(parts)
    level, wanted = heat.after(m, amount)
    after = f"The track goes from {crew.heat} to {level} of {standing.MOST_HEAT}."
    if wanted > crew.wanted:
        after = f"The track fills: wanted level {wanted}, with {level} heat left over."
    return JobBill([JobSum("Heat", parts, amount, after)], [], [])
