"""The WebSocket, as docs/http.md gives it."""

import base64
import json
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from backroom.server.routes import websocket
from backroom.tables.storage.database import locate
from backroom.tables.storage.store import Store
from tests.server.running import Holder, Party, move_body, ok, running
from tests.tables.raid.game import GAMES


def texts(message):
    return [event["text"] for event in message["events"]]


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.next()
    return closed.value.rcvd.code


def hung_up(socket):
    """The status in the server's last message, which the close code must repeat."""
    last = socket.next()
    assert (last["id"], bool(last["detail"])) == (None, True)
    assert close_code(socket) == 4000 + last["status"]
    return last["status"]


def test_the_state_comes_at_once_and_on_every_change_with_the_new_events(web):
    party = Party(web)
    ann, bob = party.pair()
    ann.play("step")
    with ann.live() as mine, party.spectator.live() as public:
        first = mine.next()
        assert first == ann.state | {"events": ok(ann.get("/log"))}
        assert texts(public.next()) == ["step p1"]
        bob.play("step")
        for socket in (mine, public):
            assert texts(socket.next()) == ["step p2"]


def test_nothing_is_pushed_for_what_a_seat_cannot_see(web):
    ann, bob = Party(web).pair()
    with bob.live() as socket:
        first = socket.next()
        ann.play("whisper")
        card = ann.play("peek")["view"]["card"]
        second = socket.next()
    assert (second["version"], texts(second)) == (first["version"] + 1, ["peek p1"])
    assert ok(ann.get("/log"))[0]["text"] == f"peek p1 {card}"


def test_each_request_gets_one_answer_in_order(web):
    ann, _ = Party(web).pair()
    with ann.live() as socket:
        step = move_body(socket.next(), "step") | {"id": "a"}
        for message in [
            step,
            step,
            step | {"id": "stale"},
            {"form": "say", "values": {"text": "Hello"}, "id": 7},
            {"form": "shout", "id": "illegal"},
            {"action": "undo", "id": "b"},
            {"action": "dance", "id": "malformed"},
            {"action": "arm"},
        ]:
            socket.send(message)
        answers = [socket.next() for _ in range(8)]
    assert [each["ack"] if "ack" in each else (each["id"], each["status"]) for each in answers] == [
        "a",
        "a",
        ("stale", 409),
        7,
        ("illegal", 422),
        "b",
        ("malformed", 422),
        None,
    ]
    assert (texts(answers[0]), texts(answers[1])) == (["step p1"], [])
    assert answers[0]["version"] == answers[1]["version"]


@pytest.mark.parametrize(
    "junk", ["", "{", "[1]", b"\xff", '{"id": [1]}', '{"a":' + "[" * 7000], ids=range(6)
)
def test_junk_is_refused_and_the_socket_lives_on(web, junk):
    ann, _ = Party(web).pair()
    with ann.live() as socket:
        state = socket.next()
        socket.connection.send(junk)
        refused = socket.next()
        assert (refused["id"], refused["status"]) == (None, 422)
        socket.send(move_body(state, "step"))
        assert texts(socket.next()) == ["step p1"]


def test_two_moves_that_cross_both_count_or_the_loser_is_told(web):
    for move, statuses in [("step", [None, None]), ("dig", [409, None])]:
        ann, bob = Party(web, options={"guard": True}, bots={"guard": "normal"}).pair()
        with ann.live() as one, bob.live() as other:
            bodies = [move_body(socket.next(), move) for socket in (one, other)]
            one.send(bodies[0])
            other.send(bodies[1])
            answers = [socket.answer() for socket in (one, other)]
        assert sorted((each.get("status") for each in answers), key=str) == statuses
        assert [event["kind"] for event in ok(ann.get("/log"))].count(move) == statuses.count(None)


def test_a_second_device_shares_the_seat(web):
    ann, _ = Party(web).pair()
    with ann.live() as phone, ann.live() as laptop:
        state = phone.next()
        assert laptop.next() == state
        phone.send(body := move_body(state, "step"))
        assert phone.next() == laptop.next() | {"ack": body["id"]}


def test_a_reconnection_is_spared_what_it_holds_unless_an_undo_came_between(web):
    ann, _ = Party(web).pair()
    epoch = ann.play(["step", "step", "step"])["table"]["epoch"]
    ann.play("step")
    with ann.live(since=3, epoch=epoch) as socket:
        assert [event["n"] for event in socket.next()["events"]] == [4]
        ok(ann.post("/actions", {"action": "undo"}))
        assert [event["n"] for event in socket.next()["events"]] == [1, 2, 3]
    with ann.live(since=3, epoch=epoch) as socket:
        assert [event["n"] for event in socket.next()["events"]] == [1, 2, 3]


def test_a_spectator_cannot_move(web):
    party = Party(web)
    ann, _ = party.pair()
    with party.spectator.live() as socket:
        socket.send(move_body(ann.state, "step"))
        assert socket.answer()["status"] == 403
    assert ok(ann.get("/log")) == []


def test_a_socket_needs_a_good_token_and_a_table(web, monkeypatch):
    party = Party(web)
    with Holder(web, party.id, Party(web).host.token).live() as socket:
        assert hung_up(socket) == 401
    with Holder(web, "0" * 16, party.host.token).live() as socket:
        assert hung_up(socket) == 404
    with party.host.connect() as socket:
        socket.send({"move": "step"})
        assert hung_up(socket) == 401
    monkeypatch.setattr(websocket, "SECONDS_FOR_TOKEN", 0.01)
    with party.host.connect() as socket:
        assert hung_up(socket) == 408


def test_a_revoked_token_is_told_no_more(web):
    party = Party(web)
    ann, _ = party.pair()
    with ann.live() as socket:
        socket.next()
        ok(party.host.post("/host", {"action": "free", "seat": "p1"}))
        assert hung_up(socket) == 401


def test_a_message_over_the_limit_closes_the_socket(web):
    with Party(web).host.live() as socket:
        socket.next()
        socket.send({"move": "x" * 66_000})
        assert close_code(socket) == 1009


def test_no_answer_holds_the_seed_or_anothers_token(tmp_path):
    with running(tmp_path) as web:
        party = Party(web, options={"guard": True}, bots={"guard": "normal"})
        ann, bob = party.pair()
        told = []
        for holder in (ann, party.host, party.spectator):
            with holder.live() as socket:
                told.append(json.dumps(socket.next()))
                told.append(json.dumps(ann.play("peek")))
                told.append(json.dumps(socket.next()))
            for route in ("", "/summary", "/guide", "/log", "/recap", "/invite"):
                told.append(holder.get(route).raise_for_status().text)
            told.append(holder.post("/moves", move_body(ann.state, "fly")).text)
    with closing(Store(locate(tmp_path))) as store:
        table = store.load(party.id, GAMES)
    key, everything = table.match.key, "\n".join(told)
    seeds = [base64.b64encode(key).decode(), key.hex(), str(int.from_bytes(key)), '"seed"']
    tokens = [party.host.token, ann.token, bob.token, table.seat("p2").token_hash]
    assert [secret for secret in seeds + tokens if secret in everything] == []


def test_a_ping_is_answered_for_a_spectator_too(web):
    with Party(web).spectator.live() as socket:
        socket.next()
        socket.send({"ping": True})
        assert socket.next() == {"pong": True}
