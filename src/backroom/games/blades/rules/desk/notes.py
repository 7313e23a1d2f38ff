"""Notes, people and places, which are read from the forms in the match's log.

The state holds only counters, so it does not grow with them. The newest form with a note's id is
that note. A shared note's id is `nN`, and the GM's words on session N have the id `rN`. A secret
note's is `sSERIES.N`, from a counter of its own, so that no shared id counts the secret ones and a
seal can close one series. `read` is for lookups, downloads and the check of a submitted form.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import NamedTuple

from backroom.engine import LoggedForm
from backroom.games.blades.state import GM, BladesMatch

SHARED, SECRET, RECAP = FORMS = "note", "secret-note", "recap"
KINDS = {"note": "Note", "person": "Person", "place": "Place"}
LENGTH = 4_000
NO_TEXT = "-"  # an empty field keeps a note's text, so this erases it
_ACCENTS = re.compile(r"[\u0300-\u036f]")


class Note(NamedTuple):
    id: str
    kind: str  # one of `KINDS`, or `RECAP`
    title: str
    text: str
    secret: bool
    seat: str  # who wrote it last
    form: LoggedForm

    @property
    def version(self) -> str:
        """It names the text that an edit began from."""
        words = "\0".join((self.kind, self.title, self.text))
        return sha256(words.encode(errors="replace")).hexdigest()[:12]


def kept(m: BladesMatch) -> bool:
    """Whether this table has a desk: a single authored score has none."""
    return m.options.srd and (m.options.gm or m.options.campaign)


def next_id(m: BladesMatch, *, secret: bool) -> str:
    s = m.state
    return f"s{s.secrets.series}.{s.secrets.written + 1}" if secret else f"n{s.desk.written + 1}"


def recap_id(session: int) -> str:
    return f"r{session}"


def read(m: BladesMatch, seat: str | None) -> Iterator[Note]:
    """Every note that the seat may read, the last to be changed first."""
    secrets = m.state.secrets
    series = tuple(f"s{each}." for each in (secrets.series, *secrets.opened) if seat == GM)
    seen: set[str] = set()
    for form in m.latest_forms():
        if form.name not in FORMS:
            continue
        values, secret = form.values, form.name == SECRET
        key = recap_id(values.get("session", 0)) if form.name == RECAP else _text(form, "id")
        seen.add(_text(form, "was"))  # a secret note that this form shares
        if key in seen or (secret and not key.startswith(series)):
            continue
        seen.add(key)
        if not values.get("remove"):
            kind = RECAP if form.name == RECAP else _text(form, "kind")
            kind = kind if kind in KINDS or form.name == RECAP else "note"
            title, text = _text(form, "title"), _text(form, "text")
            yield Note(key, kind, title, "" if text == NO_TEXT else text, secret, form.seat, form)


def _text(form: LoggedForm, name: str) -> str:
    """An imported file's values are unchecked."""
    value = form.values.get(name)
    return value if isinstance(value, str) else ""


def find(m: BladesMatch, seat: str | None, key: str) -> Note | None:
    return next((note for note in read(m, seat) if note.id == key), None)


def added_to_recap(m: BladesMatch, session: int) -> Note | None:
    """Every page asks for the last session's as it opens, so it seldom reads far into the log."""
    return find(m, None, recap_id(session)) if session <= m.state.desk.latest_recap else None


def search(notes: Iterable[Note], words: str) -> list[Note]:
    """Those that hold every word, whatever its case and accents. A match in the title is first."""
    wanted = _plain(words).split()
    if not wanted:
        return list(notes)
    found = [x for x in notes if all(map(_plain(f"{x.title} {x.text}").__contains__, wanted))]
    return sorted(found, key=lambda x: not all(map(_plain(x.title).__contains__, wanted)))


def _plain(text: str) -> str:
    text = text.replace("’", "'").replace("“", '"').replace("”", '"').casefold()
    return text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text))


def carried(m: BladesMatch, seat: str | None) -> list[LoggedForm]:
    """What a copy that drops the log's inputs keeps: each note that the seat may read, no more."""
    forms = [note.form for note in read(m, seat)][::-1]
    return [x._replace(values={k: v for k, v in x.values.items() if k != "was"}) for x in forms]
