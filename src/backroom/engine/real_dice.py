"""Real dice: a seat that opts in is asked for each of its rolls, and types the faces in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from backroom.engine.chance import Outcome, Roll
from backroom.engine.forms import Field, Form, Values
from backroom.engine.moves import Move, move
from backroom.engine.steps import Ask, Chance
from backroom.engine.words import dice

if TYPE_CHECKING:
    from backroom.engine.match import AnyMatch

FORMS = ("dice", "real_dice")


class TypeDice(Ask[Any], frozen=True, tag="type_dice"):
    """Sits on top of a chance step until the seat types the faces or lets the table roll."""

    seat: str
    roll: Roll
    purpose: str

    def seats(self, m: AnyMatch) -> tuple[str, ...]:
        return (self.seat,)

    def moves(self, m: AnyMatch, seat: str) -> list[Move]:
        return [move("roll")]

    def play(self, m: AnyMatch, seat: str, move: Move) -> None:
        _resolve(m, m.ask_chance(self.roll))

    @property
    def wanted(self) -> str:
        return f"{dice(self.roll.dice)} {self.purpose}".strip()

    def prompt(self, m: AnyMatch, seat: str) -> str:
        return f"Roll {self.wanted}, and type in the result."

    def waiting_prompt(self, m: AnyMatch) -> str:
        return f"Waiting for real dice: {self.wanted}."

    def label(self, m: AnyMatch, seat: str, move: Move) -> str:
        return "Let the table roll these"


def _resolve(m: AnyMatch, outcome: Outcome) -> None:
    step = m.stack.pop()
    assert isinstance(step, Chance)
    step.resolve(m, outcome)


def forms(m: AnyMatch, seat: str) -> list[Form]:
    switch = Field("on", "I roll real dice and type them in", "flag", default=seat in m.real_dice)
    found = [Form("real_dice", "Real dice", (switch,))]
    if isinstance(step := m.step, TypeDice) and step.seat == seat:
        faces = Field("faces", "Faces", "dice", count=step.roll.dice, high=step.roll.sides)
        found.insert(0, Form("dice", f"Roll {step.wanted}", (faces,)))
    return found


def submit(m: AnyMatch, seat: str, name: str, values: Values) -> None:
    if name == "dice":
        m.stack.pop()
        m.reveal()
        _resolve(m, values["faces"])
    elif values["on"] != (seat in m.real_dice):
        m.real_dice ^= {seat}
        how = "rolls real dice" if values["on"] else "lets the table roll"
        m.tell("note", text=f"{m.game.seat_title(seat)} {how} from now on.")
