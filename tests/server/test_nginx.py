"""The service's command and the nginx block of docs/online.md, run for real on loopback."""

import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from backroom.engine import limits
from tests.engine.released_saves import KEPT
from tests.server.processes import eventually
from tests.server.running import TIME_LIMIT, Party, Socket, ok, refusal

PAGE = (Path(__file__).parents[2] / "docs" / "online.md").read_text(encoding="utf-8")
NAME, KEY = "games.example.org", "sesame"
SITE = f"https://{NAME}"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


def from_the_page(pattern, swaps):
    (text,) = re.findall(pattern, PAGE, re.DOTALL)
    for old, new in swaps.items():
        assert old in text
        text = text.replace(old, str(new))
    return text


@contextmanager
def started(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Proxy:
    def __init__(self, folder):
        self.folder = folder
        make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
        make += f" -subj /CN={NAME} -addext subjectAltName=DNS:{NAME},IP:127.0.0.1"
        make += " -keyout privkey.pem -out fullchain.pem"
        subprocess.run(make.split(), cwd=folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.address = free.getsockname()

    def command(self, upstream):
        swaps = {
            "listen 443": f"listen 127.0.0.1:{self.address[1]}",
            f"/etc/letsencrypt/live/{NAME}": self.folder,
            "http://127.0.0.1:8000": upstream,
        }
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (config := self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}\nhttp { access_log off;\n"
            + "".join(f"{kind}_temp_path {kind};\n" for kind in kinds)
            + from_the_page(r"```nginx\n(.*?)```", swaps)
            + "}"
        )
        return [NGINX, "-p", self.folder, "-c", config, "-e", "stderr"]

    def is_up(self):
        with socket.socket() as probe:
            return probe.connect_ex(self.address) == 0

    def client(self, source="127.0.0.1"):
        """As the site's page would ask, from this loopback address."""
        return httpx.Client(
            base_url=f"https://127.0.0.1:{self.address[1]}",
            headers={"Host": NAME, "Origin": SITE, "X-Backroom-Key": KEY},
            transport=httpx.HTTPTransport(verify=self.tls, local_address=source),
            timeout=TIME_LIMIT,
            trust_env=False,
        )


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    if not (NGINX and shutil.which("openssl")):
        (pytest.fail if "CI" in os.environ else pytest.skip)("nginx or openssl is not installed")
    proxy = Proxy(tmp_path_factory.mktemp("nginx"))
    swaps = {"--port 8000": "--port 0", "/var/lib/backroom": proxy.folder, "\\\n": ""}
    flags = shlex.split(from_the_page(r"ExecStart=\S+ (.*?[^\\])\n", swaps))
    env = os.environ | {"BACKROOM_KEY": KEY}
    env.pop("BACKROOM_DATABASE", None)
    with started(
        [sys.executable, "-m", "backroom", *flags], env=env, stdout=subprocess.PIPE
    ) as app:
        upstream = re.search(r"http://\S+", app.stdout.readline().decode())[0]
        with started(proxy.command(upstream)):
            eventually(proxy.is_up)
            yield proxy


def test_a_move_over_https_is_pushed_over_wss_and_the_invite_leads_to_the_site(proxy):
    with proxy.client() as web, socket.create_connection(proxy.address) as wire:
        party = Party(web, game="blades", players=1)
        ann, invite = party.sit("p1"), party.spectator.token
        assert ok(ann.get("/invite"))["url"] == f"{SITE}/t/{party.id}#invite={invite}"
        url = f"wss://{NAME}{ann.path}/live"
        with connect(url, sock=wire, ssl=proxy.tls, origin=SITE, proxy=None) as connection:
            live = Socket(connection)
            live.send({"token": ann.token})
            before = live.next()
            after = ann.play(before["moves"][0]["text"])
            assert live.next()["version"] == after["version"] > before["version"]


@pytest.mark.slow
def test_the_largest_import_gets_through(proxy):
    with proxy.client() as web:
        assert ok(web.post("/api/imports", content=KEPT["blades-1"].ljust(limits.SAVE_BYTES)))["id"]


@pytest.mark.skipif(sys.platform != "linux", reason="it needs several loopback addresses")
def test_guesses_at_the_key_are_counted_by_the_clients_true_address(proxy):
    def random_bot_move(web, n):
        headers = {"X-Backroom-Key": str(n), "X-Forwarded-For": f"127.0.1.{n}"}
        return refusal(web.post("/api/tables", json={"game": "blades"}, headers=headers))[0]

    with proxy.client("127.0.0.2") as hasty, proxy.client("127.0.0.3") as other:
        assert {random_bot_move(hasty, n) for n in range(30)} == {403, 429}
        assert random_bot_move(other, 0) == 403
