"""The room: all that a table keeps besides its match. It is stored as JSON with every change.

To keep old databases readable, give each new field a default.
"""

from datetime import datetime, timedelta
from typing import Literal, Self

import msgspec

from backroom.engine import Values
from backroom.engine.save_format import Size
from backroom.engine.undo import MoveSummary
from backroom.tables.model.bookmarks import Bookmark
from backroom.tables.model.orders import Orders, Read
from backroom.tables.model.seat_requests import SeatRequests

InterruptSetting = Literal["always", "default", "never"]
Outcome = Literal["agreed", "refused", "withdrawn", "lapsed"]

STAND_IN = "normal"  # the level of the bot that answers for someone who is away
SPECTATORS = ""  # stands for a seat's name where spectators are counted as one


class Seat(msgspec.Struct, omit_defaults=True):
    """A person's, a bot's, or empty."""

    person: str | None = None
    token_hash: str | None = None
    kept_for: str | None = None  # the token hash of a person who has yet to come from the last game
    bot: str | None = None  # a level, or the name of an installed bot
    remote: bool = False  # its `person` is a program, as it said when it sat down
    away: bool = False
    late: bool = False  # away because the turn timer ran out
    interrupts: InterruptSetting = "default"
    armed: bool = False
    window: int | None = None  # the interrupt question that was last put to this seat
    released: int | None = None  # the question during which this seat lets the bots go
    skipping: bool = False  # its person wants no pauses until their next decision
    wrote: int = 0  # the revision of its latest narration or private form
    orders: Orders = msgspec.field(default_factory=Orders)
    read: Read | None = None
    won_before: tuple[str, ...] = ()  # what the seat had won when its person took it

    @property
    def present(self) -> bool:
        return self.person is not None and not self.away

    @property
    def bot_level(self) -> str | None:
        """The level of the bot that answers for this seat now, if one does."""
        return STAND_IN if self.away else self.bot


class PlayMove(msgspec.Struct, frozen=True, tag="move"):
    parts: tuple[str, ...]
    question: int


class SubmitForm(msgspec.Struct, frozen=True, tag="form"):
    name: str
    values: Values


class TakeBack(msgspec.Struct, frozen=True, tag="undo"):
    pass


class Export(msgspec.Struct, frozen=True, tag="export"):
    pass


ProposedAction = PlayMove | SubmitForm | TakeBack | Export


class Proposal(msgspec.Struct):
    """An action that waits for other people's agreement."""

    id: int
    by: str
    action: ProposedAction = msgspec.field(name="deed")  # the stored key
    what: str
    agreed: list[str] = []


class ClosedProposal(msgspec.Struct, frozen=True):
    id: int
    by: str
    outcome: Outcome
    closed_by: str | None


class LastMove(msgspec.Struct, frozen=True):
    """A person's latest move or form."""

    revision: int  # of the commit that made it, and so of the checkpoint just before it
    reveals: int  # the match's count just before it
    agreed: bool  # other people had a say in it
    summary: MoveSummary | None = None


class FormEntry(msgspec.Struct, frozen=True):
    """Narration or a private form, which can still be taken back by itself."""

    seat: str
    revision: int
    label: str
    public: bool


class Person(msgspec.Struct, frozen=True):
    name: str
    token_hash: str


class Roster(msgspec.Struct, frozen=True):
    """The players before some recent changes of hands, and the time of the latest change."""

    people: list[Person]
    changed: datetime


class Seal(msgspec.Struct):
    """What a GM had written when the seat changed hands. The match holds the words themselves."""

    number: int  # the match's for it
    id: int  # the clients' for it, which is new for each holder of the seat
    seat: str
    author: Person | None
    players: list[Person]  # who sat with the author
    host_holds: list[str]  # the hashes of those people's tokens that were on the host's device
    event: int  # the number of the line that tells of it
    taker_holds: list[str] = []  # and of those on the device of the holder who has asked
    asked: bool = False
    agreed: list[str] = []  # token hashes
    refused_by: str | None = None  # a name, until the holder asks again


class Seen(msgspec.Struct, frozen=True):
    """The state that a seat was last shown."""

    version: int
    at: datetime


class Deadline(msgspec.Struct, frozen=True):
    """When the turn timer runs out, for whom, and at what point of play it was started."""

    at: datetime
    seats: list[str]
    point: tuple[int, int]  # the log's length then, and the open proposal's id or 0


class Turn(msgspec.Struct, frozen=True):
    """Who has been timed since play last moved on, and the time that they had left."""

    seats: list[str]
    left: timedelta


class ExportPermit(msgspec.Struct, frozen=True):
    """Permission for one person to export the game, as it stood before this revision."""

    token_hash: str | None
    revision: int
    bots: list[str] = []  # the seats that had no person to agree


class Again(msgspec.Struct, frozen=True, omit_defaults=True):
    """The table of the rematch, and who opened it: None for the host."""

    id: str
    by: str | None
    sequel: str | None = None  # its title, if it is not the same game again


class Line(msgspec.Struct, frozen=True):
    """A chat message. The room only counts them."""

    n: int
    seat: str
    name: str
    text: str
    at: datetime


class Room(msgspec.Struct):
    pack: str
    invite: str
    created: datetime
    seats: dict[str, Seat]
    pace: float = 0.0
    over_days: bool = False
    advice: bool = True
    begun: bool = False
    proposal: Proposal | None = None
    last_proposal: ClosedProposal | None = None
    last_moves: dict[str, LastMove] = {}
    epoch: int = 0  # undos that took events out of the log
    followed: int = 0  # how many events people have had the time to read
    streak: int = 0  # automatic moves since a person last did anything
    jammed: bool = False  # the rules failed on every automatic move that was tried
    seen: dict[str, Seen] = {}
    rewound: int = 0  # the revision of the latest undo
    timer: int = 0  # seconds for a turn, or 0 for no limit
    deadline: Deadline | None = None
    turn: Turn | None = None
    export: ExportPermit | None = None
    chat_length: int = 0
    again: Again | None = None
    size: Size | None = None  # of the setup and the log in a save, once play has counted it
    # Since play last moved on. `name` is the stored key.
    form_entries: list[FormEntry] = msgspec.field(default_factory=list, name="asides")
    seals: list[Seal] = []
    seals_made: int = 0
    roster: Roster | None = None
    imported_names: dict[str, str] | None = None  # who sat where, if the game came from a file
    follows_import: bool = False  # it is a rematch of an imported game, or plays on from one
    bookmarks: list[Bookmark] = []
    # For each seat, the revision at which its run of questions began: truly, and as others see it.
    asked_since: dict[str, int] = {}
    awaited_since: dict[str, int] = {}
    requests: SeatRequests = msgspec.field(default_factory=SeatRequests)
    pictures: bool = False  # its pack has some

    @property
    def from_import(self) -> bool:
        return self.follows_import or self.imported_names is not None

    def copy(self) -> Self:
        return msgspec.json.decode(msgspec.json.encode(self), type=type(self))
