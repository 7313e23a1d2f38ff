"""Builds the state that each seat is sent (docs/http.md).

A state is built field by field, from the seat's own view and from what is public at the table.
Nothing is copied whole from the room or the match, so no secret can leak with it.
"""

from copy import copy
from datetime import UTC, datetime
from typing import cast

from backroom.bots.own.installed import REMOTE
from backroom.engine.sequels import GENERATED, sequels_of
from backroom.tables.commands import (
    bot_turns,
    proposals,
    request_rules,
    seals,
    standing_orders,
    undo,
)
from backroom.tables.model.catalog import adds_seats
from backroom.tables.model.encoded_view import EncodedView
from backroom.tables.model.offers import win_marks
from backroom.tables.model.room import (
    SPECTATORS,
    Export,
    PlayMove,
    Seen,
    SubmitForm,
)
from backroom.tables.model.states import (
    MoveState,
    ProposalState,
    SeatState,
    SequelState,
    State,
    States,
    Summary,
    TableState,
    View,
)
from backroom.tables.model.table import Draft, Table
from backroom.tables.model.tokens import Caller


def current(table: Table) -> States:
    """The states of a stored table, under the versions that were stored with it."""
    states = _unversioned(table)
    for seat, state in states.items():
        state.version = table.room.seen[seat or SPECTATORS].version
    return states


def advance(draft: Draft, before: States) -> States:
    """The states of a finished draft. Each that has changed gets its seat's next version."""
    states, seen, now = _unversioned(draft), draft.room.seen, datetime.now(UTC)
    for seat, state in states.items():
        last = seen.get(seat or SPECTATORS)
        if last is None or seat not in before or state.differs(before[seat]):
            last = seen[seat or SPECTATORS] = Seen(last.version + 1 if last else 1, now)
        state.version = last.version
        if seat:  # a fault in encoding must refuse the change, rather than end the seat's socket
            _ = state.parts
    return states


def summary(table: Table, state: State, caller: Caller) -> Summary:
    about, proposal = state.table, state.table.proposal
    return Summary(
        id=about.id,
        game=about.game,
        title=about.title,
        match_title=about.match_title,
        pack=about.pack,
        created=table.room.created,
        updated=table.room.seen[caller.seat or SPECTATORS].at,
        begun=about.begun,
        imported=about.imported,
        when=about.when,
        seats=about.seats,
        role=caller.role,
        seat=caller.seat,
        asked=state.question is not None or bool(proposal and caller.seat in proposal.waiting),
        prompt=state.view["prompt"],
        public_prompt=table.match.prompt(None),
        secrets=about.secrets,
        result=state.result,
        again=about.again,
        won=about.won,
    )


def _unversioned(table: Table) -> States:
    seats = [_seat(table, name) for name in table.room.seats]
    viewers = [None, *(seat.name for seat in seats if seat.person)]
    views = zip(viewers, table.match.encoded_views(viewers), strict=True)
    public = _public(table, seats)
    return {viewer: _state(table, viewer, EncodedView(view), public) for viewer, view in views}


def _seat(table: Table, name: str) -> SeatState:
    seat, match, game = table.seat(name), table.match, table.match.game
    title, character = game.seat_title(name), game.speaker(match, name)
    return SeatState(
        name=name,
        title=title,
        team=game.team(name),
        person=seat.person,
        bot=REMOTE if seat.remote else seat.bot,
        away=seat.away,
        late=seat.late,
        seals=game.sealable(match, name),
        secrets=game.keeps_secrets(match) and game.has_secrets(match, name),
        character=None if character == title else character,
        former_person=(table.room.imported_names or {}).get(name),
        skipping=seat.skipping,
    )


def _public(table: Table, seats: list[SeatState]) -> TableState:
    room, match, game = table.room, table.match, table.match.game
    return TableState(
        id=table.id,
        game=game.name,
        title=game.title,
        match_title=game.match_title(match),
        pack=room.pack,
        pictures=room.pictures,
        invite=room.invite,
        begun=room.begun,
        imported=room.imported_names is not None,
        when=game.when(match),
        jammed=room.jammed,
        pace=bot_turns.pace(table),
        over_days=room.over_days,
        advice=room.advice,
        adds_seats=adds_seats(game),
        seats=seats,
        expected=[name for name, each in room.seats.items() if each.kept_for],
        again=room.again,
        sequels=[
            SequelState(x.key, x.title, x.help, x.key == GENERATED) for x in sequels_of(match)
        ],
        proposal=_proposal(table, None),
        last_proposal=room.last_proposal,
        epoch=room.epoch,
        log_length=table.log_length,
        chat_length=room.chat_length,
        timer=room.timer,
        deadline=room.deadline.at if room.deadline else None,
        secrets=game.keeps_secrets(match),
        export="agreement" if game.keeps_secrets(match) else "free",
        seals=seals.shown(table),
        requests=request_rules.shown(table),
        host_changes=room.requests.host_changes,
        seat=None,
    )


def _state(table: Table, seat: str | None, view: EncodedView, public: TableState) -> State:
    room, match, game = table.room, table.match, table.match.game
    state = State(0, cast("View", view), None, [], [], match.result, public)
    if seat is None:
        return state
    own = table.seat(seat)
    about = state.table = copy(public)
    about.seat, about.proposal = seat, _proposal(table, seat)
    about.interrupts, about.armed = own.interrupts, own.armed
    about.orders, about.read = standing_orders.shown(table, seat), own.read
    if not room.from_import:  # a file may hold anyone's game, with any pack
        about.won = win_marks(match, room.pack, seat, own.won_before)
    if about.export != "free" and room.export and room.export.token_hash == own.token_hash:
        about.export = "agreed"
    if room.begun and own.present:
        about.declining = seat in bot_turns.declining(table)
        about.bots_waiting = bot_turns.bots_wait_for(table, seat)
        about.undo, about.takes_back = undo.kind(table, seat), undo.shown(table, seat)
        state.forms = match.forms(seat)
        state.question = bot_turns.question(table, seat)
    if state.question is not None:
        state.moves = [
            MoveState(str(move), label, game.binds_team(move))
            for move, label in match.labelled_moves(seat)
        ]
    return state


def _proposal(table: Table, seat: str | None) -> ProposalState | None:
    if (proposal := table.room.proposal) is None:
        return None
    waiting = proposals.waiting_for(table, proposal)
    state = ProposalState(proposal.id, "undo", proposal.by, proposal.what, waiting)
    party = seat == proposal.by or seat in proposals.voters(table, proposal.by, proposal.action)
    if isinstance(proposal.action, PlayMove):
        told = party or (seat is not None and table.match.game.overhears(seat))
        state.kind, state.what = "move", proposal.what if told else "A move for the whole team"
    elif isinstance(proposal.action, SubmitForm):
        state.kind, state.what = "form", proposal.what if party else "A correction"
    elif isinstance(proposal.action, Export):
        state.kind = "export"
    return state
