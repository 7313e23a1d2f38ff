"""How the lab scales on Dask: with two workers against one, and with ten times the games.

It starts a real scheduler and its workers on loopback, and times the whole `backroom simulate`.
Memory is the peak resident size, sampled ten times a second.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import distributed
import psutil

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def start(stack, *arguments):
    command = [sys.executable, "-m", "dask", *map(str, arguments), *LOOPBACK]
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    stack.callback(process.wait)
    stack.callback(process.kill)
    return process


def simulate(game, games, address, worker):
    """Its seconds, its result, and the megabytes of the command and of one worker."""
    flags = ["--games", str(games), "--seed", "1", "--json", "--cluster", address]
    with tempfile.TemporaryDirectory() as saves:
        command = [sys.executable, "-m", "backroom", "simulate", game, *flags, "--saves", saves]
        began, peaks = time.monotonic(), [0, 0]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as run:
            watched = [psutil.Process(each.pid) for each in (run, worker)]
            while run.poll() is None:
                with suppress(psutil.Error):
                    sizes = [each.memory_info().rss for each in watched]
                    peaks = list(map(max, peaks, sizes))
                time.sleep(0.1)
            return time.monotonic() - began, json.load(run.stdout), *(x / 1e6 for x in peaks)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="blades")
    parser.add_argument("--games", type=int, default=600, help="in the smallest run")
    args = parser.parse_args()
    print("| Workers | Games | Seconds | The command, MB | A worker, MB |\n" + "|---" * 5 + "|")
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        note, workers, runs = Path(folder, "scheduler.json"), [], []
        start(stack, "scheduler", "--port", 0, "--scheduler-file", note)
        client = stack.enter_context(distributed.Client(scheduler_file=str(note), timeout=60))
        alone = ["--no-nanny", "--nthreads", 1, "--local-directory", folder]
        for count, games in (
            (1, 3 * args.games),
            (2, 3 * args.games),
            (2, args.games),
            (2, 10 * args.games),
        ):
            if len(workers) < count:
                workers.append(start(stack, "worker", "--scheduler-file", note, *alone))
                client.wait_for_workers(count, timeout=60)
                simulate(args.game, 40, client.scheduler.address, workers[0])  # imports the game
            runs.append(simulate(args.game, games, client.scheduler.address, workers[0]))
            seconds, _, own, theirs = runs[-1]
            print(f"| {count} | {games:,} | {seconds:.1f} | {own:.0f} | {theirs:.0f} |", flush=True)
    one, two, few, many = runs
    if one[1] != two[1]:
        sys.exit("One worker and two gave different results.")
    print(f"\nTwo workers give {one[0] / two[0]:.2f} times one.")
    print(f"Ten times the games take {many[0] / few[0]:.1f} times as long.")


if __name__ == "__main__":
    main()
