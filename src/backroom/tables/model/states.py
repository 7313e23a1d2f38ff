"""The types of what a seat is sent (docs/http.md)."""

import weakref
from datetime import datetime
from functools import cached_property
from typing import Literal, TypedDict, cast

import msgspec
from msgspec import UNSET, Raw, UnsetType

from backroom.engine import Event, Form, Result
from backroom.engine.moves import as_text
from backroom.tables.model import json_patch
from backroom.tables.model.encoded_view import EncodedView
from backroom.tables.model.orders import OrdersState, Read
from backroom.tables.model.room import (
    Again,
    ClosedProposal,
    InterruptSetting,
)
from backroom.tables.model.seat_requests import RequestState
from backroom.tables.model.tokens import Role


class View(TypedDict):
    """The keys that every view has. Each game adds its own."""

    prompt: str
    waiting: list[str]


class MoveState(msgspec.Struct):
    text: str
    label: str
    binds_team: bool


class SeatState(msgspec.Struct):
    name: str
    title: str
    team: str
    person: str | None
    bot: str | None
    away: bool
    late: bool
    seals: str | None
    secrets: bool
    character: str | None  # whom the seat plays in the story
    former_person: str | None  # who had the seat before an import
    skipping: bool


class ProposalState(msgspec.Struct):
    id: int
    kind: Literal["move", "form", "undo", "export"]
    by: str
    what: str
    waiting: list[str]


class SealState(msgspec.Struct):
    id: int
    seat: str
    what: str
    author: str | None
    asked: bool
    waiting: list[str] | None  # the players who have yet to agree. None if they cannot open it
    same_device: list[str]  # the players whose seats are on the device that has asked
    refused_by: str | None


class UndoState(msgspec.Struct):
    """What an undo would take back, for the seat's own eyes."""

    label: str
    reach: str
    latest: bool  # the seat has written nothing since


class SequelState(msgspec.Struct):
    key: str
    title: str
    help: str
    generated: bool  # it has to be made before it can be opened


class TableState(msgspec.Struct):
    id: str
    game: str
    title: str
    match_title: str  # what the players call this match, if anything
    pack: str
    invite: str
    begun: bool
    imported: bool
    when: str  # where play stands, in a few public words
    jammed: bool
    pace: float
    over_days: bool
    advice: bool
    adds_seats: bool
    seats: list[SeatState]
    expected: list[str]
    again: Again | None
    sequels: list[SequelState]
    proposal: ProposalState | None
    last_proposal: ClosedProposal | None
    epoch: int
    log_length: int
    chat_length: int
    timer: int
    deadline: datetime | None
    secrets: bool  # a seat may know something that another may not
    export: Literal["free", "agreement", "agreed"]
    seals: list[SealState]
    requests: list[RequestState]
    host_changes: int
    pictures: bool  # the pack has some
    seat: str | None
    interrupts: InterruptSetting | None = None
    armed: bool = False
    declining: bool = False
    bots_waiting: bool = False
    undo: Literal["quiet", "logged", "agreement"] | None = None
    takes_back: UndoState | None = None
    orders: OrdersState | None = None
    read: Read | None = None
    won: list[str] = []  # marks for the front page


class Envelope(msgspec.Struct):
    """The keys that a state gains on the WebSocket."""

    version: int
    events: list[Event]  # since the last message
    ack: str | int | UnsetType | None = UNSET  # the id of the request that this answers
    run: str | UnsetType = UNSET  # names this run of the server, in the first message


class State(msgspec.Struct, dict=True, weakref=True):
    version: int
    view: View
    question: int | None
    moves: list[MoveState]
    forms: list[Form]
    result: Result | None
    table: TableState

    @cached_property
    def parts(self) -> dict[str, json_patch.Encoded]:
        """The JSON of each key but the version. It is made once, however many watch."""
        return {
            "view": cast("EncodedView", self.view).fields,
            "question": Raw(encode(self.question)),
            "moves": Raw(encode(self.moves)),
            "forms": Raw(encode(self.forms)),
            "result": Raw(encode(self.result)),
            "table": json_patch.members(encode(self.table)),
        }

    def differs(self, other: "State") -> bool:
        """Whether their JSON differs in more than the version."""
        mine, theirs = (cast("EncodedView", each.view).fields for each in (self, other))
        return mine != theirs or self.parts != other.parts

    def message(self, envelope: Envelope, before: "State | None" = None) -> bytes:
        """The whole state, or a patch for a socket that was last sent `before`."""
        head = encode(envelope)[:-1]
        if before is None:
            return b"%b,%b" % (head, encode(self.parts)[1:])
        start, patch = self.__dict__.get("_patch", (None, b""))  # spectators share the latest
        if start is None or start() is not before:
            patch = json_patch.between(before.parts, self.parts)
            self.__dict__["_patch"] = weakref.ref(before), patch
        return b'%b,"patch":%b}' % (head, patch)


class Summary(msgspec.Struct):
    id: str
    game: str
    title: str
    match_title: str
    pack: str
    created: datetime
    updated: datetime
    begun: bool
    imported: bool
    when: str
    seats: list[SeatState]
    role: Role
    seat: str | None
    asked: bool
    prompt: str
    public_prompt: str  # as a spectator is told it
    secrets: bool
    result: Result | None
    again: Again | None
    won: list[str]


States = dict[str | None, State]  # by seat, with None for spectators


def _encodable(value: object) -> object:
    return value.fields if type(value) is EncodedView else as_text(value)


encode = msgspec.json.Encoder(enc_hook=_encodable).encode  # anything here, and whatever holds it
