"""A mission is generated from a shared link, played to its end, and followed by the next."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE
from tests.server.running import Holder, web_client

pytestmark = pytest.mark.tour

GENERATING_MS = 240_000  # on a busy machine


def test_a_shared_code_opens_a_table_and_its_run_goes_on(server, new_device):
    device = new_device(PHONE)
    page = device.page
    page.goto("/#new=angels:X1-8")
    device.press("Make the mission")
    expect(device.dialog).to_contain_text("is not a code")
    device.forgive("status of 422")
    device.dialog.get_by_label("Seed or code").fill("h1-8")
    device.press("Make the mission")
    assert device.link("Share this mission").endswith("/#new=angels:H1-8")
    expect(device.dialog.get_by_role("progressbar")).to_be_visible()
    page.reload()  # it goes on waiting, with nothing pressed
    page.wait_for_url("**/t/*", timeout=GENERATING_MS)
    expect(device.button("Play as")).to_be_visible()

    table = page.url.rpartition("/")[2]
    token = page.evaluate(
        "async id => (await import('/static/net/storage.js')).keysOf(id).seats.p1", table
    )
    with web_client(f"http://127.0.0.1:{server.port}") as web:
        player = Holder(web, table, token)
        while not (state := player.state)["result"]:
            moves = [x["text"] for x in state["moves"]]
            player.play(next((x for x in ("rest", "ready") if x in moves), moves[0]))

    page.reload()
    expect(page.locator(".sequels")).to_contain_text("With the same team")
    device.press("Next mission")
    page.wait_for_url(lambda url: table not in url, timeout=GENERATING_MS)
    expect(device.story).to_contain_text("Mission 2 of the run H1-8")
    for hero in state["view"]["heroes"]:
        expect(device.story).to_contain_text(f"{hero['name']}, the ")
