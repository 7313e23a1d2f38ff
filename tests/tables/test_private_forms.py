"""A GM's hidden changes, which no other seat may notice and no undo may lose."""

import pytest

from backroom.engine import find_game
from backroom.tables.commands import play, seating
from backroom.tables.commands.new_table import Plan
from backroom.tables.model.states import encode
from backroom.tables.runtime import changes
from tests.tables.driver import TableDriver


class WithGm(TableDriver):
    def __init__(self, store):
        self.store, self.game = store, find_game("blades")
        self.now = changes.create(store, self.game, Plan(2, {"gm": True}), host_hash="host")
        for seat in ("gm", "p1", "p2"):
            self.do(seating.sit, seat, seat, f"hash of {seat}")

    def scheme(self):
        self.do(play.submit, "gm", "hidden-clock", {"name": "The traitor"})
        self.do(play.submit, "gm", "hidden-tick", {"clock": "h1", "ticks": 3})
        self.do(play.submit, "gm", "notes", {"text": "It was the butler."})

    def others_see(self):
        return [(encode(self[seat]), self.log(seat)) for seat in ("p1", "p2", None)]


@pytest.fixture
def table(store):
    table = WithGm(store)
    table.play("p1", table.moves("p1")[0])
    return table


def test_not_a_byte_changes_for_anyone_else(table):
    before = table.others_see()
    table.scheme()
    assert table.others_see() == before
    assert table["p1"].table.undo == "quiet"


def test_an_open_proposal_still_stands(table):
    table.play("p2", table.moves("p2")[0])
    table.do(play.take_back, "p1")
    before = table.others_see()
    table.scheme()
    assert table["p2"].table.proposal is not None
    assert table.others_see() == before


def test_a_players_undo_and_a_restart_keep_them(table):
    table.scheme()
    secrets = table["gm"].view["secrets"]
    table.do(play.take_back, "p1")
    table.restart()
    assert table["gm"].view["crew"] == []
    assert table["gm"].view["secrets"] == secrets
    assert (secrets["clocks"][0]["ticks"], secrets["notes"]) == (3, "It was the butler.")
