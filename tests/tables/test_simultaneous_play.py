"""Several people are asked at once, and none of them gets in another's way."""

import pytest

from backroom.tables.commands import play
from backroom.tables.model.errors import Conflict
from tests.tables.driver import TableDriver


@pytest.fixture
def table(store):
    return TableDriver(store, p1="person", p2="person")


def test_a_press_outlasts_anothers_move_form_and_quiet_undo(table):
    question = table["p2"].question
    table.do(play.submit, "p1", "say", {"text": "Hello"})
    table.play("p1", "step")
    own = table["p1"].question
    table.play("p1", "step")
    table.do(play.take_back, "p1")
    with pytest.raises(Conflict, match="no longer stands"):
        table.do(play.move, "p1", "step", own)
    table.do(play.move, "p2", "step", question)
    assert table.log() == ["say Hello", "step p1", "step p2"]


def test_an_undo_that_all_agreed_to_asks_everyone_anew(table):
    question = table["p2"].question
    table.play("p1", "peek")
    table.do(play.take_back, "p1")
    table.answer("p2")
    assert table["p2"].question > question


def test_an_undo_takes_back_anothers_move_only_if_they_agree(table):
    table.play("p1", "step")
    table.play("p2", "step")
    table.do(play.take_back, "p1")
    assert "and all play since" in table["p2"].table.proposal.what
    table.answer("p2", agree=False)
    assert table.log() == ["step p1", "step p2"]
