"""The whole campaign as one Markdown file, with only what its reader may know."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from backroom.engine import as_key
from backroom.games.blades.rules.desk import clocks, faction_turns, factions, notes, recaps
from backroom.games.blades.rules.desk.notes import Note
from backroom.games.blades.state import GM, BladesMatch, Clock
from backroom.games.blades.view.crew import markdown as crew
from backroom.games.blades.view.desk import (
    lookups,
    markdown_downtime,
    markdown_sheets,
    seat_view,
    story,
)
from backroom.games.blades.view.desk.markdown_text import block, escape, item

FILE = "campaign.md"
_SECTIONS = {"person": "People", "place": "Places", "note": "Notes"}


def files(m: BladesMatch, seat: str | None) -> dict[str, str]:
    return {FILE: "\n".join(_lines(m, seat)).rstrip() + "\n"} if notes.kept(m) else {}


def _lines(m: BladesMatch, seat: str | None) -> Iterator[str]:
    desk = m.state.desk
    whose = "The GM’s copy, with its secrets." if seat == GM else "It holds nothing secret."
    yield from (f"# {escape(desk.name or 'Our campaign')}", "")
    yield from (f"{m.game.title}, as of session {desk.session}. {whose}", "")
    yield from crew.lines(m, escape)
    yield from markdown_sheets.lines(m)
    yield from markdown_downtime.lines(m)
    known = [(x, "") for x in m.state.clocks.values()]
    if seat == GM:
        known += [(x, " (hidden)") for x in clocks.hidden(m).values()]
    if not m.options.gm:
        known += [(x, "") for x in faction_turns.own_goals(m).values()]
    yield from _factions(m, known)
    yield from _clocks(m, known)
    yield from _districts(m)
    yield from _notes(lookups.readable(m, seat))
    yield from _sessions(m)


def _factions(m: BladesMatch, known: list[tuple[Clock, str]]) -> Iterator[str]:
    if not (standing := factions.known(m)):
        return
    yield from ("## Factions", "")
    if war := seat_view.war(m):
        yield from (escape(war), "")
    written = {as_key(each.name): each for each in m.pack.factions}
    for key, faction in standing.items():
        entry = written.get(key)
        yield from (f"### {escape(faction.name)}", "")
        if entry and entry.text:
            yield from (block(entry.text), "")
        yield f"- {story.rank(*factions.rank(faction))}"
        yield f"- Status with the crew: {story.status(faction.status)}"
        if faction.feuding:
            yield "- At war with another faction"
        if entry and entry.district:
            yield item(f"District: {entry.district}")
        if entry and entry.enemies:
            yield item(f"Enemies: {', '.join(entry.enemies)}")
        for clock, how in known:
            if clock.group.casefold() == faction.name.casefold():
                yield item(f"Clock: {_clock(clock)}{how}")
        yield ""


def _clock(clock: Clock) -> str:
    return f"{clock.name}, {clock.ticks} of {clock.segments}{', and full' * clock.full}"


def _clocks(m: BladesMatch, known: list[tuple[Clock, str]]) -> Iterator[str]:
    """Those that are no faction's."""
    names = {each.name.casefold() for each in factions.known(m).values()}
    others = sorted((x for x in known if x[0].group.casefold() not in names), key=_group)
    if others:
        yield from ("## Clocks", "")
    for group, members in groupby(others, _group):
        if group:
            yield from (f"### {escape(group)}", "")
        yield from (item(_clock(clock) + how) for clock, how in members)
        yield ""


def _group(known: tuple[Clock, str]) -> str:
    return known[0].group


def _districts(m: BladesMatch) -> Iterator[str]:
    if m.pack.districts:
        yield from ("## Districts", "")
        yield from (item(f"{x.name}: {x.text}" if x.text else x.name) for x in m.pack.districts)
        yield ""


def _notes(readable: Iterable[Note]) -> Iterator[str]:
    ordered = sorted(readable, key=lambda note: note.title.casefold())
    for kind, heading in _SECTIONS.items():
        if found := [note for note in ordered if note.kind == kind]:
            yield from (f"## {heading}", "")
        for note in found:
            yield from (f"### {escape(note.title)}{' (secret)' * note.secret}", "")
            if note.text:
                yield from (block(note.text), "")


def _sessions(m: BladesMatch) -> Iterator[str]:
    added = {note.id: note.text for note in notes.read(m, None) if note.kind == notes.RECAP}
    yield from ("## Sessions", "")
    for number, events in enumerate(recaps.by_session(m), 1):
        over = number < m.state.desk.session
        yield from (f"### Session {number}", "")
        words, lines = added.get(notes.recap_id(number)), recaps.pick(m, events)
        if words or lines:
            yield from ("#### Recap" if over else "#### So far", "")
        if words:
            yield from (block(words), "")
        if lines:
            yield from (*map(item, lines), "")
        if events:
            yield from ("#### The story", "", *(item(lookups.line(m, *x)) for x in events), "")
