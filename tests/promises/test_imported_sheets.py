"""A log holds the text of each imported sheet, and replays it as it was read at the time.

The save was made by the first release. One of its sheets is refused today, and the other names a
fine item with other quotes than the score does, which today would earn a die.
"""

from pathlib import Path

import pytest

from backroom import IllegalMove, load_match, new_match
from backroom.engine import find_game
from backroom.engine.saves.history import history
from tests.server.running import Holder, ok, running

SAVE = Path(__file__).with_name("blades-imported-sheets-1.json").read_bytes()


def test_an_old_game_replays_with_the_sheets_that_it_had():
    match = load_match(SAVE)
    past = history(match)
    assert past.failure is None
    assert past.positions[past.last].state.sheets == match.state.sheets
    assert match.state.sheets["p1"].fine_items == ("Rope Lamp", "Thief's tools")


def test_it_is_stepped_through_and_reviewed_after_an_export_and_an_import(tmp_path):
    with running(tmp_path, {"blades": find_game("blades")}) as web:
        file = SAVE
        for _ in range(2):
            made = ok(web.post("/api/imports", content=file))
            file = Holder(web, made["id"], made["host_token"]).get("/export").content
        body = {"invite": made["invite"], "name": "Ann"}
        seated = ok(web.post(f"/api/tables/{made['id']}/seats/p1", json=body))
        ann = Holder(web, made["id"], seated["token"])
        assert "Rope Lamp" in str(ok(ann.get("/positions/3")))
        ok(ann.get("/review"))


def test_a_new_import_is_checked_and_replays_as_it_was_read():
    match = new_match("blades", 1, 1)
    with pytest.raises(IllegalMove, match="begins with &"):
        match.submit("p1", "import", {"file": "name: &Sons Marl"})
    match.submit("p1", "import", {"file": "name: 'null'\narmour: 1\nnotes: |\n  One\n  Two"})
    past = history(load_match(match.save()))
    sheet = past.positions[past.last].state.sheets["p1"]
    assert past.failure is None
    assert (sheet.name, sheet.armor, sheet.notes) == ("null", 1, "One\nTwo")
