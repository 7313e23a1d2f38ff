"""Every command in the manual's shell examples runs, page by page, in an empty folder.

They run as written, except that servers listen on a free loopback port, and a simulation is cut to
a few games. The lines that install or test Backroom are left to `.ci/run` and `.ci/install`.
"""

import os
import re
import shlex
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

import backroom
from backroom.engine import find_game
from backroom.engine.packs.loader import starter
from tests.cli import cloudflared
from tests.databases import fresh, needs_postgres
from tests.engine.toy import installed
from tests.manual.pages import PAGES, ROOT, examples
from tests.server.running import ok, web_client

pytestmark = pytest.mark.manual

SETTING_UP = re.compile(
    r"python3 -m venv|\. \.venv|pip install|\(umask|pytest|make test|docker |cd deploy"
)
POSTGRES, SCHEDULER = "postgresql://club@localhost/backroom", "127.0.0.1:8786"
OWN_BOT = ROOT / "docs" / "own-bot.md"  # test_own_bot.py runs it, with the files that it shows
TABLE = "3f9c0a1b7d2e4c58"


def commands(page):
    lines = [line for block in examples(page, "sh") for line in block.splitlines()]
    lines += re.findall(r"(?m)^\$ (.*)", "".join(examples(page, "console")))
    return [re.sub(r"\s+# .*", "", line) for line in lines if not SETTING_UP.match(line)]


def case(page):
    marks = [needs_postgres] * (POSTGRES in " ".join(commands(page)))
    return pytest.param(page, id=page.name, marks=marks)


def furnish(folder):
    """The files that a reader is taken to have."""
    for name in ("docs", "benchmarks"):
        (folder / name).symlink_to(ROOT / name)
    for name in ("mine", "before", "after", "my-cards"):
        (folder / f"{name}.yaml").write_text(starter(find_game("shuffle")), "utf-8")
    (position,) = examples("docs/games/angels-referee.md", "yaml")
    (folder / "position.yaml").write_text(position, "utf-8")
    match, bot = backroom.new_match("violet", 2, seed=1), backroom.new_bot("normal", 1)
    while match.result is None:
        match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
    (folder / "game.json").write_bytes(match.save())


class Shell(ExitStack):
    def __init__(self, folder, database):
        super().__init__()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.ours = {POSTGRES: shlex.quote(database), SCHEDULER: f"127.0.0.1:{self.port}"}
        self.servers = []
        own = {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{cloudflared.install(folder)}",
            "PYTHONPATH": os.pathsep.join(map(str, [folder, ROOT / "examples" / "night-ferry"])),
            **dict.fromkeys(("HOME", "XDG_DATA_HOME"), str(folder)),
        }
        self.place = {"cwd": folder, "env": os.environ | own, "stdin": subprocess.DEVNULL}

    def type(self, line):
        for theirs, ours in self.ours.items():
            line = line.replace(theirs, ours)
        if line.startswith("make run"):
            made = self.run(f"{line} --dry-run --no-print-directory -C {shlex.quote(str(ROOT))}")
            self.type(made.splitlines()[-1].removeprefix(".venv/bin/"))
        elif line.startswith("backroom serve"):
            self.serve(line)
        elif line.startswith("backroom restore"):
            self.stop_servers()
            self.run(line)
        elif line.startswith("backroom tune"):  # such bots may miss the target, which exits with 3
            self.run(f"{line} --games 800 --bots random || test $? = 3")
        elif line.startswith("dask"):
            self.start(line + f" --port {self.port}" * ("scheduler" in line))
        else:
            self.run(line + " --games 6" * bool(re.search("simulate|compare|--games", line)))

    def run(self, line):
        done = subprocess.run(
            line, shell=True, capture_output=True, text=True, timeout=300, **self.place
        )
        assert done.returncode == 0, f"{line}\n{done.stderr}"
        assert done.stdout or ">" in line, line
        return done.stdout

    def start(self, line):
        process = subprocess.Popen(shlex.split(line), stdout=subprocess.PIPE, **self.place)
        self.enter_context(process)
        self.callback(process.terminate)
        return process

    def stop_servers(self):
        while self.servers:
            (server := self.servers.pop()).terminate()
            assert server.wait(60) == 0

    def serve(self, line):
        self.stop_servers()  # a SQLite file has one at a time
        server = self.start(f"{line} --host 127.0.0.1 --port 0 --no-browser")
        self.servers.append(server)
        greeting = server.stdout.readline().decode()
        assert greeting.startswith("Backroom is at"), line
        with web_client(greeting.split()[-1]) as web:
            if not ok(web.get("/api/server"))["needs_key"]:
                made = ok(web.post("/api/tables", json={"game": "violet", "players": 2}))
                self.ours.setdefault(TABLE, made["id"])


@pytest.mark.parametrize(
    "page", [case(page) for page in PAGES if commands(page) and page != OWN_BOT]
)
def test_the_commands_run(page, tmp_path):
    furnish(tmp_path)
    with (
        fresh(tmp_path / "spare") as database,
        installed(tmp_path, ferry="night_ferry:game"),
        Shell(tmp_path, database) as shell,
    ):
        for line in commands(page):
            shell.type(line)
