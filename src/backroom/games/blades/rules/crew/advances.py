"""The crew's XP, its advances and its development."""

from typing import ClassVar

from msgspec.structs import replace

from backroom.engine import Ask, Auto, Move, listed, move
from backroom.games.blades.content.sheets import MOST_STASH
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.characters import careers, experience, money
from backroom.games.blades.rules.crew import standing, upgrades
from backroom.games.blades.rules.crew.decisions import LATER, SKIP, Decision, Option
from backroom.games.blades.rules.crew.standing import amend, crew_of
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.state import BladesMatch, Steps, name_of
from backroom.games.blades.state.job import Job

TRACK = 10  # (CR11)
BOXES = 2  # for an advance
ANSWERS = ("No", "Yes", "Often, or in a big way")
UPGRADES, DEVELOP = move("crew-boxes"), move("crew-develop")


def mark(m: BladesMatch, xp: int, why: str) -> None:
    """Mark crew XP, if there is a crew. A full track earns an advance, and pays out profits."""
    if m.state.crew_sheet is None or not xp:
        return
    crew = crew_of(m)
    earned, left = divmod(crew.xp + xp, TRACK)
    amend(m, xp=left, advances=crew.advances + earned)
    m.tell("crew_xp", amount=xp, xp=left, track=TRACK, earned=earned, why=why)
    if earned:
        share_profits(m, earned * (standing.tier(m) + 2))


def share_profits(m: BladesMatch, stash: int) -> None:
    """To each scoundrel of the crew, also one in reserve or away for a time."""
    why = "from the crew’s profits"
    for seat in m.state.seats:
        if seat in m.state.sheets and m.state.sheets[seat].fate in ("active", "away"):
            money.add_stash(m, seat, stash, why)
        others = careers.reserve(m, seat)
        richer = [replace(x, stash=min(x.stash + stash, MOST_STASH)) for x in others]
        careers.keep(m, seat, tuple(richer))
        for before, after in zip(others, richer, strict=True):
            if added := after.stash - before.stash:
                m.tell("stash", seat=seat, who=after.name, amount=added, stash=after.stash, why=why)


def note_score(m: BladesMatch, job: Job) -> None:
    """What a score that is over counts for at the end of the session (CR12)."""
    if m.state.crew_sheet is None:
        return
    standing.note_deed(m, standing.ODDS, max(0, job.tier - standing.tier(m)))
    standing.note_deed(m, standing.NATURE)
    if job.won:
        standing.note_deed(m, standing.TRADE)
        standing.note_deed(m, standing.REPUTATION, 0 if job.quiet else 1 + job.high_profile)


def questions(m: BladesMatch) -> list[str]:
    crew = crew_of(m)
    reputation = f" ({crew.reputation})" if crew.reputation else ""
    return [
        crew.trigger or standing.type_of(m).trigger or "You pulled off your own kind of score.",
        "You took on someone or something out of your league.",
        f"You lived up to your reputation{reputation}, or earned a new one.",
        "You showed what this crew wants, what divides it, or what it is.",
        *_added_triggers(m),
    ]


def _added_triggers(m: BladesMatch) -> list[str]:
    return [each.grant.when or each.source for each in abilities.held(m, None, "xp-trigger")]


def derived_answers(m: BladesMatch) -> tuple[int, ...]:
    """What the session's events say to each of the questions (CR12)."""
    deeds = crew_of(m).deeds
    return (*deeds, *[int(deeds[standing.TRADE] == 2)] * len(_added_triggers(m)))


def session_steps(m: BladesMatch) -> Steps:
    """The crew's questions at the end of a session, and any advance."""
    if m.state.crew_sheet is None or m.state.crew_sheet.history is not None:
        return []
    return [Review() if m.options.gm else Tally(), *advance_steps(m)]


def advance_steps(m: BladesMatch) -> Steps:
    """Whatever the crew has earned and not yet taken."""
    return [Advance(), upgrades.MarkBoxes(), Advanced()]


def development_steps(m: BladesMatch) -> Steps:
    """With a full rep track: a strong hold, or the choice to pay for the next Tier."""
    return [Strengthen(), Develop()] if m.state.crew_sheet else []


def _close_session(m: BladesMatch, answers: tuple[int, ...]) -> None:
    amend(m, deeds=(0, 0, 0, 0))
    m.tell("crew_review", answers=answers)
    mark(m, sum(answers), "the end of the session")


class Tally(Auto[BladesMatch], frozen=True, tag="crew_tally"):
    """Without a GM, what happened answers the questions (CR12)."""

    def run(self, m: BladesMatch) -> None:
        _close_session(m, derived_answers(m))


class Review(Decision, Ask[BladesMatch], frozen=True, tag="crew_review"):
    """The questions, one after another. The XP is marked after the last."""

    answers: tuple[int, ...] = ()
    topic: ClassVar[str] = "answer the crew’s XP questions"

    def options(self, m: BladesMatch) -> list[Option]:
        start = f"Question {len(self.answers) + 1}"
        return [Option(move("crew-xp", n), f"{start}: {x} ({n} XP)") for n, x in enumerate(ANSWERS)]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move == SKIP:
            _close_session(m, self.answers)
        elif len(answers := (*self.answers, move.args[0])) < len(questions(m)):
            m.push(Review(answers))
        else:
            _close_session(m, answers)

    def question(self, m: BladesMatch) -> str:
        return "The crew’s XP: which of these were true this session?"


class Advance(Decision, Ask[BladesMatch], frozen=True, tag="crew_advance"):
    topic: ClassVar[str] = "take the crew’s advance"
    of_taste: ClassVar[bool] = True

    def options(self, m: BladesMatch) -> list[Option]:
        if not crew_of(m).advances:
            return []
        boxes = Option(UPGRADES, "Two upgrade boxes", "Upgrades, a cohort, or its second type.")
        return [*upgrades.ability_options(m), boxes, Option(LATER, "Decide later")]

    def take(self, m: BladesMatch, chosen: Move) -> None:
        self.spend(m)
        if chosen == UPGRADES:
            amend(m, boxes=crew_of(m).boxes + BOXES)
        else:
            upgrades.gain_ability(m, upgrades.chosen_ability(m, chosen))

    def spend(self, m: BladesMatch) -> None:
        amend(m, advances=crew_of(m).advances - 1)
        m.push(self)

    def question(self, m: BladesMatch) -> str:
        return "The crew has earned an advance: a special ability, or two upgrade boxes?"


class Advanced(Auto[BladesMatch], frozen=True, tag="crew_advanced"):
    """What the crew has gained may give each scoundrel a dot to place."""

    def run(self, m: BladesMatch) -> None:
        m.push(*experience.granted_dot_steps(m))


class Strengthen(Auto[BladesMatch], frozen=True, tag="crew_strengthen"):
    def run(self, m: BladesMatch) -> None:
        standing.strengthen(m)


def ready_to_rise(m: BladesMatch) -> bool:
    """Whether only coin stands between the crew and the next Tier."""
    crew = crew_of(m)
    full = crew.rep >= standing.rep_needed(m)
    return full and crew.hold == "strong" and crew.tier < standing.MOST_TIER


def shares(m: BladesMatch) -> dict[str | None, int] | None:
    """Who would pay for the next Tier: the coffers, and then the fullest purses (CR9).

    None if all of them together cannot.
    """
    s, cost = m.state, standing.tier_cost(m)
    paid: dict[str | None, int] = {None: min(cost, crew_of(m).coin)}
    purses = {seat: sheet.coin for seat, sheet in s.sheets.items() if sheet.active}
    if crew_of(m).coin + sum(purses.values()) < cost:
        return None
    for _ in range(cost - paid[None]):
        richest = max(purses, key=purses.__getitem__)
        purses[richest] -= 1
        paid[richest] = paid.get(richest, 0) + 1
    return {payer: coin for payer, coin in paid.items() if coin}


class Develop(Decision, Ask[BladesMatch], frozen=True, tag="crew_development"):
    topic: ClassVar[str] = "decide whether to rise a Tier"

    def options(self, m: BladesMatch) -> list[Option]:
        if not ready_to_rise(m) or (paid := shares(m)) is None:
            return []
        label = f"Pay {standing.tier_cost(m)} coin for Tier {factions.TIERS[crew_of(m).tier + 1]}"
        each = [f"{n} from {name_of(m, x) if x else 'the coffers'}" for x, n in paid.items()]
        text = f"{listed(each) or 'Nothing to pay'}. Rep returns to 0, and the hold becomes weak."
        wait = "The crew earns no more rep while its track is full."
        return [Option(DEVELOP, label, text), Option(LATER, "Not yet", wait)]

    def take(self, m: BladesMatch, chosen: Move) -> None:
        for payer, coin in (shares(m) or {}).items():
            standing.pay(m, payer, coin, "a new Tier")
        amend(m, tier=crew_of(m).tier + 1, hold="weak", rep=0, lair_threatened=False)
        standing.note_deed(m, standing.NATURE)
        m.tell("tier_gained", tier=crew_of(m).tier)

    def question(self, m: BladesMatch) -> str:
        return "The crew’s rep track is full. Does it pay to rise a Tier?"
