"""A mission: setting it out, its stages, and the check after each hero's turn."""

from collections.abc import Iterable
from typing import TypeVar

from backroom.engine import Auto, as_key, estimate_bytes, grammar
from backroom.games.angels.board import BOARDS, Corners, board_for
from backroom.games.angels.content.campaign import Goal, NamedDoor
from backroom.games.angels.rules import (
    aftermath,
    decisions,
    difficulty,
    enemies,
    events,
    muster,
    scenery,
    turns,
    verbs,
)
from backroom.games.angels.state import (
    EMPTY_TRACK,
    NO_TOKENS,
    AngelsMatch,
    Enemy,
    Friend,
    Hero,
    Thing,
    board_of,
    mission_number,
    mission_of,
    stage_of,
)

P = TypeVar("P", Enemy, Thing, Friend)
_NOBODY = grammar.Scope("", " ")


class Brief(Auto[AngelsMatch], frozen=True, tag="brief"):
    """Everything is reset between missions but the story, the cards and the scars."""

    mission: int

    def run(self, m: AngelsMatch) -> None:
        s, options = m.state, m.options
        s.mission, s.story_before = self.mission, s.story
        mission = mission_of(m)
        s.map, s.opened, s.enemies, s.things_placed, s.acted = mission.map, (), {}, 0, ()
        s.behaviour, s.side, s.over = "", "yellow", False
        s.allies, s.gone, s.times = {}, {}, {}
        s.bag, s.spent = (options.bag_colours,) * 3 + (options.bag_whites,), NO_TOKENS
        s.deck, s.discards = tuple([x.copies for x in m.pack.damage]), (0,) * len(m.pack.damage)
        s.things = _doors(mission.map, options.corners, mission.doors).copy()
        for hero, spot in zip(s.heroes.values(), board_of(m).find(mission.team), strict=False):
            _make_ready(m, hero, spot)
        muster.deal(m)
        m.tell("mission", number=mission_number(m), name=mission.name, brief=mission.brief)
        if steps := difficulty.easing(m):
            m.tell("eased", steps=steps)
        _after_the_start(m, enemies_first=mission.enemies_first)
        m.push(muster.Muster())
        if mission.stages[0].decision:
            m.push(muster.DealAgain())
        _begin_stage(m, 0)


@BOARDS.cache(estimate_bytes)
def _doors(drawn: str, corners: Corners, doors: tuple[NamedDoor, ...]) -> dict[str, Thing]:
    board = board_for(drawn, corners)
    named = {tuple(sorted(board.find(x)[0] for x in door.between)): door for door in doors}
    found = {}
    for number, (a, b) in enumerate(board.doors, 1):
        door, key = named.get((a, b)), f"door-{number}"
        found[key] = Thing(
            key, "door", door.name if door else "Door", a, b, bool(door and door.sealed)
        )
    return found


def _make_ready(m: AngelsMatch, hero: Hero, spot: int) -> None:
    """A token for each mark, of which there are none in the first mission (A60)."""
    dossier, scars = m.pack.hero[hero.key], [m.pack.scar[key] for key in hero.scars]
    shields = difficulty.shields(m, dossier) - sum(x.fewer_shields for x in scars)
    hero.shields = hero.most_shields = max(0, shields)
    hero.focus = hero.most_focus = max(0, dossier.focus - sum(x.less_focus for x in scars))
    hero.tokens = tuple(sorted(mark for key, mark in m.state.story.marks if key == hero.key))
    hero.at, hero.track, hero.wounds, hero.ready, hero.down = spot, EMPTY_TRACK, 0, True, False
    hero.statuses = ()


def _begin_stage(m: AngelsMatch, number: int) -> None:
    """An update changes the map and the turn track, and nothing on the heroes' boards."""
    s = m.state
    s.stage, s.fired = number, ()
    if verbs.TURNS_ADDED in s.times:
        s.times = s.times | {verbs.TURNS_ADDED: 0}
    stage = stage_of(m)
    s.turns = difficulty.turns(m, stage)
    m.tell("stage", number=number + 1, name=stage.name, goal=stage.goal.text, turns=s.turns)
    if stage.decision:
        m.push(decisions.Decide(None))
    scenery.happen(m, stage.start)


def _after_the_start(m: AngelsMatch, *, enemies_first: bool) -> None:
    m.push(turns.NEXT_TURN)
    if enemies_first:  # one phase, and not two (A29)
        m.push(enemies.ENEMY_PHASE)
    if "stage_begins" in m.pack.awaited:
        m.push(StageBegins())


class StageBegins(Auto[AngelsMatch], frozen=True, tag="stage_begins"):
    def run(self, m: AngelsMatch) -> None:
        events.happened(m, "stage_begins")


def goal_met(m: AngelsMatch, goal: Goal) -> Goal | None:
    """The goal if it is met: of an either-or goal, the first of its ways that is (A98)."""
    if not grammar.holds(m, _NOBODY, goal.tests):
        return None
    return next((x for x in goal.any_of if goal_met(m, x)), None) if goal.any_of else goal


def outstanding(names: tuple[str, ...], pieces: Iterable[P]) -> list[P]:
    """The enemies or things of these names that are still on the map."""
    if not names:
        return []
    keys = [*map(as_key, names)]
    return [piece for piece in pieces if as_key(piece.name) in keys]


class Check(Auto[AngelsMatch], frozen=True, tag="mission_check"):
    """Success is checked first (A58), and again after each trigger (A57, A83). Then failure."""

    def run(self, m: AngelsMatch) -> None:
        s, stage = m.state, stage_of(m)
        if met := goal_met(m, stage.goal):
            _pass_stage(m, stage.goal, met)
        elif stage.triggers and (
            due := [n for n, x in enumerate(stage.triggers) if s.turns <= x.at and n not in s.fired]
        ):
            number = max(due, key=lambda n: stage.triggers[n].at)
            s.fired += (number,)
            m.push(self)
            scenery.happen(m, (stage.triggers[number],))
        elif s.turns:
            m.push(enemies.ENEMY_PHASE, turns.NEXT_TURN)
        else:
            aftermath.end_mission(m, "time")


CHECK = Check()


def _pass_stage(m: AngelsMatch, goal: Goal, met: Goal) -> None:
    """The next stage is the first after it whose flags allow it (A99)."""
    stages = mission_of(m).stages
    if met is not goal:
        m.tell("goal_met", text=met.text)
    scenery.set_flag(m, goal.flag)
    scenery.set_flag(m, met.flag)
    for number in range(m.state.stage + 1, len(stages)):
        if scenery.applies(m, stages[number]):
            _after_the_start(m, enemies_first=stages[number].enemies_first)
            _begin_stage(m, number)
            return
    aftermath.end_mission(m, "won")
