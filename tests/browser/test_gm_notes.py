"""The GM's notes are saved as they are typed, and the line under them is true."""

import json
from collections.abc import Callable

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, Device
from tests.browser.server import Server
from tests.browser.storage import cut_connection, reconnect, stored, wait_until_swallowed
from tests.browser.test_blades import inspect
from tests.server.running import ok, web_client

NewDevice = Callable[..., Device]


class Campaign:
    """A GM and one player, over HTTP."""

    def __init__(self, server: Server) -> None:
        self.url = f"http://127.0.0.1:{server.port}"
        plan = {"game": "blades", "players": 1, "options": {"gm": True}, "pace": 0}
        with web_client(self.url) as web:
            made = ok(web.post("/api/tables", json=plan))
        self.id, self.invite, self.host = made["id"], made["invite"], made["host_token"]
        self.tokens = {seat: self.claim(seat) for seat in made["seats"]}

    def call(self, method: str, path: str, token: str, **body: object):
        with web_client(self.url) as web:
            headers = {"Authorization": f"Bearer {token}"}
            path = f"/api/tables/{self.id}{path}"
            return ok(web.request(method, path, headers=headers, json=body or None))

    def claim(self, seat: str) -> str:
        name = f"Guest {seat}"
        return self.call("POST", f"/seats/{seat}", self.invite, invite=self.invite, name=name)[
            "token"
        ]

    def saved_notes(self) -> str:
        return self.call("GET", "", self.tokens["gm"])["view"]["secrets"]["notes"]

    def open(self, device: Device, seat: str) -> Device:
        device.page.goto(f"/t/{self.id}#seat={self.tokens[seat]}")
        expect(device.stage).to_be_visible()
        return device


class Notes:
    def __init__(self, campaign: Campaign, device: Device) -> None:
        self.device, self.page = campaign.open(device, "gm"), device.page
        self.box = self.page.get_by_label("Your secret notes")
        self.status = self.page.locator(".notes > small:not(.problem)")

    def save(self, text: str) -> None:
        self.box.fill(text)
        self.box.blur()
        expect(self.status).to_have_text("Saved.")


@pytest.mark.tour
def test_notes_are_saved_at_a_pause_and_a_long_paste_is_kept_whole(
    server: Server, new_device: NewDevice
) -> None:
    campaign, device, sent = Campaign(server), new_device(PHONE), []
    device.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    notes = Notes(campaign, device)
    notes.box.press_sequentially("Eel ")
    expect(notes.status).to_have_text("Saved.")
    expect(notes.box).to_be_focused()
    expect(notes.box).to_have_value("Eel ")
    assert campaign.saved_notes() == "Eel"
    assert sum('"notes"' in text for text in sent) < len("Eel")

    notes.page.keyboard.insert_text("x" * 2_500)
    notes.box.blur()
    notes.page.reload()
    expect(notes.box).to_have_value("Eel " + "x" * 2_500)
    expect(notes.status).to_have_text("Not saved.")
    expect(notes.page.locator(".notes")).to_contain_text("2,504 characters, of 2,000 at most")
    assert campaign.saved_notes() == "Eel"

    notes.save(emoji := "🗝" * 2_000)  # the server counts characters, and not UTF-16 units
    assert campaign.saved_notes() == emoji
    assert "draft" not in stored(device)


@pytest.mark.tour
def test_refused_and_erased_notes_are_reported_truly(server: Server, new_device: NewDevice) -> None:
    campaign = Campaign(server)
    notes = Notes(campaign, new_device(PHONE))
    notes.save("The butler informs.")
    notes.box.fill("A bell\x07")
    expect(notes.status).to_have_text("Not saved.")
    expect(notes.page.locator("#toasts")).to_contain_text("control character")
    expect(notes.box).to_have_value("A bell\x07")
    notes.box.fill("y" * 2_001)
    inspect(notes.device)

    notes.box.fill("- ")  # the start of a list, which the server reads as "erase"
    expect(notes.status).to_have_text("")
    expect(notes.box).to_have_value("- ")
    assert campaign.saved_notes() == ""


@pytest.mark.tour
def test_notes_sent_into_a_lost_connection_are_saved_after_a_reload_and_block_no_move(
    server: Server, device: Device
) -> None:
    campaign = Campaign(server)
    notes = Notes(campaign, device)
    cut_connection(device)
    notes.box.fill("The butler informs.")
    wait_until_swallowed(device, "butler")
    expect(notes.status).to_have_text("Not saved yet…")
    device.button("Begin a new scene").click()
    wait_until_swallowed(device, "new-scene")

    device.page.reload()
    expect(notes.box).to_have_value("The butler informs.")
    expect(notes.status).to_have_text("Saved.")
    assert campaign.saved_notes() == "The butler informs."


@pytest.mark.tour
def test_two_devices_of_one_gm_never_write_over_each_other(
    server: Server, new_device: NewDevice
) -> None:
    campaign = Campaign(server)
    laptop, phone = Notes(campaign, new_device()), Notes(campaign, new_device(PHONE))
    laptop.save("Spent\nFirst\n")
    expect(phone.box).to_have_value("Spent\nFirst")
    phone.save("First")
    expect(laptop.box).to_have_value("First")

    cut_connection(phone.device)
    phone.box.fill("First\nFrom the phone")
    wait_until_swallowed(phone.device, "From the phone")
    laptop.save("First\nFrom the laptop")
    reconnect(phone.device)
    both = "First\nFrom the phone\nFrom the laptop"
    for each in (phone, laptop):
        expect(each.box).to_have_value(both)
        expect(each.status).to_contain_text("Saved.")
    expect(phone.status).to_contain_text("written elsewhere")
    assert campaign.saved_notes() == both
    assert phone.box.evaluate("box => box.selectionStart") == len("First\nFrom the phone")


@pytest.mark.tour
def test_a_save_that_is_sent_again_never_replaces_newer_notes(
    server: Server, device: Device
) -> None:
    campaign, sent = Campaign(server), []
    device.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    Notes(campaign, device).save("From the phone")
    request = json.loads(next(text for text in sent if '"notes"' in text))
    gm = campaign.tokens["gm"]
    campaign.call("POST", "/forms", gm, form="notes", values={"text": "Newer"}, id="laptop")
    with pytest.raises(AssertionError, match="a newer text was saved elsewhere"):
        campaign.call("POST", "/forms", gm, **request | {"id": "delayed"})
    assert campaign.saved_notes() == "Newer"


@pytest.mark.tour
def test_a_former_gms_draft_never_reaches_the_next_holder(server: Server, device: Device) -> None:
    campaign = Campaign(server)
    notes = Notes(campaign, device)
    notes.box.fill("Secret " * 400)
    device.page.get_by_label("Add to the story").fill("Secret too")
    assert "Secret" in stored(device)

    campaign.call("POST", "/host", campaign.host, action="free", seat="gm")
    expect(notes.box).to_be_hidden()
    assert "Secret" not in stored(device)
    campaign.tokens["gm"] = campaign.claim("gm")
    campaign.open(device, "gm")
    expect(notes.box).to_have_value("")
    expect(device.page.get_by_label("Add to the story")).to_have_value("")
    notes.save("Mine")
    assert campaign.saved_notes() == "Mine"


@pytest.mark.tour
def test_opened_notes_join_unsaved_typing_and_may_pass_the_usual_limit(
    server: Server, device: Device
) -> None:
    campaign = Campaign(server)
    old, new, author = "o" * 1_900, "n" * 1_900, campaign.tokens["gm"]
    campaign.call("POST", "/forms", author, form="notes", values={"text": old}, id="old")
    campaign.call("POST", "/host", campaign.host, action="free", seat="gm")
    campaign.tokens["gm"] = campaign.claim("gm")
    notes = Notes(campaign, device)
    notes.save(new)
    notes.box.fill(typed := "t" * 2_001)  # too long, so it stays unsaved

    [seal] = campaign.call("GET", "/seals", author)
    campaign.call("POST", f"/seals/{seal['id']}", author, answer="agree")
    expect(notes.box).to_have_value(f"{typed}\n{old}")
    expect(notes.status).to_contain_text("Not saved.")
    assert old in campaign.saved_notes()
    notes.save(shorter := f"{typed[:1_500]}\n{old}")
    assert campaign.saved_notes() == shorter
