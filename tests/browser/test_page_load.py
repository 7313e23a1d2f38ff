"""What a table costs to open, and the page under a path."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from backroom.server.settings import Settings
from benchmarks.page_load import TABLES, Relay, open_table, two_visits
from tests.browser.device import PHONE, Device, open_page
from tests.browser.server import HOST
from tests.server.running import SHIPPED, running, web_client

pytestmark = pytest.mark.tour


@pytest.mark.parametrize("name", TABLES)
def test_a_table_is_light_even_with_gzip(chromium, server, name):
    game, options = TABLES[name]
    with web_client(f"http://127.0.0.1:{server.port}") as web, closing(Relay(server.port)) as relay:
        path = open_table(web, game, options)
        first, later = two_visits(chromium, relay, f"http://{HOST}:{relay.port}{path}", slow=False)
    assert first.size <= 200_000
    assert len(later.requests) <= 10
    assert [each for each in later.requests if "/@" in each] == []
    assert any("final-edition" in each for each in first.requests) == ("campaign" in options)


@pytest.mark.parametrize("prefix", ["/games", "/static"])
def test_the_page_stays_under_its_path(chromium, tmp_path, prefix):
    settings = Settings(shared_url=f"https://example.org{prefix}", proxied=True)
    with running(tmp_path, SHIPPED, settings) as web:
        root = f"{web.base_url}{prefix}/"
        page = open_page(chromium, root)
        device, asked = Device(page, PHONE), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(root)
        device.offer("Play solo").wait_for()
        links = page.evaluate("[...document.links].map((link) => link.href)")
        assert [url for url in links if not url.startswith(root)] == []
        device.offer("Play solo").click()
        device.press("Play as Coco")
        table = page.url
        page.get_by_role("link", name="Backroom: all games").click()
        expect(page.locator(f'a[href="{prefix}/t/{table.rpartition("/")[2]}"]')).to_be_visible()
        page.locator("a[href$='referee.html']").click()
        page.get_by_role("link", name="Backroom").click()
        expect(device.offer("Play solo")).to_be_visible()

        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], root)
        assert page.evaluate("navigator.serviceWorker.ready.then((it) => it.scope)") == root
        stored = page.evaluate("Object.keys(localStorage)")
        assert f"backroom{prefix}:table.{table.rpartition('/')[2]}" in stored
        assert [url for url in asked if not url.startswith(root)] == device.errors == []
        page.context.close()
