"""Generating a mission on the server, and going on to the next with the same people."""

from base64 import b64encode

import pytest

from backroom.engine import Specification
from backroom.engine.packs.yaml_writer import as_written, write_yaml
from backroom.server import generating
from backroom.server.designer import job_process
from backroom.server.designer.results import JobOutput, JobResult
from backroom.server.settings import Settings
from tests.server.processes import eventually
from tests.server.running import SHIPPED, Holder, ok, refusal, running

GENERATE, KEY = "/api/games/angels/generate", {"X-Backroom-Key": "sesame"}


def untuned(spec):
    """At its hardest, so that it is soon over."""
    layout = SHIPPED["angels"].generator.layout(spec, 0)
    return write_yaml(as_written(layout.pack(layout.steps - 1))).encode()


@pytest.fixture
def started(monkeypatch):
    """The specs that were worked on. Jobs' processes and the search have their own tests."""
    specs = []

    async def run(work, args, tell):
        specs.append(spec := args[1])
        if spec.seed == 13:
            raise job_process.JobFailed("Its process was stopped.")
        return JobOutput(JobResult("Made"), {generating._PACK: untuned(spec)})

    monkeypatch.setattr(job_process, "run", run)
    return specs


def done(ask):
    eventually(lambda: ok(ask())["status"] == "done")
    return ok(ask())


def test_it_needs_the_key_and_is_done_once_for_all_who_ask(tmp_path, started):
    with running(tmp_path, SHIPPED, Settings(key="sesame")) as web:

        def ask(**body):
            return web.post(GENERATE, json=body, headers=KEY)

        assert refusal(web.post(GENERATE, json={}))[0] == 403
        assert refusal(ask(difficulty="hrad")) == (
            422,
            "No difficulty 'hrad'; did you mean 'hard'?",
        )
        assert refusal(web.post("/api/games/shuffle/generate", json={}, headers=KEY))[0] == 422
        assert ok(ask(seed=4, players=3, difficulty="hard"))["code"] == "H3-4"
        assert done(lambda: ask(code="h3-4"))["pack"].encode() == untuned(
            Specification(4, 3, "hard")
        )
        assert started == [Specification(4, 3, "hard")]

        eventually(lambda: ask(seed=13).status_code == 409)
        assert ok(ask(seed=13))["status"] == "waiting"


@pytest.mark.slow
def test_any_player_takes_the_table_on_to_the_next_mission(tmp_path, started):
    with running(tmp_path, SHIPPED, Settings(key="sesame")) as web:
        files = [
            {"name": "one.yaml", "base64": b64encode(untuned(Specification(4, 2, "hard"))).decode()}
        ]
        body = {"game": "angels", "players": 2, "files": files, "bots": {"p2": "normal"}}
        made = ok(web.post("/api/uploads/tables", json=body, headers=KEY))
        claim = {"invite": made["invite"], "name": "Ann"}
        token = ok(web.post(f"/api/tables/{made['id']}/seats/p1", json=claim))["token"]
        ann, watcher = Holder(web, made["id"], token), Holder(web, made["id"], made["invite"])
        assert ann.state["table"]["sequels"] == []
        assert "once this one is over" in refusal(ann.post("/generate", {}))[1]
        assert refusal(ann.post("/again", {"sequel": "next"}))[0] == 409

        while True:
            eventually(lambda: ann.state["result"] or ann.state["moves"])
            if (state := ann.state)["result"]:
                break
            moves = [x["text"] for x in state["moves"]]
            ann.play(next((x for x in ("rest", "ready") if x in moves), moves[0]))
        assert [(x["key"], x["title"]) for x in state["table"]["sequels"]] == [
            ("next", "Next mission")
        ]
        assert "not been generated yet" in refusal(ann.post("/again", {"sequel": "next"}))[1]
        assert "did you mean 'next'" in refusal(ann.post("/again", {"sequel": "nxt"}))[1]
        assert refusal(watcher.post("/generate", {}))[0] == 403

        done(lambda: ann.post("/generate", {}))
        place = ok(ann.post("/again", {"sequel": "next"}))
        assert ann.state["table"]["again"]["sequel"] == "Next mission"
        assert ok(watcher.post("/again", {}))["id"] == place["id"]
        now = Holder(web, place["id"], token).state
        assert (now["table"]["seat"], now["view"]["mission"]["number"]) == ("p1", 2)
        before, after = (
            [(x["name"], x["seat"], x["scars"]) for x in each["view"]["heroes"]]
            for each in (state, now)
        )
        assert before == after
        assert any(scars for _, _, scars in after)
