"""The inputs that come from a host and not from a seat, and replaying an input of any kind."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from backroom.engine.errors import IllegalMove
from backroom.engine.log import Data
from backroom.engine.match_methods.form_input import apply_form, read_form

if TYPE_CHECKING:
    from backroom.engine.match import AnyMatch


def add_seat(self: AnyMatch) -> str:
    """Seat one more player, where the game allows it, and give the seat's name."""
    if self.result:
        raise IllegalMove("The game is over.")
    seat = self.game.add_seat(self)
    self.seats += (seat,)
    self.log.record("seat")
    self.advance(self.step, None)
    return seat


def note(self: AnyMatch, text: str) -> None:
    """Put a line from outside the rules into everyone's log, such as that of an undo."""
    self.log.record("note", text)
    self.tell("note", text=text)


def retell(self: AnyMatch, kind: str, data: Data) -> None:
    """Log a public event again, after an undo has removed the input that produced it."""
    self.log.record("event", kind, data)
    self.tell(kind, **data)


def seal(self: AnyMatch, seat: str, number: int) -> None:
    """Hide the secrets that the seat has written, under a seal number not used before."""
    self.log.record("seal", seat, number)
    self.game.seal(self, seat, number)


def unseal(self: AnyMatch, seat: str, number: int) -> None:
    self.log.record("unseal", seat, number)
    self.game.unseal(self, seat, number)


def apply_input(self: AnyMatch, kind: str, *details: Any) -> None:
    """Replay one of a log's inputs. Chance outcomes come from `script`."""
    match kind:
        case "move":
            self.play(*details)
        case "form":
            seat, name, values = details
            apply_form(self, seat, *read_form(self, seat, name, values))
        case "seat":
            self.add_seat()
        case "note":
            self.note(*details)
        case "event":
            self.retell(*details)
        case "seal":
            self.seal(*details)
        case "unseal":
            self.unseal(*details)
