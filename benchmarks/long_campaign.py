"""What opening a table and making a move cost in the first session of Blades, and in the fiftieth.

A GM and three players, whose moves the normal bot mostly chooses, make a crew and play on, with
narration, notes and table talk. Two such tables are stored in one SQLite file, one stopped after
its first session. A server in this process then serves them on loopback. Its time is the CPU time
of all threads but the client's. `--page` also measures the CPU time of the page's thread in
Chromium.
"""

import argparse
import asyncio
import json
import shutil
import statistics
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import AsyncExitStack, closing, contextmanager
from itertools import count
from pathlib import Path
from random import Random

import httpx
from load import apply_patch
from websockets.asyncio.client import connect

import backroom
from backroom.engine.undo import open_form
from backroom.server import network
from backroom.server.app import create_app, create_server
from backroom.server.settings import Settings
from backroom.tables.commands.new_table import Plan
from backroom.tables.commands.types import Answer, FormRequest, MoveRequest, Say, Sit
from backroom.tables.model.catalog import installed_games
from backroom.tables.model.tokens import Caller, hash_token
from backroom.tables.runtime import changes
from backroom.tables.runtime.table_registry import Tables
from backroom.tables.storage.database import FILE_NAME, locate
from backroom.tables.storage.store import Store
from backroom.tables.storage.writes import Receipt

INPUTS_A_SESSION = 400
WHIMS = 0.03  # the share of moves that are picked at random
OPTIONS = {"gm": True, "edition": "srd", "campaign": True, "bounded": False}
WORDS = ("the", "fog", "lifts", "off", "canal", "and", "a", "lantern", "swings", "on", "far")
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_IDS = count()


class Group:
    """Chooses the next request of a table's people. Each seat's token is the seat's name."""

    def __init__(self, seed):
        self.bot, self.rng = backroom.new_bot("normal", seed), Random(seed)

    def words(self, length):
        return " ".join(self.rng.choices(WORDS, k=length)).capitalize()

    def form(self, seat, name, **values):
        return seat, FormRequest(id=next(_IDS), form=name, values=values)

    def move(self, now):
        if vote := now.states[None].table.proposal:
            return vote.waiting[0], Answer(id=next(_IDS), action="agree", proposal=vote.id)
        match = now.table.match
        players = [seat for seat in match.waiting if seat != "gm"]
        seat = self.rng.choice(players if players and self.rng.random() < 0.8 else match.waiting)
        move = self.bot.choose(match, seat)
        if move.verb == "end" or self.rng.random() < WHIMS:  # the story is to go on
            move = self.rng.choice([each for each in match.moves(seat) if each.verb != "end"])
        return seat, MoveRequest(id=next(_IDS), move=str(move), question=match.question(seat))

    def request(self, now):
        chance = self.rng.random()
        if chance < 0.1:
            return self.form("gm", "narrate", text=self.words(30))
        if chance < 0.14:
            name = self.rng.choice(("note", "secret-note"))
            return self.form("gm", name, title=self.words(3), text=self.words(80))
        if chance < 0.2:
            return "p1", Say(id=next(_IDS), action="say", text=self.words(8))
        return self.move(now)


def build(store, sessions, seed):
    """A stored table at the end of its last session's play."""
    match, group = backroom.new_match("blades", players=3, options=OPTIONS, seed=seed), Group(seed)
    now = changes.create_table(store, match, Plan(), hash_token("host"))

    def send(seat, command):
        nonlocal now
        caller = seat and Caller("seat", seat, hash_token(seat))
        change = changes.Change(command, caller, Receipt.of("", next(_IDS), None))
        now, write = changes.prepare(now, change, store.checkpoint)
        store.commit([write])

    for seat in match.seats:
        send(None, Sit(seat, seat.upper(), hash_token(seat)))
    for session in range(1, sessions + 1):
        while now.table.match.log.mark.inputs < session * INPUTS_A_SESSION or not open_form(
            now.table.match, "gm", "end-session"
        ):
            send(*group.request(now))
        if session < sessions:
            send(*group.form("gm", "end-session"))
    return now.table


@contextmanager
def serving(folder):
    with closing(Store(locate(folder))) as store, network.listen("127.0.0.1", 0) as listener:
        tables = Tables(store, installed_games())
        server = create_server(create_app(tables, Settings()))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield Client(listener.getsockname()[1], tables)
        finally:
            server.should_exit = True
            thread.join()


def server_time():
    return time.process_time() - time.thread_time()


class Client:
    def __init__(self, port, tables):
        self.host, self.tables = f"127.0.0.1:{port}", tables

    def now(self, table):
        return self.tables._live[table.id].now

    def socket(self, table):
        url = f"ws://{self.host}/api/tables/{table.id}/live"
        return connect(url, proxy=None, max_size=None, ping_interval=None)

    async def get(self, table, *routes):
        """The bytes received, and the server's time."""
        base, headers = f"http://{self.host}/api/tables/{table.id}", {"Authorization": "Bearer gm"}
        async with httpx.AsyncClient(headers=headers, trust_env=False, timeout=60) as web:
            began, size = server_time(), 0
            for route in routes:
                size += len((await web.get(base + route)).raise_for_status().content)
            return size, server_time() - began

    async def open(self, table, *, recent):
        """What the GM's page fetches: the first state, the guide, table talk and a recap."""
        began = server_time()
        async with self.socket(table) as socket:
            await socket.send(json.dumps({"token": "gm", "recent": recent}))
            first = await socket.recv(decode=False)
            spent = server_time() - began
        said = json.loads(first)["table"]["chat_length"]
        last = max(1, json.loads(first)["view"]["desk"]["session"] - 1)
        routes = "/guide", f"/chat?since={said - 100 if recent else 0}"
        size, rest = await self.get(table, *routes, f"/lookups/session?number={last}")
        return len(first) + size, spent + rest

    async def play(self, table, moves, seed):
        """For each move, and each quiet undo of one: the bytes to all seats, and the time."""
        group, costs, answers, received = Group(seed), defaultdict(list), asyncio.Queue(), 0

        async def listen(socket, state):
            nonlocal received
            async for message in socket:
                received += len(message.encode())
                apply_patch(state, (data := json.loads(message)).get("patch", ()))
                if "ack" in data or "detail" in data:
                    answers.put_nowait(state | data)

        async def send(kind, seat, body):
            began, before = server_time(), received
            await sockets[seat].send(json.dumps(body))
            if "detail" in (answer := await answers.get()):
                raise RuntimeError(answer["detail"])
            await asyncio.gather(*[await each.ping() for each in sockets.values()])
            await asyncio.sleep(0.02)
            costs[kind].append((received - before, server_time() - began))
            return answer

        async with AsyncExitStack() as stack:
            sockets = {}
            for seat in table.match.seats:
                socket = sockets[seat] = await stack.enter_async_context(self.socket(table))
                await socket.send(json.dumps({"token": seat, "recent": True, "patches": True}))
                first = json.loads(await socket.recv())
                stack.callback(asyncio.create_task(listen(socket, first)).cancel)
            for number in range(moves):
                seat, request = group.move(self.now(table))
                state = await send("A move", seat, request.model_dump())
                if number % 5 == 0 and state["table"]["undo"] == "quiet":
                    await send("An undo", seat, {"action": "undo"})
        return costs


def measure_server(folder, tables, args, results):
    def add(row, table, *costs):
        results[row][table.id] += costs

    other = tables[0]
    for _ in range(args.restarts):
        for recent, how in (True, "Opening"), (False, "Opening with the whole log"):
            for table in tables[1:]:
                with serving(folder) as client:
                    asyncio.run(client.open(other, recent=recent))  # which starts its threads
                    for row in f"{how}, after a restart", how:
                        add(row, table, asyncio.run(client.open(table, recent=recent)))
    with serving(folder) as client:
        for turn in range(4):
            for table in tables[1:]:
                for row, costs in asyncio.run(client.play(table, args.moves // 4, turn)).items():
                    add(row, table, *costs)
        on_demand = {
            "On demand: the notes, first after a restart": "/lookups/notes",
            "On demand: a search of the notes": "/lookups/notes?words=lantern",
            "On demand: a search of the whole story": "/log/search?words=zebra",
        }
        for row, route in on_demand.items():
            for table in tables[1:]:
                add(row, table, asyncio.run(client.get(table, route)))


def measure_page(folder, tables, args, results):
    from playwright.sync_api import sync_playwright

    with serving(folder) as client, sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, BROWSERS)), None)
        browser = playwright.chromium.launch(executable_path=path, args=["--no-proxy-server"])
        for turn in range(args.restarts):
            for table in tables[1:]:
                with closing(browser.new_page()) as page:
                    opening, *moves = page_times(page, client, table, turn)
                results["The page's time to open"][table.id].append((None, opening))
                results["The page's time for a move"][table.id] += [(None, x) for x in moves]
        browser.close()


def page_times(page, client, table, seed):
    """The CPU seconds for opening a player's page, and then for each of a few moves."""
    tools, group, spent = page.context.new_cdp_session(page), Group(seed), 0
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.goto(f"http://{client.host}/t/{table.id}#seat=p1")
    page.locator(".pages li").first.wait_for()
    for number in range(16):
        if number:
            seat, request = group.move(client.now(table))
            route = "moves" if isinstance(request, MoveRequest) else "actions"
            url = f"http://{client.host}/api/tables/{table.id}/{route}"
            headers = {"Authorization": f"Bearer {seat}"}
            assert page.request.post(url, data=request.model_dump(), headers=headers).ok
        page.wait_for_timeout(200)
        metrics = {x["name"]: x["value"] for x in tools.send("Performance.getMetrics")["metrics"]}
        yield metrics["TaskDuration"] - spent
        spent = metrics["TaskDuration"]


def cell(costs):
    sizes, times = zip(*costs, strict=True)
    size = f"{statistics.median(sizes) / 1000:,.0f} kB, " if sizes[0] else ""
    return f"{size}{statistics.median(times) * 1000:,.1f} ms"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sessions", type=int, default=50)
    parser.add_argument("--moves", type=int, default=200)
    parser.add_argument("--restarts", type=int, default=5)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--page", action="store_true", help="Measure the page too.")
    args = parser.parse_args()
    results = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with closing(Store(locate(folder))) as store:
            # The first only warms each new server up.
            tables = [build(store, each, args.seed) for each in (1, 1, args.sessions)]
        stored = (folder / FILE_NAME).stat().st_size
        measure_server(folder, tables, args, results)
        if args.page:
            measure_page(folder, tables, args, results)
    print(f"| Median | Session 1 | Session {args.sessions} |\n|---|---|---|")
    marks = (each.match.log.mark for each in tables[1:])
    print("| The log |", *(f"{x.inputs:,} inputs, {x.events:,} events |" for x in marks))
    for row, costs in results.items():
        print(f"| {row} |", *(f"{cell(costs[each.id])} |" for each in tables[1:]))
    share = tables[-1].room.size.share
    print(f"\nThe file takes {stored / 1e6:.1f} MB, and the long table {share:.1%} of its limit.")


if __name__ == "__main__":
    main()
