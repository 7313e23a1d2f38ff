"""The Caddyfile, compose.yaml and the Dockerfile's commands, as far as they run with no engine."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from backroom.cli.tables import tables
from backroom.server.settings import PUBLIC_TABLES_A_MINUTE
from tests.server.caddy import ROOT, behind_caddy, free_ports, program, swapped
from tests.server.running import TIME_LIMIT, Party, ok, refusal

pytestmark = pytest.mark.slow

DOCKERFILE = (ROOT / "Dockerfile").read_text()
SERVICE = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["backroom"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    trust = SERVICE["environment"]["FORWARDED_ALLOW_IPS"]
    with behind_caddy(tmp_path_factory.mktemp("caddy"), FORWARDED_ALLOW_IPS=trust) as site:
        yield site


def test_a_game_is_played_under_a_path_and_outlives_a_restart(site, capsys):
    with site.client() as web:
        party = Party(web, game="blades", players=1)
        ann, page = party.sit("p1"), f"{site.url}/t/{party.id}"
        assert ok(ann.get("/invite"))["url"] == f"{page}#invite={party.spectator.token}"
        assert web.get(site.url, follow_redirects=True).url == f"{site.url}/"
        site.restart()
        with site.live(ann) as live:
            before = live.next()
            after = ann.play(before["moves"][0]["text"])
            assert live.next()["version"] == after["version"] > before["version"]
    tables(site.folder, host_link=party.id, port=site.upstream)
    assert capsys.readouterr().out.startswith(f"{page}#host=")


@pytest.mark.skipif(sys.platform != "linux", reason="it needs several loopback addresses")
def test_a_forged_address_beats_no_limit_and_the_default_is_for_people(site):
    def guess(web, n):
        forged = dict.fromkeys(("X-Forwarded-For", "Cf-Connecting-IP"), f"127.0.1.{n}")
        headers = forged | {"X-Backroom-Key": str(n)}
        return refusal(web.post("/api/tables", json={"game": "blades"}, headers=headers))[0]

    with site.client("127.0.0.2") as hasty, site.client("127.0.0.3") as other:
        assert {guess(hasty, n) for n in range(2 * PUBLIC_TABLES_A_MINUTE)} == {403, 429}
        assert guess(other, 0) == 403


def test_compose_accepts_the_file_only_with_a_key(tmp_path):
    def config(settings):
        (tmp_path / ".env").write_text(settings)
        command, env = [program("docker-compose"), "config"], {"HOME": str(tmp_path)}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    shutil.copy(ROOT / "compose.yaml", tmp_path)
    refused = config(site := "BACKROOM_DOMAIN=example.org\nBACKROOM_PATH=/games\n")
    assert (refused.returncode != 0, "BACKROOM_KEY" in refused.stderr) == (True, True)
    service = yaml.safe_load(config(site + "BACKROOM_KEY=k\n").stdout)["services"]["backroom"]
    assert service["environment"]["BACKROOM_PUBLIC_URL"] == "https://example.org/games"
    assert "ports" not in service  # it trusts whoever connects to be Caddy


def test_the_images_command_wants_a_key_and_passes_its_health_check(tmp_path):
    (port,) = free_ports(1)
    health, command = map(json.loads, re.findall(r"CMD (\[.*\])", DOCKERFILE))
    assert SERVICE["healthcheck"]["test"] == ["CMD", *health]
    command[-1] = swapped(command[-1], {"0.0.0.0": "127.0.0.1", "8000": port})
    health[-1] = swapped(health[-1], {"8000": port})
    env = {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}",
        **dict.fromkeys(("HOME", "XDG_DATA_HOME"), str(tmp_path)),
        "BACKROOM_PUBLIC_URL": "https://example.org/games",
        "BACKROOM_NOTIFY_HOSTS": "",
    }

    def run(line):
        return subprocess.run(line, env=env, capture_output=True, text=True, timeout=TIME_LIMIT)

    assert "BACKROOM_KEY" in run(command).stderr
    assert run(health).returncode == 1
    with subprocess.Popen(command, env=env | {"BACKROOM_KEY": "k"}, stdout=subprocess.PIPE) as app:
        try:
            assert app.stdout.readline().endswith(b"/games/\n")
            assert run(health).returncode == 0
        finally:
            app.terminate()
        assert app.wait(TIME_LIMIT) == 0
    assert list(tmp_path.rglob("backroom.sqlite3"))
