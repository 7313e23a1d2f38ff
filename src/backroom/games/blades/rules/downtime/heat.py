"""The heat of a score."""

from typing import Any

from backroom.engine import Ask, Move, Step
from backroom.games.blades import words
from backroom.games.blades.content.abilities import Gift
from backroom.games.blades.dice import Part
from backroom.games.blades.rules import planning
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.rules.downtime import payoff
from backroom.games.blades.state import GM, BladesMatch, Steps
from backroom.games.blades.state.job import Job

EXPOSURES = {0: "Hardly a trace", 2: "Kept in hand", 4: "Loud and messy", 6: "Havoc"}
FACTORS: dict[str, Part] = {
    "high_profile": ("A prominent target", 1),
    "hostile_turf": ("Hostile turf", 1),
    "killing": ("Someone was killed", 2),
}
GIFTS: tuple[Gift, ...] = ("heat", "quiet-killing")


def steps(m: BladesMatch) -> Steps:
    """A GM's screen starts from no exposure if the score was kept quiet."""
    if m.options.gm and planning.job_of(m).quiet:
        planning.amend(m, exposure=0)
    return [Heat()]


def parts(m: BladesMatch, job: Job) -> list[Part]:
    found = [(EXPOSURES.get(job.exposure, "Exposure"), job.exposure)]
    found += [part for name, part in FACTORS.items() if getattr(job, name)]
    if job.killing:
        hushed = payoff.given(m, job, "quiet-killing")[:1]
        found += [(source, -FACTORS["killing"][1]) for source, _ in hushed]
    found += [("At war", 1)] * factions.at_war(m) + payoff.given(m, job, "heat")
    reason = "The GM’s word" if m.options.gm else "A daring plan"
    return found + [(reason, job.more_heat)] * bool(job.more_heat)


def after(m: BladesMatch, amount: int) -> tuple[int, int]:
    """The crew's heat and wanted level, if it took this much."""
    trial = m.clone()
    standing.gain_heat(trial, amount, "")
    crew = standing.crew_of(trial)
    return crew.heat, crew.wanted


class Heat(Ask[BladesMatch], frozen=True, tag="job_heat"):
    """The GM changes the terms with the form `heat`, and sees the sum before marking it."""

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return planning.deciders(m)

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        return [payoff.SETTLE] + [payoff.SKIP] * (seat == GM)

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move == payoff.SKIP:
            m.tell("skipped", what="the heat")
            return
        found = parts(m, planning.job_of(m))
        m.tell("score_heat", parts=tuple(found))
        if amount := payoff.total(found):
            standing.gain_heat(m, amount, "the score")

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, Heat)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        if seat == GM:
            return "How much attention did the score draw? Check the sum, then mark the heat."
        return "This is the attention that the score has drawn."

    waiting_prompt = words.waiting_to("mark the heat", "or")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if move == payoff.SKIP:
            return "Skip the heat"
        if not (amount := payoff.total(parts(m, planning.job_of(m)))):
            return "Go on, with no heat"
        wanted = after(m, amount)[1]
        rises = f", and wanted level {wanted}" * (wanted > standing.crew_of(m).wanted)
        return f"Mark {amount} heat{rises}"
