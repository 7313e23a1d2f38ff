"""Narration and a GM's hidden changes beside undo, votes and the turn timer."""

import pytest

from backroom.engine import find_game
from backroom.engine.saves.history import history
from backroom.tables.commands import play, seating, turn_timer
from backroom.tables.commands.new_table import Plan
from backroom.tables.model.errors import Conflict
from backroom.tables.model.states import encode
from backroom.tables.runtime import changes
from tests.tables.driver import NAMES, TableDriver

GAMES = ["angels", "blades", "shuffle", "violet"]


class Shipped(TableDriver):
    """Ann and Bob, with Gus as any GM and a bot as any House."""

    def __init__(self, store, name, **options):
        self.store, self.game = store, find_game(name)
        bots = {"house": "easy"} if name == "violet" else {}
        self.now = changes.create(store, self.game, Plan(2, options, None, bots), host_hash="host")
        for seat in [each for each in self.table.match.seats if each not in bots]:
            self.do(seating.sit, seat, NAMES.get(seat, "Gus"), f"hash of {seat}")

    def move_any(self):
        """Gives the seat that moved."""
        seat = next(each for each in ("p1", "p2") if self[each].question)
        self.play(seat, self.moves(seat)[0])
        return seat

    def narrate(self, seat, text):
        self.do(play.submit, seat, "narrate", {"text": text})

    def narration(self):
        events = self.table.match.events(None)
        return [each["text"] for each in events if each["kind"] == "narration"]

    def undo(self, seat):
        self.do(play.take_back, seat)
        while proposal := self[seat].table.proposal:
            self.answer(proposal.waiting[0])

    def check_replay(self):
        self.restart()
        assert history(self.table.match).failure is None


def other(seat):
    return "p2" if seat == "p1" else "p1"


@pytest.mark.parametrize("game", GAMES)
def test_an_undo_keeps_what_others_have_narrated(store, game):
    table = Shipped(store, game)
    view = table[None].view
    seat = table.move_any()
    kind = table[seat].table.undo
    table.narrate(other(seat), "It begins to rain.")
    assert table[seat].table.undo == kind
    told = table.narration()
    table.undo(seat)
    table.check_replay()
    assert (table[None].view, table.narration()) == (view, told)
    assert told[0].endswith("It begins to rain.")


@pytest.mark.parametrize("game", GAMES)
def test_ones_own_narration_is_taken_back_alone(store, game):
    table = Shipped(store, game)
    seat = table.move_any()
    table.narrate(other(seat), "Rain.")
    table.narrate(seat, "Thunder.")
    table.narrate(seat, "Tpyo.")
    before = table[other(seat)]
    assert table[seat].table.takes_back.label.endswith(": Tpyo")
    table.do(play.take_back, seat)
    table.check_replay()
    after = table[other(seat)]
    assert [text.split(": ")[-1] for text in table.narration()] == ["Rain.", "Thunder."]
    assert (after.view, after.question) == (before.view, before.question)
    assert after.table.epoch > before.table.epoch


def test_old_narration_is_no_way_back_to_an_old_position(store):
    table = Shipped(store, "blades")
    table.narrate("p2", "Long ago.")
    table.play("p1", table.moves("p1")[0])
    assert table["p2"].table.undo is None


@pytest.mark.parametrize("game", GAMES)
def test_narration_restarts_no_timer(store, game):
    table = Shipped(store, game)
    table.do(turn_timer.set_timer, 60)
    deadline = table[None].table.deadline
    table.narrate("p1", "Stalling.")
    table.narrate("p2", "Still stalling.")
    table.do(play.take_back, "p2")
    assert deadline == table[None].table.deadline is not None


def test_narration_cancels_no_vote_and_outlasts_it(store):
    table = Shipped(store, "blades")
    table.do(turn_timer.set_timer, 60)
    for seat in ("p1", "p2"):
        table.play(seat, table.moves(seat)[0])
    table.do(play.take_back, "p1")
    before = table[None].table
    table.narrate("p2", "Must we?")
    table.narrate("p1", "We must.")
    assert (table[None].table.proposal, table[None].table.deadline) == (
        before.proposal,
        before.deadline,
    )
    table.answer("p2")
    assert (table[None].view["crew"], len(table.narration())) == ([], 2)


def test_the_vote_names_the_move_and_how_far_back_it_goes(store):
    table = Shipped(store, "shuffle")
    while table[None].view["round"] < 1:
        table.move_any()
    mover = table.move_any()
    first = table.table.room.last_moves[mover].summary
    table.do(seating.mark_away, mover, away=True)
    while table[None].view["round"] < 3 and not table[None].result:
        if table.now.due:
            table.step()
        else:
            table.play(other(mover), table.moves(other(mover))[-1])
    table.do(seating.mark_away, mover, away=False)
    lines, now = len(table.log()) - first.events, table[None].view["round"]
    table.do(play.take_back, mover)
    what = table[other(mover)].table.proposal.what
    assert what.startswith(f"Take back {NAMES[mover]}’s last move, ")
    assert f"goes back {lines} lines in the story, from round {now} to round 1." in what
    assert now > 1


def test_the_vote_tells_nothing_of_a_secret_move(store):
    table = Shipped(store, "shuffle")
    for seat in table.table.match.seats:  # so that no automatic decline adds to what a move logs
        table.do(play.set_interrupts, seat, "always")
    for _ in range(40):
        if table.now.due:
            table.step()
        elif not table[None].result:
            before = table.log()
            seat = table.move_any()
            if table[seat].table.undo == "agreement":
                what = table.imagined(table.now, play.take_back, seat).states[None].table.proposal
                first = [text.removesuffix(".") for text in table.log()[len(before) :][:1]]
                named = f"the choice that led to “{first[0][:100]}" if first else "a hidden choice"
                assert what.what.startswith(f"Take back {NAMES[seat]}’s last move, {named}")
    assert len(table.log()) > 10


def test_a_move_stored_without_its_words_is_named_too(store):
    table = TableDriver(store, p1="person", p2="person")
    table.play("p1", "dig")
    last = table.table.room.last_moves["p1"]
    table.table.room.last_moves["p1"] = type(last)(last.revision, last.reveals, last.agreed)
    table.do(play.take_back, "p1")
    assert table["p2"].table.proposal.what == (
        "Take back Ann’s last move, “Dig”, and all play since. That goes back 1 line in the story."
    )


def test_an_undo_that_would_now_take_something_else_is_refused(store):
    table = TableDriver(store, p1="person")
    table.play("p1", "step", "dig")
    table.do(play.take_back, "p1", "Dig")
    with pytest.raises(Conflict, match="would now take back “Step”"):
        table.do(play.take_back, "p1", "Dig")


class TestHiddenClocks:
    @pytest.fixture
    def table(self, store):
        table = Shipped(store, "blades", gm=True, edition="srd")
        table.play("p1", table.moves("p1")[0])
        table.do(play.submit, "p1", "real_dice", {"on": True})
        table.play("gm", "new-scene")
        table.do(play.submit, "gm", "hidden-clock", {"name": "Alarm", "segments": "8"})
        self.tick(table, 1)
        return table

    def tick(self, table, ticks):
        table.do(play.submit, "gm", "hidden-tick", {"clock": "h1", "ticks": ticks})

    def ticks(self, table):
        return table["gm"].view["secrets"]["clocks"][0]["ticks"]

    @pytest.mark.ruling("B35")
    def test_b35_a_consequence_that_is_taken_back_counts_once(self, table):
        table.play("p1", table.moves("p1")[0])
        call = {"kind": "complication", "severity": "2", "danger_clock": "h1"}
        table.do(play.submit, "gm", "call", call)
        table.play("p1", "roll")
        table.do(play.submit, "p1", "dice", {"faces": [1] * table["p1"].forms[-2].fields[0].count})
        seen = [self.ticks(table)]
        table.play("p1", "accept")
        seen.append(self.ticks(table))
        self.tick(table, 4)
        for _ in range(2):
            table.undo("p1")
            seen.append(self.ticks(table))
            table.play("p1", "accept")
            seen.append(self.ticks(table))
        assert seen == [1, 3, 2, 4, 2, 4]
        table.check_replay()

    def test_the_gms_undo_takes_back_the_tick_and_nobody_notices(self, table):
        def others_see():
            return [(encode(table[seat]), table.log(seat)) for seat in ("p1", "p2", None)]

        before = others_see()
        self.tick(table, 5)
        table.do(play.submit, "gm", "notes", {"text": "Soon."})
        assert table["gm"].table.takes_back.label == "Change a hidden clock"
        for left in (1, 0):
            table.do(play.take_back, "gm")
            assert self.ticks(table) == left
        table.check_replay()
        assert (others_see(), table["gm"].view["secrets"]["notes"]) == (before, "Soon.")

    def test_an_older_tick_never_passes_for_the_newest(self, table):
        table.narrate("p1", "Tpyo.")
        self.tick(table, 5)
        table.do(play.take_back, "p1")
        target = table["gm"].table.takes_back
        assert (self.ticks(table), target.label, target.latest) == (5, "Begin a new scene", False)

    def test_many_hidden_changes_do_not_show_in_a_players_undo(self, table):
        table.narrate("p2", "Rain.")
        table.narrate("gm", "Thunder.")
        before = encode(table["p2"])
        for number in range(21):
            self.tick(table, 2 + number % 2)
        assert encode(table["p2"]) == before

    def test_notes_from_a_device_that_is_behind_replace_no_newer_ones(self, table):
        def version():
            return next(form.version for form in table["gm"].forms if form.name == "notes")

        seen = version()
        self.tick(table, 2)
        table.do(play.submit, "gm", "notes", {"text": "From the laptop"}, seen)
        with pytest.raises(Conflict, match="a newer text was saved elsewhere"):
            table.do(play.submit, "gm", "notes", {"text": "From the phone"}, seen)
        table.do(play.submit, "gm", "notes", {"text": "Both"}, version())
        assert table["gm"].view["secrets"]["notes"] == "Both"

    def test_once_play_has_moved_on_the_gm_is_told_what_undo_would_take(self, table):
        table.play("p2", table.moves("p2")[0])
        target = table["gm"].table.takes_back
        assert (target.label, target.latest) == ("Begin a new scene", False)
        assert target.reach == "That goes back 2 lines in the story, from scene 2 to scene 1."
