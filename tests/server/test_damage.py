"""A damaged table, or a game whose rules fail, says so and harms no other table."""

import errno
from contextlib import closing

from starlette.staticfiles import StaticFiles

from backroom.engine import Match
from backroom.tables.storage.database import locate
from backroom.tables.storage.store import Store
from tests.server.running import Holder, Party, refusal, running
from tests.tables.driver import execute

DAMAGE = [
    "tables SET snapshot = x'7b' WHERE id",
    "tables SET room = CAST(x'ff' AS TEXT) WHERE id",
    "tables SET room = 7 WHERE id",
    "tables SET room = json_set(CAST(room AS TEXT), '$.seen', json('{}')) WHERE id",
    "tables SET room = json_remove(CAST(room AS TEXT), '$.seen.p1') WHERE id",
    "tables SET room = json_remove(CAST(room AS TEXT), '$.seats.p2') WHERE id",
    "setups SET setup = x'7b7d' WHERE table_id",
    "pages SET pages = x'00' WHERE table_id",
]


def test_a_damaged_table_says_so_and_its_host_can_delete_it(tmp_path):
    with running(tmp_path) as web:
        sound, *parties = [Party(web) for _ in range(len(DAMAGE) + 1)]
        tokens = [party.pair()[0].token for party in (sound, *parties)]
    with closing(Store(locate(tmp_path))) as store:
        for party, damage in zip(parties, DAMAGE, strict=True):
            execute(store, f"UPDATE {damage} = '{party.id}'")
        execute(store, "UPDATE tables SET due = 1")
        assert all(each.room is None or each.room.seen for each in store.listings())
        with running(tmp_path) as web:
            assert Holder(web, sound.id, tokens[0]).play("step")["view"]["steps"] == 1
            for party, token in zip(parties, tokens[1:], strict=True):
                ann = Holder(web, party.id, token)
                status, detail = refusal(ann.get("/summary"))
                assert (status, "is damaged" in detail) == (409, True), detail
                with ann.live() as socket:
                    assert socket.next() == {"id": None, "status": 409, "detail": detail}
                for each, status in ((token, 409), (party.host.token, 200)):
                    answer = web.delete(ann.path, headers={"Authorization": f"Bearer {each}"})
                    assert answer.status_code == status
        assert [each.id for each in store.listings()] == [sound.id]


def test_rules_that_fail_on_being_read_are_named_as_the_cause(web, monkeypatch):
    ann, _ = Party(web).pair()
    ann.play("step")
    monkeypatch.setattr(Match, "events", lambda *_: {}["the secret card"])
    monkeypatch.setattr(Match, "recap", lambda *_: 1 / 0)
    monkeypatch.setattr(Match, "guide", lambda *_: 1 / 0)
    with ann.live() as socket:
        told = socket.next()
    assert (told["status"], "rules failed" in told["detail"]) == (422, True)
    assert "secret" not in told["detail"]
    for route in ("/log", "/recap", "/guide"):
        assert refusal(ann.get(route)) == (422, told["detail"])


def test_a_name_that_the_system_refuses_is_no_file(web, monkeypatch):
    def as_on_windows(*_):
        raise OSError(errno.EINVAL, "The filename syntax is incorrect")

    monkeypatch.setattr(StaticFiles, "lookup_path", as_on_windows)
    assert web.get("/static/a*b").status_code == 404
