"""A campaign: a crew is made, and plays its scores in turn with downtime between them."""

from typing import Any

from msgspec.structs import replace

from backroom.engine import Ask, Auto, Move, Step, move
from backroom.games.blades import words
from backroom.games.blades.content.score import Terms
from backroom.games.blades.rules import casting, finale, gm, planning, scores
from backroom.games.blades.rules.crew import creation
from backroom.games.blades.rules.desk import factions, sessions
from backroom.games.blades.rules.downtime import sequence
from backroom.games.blades.state import GM, BladesMatch
from backroom.games.blades.state.campaign import score_of
from backroom.games.blades.state.job import Job

BEGIN = move("begin")
LOUDER, LOUDEST = 2, 6  # heat


class Founding(Auto[BladesMatch], frozen=True, tag="founding"):
    """Scoundrels first, and then their crew."""

    def run(self, m: BladesMatch) -> None:
        if m.options.gm:
            m.push(Assemble(), MakeCrew(), gm.Play())
            return
        campaign = m.pack.campaign
        m.state.desk = replace(m.state.desk, name=campaign.name or "")
        m.tell("campaign", name=campaign.name, premise=campaign.premise)
        m.push(casting.Cast(), MakeCrew(), Offer())


class Assemble(casting.Cast, Ask[BladesMatch], frozen=True, tag="assemble"):
    """The GM need not wait for everyone."""

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        players = super().seats(m)
        return (*players, GM) if players else ()

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        return [BEGIN] if seat == GM else super().moves(m, seat)

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move != BEGIN:
            super().play(m, seat, move)

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, Assemble)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        if seat == GM:
            return "The players are making their scoundrels. The crew comes next."
        return super().prompt(m, seat)

    def waiting_prompt(self, m: BladesMatch) -> str:
        return "The others are making their scoundrels. The crew comes next."

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if move == BEGIN:
            return "Make the crew now, and let the rest join later"
        return super().label(m, seat, move)


class MakeCrew(Auto[BladesMatch], frozen=True, tag="campaign_crew"):
    def run(self, m: BladesMatch) -> None:
        if m.state.crew_sheet is None:
            m.push(*creation.steps(m))


class PickScore(Ask[BladesMatch], frozen=True, tag="campaign_pick"):
    """The crew chooses its next score from those that it has not played (CA12)."""

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return m.state.seats

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        played = m.state.progress.played
        return [move("score", n + 1) for n in range(len(m.pack.series)) if n not in played]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        progress = m.state.progress
        m.state.progress = replace(progress, chosen=(*progress.chosen, move.args[0] - 1))

    def is_routine(self, m: BladesMatch, seat: str, move: Move) -> bool:
        return True

    def prompt(self, m: BladesMatch, seat: str) -> str:
        return "Which score does the crew take on next?"

    waiting_prompt = words.waiting_to("choose the next score", "or")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        score = m.pack.series[move.args[0] - 1]
        return f"{score.name}: {pitch(score.terms)}"

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        played = [move("score", n + 1) for n in m.state.progress.played]
        return "The crew has already played that score." if text in played else None


def pitch(terms: Terms) -> str:
    """What a crew hears of a score before it takes it on."""
    facts = [terms.goal, terms.target and f"Against {terms.target}", f"It pays {terms.coin} coin"]
    return " ".join(words.sentence(each) for each in facts if each)


class Offer(Auto[BladesMatch], frozen=True, tag="campaign_offer"):
    """The next score comes up, and the crew plans it."""

    def run(self, m: BladesMatch) -> None:
        s = m.state
        at = s.progress.chosen[-1] if s.progress.chosen else len(s.progress.endings)
        s.progress = replace(s.progress, at=at)
        s.route, s.sprung, s.why, s.ending = (), (), "", None
        score = score_of(m)
        m.tell("score", name=score.name, premise=score.premise)
        job = _job(m, score.name, score.terms)
        m.push(*casting.replacement_steps(m), *planning.steps(m, job), Enter(), Aftermath())


def _job(m: BladesMatch, name: str, terms: Terms) -> Job:
    """A faction that this pack lacks is left out (CA4)."""
    target = factions.named(m, terms.target or "")
    return Job(
        goal=terms.goal or name,
        target=target,
        tier=factions.tier(m, target) if target else terms.tier,
        helps=factions.named(m, terms.helps or ""),
        claim=terms.claim,
        coin=terms.coin,
        exposure=terms.exposure,
        high_profile=terms.high_profile,
        hostile_turf=terms.hostile_turf,
        favored=terms.favored,
        guarded=terms.guarded,
    )


class Enter(Auto[BladesMatch], frozen=True, tag="campaign_enter"):
    """After the engagement roll."""

    def run(self, m: BladesMatch) -> None:
        scores.draw_clocks(m)
        if m.state.job and m.state.job.head_start:
            scores.pass_first_obstacle(m)
        else:
            m.push(scores.first_arrival(m))


class Aftermath(Auto[BladesMatch], frozen=True, tag="campaign_aftermath"):
    """A score has reached its ending."""

    def run(self, m: BladesMatch) -> None:
        s = m.state
        assert s.ending is not None
        assert s.job is not None
        s.progress = replace(s.progress, endings=(*s.progress.endings, s.ending))
        s.scores_ended += 1
        scores.clear_away(m)
        planning.amend(
            m,
            exposure=min(LOUDEST, s.job.exposure + LOUDER * bool(s.sprung)),
            killing=any(sheet.fate == "dead" for sheet in s.sheets.values()),
        )
        if len(s.progress.endings) == m.pack.campaign_length:
            m.push(*sequence.steps(m, won=s.ending.won, last=True), finale.Finale())
        else:
            onward = (PickScore(), Offer()) if m.pack.campaign.plays else (Offer(),)
            m.push(*sequence.steps(m, won=s.ending.won), *sessions.closing_steps(m), *onward)
