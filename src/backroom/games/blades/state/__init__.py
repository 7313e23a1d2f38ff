"""The state of a table: its scoundrels, its clocks, and the attempt in progress."""

from typing import Any, Literal

import msgspec

from backroom.engine import Match, Step
from backroom.games.blades.content.score import Bargain, DangerKind, Ending, Obstacle, Score
from backroom.games.blades.content.sheets import Attribute, Sheet
from backroom.games.blades.dice import STANDARD, Position
from backroom.games.blades.options import Options
from backroom.games.blades.state.campaign import Progress, score_of
from backroom.games.blades.state.clocks import Clock as Clock
from backroom.games.blades.state.clocks import Secrets as Secrets
from backroom.games.blades.state.crew import Crew
from backroom.games.blades.state.desk import Desk
from backroom.games.blades.state.downtime import Downtime
from backroom.games.blades.state.job import Dues, Job
from backroom.games.blades.state.memory import NOTHING_YET, Memory
from backroom.games.blades.state.roster import Roster

GM = "gm"
MOST_PLAYERS = 6
GOAL = "the goal"  # the id of an authored obstacle's clock; a pack's keys hold no space
HEAT = "the heat"  # in a complication's `clock`: it goes on the crew's heat

Purpose = Literal["act", "gather", "setup"]
Status = Literal["active", "out", "away", "retired", "dead"]
Benefit = Literal["effect", "position"]


class Edge(msgspec.Struct, frozen=True, gc=False):
    """What bears on a quick-start effect roll, whether it acts or resists."""

    effect: str
    background: bool = False
    item: bool = False
    potent: bool = False
    size: int | None = None  # ours less theirs, before any hired gang; None if scale has no part
    size_hinders: bool = False


class Danger(msgspec.Struct, frozen=True, gc=False):
    """What can go wrong. `severity` 0 leaves it to the position."""

    name: str
    kind: DangerKind
    edge: Edge  # what resists it on the quick-start sheet
    attribute: Attribute  # and in the final edition. As harm, it hinders this attribute's actions
    severity: int = 0
    clock: str | None = None
    avoidable: bool = False  # in the final edition, resisting avoids it and not just reduces it


class Call(msgspec.Struct, frozen=True, gc=False):
    """What the GM or the score decides about an attempt (B25). With no `danger` it is safe."""

    position: Position
    danger: Danger | None
    edge: Edge
    level: int = STANDARD
    tough: bool = False
    hindered: tuple[int, ...] = ()  # the levels of the harm that applies
    clock: str | None = None


class Attempt(msgspec.Struct, gc=False):
    """One scoundrel's try at a goal, through all of its rolls."""

    seat: str
    purpose: Purpose
    action: str
    goal: str = ""
    number: int = 0  # of the score's approach or question, from 1
    call: Call | None = None
    fixed: Position | None = None  # the position of a retry or a follow-up
    pressed: bool = False
    risks: int = 0  # bigger risks taken when already desperate (B10)
    rolled: bool = False
    answered: bool = False
    marked: bool = False  # this roll's success has marked its segments
    ticks: int = 0  # how many of those went on a public clock, which may have had less room
    harm_judged: int = 0  # how much of the scoundrel's harm the GM's last call knew of
    # As the last action roll was made:
    position: Position = "risky"
    level: int = STANDARD
    result: int | None = None
    group: tuple[str, ...] = ()
    exposed: tuple[tuple[str, str, int], ...] = ()  # a seat, an ability, and its dice to resist


class Lock(msgspec.Struct, frozen=True, gc=False):
    """An abandoned approach, or with no `action` an abandoned goal (B11)."""

    obstacle: str  # a clock's id, or the words of a goal that has no clock
    action: str | None
    goal: str | None = None  # with a GM, the goal's words, which are locked beside its clock


class Setback(msgspec.Struct, frozen=True, gc=False):
    """The work that follows a crew from an obstacle that it has failed (B36)."""

    segments: int
    behind: bool = False  # some of it was skipped, by a route that is shorter than the one lost


class State(msgspec.Struct, gc=False):
    seats: tuple[str, ...]  # the players'
    sheets: dict[str, Sheet] = {}
    clocks: dict[str, Clock] = {}
    attempt: Attempt | None = None
    bargains: tuple[Bargain, ...] = ()  # on offer
    hired: bool = False
    opening: str | None = None  # the seat that follows up a controlled critical (B14)
    scene: int = 0
    beats: int = 0  # turns taken: at this obstacle, or with a GM in the whole match
    # Until the scene ends:
    out: tuple[str, ...] = ()
    pressed: tuple[str, ...] = ()  # seats whose next attempt is from a worse position
    locks: tuple[Lock, ...] = ()
    setup: Benefit | None = None
    ended: Attempt | None = None  # the last, while a GM may overrule it; replaced, never changed
    # With a GM:
    secrets: Secrets = Secrets()
    sealed: dict[int, Secrets] = {}  # those of earlier GMs, by seal; replaced, never changed
    clocks_made: int = 0
    scores_ended: int = 0
    # With an authored score:
    place: str | None = None
    route: tuple[tuple[str, bool], ...] = ()  # each obstacle left behind, and whether overcome
    answers: tuple[tuple[int, int], ...] = ()  # each question asked here, and its answer's level
    sprung: tuple[str, ...] = ()  # the danger clocks whose filling has had its effect
    setback: Setback | None = None  # what a failure has added to this obstacle
    why: str = ""  # how the crew left the last obstacle, in a sentence
    ending: Ending | None = None
    # In the final edition. Each is replaced, never changed:
    roster: Roster = Roster()
    crew_sheet: Crew | None = None
    job: Job | None = None
    dues: Dues = Dues()
    downtime: Downtime = Downtime()
    desk: Desk = Desk()
    progress: Progress = Progress()
    free_assists: tuple[tuple[int, str], ...] = ()  # each that was used: `scores_ended`, and a seat
    memory: Memory = NOTHING_YET  # of an authored score's rules; replaced, never changed

    def copy(self) -> "State":
        twin: State = self.__copy__()  # type: ignore[attr-defined]
        twin.sheets, twin.clocks = self.sheets.copy(), self.clocks.copy()
        if self.attempt:
            twin.attempt = self.attempt.__copy__()  # type: ignore[attr-defined]
        return twin

    def able(self, seat: str) -> bool:
        """Whether the seat has a scoundrel in the scene."""
        return seat in self.sheets and self.sheets[seat].fate == "active" and seat not in self.out

    def playing(self) -> list[str]:
        """The seats that have a scoundrel in play, whether or not they are in the scene."""
        return [seat for seat in self.seats if seat in self.sheets and self.sheets[seat].active]

    def crew(self) -> list[str]:
        """The seats that are `able`."""
        sheets, out, found = self.sheets, self.out, []
        for seat in self.seats:
            if seat in sheets and sheets[seat].fate == "active" and seat not in out:
                found.append(seat)
        return found

    def locked(self, obstacle: str, action: str | None) -> bool:
        return bool(self.locks) and (
            Lock(obstacle, None) in self.locks or Lock(obstacle, action) in self.locks
        )


BladesMatch = Match[State, Options, Score]
Steps = list[Step[Any]]


def attempt_of(m: BladesMatch) -> Attempt:
    attempt = m.state.attempt
    assert attempt is not None
    return attempt


def call_of(m: BladesMatch) -> Call:
    attempt = m.state.attempt
    assert attempt is not None
    assert attempt.call is not None
    return attempt.call


def obstacle_of(m: BladesMatch) -> Obstacle:
    return score_of(m).obstacle_by_key[m.state.place or ""]


def name_of(m: BladesMatch, seat: str) -> str:
    if (sheet := m.state.sheets.get(seat)) is not None:
        return sheet.name
    return "The GM" if seat == GM else m.game.seat_title(seat)
