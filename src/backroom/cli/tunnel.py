"""A Cloudflare quick tunnel, through an installed `cloudflared`."""

import logging
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self

from backroom.engine import BackroomError

log = logging.getLogger(__name__)

SECONDS_FOR_ADDRESS = 30.0  # cloudflared gives its own request 15
SECONDS_TO_CONNECT = 30.0

_WATCHDOG = Path(__file__).with_name("tunnel_watchdog.py")
# A failure's message names api.trycloudflare.com, which is no tunnel.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
_CONNECTED = "Registered tunnel connection"
# Not flags, since an older cloudflared refuses a flag that it does not know.
_SETTINGS = {
    "TUNNEL_GRACE_PERIOD": "1s",  # or it waits 30 s for open sockets when it is stopped
    "TUNNEL_MANAGEMENT_DIAGNOSTICS": "false",
    "TUNNEL_METRICS": "127.0.0.1:0",  # some builds listen on every address by default
    "TUNNEL_TRANSPORT_PROTOCOL": "auto",  # or a quick tunnel fails where UDP is blocked
}
_INSTALL = """--tunnel needs the program cloudflared, which is not on your PATH. To install it:
  macOS    brew install cloudflared
  Windows  winget install --id Cloudflare.cloudflared
  Linux    a package from https://github.com/cloudflare/cloudflared/releases
It needs no account."""


def find_program() -> str:
    if program := shutil.which("cloudflared"):
        return program
    raise BackroomError(_INSTALL)


class Tunnel:
    """Inside its `with` block, `url` leads to `origin`."""

    def __init__(self, program: str, origin: str) -> None:
        # A user's config file could route the tunnel to another service, so it gets an empty one.
        flags = ["--config", os.devnull, "--no-autoupdate", "--url", origin]
        self._command = [program, "tunnel", *flags]
        self.url = ""
        self.on_end: Callable[[], object] = lambda: None  # called from another thread
        self._lines = deque[str](maxlen=6)
        self._answered, self._ended = threading.Event(), threading.Event()
        self._unconnected = threading.Timer(SECONDS_TO_CONNECT, self._warn_unconnected)

    def __enter__(self) -> Self:
        ours = ("TUNNEL_", "BACKROOM_")  # a user's own tunnel's settings, and our secrets
        env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self._process = subprocess.Popen(
            [sys.executable, "-I", _WATCHDOG, *self._command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=env | _SETTINGS,
            encoding="utf-8",
            errors="replace",
            # Ctrl+C is for the server alone, which then stops the tunnel.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        try:
            threading.Thread(target=self._read, daemon=True).start()
            if not self._answered.wait(SECONDS_FOR_ADDRESS):
                raise self._error(f"cloudflared gave no address in {SECONDS_FOR_ADDRESS:g} s.")
            if not self.url:
                raise self._error(f"cloudflared ended {self._status()} before it gave an address.")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.on_end = lambda: None
        self._unconnected.cancel()
        assert self._process.stdin
        self._process.stdin.close()
        self._process.wait()
        if not self._ended.wait(1) and sys.platform != "win32":  # the watchdog itself was killed
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def check(self) -> None:
        """Raises if the program has ended."""
        if self._ended.is_set():
            raise self._error(
                f"cloudflared ended {self._status()}, so {self.url} no longer works. Every game is "
                "saved. Start Backroom again, and send your friends the new invite."
            )

    def _read(self) -> None:
        """To the end, or the program would block once the pipe is full."""
        assert self._process.stdout
        with self._process.stdout as output:
            for line in output:
                if line.strip() and f"{os.devnull} was empty" not in line:
                    self._lines.append(line.strip()[:300])
                if not self.url and (found := _ADDRESS.search(line)):
                    self.url = found[0]
                    self._unconnected.daemon = True
                    self._unconnected.start()
                    self._answered.set()
                elif _CONNECTED in line:
                    self._unconnected.cancel()
        self._ended.set()
        self._answered.set()
        self.on_end()

    def _warn_unconnected(self) -> None:
        problem = "The tunnel has yet to connect. A firewall may be blocking outgoing port 7844."
        log.warning("%s", self._error(problem))

    def _status(self) -> str:
        return f"with status {self._process.wait()}"

    def _error(self, problem: str) -> BackroomError:
        said = "".join(f"\n  {line}" for line in self._lines.copy())
        return BackroomError(problem + (said and f" Its last lines:{said}"))
