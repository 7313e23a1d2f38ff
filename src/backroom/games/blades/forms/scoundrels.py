"""Making a scoundrel, bringing one from a file, and editing a sheet."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from backroom.engine import (
    NAME_LENGTH,
    Choice,
    Field,
    Form,
    IllegalMove,
    PackError,
    Values,
    listed,
    plural,
    read_text,
)
from backroom.games.blades import words
from backroom.games.blades.content import checks, sheets
from backroom.games.blades.content.sheets import ATTRIBUTES, Harm, Sheet
from backroom.games.blades.forms.offers import Offer, choice, correct, who, worded
from backroom.games.blades.rules import bookkeeping, casting, gm
from backroom.games.blades.state import GM, BladesMatch

ERASE = "-"


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    s, overrules = m.state, not m.options.gm
    if seat != GM and isinstance(m.step, casting.Cast | gm.Floor | gm.Respite):
        name = Field("name", "Name", "name")
        yield Form("scoundrel", "Make a scoundrel", (name, *_sheet_fields(m)), _ADVICE), _make
        file = Field("file", "The sheet’s file", "file")
        yield Form("import", "Bring a scoundrel from a file", (file,)), _import
    seats = [each for each in s.seats if each in s.sheets and seat in (GM, each)]
    if not seats:
        return
    whose = who(m, seats)
    keep = f"What you leave empty stays as it is. A lone {ERASE} erases a text."
    fields = (whose, Field("name", "Name", "name", optional=True), *_sheet_fields(m), *_wear(m))
    free = isinstance(m.step, casting.Cast)
    yield Form("edit", "Edit a sheet", fields, keep, overrules and not free), _edit
    harm = "harm" if m.options.srd else "a lasting effect"
    yield Form("harm", f"Write down {harm}", (whose, *_harm_fields(m)), "", overrules), _harm
    marked = [
        (f"{each}.{n}", f"{s.sheets[each].name}: {harm.name}")
        for each in seats
        for n, harm in enumerate(s.sheets[each].harm, 1)
    ]
    if marked:
        fields = (choice("which", "Which", marked),)
        yield Form("mend", f"Erase {harm}", fields, "", overrules), _mend


_ADVICE = "A new scoundrel usually has seven dots in actions, and at most two in any one."


def _number(name: str, label: str, high: int) -> Field:
    return Field(name, label, "number", high=high, optional=True)


def _sheet_fields(m: BladesMatch) -> Iterator[Field]:
    pack = m.pack
    yield Field("look", "Look", "name", optional=True)
    suggested = f"Such as {listed(pack.backgrounds, 'or')}." if pack.backgrounds else ""
    yield Field("background", "Background", "name", suggested, optional=True)
    for key, action in pack.action_by_key.items():
        yield _number(f"action_{key}", action.name, sheets.MOST_DOTS)
    for key, effect in () if m.options.srd else pack.effect_by_key.items():
        yield _number(f"effect_{key}", f"{effect.name} (effect)", sheets.MOST_DOTS)
    yield Field("fine_items", "Fine items", "note", "Part them with ; or new lines.", optional=True)
    if m.options.srd:
        yield _number("armor", "Armor boxes", sheets.MOST_ARMOR)
    yield _number("coin", "Coin", sheets.MOST_COIN)
    yield Field("notes", "Notes", "note", "Everyone at the table can read them.", optional=True)


def _wear(m: BladesMatch) -> Iterator[Field]:
    yield _number("stress", "Stress", m.options.stress_boxes - 1)
    yield Field("traumas", "Traumas", "note", "Part them with ; or new lines.", optional=True)
    if m.options.srd:
        yield _number("armor_used", "Armor boxes used", sheets.MOST_ARMOR)
        yield _number("healing", "Healing clock", sheets.HEALING_SEGMENTS - 1)
    statuses = tuple(Choice(*each) for each in words.STATUSES.items())
    yield Field("status", "Status", "choice", choices=statuses, optional=True)


def _harm_fields(m: BladesMatch) -> tuple[Field, ...]:
    clocks = [f"Recovery clock of {n}" for n in sheets.RECOVERY_SEGMENTS]
    levels = ["1: lesser", "2: moderate", "3: severe"] if m.options.srd else clocks
    return (
        Field("name", "What it is", "name"),
        choice("level", "Level", zip("123", levels, strict=True), "1"),
        choice("hinders", "It hinders", [("all", "Every action"), *worded(ATTRIBUTES)], "all"),
    )


def _entries(label: str, text: str) -> tuple[str, ...]:
    parts = [] if text == ERASE else [x for x in re.split(r"[;\n]", text) if x.strip()]
    if len(parts) > sheets.MOST_ENTRIES:
        raise IllegalMove(
            f"A sheet holds {sheets.MOST_ENTRIES} {label}s at most, not {len(parts)}."
        )
    try:
        return tuple(read_text(f"A {label}", x, NAME_LENGTH, one_line=True) for x in parts)
    except ValueError as error:
        raise IllegalMove(str(error)) from None


def _written(sheet: Sheet, values: Values) -> Sheet:
    """The sheet with each value that was filled in."""
    changes: dict[str, Any] = {"actions": dict(sheet.actions), "effects": dict(sheet.effects)}
    for name, value in values.items():
        kind, _, key = name.partition("_")
        if value is None or name in ("who", "status"):
            continue
        if kind in ("action", "effect"):
            changes[f"{kind}s"][key] = value
        elif name in ("fine_items", "traumas"):
            changes[name] = _entries(name.replace("_", " ")[:-1], value)
        else:
            changes[name] = None if value == ERASE and name != "name" else value
    for ratings in ("actions", "effects"):
        changes[ratings] = {key: dots for key, dots in changes[ratings].items() if dots}
    written = replace(sheet, **changes)
    if len(written.notes or "") > sheets.NOTES_LENGTH:
        raise IllegalMove(f"A sheet’s notes hold {sheets.NOTES_LENGTH:,} characters at most.")
    if values.get("armor_used") is None:
        return replace(written, armor_used=min(written.armor_used, written.armor))
    return written


def _check(m: BladesMatch, sheet: Sheet) -> None:
    for _, problem in checks.sheet_problems(m.pack, sheet):
        raise IllegalMove(problem)
    if sheet.stress >= (boxes := m.options.stress_boxes):
        raise IllegalMove(f"{sheet.name} has {sheet.stress} stress, and this table {boxes} boxes.")
    if sheet.active and len(sheet.traumas) >= (most := m.options.traumas):
        raise IllegalMove(f"At this table {plural(most, 'trauma')} would retire {sheet.name}.")


def _make(m: BladesMatch, seat: str, values: Values) -> None:
    casting.cast(m, seat, _written(Sheet(values["name"]), values), own=True)


def checked_import(m: BladesMatch, values: Values) -> Values:
    """The file as the sheet that it was taken for, in JSON, which has only one reading."""
    try:
        sheet = checks.read_sheet(values["file"], "The sheet", m.pack)
    except PackError as error:
        raise IllegalMove(str(error)) from None
    return {"file": _with_effects(m, sheet).file()[1]}


def completed(m: BladesMatch, values: Values) -> Values:
    """The values that make a scoundrel, with effect dots if they had none."""
    sheet = _with_effects(m, _written(Sheet(values["name"]), values))
    return values | {f"effect_{key}": dots for key, dots in sheet.effects.items()}


def _with_effects(m: BladesMatch, sheet: Sheet) -> Sheet:
    """The quick-start sheet rolls effects, which a sheet from the final edition lacks (B38)."""
    if m.options.srd or any(sheet.effects.values()):
        return sheet
    return replace(sheet, effects=casting.effects_from_actions(m, sheet.actions))


def _import(m: BladesMatch, seat: str, values: Values) -> None:
    try:
        sheet = checks.read_logged_sheet(values["file"], m.pack)
    except PackError as error:
        raise IllegalMove(str(error)) from None
    _check(m, sheet)
    if not sheet.active:
        raise IllegalMove(f"{sheet.name} is {sheet.fate}, and cannot join a score.")
    casting.cast(m, seat, sheet, own=True)


def _edit(m: BladesMatch, seat: str, values: Values) -> None:
    s, whose = m.state, values["who"]
    before, was = s.sheets[whose], words.status(s, whose)
    after, status = _written(before, values), values["status"] or was
    after = replace(after, fate="active" if status == "out" else status)
    _check(m, after)
    if any(sheet.name == after.name for other, sheet in s.sheets.items() if other != whose):
        raise IllegalMove(f"Another scoundrel is already called {after.name}.")
    s.sheets[whose] = after
    s.out = tuple(each for each in s.out if each != whose) + (whose,) * (status == "out")
    changes = list(_differences(m, before, after))
    if status != was:
        changes.append(f"now {words.STATUSES[status].lower()}")
    if not changes:
        raise IllegalMove(f"That changes nothing on {before.name}’s sheet.")
    correct(m, seat, f"{before.name}’s sheet: {'; '.join(changes)}")


def _differences(m: BladesMatch, before: Sheet, after: Sheet) -> Iterator[str]:
    for key, action in m.pack.action_by_key.items():
        if (old := before.actions.get(key, 0)) != (new := after.actions.get(key, 0)):
            yield f"{action.name} {old} to {new}"
    for key, effect in m.pack.effect_by_key.items():
        if (old := before.effects.get(key, 0)) != (new := after.effects.get(key, 0)):
            yield f"{effect.name} effect {old} to {new}"
    for name, was in msgspec.structs.asdict(before).items():
        now, label = getattr(after, name), name.replace("_", " ")
        if now == was or name in ("actions", "effects", "fate"):
            continue
        if isinstance(now, int):
            yield f"{label} {was} to {now}"
        elif name == "notes":
            yield "notes rewritten"
        else:
            yield f"{label} now {(', '.join(now) if isinstance(now, tuple) else now) or 'none'}"


def _harm(m: BladesMatch, seat: str, values: Values) -> None:
    sheet, hinders = m.state.sheets[values["who"]], values["hinders"]
    if len(sheet.harm) == sheets.MOST_ENTRIES:
        raise IllegalMove(f"{sheet.name}’s sheet has no room for more. Erase one first.")
    level = int(values["level"])
    if m.options.srd and bookkeeping.level_with_room(sheet.harm, level) != level:
        raise IllegalMove(f"The row for level {level} is full, so this belongs on the one above.")
    harm = Harm(values["name"], level, None if hinders == "all" else hinders)
    bookkeeping.amend(m, values["who"], harm=(*sheet.harm, harm))
    correct(m, seat, f"{sheet.name}’s sheet: {harm.name} written down")


def _mend(m: BladesMatch, seat: str, values: Values) -> None:
    whose, number = values["which"].split(".")
    sheet, index = m.state.sheets[whose], int(number) - 1
    bookkeeping.amend(m, whose, harm=sheet.harm[:index] + sheet.harm[index + 1 :])
    correct(m, seat, f"{sheet.name}’s sheet: {sheet.harm[index].name} erased")
