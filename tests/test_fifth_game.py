"""The example game, found through its own entry point, works in every part of Backroom."""

import io
import json
import re
import tomllib
from pathlib import Path

import pytest

from backroom import advise, new_match
from backroom.cli import main
from backroom.tables.model.catalog import installed_games
from tests.engine.toy import installed
from tests.server.running import Party, ok, running

EXAMPLE = Path(__file__).parents[1] / "examples" / "night-ferry"


@pytest.fixture(autouse=True)
def ferry(tmp_path, monkeypatch):
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    monkeypatch.syspath_prepend(EXAMPLE)
    with installed(tmp_path, **project["entry-points"]["backroom.games"]):
        yield


def backroom(capsys, command):
    with pytest.raises(SystemExit) as stop:
        main(command.split())
    assert stop.value.code == 0
    return capsys.readouterr().out


def test_it_is_tiny():
    assert sum(len(path.read_bytes().splitlines()) for path in EXAMPLE.rglob("*.py")) < 200


def test_it_passes_the_shared_suite_as_the_manual_says():
    page = (EXAMPLE.parents[1] / "docs" / "add-a-game.md").read_text(encoding="utf-8")
    [example] = re.findall(r"(?s)```python\n(.*?)```", page)
    exec(example, {})


def test_it_is_in_the_lobby_with_its_page(tmp_path):
    with running(tmp_path, installed_games()) as web:
        assert [game["title"] for game in ok(web.get("/api/games"))] == ["Night Ferry"]
        assert "export function draw" in web.get("/games/ferry/game.js").text
        party = Party(web, game="ferry", bots=dict.fromkeys(("p1", "p2", "p3"), "normal"))
        assert party.spectator.finished()["result"]["winners"]


def test_it_plays_in_the_terminal(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr("sys.stdin", io.StringIO("sail\n" * 4))
    assert "The most was carried by" in backroom(capsys, f"play ferry --save {tmp_path / 'a.json'}")


def test_the_lab_and_the_bots_take_it_as_it_is(capsys):
    out = backroom(
        capsys, "simulate ferry --players 2 --games 60 --seed 1 --bot p2=random --workers 1 --json"
    )
    assert json.loads(out)["seats"]["p1"]["low"] > 0.5
    match = new_match("ferry", 2, seed=1)
    match.state.turn, match.state.crates, match.state.scores = 6, (1,), {"p1": 8, "p2": 0}
    assert advise(match, "p1", 1).tips[0].move == "load"
