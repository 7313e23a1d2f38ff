"""The state of a campaign: the team, what its story has earned, and the mission on the table."""

from typing import ClassVar, Literal

import msgspec

from backroom.engine import Match
from backroom.games.angels.board import Board, Door, board_for
from backroom.games.angels.content.behaviour import Colour, Side
from backroom.games.angels.content.campaign import Campaign, Happening, Mission, Stage
from backroom.games.angels.content.cards import SLOTS, Personality
from backroom.games.angels.content.effects import Rule
from backroom.games.angels.options import Options

EMPTY_TRACK = ("",) * SLOTS
TOKENS = ("red", "blue", "purple", "white")
WHITE = 3
Tokens = tuple[int, ...]  # how many of each of TOKENS
NO_TOKENS: Tokens = (0, 0, 0, 0)
ThingKind = Literal["door", "console", "crate", "barrel"]
Hits = tuple[tuple[str, int], ...]  # heroes, each with a number of damage cards to draw


class Hero(msgspec.Struct, gc=False):
    key: str
    name: str
    seat: str
    cards: tuple[str, ...]  # for this mission, in hand or on the track
    scars: tuple[str, ...] = ()
    at: int = 0
    shields: int = 0
    most_shields: int = 0
    focus: int = 0
    most_focus: int = 0
    tokens: tuple[Personality, ...] = ()
    track: tuple[str, ...] = EMPTY_TRACK  # slots 1 to 4, each a card's key or ""
    wounds: int = 0  # the damage cards among those
    ready: bool = True
    down: bool = False
    statuses: tuple[str, ...] = ()  # sorted, with each as often as it is held

    @property
    def id(self) -> str:
        return self.key


class Enemy(msgspec.Struct, gc=False):
    id: str  # "red-2"
    kind: str
    name: str
    colour: Colour
    initiative: int
    at: int
    health: int
    most_health: int
    stunned: bool = False
    statuses: tuple[str, ...] = ()


class Friend(msgspec.Struct, gc=False):
    """An ally on the map. Enemies weigh it as a hero with no shields (A94)."""

    key: str  # "ally-1"
    name: str
    at: int
    health: int
    most_health: int
    goes_to: str | None
    escort: int
    text: str | None
    rules: tuple[Rule, ...]
    statuses: tuple[str, ...] = ()
    fixed: bool = False
    shields: ClassVar[int] = 0

    @property
    def id(self) -> str:
        return self.key

    @property
    def wounds(self) -> int:
        return self.most_health - self.health


Figure = Hero | Enemy | Friend


class Thing(msgspec.Struct, frozen=True, gc=False):
    """An object on its square, or a closed door between `at` and `beyond`."""

    id: str  # "crate-1"
    kind: ThingKind
    name: str
    at: int
    beyond: int | None = None
    sealed: bool = False
    tokens: Tokens = NO_TOKENS  # kept beside it
    text: str | None = None
    then: tuple[Happening, ...] = ()
    rules: tuple[Rule, ...] = ()

    @property
    def door(self) -> Door:
        assert self.beyond is not None
        return self.at, self.beyond


class Action(msgspec.Struct, gc=False):
    """A card being played."""

    card: str
    boosted: bool
    amounts: tuple[int, ...]  # of its parts, with modifiers and with the dice used so far
    reach: int  # added to the range of its attacks and interactions
    faces: tuple[int, ...] = ()  # rolled, and not yet used
    movement: int = 0  # from dice (A55)


class Story(msgspec.Struct, frozen=True, gc=False):
    """What decisions and missions have earned. A failed mission gives back its share."""

    flags: tuple[str, ...] = ()
    marks: tuple[tuple[str, Personality], ...] = ()  # by hero
    companions: tuple[str, ...] = ()
    shared: tuple[str, ...] = ()
    won: int = 0  # missions, and so the locked cards that each hero has earned


class State(msgspec.Struct, gc=False):
    seats: tuple[str, ...]
    heroes: dict[str, Hero] = {}
    story: Story = Story()
    story_before: Story = Story()  # as this mission began
    results: tuple[tuple[int, bool], ...] = ()  # each mission played, and whether it was won
    mission: int = 0
    # The mission on the table, which is none while `map` is empty:
    map: str = ""
    opened: tuple[Door, ...] = ()
    stage: int = 0
    turns: int = 0  # left on the turn track
    fired: tuple[int, ...] = ()  # the stage's triggers
    behaviour: str = ""
    side: Side = "yellow"  # face up
    enemies: dict[str, Enemy] = {}  # red, yellow and then orange, each by initiative (A28)
    things: dict[str, Thing] = {}
    things_placed: int = 0
    bag: Tokens = NO_TOKENS
    spent: Tokens = NO_TOKENS
    deck: tuple[int, ...] = ()  # copies of each damage card
    discards: tuple[int, ...] = ()
    acted: tuple[str, ...] = ()  # heroes, the most recent first
    active: str | None = None
    actions: int = 0  # left in the active hero's turn
    action: Action | None = None
    # These three are replaced and never changed, so that copies can share them:
    allies: dict[str, Friend] = {}
    gone: dict[str, int] = {}  # where each piece that a rule may still name last stood
    times: dict[str, int] = {}  # what rules with `every` or `limit` have counted
    over: bool = False  # the mission has ended, so no rule is in force
    lost_by: str | None = None  # the cause, if a rule ended it
    trial: bool = False  # a bot's copy, in which the script does not run

    def copy(self) -> "State":
        twin: State = self.__copy__()  # type: ignore[attr-defined]
        twin.heroes = {key: each.__copy__() for key, each in self.heroes.items()}  # type: ignore[attr-defined]
        twin.enemies = {key: each.__copy__() for key, each in self.enemies.items()}  # type: ignore[attr-defined]
        twin.things = self.things.copy()
        if self.allies:
            twin.allies = {key: each.__copy__() for key, each in self.allies.items()}  # type: ignore[attr-defined]
        if self.action:
            twin.action = self.action.__copy__()  # type: ignore[attr-defined]
        return twin

    def taken(self) -> list[int]:
        """The spots that a figure or an object stands on. An unconscious hero blocks too (A42)."""
        spots = []
        for hero in self.heroes.values():
            spots.append(hero.at)
        for enemy in self.enemies.values():
            spots.append(enemy.at)
        for thing in self.things.values():
            if thing.beyond is None:
                spots.append(thing.at)
        if self.allies:
            spots += [ally.at for ally in self.allies.values()]
        return spots


AngelsMatch = Match[State, Options, Campaign]


def board_of(m: AngelsMatch) -> Board:
    s = m.state
    return board_for(s.map, m.options.corners, s.opened)


def mission_of(m: AngelsMatch) -> Mission:
    return m.pack.missions[m.state.mission]


def mission_number(m: AngelsMatch) -> int:
    """From 1, in the campaign or in the run."""
    return m.pack.run.number if m.pack.run else m.state.mission + 1


def stage_of(m: AngelsMatch) -> Stage:
    return m.pack.missions[m.state.mission].stages[m.state.stage]


def hero_of(m: AngelsMatch) -> Hero:
    """The hero whose turn it is."""
    s = m.state
    return s.heroes[s.active or ""]


def action_of(m: AngelsMatch) -> Action:
    action = m.state.action
    assert action is not None
    return action


class InTurn:
    """Mixed into the questions of a hero's turn."""

    __slots__ = ()

    def seats(self, m: AngelsMatch) -> tuple[str, ...]:
        s = m.state
        return (s.heroes[s.active or ""].seat,)

    def waiting_prompt(self, m: AngelsMatch) -> str:
        return f"It is {hero_of(m).name}’s turn."
