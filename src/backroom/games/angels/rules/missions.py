"""A mission: setting it out, its stages, and the check after each hero's turn."""

from collections.abc import Iterable
from typing import TypeVar

from backroom.engine import Auto, as_key, estimate_bytes
from backroom.games.angels.board import BOARDS, Corners, board_for
from backroom.games.angels.content.campaign import Goal, NamedDoor
from backroom.games.angels.rules import aftermath, decisions, enemies, muster, scenery, turns
from backroom.games.angels.state import (
    EMPTY_TRACK,
    NO_TOKENS,
    AngelsMatch,
    Enemy,
    Hero,
    Thing,
    board_of,
    mission_number,
    mission_of,
    stage_of,
)

P = TypeVar("P", Enemy, Thing)


class Brief(Auto[AngelsMatch], frozen=True, tag="brief"):
    """Everything is reset between missions but the story, the cards and the scars."""

    mission: int

    def run(self, m: AngelsMatch) -> None:
        s, options = m.state, m.options
        s.mission, s.story_before = self.mission, s.story
        mission = mission_of(m)
        s.map, s.opened, s.enemies, s.things_placed, s.acted = mission.map, (), {}, 0, ()
        s.behaviour, s.side = "", "yellow"
        s.bag, s.spent = (options.bag_colours,) * 3 + (options.bag_whites,), NO_TOKENS
        s.deck, s.discards = tuple([x.copies for x in m.pack.damage]), (0,) * len(m.pack.damage)
        s.things = _doors(mission.map, options.corners, mission.doors).copy()
        for hero, spot in zip(s.heroes.values(), board_of(m).find(mission.team), strict=False):
            _make_ready(m, hero, spot)
        muster.deal(m)
        m.tell("mission", number=mission_number(m), name=mission.name, brief=mission.brief)
        m.push(muster.Muster(), turns.NEXT_TURN)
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
    hero.shields = hero.most_shields = max(0, dossier.shields - sum(x.fewer_shields for x in scars))
    hero.focus = hero.most_focus = max(0, dossier.focus - sum(x.less_focus for x in scars))
    hero.tokens = tuple(sorted(mark for key, mark in m.state.story.marks if key == hero.key))
    hero.at, hero.track, hero.wounds, hero.ready, hero.down = spot, EMPTY_TRACK, 0, True, False


def _begin_stage(m: AngelsMatch, number: int) -> None:
    """An update changes the map and the turn track, and nothing on the heroes' boards."""
    s = m.state
    s.stage, s.fired = number, ()
    stage = stage_of(m)
    s.turns = stage.turns + stage.turns_per_hero * (len(s.heroes) - 2)
    m.tell("stage", number=number + 1, name=stage.name, goal=stage.goal.text, turns=s.turns)
    scenery.happen(m, stage.start)
    if stage.decision:
        m.push(decisions.Decide(None))


def goal_met(m: AngelsMatch, goal: Goal) -> bool:
    s = m.state
    if (goal.survive and s.turns) or (goal.clear and s.enemies):
        return False
    if goal.defeat and outstanding(goal.defeat, s.enemies.values()):
        return False
    if goal.open and outstanding(goal.open, s.things.values()):
        return False
    return reached(m, goal)


def reached(m: AngelsMatch, goal: Goal) -> bool:
    """Whether the heroes are where the goal wants them. Those who are down do not count (A85)."""
    if goal.reach is None:
        return True
    s, area = m.state, place_of(m, goal.reach)
    there = [hero.at in area for hero in s.heroes.values() if not hero.down]
    return len(there) == len(s.heroes) and all(there) if goal.everyone else any(there)


def outstanding(names: tuple[str, ...], pieces: Iterable[P]) -> list[P]:
    """The enemies or things of these names that are still on the map."""
    if not names:
        return []
    keys = [*map(as_key, names)]
    return [piece for piece in pieces if as_key(piece.name) in keys]


def place_of(m: AngelsMatch, name: str) -> tuple[int, ...]:
    key = as_key(name)
    return board_of(m).find(next(x.at for x in mission_of(m).places if as_key(x.name) == key))


def check(m: AngelsMatch) -> None:
    """Success is checked first (A58), and again after each trigger (A57, A83). Then failure."""
    s, stage = m.state, stage_of(m)
    while not goal_met(m, stage.goal):
        due = [n for n, x in enumerate(stage.triggers) if s.turns <= x.at and n not in s.fired]
        if due:
            number = max(due, key=lambda n: stage.triggers[n].at)
            s.fired += (number,)
            scenery.happen(m, (stage.triggers[number],))
        elif s.turns:
            m.push(enemies.ENEMY_PHASE, turns.NEXT_TURN)
            return
        else:
            aftermath.end_mission(m, "time")
            return
    if s.stage + 1 == len(mission_of(m).stages):
        aftermath.end_mission(m, "won")
        return
    m.push(turns.NEXT_TURN)
    if mission_of(m).stages[s.stage + 1].enemies_first:  # one phase, and not two (A29)
        m.push(enemies.ENEMY_PHASE)
    _begin_stage(m, s.stage + 1)
