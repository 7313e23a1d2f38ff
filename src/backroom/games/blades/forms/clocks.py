"""Drawing and changing clocks, and the GM's hidden clocks and notes.

A form that touches only what is hidden is `private`, and tells no event.
"""

from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from typing import Any

from msgspec.structs import replace

from backroom.engine import NOTE_LENGTH, Choice, Field, Form, IllegalMove, Step, Values
from backroom.games.blades.forms.offers import Offer, choice, correct, flag, referees
from backroom.games.blades.forms.scoundrels import ERASE
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.rules.blows import Blow
from backroom.games.blades.rules.desk import clocks as desk
from backroom.games.blades.state import GM, Attempt, BladesMatch, Clock
from backroom.games.blades.state.clocks import QUICK_START_SIZES, SIZES

_GROUP = Field("group", "Group", "name", "A faction’s name makes it theirs.", optional=True)
_REGROUP = Field("group", "New group", "name", f"A lone {ERASE} means none.", optional=True)


@cache
def _fields(*, srd: bool) -> tuple[tuple[Field, ...], tuple[Field, ...]]:
    """Those that draw a clock, and those that reshape one."""
    sizes = tuple(Choice(str(x), str(x)) for x in (SIZES if srd else QUICK_START_SIZES))
    new = (
        Field("name", "Name", "name", "The obstacle or the trouble, not the way to beat it."),
        Field("segments", "Segments", "choice", choices=sizes, default="4"),
        flag("danger", "It counts towards trouble"),
    )
    reshape = (
        Field("name", "New name", "name", optional=True),
        Field("segments", "New size", "choice", choices=sizes, optional=True),
        flag("remove", "Remove it"),
    )
    return ((*new, _GROUP), (*reshape, _REGROUP)) if srd else (new, reshape)


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    s, (new, reshape) = m.state, _fields(srd=m.options.srd)
    if s.clocks and referees(m, seat):
        fields = (which(s.clocks), _ticks(s.clocks), *(reshape if seat == GM else ()))
        yield Form("tick", "Change a clock", fields, overrules=seat != GM), _change
    if seat != GM:
        return
    yield Form("clock", "Draw a clock", new), _draw
    yield Form("hidden-clock", "Draw a hidden clock", new, private=True, kept=True), _draw_hidden
    if hidden := desk.hidden(m):
        fields = (which(hidden), _ticks(hidden), *reshape)
        yield (
            Form("hidden-tick", "Change a hidden clock", fields, private=True, kept=True),
            _change_hidden,
        )
        yield Form("reveal", "Show a hidden clock to the table", (which(hidden),)), _reveal
    notes, how = s.secrets.notes, f"A lone {ERASE} erases them."
    longest = max(len(notes), NOTE_LENGTH)  # opening a seal can join two GMs' notes
    text = Field("text", "Notes", "note", how, high=longest, default=notes)
    version = sha256(notes.encode()).hexdigest()[:16]
    yield (
        Form("notes", "Your secret notes", (text,), private=True, kept=True, version=version),
        _note,
    )


def which(clocks: dict[str, Clock]) -> Field:
    named = [(key, f"{x.group}: {x.name}" if x.group else x.name) for key, x in clocks.items()]
    return choice("clock", "Clock", named)


def _ticks(clocks: dict[str, Clock]) -> Field:
    most = max(8, *(clock.segments for clock in clocks.values()))
    return Field("ticks", "Segments filled", "number", high=most, optional=True)


def _new(m: BladesMatch, among: dict[str, Clock], values: Values) -> Clock:
    desk.check_room(m, among)
    return Clock(values["name"], int(values["segments"]), 0, values["danger"], _group(values, ""))


def _group(values: Values, before: str) -> str:
    group: str = values.get("group") or before
    return "" if group == ERASE else group


def _draw(m: BladesMatch, seat: str, values: Values) -> None:
    desk.draw(m, _new(m, m.state.clocks, values))


def _draw_hidden(m: BladesMatch, seat: str, values: Values) -> None:
    secrets = m.state.secrets
    key = f"h{secrets.series}.{secrets.made + 1}" if secrets.series else f"h{secrets.made + 1}"
    clocks = secrets.clocks | {key: _new(m, secrets.clocks, values)}
    m.state.secrets = replace(secrets, clocks=clocks, made=secrets.made + 1)


def _changed(clocks: dict[str, Clock], values: Values) -> dict[str, Clock]:
    key = values["clock"]
    if values.get("remove"):
        return {other: clock for other, clock in clocks.items() if other != key}
    clock = clocks[key]
    segments = int(values.get("segments") or clock.segments)
    ticks = min(clock.ticks, segments) if values["ticks"] is None else values["ticks"]
    if ticks > segments:
        raise IllegalMove(f"{clock.name} has {segments} segments, so {ticks} cannot be filled.")
    name = values.get("name") or clock.name
    changed = Clock(name, segments, ticks, clock.danger, _group(values, clock.group))
    if changed == clock:
        raise IllegalMove(f"That changes nothing on {clock.name}.")
    return clocks | {key: changed}


def _change(m: BladesMatch, seat: str, values: Values) -> None:
    s, key = m.state, values["clock"]
    before = s.clocks[key]
    s.clocks = _changed(s.clocks, values)
    if (after := s.clocks.get(key)) is None:
        correct(m, seat, f"the clock {before.name}: removed")
        return
    if seat == GM and after.ticks > before.ticks and replace(after, ticks=before.ticks) == before:
        bookkeeping.tell_tick(m, after, after.ticks - before.ticks)  # play, not a correction
        return
    renamed = f"renamed {after.name}, " if after.name != before.name else ""
    if after.group != before.group:
        renamed += f"moved to {after.group or 'no group'}, "
    now = f"{after.ticks} of {after.segments}{', and full' * after.full}"
    correct(m, seat, f"the clock {before.name}: {renamed}from {before.ticks} to {now}")


def _change_hidden(m: BladesMatch, seat: str, values: Values) -> None:
    desk.begin_goal(m, values["clock"])
    secrets = m.state.secrets
    m.state.secrets = replace(secrets, clocks=_changed(secrets.clocks, values))


def _reveal(m: BladesMatch, seat: str, values: Values) -> None:
    """It takes a public id, since its hidden one would count the GM's other secrets."""
    s, hidden = m.state, values["clock"]
    desk.check_room(m, s.clocks)
    desk.begin_goal(m, hidden)
    key = desk.draw(m, s.secrets.clocks[hidden])
    m.reveal()
    if s.attempt:
        s.attempt = _bearing_on(m, s.attempt, hidden, key)
        if s.secrets.danger == hidden:
            m.stack[:] = [_ticking(step, key) for step in m.stack]
    elif s.ended:
        s.ended = _bearing_on(m, s.ended, hidden, key)
    s.secrets = replace(s.secrets, clocks=_changed(s.secrets.clocks, values | {"remove": True}))


def _bearing_on(m: BladesMatch, attempt: Attempt, hidden: str, shown: str) -> Attempt:
    """The attempt, with the public id of a hidden clock that its goal or its danger ticks."""
    secrets, call, ticks = m.state.secrets, attempt.call, attempt.ticks
    if call and secrets.goal == hidden:
        call, ticks = replace(call, clock=shown), secrets.ticks
    if call and call.danger and secrets.danger == hidden:
        call = replace(call, danger=replace(call.danger, clock=shown))
    return replace(attempt, call=call, ticks=ticks)


def _ticking(step: Step[Any], clock: str) -> Step[Any]:
    """The step, with any blow that it holds from the attempt now ticking this clock."""
    blow: Blow | None = getattr(step, "blow", None)
    if blow is None or blow.actor is None:
        return step
    return replace(step, blow=replace(blow, danger=replace(blow.danger, clock=clock)))


def _note(m: BladesMatch, seat: str, values: Values) -> None:
    text = values["text"]
    m.state.secrets = replace(m.state.secrets, notes="" if text == ERASE else text)
