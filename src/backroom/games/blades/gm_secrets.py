"""What becomes of the GM's notes and hidden clocks at an undo, and when the seat changes hands."""

from msgspec.structs import replace

from backroom.engine import Values
from backroom.games.blades.dice import clamp
from backroom.games.blades.rules.desk import clocks
from backroom.games.blades.state import GM, BladesMatch, Secrets


def redo(m: BladesMatch, before: BladesMatch, name: str, values: Values) -> Values:
    """A tick by hand is made again as so many segments, whatever the undo has taken off (B35)."""
    if name != "hidden-tick" or values["ticks"] is None:
        return values
    was = clocks.hidden(before)[values["clock"]]
    if (now := clocks.hidden(m).get(values["clock"])) is None:
        return values
    segments = int(values["segments"] or now.segments)
    return values | {"ticks": clamp(now.ticks + values["ticks"] - was.ticks, 0, segments)}


def seal(m: BladesMatch, seat: str, number: int) -> None:
    """An attempt in progress still ticks the clocks that it was called on."""
    s, own = m.state, m.state.secrets
    opened = (*own.opened, own.series) if own.written else own.opened
    s.sealed = s.sealed | {number: Secrets(own.clocks, own.notes, goals=own.goals, opened=opened)}
    s.secrets = Secrets(goal=own.goal, danger=own.danger, ticks=own.ticks, series=own.series + 1)


def unseal(m: BladesMatch, seat: str, number: int) -> None:
    s = m.state
    old, own = s.sealed[number], s.secrets
    s.sealed = {key: each for key, each in s.sealed.items() if key != number}
    notes = "\n\n".join(filter(None, (old.notes, own.notes)))
    s.secrets = replace(
        own,
        clocks=old.clocks | own.clocks,
        notes=notes,
        goals=tuple(dict.fromkeys((*old.goals, *own.goals))),
        opened=(*old.opened, *own.opened),
    )


def redraw(m: BladesMatch, seat: str | None, seed: int) -> None:
    s = m.state
    if seat != GM:
        s.secrets = Secrets()
    elif s.sealed:
        goal, danger = (
            x if x in s.secrets.clocks else None for x in (s.secrets.goal, s.secrets.danger)
        )
        s.secrets = replace(s.secrets, goal=goal, danger=danger, ticks=s.secrets.ticks * bool(goal))
    s.sealed = {}
