"""Skipping ahead drops the pauses, with everyone's consent, and changes nothing else."""

import pytest

from backroom.tables.commands import bot_turns, play, seating
from backroom.tables.model.errors import Conflict
from tests.tables.test_bot_timing import Cards

PACE = 4


def until_a_pause(table):
    """Play until a bot is to move after something was logged, with no person asked."""
    while not (bot_turns.ready_bots(table.table) and bot_turns.pause(table.table)):
        if table.now.due:
            table.step()
        else:
            seat = next(x for x in table.table.match.waiting if table[x].question is not None)
            table.play(seat, table.moves(seat)[-1])
    return table


def skipping(table):
    return [seat.name for seat in table[None].table.seats if seat.skipping]


def test_a_skip_lasts_until_the_next_decision_and_every_bot_move_takes_the_same_time(store):
    table = until_a_pause(Cards(store, {"p2": "normal", "p3": "normal"}, PACE))
    paced = table.now
    table.do(play.skip_ahead, "p1", on=True)
    table.restart()
    times = set()
    while table.now.due:
        assert skipping(table) == ["p1"]
        times.add(bot_turns.step_time(table.table))
        table.step()
    assert times == {bot_turns.SKIPPING_DELAY}
    assert table["p1"].question is not None

    while paced.due:
        paced = table.imagined(paced, bot_turns.step, bot_turns.choose_bot_move(paced.table))
    assert paced.table.match.events("p1") == table.table.match.events("p1")

    table.play("p1", table.moves("p1")[-1])
    assert skipping(table) == []
    assert bot_turns.step_time(until_a_pause(table).table) == PACE


def test_nobody_loses_the_pace_without_asking_to(store):
    table = until_a_pause(Cards(store, {"p3": "normal"}, PACE))
    table.do(play.skip_ahead, "p1", on=True)
    assert (skipping(table), bot_turns.pause(table.table)) == (["p1"], PACE)
    table.do(play.skip_ahead, "p2", on=True)
    assert bot_turns.pause(table.table) == 0
    table.do(play.skip_ahead, "p2", on=False)
    assert bot_turns.pause(table.table) == PACE


def test_someone_away_has_no_say_and_comes_back_to_the_pace(store):
    table = until_a_pause(Cards(store, {"p3": "normal"}, PACE))
    table.do(play.skip_ahead, "p2", on=True)
    table.do(seating.mark_away, "p2", away=True)
    with pytest.raises(Conflict, match="marked away"):
        table.do(play.skip_ahead, "p2", on=True)
    table.do(play.skip_ahead, "p1", on=True)
    assert bot_turns.pause(table.table) == 0
    table.do(seating.mark_away, "p2", away=False)
    assert bot_turns.pause(table.table) == PACE


def test_a_skip_that_arrives_with_the_decision_does_nothing(store):
    table = Cards(store, {"p2": "normal", "p3": "normal"}, PACE)
    table.run()
    before = table[None].version
    table.do(play.skip_ahead, "p1", on=True)
    assert (skipping(table), table[None].version) == ([], before)


def test_a_hard_bot_with_a_hand_still_takes_its_whole_time(store):
    table = until_a_pause(Cards(store, {"p2": "hard", "p3": "hard"}, PACE))
    table.do(play.skip_ahead, "p1", on=True)
    thinking = bot_turns.fixed_think_time(table.table)
    assert bot_turns.step_time(table.table) == thinking > bot_turns.SKIPPING_DELAY
