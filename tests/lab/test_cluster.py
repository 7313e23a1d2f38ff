"""A real Dask scheduler and two worker processes, all on loopback."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from backroom import SetupError
from backroom.lab import cluster, simulate
from tests.engine.toy import haggle

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def dask(*arguments):
    command = [sys.executable, "-m", "dask", *map(str, arguments), *LOOPBACK]
    process = subprocess.Popen(command, cwd=Path(__file__).parents[2], stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@pytest.mark.slow
def test_the_result_is_the_same_though_a_worker_is_killed_midway(tmp_path):
    distributed = pytest.importorskip("distributed")
    note = tmp_path / "scheduler.json"
    alone = ["--no-nanny", "--nthreads", 1, "--local-directory", tmp_path]
    with ExitStack() as running:
        running.enter_context(dask("scheduler", "--port", 0, "--scheduler-file", note))
        workers = [
            running.enter_context(dask("worker", "--scheduler-file", note, *alone)) for _ in "ab"
        ]
        client = running.enter_context(distributed.Client(scheduler_file=str(note), timeout=60))
        client.wait_for_workers(2, timeout=60)
        busy = []

        def kill_one(played):
            if played == 100:
                busy.extend(
                    client.run(lambda dask_worker: dask_worker.state.executed_count).values()
                )
                workers[0].kill()

        address = json.loads(note.read_text())["address"]
        run = {"games": 400, "seed": 1}
        spread = simulate(haggle, **run, cluster=address, csv=tmp_path / "a.csv", progress=kill_one)
        assert (len(busy), all(busy), len(client.nthreads())) == (2, True, 1)
    assert spread == simulate(haggle, **run, csv=tmp_path / "b.csv")
    assert (tmp_path / "a.csv").read_bytes() == (tmp_path / "b.csv").read_bytes()


def test_an_address_where_nothing_answers_is_named(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "TIME_LIMIT", 0.2)
    with socket.socket() as held:  # bound, so that nothing else can be there, but not listening
        held.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{held.getsockname()[1]}"
        with pytest.raises(SetupError, match=f"No Dask scheduler answers at '{address}'"):
            simulate(haggle, games=1, cluster=address)


def test_without_dask_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(SetupError, match='-m pip install "distributed"'):
        simulate(haggle, games=1, cluster="tcp://127.0.0.1:1")
