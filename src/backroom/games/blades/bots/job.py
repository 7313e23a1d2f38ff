"""What the moves of a score's plan and what follows it are worth to a bot."""

from math import fsum

from msgspec.structs import replace

from backroom.engine import Move
from backroom.games.blades.bots.costs import expected_cost, stress_cost
from backroom.games.blades.rules import casting, engagement, flashbacks, gm, planning
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.rules.downtime import costs, entanglements, heat, payoff, ways_out
from backroom.games.blades.state import GM, BladesMatch
from backroom.games.blades.state.job import Job

# In segments of an obstacle's clock, as in `bots.costs`.
COIN, REP, HEAT, STATUS, ACTIVITY, CONTACT = 0.6, 0.5, 0.5, 1.2, 0.7, 1.5
WAR, CLAIM, HOLD, PRISON, STORY = 8.0, 4.0, 5.0, 12.0, 1.0
STARTS = (-2.0, 0.0, 1.5, 8.0)  # what each result of the engagement roll brings
OVERRULING = -100.0


def worth(m: BladesMatch, seat: str, move: Move) -> float | None:
    """None if the question is about something else."""
    match m.step:
        case gm.Floor() if seat == GM:
            return 2 * (move == _onward(m)) + (move == gm.NEW_SCENE)
        case planning.Target():
            return 0 if move.verb == "target" else OVERRULING
        case planning.ChoosePlan() if move.verb == "plan":
            return _start(m, replace(planning.job_of(m), plan=move.args[0]))
        case planning.ChoosePlan():
            return OVERRULING
        case engagement.Engage():
            return _engaging(m, seat, move)
        case flashbacks.Price():
            return move == "price 1 action"
        case flashbacks.Pay() if move.verb == "act":
            return 1 + m.state.sheets[seat].actions.get(move.args[0], 0)
        case flashbacks.Pay():
            return move == flashbacks.ACCEPT
        case payoff.Payoff() if move == payoff.WITHHOLD:
            job = planning.job_of(m)
            return COIN * payoff.sums(m, job).tithe - _status_cost(m, job.boss, 1)
        case payoff.Payoff() | heat.Heat() | entanglements.Entangle():
            return OVERRULING if move == payoff.SKIP else 0
        case entanglements.WayOut() as step if move.args:
            return -_way_cost(m, ways_out.acting(m, step.trouble, seat), step.way(m, seat, move))
        case entanglements.Pick() | entanglements.About() | entanglements.WayOut():
            return 0 if move.args else OVERRULING
    return None


def floor_suggestion(m: BladesMatch) -> Move | None:
    """The GM's next step round the loop. Only the story can say that a score is over."""
    s = m.state
    if s.job:
        return None
    if gm.has_crew(m):
        return gm.PLAN_SCORE
    fresh = not s.beats and not any(casting.uncast(m, seat) for seat in s.seats)
    return gm.MAKE_CREW if fresh and s.crew_sheet is None else None


def _onward(m: BladesMatch) -> Move | None:
    """A bot has no story, so it ends a score once somebody has acted."""
    if job := m.state.job:
        return None if job.position and not job.acted else gm.END_SCORE
    return gm.PLAN_SCORE if gm.has_crew(m) else None


def _start(m: BladesMatch, job: Job) -> float:
    return fsum(float(p) * x for p, x in zip(engagement.chances(m, job), STARTS, strict=True))


def _engaging(m: BladesMatch, seat: str, move: Move) -> float:
    if move.verb != "use":
        return 0 if move == engagement.ENGAGE else OVERRULING
    job = planning.job_of(m)
    offer = engagement.offers(m, job)[move.args[0]]
    if seat == GM:  # whether it applies is for the story to say
        return -1
    gain = _start(m, replace(job, used=(*job.used, (offer.key, seat)))) - _start(m, job)
    stress = stress_cost(m, seat, offer.stress) if offer.stress else 0
    return gain - stress - COIN * offer.coin - HEAT * offer.heat


def _status_cost(m: BladesMatch, key: str | None, levels: int) -> float:
    faction = factions.known(m).get(key or "")
    if faction is None or faction.status == factions.WAR:
        return 0
    return (
        WAR
        if faction.status - levels <= factions.WAR
        else STATUS * levels * (1 + (faction.status < 0))
    )


def _cost(m: BladesMatch, seat: str, cost: costs.Cost) -> float:
    found = COIN * cost.coin + REP * cost.rep + HEAT * cost.heat + ACTIVITY * cost.activity
    found += CLAIM * bool(cost.claim) + HOLD * cost.hold + CONTACT * bool(cost.contact)
    found += fsum(expected_cost(m, blow) for blow in costs.threats(m, seat, cost, "Harm"))
    stress = stress_cost(m, seat, cost.stress) if cost.stress else 0
    return found + stress + _status_cost(m, cost.faction, cost.status)


def _way_cost(m: BladesMatch, seat: str, way: ways_out.Way) -> float:
    found = _cost(m, seat, way.cost)
    if way.gamble:
        ends = zip(ways_out.chances(way.gamble), way.gamble.costs, strict=True)
        found += fsum(float(chance) * _cost(m, seat, cost) for chance, cost in ends)
    cleared = HEAT * standing.crew_of(m).heat
    after = {"prison": PRISON - cleared, "scapegoat": CONTACT - cleared, "reprisals": 2 * STORY}
    return found + after.get(way.then or "", STORY * (way.then == "story"))
