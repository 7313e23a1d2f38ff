"""Taking back a person's last move, and when that may be done quietly."""

from contextlib import suppress
from typing import Literal

from backroom.engine import AnyMatch, IllegalMove, Values
from backroom.tables.room import LastMove
from backroom.tables.table import Draft, Table

UndoKind = Literal["quiet", "logged", "agreement"]

_NOTE, EXPORT_NOTE = "Undo: ", "Export: "


def remember(draft: Draft, seat: str, *, agreed: bool) -> None:
    """Note that the draft, so far unplayed, has just been given this person's move."""
    draft.room.last_moves[seat] = LastMove(draft.revision, draft.base.match.reveals, agreed)
    draft.room.followed = draft.base.log_length
    draft.checkpointed = True


def kind(table: Table, seat: str) -> UndoKind | None:
    """What an undo by this seat would take. None if it has nothing to take back."""
    last_moves = table.room.last_moves
    if (last := last_moves.get(seat)) is None or not table.seat(seat).present:
        return None
    latest = last.revision == max(each.revision for each in last_moves.values())
    if latest and not last.agreed and last.reveals == table.match.reveals and not warning(table):
        return "quiet"
    return "agreement" if table.others(seat) else "logged"


def warning(table: Table) -> str:
    """What everyone should know before a game goes on whose ending let anyone export it."""
    game = table.match.game
    exposed = game.hides and table.match.result and not game.keeps_secrets(table.match)
    return " While the game was over, anyone could export it, secrets too." if exposed else ""


def take_back(draft: Draft, seat: str, *, agreed: bool) -> None:
    quiet, undone, exposed = kind(draft, seat) == "quiet", draft.match, warning(draft)
    draft.rewind(draft.room.last_moves[seat].revision)
    match, person = draft.match, draft.seat(seat)
    # What the log has said of earlier undos and exports stays said, or an undo could hide them.
    for entry, *details in undone.log.pages(match.log.mark).inputs:
        if entry == "note" and details[0].startswith((_NOTE, EXPORT_NOTE)):
            match.note(details[0])
        elif entry == "form":
            _redo_if_kept(match, *details)
    if not quiet:
        consent = ", with the table’s agreement" if agreed else ""
        chance = " Rolls and draws start afresh." if match.reveals != undone.reveals else ""
        match.note(f"{_NOTE}{person.person} took back a move{consent}.{chance}{exposed}")
    person.window = match.question(seat)  # a window that they had answered is theirs again


def _redo_if_kept(match: AnyMatch, seat: str, name: str, values: Values) -> None:
    """Nobody's undo costs a seat its private notes."""
    if any(form.name == name and form.private and form.kept for form in match.forms(seat)):
        with suppress(IllegalMove):  # what it changed may itself have been taken back
            match.submit(seat, name, values)
