"""What must hold on every route. They are found in the OpenAPI description, so none is forgotten.

A new route is taken to need a table's token, and if it is a POST outside a table, the key too.
"""

import socket
import time
from contextlib import closing
from urllib.parse import quote

import pytest
from starlette.routing import WebSocketRoute
from websockets.exceptions import ConnectionClosed, InvalidStatus

from backroom.engine import limits
from backroom.server import network
from backroom.server.app import create_app
from backroom.server.rate_limits import RateLimit
from backroom.server.routes import websocket
from backroom.server.settings import REQUESTS_A_MOVE, Settings
from backroom.tables.runtime.table_registry import Tables
from backroom.tables.storage.database import locate
from backroom.tables.storage.store import Store
from tests.server.processes import eventually
from tests.server.running import Holder, Party, ok, refusal, running
from tests.tables.raid.game import GAMES

TABLE = "/api/tables/{table_id}"
SIT = f"POST {TABLE}/seats/{{seat}}"  # its token is the invite, in the body
AGAIN = f"POST {TABLE}/again"  # for the host and the seats alike
GO_ON = f"POST {TABLE}/generate"  # likewise
ASK = f"POST {TABLE}/requests"  # with the invite, for a seat
ANSWER = f"{ASK}/{{number}}"
TOOL = "POST /api/games/{name}/tools/{tool}"
PUBLIC = {
    "GET /healthz",
    "GET /api/server",
    "GET /api/games",
    "GET /api/games/{name}/seats",
    "GET /api/games/{name}/schema",
    "GET /api/games/{name}/starter",
    TOOL,
    "POST /api/keyring",
    "POST /api/keyring/link",
    "DELETE /api/keyring",
    "GET /api/designer/reference/{name}",  # as public as the schema, and made once
    "GET /api/designer/jobs",  # these three show only what their cookie started
    "DELETE /api/designer/jobs/{job_id}",
    "GET /api/designer/jobs/{job_id}/files/{name}",
}
FOR_THE_HOST = {f"POST {TABLE}/host", f"DELETE {TABLE}"}
BODIES = {
    f"POST {TABLE}/moves": {"move": "step", "question": 1, "id": 1},
    f"POST {TABLE}/forms": {"form": "say", "values": {"text": "Hi"}, "id": 1},
    f"POST {TABLE}/actions": {"action": "away"},
    f"POST {TABLE}/host": {"action": "free", "seat": "p2"},
    f"POST {TABLE}/seals/{{seal}}": {"answer": "agree"},
    ASK: {"kind": "stand_in", "seat": "p2"},
    ANSWER: {"answer": "agree"},
    f"POST {TABLE}/play-on": {"position": 0},
}
LARGER = {
    "POST /api/imports": limits.SAVE_BYTES,
    "POST /api/uploads/check": limits.UPLOAD_BYTES,
    "POST /api/uploads/tables": limits.UPLOAD_BYTES,
    **{
        f"POST /api/designer/{each}": limits.UPLOAD_BYTES
        for each in ("preview", "text", "changes", "jobs")
    },
    TOOL: limits.TOOL_BYTES,
}


@pytest.fixture(scope="module")
def routes(web):
    paths = ok(web.get("/openapi.json"))["paths"]
    found = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    assert found > PUBLIC | FOR_THE_HOST | {SIT, *BODIES, *LARGER}
    return sorted(found)


def call(web, route, table="0" * 16, token=None, headers=(), **body):
    method, path = route.split()
    names = {"name": "raid", "tool": "none", "topic": "none", "job_id": "none"}
    path = path.format(table_id=table, seat="p2", number=0, seal=1, **names)
    headers = dict(headers) | ({"Authorization": f"Bearer {token}"} if token else {})
    if method == "POST":
        headers["Content-Type"] = "application/json"
        body = body or {"json": BODIES.get(route, {})}
    return web.request(method, path, headers=headers, **body)


def opens(route):
    """Whether it reads a pack, or makes a table that does not follow a finished one."""
    return route.endswith("/play-on") or not (TABLE in route or route in PUBLIC)


def test_nothing_but_the_page_and_the_socket_is_left_out_of_the_description(tmp_path):
    def flat(routes):
        for route in routes:
            inner = getattr(route, "original_router", None)
            yield from flat(inner.routes) if inner else [route]

    with closing(Store(locate(tmp_path))) as store:
        app = create_app(Tables(store, GAMES), Settings())
    hidden = {
        (route.path, isinstance(route, WebSocketRoute))
        for route in flat(app.routes)
        if not getattr(route, "include_in_schema", False)
    }
    files = ["/", "/t/{table_id}", "/static", "/games/raid", "/openapi.json", "/stop/{code}"]
    files.append("/designer")
    assert hidden == {(f"{TABLE}/live", True), *((path, False) for path in files)}


def test_a_tables_routes_refuse_a_missing_wrong_revoked_or_foreign_token(web, routes):
    party, other = Party(web), Party(web)
    revoked = party.sit("p2").token
    ok(party.host.post("/host", {"action": "free", "seat": "p2"}))
    before = party.sit("p1") and party.host.state
    foreign = [other.host.token, other.spectator.token, other.sit("p1").token]
    wrong = ["guess", party.id, party.host.token[:-1], revoked, *foreign]
    for route in routes:
        if TABLE in route and route != SIT:
            for token in (None, *wrong):
                assert refusal(call(web, route, party.id, token))[0] == 401, route
    for token in ("", *wrong):
        claim = {"invite": token, "name": "Eve"}
        assert refusal(call(web, SIT, party.id, json=claim))[0] == 403
        with Holder(web, party.id, token).live() as live:
            assert live.next()["status"] == 401
    assert party.host.state == before


def test_only_a_seat_or_the_host_changes_a_table(web, routes):
    party = Party(web)
    ann, _ = party.pair()
    before = ann.state
    for route in routes:
        if TABLE in route and route != SIT and not route.startswith("GET") and not opens(route):
            either = route in (AGAIN, GO_ON, ANSWER) or "/notifications" in route
            other = ann if route in FOR_THE_HOST else party.host
            for holder in [party.spectator] if either else [party.spectator, other]:
                assert refusal(call(web, route, party.id, holder.token))[0] == 403, route
    assert ann.state == before


@pytest.mark.parametrize("key", ["open sesame", "Sésame 100% 開け 🎲"])
def test_making_a_table_or_reading_a_pack_needs_the_key_and_nothing_else_does(
    tmp_path, routes, key
):
    right = {"X-Backroom-Key": quote(key)}
    wrong = [{}, *({"X-Backroom-Key": x} for x in (quote(key[:-1]), "%ff%", b"\xe9\xff"))]
    with running(tmp_path, settings=Settings(key=key)) as web:
        made = ok(web.post("/api/tables", json={"game": "raid"}, headers=right))

        def wants_key(route, headers):
            answer = call(web, route, made["id"], made["invite"], headers)
            return answer.status_code == 403 and "server’s key" in answer.json()["detail"]

        for route in routes:
            assert wants_key(route, {}) == opens(route), route
            if opens(route):
                assert all(wants_key(route, each) for each in wrong), route
                assert not wants_key(route, right), route


def test_another_sites_page_is_refused_even_with_a_token(web, routes):
    party = Party(web)
    for route in [*routes, "GET /", "GET /openapi.json", f"OPTIONS {TABLE}/moves"]:
        for headers, status in (({"Origin": "https://a.example"}, 403), ({"Host": "a.org"}, 400)):
            answer = call(web, route, party.id, party.host.token, headers)
            assert (answer.status_code, "server" in refusal(answer)[1]) == (status, True), route
            assert "Access-Control-Allow-Origin" not in answer.headers


def test_tables_cannot_be_listed_or_guessed(web, routes):
    parties = [Party(web) for _ in range(20)]
    mine, *others = parties
    for route in routes:
        if route.startswith("GET"):
            told = call(web, route, mine.id, mine.host.token).text
            assert not any(each.id in told for each in others), route
        if TABLE in route and route != SIT:
            for random_bot_move in ("%25", "*", "' OR ''='", mine.id[:-1], "%00"):
                assert refusal(call(web, route, random_bot_move, mine.host.token))[0] == 404, route
    for key, length in (("id", 16), ("invite", 24), ("host_token", 24)):
        columns = list(zip(*(each.made[key] for each in parties), strict=True))
        assert len(columns) == length
        assert all(len(set(column)) > 3 for column in columns)  # no counter, and no clock


def test_every_body_is_held_to_its_limit(web, routes, monkeypatch):
    monkeypatch.setattr(limits, "SAVE_BYTES", 5_000_000)  # test_transfers.py has the true one
    party, larger = Party(web), LARGER | {"POST /api/imports": limits.SAVE_BYTES}
    for route in routes:
        if route.startswith("POST"):
            limit = larger.get(route, limits.MOVE_BYTES)
            for size in (limit, limit + 1):
                answer = call(web, route, party.id, party.host.token, content=iter([b" " * size]))
                assert (refusal(answer)[0] == 413) == (size > limit), route


def test_every_route_is_held_to_a_rate(tmp_path, routes, monkeypatch):
    monkeypatch.setattr(RateLimit.__init__, "__defaults__", (lambda: 0.0,))  # time stands still
    with running(tmp_path, settings=Settings(move_rate=1)) as web:
        party = Party(web)
        for _ in range(REQUESTS_A_MOVE - 1):
            ok(party.host.get())
        for route in routes:
            answer = call(web, route, party.id, party.host.token)
            assert answer.status_code == (200 if route == "GET /healthz" else 429), route
        with pytest.raises(InvalidStatus), party.host.connect():
            pass


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(socket, "TCP_USER_TIMEOUT"), reason="only Linux has the setting")
def test_a_client_that_stops_reading_loses_its_seats_light_and_its_connection(
    tmp_path, monkeypatch
):
    def listen(host, port, listen=network.listen):
        listener = listen(host, port)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
        return listener

    monkeypatch.setattr(network, "listen", listen)
    monkeypatch.setattr(network, "SECONDS_UNREAD", 1.0)
    monkeypatch.setattr(websocket, "SECONDS_TO_READ", 0.1)
    with running(tmp_path) as web, socket.socket() as deaf:
        party = Party(web)
        ann, bob = party.pair()
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        deaf.connect(("127.0.0.1", web.base_url.port))
        with ann.connect(sock=deaf, close_timeout=0) as live:
            live.send({"token": ann.token})
            live.next()
            with live.connection.protocol_mutex:  # which its reading thread needs
                for n in range(80):
                    ok(bob.post("/forms", {"form": "say", "values": {"text": "x" * 2000}, "id": n}))
                eventually(lambda: not ok(bob.get("/connected"))["connected"])
                time.sleep(2)
            with pytest.raises(ConnectionClosed):  # noqa: PT012
                for _ in range(10):  # far fewer than the server was holding for it
                    live.next()
        assert bob.play("step")["view"]["steps"] == 1
