"""Bots, interrupt windows and the pace: who moves when no person does."""

import pytest

from backroom.bots import turn_policy
from backroom.tables.commands import bot_turns, play, proposals, seating
from backroom.tables.model.errors import Conflict
from tests.tables.driver import TableDriver
from tests.tables.raid.game import Prefers

WINDOW = ["pass", "dodge"]


def test_bots_wait_on_a_shared_question_until_a_person_lets_them_go(store):
    table = TableDriver(store, guard="normal", p1="person", p2="normal")
    assert (table.now.due, table["p1"].table.bots_waiting) == (False, True)
    table.do(play.let_bots_go, "p1")
    table.run()
    assert table.kinds() == ["dig", "aim"]
    assert table["p1"].table.bots_waiting  # a new question, so they wait again


def test_bots_go_when_no_person_can_act(store):
    table = TableDriver(store, p1="person", p2="normal")
    table.play("p1", "wait")
    with pytest.raises(Conflict, match="No bot is waiting"):
        table.do(play.let_bots_go, "p1")
    table.run()
    assert table.kinds() == ["dig"]


def test_a_bot_binds_its_team_only_when_no_person_is_on_it(store):
    table = TableDriver(store, guard="person", p1="person", p2="normal")
    table.play("p1", "wait")
    assert bot_turns.choose_bot_move(table.table) == ("p2", "dig")  # it would rather leave
    table.do(seating.hand_to_bot, "p1", "normal")
    assert bot_turns.choose_bot_move(table.table) == ("p2", "leave")


def test_a_team_of_bots_keeps_to_the_moves_of_a_bounded_match(store, monkeypatch):
    monkeypatch.setattr(Prefers, "choose", lambda self, m, seat, moves: moves[-1])
    table = TableDriver(store, guard="person", p1="normal")
    assert table.table.match.moves("p1")[-1] == "whisper"
    assert bot_turns.choose_bot_move(table.table) == ("p1", "peek")


def test_bots_wait_for_an_empty_seat(store):
    table = TableDriver(store, p1="empty", p2="normal")
    assert not table.now.due
    table.do(seating.sit, "p1", "Ann", "hash")
    table.do(seating.free, "p1")
    assert (table[None].table.begun, table.now.due) == (True, False)


def test_bots_wait_while_a_proposal_is_open(store):
    table = TableDriver(store, guard="normal", p1="person", p2="person")
    table.play("p1", "dig")
    table.do(play.take_back, "p1")
    assert not table.now.due
    table.do(proposals.withdraw, "p1", 1)
    assert table.now.due


def test_among_bots_alone_who_answers_is_drawn(store):
    tables = [TableDriver(store, p1="easy", p2="easy") for _ in range(30)]
    assert {bot_turns.choose_bot_move(table.table)[0] for table in tables} == {"p1", "p2"}


def test_a_bot_with_a_bug_moves_at_random(store, monkeypatch, caplog):
    monkeypatch.setattr(Prefers, "choose", lambda *_: "fly")
    table = TableDriver(store, p1="normal")
    table.step()
    assert table.table.match.moves_made == 1
    assert "the normal bot failed" in caplog.text


def test_bots_that_go_round_in_circles_rest_until_let_go(store, monkeypatch):
    monkeypatch.setattr(turn_policy, "LONGEST_STREAK", 5)
    monkeypatch.setattr(Prefers, "choose", lambda *_: "step")
    table = TableDriver(store, guard="person", p1="normal")
    for steps in (5, 10):
        table.run()
        assert (table["guard"].view["steps"], table["guard"].table.bots_waiting) == (steps, True)
        table.do(play.let_bots_go, "guard")


@pytest.mark.parametrize(
    ("setting", "target", "asked"),
    [
        ("default", "p1", True),
        ("default", "nobody", False),
        ("always", "nobody", True),
        ("never", "p1", False),
    ],
)
def test_a_seat_chooses_when_it_is_asked_about_interrupts(store, setting, target, asked):
    table = TableDriver(store, guard="person", p1="person")
    table.do(play.set_interrupts, "p1", setting)
    table.play("p1", "dig")
    table.play("guard", f"aim {target}")
    assert (table.moves("p1") == WINDOW) == asked
    assert table["p1"].question


def test_arming_takes_the_next_window_and_only_that(store):
    table = TableDriver(store, guard="normal", p1="person")
    table.do(play.set_interrupts, "p1", "never")
    table.do(play.arm, "p1", on=True)
    table.play("p1", "dig")
    table.run()
    table.restart()
    assert (table.moves("p1"), table["p1"].table.armed) == (WINDOW, False)
    table.play("p1", "dodge", "dig")
    table.run()
    assert table.moves("p1") != WINDOW


def test_in_a_window_people_answer_before_bots(store):
    table = TableDriver(store, guard="easy", p1="person", p2="easy")
    table.play("p1", "dig")
    table.run()
    assert (table["p1"].view["waiting"], table["p1"].table.bots_waiting) == (["p1", "p2"], False)
    table.play("p1", "pass")
    table.run()
    assert table.log()[-1] == "dodge p2"


@pytest.mark.parametrize("arm", [True, False])
def test_at_a_pace_there_is_time_to_take_a_window(store, arm):
    table = TableDriver(store, pace=2, guard="person", p1="person")
    table.play("p1", "dig")
    table.play("guard", "aim nobody")
    assert (table["p1"].table.declining, table["p1"].question) == (True, None)
    assert bot_turns.pause(table.table) == 2
    table.do(play.arm, "p1", on=arm)
    table.run()
    assert (table.moves("p1") == WINDOW, table["p1"].table.declining) == (arm, False)


def test_only_what_shows_in_the_log_earns_a_pause(store):
    table = TableDriver(store, pace=2, guard="normal", p1="person", p2="normal")
    table.play("p1", "wait")
    pauses = []
    while table.now.due:
        pauses.append(bot_turns.pause(table.table))
        table.step()
    assert pauses == [0, 2, 2, 0]  # the dig, the aim, p1's decline, p2's silent pass
