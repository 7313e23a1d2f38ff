"""What one client's heavy load does to a bystander's game, on a real server on loopback.

Each load gets a new `backroom serve` at its default limits. The bystander plays Violet Tangerine
over WebSockets, and latency runs from sending a move to the other seat receiving it. Memory is the
proportional set size (PSS) of the server and all its child processes, sampled five times a second.
The idle figure is taken after the bystander's warm-up. For the loads that read the long game, it is
that of a server at rest with that game in memory, which the first row measures.
"""

import argparse
import asyncio
import base64
import gc
import json
import math
import multiprocessing
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import psutil
from enemy_phase import drawn, rooms
from load import Table, post, serving
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from backroom.engine import new_match

GAP, WARM_UP, TIME_LIMIT = 0.02, 100, 15  # seconds between moves; moves; seconds for the last one
NARRATIONS, LETTERS = 15_000, 590  # which make a save of nearly 20 MB
JOBS = "/api/designer/jobs"
GAMES = ("violet", "blades", "angels", "shuffle")


def long_game(narrations=NARRATIONS):
    """A finished heist with a great deal of narration, as a save."""
    rng, match = Random(1), new_match("violet", 1, seed=1)
    words = ["".join(rng.choices("etaoinshrdlu", k=rng.randint(2, 8))) for _ in range(3_000)]
    while not match.result:
        while match.moves_made > 10 and match.log.mark.events < narrations:
            text = "It’s " + " ".join(rng.choices(words, k=LETTERS // 4))
            match.submit("p1", "narrate", {"text": text[:LETTERS]})
        moves = match.moves(seat := match.waiting[0])
        match.play(seat, rng.choice([each for each in moves if each != "bail"] or moves))
    return match.save(seed=False)


def position(seed):
    """A new map of 64 by 64 for the referee, with 32 enemies far from four heroes."""
    rng = Random(seed)
    squares = rng.sample([f"{x}{y}" for x in "ABCDEFGHIJKLMNOP" for y in range(40, 65)], 32)
    lines = [{"do": "move", "steps": 9, "range": 6}, {"do": "attack", "range": 6, "damage": 1}]
    return {
        "map": drawn(rooms, rng).replace("T", ".").replace("E", "."),
        "heroes": [{"name": f"Hero {n}", "at": f"{x}1"} for n, x in enumerate("ACEG")],
        "enemies": [{"colour": "red", "initiative": n, "at": x} for n, x in enumerate(squares, 1)],
        "card": {"red": lines * 3},
    }


class Client:
    """The heavy client. It keeps none of what it is sent, and counts how its requests end."""

    def __init__(self, port, table, save):
        self.port, self.table, self.save = port, table, save
        self.counts, self.slowest_refusal = Counter(), 0.0
        self.browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    async def request(self, path, body=None):
        """Gives the status."""
        began, (reader, writer) = time.perf_counter(), await self.connection()
        head = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        head += f"Authorization: Bearer {self.table['invite']}\r\n"
        head += f"Content-Type: application/json\r\nContent-Length: {len(body or '')}\r\n\r\n"
        sending = asyncio.create_task(self.send(writer, head.encode(), body or b""))
        try:
            lines = (await reader.readuntil(b"\r\n\r\n")).lower().split(b"\r\n")
            left = next(int(x[15:]) for x in lines if x.startswith(b"content-length:"))
            while left and (piece := await reader.read(left)):
                left -= len(piece)
        finally:
            sending.cancel()
            writer.close()
        status = int(lines[0].split()[1])
        self.counts[{200: "answered", 429: "refused"}.get(status, f"status {status}")] += 1
        if status == 429:
            self.slowest_refusal = max(self.slowest_refusal, time.perf_counter() - began)
        return status

    def connection(self):
        return asyncio.open_connection("127.0.0.1", self.port, limit=1 << 20)

    @staticmethod
    async def send(writer, head, body):
        with suppress(ConnectionError):
            writer.write(head)
            for start in range(0, len(body), 1 << 16):
                writer.write(body[start : start + (1 << 16)])
                await writer.drain()

    async def keep_asking(self, path, body=lambda: None):
        while True:
            if await self.request(path(), body()) != 200:
                await asyncio.sleep(1)

    async def socket(self, stay):
        url = f"ws://127.0.0.1:{self.port}{self.path}/live"
        async with connect(url, proxy=None, max_size=None, open_timeout=None) as socket:
            await socket.send(json.dumps({"token": self.table["invite"]}))
            async for _ in socket.recv_streaming(decode=False):
                pass
            self.counts["answered"] += 1
            await asyncio.sleep(stay)

    def call(self, path, body=None):
        """As the page does, with its cookies."""
        url, data = f"http://127.0.0.1:{self.port}{path}", body and json.dumps(body).encode()
        with self.browser.open(Request(url, data, {"Content-Type": "application/json"})) as answer:
            return json.load(answer)

    async def follow(self, ask):
        """Polls a job as the page does, until it is over."""
        while (job := await asyncio.to_thread(ask))["status"] in ("waiting", "running"):
            self.counts["polls while it ran"] += job["status"] == "running"
            await asyncio.sleep(0.5)
        self.counts[job["status"]] += 1

    async def lab_jobs(self, **work):
        pack = base64.b64encode(b"game: violet\nextends: leaded-gasoline\nname: Mine\n").decode()
        body = {"files": [{"name": "mine.yaml", "base64": pack}], "work": work | {"seed": 1}}
        await asyncio.to_thread(self.call, JOBS)  # for its cookie
        while True:
            await asyncio.to_thread(self.call, JOBS, body)
            await self.follow(lambda: self.call(JOBS)["jobs"][-1])

    async def missions(self):
        for seed in count(1):
            body = {"code": f"N2-{seed}"}
            await self.follow(lambda body=body: self.call("/api/games/angels/generate", body))

    @property
    def path(self):
        return f"/api/tables/{self.table['id']}"

    # The loads. Each gives what is to run at once.

    def nothing(self):
        return [asyncio.sleep(math.inf)]

    def opening(self):
        return [self.request(self.path), asyncio.sleep(4)]

    def referee(self):
        def caller(number):
            body = json.dumps({"text": json.dumps(position(number))}).encode()
            return self.keep_asking(lambda: "/api/games/angels/tools/enemy-turn", lambda: body)

        return [caller(number) for number in range(45)]

    def bots(self):
        async def table(game):
            bots = dict.fromkeys(seats[game], "normal")
            made = await post(self.port, "/api/tables", {"game": game, "bots": bots})
            self.counts["answered"] += 1
            return made

        async def until_finished():
            for made in await asyncio.gather(*(table(GAMES[n % 4]) for n in range(300))):
                while not (await get(self.port, made, "/summary"))["result"]:
                    await asyncio.sleep(0.5)
            self.counts["all finished"] += 1

        seats = {game: new_match(game).seats for game in GAMES}
        return [until_finished()]

    def readers(self):
        async def sockets():
            while True:
                await self.socket(0)

        log, recap = (lambda: f"{self.path}/log"), (lambda: f"{self.path}/recap")
        kinds = (lambda: self.keep_asking(log), lambda: self.keep_asking(recap), sockets)
        return [kinds[n % 3]() for n in range(30)]

    def steps(self):
        async def reviewer():
            while True:
                await self.request(f"{self.path}/review")
                await asyncio.sleep(1)

        rng = Random(1)
        step = lambda: f"{self.path}/positions/{rng.randrange(1_000)}"  # noqa: E731
        return [self.keep_asking(step) if n % 3 else reviewer() for n in range(30)]

    def sockets(self):
        return [self.socket(math.inf) for _ in range(30)]

    def imports(self):
        save = self.save.read_bytes()
        return [self.request("/api/imports", save) for _ in range(30)]

    def packs(self):
        pack = b"game: shuffle\nextends: rain-city\nname: Mine\n"
        files = [{"name": "mine.yaml", "base64": base64.b64encode(pack).decode()}]
        body = json.dumps({"files": files}).encode()
        return [self.request("/api/uploads/check", body) for _ in range(30)]

    def test(self):
        return [self.lab_jobs(kind="simulate", games=10_000)]

    def tuning(self):
        need = {"path": "phases.Securing a Patron.objectives.Keep the Plan Secret.need"}
        return [self.lab_jobs(kind="tune", target=0.55, vary=[need | {"low": 1, "high": 12}])]

    def generation(self):
        return [self.missions()]

    def designers(self):
        return self.test() + self.generation()

    async def run(self, load, seconds):
        done, unfinished = await asyncio.wait(
            [asyncio.create_task(each) for each in getattr(self, load)()], timeout=seconds
        )
        for task in unfinished:
            task.cancel()
        for task in done:
            try:
                task.result()
            except (OSError, EOFError, WebSocketException):
                self.counts["cut off"] += 1
        told = ", ".join(f"{n} {what}" for what, n in sorted(self.counts.items()))
        within = f" (within {self.slowest_refusal:.2f} s)" * bool(self.counts["refused"])
        return (told or "none answered") + within


LOADS = {
    "nothing": "No load",
    "opening": "One request, which loads the long game",
    "referee": "45 referee calls",
    "bots": "300 all-bot tables",
    "readers": "30 readers: log, recap, socket",
    "steps": "30 readers: steps, review",
    "sockets": "30 idle sockets",
    "imports": "30 imports",
    "packs": "30 pack checks",
    "test": "A designer's test",
    "tuning": "A designer's tuning",
    "generation": "Missions generated",
    "designers": "A test and missions at once",
}
ON_THE_LONG_GAME = ("readers", "steps", "sockets")


async def get(port, made, route):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    head = f"GET /api/tables/{made['id']}{route} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
    writer.write(
        f"{head}Authorization: Bearer {made['invite']}\r\nConnection: close\r\n\r\n".encode()
    )
    answer = await reader.read()
    writer.close()
    return json.loads(answer.partition(b"\r\n\r\n")[2])


def apply_load(port, table, save, load, seconds):
    """In a process of its own, so that the bystander's clock never waits for it."""
    if hasattr(os, "nice"):
        os.nice(5)  # it stands for another machine
    return asyncio.run(Client(port, table, save).run(load, seconds))


def megabytes(server):
    total = 0
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.Error):
            memory = process.memory_full_info()
            total += getattr(memory, "pss", memory.rss)
    return round(total / 1e6)


async def stand_by(port, server, start_load):
    table, latencies = Table(port, 1), []
    await table.open()
    for _ in range(WARM_UP):
        await table.move()
    memory, load = [megabytes(server)], asyncio.wrap_future(start_load())

    async def sample():
        while True:
            await asyncio.sleep(0.2)
            memory.append(await asyncio.to_thread(megabytes, server))

    async def play():
        while not load.done():
            latencies.append(math.inf)  # unless it is answered
            latencies[-1] = await table.move()
            await asyncio.sleep(GAP)

    began, sampling, playing = time.perf_counter(), *map(asyncio.create_task, (sample(), play()))
    outcome = await load
    seconds = time.perf_counter() - began
    with suppress(TimeoutError):
        await asyncio.wait_for(playing, TIME_LIMIT)
    sampling.cancel()
    latencies.sort()
    times = [latencies[math.ceil(share * len(latencies)) - 1] for share in (0.5, 0.99, 1)]
    shown = [f"{1e3 * each:,.0f}" if each < math.inf else "no answer" for each in times]
    return [f"{seconds:.0f}", len(latencies), *shown], memory, outcome


def import_save(port, save):
    headers = {"Content-Type": "application/json"}
    request = Request(f"http://127.0.0.1:{port}/api/imports", save.read_bytes(), headers)
    with build_opener(ProxyHandler({})).open(request, timeout=120) as answer:
        return json.load(answer)


def measure(name, program, loads, save, seconds):
    with tempfile.TemporaryDirectory() as folder:
        command, first = [*program, "serve", "--no-browser", "--data"], Path(folder, "first")
        with serving([*command, first], folder) as (port, _):
            table = import_save(port, save)
        needed = ["opening"] * any(load in ON_THE_LONG_GAME for load in loads)
        for load in dict.fromkeys([*needed, *loads]):
            data = shutil.copytree(first, Path(folder, load))
            with (
                ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool,
                serving([*command, data], folder, subprocess.DEVNULL) as (port, server),
            ):
                pool.submit(int).result()
                job = apply_load, port, table, save, load, seconds
                found = asyncio.run(stand_by(port, server, lambda job=job: pool.submit(*job)))
            times, memory, outcome = found
            if load == "opening":
                with_the_long_game = memory[-1]
            idle = with_the_long_game if load in ON_THE_LONG_GAME else memory[0]
            peak = f"{max(memory):,} ({max(memory) / idle:.1f}×)"
            row = [LOADS[load], name, *times, idle, peak, outcome]
            print("|", " | ".join(map(str, row)), "|", flush=True)
            shutil.rmtree(data)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, help="another checkout's `backroom` program")
    parser.add_argument("--only", nargs="+", choices=LOADS, default=list(LOADS))
    parser.add_argument("--seconds", type=int, default=12, help="the most that a load may last")
    parser.add_argument("--save", type=Path, help="a finished game to use as the long one")
    args = parser.parse_args()
    programs = {"this": [sys.executable, "-m", "backroom"]}
    programs |= {"other": [args.against.absolute()]} if args.against else {}
    with tempfile.TemporaryDirectory() as folder:
        if not (save := args.save and args.save.absolute()):
            needed = set(args.only) & {"opening", "imports", *ON_THE_LONG_GAME}
            (save := Path(folder, "long.json")).write_bytes(long_game(NARRATIONS * bool(needed)))
        gc.freeze()  # so that this client's pauses are not taken for the server's
        print(f"The long game's save is {save.stat().st_size / 1e6:.1f} MB.\n")
        print("| Load | Server | Seconds | Moves | p50, ms | p99, ms | Slowest, ms", end="")
        print(" | Idle MB | Peak MB | The load's requests |\n" + "|---" * 10 + "|")
        for name, program in programs.items():
            measure(name, program, args.only, save, args.seconds)


if __name__ == "__main__":
    main()
