"""Firefox and WebKit as the system packages them, which Playwright cannot drive.

Each is asked for the same few things through its own standard protocol. Firefox speaks WebDriver
BiDi by itself, and so needs no geckodriver, which Debian lacks.
"""

import base64
import itertools
import json
import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack

import httpx
import pytest
from websockets.sync.client import connect

PATIENCE = 60  # seconds


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed.")
    return found


def eventually(attempt, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := attempt()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}."
        time.sleep(0.05)
    return found


def tap(x, y):
    moves = [{"type": "pointerMove", "x": x, "y": y}]
    moves += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": moves}]


class Browser(ExitStack):
    def run(self, command, **options):
        process = self.enter_context(subprocess.Popen(command, text=True, **options))
        self.callback(process.terminate)
        return process


class Firefox(Browser):
    def start(self, folder):
        # It resolves no name, so that it reaches nothing but the server on loopback.
        (folder / "user.js").write_text('user_pref("network.dns.disabled", true);\n')
        command = [program("firefox-esr", "firefox"), "--headless", "--no-remote"]
        command += ["--profile", str(folder), "--remote-debugging-port", "0"]
        log = folder / "stderr"
        output = self.enter_context(log.open("w"))
        self.run(command, stdout=output, stderr=output, env=os.environ | {"HOME": str(folder)})
        listening = eventually(lambda: re.search(r"ws://\S+", log.read_text()), "Firefox")
        self._socket = self.enter_context(connect(f"{listening[0]}/session", max_size=None))
        self._numbers = itertools.count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.getTree")["contexts"][0]["context"]

    def _ask(self, method, **params):
        self._socket.send(
            json.dumps({"id": next(self._numbers), "method": method, "params": params})
        )
        answer = json.loads(self._socket.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def visit(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._ask("browsingContext.reload", context=self._tab, wait="complete")

    def evaluate(self, expression):
        found = self._ask(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert found["type"] == "success", found
        return json.loads(found["result"]["value"])

    def click(self, x, y):
        self._ask("input.performActions", context=self._tab, actions=tap(x, y))

    def picture(self):
        shot = self._ask("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(shot["data"])


class WebKit(Browser):
    def start(self, folder):
        driver, xvfb = program("WebKitWebDriver"), program("Xvfb")
        command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
        display = self.run(command, stdout=subprocess.PIPE).stdout.readline().strip()
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        environment = os.environ | {"DISPLAY": f":{display}", "HOME": str(folder)}
        environment |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        self.run([driver, "--host=127.0.0.1", f"--port={port}"], env=environment)
        client = httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False
        )
        self._client, self._session = self.enter_context(client), ""
        eventually(self._listening, "WebKit")
        self._session = "/" + self._ask("POST", "", capabilities={})["sessionId"]
        self.callback(self._ask, "DELETE", "")

    def _listening(self):
        try:
            return self._client.get("/status").is_success
        except httpx.ConnectError:
            return False

    def _ask(self, method, path, **body):
        sent = body if method == "POST" else None
        answer = self._client.request(method, f"/session{self._session}{path}", json=sent)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def visit(self, url):
        self._ask("POST", "/url", url=url)

    def reload(self):
        self._ask("POST", "/refresh")

    def evaluate(self, expression):
        return self._ask("POST", "/execute/sync", script=f"return ({expression})", args=[])

    def click(self, x, y):
        self._ask("POST", "/actions", actions=tap(x, y))

    def picture(self):
        return base64.b64decode(self._ask("GET", "/screenshot"))
