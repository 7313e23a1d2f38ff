"""Writing, changing, sharing and removing notes. None of these forms is a part of play."""

from collections.abc import Iterator

from msgspec.structs import replace

from backroom.engine import Choice, Field, Form, IllegalMove, Values
from backroom.games.blades.forms.offers import Offer, flag, referees
from backroom.games.blades.rules.desk import notes
from backroom.games.blades.rules.desk.notes import LENGTH, NO_TEXT, RECAP, SECRET, SHARED, Note
from backroom.games.blades.state import GM, BladesMatch

_MOST_SESSIONS = 100_000
_KINDS = tuple(Choice(*each) for each in notes.KINDS.items())
_TEXT = Field("text", "Text", "note", f"A lone {NO_TEXT} erases it.", high=LENGTH, optional=True)
_VERSION = Field("version", "The version that you began from", "name", optional=True)
_FIELDS = (
    Field("title", "Title", "name", optional=True),
    _TEXT,
    Field("kind", "Kind", "choice", choices=_KINDS, optional=True),
    Field("id", "To change a note, its id", "name", optional=True),
    _VERSION,
    flag("remove", "Remove it"),
)
_WAS = Field("was", "To share a secret note, its id", "name", optional=True)
_SHARED = Form(SHARED, "Write a shared note", _FIELDS, kept=True)
_GM_SHARED = replace(_SHARED, fields=(*_FIELDS, _WAS))
_SECRET = Form(SECRET, "Write a secret note", _FIELDS, private=True, kept=True)
_RECAP = Form(
    RECAP,
    "Add to a session’s recap",
    (Field("session", "Session", "number", low=1, high=_MOST_SESSIONS), _TEXT, _VERSION),
    "Everyone can read it. It takes the place of what was added before.",
    kept=True,
)


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    yield _GM_SHARED if seat == GM else _SHARED, _count_shared
    if seat == GM:
        yield _SECRET, _count_secret
    if referees(m, seat):
        yield _RECAP, _count_recap


def _count_shared(m: BladesMatch, seat: str, values: Values) -> None:
    m.state.desk = replace(m.state.desk, written=m.state.desk.written + 1)


def _count_recap(m: BladesMatch, seat: str, values: Values) -> None:
    desk = m.state.desk
    latest = max(desk.latest_recap, values["session"])
    m.state.desk = replace(desk, recapped=desk.recapped + 1, latest_recap=latest)


def _count_secret(m: BladesMatch, seat: str, values: Values) -> None:
    m.state.secrets = replace(m.state.secrets, written=m.state.secrets.written + 1)


def normalize(m: BladesMatch, name: str, values: Values) -> Values:
    """What is logged is the whole note, with its id. An undo submits it again as it is."""
    if name == RECAP:
        return _recap(m, values)
    if name not in notes.FORMS:
        return values
    secret = name == SECRET
    fresh = notes.next_id(m, secret=secret)
    key = values["id"] or fresh
    old: Note | None
    if was := values.get("was"):
        if key != fresh:
            raise IllegalMove("A secret note is shared as a new note: leave the other id out.")
        old = _current(m, was, values["version"], secret=True)
    else:
        old = None if key == fresh else _current(m, key, values["version"], secret=secret)
    if values["remove"]:
        if old is None or was:
            raise IllegalMove("Say which note to remove, by its id.")
        return values | {"id": key, "title": None, "text": None, "kind": None}
    return values | {"id": key} | _whole(values, old)


def _whole(values: Values, old: Note | None) -> Values:
    """What is left empty stays as it was."""
    if old:
        kept = {"kind": old.kind, "title": old.title, "text": old.text or NO_TEXT}
        return {name: values[name] or value for name, value in kept.items()}
    if not values["title"]:
        raise IllegalMove("A note needs a title.")
    return {"kind": values["kind"] or "note"}


def _current(m: BladesMatch, key: str, version: str | None, *, secret: bool) -> Note:
    """A shared form looks among shared notes alone, so that no refusal tells of a secret."""
    note = notes.find(m, GM if secret else None, key)
    if note is None or note.secret != secret or note.kind == RECAP:
        which = "secret" if secret else "shared"
        raise IllegalMove(f"There is no {which} note {key}. It may have been removed.")
    if version not in (None, note.version):
        raise IllegalMove(f"“{note.title}” was changed meanwhile, and is not written over.")
    return note


def _recap(m: BladesMatch, values: Values) -> Values:
    number = values["session"]
    if number > m.state.desk.session + 1:  # an undo may have taken back the start of the next
        raise IllegalMove(f"Session {number} has not begun.")
    old = notes.added_to_recap(m, number)
    if old and values["version"] not in (None, old.version):
        raise IllegalMove("That recap was changed meanwhile, and is not written over.")
    return values
