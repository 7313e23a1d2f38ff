"""The Python in the manual runs. That of openspiel.md and add-a-game.md runs beside their tests."""

import pytest

from backroom.tables.model.catalog import installed_games
from tests.manual.pages import examples
from tests.server.running import running


def test_the_readmes_example_plays_a_game(capsys):
    (example,) = examples("README.md", "python")
    exec(example, {})
    assert " win" in capsys.readouterr().out


def test_the_interfaces_examples_run(capsys):
    for example in examples("docs/python.md", "python"):
        exec(example, {})
    assert len(capsys.readouterr().out.splitlines()) == 2


@pytest.mark.slow
def test_the_tuning_example_runs():
    (example,) = examples("docs/tune.md", "python")
    exec(example, names := {})
    assert "extends: the-drowned-ledger" in names["text"]


def test_the_rogue_angels_example_runs():
    (example,) = examples("docs/games/angels.md", "python")
    exec(example, {})


def test_the_http_example_makes_a_move(tmp_path, monkeypatch):
    (example,) = examples("docs/http.md", "python")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with running(tmp_path, installed_games()) as web:
        exec(example.replace("http://127.0.0.1:8000", str(web.base_url)), names := {})
        names["web"].close()
    assert names["state"]["question"] != names["move"]["question"]
