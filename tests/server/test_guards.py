"""Who may ask what, from where, how much and how fast; and the page's files."""

import pytest
from websockets.exceptions import InvalidStatus

from backroom.server.guard import HEADERS
from backroom.server.rate_limits import RateLimit, TooFast
from backroom.server.settings import Settings
from backroom.tables.model.errors import StorageError
from backroom.tables.storage.store import Store
from tests.server.running import Holder, Party, move_body, ok, refusal, running
from tests.tables.raid.game import raid

JSON = {"Content-Type": "application/json"}
SHARED_URL = "http://192.168.1.20:8000"


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """A server with the settings of `--share`, though it listens on loopback alone."""
    folder = tmp_path_factory.mktemp("shared")
    page = folder / "web"
    page.mkdir()
    (page / "index.html").write_text("<h1>Backroom</h1>")
    (page / "app.js").write_text("export {};")
    settings = Settings(True, SHARED_URL, allowed_hosts=("Games.Example.org",))
    with running(folder, settings=settings, web=page) as client:
        yield client


def test_nobody_moves_for_a_seat_without_its_token(web):
    party = Party(web)
    ann, _ = party.pair()
    state, stranger = ann.state, Party(web).sit("p1")
    bodies = {
        "/moves": move_body(state, "step"),
        "/forms": {"form": "say", "values": {"text": "Hi"}, "id": 1},
        "/actions": {"action": "away"},
    }
    for route, body in bodies.items():
        assert refusal(web.post(ann.path + route, json=body))[0] == 401
        assert refusal(Holder(web, party.id, stranger.token).post(route, body))[0] == 401
        for watcher in (party.host, party.spectator):
            assert refusal(watcher.post(route, body))[0] == 403
    for holder in (ann, party.spectator):
        assert refusal(holder.post("/host", {"action": "free", "seat": "p2"}))[0] == 403
    assert ann.state == state


def test_nobody_looks_without_a_token(web):
    party = Party(web)
    for route in ("", "/summary", "/guide", "/log", "/recap", "/invite"):
        assert refusal(web.get(party.host.path + route))[0] == 401
        assert refusal(Holder(web, party.id, "guess").get(route))[0] == 401
        assert refusal(Holder(web, "nowhere", party.host.token).get(route))[0] == 404


@pytest.mark.parametrize(
    ("host", "alone", "sharing"),
    [
        ("localhost:8000", 200, 200),
        ("[::1]:8000", 200, 200),
        ("192.168.1.20:8000", 400, 200),
        ("laptop", 400, 200),
        ("Laptop.local.:8000", 400, 200),
        ("games.example.org", 400, 200),
        ("other.example.org", 400, 400),
        ("localhost.example.org", 400, 400),
        ("127.0.0.1@example.org", 400, 400),
    ],
)
def test_the_host_header_must_name_this_server(web, shared, host, alone, sharing):
    answers = [client.get("/healthz", headers={"Host": host}) for client in (web, shared)]
    assert [answer.status_code for answer in answers] == [alone, sharing]


@pytest.mark.parametrize("origin", ["http://example.org", "null", "http://127.0.0.1:1"])
def test_another_sites_page_is_refused(web, origin):
    answer = web.post("/api/tables", json={"game": "raid"}, headers={"Origin": origin})
    assert refusal(answer)[0] == 403
    with pytest.raises(InvalidStatus, match="403"), Party(web).host.connect(origin=origin):
        pass


def test_the_servers_own_page_is_not(web):
    origin = str(web.base_url).rstrip("/")
    assert ok(web.post("/api/tables", json={"game": "raid"}, headers={"Origin": origin}))["id"]
    host = Party(web).host
    with host.connect(origin=origin) as socket:
        socket.send({"token": host.token})
        assert socket.next()["version"] == 1


def test_every_answer_carries_the_security_headers(shared):
    answers = [shared.get(path) for path in ("/", "/static/app.js", "/api/games", "/nowhere")]
    answers.append(shared.get("/", headers={"Host": "example.org"}))
    assert [answer.status_code for answer in answers] == [200, 200, 200, 404, 400]
    for answer in answers:
        assert {name: answer.headers[name] for name in HEADERS} == HEADERS
        assert answer.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert answers[2].headers["Cache-Control"] == "no-store"


def test_the_page_and_its_files(shared):
    assert shared.get("/t/anything").text == shared.get("/").text == "<h1>Backroom</h1>"
    script = shared.get("/static/app.js")
    assert script.headers["Content-Type"] == "text/javascript; charset=utf-8"
    assert script.headers["Cache-Control"] == "no-cache"
    cached = shared.get("/static/app.js", headers={"If-None-Match": script.headers["ETag"]})
    assert cached.status_code == 304
    own = next((raid.folder / "web").iterdir())
    assert shared.get(f"/games/raid/{own.name}").content == own.read_bytes()
    for outside in ("/static/%2e%2e/backroom.sqlite3", "/games/raid/%2e%2e/game.py"):
        assert shared.get(outside).status_code == 404


def test_a_shared_invite_has_the_home_network_address(shared):
    party = Party(shared)
    invite = ok(party.spectator.get("/invite"))
    assert invite["url"] == f"{SHARED_URL}/t/{party.id}#invite={party.made['invite']}"
    assert (invite["sharing"], invite["qr"][:4]) == (True, "<svg")


def test_a_body_over_the_limit_is_refused_however_it_is_sent(web):
    body = b'{"game": "raid"}' + b" " * 66_000
    for content in (body, iter([body[:9000], body[9000:]])):
        status, detail = refusal(web.post("/api/tables", content=content, headers=JSON))
        assert (status, "66 kB" in detail) == (413, True)
    assert ok(web.post("/api/tables", content=body[:66_000], headers=JSON))["id"]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff",
        b"[" * 7000,
        rb'{"game": "\ud800"}',
        rb'{"game": "raid", "\ud800": 1}',
        rb'{"game": "raid", "options": {"guard": "\ud800"}}',
        b'{"game": "raid", "pace": NaN}',
        b'{"game": "raid", "players": ' + b"9" * 5000 + b"}",
    ],
    ids=range(10),
)
def test_a_malformed_body_gets_a_sentence(web, body):
    assert refusal(web.post("/api/tables", content=body, headers=JSON))[0] in (400, 422)


def test_a_failing_database_asks_for_a_retry(web, monkeypatch):
    def full(*args, **keywords):
        raise StorageError("The database failed: disk full.")

    ann, _ = Party(web).pair()
    before = ann.state
    body = move_body(before, "step")
    with monkeypatch.context() as patch:
        patch.setattr(Store, "commit", full)
        assert (refusal(ann.post("/moves", body))[0], ann.state) == (503, before)
    assert ok(ann.post("/moves", body))["view"]["steps"] == 1


def test_rates_are_limited_over_http_and_the_socket(tmp_path, monkeypatch):
    monkeypatch.setattr(RateLimit.__init__, "__defaults__", (lambda: 0.0,))  # time stands still
    with running(tmp_path, settings=Settings(move_rate=3, table_rate=1)) as web:
        ann, _ = Party(web).pair()
        state = ann.play("step")
        table = web.post("/api/tables", json={"game": "raid"})
        assert refusal(table) == (429, "Too many new tables at once. Try again in 60 s.")
        assert table.headers["Retry-After"] == "60"
        assert refusal(ann.post("/moves", move_body(state, "step")))[0] == 429
        with ann.live() as socket:
            socket.send(move_body(state, "step"))
            assert socket.answer()["status"] == 429
        assert ann.state == state


def test_a_rate_is_for_each_client_and_recovers():
    now = 0.0
    limit = RateLimit("moves", 2, period=1, clock=lambda: now)
    for client in ("a", "a", "b"):
        limit.spend(client)
    with pytest.raises(TooFast):
        limit.spend("a")
    now = 0.5
    limit.spend("a")
    with pytest.raises(TooFast):
        limit.spend("a")
