"""An upgrade while no page is open."""

import shutil

import pytest
from playwright.sync_api import expect

from backroom.server import static_files
from backroom.server.assets import store
from backroom.server.settings import Settings
from tests.browser.device import open_page
from tests.server.running import SHIPPED, running

pytestmark = pytest.mark.tour


def test_going_back_to_a_page_brings_no_old_files(chromium, tmp_path, monkeypatch):
    """A browser does the same for a tab that it restores: it does not ask about its copy."""
    web = shutil.copytree(static_files.WEB, tmp_path / "web")
    mount = static_files.mount
    monkeypatch.setattr(static_files, "mount", lambda app, games, _: mount(app, games, web))
    monkeypatch.setattr(store, "SECONDS_BETWEEN_LOOKS", 0)
    settings = Settings(shared_url="https://example.org/games", proxied=True)
    with running(tmp_path, SHIPPED, settings) as client:
        page = open_page(chromium, f"{client.base_url}/games/")
        page.goto("./")
        expect(page.get_by_role("article").first).to_be_visible()
        page.goto("healthz")
        with (web / "main.js").open("a", encoding="utf-8") as module:
            module.write('document.documentElement.id = "upgraded";\n')
        page.go_back()
        expect(page.locator("#upgraded article").first).to_be_visible()
        page.context.close()
