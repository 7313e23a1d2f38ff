"""After a mission: its rewards or its scar, and how the campaign goes on."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from typing import Literal, TypeVar

from msgspec.structs import replace

from backroom.engine import Ask, Auto, Move, Result, as_key, as_sentence, move
from backroom.games.angels import wording
from backroom.games.angels.content.campaign import Answer, Decision, Goal, Happening, Mission
from backroom.games.angels.rules import causes, decisions, missions, runs, scenery
from backroom.games.angels.state import AngelsMatch, Hero, mission_of

C = TypeVar("C", Answer, Goal)

REPEAT, RETIRE = move("repeat"), move("retire")
MOST_REPEATS = 2  # of one mission, in a bounded match


def end_mission(
    m: AngelsMatch, how: Literal["won", "time", "down", "lost"], cause: str | None = None
) -> None:
    """A rule that makes it `lost` gives the cause."""
    s, mission, won = m.state, mission_of(m), how == "won"
    m.stack.clear()
    s.active, s.actions, s.action, s.over = None, 0, None, True
    s.results, s.lost_by = (*s.results, (s.mission, won)), cause
    m.reveal()
    if s.trial:
        finish(m, won=won, cause=cause)
        return
    repeats = _is_campaign(m) and not won and mission.aftermath.repeat
    cause = None if won else cause or causes.of_failure(m)
    m.tell(
        "mission_over",
        name=mission.name,
        how=how,
        cause=cause,
        taken_back=list(_earned_in_this_attempt(m)) if repeats else [],
        forfeits=_is_campaign(m) and not (won or repeats or _next_mission(m) is None),
    )
    m.push(Conclude(won, cause))
    if won:
        scenery.happen(m, mission.aftermath.won)
    for line in () if won else mission.aftermath.lost:
        m.tell("cutscene", text=line)


def _is_campaign(m: AngelsMatch) -> bool:
    return m.options.mission == "campaign" and not m.pack.run


def _next_mission(m: AngelsMatch) -> int | None:
    """The first after this one whose flags allow it (A99)."""
    later = list(enumerate(m.pack.missions))[m.state.mission + 1 :]
    return next((number for number, each in later if scenery.applies(m, each)), None)


class Conclude(Auto[AngelsMatch], frozen=True, tag="conclude"):
    """What follows the closing scene."""

    won: bool
    cause: str | None

    def run(self, m: AngelsMatch) -> None:
        s, mission, won = m.state, mission_of(m), self.won
        asked = [decisions.Decide(n) for n in range(len(mission.aftermath.decisions))]
        repeats = not won and mission.aftermath.repeat
        may_branch = won and asked and s.mission + 1 < len(m.pack.missions)
        if m.pack.run:
            runs.conclude(m, won=won)
        elif not _is_campaign(m) or not (repeats or may_branch or _next_mission(m) is not None):
            finish(m, won=won, cause=self.cause)
        elif won:
            reward(m, mission)
            m.push(*asked, Branch())
        elif repeats:
            s.story = s.story_before  # or a mission could be failed for its marks
            m.push(TakeScar(), Regroup())
        else:
            m.push(TakeScar(), Branch())


class Branch(Auto[AngelsMatch], frozen=True, tag="branch"):
    """The next mission is known only once the aftermath's decisions have set their flags."""

    def run(self, m: AngelsMatch) -> None:
        if (number := _next_mission(m)) is None:
            finish(m, won=True)
        else:
            m.push(Onward(number))


def _earned_in_this_attempt(m: AngelsMatch) -> Iterator[str]:
    now, before, cards = m.state.story, m.state.story_before, m.pack.card
    for key, colour in now.marks[len(before.marks) :]:
        yield f"{m.state.heroes[key].name}’s {colour} mark"
    yield from (f"the companion {cards[x].name}" for x in now.companions[len(before.companions) :])
    yield from (f"the card {cards[x].name}" for x in now.shared[len(before.shared) :])


def reward(m: AngelsMatch, mission: Mission) -> None:
    s = m.state
    for hero in s.heroes.values():
        for name in m.pack.hero[hero.key].locked[s.story.won : s.story.won + 1]:
            m.tell("unlocked", hero=hero.key, who=hero.name, name=m.pack.card[as_key(name)].name)
    s.story = replace(s.story, won=s.story.won + 1)
    decisions.acquire(m, mission.aftermath.companions, mission.aftermath.cards)


def finish(m: AngelsMatch, *, won: bool, cause: str | None = None, after: str = "") -> None:
    """A loss still scores for the stages and missions behind it."""
    s, mission = m.state, mission_of(m)
    campaign = _is_campaign(m)
    progress = s.stage / len(mission.stages)
    if campaign:
        progress = (s.mission + progress) / len(m.pack.missions)
    standing = sum(not hero.down for hero in s.heroes.values()) / len(s.heroes)
    score = round(0.9 + 0.1 * standing if won else 0.4 * progress, 4)
    if campaign:
        summary = (
            f"The team has won {m.pack.name}." if won else f"The campaign ends at {mission.name}."
        )
    else:
        summary = f"Mission {'accomplished' if won else 'failed'}: {mission.name}."
    why = causes.of_success(m) if won else as_sentence(s.lost_by or cause or causes.of_failure(m))
    m.finish(
        Result(
            list(s.seats) if won else [], dict.fromkeys(s.seats, score), f"{summary} {why}{after}"
        )
    )


class TakeScar(Ask[AngelsMatch], frozen=True, tag="take_scar"):
    """The team says which hero takes which scar. No hero takes the same one twice (A78)."""

    def seats(self, m: AngelsMatch) -> tuple[str, ...]:
        return m.state.seats if self.moves(m, "") else ()

    def moves(self, m: AngelsMatch, seat: str) -> list[Move]:
        heroes = m.state.heroes.values()
        return [
            move("scar", key, x.key) for key in m.pack.scar for x in heroes if key not in x.scars
        ]

    def play(self, m: AngelsMatch, seat: str, move: Move) -> None:
        key, hero = move.args[0], m.state.heroes[move.args[1]]
        hero.scars += (key,)
        m.tell("scar", hero=hero.key, who=hero.name, name=m.pack.scar[key].name)

    def prompt(self, m: AngelsMatch, seat: str) -> str:
        return "The mission has failed. Who takes a scar, and which?"

    def waiting_prompt(self, m: AngelsMatch) -> str:
        return "The mission has failed, and someone takes a scar."

    def label(self, m: AngelsMatch, seat: str, move: Move) -> str:
        scar, hero = m.pack.scar[move.args[0]], m.state.heroes[move.args[1]]
        return f"{hero.name} takes {scar.name}: {wording.scar(scar)}"

    def why_not(self, m: AngelsMatch, seat: str, text: str) -> str | None:
        named = text.partition(" ")[0] == "scar"
        return "Name a scar, and a hero who does not have it yet." if named else None


class Regroup(Ask[AngelsMatch], frozen=True, tag="regroup"):
    def seats(self, m: AngelsMatch) -> tuple[str, ...]:
        return m.state.seats

    def moves(self, m: AngelsMatch, seat: str) -> list[Move]:
        failures = m.state.results.count((m.state.mission, False))
        return [RETIRE] if m.options.bounded and failures > MOST_REPEATS else [REPEAT, RETIRE]

    def play(self, m: AngelsMatch, seat: str, move: Move) -> None:
        if move == REPEAT:
            m.push(missions.Brief(m.state.mission))
        elif REPEAT in self.moves(m, seat):
            finish(m, won=False, after=" The team chose not to try again.")
        else:
            finish(m, won=False, after=" That was the last attempt that this match allows.")

    def prompt(self, m: AngelsMatch, seat: str) -> str:
        if REPEAT not in m.moves(seat):
            return "That was the last attempt that this match allows."
        return "Try the mission again, or end the campaign here?"

    def waiting_prompt(self, m: AngelsMatch) -> str:
        return "The mission has failed."

    def label(self, m: AngelsMatch, seat: str, move: Move) -> str:
        return "Try the mission again" if move == REPEAT else "End the campaign here"

    def why_not(self, m: AngelsMatch, seat: str, text: str) -> str | None:
        limit = f"In a match that must end, a mission has {MOST_REPEATS} repeats."
        return limit if text == REPEAT else None


class Onward(Ask[AngelsMatch], frozen=True, tag="onward"):
    """A pause between missions, to read the aftermath or to stop for the night."""

    mission: int

    def seats(self, m: AngelsMatch) -> tuple[str, ...]:
        return m.state.seats

    def moves(self, m: AngelsMatch, seat: str) -> list[Move]:
        return [move("onward")]

    def play(self, m: AngelsMatch, seat: str, move: Move) -> None:
        m.push(missions.Brief(self.mission))

    def is_routine(self, m: AngelsMatch, seat: str, move: Move) -> bool:
        return True

    def prompt(self, m: AngelsMatch, seat: str) -> str:
        return "The team rests. Go on to the next mission when you are ready."

    def waiting_prompt(self, m: AngelsMatch) -> str:
        return "The team rests between missions."

    def label(self, m: AngelsMatch, seat: str, move: Move) -> str:
        return "On to the next mission"


class CatchUp(Auto[AngelsMatch], frozen=True, tag="catch_up"):
    """To start at a later mission: the earlier ones count as won, with fitting answers (A82)."""

    mission: int

    def run(self, m: AngelsMatch) -> None:
        speakers, wanted = cycle(m.state.heroes.values()), m.pack.missions[self.mission]
        for mission in m.pack.missions[: self.mission]:
            if not scenery.applies(m, mission):
                continue
            for stage in mission.stages:
                if not scenery.applies(m, stage):
                    continue
                _set_flags(m, stage.start)
                if stage.decision:
                    _settle(m, stage.decision, speakers, wanted)
                scenery.set_flag(m, stage.goal.flag)
                if stage.goal.any_of:
                    scenery.set_flag(m, _leading_to(wanted, stage.goal.any_of).flag)
            _set_flags(m, mission.aftermath.won)
            reward(m, mission)
            for decision in mission.aftermath.decisions:
                _settle(m, decision, speakers, wanted)
        scenery.set_flag(m, wanted.when)
        m.push(missions.Brief(self.mission))


def _leading_to(mission: Mission, choices: Sequence[C]) -> C:
    """The first that sets the mission's `when`, or else the first that avoids its `unless`."""

    def merit(choice: C) -> int:
        flags = [choice.flag, *(each.flag for each in getattr(choice, "then", ()))]
        keys = {as_key(flag) for flag in flags if flag}
        return (as_key(mission.when or "") in keys) - (as_key(mission.unless or "") in keys)

    return max(choices, key=merit)


def _set_flags(m: AngelsMatch, happenings: Iterable[Happening]) -> None:
    for each in happenings:
        for effect in each.every_effect if scenery.applies(m, each) else ():
            if effect.do == "flag" and effect.plain and effect.count > 0:
                scenery.set_flag(m, effect.named)


def _settle(m: AngelsMatch, decision: Decision, speakers: Iterator[Hero], wanted: Mission) -> None:
    for hero in m.state.heroes.values() if decision.personal else (next(speakers),):
        if decision.personal:
            answer = _in_character(m, hero, decision)
        else:
            answer = _leading_to(wanted, decision.answers)
        decisions.earn(m, hero, answer)
        _set_flags(m, answer.then)


def _in_character(m: AngelsMatch, hero: Hero, decision: Decision) -> Answer:
    """The first of the answers whose mark would boost the most of the hero's cards."""
    boosts = [boost.colour for key in hero.cards if (boost := m.pack.card[key].boost)]
    return max(decision.answers, key=lambda each: boosts.count(each.mark) if each.mark else -1)
