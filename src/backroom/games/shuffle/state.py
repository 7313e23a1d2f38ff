"""The state of a game. Cards are named by key, and a face-down pile is a sorted bag."""

from bisect import insort
from functools import cache

import msgspec

from backroom.engine import CacheBudget, Draw, Match
from backroom.games.shuffle.content.card_set import CardSet
from backroom.games.shuffle.content.grid import COLUMNS, LEVELS, MIDTOWN, Direction, Way
from backroom.games.shuffle.options import Options

Pile = tuple[str, ...]
Line = tuple[str, int]  # of a tally: a source in the players' words, and its influence
PLACES = (*COLUMNS, *LEVELS)  # of the six Patrols


class Player(msgspec.Struct, gc=False):
    character: str = ""
    informant: str = ""
    loot: Pile = ()
    # Hidden from the others:
    hand: Pile = ()
    agenda: str = ""
    passing: str = ""  # ahead of time, for this "attempt" or "turn"


class Stacks(msgspec.Struct, frozen=True, gc=False):
    """One column. Each level lists the cards that all have seen there, the top one last."""

    levels: tuple[Pile, ...]
    unseen: Pile  # beneath those of Midtown
    title: bool = False

    @property
    def active(self) -> str | None:
        midtown = self.levels[MIDTOWN]
        return midtown[-1] if midtown else None


class Attempt(msgspec.Struct, gc=False):
    column: int
    level: int
    direction: Direction | None  # None for a title card
    difficulty: int
    scenes: Pile  # those active when it was declared (C11)
    patrols: Pile  # the column's, then the row's (C21)
    revealed: str | None = None
    lines: tuple[Line, ...] = ()  # from the revealed card, goons and effects
    goons: tuple[tuple[str, str], ...] = ()  # each with the seat that hired it
    passed: tuple[str, ...] = ()

    @property
    def way(self) -> Way:
        return self.column, self.level, self.direction


class Knowledge(msgspec.Struct, frozen=True, gc=False):
    """`seat` has seen that `holder` has this card."""

    seat: str
    holder: str
    card: str


class Lock(msgspec.Struct, frozen=True, gc=False):
    """The top scene of this stack is neither moved nor covered until `seat`'s next turn (C60)."""

    seat: str
    column: int
    level: int


class State(msgspec.Struct, gc=False):
    players: dict[str, Player]  # clockwise
    city: tuple[Stacks, ...]
    informants: Pile
    changes: Pile
    # Hidden:
    deck: Pile
    agendas: Pile
    shared: Pile = ()  # the nth lies between the nth seat and the next
    searched: Pile = ()  # out of the deck, before the eyes of `searcher`
    known: tuple[Knowledge, ...] = ()
    upcoming: Pile = ()  # those of `changes` that somebody has seen on top, the next one first
    # Public:
    searcher: str = ""
    spied: tuple[tuple[str, str], ...] = ()  # who has seen whose agenda
    discards: Pile = ()
    informant_discards: Pile = ()
    change_discards: Pile = ()
    resolving: Pile = ()  # played, and in no pile yet (C36)
    patrols: tuple[str, ...] = ("",) * len(PLACES)
    first: str = ""
    active: str = ""
    turn: int = 0
    plays: int = 0  # left in this turn
    attempted: bool = False  # with one of those, which can be done once
    free_attempts: int = 0  # granted by cards, beside any plays
    played: int = 0  # cards and attempts so far
    laid: int = 0  # Loot that effects have put into play in this turn
    edge: tuple[Line, ...] = ()  # influence for this turn's next attempt
    attempt: Attempt | None = None
    cancelled: bool = False  # by the Reaction that has just resolved
    lucky: bool = False  # a Big Shuffle was the last thing to change Midtown
    peeks: tuple[tuple[str, int], ...] = ()  # who has seen how many of `upcoming`
    locks: tuple[Lock, ...] = ()
    skipping: tuple[str, ...] = ()  # the seats that will miss their next turn
    times: dict[str, int] = {}  # of rules with `every` or `limit`. Copies share it, so replace it

    def copy(self) -> "State":
        twin: State = self.__copy__()  # type: ignore[attr-defined]
        twin.players = {seat: each.__copy__() for seat, each in self.players.items()}  # type: ignore[attr-defined]
        if self.attempt:
            twin.attempt = self.attempt.__copy__()  # type: ignore[attr-defined]
        return twin


ShuffleMatch = Match[State, Options, CardSet]


def attempt_of(m: ShuffleMatch) -> Attempt:
    assert m.state.attempt is not None
    return m.state.attempt


def name_of(m: ShuffleMatch, seat: str) -> str:
    character = m.state.players[seat].character
    return m.pack.lasting[character].name if character else m.game.seat_title(seat)


def source_name(m: ShuffleMatch, key: str) -> str:
    """The name of a card that can have effects."""
    return (m.pack.lasting.get(key) or m.pack.change[key]).name


def tell(m: ShuffleMatch, kind: str, seat: str, **data: object) -> None:
    """Log what a seat does, under its character's name."""
    m.tell(kind, seat=seat, who=name_of(m, seat), **data)


@cache
def clockwise(seats: tuple[str, ...], start: str) -> tuple[str, ...]:
    at = seats.index(start)
    return seats[at:] + seats[:at]


def in_order(m: ShuffleMatch) -> tuple[str, ...]:
    """Player order: clockwise from the active player (C35)."""
    return clockwise(m.seats, m.state.active)


def plus(pile: Pile, key: str) -> Pile:
    cards = [*pile]
    insort(cards, key)
    return tuple(cards)


def less(pile: Pile, key: str) -> Pile:
    cards = [*pile]
    cards.remove(key)
    return tuple(cards)


_DRAWS = CacheBudget(1_000_000)  # of its own, or a huge deck would keep emptying the others


@_DRAWS.cache(lambda _, size: 8 * size)
def one_of(size: int) -> Draw:
    """A draw from a pile of this size. From an empty one it is a draw of nothing."""
    return Draw((1,) * max(1, size))
