"""What the four games' test tables share: scripted chance, checked moves and refusals.

Each game's `table.py` subclasses `Driver`, and adds how a position is written and read.
"""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from backroom import IllegalMove
from backroom.engine import Match, Roll


@contextmanager
def scripted_chance(dice="", draws="", draw=None):
    """Script the rolls (`dice="15 2"` is two) and the draws, by name, of what is done inside.

    `draw(m, question, take)` gives a draw's outcome, where `take()` is the next name. Outcomes
    that are missing, impossible or unused all fail.
    """
    rolls, names, ask = dice.split(), draws.split(), Match.ask_chance

    def take():
        assert names, "Something is drawn, and the test gives nothing"
        return names.pop(0)

    def scripted(m, question):
        if isinstance(question, Roll):
            assert rolls, f"{question.dice} dice are rolled, and the test gives none"
            assert len(rolls[0]) == question.dice, f"{question.dice} dice, not {rolls[0]}"
            m.script = [tuple(map(int, rolls.pop(0)))]
        else:
            m.script = [draw(m, question, take)]
        return ask(m, question)

    with patch.object(Match, "ask_chance", scripted):
        yield
    assert not rolls + names, f"Nothing came of {rolls + names}"


class Driver:
    match = None
    draw = None  # for `scripted_chance`, in a game that draws

    @contextmanager
    def chance(self, dice="", draws=""):
        with scripted_chance(dice, draws, self.draw):
            yield
        self.check()

    def check(self):
        """The invariants hold, and every question and move has its words."""
        m = self.match
        assert m.broken() == []
        for seat in m.waiting:
            assert m.prompt(seat)
            assert all(m.label(seat, move) for move in m.moves(seat))

    def move(self, text, seat=None):
        """Make a move for `seat`, or for the first seat that can."""
        m = self.match
        seats = [seat] if seat else [each for each in m.waiting if text in m.moves(each)]
        assert seats, f"{text!r} is not among {[m.moves(each) for each in m.waiting]}: {m!r}"
        m.play(seats[0], text)

    def refused(self, action, /, *arguments, **values):
        """Why the action is refused, having checked that the refusal changes nothing."""
        before = self.match.save()
        with pytest.raises(IllegalMove) as refusal:
            action(*arguments, **values)
        assert self.match.save() == before
        return str(refusal.value)

    @property
    def state(self):
        return self.match.state

    @property
    def view(self):
        return self.match.view(None)

    @property
    def story(self):
        return self.log(None)

    def log(self, seat=None):
        return [event["text"] for event in self.match.events(seat)]

    def told(self, kind, field=None):
        """The data of each public event of this kind, or one field of it."""
        found = [event["data"] for event in self.match.events(None) if event["kind"] == kind]
        return [data[field] for data in found] if field else found

    def sent(self, seat):
        """Everything that a seat is sent, as text."""
        m = self.match
        labels = [m.label(seat, move) for move in m.moves(seat)]
        return repr((m.view(seat), labels, m.forms(seat), m.events(seat), m.guide()))
