"""A name is kept exactly as text, or is refused, by whichever way it comes."""

import json
from base64 import b64encode
from contextlib import suppress

import pytest

from backroom.cli.tables import tables
from backroom.server.settings import Settings
from tests.engine.released_saves import KEPT, resealed
from tests.server.running import SHIPPED, Holder, Party, ok, refusal, running

TEXT = [
    '<img src=x onerror="alert(1)">',
    "[bold red]{0}{x}%s[/]",
    "=SUM(A1:A9)",
    "'); DROP TABLE tables;--",
    "שרה 👩\u200d🚀 Zoë",
]
NOT_TEXT = ["A\x1b[2JB", "A\x9b2JB", "A\x00B", "A\x08B", "A\u202eB", "A\u2067B", "A\ud800B"]


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("names")


@pytest.fixture(scope="module")
def web(data):
    with running(data, SHIPPED, Settings(upload_rate=1000)) as client:
        yield client


def post(web, path, body, token="none"):
    """Escaped, as a lone surrogate must be."""
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    return web.post(path, content=json.dumps(body), headers=headers)


def imported(web, name, old="Lorna"):
    """A heist in which a Rogue, or the table's pack, has been given this name."""
    document = json.loads(KEPT["violet-1"]) | {"host": {"table": {"pack": "The pack"}}}
    text = json.dumps(document).replace(f'"{old}"', json.dumps(name))
    with suppress(UnicodeError):  # there is no checksum for a lone surrogate
        text = resealed(json.loads(text))
    return web.post("/api/imports", content=text)


@pytest.mark.parametrize("name", TEXT, ids=ascii)
def test_markup_and_formulas_stay_text(web, data, name, capsys):
    party = Party(web, game="violet", players=1, bots={"house": "easy"})
    ann = party.sit("p1", name)
    ok(ann.post("/actions", {"action": "say", "text": name}))
    ok(ann.post("/forms", {"form": "narrate", "values": {"text": name}, "id": 1}))
    assert ann.state["table"]["seats"][1]["person"] == name
    assert [(line["name"], line["text"]) for line in ok(ann.get("/chat"))] == [(name, name)]
    recap, export = ann.get("/recap"), ann.get("/export")
    assert name in recap.text
    assert recap.headers["Content-Type"] == "text/plain; charset=utf-8"
    assert export.headers["Content-Type"] == "application/json"
    for answer in (web.post("/api/imports", content=export.content), imported(web, name)):
        assert name in Holder(web, ok(answer)["id"], ok(answer)["invite"]).get("/recap").text
    tables(data)
    assert f"p1: {name}" in capsys.readouterr().out


@pytest.mark.parametrize("name", NOT_TEXT, ids=ascii)
def test_what_could_steer_a_terminal_or_reorder_a_line_is_refused(web, name):
    party = Party(web, game="violet", players=1, bots={"house": "easy"})
    path = party.host.path
    answers = [post(web, f"{path}/seats/p1", {"invite": party.spectator.token, "name": name})]
    token = party.sit("p1").token
    pack = json.dumps({"extends": "leaded-gasoline", "name": name}).encode()
    files = [{"name": "my.yaml", "base64": b64encode(pack).decode()}]
    answers += [
        post(web, f"{path}/actions", {"action": "say", "text": name}, token),
        post(web, f"{path}/forms", {"form": "narrate", "values": {"text": name}, "id": 1}, token),
        post(web, "/api/uploads/tables", {"game": "violet", "files": files}),
        *(imported(web, name, old) for old in ("Lorna", "house", "The pack")),
    ]
    assert [refusal(answer)[0] for answer in answers] == [422] * 7
    assert not any(name in refusal(answer)[1] for answer in answers)
