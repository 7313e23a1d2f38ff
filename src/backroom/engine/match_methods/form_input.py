"""Listing a seat's forms, and applying one that it has filled in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from backroom.engine import real_dice
from backroom.engine.errors import IllegalMove, did_you_mean
from backroom.engine.forms import NARRATE, NARRATION, Form, read_values
from backroom.engine.grammar import by_hand
from backroom.engine.grammar.resolving import SettleByHand
from backroom.engine.log import Data

if TYPE_CHECKING:
    from backroom.engine.match import AnyMatch


def forms(self: AnyMatch, seat: str) -> list[Form]:
    """The forms open to the seat, asked or not."""
    self._check_seat(seat)
    own = list(self.game.forms(self, seat))
    if isinstance(step := self.step, SettleByHand):
        own += step.forms(self, seat)
    if self.game.has_dice and not self.result:
        own += real_dice.forms(self.step, seat, on=seat in self.real_dice)
    return own


def submit(self: AnyMatch, seat: str, name: str, values: Data) -> None:
    """Fill in an open form."""
    form, checked = read_form(self, seat, name, values)
    apply_form(self, seat, form, self.game.normalize(self, name, checked))


def read_form(self: AnyMatch, seat: str, name: str, values: Data) -> tuple[Form, Data]:
    if seat not in self.seats:
        raise IllegalMove(did_you_mean("seat", seat, self.seats))
    forms = {form.name: form for form in self.forms(seat)}
    if name not in forms:
        raise IllegalMove(did_you_mean("open form", name, forms))
    return forms[name], read_values(forms[name].fields, values, IllegalMove)


def apply_form(self: AnyMatch, seat: str, form: Form, checked: Data) -> None:
    trial, asked, name = self.clone(), self.step, form.name
    trial.log.record("form", seat, name, checked)
    if name == "dice":
        trial.stack.pop()
        trial.reveal()
        trial.resolve_chance(checked["faces"])
    elif name == "real_dice":
        _use_real_dice(trial, seat, checked["on"])
    elif name == by_hand.FORM and isinstance(asked, SettleByHand):
        asked.submit(trial, seat, checked)
    elif form is NARRATE:
        words = {self.game.narration_key: checked["text"]}
        trial.tell(NARRATION, seat=seat, who=self.game.speaker(trial, seat), **words)
    else:
        self.game.submit(trial, seat, name, checked)
    trial.advance(asked, seat if trial.step is not asked else None)
    self._become(trial)


def _use_real_dice(self: AnyMatch, seat: str, on: bool) -> None:
    if on != (seat in self.real_dice):
        self.real_dice ^= {seat}
        how = "rolls real dice" if on else "lets the table roll"
        self.tell("note", text=f"{self.game.seat_title(seat)} {how} from now on.")
