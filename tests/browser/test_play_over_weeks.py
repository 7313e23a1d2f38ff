"""Three people who are never online together finish a game, led only by their notifications.

The server is behind a real Caddy, under a path. It is killed on the way, and one browser loses all
that its scripts have stored.
"""

import re
from collections import Counter
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.device import _UNHURRIED, PHONE, TIMEOUT_MS, Device
from tests.browser.test_whole_heist import take_a_turn
from tests.server.caddy import KEY, behind_caddy
from tests.server.processes import eventually
from tests.stand_in import standing_in

# The server loads this as it starts: nobody waits seconds for a message, and the dice are fixed.
SOONER = """
import sys
if "serve" in sys.orig_argv:
    from backroom.engine import chance, start
    from backroom.tables.services.notifications import schedule, sender, throttle
    sender.INTERVAL, sender.LEASE, throttle.GAP = 0.05, 2, 0
    schedule.SETTLE, schedule.AFTER_LOOKING = 0.1, 0.5
    start.seed_key = lambda seed: chance.seed_key(1 if seed is None else seed)
"""
STORAGE_LOST, RESTART = 3, 6  # after so many visits
MOST_PRESSES = 200  # in one visit


class Person(Device):
    def __init__(self, chromium, name, width, destination):
        self.context = chromium.new_context(ignore_https_errors=True, reduced_motion="reduce")
        self.context.set_default_timeout(TIMEOUT_MS)
        self.context.add_init_script(_UNHURRIED)
        super().__init__(self.context.new_page(), width)
        self.name, self.destination, self.saw_the_end = name, destination, False

    @contextmanager
    def visiting(self, link):
        """By a click on another site's page, as in a chat."""
        self.page.set_content("<a>Open</a>")
        self.page.locator("a").evaluate("(a, link) => a.href = link", link)
        self.page.locator("a").click()
        yield
        self.page.goto("about:blank")

    def subscribe(self):
        self.press("Menu", "Notifications")
        own = self.dialog.get_by_role("region", name="For you")
        own.get_by_label("URL").fill(self.destination)
        own.get_by_label("URL").press("Enter")
        expect(own).to_contain_text("It has accepted the test.")
        self.press("Close")

    def play(self):
        """For as long as the tab's title calls for it. Gives the number of presses."""
        expect(self.story).to_be_attached()
        expect(self.page).to_have_title(re.compile(self.game))
        for presses in range(MOST_PRESSES):
            waiting = self.page.locator(".notice.proposal:not(:has(.primary))").count()
            if waiting or not self.page.title().startswith("Your "):
                self.saw_the_end = self.page.locator(".ending").count() > 0
                return presses
            if self.page.locator("button.pick").count():
                self.press("Play as")
            else:
                take_a_turn(self)
        raise AssertionError(self.page.locator("body").inner_text())

    def lose_script_storage(self, origin):
        """As Safari deletes it after a week. Cookies that the server has set stay."""
        kinds = "local_storage,indexeddb,cache_storage,service_workers"
        session = self.context.new_cdp_session(self.page)
        session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": kinds})
        assert self.context.storage_state()["origins"] == []


@pytest.mark.tour
def test_three_players_finish_a_game_led_only_by_their_notifications(chromium, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(SOONER, "utf-8")
    with ExitStack() as stack:
        service = stack.enter_context(standing_in())
        settings = {"BACKROOM_NOTIFY_HOSTS": ",".join(service.hosts), "PYTHONPATH": str(tmp_path)}
        site = stack.enter_context(behind_caddy(tmp_path, "/games", **settings))
        ann, bob, cy = people = [
            Person(chromium, "Ann", 1280, service.discord),
            Person(chromium, "Bob", PHONE, service.ntfy),
            Person(chromium, "Cy", 1280, service.slack),
        ]
        for each in people:
            stack.callback(each.context.close)

        with ann.visiting(site.url):
            ann.offer("Play with friends").click()
            ann.dialog.get_by_label("Your name").fill("Ann")
            ann.dialog.get_by_label("Players").select_option("3")
            ann.dialog.get_by_label("We play").select_option("days")
            ann.button("Open the table").click()
            ann.dialog.get_by_label("key").fill(KEY)
            ann.dialog.get_by_label("key").press("Enter")
            invite = ann.link("Invite link")
            ann.subscribe()
        for guest in (bob, cy):
            with guest.visiting(invite):
                guest.page.get_by_label("Your name").fill(guest.name)
                guest.press("Sit here")
                expect(guest.page.get_by_label("Your name")).to_be_hidden()
                guest.subscribe()

        table, secret = invite.split("#invite=")
        assert table.startswith(f"{site.origin}/games/t/")
        read, visits, played, came = 0, 0, Counter(), Counter()
        while sum(each.saw_the_end for each in people) < 2:  # the third made the last move
            eventually(lambda read=read: len(service.received) > read)
            (path, body), read = service.received[read], read + 1
            assert secret not in str(body)
            if "This is a test" in str(body):
                continue
            reader = {"/api": ann, "/": bob, "/ser": cy}[path[:4]]
            assert reader.name in str(body) or "The game is over" in str(body)
            link = re.search(r"https://[^\s'<>|]+/t/\w+", str(body))[0]
            assert link == table
            if read <= came[reader.name]:  # they have been there since it was sent
                continue
            came[reader.name] = len(service.received)
            with reader.visiting(link):
                played[reader.name, visits >= RESTART] += reader.play()
            visits += 1
            if visits == STORAGE_LOST:
                bob.lose_script_storage(site.origin)
            if visits == RESTART:
                site.restart()

        assert all(played[each.name, True] for each in people)
        ann.forgive("status of 403")  # she was asked for the key
        for each in people:  # Chromium takes no service worker from under Caddy's own certificate
            each.forgive("SSL certificate error occurred when fetching the script")
        assert [error for each in people for error in each.errors] == []
