"""Passing ahead of time, narration, and the one correction that a game of secrets allows."""

from collections.abc import Iterator

from backroom.engine import NARRATE, Choice, Field, Form, IllegalMove, Values
from backroom.games.shuffle.content.grid import COLUMNS, LEVELS
from backroom.games.shuffle.rules import agendas, city, goons, reactions, turns
from backroom.games.shuffle.state import ShuffleMatch


def forms(m: ShuffleMatch, seat: str) -> Iterator[Form]:
    yield NARRATE
    if m.result or not m.state.turn:
        return
    spans = [Choice("turn", "For the rest of this turn"), Choice("no", "No: ask me")]
    if m.state.attempt:
        spans.insert(0, Choice("attempt", "For this attempt"))
    how = (
        "You are not asked for goons or Reactions. You can do this with any hand, and the others "
        "learn of it only when you are passed over."
    )
    field = Field("span", "Pass", "choice", choices=tuple(spans))
    yield Form("pass-ahead", "Pass ahead of time", (field,), how, private=not _on_the_spot(m, seat))
    if isinstance(m.step, turns.Play) and (shifts := city.shifts(m)):
        choices = tuple(Choice(str(city.shift_move("move", x)), _worded(m, x)) for x in shifts)
        field = Field("move", "Scene", "choice", choices=choices)
        yield Form("scene", "Move a scene by hand", (field,), overrules=True)


def _on_the_spot(m: ShuffleMatch, seat: str) -> bool:
    return isinstance(m.step, goons.Hire | reactions.React) and seat in m.waiting


def _worded(m: ShuffleMatch, shift: city.Shift) -> str:
    column, level, direction = shift
    scene = m.pack.scene[m.state.city[column].levels[level][-1]]
    to = LEVELS[city.destination(level, direction)]
    return f"{scene.name} ({COLUMNS[column]}) to {to.capitalize()}"


def submit(m: ShuffleMatch, seat: str, name: str, values: Values) -> None:
    if name == "scene":
        m.push(agendas.CHECK)
        shift = next(x for x in city.shifts(m) if city.shift_move("move", x) == values["move"])
        city.move_scene(m, seat, shift)
    else:
        _pass_ahead(m, seat, values["span"])


def _pass_ahead(m: ShuffleMatch, seat: str, span: str) -> None:
    """It is the player's own choice, open with any hand, and so says nothing of the hand (C51)."""
    if _on_the_spot(m, seat):
        if span == "no":
            raise IllegalMove("You are being asked now.")
        step = m.stack.pop()
        assert isinstance(step, goons.Hire | reactions.React)
        step.play(m, seat, reactions.PASS)
    m.state.players[seat].passing = "" if span == "no" else span
