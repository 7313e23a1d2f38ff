"""Planning a score: its target, its plan and detail, each load, and the engagement roll."""

from typing import Any

from msgspec.structs import replace

from backroom.engine import Ask, Auto, Move, Step, move
from backroom.games.blades import words
from backroom.games.blades.content.abilities import Plan
from backroom.games.blades.dice import Position
from backroom.games.blades.rules import engagement, flashbacks
from backroom.games.blades.rules.characters import load
from backroom.games.blades.rules.crew import standing, treasury
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.state import GM, Attempt, BladesMatch, Steps, name_of
from backroom.games.blades.state.job import Job

CALL_OFF, NO_FACTION = move("call-off"), move("target")
CALL_OFF_LABEL = "Back to free play"
# What each plan is, and the detail that it needs.
PLANS: dict[Plan, tuple[str, str]] = {
    "assault": ("Go in with force", "Where do you strike?"),
    "deception": ("Fool them", "What is the trick?"),
    "occult": ("Call on something uncanny", "By what arcane means?"),
    "social": ("Talk them round", "Who is your way in?"),
    "stealth": ("Get in unnoticed", "Where do you slip in?"),
    "transport": ("Move goods or people past the danger", "Which way, and in what?"),
}


def steps(m: BladesMatch, job: Job) -> Steps:
    """From the choice of a plan to the engagement roll."""
    return [*treasury.steps(m), Begin(job)]


def job_of(m: BladesMatch) -> Job:
    assert m.state.job is not None
    return m.state.job


def amend(m: BladesMatch, **changes: Any) -> None:
    m.state.job = replace(job_of(m), **changes)


def under_way(m: BladesMatch) -> bool:
    """From the engagement roll to the end of the score."""
    job = m.state.job
    return job is not None and job.engaged and job.won is None


def players(m: BladesMatch) -> tuple[str, ...]:
    """Those who decide for the crew: whoever has a scoundrel, or with no GM somebody at least."""
    s = m.state
    found = tuple(s.playing())
    return found if found or m.options.gm else s.seats


def everyone(m: BladesMatch) -> tuple[str, ...]:
    return players(m) + (GM,) * m.options.gm


def deciders(m: BladesMatch) -> tuple[str, ...]:
    """The GM, or with none the players."""
    return (GM,) if m.options.gm else players(m)


def first_position(m: BladesMatch, seat: str) -> Position | None:
    """The engagement roll's, if this is the scoundrel's first action of the score (SC4)."""
    job = m.state.job
    if job is None or seat in job.acted or flashbacks.in_the_past(m):
        return None
    return job.position


def note_action(m: BladesMatch, attempt: Attempt) -> None:
    """The first actions are over once everyone has had one, or anyone has had two (SC4)."""
    job = m.state.job
    if job is None or job.position is None or flashbacks.in_the_past(m):
        return
    if attempt.call and attempt.call.danger:
        acted = (*job.acted, attempt.seat)
        amend(m, acted=acted)
        if attempt.seat in job.acted or set(m.state.crew()) <= set(acted):
            end_first_actions(m)


def end_first_actions(m: BladesMatch) -> None:
    if (job := m.state.job) and job.position:
        amend(m, position=None, acted=())


def aimed_at(m: BladesMatch, key: str | None) -> Job:
    """A target that is no faction counts as the crew's equal."""
    return Job(target=key, tier=factions.tier(m, key) if key else standing.tier(m))


def target_name(m: BladesMatch, job: Job) -> str | None:
    faction = factions.known(m).get(job.target) if job.target else None
    return faction.name if faction else None


def factions_label(m: BladesMatch, key: str) -> str:
    return f"{factions.known(m)[key].name} ({factions.tier_name(factions.tier(m, key))})"


def choose(m: BladesMatch, seat: str, plan: Plan, detail: str) -> None:
    amend(m, plan=plan, detail=detail)
    m.tell("plan", who=name_of(m, seat), plan=plan, detail=detail)
    m.push(*load.steps(m), engagement.Engage())


def call_off(m: BladesMatch) -> None:
    m.state.job = None
    m.tell("plan_called_off")


class Target(Ask[BladesMatch], frozen=True, tag="job_target"):
    """The GM names the faction with a move, or the goal and a claim too with the form `target`."""

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return (GM,)

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        return [NO_FACTION, *(move("target", key) for key in factions.known(m)), CALL_OFF]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move != CALL_OFF:
            m.push(*steps(m, aimed_at(m, move.args[0] if move.args else None)))

    def prompt(self, m: BladesMatch, seat: str) -> str:
        return "Ask the crew what they are after, and name the target."

    waiting_prompt = words.waiting_to("name the score’s target")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if not move.args:
            return CALL_OFF_LABEL if move == CALL_OFF else "No faction"
        return factions_label(m, move.args[0])


class Begin(Auto[BladesMatch], frozen=True, tag="job_begin"):
    job: Job

    def run(self, m: BladesMatch) -> None:
        job = m.state.job = self.job
        m.tell(
            "job",
            goal=job.goal,
            target=target_name(m, job),
            tier=job.tier,
            claim=job.claim,
            weakens=job.weakens,
        )
        m.push(ChoosePlan())


class ChoosePlan(Ask[BladesMatch], frozen=True, tag="job_plan"):
    """One answers for the crew. The form `plan` adds the detail."""

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return everyone(m)

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        return [move("plan", each) for each in PLANS] + [CALL_OFF] * (seat == GM)

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move == CALL_OFF:
            call_off(m)
        else:
            choose(m, seat, move.args[0], "")

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, ChoosePlan)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        if seat == GM:
            return "The crew chooses a plan, and gives its detail. You may enter it for them."
        return "What is the plan? One of you chooses for the crew."

    waiting_prompt = words.waiting_to("choose a plan", "or")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if move == CALL_OFF:
            return CALL_OFF_LABEL
        plan = move.args[0]
        dice = words.dice(engagement.dice(m, replace(job_of(m), plan=plan)))
        return f"{plan.capitalize()}: {PLANS[plan][0].lower()}, with {dice} to engage"

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        return f"A plan is one of these: {', '.join(PLANS)}." if text.startswith("plan") else None
