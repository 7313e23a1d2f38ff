"""The payoff of a score: rep, coin, the tithe, and what it does to the factions."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from backroom.engine import Ask, Move, Step, as_key, move
from backroom.games.blades import words
from backroom.games.blades.content.abilities import Gift
from backroom.games.blades.dice import Part
from backroom.games.blades.rules import abilities, planning, pools
from backroom.games.blades.rules.abilities import Held, Situation
from backroom.games.blades.rules.crew import advances, claims, standing
from backroom.games.blades.rules.desk import clocks, factions
from backroom.games.blades.state import GM, BladesMatch, Clock, Steps
from backroom.games.blades.state.job import Job

SETTLE, SKIP = move("settle"), move("skip")
PAY_TITHE, WITHHOLD = move("tithe", "pay"), move("tithe", "withhold")
BASE_REP = 2
PATIENCE, PATIENCE_SEGMENTS = "Patience runs out", 4
GIFTS: tuple[Gift, ...] = ("coin", "rep", "quiet-rep")


class Sums(NamedTuple):
    rep: list[Part]
    coin: list[Part]
    tithe: int  # what is due, whether or not it is paid
    statuses: dict[str, int]  # by faction


def steps(m: BladesMatch) -> Steps:
    return [Payoff()]


def grants(m: BladesMatch, *gifts: Gift) -> list[Held]:
    """The crew's, and once each those of its scoundrels."""
    now, found = Situation("score", plan=planning.job_of(m).plan), list[Held]()
    for seat in (None, *planning.players(m)):
        known = {each.key for each in found}
        found += [
            x for gift in gifts for x in abilities.held(m, seat, gift, now) if x.key not in known
        ]
    return found


def given(m: BladesMatch, job: Job, gift: Gift) -> list[Part]:
    """What applies by itself, and what the GM has agreed to."""
    held = [x for x in grants(m, gift) if not x.optional or x.key in job.gifts]
    return [(each.source, each.grant.amount) for each in held]


def total(parts: list[Part]) -> int:
    return max(0, pools.total(parts))


def _rep(m: BladesMatch, job: Job) -> list[Part]:
    if not job.won:
        return []
    parts = [("A score", BASE_REP)]
    if above := job.tier - standing.tier(m):
        parts.append(
            (f"A target of {'higher' if above > 0 else 'lower'} Tier", max(above, -BASE_REP))
        )
    if not job.quiet:
        return parts + given(m, job, "rep")
    worth = total(parts)
    kept = [(source, (worth + 1) // 2) for source, _ in given(m, job, "quiet-rep")[:1]]
    return [*parts, ("Nobody knows of it", -worth), *kept]


def _statuses(m: BladesMatch, job: Job) -> dict[str, int]:
    """The usual changes (SC10), with the GM's in their place."""
    found = {}
    if job.won and not job.quiet:
        if job.claim:
            written = (x for x in m.pack.factions if as_key(x.name) == job.target)
            found = {as_key(enemy): 1 for each in written for enemy in each.enemies}
        if job.helps:
            found[job.helps] = 1
        if job.target:
            found[job.target] = -2 if job.claim or job.weakens else -1
    known = factions.known(m)
    return {key: by for key, by in (found | dict(job.statuses)).items() if by and key in known}


def sums(m: BladesMatch, job: Job) -> Sums:
    rep = _rep(m, job) + [("The GM’s word", job.more_rep)] * bool(job.more_rep)
    coin = [("The take", job.coin), *(given(m, job, "coin") if job.won else ())]
    boss = factions.known(m).get(job.boss or "")
    tithe = min(standing.tier(m) + 1, total(coin)) if boss else 0
    if boss and tithe and not job.withheld:
        coin.append((f"Tithe to {boss.name}", -tithe))
    return Sums(rep, coin, tithe, _statuses(m, job))


def settle(m: BladesMatch) -> None:
    s, job = m.state, planning.job_of(m)
    due = sums(m, job)
    m.tell("payoff", rep=tuple(due.rep), coin=tuple(due.coin))
    if rep := total(due.rep):
        standing.gain_rep(m, rep, "the score")
    if coin := total(due.coin):
        standing.gain_coin(m, coin, "the score")
    s.dues = replace(s.dues, boss=job.boss)
    if job.won and job.claim:
        claims.seize(m, job.claim)
    if job.won and job.lair and standing.crew_of(m).lair_lost:
        claims.restore_lair(m)
    if job.won and job.weakens and job.target in factions.known(m):
        factions.lose_hold(m, job.target)
    for key, by in due.statuses.items():
        factions.shift_status(m, key, by)
    if job.boss and due.tithe and job.withheld:
        _try_patience(m, job.boss)


def patience(m: BladesMatch, boss: str) -> Clock:
    """The boss's clock as it stands, or as it would be drawn."""
    name = factions.known(m)[boss].name
    key = clocks.find(m, PATIENCE, name)
    return m.state.clocks[key] if key else Clock(PATIENCE, PATIENCE_SEGMENTS, 0, True, group=name)


def _try_patience(m: BladesMatch, boss: str) -> None:
    """Without a GM there is no clock, so that no tithe is kept for nothing (SC9)."""
    m.tell("tithe_withheld", name=factions.known(m)[boss].name)
    if m.options.gm:
        key = clocks.advance(m, patience(m, boss), 1)
        if not m.state.clocks[key].full:
            return
        clocks.empty(m, key)
    factions.shift_status(m, boss, -1)


class Payoff(Ask[BladesMatch], frozen=True, tag="job_payoff"):
    """The GM changes the terms with the form `payoff`, and sees the sum before settling it."""

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return planning.deciders(m)

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        if seat == GM:
            return [SETTLE, SKIP]
        job = planning.job_of(m)
        if not sums(m, job).tithe:
            return [SETTLE]
        at_war = factions.known(m)[job.boss or ""].status == factions.WAR
        return [WITHHOLD] if at_war else [PAY_TITHE, WITHHOLD]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        advances.note_score(m, planning.job_of(m))
        if move == SKIP:
            m.tell("skipped", what="the payoff")
            return
        if move != SETTLE:
            planning.amend(m, withheld=move == WITHHOLD)
        settle(m)

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, Payoff)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        if seat == GM:
            return "What did the score bring in? Check the sum, then pay the crew."
        if planning.job_of(m).won:
            return "The score is done. Count what it brought in."
        return "The score has failed, and brings in nothing."

    waiting_prompt = words.waiting_to("settle the payoff", "or")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if move == SKIP:
            return "Skip the payoff"
        job = planning.job_of(m)
        due = sums(m, job if move == SETTLE else replace(job, withheld=move == WITHHOLD))
        gain = f"{total(due.coin)} coin and {total(due.rep)} rep"
        if move == SETTLE:
            if not (total(due.coin) or total(due.rep)):
                return "Go on, with no coin or rep"
            return f"{'Pay the crew' if seat == GM else 'Take'} {gain}"
        boss = factions.known(m)[job.boss or ""]
        if move == PAY_TITHE:
            return f"Pay {boss.name} their {due.tithe} coin, and take {gain}"
        price = f", and −1 status with {boss.name}" * (boss.status > factions.WAR)
        return f"Keep the tithe: {gain}{price}"
