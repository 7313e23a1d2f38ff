"""An imported game's content can make any move slow, also at the tables that follow it."""

import asyncio
from contextlib import suppress

from tests.server.running import Holder, Party, ok
from tests.tables.raid.game import Raid


def test_what_follows_an_imported_game_never_runs_its_rules_on_the_event_loop(web, monkeypatch):
    def on_the_loop():
        with suppress(RuntimeError):
            return bool(asyncio.get_running_loop())
        return False

    def holder_at(made, token):
        return Holder(web, made["id"], token)

    ann = Party(web, players=1).sit("p1")
    ann.play("step"), ann.play("leave")
    imported = ok(web.post("/api/imports", json=ok(ann.get("/export"))))
    claim = {"invite": imported["invite"], "name": "Ann"}
    token = ok(web.post(f"/api/tables/{imported['id']}/seats/p1", json=claim))["token"]

    copies, copy = [], Raid.copy
    monkeypatch.setattr(Raid, "copy", lambda *x: copies.append(on_the_loop()) or copy(*x))
    again = ok(holder_at(imported, token).post("/again", {}))
    continued = ok(holder_at(imported, token).post("/play-on", {"position": 1}))
    for player in holder_at(again, token), holder_at(continued, continued["token"]):
        for _ in range(3):
            player.play("step")
    assert set(copies) == {False}
