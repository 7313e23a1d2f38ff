"""`backroom replay`, and advice in `backroom play`."""

import re
from functools import cache
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

from backroom import load_match, new_bot, new_match
from backroom.bots import Advice, Milestone, Moment, Review, Tip, advice, review
from backroom.cli.terminal import screen
from backroom.cli.terminal.estimates import about, show_advice, show_review
from backroom.engine import registry
from backroom.engine.saves.history import history
from backroom.games.shuffle.rules import turns


@cache
def saved(moves=10_000):
    match, bot = new_match("shuffle", 2, seed=3), new_bot("normal", 1)
    while not match.result and match.moves_made < moves:
        match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
    return match.save()


@pytest.fixture(autouse=True)
def shuffle_is_installed(backroom):
    point = EntryPoint("shuffle", "backroom.games.shuffle:game", "backroom.games")
    registry._installed()["shuffle"] = point  # until `backroom` clears the cache


@pytest.fixture
def past(backroom, monkeypatch):
    """Of the game in `game.json`."""
    monkeypatch.setattr(review, "MOST_MOMENTS", 4)
    monkeypatch.setattr(review, "MOVES", 0)
    monkeypatch.setattr(review, "FEWEST_SHOWN", 0)
    Path("game.json").write_bytes(saved())
    return history(load_match(saved()))


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr(screen.Screen, "__init__", lambda self, pace: None)
    monkeypatch.setattr(screen.Screen, "live", True, raising=False)
    monkeypatch.setattr(screen.Screen, "pause", lambda self: None)


@pytest.mark.parametrize(
    ("chance", "margin", "words"),
    [
        (0.613, 0.11, "about 60%, give or take 15"),
        (0.999, 0.0, "over 95%, give or take 5"),
        (0.01, None, "under 5%"),
    ],
)
def test_an_estimate_never_reads_as_exact(chance, margin, words):
    assert about(chance, margin) == words


@pytest.mark.parametrize(("margin", "shown"), [(0.12, True), (0.21, False)])
def test_a_milestone_is_shown_where_the_chance_of_winning_is_too_unsure(capsys, margin, shown):
    near = Milestone("getting past this obstacle", 0.81, margin)
    show_advice(screen.Screen(), Advice("winning", [Tip("a", "A", 0.5, 0.3, "")], near))
    out = " ".join(capsys.readouterr().out.split())
    assert ("getting past this obstacle is about 80%, give or take 15." in out) == shown
    assert (out.count("%"), "has not read the script" in out) == (shown, True)


def test_no_figure_is_shown_whose_margin_passes_20_points(capsys):
    def advised(margin):
        tips = [Tip("a", "A", 0.5, 0.1, ""), Tip("b", "B", 0.4, margin, "It costs 1 stress.")]
        show_advice(screen.Screen(), Advice("winning", tips))
        return capsys.readouterr().out

    assert "About 40%, give or take 20. It costs 1 stress." in advised(0.2)
    assert ("%" in (rough := advised(0.21)), "It costs 1 stress." in rough) == (False, True)
    moments = [Moment(0, 0, "", 0.5, 0.55), Moment(1, 1, "", 0.7, 0.2)]
    show_review(screen.Screen(), Review("p1", "winning", 1, moments, []), "Ann")
    assert re.findall(r"about .*", capsys.readouterr().out) == ["about 70%, give or take 20"]


def test_advice_names_moves_and_changes_nothing(backroom, monkeypatch):
    monkeypatch.setattr(advice, "ITERATIONS", 1)
    Path("game.json").write_bytes(saved(20))
    seat = load_match(saved(20)).waiting[0]
    out = backroom(f"play shuffle --save game.json --seat {seat} --interrupts always", "advice").out
    tips = re.findall(r"  - .*\[(.*)\]\n", out)
    match = load_match(Path("game.json").read_bytes())
    assert tips
    assert set(tips) <= set(match.moves(seat))
    assert match.moves_made == 20


def test_a_pipe_gets_the_story_and_the_review(backroom, past):
    status, out, _ = backroom("replay game.json --seat p2")
    assert status == 0
    assert all(event["text"] in out for event in past.positions[-1].events("p2"))
    assert "Player 2: the estimated chance of winning" in out
    assert re.search(rf"{past.last}. \|.*\| (won|lost)\n", out)


def test_one_step_shows_a_hand_only_to_its_seat(backroom, past):
    then = past.positions[20]
    table = then.game.view_text(then.view("p1")).rstrip()
    assert table in backroom("replay game.json --at 20 --seat p1").out
    assert table not in backroom("replay game.json --at 20").out


def test_stepping(backroom, past, terminal):
    typed = "", "next 5", "back", "20", "9999", "what", "end", "", "play", "start", "back", "review"
    status, out, _ = backroom("replay game.json", *typed)
    steps = [int(each) for each in re.findall(r"Step (\d+) of", out)]
    assert (status, steps) == (0, [0, 1, 6, 5, 20, past.last, 0, 0])
    for words in ("steps run from 0", "or help", "last step", "Go back to play", "give or take"):
        assert words in out


def test_playing_on_makes_a_new_game_that_replays(backroom, past, terminal):
    backroom("replay game.json --seat p2 --save new.json", "20", "play", "quit")
    new = history(load_match(Path("new.json").read_bytes()))
    assert new.positions[0].view("p2") == past.positions[20].view("p2")
    assert Path("game.json").read_bytes() == saved()
    assert "Played on from step 20" in backroom("replay new.json").out


def test_a_game_that_crashed_in_mid_move_is_shown_up_to_the_crash(backroom, past, monkeypatch):
    play = turns.Play.play

    def buggy(step, m, seat, move):
        if m.moves_made > 20:
            raise KeyError("the bug")
        play(step, m, seat, move)

    monkeypatch.setattr(turns.Play, "play", buggy)
    match = load_match(saved(20))
    with pytest.raises(KeyError):  # noqa: PT012
        while True:
            match.play(match.waiting[0], match.moves(match.waiting[0])[0])
    Path("crash.json").write_bytes(match.save())
    status, out, err = backroom("replay crash.json")
    assert (status, err) == (0, "")
    assert match.events(None)[-1]["text"] in out
    assert "The log does not replay beyond here. KeyError: 'the bug'" in out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("missing.json", "No such file"),
        ("junk.json", "not a save"),
        ("game.json --seat p7", "No seat 'p7'"),
        ("game.json --at 9999", "steps run from 0 to"),
        ("game.json --play", "over at that point"),
        ("game.json --review --at 3", "whole game"),
        ("game.json --at 3 --play --save game.json", "already there"),
    ],
)
def test_a_mistake_gets_a_short_message(backroom, past, flags, cause):
    Path("junk.json").write_text("junk")
    status, out, err = backroom(f"replay {flags}")
    assert (status, out, cause in err, err.count("\n")) == (1, "", True, 1)
