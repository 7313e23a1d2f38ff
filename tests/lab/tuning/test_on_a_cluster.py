"""A real Dask scheduler and a worker process, on loopback."""

import json

import pytest

from backroom.lab import tune
from tests.lab.test_cluster import dask
from tests.lab.tuning.wager import wager


@pytest.mark.slow
def test_a_cluster_gives_the_same_answer(tmp_path):
    distributed = pytest.importorskip("distributed")
    note = tmp_path / "scheduler.json"
    alone = ["--no-nanny", "--nthreads", 1, "--local-directory", tmp_path]
    with (
        dask("scheduler", "--port", 0, "--scheduler-file", note),
        dask("worker", "--scheduler-file", note, *alone),
        distributed.Client(scheduler_file=str(note), timeout=60) as client,
    ):
        client.wait_for_workers(1, timeout=60)
        asked = {"vary": {"odds": [20, 55, 90]}, "target": 0.55, "seed": 1, "games": 400}
        spread = tune(wager, **asked, cluster=json.loads(note.read_text())["address"])
    assert spread.as_json() == tune(wager, **asked).as_json()
