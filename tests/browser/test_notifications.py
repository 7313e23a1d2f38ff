"""The dialog for notifications, a message's stop link, and a tab in the background."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE
from tests.browser.server import Server
from tests.server.running import Party, web_client
from tests.stand_in import standing_in

pytestmark = pytest.mark.tour

# A headless browser is never hidden, and shows no notification.
IN_THE_BACKGROUND = """() => {
  window.raised = [];
  window.Notification = class {
    static permission = "default";
    static requestPermission = async () => (Notification.permission = "granted");
    constructor(title, { body }) { raised.push([title, body]); }
    close() {}
  };
  window.hide = () => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
}"""


@pytest.fixture
def service():
    with standing_in() as stand_in:
        yield stand_in


@pytest.fixture
def server(chromium, tmp_path: Path, service, monkeypatch):
    monkeypatch.setenv("BACKROOM_NOTIFY_HOSTS", ",".join(service.hosts))
    running = Server(tmp_path)
    yield running
    running.kill()


def test_a_player_sets_tests_and_stops_notifications(server, service, new_device):
    bob, site = new_device(PHONE), f"http://127.0.0.1:{server.port}"
    with web_client(site) as web:
        party = Party(web, game="violet", players=2, bots={"house": "easy"})
        bob.page.goto(f"{site}/t/{party.id}#seat={party.sit('p2', 'Bob').token}")
        bob.page.evaluate(IN_THE_BACKGROUND)
        bob.press("Menu", "Notifications")
        bob.dialog.get_by_label("URL").fill("http://127.0.0.1:1/topic")
        bob.press("Save")
        expect(bob.dialog).to_contain_text("does not send to http://127.0.0.1:1.")
        service.replies.append((404, {}, {}))
        bob.dialog.get_by_label("URL").fill(service.ntfy)
        bob.press("Save")
        expect(bob.dialog).to_contain_text("Messages have stopped. ntfy says")
        bob.press("Send a test")
        expect(bob.dialog).to_contain_text("Messages go to ntfy. It has accepted the test.")
        assert "SECRET" not in bob.page.content()

        assert bob.page.evaluate("Notification.permission") == "default"
        bob.dialog.get_by_label("in the background").check()
        bob.page.evaluate("hide()")
        ann = party.sit("p1", "Ann")
        if ann.state["question"]:
            ann.play(ann.state["moves"][0]["text"])
    bob.page.wait_for_function("() => raised.length")
    assert bob.page.evaluate("raised") == [["Violet Tangerine", "The table is waiting for you."]]
    while len(service.received) < 3:  # his socket is open, but he is not looking
        assert bob.page.evaluate("performance.now()") < 60_000
        bob.page.wait_for_timeout(100)
    message = service.received[2].body
    assert message["message"] == "It is your turn, Bob."

    bob.page.goto(message["actions"][1]["url"])
    bob.page.get_by_role("button", name="Stop the messages").click()
    expect(bob.page.get_by_role("heading")).to_have_text(re.compile("have stopped"))
    bob.page.goto(message["click"])
    bob.press("Menu", "Notifications")
    expect(bob.dialog.get_by_label("URL")).to_be_empty()
    bob.forgive("status of 422")
