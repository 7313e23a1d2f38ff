"""`backroom serve` as a real process on loopback, under a name that is not localhost."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import backroom

# Browsers trust localhost as they do HTTPS. Friends on a home network get no such favours.
HOST = "backroom.test"
QUICK = Path(__file__).with_name("quick_server.py")


class Server:
    def __init__(
        self, data: Path, packs: dict[str, str] | None = None, *, quick: bool = True
    ) -> None:
        """`packs` gives the text of a further pack for a game. It is offered as `trial`."""
        self.data, self.port = data, 0
        self.program = ["-P", str(QUICK)] if quick else ["-m", "backroom"]
        self.environment = os.environ | {"SEED_FILE": str(data / "seed")}
        data.mkdir(exist_ok=True)
        self.seed("")
        if packs:  # a table takes only shipped packs, so a copy of the package ships these
            copy = shutil.copytree(Path(backroom.__file__).parent, data / "code" / "backroom")
            for game, text in packs.items():
                (copy / "games" / game / "packs" / "trial.yaml").write_text(text, "utf-8")
            self.environment["PYTHONPATH"] = str(copy.parent)
        self.start()

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    def seed(self, words: str) -> None:
        """Settles the dice of the tables to come. `SEED=7 make tour` gives others."""
        (self.data / "seed").write_text(f"{os.environ.get('SEED', '')} {words}", "utf-8")

    def start(self) -> None:
        """On any free port at first, and on the same one after that."""
        options = ["--port", str(self.port), "--data", str(self.data), "--allow-host", HOST]
        command = [sys.executable, *self.program, "serve", "--no-browser", *options]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=self.environment
        )
        assert self.process.stdout
        greeting = self.process.stdout.readline()  # said once the port is listening
        found = re.search(r"127\.0\.0\.1:(\d+)", greeting)
        assert found, f"The server did not start: {greeting!r}"
        self.port = int(found[1])

    def kill(self) -> None:
        """With no chance to tidy up."""
        self.process.kill()
        self.process.communicate()
