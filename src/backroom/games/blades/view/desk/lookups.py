"""What a seat can ask for on demand: notes, and any session's recap and story."""

from collections.abc import Iterator

from backroom.engine import Choice, Field, LoggedForm, SetupError, Topic, Values
from backroom.games.blades.rules.desk import notes, recaps
from backroom.games.blades.rules.desk.notes import RECAP, Note
from backroom.games.blades.state import GM, BladesMatch
from backroom.games.blades.view.desk.types import NoteFound, NotesFound, SessionRecap

PAGE = 20
PAD, PAD_TITLE = "pad", "Behind the screen"
_LARGE = 10_000_000

_KINDS = tuple(Choice(*each) for each in notes.KINDS.items())
_READERS = (Choice("secret", "Secret"), Choice("shared", "Shared"))
TOPICS = {
    "notes": Topic(
        (
            Field("words", "Search", "name", optional=True),
            Field("kind", "Kind", "choice", choices=_KINDS, optional=True),
            Field("only", "Only", "choice", choices=_READERS, optional=True),
            Field("id", "One note’s id", "name", optional=True),
            Field("start", "Notes to skip", "number", high=_LARGE, default=0),
        ),
        NotesFound,
    ),
    "session": Topic(
        (
            Field("number", "Session", "number", low=1, high=_LARGE),
            Field("story", "With its whole story", "flag", default=False),
        ),
        SessionRecap,
    ),
}


def lookup(
    m: BladesMatch, seat: str | None, topic: str, query: Values
) -> NotesFound | SessionRecap:
    if not notes.kept(m):
        raise SetupError("Notes and sessions are for the final edition, with a GM or a campaign.")
    return _notes(m, seat, query) if topic == "notes" else _session(m, query)


def readable(m: BladesMatch, seat: str | None) -> Iterator[Note]:
    """The seat's notes, people and places. The GM's pad is the last of them."""
    yield from (note for note in notes.read(m, seat) if note.kind != RECAP)
    if seat == GM and (text := m.state.secrets.notes):
        yield Note(PAD, "note", PAD_TITLE, text, True, GM, LoggedForm("form", GM, "notes", {}))


def _notes(m: BladesMatch, seat: str | None, query: Values) -> NotesFound:
    wanted = (
        note
        for note in readable(m, seat)
        if query["kind"] in (None, note.kind)
        and query["id"] in (None, note.id)
        and query["only"] in (None, "secret" if note.secret else "shared")
    )
    found = notes.search(wanted, query["words"] or "")
    page = [
        NoteFound(
            x.id, x.kind, x.title, x.text, x.secret, x.seat, None if x.id == PAD else x.version
        )
        for x in found[query["start"] : query["start"] + PAGE]
    ]
    return NotesFound(page, len(found))


def _session(m: BladesMatch, query: Values) -> SessionRecap:
    number, desk = query["number"], m.state.desk
    if number > desk.session:
        raise SetupError(f"Session {number} has not begun: this is session {desk.session}.")
    added = notes.added_to_recap(m, number)
    events = recaps.events_of(m, number)
    return SessionRecap(
        number=number,
        over=number < desk.session,
        lines=recaps.pick(m, events),
        words=added.text if added else "",
        version=added.version if added else "none",
        story=[line(m, *each) for each in events] if query["story"] else [],
    )


def line(m: BladesMatch, kind: str, data: Values) -> str:
    """An event within its session's story, whose start does not repeat the last one's recap."""
    if kind == "note":
        return str(data["text"])
    return m.game.describe(kind, data | {"recap": []} if kind == "session" else data)
