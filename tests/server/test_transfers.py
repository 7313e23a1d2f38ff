"""Whatever a table exports imports again, and large or slow bodies hold nobody up."""

import asyncio
import errno
import json
import socket
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from backroom import load_match, new_bot, new_match
from backroom.engine import limits
from backroom.server import temp_files
from backroom.server.settings import Settings
from tests.engine.released_saves import KEPT
from tests.engine.test_long_matches import narrated
from tests.server.running import SHIPPED, TIME_LIMIT, Holder, ok, refusal, running

IMPORTS = "/api/imports"


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    with running(tmp_path_factory.mktemp("data"), SHIPPED, Settings(upload_rate=1_000)) as client:
        yield client


@contextmanager
def sending(web, path, length=1_000):
    """A request whose body has begun, and goes no further."""
    with socket.create_connection(("127.0.0.1", web.base_url.port), TIME_LIMIT) as client:
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n{{"
        client.sendall(head.encode())
        yield client


def answer_to(client):
    return b"".join(iter(lambda: client.recv(4096), b"")).decode()


def story(inputs):
    """Blades with a GM, played at random and never ended."""
    match = new_match("blades", 3, seed=1, options={"gm": True, "bounded": False})
    bot = new_bot("random", seed=1)
    while match.log.mark.inputs < inputs:
        earlier = match.clone()
        match.play(seat := match.waiting[0], bot.choose(match, seat))
        if match.result:
            match = earlier
        if match.moves_made % 3 == 0:
            match.submit("p1", "narrate", {"text": "The lamps go out along the canal. " * 6})
    return match


def moved(web, save):
    """The export of a table that is opened from this save, once its people have agreed."""
    made = ok(web.post(IMPORTS, content=save, timeout=10 * TIME_LIMIT))
    people = []
    for seat in made["seats"]:
        claim = {"invite": made["invite"], "name": f"At {seat}"}
        token = ok(web.post(f"/api/tables/{made['id']}/seats/{seat}", json=claim))["token"]
        people.append(Holder(web, made["id"], token))
    first, *others = people
    vote = ok(first.post("/actions", {"action": "export"}))["table"]["proposal"]["id"]
    for each in others:
        ok(each.post("/actions", {"action": "agree", "proposal": vote}))
    answer = first.get("/export")
    assert int(answer.headers["Content-Length"]) == len(answer.content)
    return answer.content


@pytest.mark.parametrize(
    "make",
    [
        pytest.param(lambda: narrated(150), id="150 narrations"),
        pytest.param(lambda: narrated(5_500), id="5,500 narrations", marks=pytest.mark.slow),
        pytest.param(lambda: story(40_000), id="40,000 inputs", marks=pytest.mark.slow),
    ],
)
def test_a_long_game_moves_from_table_to_table(web, make):
    match = make()
    arrived = load_match(moved(web, moved(web, match.save())))
    assert arrived.state == match.state
    for seat in (None, "gm", "p1"):
        assert arrived.events(seat)[: match.log.mark.events] == match.events(seat)
    inputs = [json.loads(each.save())["log"]["inputs"] for each in (match, arrived)]
    assert inputs[1][: len(inputs[0])] == inputs[0]


def test_a_file_past_the_limit_is_refused_before_it_is_sent(web):
    with sending(web, IMPORTS, limits.SAVE_BYTES + 1) as client:
        assert client.recv(4096).startswith(b"HTTP/1.1 413")
    crowded = b"[" + b"0," * limits.SAVE_VALUES + b"0]"
    status, reason = refusal(web.post(IMPORTS, content=crowded))
    assert (status, "10,000,000 values" in reason) == (422, True)


@pytest.mark.parametrize("path", [IMPORTS, "/api/uploads/check", "/api/uploads/tables"])
def test_slow_senders_give_way(web, path, monkeypatch, tmp_path):
    def wait_for_files(count):
        until = time.monotonic() + TIME_LIMIT
        while len([*tmp_path.iterdir()]) != count:
            assert time.monotonic() < until
            time.sleep(0.005)

    monkeypatch.setattr(temp_files, "JUDGED_AFTER", 0.1)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with ExitStack() as stack:
        slow = [stack.enter_context(sending(web, path)) for _ in range(temp_files.PLACES_EACH)]
        wait_for_files(temp_files.PLACES_EACH)
        assert ok(web.post(IMPORTS, content=KEPT["violet-1"]))["id"]
        for client in slow:
            client.shutdown(socket.SHUT_WR)
        assert sum("others were waiting" in answer_to(client) for client in slow) == 1
    wait_for_files(0)


def test_a_sender_that_falls_silent_is_told_so_and_leaves_no_file(web, monkeypatch, tmp_path):
    monkeypatch.setattr(temp_files, "SILENCE", 0.1)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with sending(web, IMPORTS) as client:
        assert "No more of the file came" in answer_to(client)
    ok(web.post(IMPORTS, content=KEPT["violet-1"]))
    assert list(tmp_path.iterdir()) == []


def test_of_many_imports_at_once_few_are_read_and_the_rest_are_told_to_retry(web, monkeypatch):
    async def held(*_):
        reading.append(1)
        while len(answered) < 10 - temp_files.PLACES_EACH:
            await asyncio.sleep(0.01)

    def send(_):
        answered.append(answer := web.post(IMPORTS, content=KEPT["violet-1"]))
        return answer.status_code, answer.headers.get("Retry-After")

    async def receive(*args, receive=temp_files.Spool._receive):
        await receive(*args)
        await held()

    reading, answered = [], []
    monkeypatch.setattr(temp_files.Spool, "_receive", receive)
    with ThreadPoolExecutor(10) as pool:
        answers = sorted(pool.map(send, range(10)))
    assert (answers, len(reading)) == ([(200, None)] * 4 + [(429, "1")] * 6, 4)


def test_a_full_temporary_disk_is_named_and_a_usual_export_does_without_it(web, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    made = ok(web.post(IMPORTS, content=KEPT["violet-1"]))
    monkeypatch.setattr(tempfile, "mkdtemp", full)
    monkeypatch.setattr(tempfile, "TemporaryFile", full)
    host = Holder(web, made["id"], made["host_token"])
    assert ok(host.get("/export"))["version"] == 2
    monkeypatch.setattr(temp_files, "_IN_MEMORY", 100)
    for answer in (host.get("/export"), web.post(IMPORTS, content=KEPT["violet-1"])):
        status, reason = refusal(answer)
        assert (status, "temporary folder is full" in reason) == (507, True)


@pytest.mark.slow
def test_readers_who_stall_on_an_export_give_way(web):
    match = new_match("blades", seed=1)
    for _ in range(3_000):
        match.note("Rain on the canal. " * 100)
    made = ok(web.post(IMPORTS, content=match.save()))
    request = (
        f"GET /api/tables/{made['id']}/export HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {made['invite']}\r\n\r\n"
    )
    with ExitStack() as stack:
        for _ in range(temp_files.PLACES_EACH):
            client = stack.enter_context(socket.socket())
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            client.connect(("127.0.0.1", web.base_url.port))
            client.sendall(request.encode())
            assert client.recv(12) == b"HTTP/1.1 200"
        until = time.monotonic() + TIME_LIMIT / 2
        while (answer := web.post(IMPORTS, content=KEPT["violet-1"])).status_code == 429:
            assert time.monotonic() < until
        assert ok(answer)["id"]
