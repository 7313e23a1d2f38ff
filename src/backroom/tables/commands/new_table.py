"""A new table's first snapshot, and the table for a rematch."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple

from backroom.engine import AnyMatch, SetupError
from backroom.engine.errors import did_you_mean
from backroom.engine.packs.pictures import pictures_in
from backroom.engine.sequels import successor
from backroom.tables.commands import drafts, seating, turn_timer
from backroom.tables.commands.drafts import TableSnapshot
from backroom.tables.commands.types import OpenRematch
from backroom.tables.model import tokens
from backroom.tables.model.errors import Conflict
from backroom.tables.model.room import Again, Room, Seat
from backroom.tables.model.table import Draft, NewTable, Table


class OwnPack(NamedTuple):
    """A pack that is already read, from an upload or an import."""

    name: str
    content: Any


class Plan(NamedTuple):
    """The command for a new table: the host's choices, and what it inherits from another game."""

    players: int | None = None
    options: Mapping[str, Any] = {}
    pack: str | OwnPack | None = None
    bots: Mapping[str, str] = {}
    pace: float = 0.0
    advice: bool = True
    timer: int = 0
    seats: Mapping[str, Seat] = {}  # filled from the start. Any that the match lacks is ignored
    invite: str | None = None
    note: str | None = None  # for the log
    imported_names: dict[str, str] | None = None
    follows_import: bool = False
    over_days: bool = False

    @classmethod
    def like(cls, room: Room) -> "Plan":
        """The same settings, for a match that is already made."""
        return cls(
            pack=room.pack,
            pace=room.pace,
            advice=room.advice,
            timer=room.timer,
            follows_import=room.from_import,
            over_days=room.over_days,
        )


def first_snapshot(match: AnyMatch, plan: Plan) -> TableSnapshot:
    pack = (
        plan.pack.name if isinstance(plan.pack, OwnPack) else plan.pack or match.game.default_pack
    )
    invite = plan.invite or tokens.new_token()
    room = Room(pack, invite, datetime.now(UTC), {s: Seat() for s in match.seats})
    room.imported_names, room.follows_import = plan.imported_names, plan.follows_import
    room.over_days, room.pictures = plan.over_days, any(pictures_in(match.pack))
    draft = Draft(Table(tokens.new_table_id(), 0, room, match), drafts.no_checkpoint)
    seating.set_pace(draft, plan.pace)
    seating.set_advice(draft, on=plan.advice)
    turn_timer.set_timer(draft, plan.timer)
    for seat, level in plan.bots.items():
        if seat not in match.seats:
            raise SetupError(did_you_mean("seat", seat, match.seats))
        seating.hand_to_bot(draft, seat, level)
    draft.room.seats |= {name: seat for name, seat in plan.seats.items() if name in match.seats}
    if plan.note:
        draft.match.note(plan.note)
    return drafts.finish(draft, {})


def open_rematch(draft: Draft, seat: str | None, command: OpenRematch) -> None:
    """The new table is stored in this draft's commit, so of two that race only one is stored."""
    old, chosen = draft.room, command.next_game
    if old.again != command.replacing:
        return
    if not draft.match.result:
        raise Conflict("A game can be played again once it is over.")
    seats = {
        name: Seat(
            person=each.person,
            kept_for=each.token_hash or each.kept_for,
            bot=each.bot,
            away=each.away,
            interrupts=each.interrupts,
            orders=each.orders.for_next_game(),
        )
        for name, each in old.seats.items()
        if not each.remote  # its program takes the empty seat, if it is run again
    }
    plan = Plan.like(old)._replace(seats=seats, invite=old.invite)
    if chosen:
        plan = plan._replace(pack=chosen.pack_name)
    sequel = chosen.sequel if chosen else None
    first = first_snapshot(successor(draft.match, sequel), plan)
    draft.opens = NewTable(first.table, command.host_hash, first.due)
    by = draft.seat(seat).person if seat else None
    old.again = Again(first.table.id, by, sequel.title if sequel else None)
