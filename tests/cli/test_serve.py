"""`backroom serve` and `backroom tables`, as real processes on loopback."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import MagicMock, Mock

import pytest

from backroom.cli import serve as commands
from backroom.cli.tables import tables
from backroom.engine import BackroomError
from backroom.server import app, network
from backroom.tables.storage.database import locate
from backroom.tables.storage.store import Store
from tests.server.running import TIME_LIMIT, Holder, Party, move_body, ok, refusal, web_client

BACKROOM = [sys.executable, "-c", "from backroom.cli import main; main()"]


def backroom(*args):
    return subprocess.run(
        [*BACKROOM, *map(str, args)], capture_output=True, text=True, timeout=TIME_LIMIT
    )


@contextmanager
def serving(data, port=0):
    command = [*BACKROOM, "serve", "--no-browser", "--port", str(port), "--data", str(data)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            line = process.stdout.readline()
            assert line.startswith("Backroom is at http://127.0.0.1:"), line
            with web_client(line.split()[-1]) as web:
                yield process, web
        finally:
            process.kill()


@pytest.mark.slow
def test_a_killed_server_goes_on_from_the_same_question(tmp_path):
    with serving(tmp_path) as (process, web):
        party = Party(web, game="violet", players=1, bots={"house": "easy"})
        ann = party.sit("p1")
        for _ in range(6):
            state = ann.asked()
            ok(ann.post("/moves", body := move_body(state, state["moves"][0]["text"])))
        state, log = ann.asked(), ok(ann.get("/log"))
        everyone = dict.fromkeys(("house", "p1"), "random")
        bots = Party(web, game="violet", players=1, bots=everyone, pace=10)
        port = web.base_url.port
        process.kill()
        assert process.wait() != 0

    with serving(tmp_path, port) as (process, web):
        ann = Holder(web, party.id, ann.token)
        assert (ann.state, ok(ann.get("/log"))) == (state, log)
        assert ok(ann.post("/moves", body)) == state
        assert ann.play(state["moves"][0]["text"])["version"] > state["version"]
        host = Holder(web, bots.id, bots.host.token)
        ok(host.post("/host", {"action": "pace", "pace": 0}))
        assert host.finished()["result"]["finished"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process")
def test_a_running_servers_tables_are_listed_and_get_a_new_host_link(tmp_path):
    with serving(tmp_path) as (process, web):
        party = Party(web, game="violet", players=2, bots={"house": "easy"})
        ann = party.sit("p1", "[bold]Ann")
        listing = backroom("tables", "--data", tmp_path).stdout
        seats = re.escape("house: easy bot, p1: [bold]Ann, p2: empty")
        assert re.search(rf"^{party.id} +violet +[\d :-]+ waiting +{seats}$", listing, re.M)

        port = web.base_url.port
        link = backroom("tables", "--data", tmp_path, "--host-link", party.id, "--port", port)
        page, _, token = link.stdout.strip().partition("#host=")
        assert page == f"http://127.0.0.1:{port}/t/{party.id}"
        assert ok(Holder(web, party.id, token).get("/summary"))["role"] == "host"
        assert refusal(party.host.get())[0] == 401

        with ann.live() as socket:
            socket.next()
            process.send_signal(signal.SIGINT)
            output = process.communicate(timeout=TIME_LIMIT)[0]
        assert process.returncode == 0
        assert [line[:15] for line in output.splitlines()] in ([], ["Games are saved"])


def test_a_taken_port_gets_a_clear_message(tmp_path):
    with network.listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        done = backroom("serve", "--no-browser", "--port", port, "--data", tmp_path)
    assert done.returncode != 0
    assert f"Port {port} is in use. Choose another with --port." in done.stderr
    assert "Traceback" not in done.stderr


def test_tables_with_nothing_to_show(tmp_path, capsys):
    tables(tmp_path)
    assert "no tables yet" in capsys.readouterr().out
    assert list(tmp_path.iterdir()) == []
    Store(locate(tmp_path)).close()
    with pytest.raises(BackroomError, match="no such table"):
        tables(tmp_path, host_link="0" * 16)
    (tmp_path / "file").touch()
    with pytest.raises(BackroomError, match="it is a file"):
        tables(tmp_path / "file")


@pytest.mark.parametrize(
    ("flags", "found", "listens", "sharing", "shared_url"),
    [
        ({}, "192.168.1.20", "127.0.0.1", False, None),
        ({"share": True}, "192.168.1.20", "0.0.0.0", True, "http://192.168.1.20:8000"),
        ({"share": True}, None, "0.0.0.0", True, None),
        ({"share": True, "host": "127.0.0.1"}, "192.168.1.20", "127.0.0.1", True, None),
        ({"host": "10.0.0.5"}, "192.168.1.20", "10.0.0.5", True, "http://10.0.0.5:8000"),
    ],
)
def test_an_invite_names_only_an_address_that_the_server_listens_on(
    tmp_path, monkeypatch, capsys, flags, found, listens, sharing, shared_url
):
    """No socket is opened: the listener, the server and the address are all stand-ins."""
    listen, create_app = MagicMock(), Mock()
    listen.return_value.__enter__.return_value.getsockname.return_value = (listens, 8000)
    monkeypatch.setattr(network, "listen", listen)
    monkeypatch.setattr(network, "lan_address", lambda: found)
    monkeypatch.setattr(app, "create_app", create_app)
    monkeypatch.setattr(app, "create_server", Mock())
    commands.serve(data=tmp_path, no_browser=True, **flags)
    listen.assert_called_once_with(listens, 8000)
    settings = create_app.call_args.args[1]
    assert (settings.sharing, settings.shared_url) == (sharing, shared_url)
    assert ("home network" in capsys.readouterr().out) == sharing


@pytest.fixture
def settings_for(monkeypatch, backroom):
    """Runs `serve` up to the point of serving, and gives its settings."""
    monkeypatch.setattr(app, "create_app", create_app := Mock())
    monkeypatch.setattr(app, "create_server", Mock())

    def run(flags):
        assert backroom(f"serve --no-browser --port 0 {flags}")[0] == 0
        return create_app.call_args.args[1]

    return run


@pytest.mark.parametrize(
    ("flags", "rates"),
    [
        ("", (5_000, 1_200)),
        ("--public-url https://example.org", (50, 20)),
        ("--public-url https://example.org --move-rate 5000 --table-rate 7", (5_000, 7)),
    ],
)
def test_a_public_server_has_rates_for_people_unless_told(settings_for, flags, rates):
    settings = settings_for(f"--data games {flags}")
    assert (settings.move_rate, settings.table_rate) == rates


def test_a_host_link_has_the_last_servers_address(settings_for, backroom, monkeypatch):
    monkeypatch.setattr(Store, "new_host_token", lambda *_: "new")
    local = settings_for("--data other").local_url
    assert backroom("tables --data other --host-link a").out == f"{local}/t/a#host=new\n"
    settings_for("--data games --public-url https://example.org/club/")
    assert backroom("backup sqlite:///other/backroom.sqlite3 --data games")[0] == 0
    for data in ("games", "other"):
        link = backroom(f"tables --data {data} --host-link a").out
        assert link == "https://example.org/club/t/a#host=new\n"


def test_backup_says_what_it_copied_and_the_copy_opens(backroom):
    Store(locate(Path("games"))).close()
    assert backroom("backup copy.db --data games").out == "Copied 0 tables to copy.db.\n"
    assert backroom("tables --database sqlite:///copy.db").out.startswith("There are no tables")


@pytest.mark.parametrize(
    ("flag", "reason"),
    [("--public-url example.org", "like https://"), ("--public-url http://a/b?c", "like https://")],
)
def test_a_public_url_is_a_site_and_perhaps_a_path(backroom, flag, reason):
    status, _, err = backroom(f"serve --no-browser --port 0 {flag}")
    assert (status, reason in err) == (1, True)


def test_without_its_driver_postgresql_says_what_to_install(backroom, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert (
        '-m pip install "psycopg[binary]"'
        in backroom("tables --database postgresql://127.0.0.1:1/x").err
    )
