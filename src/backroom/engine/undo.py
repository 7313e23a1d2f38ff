"""Undo logic for both the table and the terminal: describing a move, and what survives an undo."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise, takewhile
from typing import Any

import msgspec

from backroom.engine.errors import IllegalMove
from backroom.engine.forms import NARRATION, Form
from backroom.engine.match import AnyMatch
from backroom.engine.words import plural

# Notes with these prefixes survive an undo, which could otherwise hide what they record.
UNDO_NOTE, EXPORT_NOTE, SEATS_NOTE = _KEPT_NOTES = "Undo: ", "Export: ", "Seats: "
_LONGEST_LABEL = 120


class MoveSummary(msgspec.Struct, frozen=True, omit_defaults=True):
    """A move or a form in words, and where play stood just before it."""

    label: str
    events: int
    when: str = ""
    public_label: str | None = None  # where the label is secret: "" if the others saw nothing

    def how_far_back(self, now: AnyMatch) -> str:
        """How far back an undo of it goes, as a sentence."""
        lines, here = now.log.mark.events - self.events, now.game.when(now)
        story = f"{plural(lines, 'line')} in the story" if lines else ""
        if self.when == here:
            return f"That goes back {story}." if story else "That changes nothing in the story."
        return f"That goes back {story and f'{story}, '}from {here} to {self.when}."

    def for_others(self) -> str:
        if self.public_label is None:
            return f"“{self.label}”"
        # The line may tell of what followed, such as a rival's card that a pass let through.
        led_to = self.public_label
        return f"the choice that led to “{led_to}”" if led_to else "a hidden choice"


def summarize(before: AnyMatch, after: AnyMatch, seat: str, label: str) -> MoveSummary:
    """Other seats see a secret move described by the first line that it added to the story."""
    game, events, public = before.game, before.log.mark.events, None
    if not game.moves_are_public(before, seat):
        told = (each["text"] for each in after.events(None, events))
        public = _shortened(next((x for x in told if not x.startswith(_KEPT_NOTES)), ""))
    return MoveSummary(_shortened(label), events, game.when(before), public)


def move_label(before: AnyMatch, seat: str, parts: Sequence[str]) -> str:
    """A legal move, of one part or several, in the players' words."""
    labels = [before.label(seat, parts[0])]
    if len(parts) > 1:
        trial = before.clone()
        for played, part in pairwise(parts):
            trial.play(seat, played)
            labels.append(trial.label(seat, part))
    return "; ".join(labels)


def form_label(before: AnyMatch, after: AnyMatch, form: Form) -> str:
    """The label for an undo of narration (its text) or of a private form (its title)."""
    told = after.events(None, before.log.mark.events) if form.narrates else []
    return _shortened(told[0]["text"]) if told else form.title


def can_be_undone(form: Form) -> bool:
    """Whether a private form can be undone. Free-text notes are edited in place instead."""
    return form.kept and all(field.kind != "note" for field in form.fields)


def open_form(m: AnyMatch, seat: str, name: str) -> Form | None:
    return next((form for form in m.forms(seat) if form.name == name), None)


def keep_after_undo(m: AnyMatch, undone: AnyMatch, *, all_private: bool = False) -> None:
    """Put back into `m`, just rewound from `undone`, what the undo must not erase.

    That is narration, the table's own notes, and the forms that are `kept`, and with
    `all_private` every private one. The first input after `m` is the one that is undone.
    """
    pages = undone.log.page_since(m.log.mark)
    private_forms = list(_private_forms(m, pages.inputs))
    events = pages.events
    if events and events[0][0] == NARRATION and pages.inputs[0][0] == "form":
        events = events[_narration_count(m, *pages.inputs[0][1:]) :]
    for kind, data in events:
        if kind == NARRATION or (kind == "note" and data["text"].startswith(_KEPT_NOTES)):
            m.retell(kind, data)
    for before, seat, name, values in private_forms:
        form = open_form(m, seat, name)
        if form and (form.kept or (form.private and all_private)):
            with suppress(IllegalMove):  # what it changed may itself have been taken back
                m.submit(seat, name, m.game.redo(m, before, name, values) if before else values)


def _narration_count(before: AnyMatch, seat: str, name: str, values: Any) -> int:
    """How many lines of narration the form began with. Any after those are someone else's."""
    trial = before.clone()
    with suppress(IllegalMove):  # a rule has changed since
        trial.submit(seat, name, values)
    kinds = (kind for _, kind, _ in trial.log.read(None, before.log.mark.events))
    return sum(1 for _ in takewhile(NARRATION.__eq__, kinds))


def _private_forms(
    start: AnyMatch, inputs: list[list[Any]]
) -> Iterator[tuple[AnyMatch | None, str, str, Any]]:
    """The forms after the first input that may be private or kept, each with the match before.

    That match is None if a rule has changed since, so that the inputs no longer replay.
    """
    last = max((at for at, entry in enumerate(inputs) if entry[0] == "form"), default=0)
    replayed: AnyMatch | None = start.clone()
    assert replayed is not None
    replayed.script = [tuple(entry[1]) for entry in reversed(inputs) if entry[0] == "chance"]
    for at, (kind, *details) in enumerate(inputs[: last + 1] if last else ()):
        if at and kind == "form":
            seat, name, values = details
            form = open_form(replayed, seat, name) if replayed else None
            if form is None or form.private or form.kept:
                yield replayed.clone() if replayed else None, seat, name, values
        try:
            if replayed:
                replayed.apply_input(kind, *details)
        except IllegalMove:
            replayed = None


def _shortened(text: str) -> str:
    text = " ".join(text.split()).removesuffix(".")
    return text if len(text) <= _LONGEST_LABEL else f"{text[: _LONGEST_LABEL - 1]}…"
