"""What a seat is sent. `make types` writes web/generated.d.ts from these."""

from msgspec import UNSET, Struct, UnsetType

from backroom.games.shuffle.rules.chances import GoonOdds, RevealOdds
from backroom.games.shuffle.state import Line


class Card(Struct):
    key: str
    name: str
    text: str


class HandCard(Card):
    kind: str
    strength: int | None  # a goon's, in this attempt
    why_not: str | None  # for a card with no listed move


class Scene(Card):
    up: int
    down: int
    wanted: bool


class Pile(Struct):
    level: str
    size: int
    seen: list[Scene]  # the cards known to lie here, the top one first (C7)


class Column(Struct):
    column: str
    title: bool
    levels: list[Pile]
    unseen: int
    wanted_unseen: list[str]


class Player(Struct):
    seat: str
    name: str
    character: Card | None
    informant: Card | None
    loot: list[Card]
    loot_limit: int
    cards: int
    known: list[Card]
    agenda: Card | None


class SharedAgenda(Struct):
    between: tuple[str, str]
    agenda: Card | None


class Prospect(Struct):
    difficulty: int
    lines: list[Line]
    total: int
    patrols: list[Card]
    own_goons: int
    odds: RevealOdds | None


class Plan(Prospect):
    empties: bool  # success would leave Midtown bare, and so bring the Big Shuffle
    stakes: str | None
    helps: bool  # success would bring a wanted scene nearer to the top of Midtown


class Attempt(Prospect):
    column: str
    level: str
    to: str | None
    scene: Card | None
    revealed: Card | None
    passed: tuple[str, ...]
    stakes: str | None
    goons: GoonOdds | None


class Reacting(Struct):
    to: str
    card: Card | None
    target: str | None


class Lock(Struct):
    seat: str  # until whose next turn
    column: str
    level: str


class Goal(Struct):
    met: list[bool]  # the columns that count for the seat now: on its best agenda, if `single`
    single: bool


class SeatView(Struct):
    step: str
    seat: str | None
    active: str
    round: int
    players: list[Player]
    shared: list[SharedAgenda]
    city: list[Column]
    patrols: dict[str, Card | None]
    deck: int
    discards: dict[str, int]
    changes: dict[str, int]
    resolving: list[Card]
    edge: tuple[Line, ...]
    attempt: Attempt | None
    reacting: Reacting | None
    hand: list[HandCard]
    goal: Goal | None
    passing: str
    searched: list[Card]
    prospects: dict[str, Plan]  # by move
    main_move: str | None  # the answer to highlight, if any
    source: Card | None  # the card whose effect is asking
    locks: list[Lock]
    skipping: tuple[str, ...]  # the seats that will miss their next turn
    peeks: dict[str, int]  # how many of the top Scene Change cards each seat has seen
    upcoming: list[Card]  # those that this seat has seen, the next one first


class Printed(Struct):
    """A card as it is printed. It has only the keys of its own deck."""

    name: str
    kind: str
    text: str
    flavour: str | None
    expansion: bool
    picture: str | UnsetType = UNSET  # its id
    copies: int | UnsetType = UNSET
    strength: int | UnsetType = UNSET
    column: str | UnsetType = UNSET
    up: int | UnsetType = UNSET
    down: int | UnsetType = UNSET
    modifier: int | UnsetType = UNSET
    shuffles: bool | UnsetType = UNSET
    scenes: list[str] | UnsetType = UNSET


class Guide(Struct):
    name: str
    premise: str
    how_to_play: list[str]
    single_agenda: bool
    cards: dict[str, Printed]
    terms: dict[str, str]
