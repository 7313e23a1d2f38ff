"""A user's own bot in the lab: where it plays, and what happens when it fails."""

import csv
import gc
import json
import subprocess
import sys
import threading
import tracemalloc
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue

import pytest

from backroom import OwnBot, SetupError, load_match, new_bot, new_match
from backroom.bots.own import process
from backroom.bots.own.loading import maker
from backroom.engine.saves.history import history
from backroom.lab import Variant, compare, find_loopholes, simulate, tune
from tests.bots.own_bots import Careless, Faulty, First, installed_bots
from tests.engine.toy import haggle

pytestmark = pytest.mark.filterwarnings("ignore:Game .* The run goes on")


def here(bot, name=None):
    return OwnBot(bot, name=name, in_process=True)


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def running_bots(monkeypatch):
    """Of the processes that this test has started for bots, those that have not been ended."""
    started, spawn = [], process.BotProcess._spawn

    def noted(self):
        started.append(spawn(self))
        return started[-1]

    def running():
        assert started
        return [each for each in started if each.poll() is None]

    monkeypatch.setattr(process.BotProcess, "_spawn", noted)
    return running


@pytest.fixture
def asleep(tmp_path, monkeypatch):
    """A bot's time runs out when it falls asleep, and never because the machine is busy."""
    monkeypatch.setenv("ASLEEP", str(sign := tmp_path / "asleep"))

    class Replies(SimpleQueue):
        def get(self, timeout):
            while not sign.exists():
                with suppress(Empty):
                    return super().get(timeout=0.01)
            sign.unlink()
            raise Empty

    monkeypatch.setattr(process, "SimpleQueue", Replies)


def test_a_factory_of_our_bot_plays_the_very_games_that_our_bot_does():
    own = simulate(haggle, games=20, seed=1, bots=here(lambda seed: new_bot("random", seed), "x"))
    assert own.tally == simulate(haggle, games=20, seed=1, bots="random").tally
    assert {each.bot for each in own.seats.values()} == {"x"}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["violet", "blades", "angels", "shuffle"])
def test_it_plays_every_game_to_its_end(game, running_bots):
    report = simulate(game, games=1, seed=1, bots=lambda seed: new_bot("easy", seed))
    assert (report.unfinished, report.seats["p1"].bot, running_bots()) == (0, "lambda", [])


@pytest.mark.slow
def test_no_memory_lasts_between_games_so_the_workers_change_nothing(tmp_path):
    bot = Careless()
    run = {"seed": 1, "bot": {"p1": bot, "p2": lambda seed: bot}}
    simulate(haggle, games=24, **run, jsonl=tmp_path / "one")
    simulate(haggle, games=24, **run, jsonl=tmp_path / "two", workers=2)
    simulate(haggle, games=1, first=24, **run, jsonl=tmp_path / "last")
    one, two, last = ((tmp_path / x).read_bytes().splitlines() for x in ("one", "two", "last"))
    assert (len(one), one, one[-1:], bot.asked) == (24, two, last, 0)


@pytest.mark.slow
def test_a_class_from_a_script_with_no_file_works_as_in_a_notebook():
    script = """
from backroom.lab import simulate
from tests.engine.toy import haggle
class Last:
    def choose(self, match, seat):
        print("thinking")
        return match.moves(seat)[-1]
report = simulate(haggle, games=2, seed=1, bots=Last, workers=2)
print(report.unfinished, report.seats["bank"])
"""
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=root)
    assert done.stdout.startswith("0 SeatReport(bot='Last', wins=2,"), done.stderr
    assert "thinking" in done.stderr


def test_in_process_it_is_the_very_object_and_needs_one_worker():
    simulate(haggle, games=3, seed=1, bot={"p1": here(bot := Careless())})
    assert bot.asked > 3
    with pytest.raises(SetupError, match="Careless is `in_process`, so it needs workers=1"):
        simulate(haggle, games=3, bots=here(bot), workers=2)


@pytest.mark.parametrize(
    ("fault", "kind", "said"),
    [
        ("raises", "error", "raised KeyError: 'the ace of spades' (own_bots.py, line "),
        ("exits", "exit", "exited with SystemExit: 3"),
        ("cheats", "illegal", "chose 'the ace of spades', which is not one of its moves"),
        ("forgets", "illegal", "returned None, which is not a move"),
        *(
            pytest.param(*case, marks=pytest.mark.slow)
            for case in [
                ("dies", "exit", "ended its process, with status 4"),
                ("is killed", "exit", "ended its process, by signal 9"),
                ("sleeps", "stall", "stalled for more than 99 seconds"),
            ]
        ),
    ],
)
def test_a_failure_is_named_and_spoils_no_other_game(fault, kind, said, tmp_path, asleep):
    apart = fault in ("dies", "is killed", "sleeps")
    bot = OwnBot(lambda seed: Faulty(fault, seed, 4), name="mine", seconds=99, in_process=not apart)
    run = {"games": 4, "seed": 1, "first": 2}
    with pytest.warns(RuntimeWarning, match="of seed 1: The bot mine"):
        report = simulate(haggle, **run, bot={"bank": bot}, csv=tmp_path / "a", saves=tmp_path)
    simulate(haggle, **run, bot={"bank": here(First, "mine")}, csv=tmp_path / "b")
    [failure] = report.failures
    assert failure[1:5] == (1, "bank", "mine", kind)
    assert failure.error.startswith(f"The bot mine (bank) {said}")
    assert (report.games, report.unfinished, report.failed, report.crashed) == (4, 1, 1, 0)
    assert all(each.rate == each.wins / 3 for each in report.seats.values())
    assert report.as_json()["failed_by"] == {"mine": {kind: 1}}
    assert f"The first was game {failure.game} of seed 1." in " ".join(report.findings())
    spoiled = [x for x, y in zip(rows(tmp_path / "a"), rows(tmp_path / "b"), strict=True) if x != y]
    assert [(x["game"], x["fate"]) for x in spoiled] == [(str(failure.game), "failed")]
    assert failure.game < 5  # so that a game was played after it
    save = load_match((tmp_path / f"game-{failure.game}.json").read_bytes(), haggle)
    assert save.waiting == ("bank",)
    if not apart:
        again = simulate(haggle, games=1, seed=1, first=failure.game, bot={"bank": bot})
        assert again.failures == [failure]


@pytest.mark.slow
def test_a_loop_that_nothing_can_interrupt_is_ended_with_its_process(running_bots):
    report = simulate(haggle, games=1, seed=1, bots=OwnBot(Faulty("spins"), seconds=0.3))
    assert ([each.kind for each in report.failures], running_bots()) == (["stall"], [])


@pytest.mark.parametrize(
    ("factory", "said"),
    [
        (lambda seed: 1 / 0, "raised ZeroDivisionError"),
        (lambda seed: None, "has a factory that gave None, which has no `choose`"),
    ],
)
def test_a_run_in_which_every_game_fails_still_reports(factory, said):
    report = simulate(haggle, games=7, seed=1, bots=here(factory))
    assert (report.failed, len(report.failures), report.seats["p1"].high) == (7, 5, 1)
    assert said in report.failures[0].error
    assert "7 games in which a bot failed" in " ".join(report.as_json()["findings"])


@pytest.mark.parametrize(
    ("factory", "got"),
    [
        (lambda number: number, 7),
        (lambda seed=0, /: seed, 7),
        (lambda *, seed: seed, 7),
        (lambda *given: given, (7,)),
        (lambda **given: given, {}),
        (lambda depth=2: depth, 2),
        (lambda depth=2, rng_seed=None: (depth, rng_seed), (2, 7)),
        (partial(lambda depth, seed: (depth, seed), depth=3), (3, 7)),
    ],
)
def test_a_factory_gets_the_seed_but_never_in_place_of_a_setting(factory, got):
    assert maker(factory)(factory, 7) == got


@pytest.mark.slow
def test_a_factory_has_as_long_as_an_import(monkeypatch):
    limits, ask = {}, process.BotProcess.ask

    def noted(self, seconds, method, *args):
        limits[method] = seconds
        return ask(self, 600, method, *args)

    monkeypatch.setattr(process.BotProcess, "ask", noted)
    simulate(haggle, games=1, seed=1, bots=First)
    assert limits == {"load": 60, "sit": 60, "make": 60, "choose": 10}


ABANDONING = """
import os, subprocess, sys
from backroom.lab import simulate
from tests.bots.own_bots import First
from tests.engine.toy import haggle

def with_an_engine(seed):
    subprocess.Popen([sys.executable, "-c", "import time; time.sleep(200)"])
    return First()

simulate(haggle, games=9, seed=1, bot={"p1": with_an_engine}, progress=lambda _: os._exit(7))
"""


@pytest.mark.slow
def test_a_run_that_dies_leaves_neither_its_bot_nor_what_that_started():
    """They all hold the same stderr, which closes only when the last has gone."""
    command, root = [sys.executable, "-c", ABANDONING], Path(__file__).parents[2]
    assert subprocess.run(command, capture_output=True, cwd=root, timeout=150).returncode == 7


class Locked(First):
    def __init__(self):
        self.lock = threading.Lock()


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        ("norml", "No bot level 'norml'; did you mean 'normal'"),
        ("mine.py:make", "as in mine:make"),
        ("my.bots.Greedy", "as in my.bots:Greedy"),
        ("a b:c", "Name a bot as module:factory, not 'a b:c'"),
        (7, "or a factory of one, not int"),
        (Locked(), "The bot Locked cannot be copied to a process of its own"),
        (OwnBot(First, seconds=0), "time limit is over 0 seconds"),
        (here(lambda match, seat: None), "takes a seed and gives an object"),
        (here("tests.bots.own_bots:Frist"), "No factory 'Frist'; did you mean 'First'"),
        (here("tests.bots.nowhere:make"), "must be installed, or lie in the current folder"),
    ],
)
def test_what_is_no_bot_is_refused_before_any_game(bot, said):
    with pytest.raises(SetupError, match=said):
        simulate(haggle, games=10**9, bots=bot)


def test_different_bots_never_share_a_name():
    bot = {"p1": here(lambda: First()), "p2": here(lambda: First())}
    report = simulate(haggle, games=1, seed=1, bots=here(First, "normal"), bot=bot)
    assert [each.bot for each in report.seats.values()] == ["normal (2)", "lambda", "lambda (2)"]


def test_an_installed_bot_is_known_by_its_name_in_its_own_game():
    with installed_bots("backroom.bots.haggle", first="First"):
        assert simulate(haggle, games=1, seed=1, bots=here("first")).seats["p1"].bot == "first"
        with pytest.raises(SetupError, match="No bot level 'first'"):
            simulate("violet", games=1, bots="first")


def test_a_comparison_leaves_failed_games_out_of_its_win_rates():
    variants = [Variant("usual"), Variant("free", changes={"goal": 0})]
    bot = here(lambda seed: Faulty("raises", seed, 4), "mine")
    found = compare(haggle, variants, games=12, seed=1, bots=here(First), bot={"bank": bot})
    assert found.baseline.failed > 0
    assert [x.after for x in found.differences if x.measure == "The players win"] == [1]
    assert any(line.startswith("free: The bot mine raised") for line in found.findings())


@pytest.mark.slow
def test_it_plays_in_a_tuning_and_in_a_search_for_loopholes():
    run = {"vary": {"goal": "1..40"}, "target": 0.5, "games": 200, "seed": 1}
    bot = here(lambda seed: Faulty("raises", seed, 20), "mine")
    assert list(tune(haggle, **run, bots=bot).as_json()["failed_by"]) == ["mine"]
    with pytest.raises(SetupError, match=r"No game finishes\. In the first: The bot Faulty"):
        tune(haggle, **run, bots=here(Faulty("raises")))
    assert find_loopholes(haggle, games=200, seed=1, bots=First).as_json()["baseline"] > 0


@pytest.mark.slow
def test_a_search_for_loopholes_takes_no_failed_game_for_a_loss():
    run = {"games": 200, "seed": 1, "pack": new_match(haggle, changes={"goal": 0}).pack}
    report = find_loopholes(haggle, **run, bots=here(First), bot={"bank": here(Unreliable)})
    [table], finalists = report.tables, report.unconfirmed
    assert (table.failed > 20, table.errors) == (True, ())
    assert (table.baseline, {each.baseline for each in finalists}) == (1, {1})
    assert f"in {table.failed} games, which no rate counts. The bot Unr" in report.findings()[-1]
    with pytest.raises(SetupError, match="nothing to beat: The bot Faulty"):
        find_loopholes(haggle, **run, bots=here(Faulty("raises")))


class Unreliable(Faulty):
    def __init__(self, seed):
        super().__init__("raises", seed, 3)


# JSON Lines


@pytest.mark.slow
@pytest.mark.parametrize("game", ["violet", "blades", "angels", "shuffle"])
def test_each_line_is_a_finished_game_that_loads_and_replays(game, tmp_path):
    report = simulate(game, games=2, seed=1, bots="easy", jsonl=tmp_path / "games.jsonl")
    with (tmp_path / "games.jsonl").open(encoding="utf-8") as file:
        lines = list(file)
    about = [json.loads(line)["host"]["lab"] for line in lines]
    assert [(x["game"], x["seed"], x["bots"]["p1"]) for x in about] == [
        (1, 1, "easy"),
        (2, 1, "easy"),
    ]
    matches = [load_match(line) for line in lines]
    assert sum("p1" in each.result.winners for each in matches) == report.seats["p1"].wins
    past = history(matches[0])
    assert (past.failure, past.positions[-1].result) == (None, matches[0].result)


def test_lines_name_their_variant_and_leave_out_unfinished_games(tmp_path):
    variants = [Variant("usual"), Variant("free", changes={"goal": 0})]
    bot = {"bank": here(lambda seed: Faulty("raises", seed, 4))}
    found = compare(haggle, variants, games=4, seed=1, bot=bot, jsonl=tmp_path / "all")
    lines = [json.loads(x)["host"]["lab"] for x in (tmp_path / "all").read_bytes().splitlines()]
    kept = sorted({1, 2, 3, 4} - {each.game for each in found.baseline.failures})
    assert len(kept) < 4
    assert [(x["game"], x["variant"]) for x in lines] == [
        (n, x.name) for n in kept for x in variants
    ]


@pytest.mark.slow
def test_lines_are_written_as_games_end_and_are_not_kept(tmp_path):
    path, seen = tmp_path / "games.jsonl", {}

    def note(played):
        if played in (100, 600):
            gc.collect()
            seen[played] = path.stat().st_size, tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        simulate(haggle, games=600, seed=1, jsonl=path, progress=note)
    finally:
        tracemalloc.stop()
    written, held = (late - early for early, late in zip(seen[100], seen[600], strict=True))
    assert written > 500_000
    assert held < written / 2


# On a cluster

VANISHING = """
import os, pathlib, random
pathlib.Path(__file__).unlink(missing_ok=True)  # so that no worker can find it

class Bot:
    def choose(self, match, seat):
        return random.choice(match.moves(seat))
"""


@pytest.mark.slow
def test_a_file_travels_to_a_cluster_and_what_it_imports_is_named(tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.chdir(tmp_path)
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "protocol": "tcp"}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=2, **loopback) as cluster:
        run, reports = {"games": 12, "seed": 1, "bots": "mine:Bot"}, []
        for address in (cluster.scheduler_address, None):
            Path("mine.py").write_text(VANISHING)
            reports.append(simulate(haggle, **run, cluster=address))
        assert (reports[0], reports[0].unfinished) == (reports[1], 0)
        Path("helper.py").write_text(VANISHING)
        Path("mine.py").write_text("from helper import Bot")
        with pytest.raises(SetupError, match=r"On a worker of .* No module named 'helper'"):
            simulate(haggle, **run, cluster=cluster.scheduler_address)
