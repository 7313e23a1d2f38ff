"""Coming back: without script storage, by a private link, and with only the invite."""

import gzip
import json
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from backroom.tables.commands import request_rules
from backroom.tables.storage.database import FILE_NAME
from tests.browser.device import PHONE, Device, open_page
from tests.server.running import SHIPPED, Party, running
from tests.server.test_released_databases import DUMPS

pytestmark = pytest.mark.tour


def seated(new_device):
    """Ann is the host, and Bob has joined on a phone."""
    ann, bob = new_device(), new_device(PHONE)
    ann.open_table("Ann", 2)
    invite = ann.link("Invite link")
    with bob.page.expect_response(lambda x: '"p2"' in (x.request.post_data or "")):
        bob.join(invite, "Bob")
    expect(bob.button("Play as")).to_be_visible()
    return ann, bob, invite


def your_games(device):
    return device.page.get_by_role("region", name="Your games").get_by_role("link")


def test_a_seat_outlasts_script_storage_until_it_is_forgotten(new_device):
    ann, bob, invite = seated(new_device)
    bob.page.goto("/healthz")
    bob.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    bob.page.goto(invite.split("#")[0])
    expect(bob.button("Play as")).to_be_visible()

    bob.page.goto("/")
    bob.press("Bring them to another device")
    laptop = new_device()
    laptop.page.goto(bob.link("Private link to all your games"))
    expect(your_games(laptop)).to_have_count(1)
    bob.play_solo()
    laptop.page.reload()
    expect(your_games(laptop)).to_have_count(2)

    with laptop.page.expect_response("**/api/keyring"):
        laptop.press("Forget Violet", "Forget it")
    laptop.page.evaluate("localStorage.clear()")
    laptop.page.reload()
    expect(your_games(laptop)).to_have_count(1)
    ann.page.goto("/")
    ann.press("Leave this device", "Forget them")
    expect(your_games(ann)).to_have_count(0)
    assert ann.page.context.cookies() == []


def test_the_host_gives_a_seat_back_and_then_hands_the_role_over(new_device):
    ann, bob, invite = seated(new_device)
    bob.page.goto("/healthz")
    new = new_device(PHONE)
    new.page.goto(invite)
    expect(new.button("I am Bob")).to_be_visible()
    new.press("I am Bob")
    code = new.page.locator(".notice strong").first.inner_text()
    new.page.reload()
    expect(ann.page.get_by_text(f"with the code {code}")).to_be_visible()
    ann.press("Give Bob the seat")
    expect(new.button("Play as")).to_be_visible()

    ann.press("Menu", "Seats", "Change: Player 2", "Make Bob the host")
    new.press("Become the host")
    expect(ann.page.get_by_text("The host’s role has passed")).to_be_visible()
    new.page.goto("/healthz")
    ann.press("Ask for a bot to stand in")
    ann.page.keyboard.press("Escape")
    expect(ann.page.get_by_text("Unless someone refuses")).to_be_visible()
    new.page.goto(invite)
    expect(new.button("I’m here")).to_be_visible()
    new.press("I’m here")
    expect(ann.page.get_by_text("Bob refused the request.")).to_be_visible()
    for device in (ann, new):
        device.forgive("status of 401")


def test_replacing_the_link_takes_back_the_seat_and_the_hosts_role(new_device):
    ann, _, _ = seated(new_device)
    table = ann.page.url
    ann.page.goto("/")
    ann.press("Bring them to another device")
    other = new_device(PHONE)
    other.page.goto(ann.link("Private link to all your games"))
    your_games(other).click()
    expect(other.button("Menu")).to_be_visible()
    ann.press("Replace the link", "Replace it")
    expect(ann.page.get_by_text("only this device has your seats")).to_be_visible()
    expect(other.page.get_by_text("Another device now has your seat")).to_be_visible()
    expect(other.page.get_by_text("The host’s role has passed")).to_be_visible()
    ann.page.goto(table)
    ann.press("Menu", "Continue on another device")
    assert ann.link("Seat link for Ann")
    assert ann.link("Host link")
    for device in (ann, other):
        device.forgive("status of 401")


def test_a_request_goes_ahead_by_itself_after_its_wait(chromium, tmp_path, monkeypatch):
    monkeypatch.setattr(request_rules, "BRIEF_WAIT", timedelta(seconds=1))
    with running(tmp_path, SHIPPED) as web:
        party = Party(web, game="violet", players=2)
        _, seat = party.pair()
        bob = Device(open_page(chromium, str(web.base_url)), PHONE)
        with bob.page.context:
            bob.page.goto(f"/t/{party.id}#seat={seat.token}")
            bob.press("Menu", "Seats", "Ask to be the host")
            expect(bob.page.get_by_text("You are now the host.")).to_be_visible()


def test_a_released_browsers_seat_goes_into_the_cookie(chromium, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript(gzip.decompress(DUMPS[-1].read_bytes()).decode())
        [(table,)] = db.execute("SELECT id FROM tables WHERE game = 'violet'")
    name, keys = f"backroom.table.{table}", {"seats": {"p1": "seat-token"}, "host": "host-token"}
    with running(tmp_path, SHIPPED) as web:
        zoe = Device(open_page(chromium, str(web.base_url)), PHONE)
        with zoe.page.context:
            for script in ("x => localStorage.setItem(...x)", "x => localStorage.clear()"):
                zoe.page.goto("/healthz")
                zoe.page.evaluate(script, [name, json.dumps(keys)])
                zoe.page.goto("/")
                expect(your_games(zoe)).to_contain_text("Your turn")
            assert json.loads(zoe.page.evaluate("x => localStorage.getItem(x)", name)) == keys
