"""The types of what a seat is sent (docs/http.md)."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from typing import Literal, TypedDict

import msgspec
from msgspec import UNSET, UnsetType

from backroom.engine import Event, Form, Result
from backroom.engine.moves import as_text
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
    seat: str | None
    interrupts: InterruptSetting | None = None
    armed: bool = False
    declining: bool = False
    bots_waiting: bool = False
    undo: Literal["quiet", "logged", "agreement"] | None = None
    takes_back: UndoState | None = None
    orders: OrdersState | None = None
    read: Read | None = None


class Envelope(msgspec.Struct):
    """The keys that a state gains on the WebSocket."""

    version: int
    events: list[Event]  # since the last message
    ack: str | int | UnsetType | None = UNSET  # the id of the request that this answers
    run: str | UnsetType = UNSET  # names this run of the server, in the first message


class State(msgspec.Struct, dict=True):
    version: int
    view: View
    question: int | None
    moves: list[MoveState]
    forms: list[Form]
    result: Result | None
    table: TableState

    @cached_property
    def body(self) -> bytes:
        """The JSON of all but the version, without braces. It is made once, however many watch."""
        return self._body(self.forms)

    def message(self, envelope: Envelope, sent: Sequence[Form] = ()) -> bytes:
        """Each form that is among those `sent` is given by its name alone."""
        body = self.body
        if known := {form.name: form for form in sent}:
            body = self._body([x.name if known.get(x.name) == x else x for x in self.forms])
        return b"%b,%b}" % (encode(envelope)[:-1], body)

    def _body(self, forms: Sequence[Form | str]) -> bytes:
        parts = msgspec.structs.asdict(self) | {"forms": forms}
        del parts["version"]
        return encode(parts)[1:-1]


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


States = dict[str | None, State]  # by seat, with None for spectators


def encode(value: object) -> bytes:
    """JSON for anything here, and for whatever holds it."""
    return msgspec.json.encode(value, enc_hook=as_text)
