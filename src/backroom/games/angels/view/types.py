"""What a view holds. The page's types are generated from these."""

from collections.abc import Sequence

from msgspec import UNSET, Struct, UnsetType

from backroom.games.angels.content.behaviour import Colour, Side
from backroom.games.angels.content.cards import HAND_LIMIT, Personality
from backroom.games.angels.options import Difficulty
from backroom.games.angels.rules.bag import Chances
from backroom.games.angels.rules.previews import PartPreview, Preview, Way
from backroom.games.angels.state import ThingKind, Tokens
from backroom.games.angels.view.guide import CardFace
from backroom.games.angels.view.layout import Layout


class Slot(Struct):
    key: str
    name: str
    damage: bool
    text: str | UnsetType = UNSET  # a damage card's drawback


class Held(Struct):
    """With one slot and no boost, `play` is the whole move. Otherwise `slot` must follow it."""

    key: str
    name: str
    slots: list[int]
    slot: int | None = None  # the one to propose, while the hero is choosing
    preview: Preview | None = None
    boosted: Preview | None = None


class Status(Struct):
    name: str
    count: int
    text: str


class Hero(Struct):
    key: str
    name: str
    seat: str
    shields: int
    most_shields: int
    focus: int
    most_focus: int
    tokens: tuple[Personality, ...]
    scars: tuple[str, ...]
    ready: bool
    down: bool
    at: str | None
    armor: int
    marks: list[Personality]
    track: list[Slot | None]
    hand: list[Held]
    spare: list[str]
    statuses: list[Status]


class Enemy(Struct):
    id: str
    kind: str
    name: str
    colour: Colour
    initiative: int
    health: int
    most_health: int
    stunned: bool
    at: str
    look: int
    shields: int
    steps: int
    range: int
    damage: int
    unblockable: bool
    text: str | None
    rules: list[str]
    statuses: list[Status]


class Ally(Struct):
    id: str
    name: str
    at: str
    health: int
    most_health: int
    text: str | None
    rules: list[str]
    statuses: list[Status]


class Thing(Struct):
    id: str
    kind: ThingKind
    name: str
    at: str
    beyond: str | None
    sealed: bool
    tokens: Tokens
    text: str | None
    rules: list[str]


class CardSide(Struct):
    side: Side
    lines: list[str] | None  # None while it is face down


class BehaviourCard(Struct):
    name: str
    showing: CardSide
    next: CardSide


class Stage(Struct):
    number: int
    name: str
    tip: str | None


class Goal(Struct):
    text: str
    ids: list[str]
    squares: list[str]
    survive: bool
    either: list[str]  # the goals of which one must be met


class Place(Struct):
    name: str
    squares: list[str]
    hazard: bool
    rules: list[str]


class Mission(Struct):
    number: int
    name: str
    brief: str
    stage: Stage
    goal: Goal
    turns: int
    triggers: list[int]
    board: Layout
    team: list[str]
    places: list[Place]
    enemies: list[Enemy]
    things: list[Thing]
    behaviour: BehaviourCard | None
    bag: Tokens
    allies: list[Ally]
    rules: list[str]  # the stage's and the mission's


class Die(Struct):
    face: int
    uses: Sequence[str]


class Action(Struct):
    """The card in play. Only the first two keys are there until it is committed."""

    card: str
    committed: bool
    boosted: bool | UnsetType = UNSET
    dice: list[Die] | UnsetType = UNSET
    ways: list[Way] | UnsetType = UNSET
    movement: int | UnsetType = UNSET
    part: int | UnsetType | None = UNSET
    parts: list[PartPreview] | UnsetType = UNSET
    led: str | UnsetType | None = UNSET


class Luck(Struct):
    thing: str
    name: str
    kept: Tokens
    drawn: Tokens
    draws: int
    next: Chances
    to_the_end: Chances


class Choice(Struct):
    text: str
    mark: Personality | None


class Decision(Struct):
    question: str
    personal: bool
    answers: list[Choice]


class Attempt(Struct):
    mission: str
    won: bool


class Setup(Struct):
    """What is suggested to one seat at the muster."""

    moves: Sequence[str]  # the last is `ready`
    changes: list[str]  # the others, in words


class View(Struct):
    step: str
    campaign: bool
    run: bool  # a generated mission, which another can follow
    difficulty: Difficulty
    results: list[Attempt]
    heroes: list[Hero]
    companions: tuple[str, ...]
    shared: tuple[str, ...]
    earned: dict[str, CardFace]
    active: str | None
    actions_left: int
    action: Action | None
    luck: Luck | None
    decision: Decision | None
    mission: Mission | None
    main: Sequence[str]  # the moves of the highlighted button, if there is one
    setups: dict[str, Setup]
    placing: str | None  # the hero who is choosing a slot for a damage card
    risky_squares: list[str]  # of those on offer: the way there enters a hazard
    hand_limit: int = HAND_LIMIT
