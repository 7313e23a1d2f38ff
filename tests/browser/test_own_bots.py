"""An installed bot is offered for a seat, and a remote one is shown as a bot."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE
from tests.browser.server import HOST, Server

ROOT = Path(__file__).parents[2]


@pytest.fixture
def server(chromium, tmp_path, monkeypatch):
    (package := tmp_path / "mine-1.dist-info").mkdir()
    (package / "METADATA").write_text("Metadata-Version: 2.1\nName: mine\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[backroom.bots]\nbad = tests.bots.own_bots:raises\n")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), str(ROOT)]))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    running = Server(tmp_path / "data")
    yield running
    running.kill()


@pytest.mark.tour
def test_people_play_beside_an_installed_bot_and_a_remote_one(server, new_device):
    ann = new_device(PHONE)
    ann.open_table("Ann", 3, {"Player 2": "friend", "Player 3": "bad"})
    link = ann.link("Invite link").replace(HOST, "127.0.0.1")
    command = [sys.executable, "examples/remote_bot.py", link, "p2", "tests.bots.own_bots:First"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL) as client:
        try:
            expect(ann.page.locator(".company")).to_contain_text("First (computer) connected")
            ann.press("Play as")
            expect(ann.story).to_contain_text("The bot bad (Player 3) raised an error")
            ann.press("Menu", "Seats")
            expect(ann.dialog.locator(".who strong")).to_contain_text(
                ["Ann", "Computer: First", "Computer: normal"]
            )
        finally:
            client.kill()
