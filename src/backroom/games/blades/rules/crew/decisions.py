"""What every question that is put to the whole crew has in common."""

from typing import ClassVar, NamedTuple

from backroom.engine import Move, move
from backroom.games.blades import words
from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.state import GM, BladesMatch

SKIP, LATER = move("crew-skip"), move("crew-later")


class Option(NamedTuple):
    """A listed move. `text`, or what its `ability` gives, is shown beneath the label."""

    move: Move
    label: str
    text: str = ""
    ability: Ability | None = None


class Decision:
    """Mixed into an `Ask`. Everyone is asked and one answers. A GM may also skip it.

    With no options, there is nothing to ask.
    """

    __slots__ = ()
    topic: ClassVar[str]  # it follows "Waiting for the crew to" and "The GM skips a step:"

    def options(self, m: BladesMatch) -> list[Option]:
        raise NotImplementedError

    def take(self, m: BladesMatch, chosen: Move) -> None:
        raise NotImplementedError

    def question(self, m: BladesMatch) -> str:
        raise NotImplementedError

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return (*m.state.seats, *[GM] * m.options.gm) if self.options(m) else ()

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        found = [each.move for each in self.options(m)]
        return [*found, SKIP] if seat == GM and LATER not in found else found

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move == SKIP:
            m.tell("crew_skipped", topic=self.topic)
        elif move != LATER:
            self.take(m, move)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        return self.question(m)

    def waiting_prompt(self, m: BladesMatch) -> str:
        return words.waiting(m, self.topic, "or")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if move == SKIP:
            return "Skip this step"
        return next(each.label for each in self.options(m) if each.move == move)
