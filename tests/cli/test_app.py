import subprocess
import sys
from importlib.metadata import version

import pytest


def test_version(backroom):
    assert backroom("--version") == (0, f"backroom {version('backroom')}\n", "")


def test_help_lists_the_commands_and_loads_nothing_heavy():
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "backroom", "--help"],
        capture_output=True,
        text=True,
        check=True,
    )
    listed = [line.split()[0] for line in run.stdout.partition("Commands:\n")[2].splitlines()]
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert {"serve", "tables", "play", "simulate", "games", "odds"} <= set(listed)
    assert "typer" in loaded
    assert not loaded & {"backroom.games", "backroom.lab", "fastapi", "sqlalchemy", "uvicorn"}


@pytest.mark.parametrize("command", ["odds", "appraise"])
def test_a_games_command_runs_without_loading_other_games(backroom, command):
    assert backroom(f"{command} haggle --dice 2") == (0, "7.0\n", "")


def test_a_broken_game_is_a_warning_beside_the_others(backroom):
    for command in ("games", "odds --help"):
        status, out, err = backroom(command)
        assert (status, "haggle" in out) == (0, True)
        assert err.startswith("Warning: The game 'cracked' is installed but does not load")


def test_games_lists_packs_options_and_commands(backroom):
    out = backroom("games").out
    for line in ("players: 1 to 3", "packs: market", "head_start=0..99", "backroom odds haggle"):
        assert line in out


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("dance", "No such command 'dance'"),
        ("odds hagle", "did you mean 'haggle'?"),
        ("odds cracked", "No module named 'nowhere'"),
        ("odds haggle --dice 101", "too many dice"),
        ("odds haggle --dice x", "--dice"),
        ("simulate chess", "No game 'chess'"),
        ("simulate haggle --players 9", "1 to 3 players, not 9"),
        ("simulate haggle --games 0", "--games"),
        ("simulate haggle --workers 0", "--workers"),
        ("simulate haggle --bots clever", "No bot level 'clever'"),
        ("simulate haggle --bot easy", "--bot takes SEAT=BOT, not 'easy'"),
        ("simulate haggle --option head_start=", "--option takes NAME=VALUE"),
        ("simulate haggle --option colour=red", "No option 'colour'"),
        ("simulate haggle --pack lost.yaml", "no file 'lost.yaml'"),
        ("simulate haggle --pack .", "Cannot read ."),
        ("play haggle --seat p7", "No seat 'p7'"),
        ("play haggle --seat p1 --bot p1=easy", "both a person and a bot"),
        ("play haggle --bots clever", "No bot level 'clever'"),
        ("play haggle --interrupts often", "--interrupts"),
        ("play haggle --save .", "is not a file"),
        ("play haggle --save lost/game.json", "Cannot save to lost"),
        ("play haggle --save toys-1.dist-info/METADATA/x", "METADATA"),
    ],
)
def test_a_mistake_gets_a_short_message_that_names_the_cause(backroom, command, cause):
    status, out, err = backroom(command)
    assert status != 0
    assert out == ""
    assert cause in err
    assert len(err.splitlines()) <= 5
