"""Serving under a path."""

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from backroom.engine import limits
from backroom.server.settings import Settings
from tests.server.running import Party, Socket, ok, refusal, running, web_client

SITE = "https://example.org/games"  # `/games` is also the start of one of the server's own paths


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    settings = Settings(shared_url=SITE, proxied=True)
    with running(tmp_path_factory.mktemp("data"), settings=settings) as client:
        yield client


@pytest.fixture
def under(root):
    with web_client(f"{root.base_url}/games") as client:
        yield client


def test_a_move_is_pushed_and_the_invite_leads_under_the_path(root, under):
    party = Party(under)
    ann, _ = party.pair()
    assert ok(ann.get("/invite"))["url"] == f"{SITE}/t/{party.id}#invite={party.spectator.token}"
    base = root.base_url.copy_with(scheme="ws")
    with connect(f"{base}/games{ann.path}/live", proxy=None) as connection:
        (live := Socket(connection)).send({"token": ann.token})
        before = live.next()
        after = ann.play(before["moves"][0]["text"])
        assert live.next()["version"] == after["version"] > before["version"]
    with pytest.raises(InvalidStatus), connect(f"{base}{ann.path}/live", proxy=None):
        pass


@pytest.mark.parametrize(
    "path", ["/", "/t/abc", "/static/icon.svg", "/games/raid/game.js", "/healthz"]
)
def test_the_pages_files_are_under_the_path(under, path):
    assert under.get(path).status_code == 200


@pytest.mark.parametrize(
    ("path", "to"),
    [
        ("/games", "/games/"),
        ("/games?a=1", "/games/?a=1"),
        ("/", "/games/"),
        ("/t/a", "/games/t/a"),
    ],
)
def test_a_page_outside_the_path_is_redirected(root, path, to):
    response = root.get(path)
    assert (response.status_code, response.headers["location"]) == (307, to)


@pytest.mark.parametrize("path", ["/api/games", "/static/icon.svg", "/gamesapi/games"])
def test_anything_else_outside_it_names_the_path(root, path):
    status, detail = refusal(root.get(path))
    assert (status, "under /games/" in detail) == (404, True)


def test_a_final_slash_is_dropped_under_the_path(under):
    assert under.get("/api/games/").headers["location"].endswith("/games/api/games")


def test_each_route_keeps_its_limit_on_size(under):
    body = b" " * (limits.MOVE_BYTES + 1)
    assert refusal(under.post("/api/tables", content=body))[0] == 413
    assert refusal(under.post("/api/imports", content=body))[0] != 413


@pytest.mark.slow
def test_the_openapi_document_names_the_path(under):
    assert ok(under.get("/openapi.json"))["servers"] == [{"url": "/games"}]
