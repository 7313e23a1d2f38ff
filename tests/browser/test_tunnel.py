"""Two evenings through a tunnel. A friend's browser goes straight to the tunnel's local port."""

import re
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import Browser, expect

from tests.browser.device import PHONE, Device, open_page
from tests.cli.tunnel_server import serving

pytestmark = pytest.mark.tour


def test_a_group_returns_by_one_new_link(chromium: Browser, tmp_path: Path) -> None:
    with ExitStack() as stack:

        def device(url: object, width: int = PHONE) -> Device:
            page = open_page(chromium, str(url))
            stack.callback(page.context.close)
            return Device(page, width)

        with serving(tmp_path, name="first.trycloudflare.com") as (_, own, far, _):
            host = device(own.base_url, 1280)
            host.open_table("Ann", 2)  # with no key
            invite, page = host.link("Invite link"), host.page.url
            bob = device(far.base_url)
            bob.join(invite.removeprefix("https://first.trycloudflare.com"), "Bob")
            expect(host.button("Play as")).to_be_visible()
            host.page.goto("about:blank")
            bob.page.close()

        port = own.base_url.port
        with serving(tmp_path, name="next.trycloudflare.com", port=port) as (_, _, far, greeting):
            host.page.goto(page)
            host.press("Send the invite again")
            invite = host.link("Invite link")
            host.page.keyboard.press("Escape")
            assert invite.startswith("https://next.trycloudflare.com/t/")
            bob = device(far.base_url)
            bob.page.goto(invite.removeprefix("https://next.trycloudflare.com"))
            bob.press("I am Bob")
            expect(host.button("Give Bob the seat")).to_be_visible()
            expect(host.button("Bot for now")).to_be_hidden()
            host.press("Give Bob the seat")
            expect(bob.button("Play as")).to_be_visible()

            bob.start("Play solo")
            bob.page.get_by_role("textbox", name="Key").fill(
                re.findall(r"the key (\w+)", greeting)[0]
            )
            bob.press("Use this key")
            bob.page.wait_for_url("**/t/*")
