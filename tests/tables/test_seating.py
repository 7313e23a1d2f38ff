"""Seats: who holds them, being away, adding one, and what each is told."""

import pytest

from backroom.engine import Game, IllegalMove
from backroom.tables.commands import play, seating
from backroom.tables.model.errors import Conflict, UnknownToken
from backroom.tables.model.states import encode
from backroom.tables.model.tokens import Caller
from tests.tables.driver import TableDriver
from tests.tables.raid.game import Raid


def test_any_seat_goes_to_a_bot_at_any_time_and_comes_back(store):
    table = TableDriver(store, guard="person", p1="person")
    gus = Caller("seat", "guard", "hash of guard")
    table.play("p1", "dig")
    version = table.now.state(gus).version
    table.do(seating.hand_to_bot, "guard", "normal")
    table.run()
    assert table.kinds() == ["dig", "note", "aim"]

    table.do(seating.free, "guard")
    table.do(seating.sit, "guard", "Gil", "another hash")
    assert table["guard"].version > version
    with pytest.raises(UnknownToken):
        table.now.state(gus)


def test_a_bot_stands_in_for_someone_who_is_away(store):
    table = TableDriver(store, p1="person", p2="person")
    table.play("p2", "step")
    table.do(seating.mark_away, "p2", away=True)
    away = table["p2"]
    assert (away.question, away.moves, away.forms, away.table.undo) == (None, [], [], None)
    with pytest.raises(Conflict, match="Come back first"):
        table.play("p2", "step")
    table.play("p1", "wait")
    table.run()
    assert table.log()[-1].startswith("dig p2")

    table.do(seating.mark_away, "p2", away=False)
    assert "dig" in table.moves("p2")


def test_nothing_moves_while_everyone_is_away(store):
    table = TableDriver(store, guard="normal", p1="person", p2="normal")
    table.play("p1", "dig")
    table.do(seating.mark_away, "p1", away=True)
    assert not table.now.due
    table.do(seating.mark_away, "p1", away=False)
    assert table.now.due


def test_only_a_person_can_be_away(store):
    with pytest.raises(Conflict, match="Only a person"):
        TableDriver(store, p1="person", p2="easy").do(seating.mark_away, "p2", away=True)


def test_a_seat_added_during_play(store):
    table = TableDriver(store, p1="person")
    table.play("p1", "step")
    table.do(seating.add_seat)
    table.do(seating.add_seat, "easy")
    table.restart()
    seats = [(seat.name, seat.person, seat.bot) for seat in table[None].table.seats]
    assert seats == [("p1", "Ann", None), ("p2", None, None), ("p3", None, "easy")]
    table.play("p1", "step")  # play goes on while it is empty
    table.do(seating.sit, "p2", "Bob", "hash")
    table.play("p2", "step")
    assert table.log() == [
        "step p1",
        "Seats: The host handed the empty seat (Player 3) to a bot.",
        "step p1",
        "Seats: Bob took the empty seat (Player 2).",
        "step p2",
    ]


def test_a_game_may_take_no_new_seats(store, monkeypatch):
    monkeypatch.setattr(Raid, "add_seat", Game.add_seat)
    table = TableDriver(store, p1="person")
    assert not table[None].table.adds_seats
    with pytest.raises(IllegalMove, match="takes no new seats"):
        table.do(seating.add_seat)


def test_a_version_rises_only_for_those_who_see_the_change(store):
    table = TableDriver(store, guard="person", p1="person", p2="person")

    def risen(edit, *args):
        before = table.now.states
        table.do(edit, *args)
        assert all(
            (table[s] == before[s]) == (table[s].version == before[s].version) for s in before
        )
        return [seat for seat in before if table[seat].version != before[seat].version]

    assert risen(play.move, "p1", "whisper", table["p1"].question) == ["p1"]
    assert risen(play.set_interrupts, "p2", "never") == ["p2"]
    assert risen(play.set_interrupts, "p2", "never") == []
    assert risen(play.move, "p1", "step", table["p1"].question) == [None, "guard", "p1", "p2"]


def test_others_learn_that_a_card_was_drawn_and_never_which(store):
    """Two worlds that differ only in p1's card look the same to everyone else, byte for byte."""
    table = TableDriver(store, guard="person", p1="person", p2="person")
    start, told = table.now, []
    for card in (111, 222):
        start.table.match.script = [(card,)]
        snapshot = table.imagined(start, play.move, "p1", "peek", table["p1"].question)
        match = snapshot.table.match
        told.append(
            {
                s: encode([snapshot.states[s], match.events(s), match.recap(s)])
                for s in snapshot.states
            }
        )
    assert [seat for seat in told[0] if told[0][seat] != told[1][seat]] == ["p1"]
    assert b"peek p1" in told[0]["p2"]
