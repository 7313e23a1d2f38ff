"""Taking back a person's last move, and when that may be done quietly.

Narration and private forms do not move play on. The newest can be taken back by
itself, until anything public happens. An undo of a move keeps them.
"""

from typing import Literal

from backroom.engine import AnyMatch, Form
from backroom.engine.undo import (
    UNDO_NOTE,
    MoveSummary,
    can_be_undone,
    form_label,
    keep_after_undo,
    move_label,
    open_form,
    summarize,
)
from backroom.tables.commands import standing_orders
from backroom.tables.model.room import FormEntry, LastMove
from backroom.tables.model.states import UndoState
from backroom.tables.model.table import Draft, Table

UndoKind = Literal["quiet", "logged", "agreement"]

_MOST_ENTRIES = 20


def remember_move(draft: Draft, seat: str, label: str, *, agreed: bool) -> None:
    """Note that the draft, so far unplayed, has just been given this person's move."""
    before, draft.room.followed = draft.base.match, draft.base.log_length
    if len(draft.room.seals) > len(draft.base.room.seals):
        return  # its vote passed as the GM was put out, so an undo would reach past the seal
    summary = summarize(before, draft.match, seat, label)
    draft.room.last_moves[seat] = LastMove(draft.revision, before.reveals, agreed, summary)
    draft.checkpointed = True


def remember_entry(draft: Draft, seat: str, form: Form) -> None:
    draft.seat(seat).wrote = draft.revision
    if form.narrates or can_be_undone(form):
        label = form_label(draft.base.match, draft.match, form)
        entry = FormEntry(seat, draft.revision, label, form.narrates)
        # Counted apart, since what is public decides what the others can take back.
        own = [x for x in draft.room.form_entries if (x.seat, x.public) == (seat, entry.public)]
        if len(own) >= _MOST_ENTRIES:
            draft.room.form_entries.remove(own[0])
        draft.room.form_entries.append(entry)
        draft.checkpointed = True


def last_entry(table: Table, seat: str) -> FormEntry | None:
    for entry in reversed(table.room.form_entries):
        if entry.seat == seat:
            return entry
        if entry.public:
            break
    return None


def kind(table: Table, seat: str) -> UndoKind | None:
    """What an undo by this seat would take. None if it has nothing to take back."""
    if not table.seat(seat).present:
        return None
    return "quiet" if last_entry(table, seat) else _kind_for_move(table, seat)


def shown(table: Table, seat: str) -> UndoState | None:
    if entry := last_entry(table, seat):
        return UndoState(entry.label, "Play stays as it is.", latest=True)
    if (last := table.room.last_moves.get(seat)) is None:
        return None
    latest = table.seat(seat).wrote < last.revision
    if last.summary is None:
        return UndoState("Your last move", "All that came after it goes too.", latest)
    return UndoState(last.summary.label, last.summary.how_far_back(table.match), latest)


def request(draft: Draft, seat: str) -> str:
    """What the others are asked to agree to."""
    summary = _summary(draft, seat)
    whose = f"{draft.seat(seat).person}’s last move, {summary.for_others()}"
    how_far = summary.how_far_back(draft.match)
    return f"Take back {whose}, and all play since. {how_far}{warning(draft)}"


def warning(table: Table) -> str:
    """What everyone should know before a game goes on whose ending let anyone export it."""
    game = table.match.game
    exposed = game.hides and table.match.result and not game.keeps_secrets(table.match)
    return " While the game was over, anyone could export it, secrets too." if exposed else ""


def take_back_move(draft: Draft, seat: str, *, agreed: bool) -> None:
    quiet, undone, exposed = _kind_for_move(draft, seat) == "quiet", draft.match, warning(draft)
    summary = None if quiet else _summary(draft, seat)
    before = draft.rewind(draft.room.last_moves[seat].revision)
    match, person = draft.match, draft.seat(seat)
    if quiet:
        _keep_standing_questions(match, undone, before, seat)
    keep_after_undo(match, undone)
    if summary:
        consent = ", with the table’s agreement" if agreed else ""
        chance = " Rolls and draws start afresh." if match.reveals != undone.reveals else ""
        took = f"{person.person} took back {summary.for_others()}"
        match.note(f"{UNDO_NOTE}{took}{consent}.{chance}{exposed}")
    person.window = match.question(seat)  # a window that they had answered is theirs again
    standing_orders.keep(draft, seat)


def _keep_standing_questions(
    match: AnyMatch, undone: AnyMatch, before: AnyMatch, seat: str
) -> None:
    """Where several act at once, the undo must not void an answer that another is making."""
    for other in before.waiting:
        if other != seat and before.question(other) == undone.question(other):
            match.questions[other] = before.questions[other]


def take_back_entry(draft: Draft, entry: FormEntry) -> None:
    """Every question stands as it was asked, so nobody else is disturbed."""
    undone, room = draft.match, draft.room
    with draft.outside_play():
        draft.rewind(entry.revision)
        draft.match.questions = undone.questions
        keep_after_undo(draft.match, undone, all_private=True)
    at = room.form_entries.index(entry)
    # Those that came later lose their checkpoints, and an older one must not pass for the newest.
    redone = {each.seat for each in room.form_entries[at + 1 :]}
    room.form_entries = [
        each for each in room.form_entries[:at] if each.public or each.seat not in redone
    ]


def _kind_for_move(table: Table, seat: str) -> UndoKind | None:
    last_moves = table.room.last_moves
    if (last := last_moves.get(seat)) is None:
        return None
    latest = last.revision == max(each.revision for each in last_moves.values())
    if latest and not last.agreed and last.reveals == table.match.reveals and not warning(table):
        return "quiet"
    return "agreement" if table.others(seat) else "logged"


def _summary(draft: Draft, seat: str) -> MoveSummary:
    """A move that was stored without one is read from its checkpoint and the log."""
    last = draft.room.last_moves[seat]
    if last.summary:
        return last.summary
    before = draft.checkpoint(last.revision).match
    inputs = draft.match.log.page_since(before.log.mark).inputs
    kind, _, text, *_ = next(entry for entry in inputs if entry[0] in ("move", "form"))
    if kind == "move" and text in before.moves(seat):
        return summarize(before, draft.match, seat, move_label(before, seat, [text]))
    form = open_form(before, seat, text)
    return summarize(before, draft.match, seat, form.title if form else text)
