"""`backroom serve --tunnel`, with a stand-in for cloudflared. The tests play Cloudflare's part."""

import os
import re
import signal
import sys

import psutil
import pytest

from backroom.cli import tunnel
from backroom.engine import BackroomError
from tests.cli import cloudflared
from tests.cli.tunnel_server import serving
from tests.server.processes import eventually
from tests.server.running import TIME_LIMIT, Holder, Party, ok, refusal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a script")


def has_stopped(folder):
    try:
        return psutil.Process(cloudflared.last_run(folder)["pid"]).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def stand_in(folder, behaviour):
    cloudflared.install(folder, behaviour)
    return tunnel.Tunnel(str(folder / "programs" / "cloudflared"), "http://127.0.0.1:1")


@pytest.mark.slow
def test_a_game_goes_on_next_week_at_a_new_address(tmp_path, backroom):
    with serving(tmp_path, TUNNEL_NAME="mine") as (process, own, far, greeting):
        assert f"Invites lead to https://{cloudflared.NAME}\n" in greeting
        run = cloudflared.last_run(tmp_path)
        assert run["args"][:4] == ["tunnel", "--config", os.devnull, "--no-autoupdate"]
        assert "TUNNEL_NAME" not in run["env"]
        party = Party(own, game="blades", players=1)
        party.web = far
        ann = party.sit("p1")
        state = ann.play(ann.state["moves"][0]["text"])
        assert refusal(far.post("/api/tables", json={"game": "blades"}))[0] == 403
        key = {"X-Backroom-Key": re.search(r"the key (\w{20})\n", greeting)[1]}
        ok(far.post("/api/tables", json={"game": "blades"}, headers=key))
        process.send_signal(signal.SIGINT)
        assert (process.wait(TIME_LIMIT), has_stopped(tmp_path)) == (0, True)

    with serving(tmp_path, name="next-week.trycloudflare.com") as (_, own, far, _):
        page = f"https://next-week.trycloudflare.com/t/{party.id}"
        invite = ok(Holder(own, party.id, party.host.token).get("/invite"))
        assert (invite["url"], invite["sharing"]) == (f"{page}#invite={party.made['invite']}", True)
        assert Holder(far, party.id, ann.token).state["version"] == state["version"]
        link = backroom(f"tables --data {tmp_path} --host-link {party.id}").out
        assert link.startswith(f"{page}#host=")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "behaviour"), [("SIGHUP", "works"), ("SIGKILL", "works"), ("SIGTERM", "stubborn")]
)
def test_the_program_stops_however_the_server_ends(tmp_path, name, behaviour):
    with serving(tmp_path, behaviour) as (process, *_):
        assert not has_stopped(tmp_path)
        process.send_signal(getattr(signal, name))
        assert process.wait(TIME_LIMIT) == (-signal.SIGKILL if name == "SIGKILL" else 0)
        eventually(lambda: has_stopped(tmp_path))


@pytest.mark.slow
def test_the_server_says_so_and_stops_when_the_program_dies(tmp_path):
    with serving(tmp_path) as (process, *_):
        os.kill(cloudflared.last_run(tmp_path)["pid"], signal.SIGKILL)
        said = process.communicate(timeout=TIME_LIMIT)[1]
        assert (process.returncode, "Traceback" in said) == (1, False)
        assert f"status 137, so https://{cloudflared.NAME} no longer works" in said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("behaviour", "seconds", "reason"),
    [
        ("offline", TIME_LIMIT, "(?s)status 1 before it gave an address.*no route"),
        ("silent", 2, "gave no address in 2 s"),
    ],
)
def test_no_address_is_an_error(tmp_path, monkeypatch, behaviour, seconds, reason):
    monkeypatch.setattr(tunnel, "SECONDS_FOR_ADDRESS", seconds)
    with pytest.raises(BackroomError, match=reason), stand_in(tmp_path, behaviour):
        pass
    assert not (tmp_path / "cloudflared.json").exists() or has_stopped(tmp_path)


@pytest.mark.slow
def test_a_tunnel_that_never_connects_gets_a_warning(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(tunnel, "SECONDS_TO_CONNECT", 0)
    with stand_in(tmp_path, "blocked"):
        eventually(lambda: "yet to connect" in caplog.text)


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("", "brew install cloudflared"),
        ("--public-url https://example.org", "leave --public-url out"),
        ("--host 192.0.2.1", "leave --host out"),
    ],
)
def test_what_cannot_work_is_refused_at_once(backroom, monkeypatch, tmp_path, flags, reason):
    monkeypatch.setenv("PATH", str(tmp_path))
    status, _, said = backroom(f"serve --tunnel --no-browser --port 0 --data new {flags}")
    assert (status, reason in said, os.path.lexists("new")) == (1, True, False)
