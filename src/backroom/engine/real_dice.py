"""Real dice: a seat that opts in is asked for each of its rolls, and types the faces in."""

from typing import Any

from backroom.engine.chance import Roll
from backroom.engine.forms import Field, Form
from backroom.engine.moves import Move, move
from backroom.engine.steps import Ask, Step
from backroom.engine.words import plural_dice

FORMS = ("dice", "real_dice")


class TypeDice(Ask[Any], frozen=True, tag="type_dice"):
    """Sits on top of a chance step until the seat types the faces or lets the table roll."""

    seat: str
    roll: Roll
    purpose: str

    def seats(self, m: Any) -> tuple[str, ...]:
        return (self.seat,)

    def moves(self, m: Any, seat: str) -> list[Move]:
        return [move("roll")]

    def play(self, m: Any, seat: str, move: Move) -> None:
        m.resolve_chance(m.ask_chance(self.roll))

    @property
    def wanted(self) -> str:
        return f"{plural_dice(self.roll.dice)} {self.purpose}".strip()

    def prompt(self, m: Any, seat: str) -> str:
        return f"Roll {self.wanted}, and type in the result."

    def waiting_prompt(self, m: Any) -> str:
        return f"Waiting for real dice: {self.wanted}."

    def label(self, m: Any, seat: str, move: Move) -> str:
        return "Let the table roll these"


def forms(step: Step[Any] | None, seat: str, *, on: bool) -> list[Form]:
    switch = Field("on", "I roll real dice and type them in", "flag", default=on)
    found = [Form("real_dice", "Real dice", (switch,))]
    if isinstance(step, TypeDice) and step.seat == seat:
        faces = Field("faces", "Faces", "dice", count=step.roll.dice, high=step.roll.sides)
        found.insert(0, Form("dice", f"Roll {step.wanted}", (faces,)))
    return found
