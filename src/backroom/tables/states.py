"""What a seat is told (docs/http.md).

A state is built up, field by field, from the seat's own view and from what is public at the table.
Nothing is copied from the room or the match wholesale, so nothing secret can ride along.
"""

from datetime import UTC, datetime
from functools import cached_property
from hashlib import sha256
from typing import Any, Literal

import msgspec

from backroom.engine import Form, Result
from backroom.engine.moves import as_text
from backroom.tables import proposals, seals, turns, undo
from backroom.tables.games import adds_seats
from backroom.tables.room import (
    SPECTATORS,
    Again,
    ClosedProposal,
    Export,
    InterruptSetting,
    PlayMove,
    Seen,
    SubmitForm,
)
from backroom.tables.seals import SealState
from backroom.tables.table import Draft, Table
from backroom.tables.tokens import Caller, Role
from backroom.tables.undo import UndoState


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


class ProposalState(msgspec.Struct):
    id: int
    kind: Literal["move", "form", "undo", "export"]
    by: str
    what: str
    waiting: list[str]


class TableState(msgspec.Struct):
    id: str
    game: str
    title: str
    pack: str
    invite: str
    begun: bool
    jammed: bool
    pace: float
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
    seat: str | None
    interrupts: InterruptSetting | None = None
    armed: bool = False
    declining: bool = False
    bots_waiting: bool = False
    undo: Literal["quiet", "logged", "agreement"] | None = None
    takes_back: UndoState | None = None


class State(msgspec.Struct, dict=True):
    version: int
    view: dict[str, Any]
    question: int | None
    moves: list[MoveState]
    forms: list[Form]
    result: Result | None
    table: TableState

    @cached_property
    def body(self) -> bytes:
        """The JSON of all but the version, without braces. It is made once, however many watch."""
        parts = msgspec.structs.asdict(self)
        del parts["version"]
        return encode(parts)[1:-1]

    def message(self, **more: object) -> bytes:
        """As JSON, with some more keys."""
        return b"%b,%b}" % (encode({"version": self.version, **more})[:-1], self.body)


class Summary(msgspec.Struct):
    id: str
    game: str
    title: str
    pack: str
    created: datetime
    updated: datetime
    begun: bool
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


def current(table: Table) -> States:
    """The states of a stored table, under the versions that were stored with it."""
    states = _unversioned(table)
    for seat, state in states.items():
        state.version = table.room.seen[seat or SPECTATORS].version
    return states


def advance(draft: Draft) -> States:
    """The states of a finished draft. Each that has changed gets its seat's next version."""
    states, seen, now = _unversioned(draft), draft.room.seen, datetime.now(UTC)
    for seat, state in states.items():
        digest = sha256(state.body).hexdigest()[:24]
        last = seen.get(seat or SPECTATORS)
        if last is None or last.digest != digest:
            last = seen[seat or SPECTATORS] = Seen(last.version + 1 if last else 1, digest, now)
        state.version = last.version
    return states


def summary(table: Table, state: State, caller: Caller) -> Summary:
    about, proposal = state.table, state.table.proposal
    return Summary(
        id=about.id,
        game=about.game,
        title=about.title,
        pack=about.pack,
        created=table.room.created,
        updated=table.room.seen[caller.seat or SPECTATORS].at,
        begun=about.begun,
        seats=about.seats,
        role=caller.role,
        seat=caller.seat,
        asked=state.question is not None or bool(proposal and caller.seat in proposal.waiting),
        prompt=state.view["prompt"],
        public_prompt=table.match.prompt(None),
        secrets=about.secrets,
        result=state.result,
        again=about.again,
    )


def _unversioned(table: Table) -> States:
    seats = [_seat(table, name) for name in table.room.seats]
    viewers = [None, *(seat.name for seat in seats if seat.person)]
    views = zip(viewers, table.match.views(viewers), strict=True)
    return {viewer: _state(table, viewer, view, seats) for viewer, view in views}


def _seat(table: Table, name: str) -> SeatState:
    seat, match, game = table.seat(name), table.match, table.match.game
    return SeatState(
        name=name,
        title=game.seat_title(name),
        team=game.team(name),
        person=seat.person,
        bot=seat.bot,
        away=seat.away,
        late=seat.late,
        seals=game.sealable(match, name),
        secrets=game.keeps_secrets(match) and game.has_secrets(match, name),
    )


def _state(table: Table, seat: str | None, view: dict[str, Any], seats: list[SeatState]) -> State:
    room, match, game = table.room, table.match, table.match.game
    about = TableState(
        id=table.id,
        game=game.name,
        title=game.title,
        pack=room.pack,
        invite=room.invite,
        begun=room.begun,
        jammed=room.jammed,
        pace=room.pace,
        advice=room.advice,
        adds_seats=adds_seats(game),
        seats=seats,
        expected=[name for name, each in room.seats.items() if each.kept_for],
        again=room.again,
        proposal=_proposal(table, seat),
        last_proposal=room.last_proposal,
        epoch=room.epoch,
        log_length=table.log_length,
        chat_length=room.chat_length,
        timer=room.timer,
        deadline=room.deadline.at if room.deadline else None,
        secrets=game.keeps_secrets(match),
        export="agreement" if game.keeps_secrets(match) else "free",
        seals=seals.shown(table),
        seat=seat,
    )
    state = State(0, view, None, [], [], match.result, about)
    if seat is None:
        return state
    own = table.seat(seat)
    about.interrupts, about.armed = own.interrupts, own.armed
    if about.export != "free" and room.export and room.export.token_hash == own.token_hash:
        about.export = "agreed"
    if room.begun and own.present:
        about.declining = seat in turns.declining(table)
        about.bots_waiting = turns.bots_wait_for(table, seat)
        about.undo, about.takes_back = undo.kind(table, seat), undo.shown(table, seat)
        state.forms = match.forms(seat)
        state.question = turns.question(table, seat)
    if state.question is not None:
        state.moves = [
            MoveState(str(move), match.label(seat, move), game.binds_team(move))
            for move in match.moves(seat)
        ]
    return state


def _proposal(table: Table, seat: str | None) -> ProposalState | None:
    if (proposal := table.room.proposal) is None:
        return None
    waiting = proposals.waiting_for(table, proposal)
    state = ProposalState(proposal.id, "undo", proposal.by, proposal.what, waiting)
    party = seat == proposal.by or seat in proposals.voters(table, proposal.by, proposal.deed)
    if isinstance(proposal.deed, PlayMove):
        state.kind, state.what = "move", proposal.what if party else "A move for the whole team"
    elif isinstance(proposal.deed, SubmitForm):
        state.kind, state.what = "form", proposal.what if party else "A correction"
    elif isinstance(proposal.deed, Export):
        state.kind = "export"
    return state
