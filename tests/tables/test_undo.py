"""Undo: quiet, logged or agreed, and never a look at the future."""

import pytest

from backroom.tables.commands import play, seating
from backroom.tables.model.errors import Conflict
from tests.tables.driver import TableDriver

AFRESH = " Rolls and draws start afresh."


def next_cards(table):
    match = table.table.match.clone()
    for _ in range(4):
        match.play("p1", "peek")
    return [event["data"]["card"] for event in match.events("p1")[-4:]]


def test_a_move_without_chance_is_taken_back_quietly(store):
    table = TableDriver(store, p1="person", p2="person")
    view, future = table["p1"].view, next_cards(table)
    assert table["p1"].table.undo is None
    table.play("p1", "step", "step")
    for _ in range(2):
        assert table["p1"].table.undo == "quiet"
        table.do(play.take_back, "p1")
    assert (table["p1"].view, table.log(), next_cards(table)) == (view, [], future)
    with pytest.raises(Conflict, match="no move to take back"):
        table.do(play.take_back, "p1")


@pytest.mark.parametrize("move", ["dig", "peek"])
def test_alone_an_undo_across_chance_is_logged_and_takes_a_new_seed(store, move):
    table = TableDriver(store, p1="person", p2="normal")
    view, future = table["p1"].view, next_cards(table)
    table.play("p1", move)
    assert table["p1"].table.undo == "logged"
    table.do(play.take_back, "p1")
    table.restart()
    assert table["p1"].view == view
    assert table.log("p1") == [f"Undo: Ann took back “{move.title()}”." + AFRESH]
    assert next_cards(table) != future


def test_a_second_undo_brings_back_no_seen_future_and_hides_no_note(store):
    table = TableDriver(store, p1="person")
    seen = next_cards(table)
    table.play("p1", "step", "peek")
    table.do(play.take_back, "p1")
    assert table["p1"].table.undo == "quiet"
    table.do(play.take_back, "p1")
    assert next_cards(table) != seen
    assert table.log() == ["Undo: Ann took back “Peek”." + AFRESH]


def test_an_undo_across_chance_needs_everyone(store):
    table = TableDriver(store, guard="person", p1="person", p2="person")
    table.play("p1", "peek")
    assert table["p1"].table.undo == "agreement"
    table.do(play.take_back, "p1")
    table.answer("p2")
    table.answer("guard", agree=False)
    assert table.log() == ["peek p1"]

    table.do(play.take_back, "p1")
    table.answer("p2")
    table.answer("guard")
    assert table["p1"].view["card"] is None
    assert table.log() == ["Undo: Ann took back “Peek”, with the table’s agreement." + AFRESH]


def test_an_undo_across_another_persons_move_needs_agreement(store):
    table = TableDriver(store, p1="person", p2="person")
    table.play("p1", "step")
    table.play("p2", "step")
    assert (table["p1"].table.undo, table["p2"].table.undo) == ("agreement", "quiet")
    table.do(play.take_back, "p1")
    table.answer("p2")
    assert table.log() == ["Undo: Ann took back “Step”, with the table’s agreement."]
    assert (table["p2"].view["steps"], table["p2"].table.undo) == (0, None)


def test_what_was_agreed_is_not_taken_back_quietly(store):
    table = TableDriver(store, p1="person", p2="person")
    table.play("p1", "leave")
    table.answer("p2")
    assert table["p1"].table.undo == "agreement"


def test_a_bots_roll_is_chance_too(store):
    table = TableDriver(store, p1="person", p2="normal")
    table.play("p1", "wait")
    assert table["p1"].table.undo == "quiet"
    table.run()
    assert table["p1"].table.undo == "logged"


def test_log_recap_and_state_agree_after_an_undo_and_a_restart(store):
    table = TableDriver(store, p1="person")
    table.play("p1", "step", "peek")
    epoch = table["p1"].table.epoch
    table.do(play.take_back, "p1")
    table.play("p1", "step")
    for _ in range(2):
        lines = ["step p1", "Undo: Ann took back “Peek”." + AFRESH, "step p1"]
        events, state = table.table.match.events("p1"), table["p1"]
        assert [(event["n"], event["text"]) for event in events] == list(enumerate(lines, 1))
        assert "card" not in str(events)  # the private half went with its event
        assert table.table.match.recap("p1").splitlines()[2:] == lines
        assert (state.view["steps"], state.table.log_length) == (2, 3)
        assert state.table.epoch == epoch + 1
        table.restart()


def test_no_question_id_or_version_is_used_twice(store):
    table = TableDriver(store, p1="person")
    states = [table["p1"]]
    for action in ["step", "step", "undo", "undo", "dig", "undo", "step"]:
        table.do(play.take_back, "p1") if action == "undo" else table.play("p1", action)
        states.append(table["p1"])
        table.restart()
    for numbers in ([each.question for each in states], [each.version for each in states]):
        assert numbers == sorted(set(numbers))
    with pytest.raises(Conflict, match="no longer stands"):
        table.do(play.move, "p1", "step", states[0].question)


def test_undoing_an_answer_to_a_window_asks_it_again(store):
    table = TableDriver(store, guard="normal", p1="person")
    table.do(play.arm, "p1", on=True)
    table.play("p1", "dig")
    table.run()
    table.play("p1", "pass")
    table.do(play.take_back, "p1")
    assert table.moves("p1") == ["pass", "dodge"]


def test_no_undo_reaches_back_past_a_new_seat(store):
    table = TableDriver(store, p1="person")
    table.play("p1", "step")
    table.do(seating.add_seat)
    assert table["p1"].table.undo is None
