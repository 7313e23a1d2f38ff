"""`backroom serve --tunnel` as a process of its own, with the stand-in for cloudflared."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

from tests.cli import cloudflared
from tests.server.running import ok, web_client


@contextmanager
def serving(folder, behaviour="works", name=cloudflared.NAME, port=0, **env):
    """The process, a client on its machine, a client through the tunnel, and the greeting."""
    command = [sys.executable, "-m", "backroom", "serve", "--tunnel", "--no-browser"]
    with subprocess.Popen(
        [*command, "--port", str(port), "--data", folder],
        env=os.environ | env | {"PATH": cloudflared.install(folder, behaviour, name)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            greeting = ""
            while "Ctrl+C" not in greeting:
                line = process.stdout.readline()
                assert line, process.stderr.read()
                greeting += line
            with (
                web_client(re.search(r"http://\S+", greeting)[0]) as own,
                web_client(cloudflared.last_run(folder)["origin"]) as far,
            ):
                far.headers.update({"Host": name, "Cf-Connecting-IP": "203.0.113.7"})
                ok(own.get("/healthz"))
                yield process, own, far, greeting
        finally:
            process.kill()
