"""Installed bots at a table, and the example of a remote one."""

import json
import runpy
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from backroom import new_match
from backroom.server import network
from backroom.tables.runtime import own_bots
from tests.bots.own_bots import First, installed_bots
from tests.server.running import TIME_LIMIT, Holder, Party, ok, refusal, running
from tests.tables.raid.game import GAMES

ROOT = Path(__file__).parents[2]


def until(condition):
    deadline = time.monotonic() + TIME_LIMIT
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def against(web, bot):
    """Ann digs, and the guard is asked."""
    party = Party(web, players=1, options={}, bots={"guard": bot})
    ann = party.sit("p1")
    ann.play("dig")
    return party, ann


def story(holder):
    return " ".join(each["text"] for each in ok(holder.get("/log")))


def guard(holder):
    return holder.state["table"]["seats"][0]["bot"]


@pytest.fixture
def held(tmp_path, monkeypatch):
    monkeypatch.setenv("HELD", str(tmp_path))
    (tmp_path / "asked").touch()
    return lambda: (tmp_path / "asked").read_text().splitlines()


def test_the_lobby_offers_what_is_installed_and_no_request_names_code(tmp_path):
    with installed_bots(first="First", hard="First", remote="First"), running(tmp_path) as web:
        [offer] = ok(web.get("/api/games"))
        assert offer["bot_levels"] == ["random", "easy", "normal", "hard", "first"]
        code, party = "tests.bots.own_bots:First", Party(web)
        for answer in (
            web.post("/api/tables", json={"game": "raid", "bots": {"p1": code}}),
            party.host.post("/host", {"action": "bot", "seat": "p1", "level": code}),
            party.host.post("/host", {"action": "bot", "seat": "p1", "level": "remote"}),
        ):
            status, detail = refusal(answer)
            assert (status, detail.startswith("No bot level")) == (422, True)


def test_a_table_whose_bot_is_uninstalled_opens_and_goes_on(tmp_path):
    with installed_bots(first="First"), running(tmp_path) as web:
        party = Party(web, players=1, options={}, bots={"guard": "first"})
        token = party.sit("p1").token
    with running(tmp_path) as web:
        ann = Holder(web, party.id, token)
        assert guard(ann) == "first"
        ann.play("dig")
        ann.asked()
        assert guard(ann) == "normal"
        assert "is not installed on this server, so the normal bot takes its seat" in story(ann)


@pytest.mark.slow
def test_an_import_keeps_an_installed_bot_and_runs_no_other(tmp_path):
    with installed_bots(first="First"), running(tmp_path) as web:
        match = new_match(GAMES["raid"], 2, 1, {"guard": False})
        host = {"table": {"bots": {"p1": "first", "p2": "tests.bots.own_bots:First"}}}
        made = ok(
            web.post(
                "/api/imports",
                content=b"".join(match.save_pieces(seed=False, host=host)),
                headers={"Content-Type": "application/json"},
            )
        )
        seats = Holder(web, made["id"], made["host_token"]).state["table"]["seats"]
        assert [each["bot"] for each in seats] == ["first", None]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bot", "told"),
    [
        ("raises", "raised an error"),
        ("cheats", "chose an illegal move"),
        ("dies", "exited"),
        ("sleeps", "stalled for more than 0.2 seconds"),
        ("gone", "could not be loaded"),
    ],
)
def test_the_players_are_told_of_a_failure_and_play_goes_on(tmp_path, caplog, bot, told):
    seconds = 0.2 if bot == "sleeps" else TIME_LIMIT
    with installed_bots(mine=bot), running(tmp_path, bot_seconds=seconds) as web:
        _, ann = against(web, "mine")
        state = ann.asked()
        assert f"{told}, so the normal bot takes its seat." in story(ann)
        assert guard(ann) == "normal"
        assert "ace of spades" not in story(ann) + json.dumps(state)
    assert "The bot mine" in caplog.text


@pytest.mark.slow
def test_a_bot_that_thinks_blocks_no_other_table_and_is_asked_once(tmp_path, held):
    with installed_bots(slow="Held", first="First"), running(tmp_path, bot_seconds=600) as web:
        _, waiting = against(web, "slow")
        [asked] = until(held)
        ok(waiting.post("/actions", {"action": "say", "text": "Hurry up"}))
        _, ann = against(web, "first")
        ann.asked()
        assert (guard(ann), waiting.state["view"]["waiting"]) == ("first", ["guard"])
        (tmp_path / "go").touch()
        waiting.asked()
        assert (guard(waiting), held()) == ("slow", [asked])
        (tmp_path / "go").unlink()
        waiting.play("dig")
        until(lambda: len(held()) == 2)
    assert not psutil.pid_exists(int(asked.split()[0]))  # it was still thinking


@pytest.mark.slow
def test_past_the_limit_the_idlest_process_ends_and_its_table_goes_on(tmp_path, held, monkeypatch):
    monkeypatch.setattr(own_bots, "MOST_PROCESSES", 1)
    (tmp_path / "go").touch()
    with installed_bots(mine="Held"), running(tmp_path, bot_seconds=600) as web:
        (_, ann), (_, bob) = against(web, "mine"), against(web, "mine")
        ann.asked(), bob.asked()
        processes = [int(line.split()[0]) for line in held()]
        until(lambda: not psutil.pid_exists(processes[0]))
        for each in (ann, bob):
            each.play("dig")
            each.asked()
        assert (len(held()), guard(ann), guard(bob)) == (4, "mine", "mine")


def test_a_remote_bots_seat_says_so_and_is_empty_in_a_rematch(tmp_path):
    with running(tmp_path) as web:
        party = Party(web)
        claim = {"invite": party.made["invite"], "name": "Hal", "bot": True}
        hal = Holder(
            web, party.id, ok(web.post(f"{party.host.path}/seats/p2", json=claim))["token"]
        )
        ann = party.sit("p1")
        seats = ann.state["table"]["seats"]
        assert [(x["person"], x["bot"]) for x in seats] == [("Ann", None), ("Hal", "remote")]
        ann.play("leave"), hal.play("leave")
        again = Holder(web, ok(ann.post("/again", {}))["id"], ann.token).state["table"]["seats"]
        assert [(x["person"], x["bot"]) for x in again] == [("Ann", None), (None, None)]


@pytest.mark.slow
def test_the_remote_client_plays_on_after_the_server_restarts(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    client, listener = None, network.listen("127.0.0.1", 0)
    try:
        with running(tmp_path, listener=listener) as web:
            party = Party(web, players=1, options={})
            link = f"{str(web.base_url).rstrip('/')}/t/{party.id}#invite={party.made['invite']}"
            command = ["examples/remote_bot.py", link, "guard", "tests.bots.own_bots:First"]
            client = subprocess.Popen([sys.executable, *command], cwd=ROOT, stdout=subprocess.PIPE)
            assert b"#seat=" in client.stdout.readline()
            ann = party.sit("p1")
            ann.play("dig")
            ann.asked()
            assert guard(ann) == "remote"
        with running(tmp_path, listener=listener) as web:
            ann = Holder(web, party.id, ann.token)
            ann.play("dig")
            ann.asked()
            ok(ann.post("/actions", {"action": "undo"}))
            until(lambda: ann.state["table"]["last_proposal"])
            assert ann.state["table"]["last_proposal"]["outcome"] == "agreed"
            ann.play("leave")
            assert client.communicate(timeout=TIME_LIMIT)[0].strip() == b"It is over."
    finally:
        listener.close()
        if client:
            client.kill()
            client.communicate()


def test_the_remote_client_seeds_a_factory_and_leaves_its_settings_alone():
    made, bot = runpy.run_path(str(ROOT / "examples" / "remote_bot.py"))["made"], First()
    assert (made(bot), type(made(First)), made(lambda depth=2: depth)) == (bot, First, 2)
    assert made(lambda depth=2, seed=None: (depth, type(seed))) == (2, int)
    assert made(lambda number: type(number)) is int


@pytest.mark.parametrize(("status", "error"), [(503, ConnectionError), (409, SystemExit)])
def test_the_remote_client_tries_again_only_if_that_may_help(status, error):
    play = runpy.run_path(str(ROOT / "examples" / "remote_bot.py"))["play"]
    refused = json.dumps({"id": None, "status": status, "detail": "Not now"})
    with pytest.raises(error, match="Not now"):
        play(SimpleNamespace(recv=lambda _: refused), First())


def test_the_remote_client_lets_its_teammates_go_first_and_commit_the_team(tmp_path):
    reply = runpy.run_path(str(ROOT / "examples" / "remote_bot.py"))["reply"]
    with running(tmp_path) as web:
        ann, hal = Party(web).pair()
        state = ok(hal.post("/actions", {"action": "interrupts", "setting": "always"}))
        assert state["moves"][0]["text"] == "leave"
        state["table"]["seats"][1]["bot"] = "remote"
        assert reply(First(), state, [], quiet=False) is None
        assert reply(First(), state, [], quiet=True)["move"] == "dig"
        ann.play("leave")
        assert reply(First(), hal.state, [], quiet=False)["action"] == "agree"
