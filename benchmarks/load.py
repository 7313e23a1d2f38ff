"""Backroom and boardgame.io under the same load, one after the other, on loopback.

Each has two-seat tables played over WebSockets. In `flat` mode a table moves as soon as its last
move has been seen; in `paced` mode, once a second. Latency runs from sending a move to the other
seat receiving it. Backroom plays Violet Tangerine at random, on SQLite with every move durable.
boardgame.io plays a small dice game on its FlatFile store, and is installed with npm into a
temporary folder.
"""

import argparse
import asyncio
import gc
import json
import math
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from random import Random

import msgspec
import psutil
from websockets.asyncio.client import connect

from backroom.server import network

WARM_UP, TIME_LIMIT = 3, 60  # seconds
SEATS = ("house", "p1")
_DECODE, _IDS = msgspec.json.Decoder().decode, count()


def apply_patch(state, patch):
    """JSON Patch, with the three operations that the server sends."""
    for each in patch:
        parent, key = {"": state}, ""
        for part in each["path"].split("/")[1:]:
            parent = parent[key]
            key = int(part) if type(parent) is list else part.replace("~1", "/").replace("~0", "~")
        if each["op"] == "remove":
            del parent[key]
        elif each["op"] == "add" and type(parent) is list:
            parent.insert(key, each["value"])
        else:
            parent[key] = each["value"]


async def post(port, path, body):
    """A bare request: an HTTP library would cost this client more than the server."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    data = json.dumps(body)
    head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n"
    head += f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n"
    writer.write((head + data).encode())
    head, _, answer = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    if not head.startswith(b"HTTP/1.1 200"):
        raise RuntimeError(answer.decode())
    return json.loads(answer)


class Table:
    def __init__(self, port, seed, **hello):
        self.port, self.rng, self.games, self.hello = port, Random(seed), 0, hello

    async def open(self):
        made = await post(self.port, "/api/tables", {"game": "violet", "players": 1})
        path, tokens = f"/api/tables/{made['id']}", {}
        for seat in SEATS:
            claim = {"invite": made["invite"], "name": seat}
            tokens[seat] = (await post(self.port, f"{path}/seats/{seat}", claim))["token"]
        self.sockets, self.states = {}, {}
        for seat in SEATS:
            url = f"ws://127.0.0.1:{self.port}{path}/live"
            self.sockets[seat] = await connect(
                url, proxy=None, ping_interval=None, open_timeout=TIME_LIMIT
            )
            await self.sockets[seat].send(json.dumps({"token": tokens[seat], **self.hello}))
            await self.receive(seat)

    async def close(self):
        await asyncio.gather(*(each.close() for each in self.sockets.values()))

    async def receive(self, seat):
        message = _DECODE(await self.sockets[seat].recv(decode=False))
        if "detail" in message:
            raise RuntimeError(message["detail"])
        state = self.states[seat] = self.states[seat] if "patch" in message else message
        apply_patch(state, message.get("patch", ()))
        state["ack"] = message.get("ack")
        return time.perf_counter()

    async def move(self):
        """The seconds until the other seat saw it. It passes over `bail` while there is another."""
        seat, other = SEATS if self.states["house"]["question"] else SEATS[::-1]
        texts = [each["text"] for each in self.states[seat]["moves"]]
        chosen = self.rng.choice([each for each in texts if each != "bail"] or texts)
        body = {"move": chosen, "question": self.states[seat]["question"], "id": next(_IDS)}
        sent = time.perf_counter()
        await self.sockets[seat].send(json.dumps(body))
        seeing = asyncio.create_task(self.receive(other))
        seen = await self.receive(seat)
        with suppress(TimeoutError):  # the rare move that shows the other seat nothing
            seen = await asyncio.wait_for(seeing, 2)
        if self.states[seat]["ack"] != body["id"]:
            raise RuntimeError("A move was not acknowledged.")
        if self.states[seat]["result"]:
            self.games += 1
            await self.close()
            await self.open()
        return seen - sent

    async def play(self, first, gap, start, until):
        latencies = []
        for number in count():
            due = first + number * gap if gap else time.perf_counter()
            if due >= until:
                break
            await asyncio.sleep(due - time.perf_counter())
            latency = await self.move()
            latencies += [latency] * (due >= start)
        return latencies


async def drive(tables, gap, seconds, server):
    now, used, games = time.perf_counter(), time.process_time(), sum(x.games for x in tables)
    theirs, span = sum(server.cpu_times()[:2]), (now + WARM_UP, now + WARM_UP + seconds)
    async with asyncio.timeout(WARM_UP + seconds + TIME_LIMIT):
        runs = [x.play(now + gap * n / len(tables), gap, *span) for n, x in enumerate(tables)]
        latencies = sorted(each for run in await asyncio.gather(*runs) for each in run)
    elapsed = time.perf_counter() - now
    return {
        "moves_per_s": round(len(latencies) / seconds),
        **{
            f"p{p}_ms": round(1e3 * latencies[math.ceil(p / 100 * len(latencies)) - 1], 1)
            for p in (50, 99)
        },
        "load_cpu": round((time.process_time() - used) / elapsed, 2),
        "server_cpu": round((sum(server.cpu_times()[:2]) - theirs) / elapsed, 2),
        "replaced": sum(x.games for x in tables) - games,
        "server_mb": round(server.memory_info().rss / 1e6),
    }


async def backroom(port, server, size, modes, seconds):
    tables = [Table(port, seed, patches=True) for seed in range(size)]
    for start in range(0, size, 20):
        await asyncio.gather(*(each.open() for each in tables[start : start + 20]))
    gc.freeze()
    gc.disable()  # so that this client's pauses are not taken for the server's
    for mode, gap in modes.items():
        report("Backroom", mode, size, await drive(tables, gap, seconds, server))
    gc.enable()
    await asyncio.gather(*(each.close() for each in tables))


def report(name, mode, size, found):
    keys = ("moves_per_s", "p50_ms", "p99_ms", "load_cpu", "server_cpu", "server_mb", "replaced")
    print(
        "|",
        " | ".join(map(str, [name, mode, size, *(found.get(x, "") for x in keys)])),
        "|",
        flush=True,
    )


@contextmanager
def serving(command, folder, stderr=None):
    """The command, with a free port after it."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [*command, "--port", str(port)]
    server = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=stderr)
    try:
        while server.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield port, server
    finally:
        server.terminate()
        try:
            server.wait(4)
        except psutil.TimeoutExpired:
            server.kill()
            server.wait()


def boardgame_io(folder, size, seconds):
    shutil.copytree(Path(__file__).parent / "bgio", folder, dirs_exist_ok=True)
    install = [
        shutil.which("npm") or "npm",
        "install",
        "--no-package-lock",
        "--ignore-scripts",
        "--silent",
    ]
    subprocess.run(install, cwd=folder, check=True)
    for mode in ("flat", "paced"):
        command = ["node", "bgio_server.js", "flatfile", tempfile.mkdtemp(dir=folder)]
        with serving([*command, "--lifetime", str(seconds + 100)], folder) as (port, server):
            flags = ["--matches", size, "--seconds", seconds, "--port", port]
            load = ["node", "bgio_load.js", mode, *map(str, flags)]
            found = json.loads(subprocess.check_output(load, cwd=folder))
            report(
                "boardgame.io",
                mode,
                size,
                found | {"server_mb": round(server.memory_info().rss / 1e6)},
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--gap", type=float, default=1, help="between a table's paced moves")
    parser.add_argument("--alone", action="store_true", help="without the peer")
    args = parser.parse_args()
    network.allow_many_sockets()
    print("| Server | Mode | Tables | Moves a second | p50, ms | p99, ms | Client's cores", end="")
    print(" | Server's cores | Server's MB | Games replaced |\n" + "|---" * 10 + "|")
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "backroom", "serve", "--no-browser", "--data", folder]
        with serving([*command, "--table-rate", "100000"], folder) as (port, server):
            modes = {"flat": 0, "paced": args.gap}
            asyncio.run(backroom(port, server, args.tables, modes, args.seconds))
        if not args.alone:
            boardgame_io(folder, args.tables, args.seconds)


if __name__ == "__main__":
    main()
