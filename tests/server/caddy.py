"""`backroom serve` under a path, behind a real Caddy with the project's Caddyfile, on loopback.

with behind_caddy(tmp_path, "/games", "--move-rate", "1000") as site, site.client() as web:
    party = Party(web, game="blades", players=1)
    site.restart()

A browser opens `site.url` with `ignore_https_errors`.
"""

import os
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.server.processes import eventually
from tests.server.running import TIME_LIMIT, Socket

ROOT = Path(__file__).parents[2]
KEY = "sesame"
# Nothing may listen beyond loopback, ask for a real certificate, or change whom the system trusts.
_LOCAL = """admin off
default_bind 127.0.0.1
local_certs
skip_install_trust
auto_https disable_redirects
ocsp_stapling off"""


def program(name):
    if not (found := shutil.which(name)):
        (pytest.fail if "CI" in os.environ else pytest.skip)(f"{name} is not installed")
    return found


def free_ports(count):
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in held]


def swapped(text, swaps):
    for old, new in swaps.items():
        assert old in text
        text = text.replace(old, str(new))
    return text


class Site:
    def __init__(self, folder, path, flags, env):
        self.folder, (self.port, self.upstream) = folder, free_ports(2)
        self.origin = f"https://127.0.0.1:{self.port}"
        self.url = self.origin + path
        self._env = os.environ | {"BACKROOM_KEY": KEY} | env
        self._command = [sys.executable, "-m", "backroom", "serve", "--no-browser", *flags]
        self._command += ["--port", str(self.upstream), "--public-url", self.url]
        self._command += ["--database", f"sqlite:///{folder / 'backroom.sqlite3'}"]
        self._server = None

    def start(self):
        self._server = subprocess.Popen(self._command, env=self._env, stdout=subprocess.DEVNULL)
        eventually(self._is_up)

    def kill(self):
        if self._server:
            self._server.kill()
            self._server.wait()

    def restart(self):
        """Kills Backroom and starts it again. Caddy stays up."""
        self.kill()
        self.start()

    @property
    def tls(self):
        root = self.folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"
        return ssl.create_default_context(cafile=root)

    def client(self, source="127.0.0.1"):
        """As the site's page would ask, with the key, from this loopback address."""
        return httpx.Client(
            base_url=self.url,
            headers={"Origin": self.origin, "X-Backroom-Key": KEY},
            transport=httpx.HTTPTransport(verify=self.tls, local_address=source),
            timeout=TIME_LIMIT,
            trust_env=False,
        )

    @contextmanager
    def live(self, holder):
        url = f"{self.url.replace('https', 'wss', 1)}{holder.path}/live"
        with connect(url, ssl=self.tls, origin=self.origin, proxy=None) as connection:
            (live := Socket(connection)).send({"token": holder.token})
            yield live

    def _is_up(self):
        assert self._server.poll() is None
        with suppress(OSError, httpx.TransportError), self.client() as web:
            return web.get("/healthz").status_code == 200
        return False


@contextmanager
def behind_caddy(folder, path="/games", *flags, **env):
    """`flags` and `env` are for `backroom serve`."""
    caddy, site = program("caddy"), Site(folder, path, flags, env)
    swaps = {"admin off": _LOCAL, "backroom:8000": f"127.0.0.1:{site.upstream}"}
    (config := folder / "Caddyfile").write_text(swapped((ROOT / "Caddyfile").read_text(), swaps))
    own = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    own["BACKROOM_DOMAIN"] = f"127.0.0.1:{site.port}"
    with (
        (folder / "caddy.log").open("w") as log,
        subprocess.Popen([caddy, "run", "--config", config], env=own, stderr=log) as process,
    ):
        try:
            site.start()
            yield site
        finally:
            site.kill()
            process.kill()
