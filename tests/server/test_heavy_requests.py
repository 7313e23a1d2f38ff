"""Requests that cost much, over HTTP and the socket. benchmarks/bystander.py times them."""

import asyncio
import gc
import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

import psutil
import pytest
import segno

from backroom.tables.model import catalog
from backroom.tables.runtime import transcript, worker_pool
from backroom.tables.runtime.worker_pool import WorkerLost, Workers
from backroom.tables.services import advice
from tests.server.running import SHIPPED, TIME_LIMIT, Party, ok, refusal, running
from tests.tables.raid.game import Raid

REFEREE = "/api/games/angels/tools/enemy-turn"


def long_raid(web, steps=300):
    ann, bob = Party(web).pair()
    ann.play("peek")
    ann.play(["step"] * steps)
    return ann, bob


def test_questions_for_the_referee_past_the_queue_are_refused_at_once(tmp_path, monkeypatch):
    answer = threading.Event()

    async def run(self, work, *args, seconds):
        await asyncio.to_thread(answer.wait, TIME_LIMIT)
        return work(*args)

    monkeypatch.setattr(Workers, "run", run)
    body = {"text": "map: |\n  +-+\n  |.|\n  +-+\n"}
    with running(tmp_path, SHIPPED) as web, ThreadPoolExecutor(11) as pool:
        answers = as_completed([pool.submit(web.post, REFEREE, json=body) for _ in range(11)])
        for refused in (next(answers).result() for _ in range(3)):
            assert (refusal(refused)[0], refused.headers["Retry-After"]) == (429, "1")
        assert len(ok(web.get("/api/games"))) == len(SHIPPED)
        answer.set()
        assert [ok(each.result())["turns"] for each in answers] == [[]] * 8


def test_a_long_log_is_one_message_and_no_refusal_comes_inside_it(web):
    ann, bob = long_raid(web)
    assert ok(ann.get("/log")) != ok(bob.get("/log"))
    for holder in (ann, bob):
        with holder.live() as socket:
            assert len(fragments := list(socket.connection.recv_streaming())) > 3
            assert json.loads("".join(fragments)) == holder.state | {
                "events": ok(holder.get("/log"))
            }
    with ann.live() as socket:
        for _ in range(50):
            socket.connection.send("junk")
        messages = [socket.next() for _ in range(51)]
    assert [len(each["events"]) for each in messages if "status" not in each] == [301]


def test_an_idle_socket_holds_none_of_the_log_that_it_sent(web, monkeypatch):
    monkeypatch.setattr(transcript, "SHORT", 1_000)  # the way that makes a list of them
    ann, _ = long_raid(web)
    ok(ann.post("/forms", {"form": "say", "values": {"text": "Needle"}, "id": "a"}))
    with ann.live() as socket:
        socket.connection.recv(TIME_LIMIT)
        ann.state  # noqa: B018 (by its answer, the server has gone back to waiting)
        dicts = (each for each in gc.get_objects() if type(each) is dict)
        assert [x for x in dicts if x.get("text") == "say Needle"] == []


def test_the_games_a_guide_and_a_qr_code_are_each_worked_out_once(tmp_path, monkeypatch):
    calls = []

    def counted(owner, name):
        original = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args: calls.append(name) or original(*args))

    counted(catalog, "offer")
    counted(segno, "make_qr")
    counted(Raid, "guide")
    with running(tmp_path) as web:
        party = Party(web)
        for holder in (party.host, party.spectator):
            ok(web.get("/api/games")), ok(holder.get("/invite")), ok(holder.get("/guide"))
    assert calls == ["offer", "make_qr", "guide"]


def test_advice_and_a_review_outlive_a_killed_worker(tmp_path, monkeypatch):
    monkeypatch.setattr(advice, "SECONDS", 0.01)
    pools, pool = [], worker_pool.Pool
    monkeypatch.setattr(
        worker_pool, "Pool", lambda *a, **k: pools.append(pool(*a, **k)) or pools[-1]
    )

    def kill():
        psutil.Process(pools[-1].submit(os.getpid).result()).kill()

    with running(tmp_path) as web:
        ann = Party(web, pack="short", players=1).sit("p1")
        assert ok(ann.get("/advice"))["tips"]
        kill()
        ann.play("step")
        assert ok(ann.get("/advice"))["tips"]
        kill()
        ann.play("leave")
        assert ok(ann.get("/review"))["moments"]
    assert len(pools) == 3


@pytest.mark.parametrize("route", ["/advice", "/review"])
def test_a_worker_that_keeps_being_killed_is_no_bug_in_the_game(web, monkeypatch, route):
    async def lost(*_):
        raise WorkerLost

    ann = Party(web, pack="short", players=1).sit("p1")
    ann.play("leave" if route == "/review" else "step")
    monkeypatch.setattr(Workers, "_run", lost)
    status, detail = refusal(ann.get(route))
    assert (status, "worker process was stopped" in detail) == (503, True)
