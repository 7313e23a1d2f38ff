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
from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.content.sheets import ATTRIBUTES, LOADS, TRACKS, Harm, Sheet
from backroom.games.blades.forms.offers import NONE, Offer, choice, correct, who, worded
from backroom.games.blades.rules import bookkeeping, casting
from backroom.games.blades.rules.characters import careers, moments
from backroom.games.blades.rules.downtime import records
from backroom.games.blades.state import GM, BladesMatch

ERASE = "-"
_PARTED = "Part them with ; or new lines."
_LISTS = {  # each with the name of an entry, and how many it holds
    "fine_items": ("fine item", sheets.MOST_ENTRIES),
    "traumas": ("trauma", sheets.MOST_ENTRIES),
    "friends": ("friend", sheets.MOST_PEOPLE),
    "rivals": ("rival", sheets.MOST_PEOPLE),
    "abilities": ("special ability", sheets.MOST_ABILITIES),
}


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    s, overrules = m.state, not m.options.gm
    if moments.may_recast(m, seat):
        name = Field("name", "Name", "name")
        known = Field("abilities", "Special abilities", "note", _PARTED, optional=True)
        made = (name, *_sheet_fields(m), *[known] * careers.whole_sheets(m.options))
        yield Form("scoundrel", "Make a scoundrel", made, _ADVICE), _make
        file = Field("file", "The sheet’s file", "file")
        yield Form("import", "Bring a scoundrel from a file", (file,)), _import
    seats = [each for each in s.seats if each in s.sheets and seat in (GM, each)]
    if not seats:
        return
    whose = who(m, seats)
    keep = f"What you leave empty stays as it is. A lone {ERASE} erases a text."
    fields = (
        whose,
        Field("name", "Name", "name", optional=True),
        *_sheet_fields(m),
        *_wear(m, seats),
    )
    free = isinstance(m.step, casting.Cast) and not isinstance(m.step, casting.Recast)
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
    yield Field("fine_items", "Fine items", "note", _PARTED, optional=True)
    if m.options.srd:
        yield _number("armor", "Armor boxes", sheets.MOST_ARMOR)
    yield _number("coin", "Coin", sheets.MOST_COIN)
    yield Field("notes", "Notes", "note", "Everyone at the table can read them.", optional=True)
    if careers.whole_sheets(m.options):
        for name in ("alias", "playbook", "heritage", "vice", "purveyor"):
            yield Field(name, name.capitalize(), "name", optional=True)
        for name in ("friends", "rivals"):
            yield Field(name, name.capitalize(), "note", _PARTED, optional=True)
        yield _number("stash", "Stash", sheets.MOST_STASH)


def _wear(m: BladesMatch, seats: list[str]) -> Iterator[Field]:
    yield _number("stress", "Stress", max(bookkeeping.stress_boxes(m, x) for x in seats) - 1)
    yield Field("traumas", "Traumas", "note", _PARTED, optional=True)
    if m.options.srd:
        yield _number("armor_used", "Armor boxes used", sheets.MOST_ARMOR)
        yield _number("healing", "Healing clock", sheets.HEALING_SEGMENTS - 1)
    if careers.whole_sheets(m.options):
        yield from _career()
    statuses = tuple(Choice(*each) for each in words.STATUSES.items() if each[0] != "away")
    yield Field("status", "Status", "choice", choices=statuses, optional=True)


def _career() -> Iterator[Field]:
    for track, boxes in TRACKS.items():
        yield _number(f"xp_{track}", f"{track.capitalize()} XP", boxes - 1)
    yield _number("stress_boxes", "Stress boxes (0: the table’s)", sheets.MOST_STRESS_BOXES)
    yield _number("trauma_boxes", "Trauma boxes (0: the table’s)", sheets.MOST_ENTRIES)
    yield Field("special_armor_used", "Special armor used", "flag", optional=True)
    yield Field("vice_met", "Vice met for the next downtime", "flag", optional=True)
    loads = tuple(Choice(*each) for each in worded((NONE, *LOADS)))
    yield Field("load", "Load", "choice", choices=loads, optional=True)


def _harm_fields(m: BladesMatch) -> tuple[Field, ...]:
    clocks = [f"Recovery clock of {n}" for n in sheets.RECOVERY_SEGMENTS]
    levels = ["1: lesser", "2: moderate", "3: severe"] if m.options.srd else clocks
    return (
        Field("name", "What it is", "name"),
        choice("level", "Level", zip("123", levels, strict=True), "1"),
        choice("hinders", "It hinders", [("all", "Every action"), *worded(ATTRIBUTES)], "all"),
    )


def _entries(name: str, text: str) -> tuple[str, ...]:
    (label, most), plural_label = _LISTS[name], name.replace("_", " ")
    parts = [] if text == ERASE else [x for x in re.split(r"[;\n]", text) if x.strip()]
    if len(parts) > most:
        raise IllegalMove(f"A sheet holds {most} {plural_label} at most, not {len(parts)}.")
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
        elif kind == "xp":
            changes["xp"] = replace(changes.get("xp", sheet.xp), **{key: value})
        elif name == "abilities":
            changes[name] = tuple(map(Ability, _entries(name, value)))
        elif name in _LISTS:
            changes[name] = _entries(name, value)
        elif (name, value) in (("load", NONE), ("stress_boxes", 0), ("trauma_boxes", 0)):
            changes[name] = None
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


def _check(m: BladesMatch, seat: str, before: Sheet | None = None) -> None:
    """The sheet as it now lies at the table, where the crew's upgrades may add to its boxes."""
    sheet = m.state.sheets[seat]
    for _, problem in checks.sheet_problems(m.pack, sheet):
        raise IllegalMove(problem)

    def changed(*parts: str) -> bool:
        return any(not before or getattr(before, x) != getattr(sheet, x) for x in parts)

    boxes, most = bookkeeping.stress_boxes_owned(m, seat), bookkeeping.trauma_boxes_owned(m, seat)
    if before is None:  # a file may come from a crew that granted more
        boxes, most = bookkeeping.most_boxes(m, seat)
    if sheet.stress >= boxes and changed("stress", "stress_boxes"):
        whose = "their sheet" if sheet.stress_boxes and m.options.srd else "this table"
        advice = _more_boxes(m, "stress", before)
        raise IllegalMove(
            f"{sheet.name} has {sheet.stress} stress, and {whose} {boxes} boxes.{advice}"
        )
    if sheet.active and len(sheet.traumas) >= most and changed("traumas", "trauma_boxes", "fate"):
        advice = _more_boxes(m, "trauma", before)
        raise IllegalMove(
            f"At this table {plural(most, 'trauma')} would retire {sheet.name}.{advice}"
        )


def _more_boxes(m: BladesMatch, kind: str, before: Sheet | None) -> str:
    """For a file from a table whose crew had granted a box."""
    can = m.options.srd and before is None
    return f" If they have more boxes, say how many in the file, with `{kind}_boxes`." * can


def check_size(sheet: Sheet, most: int = sheets.MOST_BYTES) -> None:
    if (size := len(sheet.file()[1].encode())) > most:
        raise IllegalMove(
            f"{sheet.name}’s sheet would take {size:,} bytes as a file, of {most:,} at most. "
            "Shorten or erase some of its abilities."
        )


def check_room(m: BladesMatch, seat: str, sheet: Sheet) -> None:
    """Whether the seat can take up this scoundrel, and keep the one that it has."""
    others, now = careers.reserve(m, seat), m.state.sheets.get(seat)
    if any(each.name == sheet.name for each in others):
        raise IllegalMove(f"You already have {sheet.name} in reserve. Go back to them instead.")
    if now and now.active and now.name != sheet.name and len(others) >= careers.MOST_IN_RESERVE:
        raise IllegalMove(
            f"You keep {len(others)} other scoundrels already. Part ways with one of them first."
        )


def _make(m: BladesMatch, seat: str, values: Values) -> None:
    _take_up(m, seat, _written(Sheet(values["name"]), values))


def _take_up(m: BladesMatch, seat: str, sheet: Sheet) -> None:
    """A sheet with the name of the seat's scoundrel replaces theirs, as a correction (PC20)."""
    check_room(m, seat, sheet)
    before = m.state.sheets[seat] if careers.tracked(m, seat) else None
    casting.cast(m, seat, sheet, own=True)
    after = m.state.sheets[seat]
    if before and before.name == after.name and (changes := list(_differences(m, before, after))):
        correct(m, seat, f"{before.name}’s sheet: {'; '.join(changes)}")


def checked_import(m: BladesMatch, values: Values) -> Values:
    """The file as the sheet that it was taken for, in JSON, which has only one reading."""
    try:
        sheet = checks.read_sheet(values["file"], "The sheet", m.pack)
    except PackError as error:
        raise IllegalMove(str(error)) from None
    sheet = _with_effects(m, sheet)
    check_size(sheet, sheets.MOST_IMPORTED_BYTES)
    return {"file": sheet.file()[1]}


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
    if sheet.fate == "away":  # time has passed since the file was made
        sheet = replace(sheet, fate="active", away=None)
    if not sheet.active:
        raise IllegalMove(f"{sheet.name} is {sheet.fate}, and cannot join a score.")
    _take_up(m, seat, sheet)
    _check(m, seat)


def _edit(m: BladesMatch, seat: str, values: Values) -> None:
    s, whose = m.state, values["who"]
    before, was = s.sheets[whose], words.status(s, whose)
    after, status = _written(before, values), values["status"] or was
    after = replace(after, fate="active" if status == "out" else status)
    if status != was:
        after = replace(after, away=None)
    if after.name != before.name and after.name in careers.names(m, but=whose):
        raise IllegalMove(f"Another scoundrel is already called {after.name}.")
    s.sheets[whose] = after
    _check(m, whose, before)
    if after.name != before.name:
        records.renamed(m, before.name, after.name)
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
    for track in TRACKS:
        if (old := getattr(before.xp, track)) != (new := getattr(after.xp, track)):
            yield f"{track.capitalize()} XP {old} to {new}"
    for name, was in msgspec.structs.asdict(before).items():
        now, label = getattr(after, name), name.replace("_", " ")
        if now == was or name in ("actions", "effects", "fate", "away", "xp"):
            continue
        if isinstance(now, bool):
            yield f"{label}: {'yes' if now else 'no'}"
        elif name in ("stress_boxes", "trauma_boxes"):
            yield f"{label} now {now or 'the table’s'}"
        elif isinstance(now, int):
            yield f"{label} {was} to {now}"
        elif name == "notes":
            yield "notes rewritten"
        elif isinstance(now, tuple):
            yield f"{label} now {', '.join(str(getattr(x, 'name', x)) for x in now) or 'none'}"
        else:
            yield f"{label} now {now or 'none'}"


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
