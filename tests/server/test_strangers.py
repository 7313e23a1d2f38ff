"""What someone with no key and no invite can do to a public server, and who they count as."""

import asyncio
import socket
import threading
from contextlib import closing

import pytest

from backroom.engine import SetupError
from backroom.server import guard, network
from backroom.server.app import create_app, create_server
from backroom.server.forwarded import Forwarded, is_hosts_own
from backroom.server.settings import Settings
from backroom.tables.runtime.table_registry import Tables
from backroom.tables.storage.database import locate
from backroom.tables.storage.store import Store
from tests.server.running import SHIPPED, TIME_LIMIT, ok, refusal, web_client

NAME, KEY = "a.trycloudflare.com", {"X-Backroom-Key": "sesame"}
TABLE, TOOL = {"game": "blades"}, "/api/games/angels/tools/enemy-turn"


@pytest.fixture
def clients(tmp_path, monkeypatch):
    """One on the server's machine, and one through its tunnel."""
    monkeypatch.setattr(guard, "PUBLIC_DESCRIPTIONS_A_MINUTE", 1)
    with (
        closing(Store(locate(tmp_path))) as store,
        network.listen("127.0.0.1", 0) as main,
        network.listen("127.0.0.1", 0) as tunnel,
        web_client(network.http_url(*main.getsockname())) as own,
        web_client(network.http_url(*tunnel.getsockname())) as far,
    ):
        settings = Settings(
            shared_url=f"https://{NAME}",
            allowed_hosts=(NAME,),
            table_rate=3,
            key="sesame",
            proxied=True,
            tunnel_port=far.base_url.port,
        )
        server = create_server(create_app(Tables(store, SHIPPED), settings))
        (thread := threading.Thread(target=server.run, args=([main, tunnel],))).start()
        far.headers.update({"Host": NAME, "Cf-Connecting-IP": "203.0.113.7"})
        try:
            yield own, far
        finally:
            server.should_exit = True
            thread.join()


@pytest.mark.slow
def test_only_the_hosts_own_browser_needs_no_key(clients):
    own, far = clients
    assert [ok(each.get("/api/server"))["needs_key"] for each in clients] == [False, True]
    ok(own.post("/api/tables", json=TABLE))
    ok(far.post("/api/tables", json=TABLE, headers=KEY))
    assert refusal(own.post("/api/tables", json=TABLE, headers=far.headers))[0] == 403
    far.headers = {"Host": own.base_url.netloc.decode()}
    assert refusal(far.post("/api/tables", json=TABLE))[0] == 403


@pytest.mark.slow
def test_heavy_work_is_refused_before_its_body_is_read(clients):
    designer = [f"/api/designer/{each}" for each in ("preview", "text", "changes", "jobs")]
    paths = ["/api/imports", "/api/uploads/check", "/api/uploads/tables", *designer]
    for n, path in enumerate(paths):
        head = f"POST {path} HTTP/1.1\r\nHost: {NAME}\r\nCf-Connecting-IP: 203.0.113.{n}\r\n"
        with socket.create_connection(("127.0.0.1", clients[1].base_url.port), TIME_LIMIT) as wire:
            wire.sendall(f"{head}Content-Length: 1000\r\n\r\n".encode())
            assert wire.recv(12) == b"HTTP/1.1 403"


@pytest.mark.slow
def test_a_tool_needs_the_key_and_only_wrong_keys_count_as_guesses(clients):
    _, far = clients

    def ask(**headers):
        return far.post(TOOL, json={"text": ""}, headers=headers).status_code

    assert [ask(**KEY) for _ in range(4)] == [422] * 4
    assert [ask(**{"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(4)] == [403] * 3 + [429]
    assert ask(**KEY) == 429
    assert ask(**{"Cf-Connecting-IP": "203.0.113.8"}) == 403


@pytest.mark.slow
def test_descriptions_are_bounded_for_each_stranger_and_for_all_together(clients):
    own, far = clients
    path = "/api/games/blades/seats"
    asked = [far.get(path, headers={"Cf-Connecting-IP": f"203.0.113.{n}"}) for n in (1, 1, 2, 3, 4)]
    assert [each.status_code for each in asked] == [200, 429, 200, 200, 429]
    ok(own.get(path))


def request(peer, headers, server=("127.0.0.1", 8000)):
    sent = [(name.encode(), value.encode()) for name, value in headers]
    return {
        "type": "http",
        "scheme": "http",
        "client": (peer, 1),
        "server": server,
        "headers": sent,
    }


def resolved(scope, **settings):
    async def app(*_):
        pass

    asyncio.run(Forwarded(app, Settings(**settings))(scope, None, None))
    return scope


@pytest.mark.parametrize(
    ("settings", "peer", "forwarded", "client"),
    [
        ({}, "127.0.0.1", ["192.0.2.1"], "127.0.0.1"),
        ({"sharing": True}, "10.0.0.2", ["192.0.2.1"], "10.0.0.2"),
        ({"proxied": True}, "10.0.0.2", ["192.0.2.1"], "10.0.0.2"),
        ({"proxied": True}, "::1", ["192.0.2.1, 203.0.113.7"], "203.0.113.7"),
        ({"proxied": True}, "127.0.0.1", ["192.0.2.1", "203.0.113.7:4000"], "203.0.113.7"),
        ({"proxied": True}, "127.0.0.1", ["192.0.2.1, 127.0.0.1"], "127.0.0.1"),
        ({"proxied": True}, "127.0.0.1", ["192.0.2.1, nonsense"], "127.0.0.1"),
        ({"proxied": True}, "127.0.0.1", ["2001:db8:0:1:a:b:c:d"], "2001:db8:0:1::"),
        ({"proxied": True}, "127.0.0.1", ["::ffff:203.0.113.7"], "203.0.113.7"),
        ({"proxied": True, "tunnel_port": 1}, "127.0.0.1", ["192.0.2.1"], "127.0.0.1"),
        ({"proxied": True, "tunnel_port": 8000}, "127.0.0.1", ["192.0.2.1"], "tunnel"),
        ({"trusted_proxies": "*"}, "10.0.0.2", ["192.0.2.1, 203.0.113.7"], "203.0.113.7"),
        (
            {"trusted_proxies": "10.0.0.0/8"},
            "10.0.0.2",
            ["1.1.1.1, 192.0.2.1, 10.0.0.3"],
            "192.0.2.1",
        ),
        ({"trusted_proxies": "10.0.0.1"}, "10.0.0.2", ["192.0.2.1"], "10.0.0.2"),
    ],
)
def test_a_client_is_never_who_it_only_claims_to_be(settings, peer, forwarded, client):
    scope = request(peer, [("x-forwarded-for", each) for each in forwarded])
    assert resolved(scope, **settings)["client"][0] == client


@pytest.mark.parametrize(("peer", "scheme"), [("127.0.0.1", "https"), ("10.0.0.2", "http")])
def test_only_a_proxy_sets_the_scheme(peer, scheme):
    scope = request(peer, [("x-forwarded-proto", "https")])
    assert resolved(scope, proxied=True)["scheme"] == scheme


def test_the_home_network_is_not_the_hosts_own_browser():
    scope = request("10.0.0.2", [("host", "localhost")], server=("10.0.0.1", 8000))
    assert not is_hosts_own(scope, Settings(tunnel_port=1))


def test_a_mistyped_proxy_is_refused(tmp_path):
    with closing(Store(locate(tmp_path))) as store, pytest.raises(SetupError, match="'caddy'"):
        create_app(Tables(store, {}), Settings(trusted_proxies="caddy"))
