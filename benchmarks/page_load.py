"""What it costs to open a table on a slow connection (docs/benchmarks.md).

    python benchmarks/page_load.py [CHECKOUT ...]

Each CHECKOUT is another copy of Backroom, such as a release, to measure beside this one.
"""

import argparse
import os
import random
import re
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import httpx
from playwright.sync_api import Browser, BrowserContext, sync_playwright

HERE = Path(__file__).parents[1]
SLOW = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
# Chromium treats localhost as it does HTTPS, and accepts Brotli there. Elsewhere it takes gzip.
HOSTS = {"br": "localhost", "gzip": "backroom.test"}
PLAYERS = 4
TABLES: dict[str, tuple[str, dict[str, Any]]] = {
    "Violet Tangerine": ("violet", {}),
    "The Big Shuffle": ("shuffle", {}),
    "Rogue Angels": ("angels", {}),
    "Blades, Quick Start": ("blades", {}),
    "Blades, final edition": ("blades", {"edition": "srd"}),
    "Blades, campaign": ("blades", {"campaign": True}),
}
_REQUEST = re.compile(rb"(?:GET|HEAD|POST|PUT|DELETE) (/\S*) HTTP/1\.1\r\n")


class Visit(NamedTuple):
    size: int  # bytes from the server, with headers and the WebSocket's messages
    requests: list[str]
    seconds: float  # until the board is drawn


class Relay:
    """Passes connections on to a port on loopback, and counts what goes through."""

    def __init__(self, port: int) -> None:
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port: int = self._listener.getsockname()[1]
        self.sizes: list[int] = []
        self.requests: list[str] = []
        threading.Thread(target=self._accept, args=(port,), daemon=True).start()

    def close(self) -> None:
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self, port: int) -> None:
        with suppress(OSError):
            while True:
                client = self._listener.accept()[0]
                threading.Thread(target=self._serve, args=(client, port), daemon=True).start()

    def _serve(self, client: socket.socket, port: int) -> None:
        with client, suppress(OSError), socket.create_connection(("127.0.0.1", port)) as server:
            for each in (client, server):
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=self._copy, args=(client, server, True), daemon=True).start()
            self._copy(server, client, False)

    def _copy(self, source: socket.socket, target: socket.socket, asking: bool) -> None:
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if asking:
                    self.requests.extend(path.decode() for path in _REQUEST.findall(data))
                else:
                    self.sizes.append(len(data))
                target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)


def visit(context: BrowserContext, relay: Relay, url: str, slow: bool = True) -> Visit:
    """In a new tab. What is fetched just after the board is drawn counts too."""
    with closing(context.new_page()) as page:
        if slow:
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", SLOW)
        relay.sizes.clear()
        relay.requests.clear()
        page.goto(url, wait_until="commit")
        drawn = "document.querySelector('main.board') && performance.now()"
        milliseconds = page.wait_for_function(f"() => {drawn}", timeout=60_000).json_value()
        page.wait_for_load_state("networkidle")
        return Visit(sum(relay.sizes), [*relay.requests], milliseconds / 1000)


def open_table(web: httpx.Client, game: str, options: dict[str, Any], moves: int = 0) -> str:
    """One person among bots, some moves into a game. Gives the path of that person's link."""
    seats = web.get(f"/api/games/{game}/seats", params={"players": PLAYERS, **options})
    bots = {x["name"]: "easy" for x in seats.raise_for_status().json() if x["name"] != "p1"}
    body = {"game": game, "players": PLAYERS, "options": options, "bots": bots, "pace": 0}
    made = web.post("/api/tables", json=body).raise_for_status().json()
    table, choose = f"/api/tables/{made['id']}", random.Random(0).choice
    seated = web.post(f"{table}/seats/p1", json={"invite": made["invite"], "name": "Ann"})
    token = seated.raise_for_status().json()["token"]
    headers = {"Authorization": f"Bearer {token}"}
    for n in range(moves):
        time.sleep(0.05)
        state = web.get(table, headers=headers).json()
        if state["moves"]:
            move = {"move": choose(state["moves"])["text"], "question": state["question"]}
            web.post(f"{table}/moves", json={**move, "id": f"move-{n}"}, headers=headers)
    return f"/t/{made['id']}#seat={token}"


@contextmanager
def serving(checkout: Path) -> Iterator[int]:
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "backroom", "serve", "--no-browser", "--port", "0"]
        command += ["--data", data, "--allow-host", HOSTS["gzip"]]
        environment = os.environ | {"PYTHONPATH": str(checkout / "src")}
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=environment
        ) as server:
            try:
                yield int(re.findall(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[0])
            finally:
                server.terminate()


def two_visits(browser: Browser, relay: Relay, url: str, slow: bool = True) -> tuple[Visit, Visit]:
    with closing(browser.new_context(viewport={"width": 390, "height": 844})) as context:
        return visit(context, relay, url, slow), visit(context, relay, url.split("#")[0], slow)


def measure(browser: Browser, checkout: Path, options: argparse.Namespace) -> None:
    print(f"\n{checkout}\n{'':32}{'first: kB':>10}  requests  seconds  next: kB  requests  seconds")
    with (
        serving(checkout) as port,
        closing(Relay(port)) as relay,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as web,
    ):
        for name, (game, rules) in TABLES.items():
            if options.game not in (None, game):
                continue
            try:
                path = open_table(web, game, rules, options.moves)
            except httpx.HTTPStatusError as error:
                print(f"{name:32}{error.response.json()['detail']}")
                continue
            url = f"http://{HOSTS[options.coding]}:{relay.port}{path}"
            runs = [two_visits(browser, relay, url) for _ in range(options.runs)]
            print(f"{name:32}", end="")
            for visits in zip(*runs, strict=True):
                size = statistics.median(each.size for each in visits) / 1000
                requests = statistics.median(len(each.requests) for each in visits)
                seconds = statistics.median(each.seconds for each in visits)
                print(f"{size:10.0f}{requests:10.0f}{seconds:9.2f}", end="")
            print(flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkouts", nargs="*", type=Path)
    parser.add_argument("--runs", type=int, default=3, help="the median of these is shown")
    parser.add_argument("--moves", type=int, default=20, help="how far into the game")
    parser.add_argument("--coding", choices=HOSTS, default="br")
    parser.add_argument("--game")
    options = parser.parse_args()
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    flags = [f"--host-resolver-rules=MAP {HOSTS['gzip']} 127.0.0.1", "--no-proxy-server"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=[*flags, "--disable-gpu"]
        )
        for checkout in (HERE, *options.checkouts):
            measure(browser, checkout.resolve(), options)


if __name__ == "__main__":
    main()
