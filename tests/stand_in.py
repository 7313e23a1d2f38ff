"""A stand-in on loopback for Discord, Slack and ntfy. It records what it is sent."""

import json
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple


class Received(NamedTuple):
    path: str
    body: Any


class StandIn(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.discord = f"{self.origin}/api/webhooks/123/discord-SECRET"
        self.slack = f"{self.origin}/services/T1/B2/slackSECRET"
        self.ntfy = f"{self.origin}/ntfy-SECRET"
        self.hosts = ("none", self.origin)  # for a server that is to reach nothing else
        self.received: list[Received] = []
        self.replies: deque[tuple[int, dict[str, str], object]] = deque()  # then it says 200
        self.may_answer = threading.Event()
        self.may_answer.set()


class _Handler(BaseHTTPRequestHandler):
    server: StandIn

    def do_POST(self) -> None:
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, headers, body = (
            self.server.replies.popleft() if self.server.replies else (200, {}, {})
        )
        self.server.received.append(Received(self.path, json.loads(sent or "null")))
        self.server.may_answer.wait(30)
        reply = json.dumps(body).encode()
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(len(reply))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply)

    do_GET = do_POST

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def standing_in() -> Iterator[StandIn]:
    with StandIn() as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server
        finally:
            server.may_answer.set()
            server.shutdown()
            thread.join()
