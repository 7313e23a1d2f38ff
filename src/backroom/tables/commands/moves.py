"""Giving a person's move or form to the match, and recording it for undo."""

from backroom.engine.undo import move_label, open_form
from backroom.tables.commands import undo
from backroom.tables.model.room import PlayMove, SubmitForm
from backroom.tables.model.table import Draft


def play(draft: Draft, seat: str, action: PlayMove, *, agreed: bool) -> None:
    # A list of parts is tried on a copy, which one move on a draft does not need.
    draft.match.play(seat, action.parts[0] if len(action.parts) == 1 else action.parts)
    label = move_label(draft.base.match, seat, action.parts)
    undo.remember_move(draft, seat, label, agreed=agreed)


def submit(draft: Draft, seat: str, action: SubmitForm, *, agreed: bool) -> None:
    match, form = draft.match, open_form(draft.match, seat, action.name)
    if form and (form.private or form.kept or form.narrates):
        with draft.outside_play():
            match.submit(seat, action.name, action.values)
        undo.remember_entry(draft, seat, form)
        return
    if form and form.overrules:
        consent = ", with the table’s agreement" if agreed else ""
        person = draft.seat(seat).person
        match.note(f"Correction: {person} overruled the rules{consent} ({form.title}).")
    match.submit(seat, action.name, action.values)
    assert form is not None
    undo.remember_move(draft, seat, form.title, agreed=agreed)
