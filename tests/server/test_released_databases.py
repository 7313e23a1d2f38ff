"""Databases of the real games, which every later version must serve.

At each table Zoë sits in p1 among bots, has said one thing, and can take back her last move.
"""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec import to_builtins

from backroom import new_match
from backroom.engine.chance import seed_key
from backroom.engine.start import rematch_options
from backroom.tables.storage.database import FILE_NAME, locate
from backroom.tables.storage.store import Store
from tests.server.running import SHIPPED, Holder, ok, running

KEPT = Path(__file__).parents[1] / "tables" / "databases"
DUMPS = sorted(KEPT.glob("*-games.sql.gz"))
assert DUMPS


@pytest.mark.parametrize("dump", DUMPS, ids=lambda path: path.name[:4])
def test_each_table_keeps_its_links_its_talk_its_undo_and_its_bots(tmp_path, dump, monkeypatch):
    # An undo takes a new seed. With a random one, Zoë's next move would now and then end the game.
    monkeypatch.setattr("backroom.engine.match.seed_key", lambda seed: seed_key(seed or 1))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript(gzip.decompress(dump.read_bytes()).decode())
        tables = dict(db.execute("SELECT game, id FROM tables"))
    assert sorted(tables) == ["angels", "blades", "shuffle", "violet"]
    with running(tmp_path, SHIPPED) as web:
        for table in tables.values():
            zoe, host = Holder(web, table, "seat-token"), Holder(web, table, "host-token")
            talk = [(line["name"], line["text"]) for line in ok(zoe.get("/chat"))]
            assert talk == [("Zoë", "Back in five minutes.")]
            before = zoe.state
            undone = ok(zoe.post("/actions", {"action": "undo"}))
            assert undone["question"] > before["question"]
            assert undone["view"] != before["view"]
            told = zoe.play(undone["moves"][0]["text"])["table"]["log_length"]
            ok(host.post("/host", {"action": "bot", "seat": "p1"}))
            with host.live() as socket:
                while socket.next()["table"]["log_length"] < told + 3:
                    pass
            ok(web.delete(host.path, headers={"Authorization": "Bearer host-token"}))


def test_a_friend_still_follows_to_the_next_game(tmp_path):
    """A heist is over, Ann has asked to play again, and Bob has yet to come."""
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript(gzip.decompress((KEPT / "0002-again.sql.gz").read_bytes()).decode())
        [(old,)] = db.execute("SELECT id FROM tables WHERE finished")
    with running(tmp_path, SHIPPED) as web:
        bob = Holder(web, old, "bob-token")
        again = bob.state["table"]["again"]
        assert again["by"] == "Ann"
        assert Holder(web, again["id"], "ann-token").state["table"]["expected"] == ["p2"]
        assert ok(bob.post("/again", {}))["seat"] == "p2"
        assert Holder(web, again["id"], "bob-token").state["moves"]


def test_a_stored_table_and_its_undo_keep_their_rules_and_a_rematch_takes_todays(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript(gzip.decompress(DUMPS[-1].read_bytes()).decode())
        ids = [each for (each,) in db.execute("SELECT id FROM tables")]
    with closing(Store(locate(tmp_path))) as store:
        for table in (store.load(each, SHIPPED) for each in ids):
            game, undone = (
                table.match.game,
                store.checkpoint(table, table.room.last_moves["p1"].revision),
            )
            former, today = game.former_options, to_builtins(new_match(game).options)
            for match in (table.match, undone.match):
                assert former.items() <= to_builtins(match.options).items()
                rematch = to_builtins(rematch_options(match))
                assert {x: rematch[x] for x in former} == {x: today[x] for x in former}
