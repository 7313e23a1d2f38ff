"""How long a player waits for a generated mission, by the clock. Run it on a quiet machine.

    python benchmarks/generation_time.py

It runs `backroom generate` once for each size of table and difficulty. Then it asks a server on
loopback for the slowest of those, as the front page does, and opens a table with it.
"""

import argparse
import base64
import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import product
from urllib.request import ProxyHandler, Request, build_opener

from load import serving

PROGRAM = [sys.executable, "-m", "backroom"]
POLL_SECONDS = 0.5  # as the page does


def by_command(code: str) -> tuple[float, str]:
    started = time.perf_counter()
    command = [*PROGRAM, "generate", "angels", "--code", code]
    pack = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    return time.perf_counter() - started, pack


def post(port: int, path: str, body: dict) -> dict:
    url, headers = f"http://127.0.0.1:{port}/api{path}", {"Content-Type": "application/json"}
    request = Request(url, json.dumps(body).encode(), headers)
    with build_opener(ProxyHandler({})).open(request, timeout=120) as answer:
        return json.load(answer)


def by_server(code: str) -> tuple[float, str, int]:
    """Also the number of processes that played the games."""
    with tempfile.TemporaryDirectory() as folder:
        command = [*PROGRAM, "serve", "--no-browser", "--data", folder]
        with serving(command, folder) as (port, server):
            started, workers = time.perf_counter(), 0
            while not (made := post(port, "/games/angels/generate", {"code": code}))["pack"]:
                time.sleep(POLL_SECONDS)
                workers = max(workers, sum(len(job.children()) for job in server.children()))
            file = {"name": "new.yaml", "base64": base64.b64encode(made["pack"].encode()).decode()}
            table = {"game": "angels", "players": made["players"], "files": [file]}
            post(port, "/uploads/tables", table)
            return time.perf_counter() - started, made["pack"], workers


def cpu_of_children() -> float:
    return os.times().children_user + os.times().children_system


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=2001, help="the first mission's seed")
    parser.add_argument("codes", nargs="*", help="instead of one of each kind, such as H4-7")
    args = parser.parse_args()
    kinds = enumerate(product("1234", "ENH"), args.first)
    waits, packs = {}, {}
    for code in args.codes or [f"{level}{players}-{seed}" for seed, (players, level) in kinds]:
        before = cpu_of_children()
        waits[code], packs[code] = by_command(code)
        print(f"{code}: {waits[code]:.1f} s, {cpu_of_children() - before:.1f} CPU s", flush=True)
    slowest = max(waits, key=waits.get)
    print(f"Command: mean {sum(waits.values()) / len(waits):.1f} s, worst {waits[slowest]:.1f} s.")
    wait, pack, workers = by_server(slowest)
    same = "the same mission" if pack == packs[slowest] else "ANOTHER MISSION"
    print(f"Server: {slowest} in {wait:.1f} s to an open table, with {workers} workers: {same}.")


if __name__ == "__main__":
    main()
