import gc
import tracemalloc
from collections import Counter

import pytest

from backroom import SetupError, game_names
from backroom.engine import find_game
from backroom.lab import simulate, wilson
from backroom.lab.playout import Plan, play_game
from backroom.lab.tally import CRASHES_KEPT
from tests.engine.toy import haggle, start
from tests.engine.toy.game import Prefers, Tax


def test_the_report_counts_each_seats_wins():
    report = simulate(haggle, games=100, seed=1, bot={"bank": "easy"})
    bank, p1, p2 = report.seats.values()
    assert (report.games, report.unfinished, bank.bot, p1.bot) == (100, 0, "easy", "normal")
    assert 0 < p1.wins == p2.wins == 100 - bank.wins < 100
    assert (p1.rate, p1.low, p1.high) == (p1.wins / 100, *wilson(p1.wins, 100))


def test_levels_options_and_packs_reach_the_games(tmp_path):
    (pack := tmp_path / "hard.yaml").write_text("name: Hard\nrounds: 1\ngoal: 90")

    def wins(**changes):
        return simulate(haggle, games=10, seed=1, pack=pack, **changes).seats["p1"].wins

    assert wins() == 0
    assert wins(options={"head_start": 99}) == 10
    assert wins(options={"head_start": 99}, bots="easy") == 0


def test_the_seed_decides_the_report():
    one, again, other = (simulate(haggle, games=60, seed=seed).seats for seed in (1, 1, 2))
    assert one == again != other


def test_a_run_without_a_seed_reports_one_that_repeats_it():
    report = simulate(haggle, games=30)
    assert simulate(haggle, games=30, seed=report.seed) == report


def test_workers_do_not_change_the_report():
    played = []
    spread = simulate(haggle, games=203, seed=1, workers=2, progress=played.append)
    assert spread == simulate(haggle, games=203, seed=1)
    assert played == sorted(set(played))
    assert played[-1] == 203


@pytest.mark.parametrize("game", game_names())
def test_an_installed_game_plays_the_same_in_other_processes(game):
    spread, alone = (simulate(game, games=6, seed=1, bots="random", workers=n) for n in (2, 1))
    assert spread == alone
    assert spread.crashed == 0
    assert spread.unfinished == 0 or find_game(game).may_stall  # random play need not find a win


def test_who_answers_a_shared_question_is_drawn_at_random():
    sample = start(players=3)
    plan = Plan(haggle, 3, sample.options, sample.pack, dict.fromkeys(sample.seats, "normal"), 1)
    events = [event for number in range(100) for event in play_game(plan, number).events(None)]
    leaders = Counter(event["data"]["seat"] for event in events if event["kind"] == "lead")
    assert all(70 < leaders[seat] < 130 for seat in ("p1", "p2", "p3"))


def test_a_crash_is_counted_and_described(monkeypatch):
    tax = Tax.play
    monkeypatch.setattr(Tax, "play", lambda s, m, *a: (1 / (m.state.dice[0] - 1), tax(s, m, *a)))
    report = simulate(haggle, games=50, seed=1)
    assert CRASHES_KEPT < report.crashed == report.unfinished < 50
    assert report.seats["bank"].wins + report.seats["p1"].wins + report.unfinished == 50
    assert [c.error for c in report.crashes] == ["ZeroDivisionError: division by zero"] * 5


@pytest.mark.parametrize("bounded", [True, False])
def test_an_endless_game_is_stopped_and_counted(monkeypatch, bounded):
    monkeypatch.setattr(haggle, "watcher", None)
    report = simulate(haggle, games=3, seed=1, options={"bounded": bounded})
    assert (report.games, report.capped, report.unfinished) == (3, 3, 3)
    assert not any(seat.wins for seat in report.seats.values())


def test_memory_does_not_grow_with_the_number_of_games(monkeypatch):
    monkeypatch.setattr(haggle, "player", lambda *_: Prefers("fold"))
    held = []

    def weigh(played):
        if played in (100, 800):
            gc.collect()
            held.append(tracemalloc.get_traced_memory()[0])

    tracemalloc.start()
    try:
        simulate(haggle, games=800, seed=1, progress=weigh)
    finally:
        tracemalloc.stop()
    assert held[1] - held[0] < 4_000


def test_several_sizes_of_table_take_turns(tmp_path):
    rows, options = tmp_path / "rows.csv", {"head_start": 99}
    report = simulate(haggle, games=9, seed=1, players=[3, 1], options=options, csv=rows)
    assert rows.read_bytes().splitlines()[1].endswith(b"normal,1,1.0," + b"," * 8)
    assert {seat: each.wins for seat, each in report.seats.items()} == {
        "bank": 0,
        "p1": 9,
        "p2": 4,
        "p3": 4,
    }
    assert report.seats["p3"].rate == 1


def test_one_game_of_a_run_can_be_played_again(tmp_path):
    simulate(haggle, games=12, seed=1, csv=tmp_path / "all.csv")
    simulate(haggle, games=2, first=11, seed=1, csv=tmp_path / "two.csv")
    every, two = ((tmp_path / x).read_bytes().splitlines() for x in ("all.csv", "two.csv"))
    assert every[11:] == two[1:]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"games": 0}, "at least 1 game"),
        ({"workers": 0}, "at least 1 worker"),
        ({"bots": "clever"}, "No bot level 'clever'"),
        ({"bot": {"p1": "clever"}}, "No bot level 'clever'"),
        ({"bot": {"p7": "easy"}}, "No seat 'p7'"),
        ({"players": 9}, "1 to 3 players"),
    ],
)
def test_a_mistake_is_refused_before_any_game(arguments, message):
    with pytest.raises(SetupError, match=message):
        simulate(haggle, **{"games": 5} | arguments)
