"""A real server on loopback, and a small client for it."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from socket import socket
from typing import Any

import httpx
from websockets.sync.client import ClientConnection, connect

from backroom.server import network, static_files
from backroom.server.app import create_app, create_server
from backroom.server.settings import Settings
from backroom.tables.model.catalog import Games, installed_games
from backroom.tables.runtime.table_registry import Tables
from backroom.tables.storage.database import locate
from backroom.tables.storage.store import Store
from tests.tables.raid.game import GAMES

Json = dict[str, Any]

SHIPPED = installed_games()
TIME_LIMIT = 30  # seconds before a test that hangs is failed
_ids = count()


@contextmanager
def running(
    data: Path,
    games: Games = GAMES,
    settings: Settings | None = None,
    web: Path = static_files.WEB,
    listener: socket | None = None,
    **tables: Any,
) -> Iterator[httpx.Client]:
    """With a `listener` that the test keeps open, a second server has the first one's address."""
    listening = listener.dup() if listener else network.listen("127.0.0.1", 0)
    with listening as listener, closing(Store(locate(data))) as store:
        server = create_server(
            create_app(Tables(store, games, **tables), settings or Settings(), web)
        )
        url = network.http_url(*listener.getsockname())
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            with web_client(url) as client:
                assert client.get("/healthz").status_code == 200
                yield client
        finally:
            server.should_exit = True
            thread.join()


def web_client(url: str) -> httpx.Client:
    return httpx.Client(base_url=url, timeout=TIME_LIMIT, trust_env=False)


def ok(response: httpx.Response) -> Any:
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response: httpx.Response) -> tuple[int, str]:
    assert list(response.json()) == ["detail"]
    assert isinstance(response.json()["detail"], str)
    return response.status_code, response.json()["detail"]


def move_body(state: Json, move: str | list[str]) -> Json:
    return {"move": move, "question": state["question"], "id": f"move-{next(_ids)}"}


class Socket:
    def __init__(self, connection: ClientConnection) -> None:
        self.connection = connection

    def send(self, message: Json) -> None:
        self.connection.send(json.dumps(message))

    def next(self) -> Json:
        message: Json = json.loads(self.connection.recv(TIME_LIMIT))
        return message

    def answer(self) -> Json:
        """The next message that answers a request."""
        while "ack" not in (message := self.next()) and "status" not in message:
            pass
        return message


class Holder:
    """Someone who holds a token for a table."""

    def __init__(self, web: httpx.Client, table_id: str, token: str) -> None:
        self.web, self.path, self.token = web, f"/api/tables/{table_id}", token

    def get(self, route: str = "") -> httpx.Response:
        return self.web.get(self.path + route, headers={"Authorization": f"Bearer {self.token}"})

    def post(self, route: str, body: object) -> httpx.Response:
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.web.post(self.path + route, json=body, headers=headers)

    @property
    def state(self) -> Json:
        state: Json = ok(self.get())
        return state

    def play(self, move: str | list[str]) -> Json:
        state: Json = ok(self.post("/moves", move_body(self.state, move)))
        return state

    def asked(self) -> Json:
        """The state, once the bots have left it to this seat."""
        return self._once("question")

    def finished(self) -> Json:
        """The state, once the bots have played the game out."""
        return self._once("result")

    def _once(self, key: str) -> Json:
        deadline = time.monotonic() + TIME_LIMIT
        while not (state := self.state)[key]:
            assert time.monotonic() < deadline
            time.sleep(0.01)
        return state

    @contextmanager
    def connect(self, **options: Any) -> Iterator[Socket]:
        """A socket that has yet to send its token."""
        url = str(self.web.base_url.copy_with(scheme="ws", path=f"{self.path}/live"))
        with connect(url, proxy=None, max_size=None, max_queue=None, **options) as connection:
            yield Socket(connection)

    @contextmanager
    def live(self, **hello: Any) -> Iterator[Socket]:
        with self.connect() as socket:
            socket.send({"token": self.token, **hello})
            yield socket


class Party:
    """A new table. By default it is a long raid for two, with no guard."""

    def __init__(self, web: httpx.Client, **body: Any) -> None:
        default = {"game": "raid", "pack": "endless", "options": {"guard": False}}
        self.web = web
        self.made = ok(web.post("/api/tables", json=body if "game" in body else default | body))
        self.id = self.made["id"]
        self.host = Holder(web, self.id, self.made["host_token"])
        self.spectator = Holder(web, self.id, self.made["invite"])

    def claim(self, seat: str, name: str = "Ann") -> httpx.Response:
        body = {"invite": self.made["invite"], "name": name}
        return self.web.post(f"/api/tables/{self.id}/seats/{seat}", json=body)

    def sit(self, seat: str, name: str = "Ann") -> Holder:
        return Holder(self.web, self.id, ok(self.claim(seat, name))["token"])

    def pair(self) -> tuple[Holder, Holder]:
        return self.sit("p1", "Ann"), self.sit("p2", "Bob")
