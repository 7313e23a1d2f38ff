"""The GM's desk in a browser: the city, the notes and the sessions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, Device
from tests.browser.seated import Seated, seated
from tests.browser.server import Server
from tests.browser.test_blades import inspect

NewDevice = Callable[..., Device]
GOAL = "Put an informer in every tavern"


@contextmanager
def desk(server: Server, new_device: NewDevice) -> Iterator[tuple[Seated, Device, Device]]:
    """The GM has a laptop, and Ann a phone."""
    with seated(server, "blades", players=1, options={"gm": True, "edition": "srd"}) as party:
        party.play_first("p1", "be")
        yield party, party.open(new_device(), "gm"), party.open(new_device(PHONE), "p1")


def tab(name: str, *devices: Device) -> None:
    for device in devices:
        device.page.get_by_role("tab", name=name).click()


@pytest.mark.tour
def test_a_goal_stays_hidden_until_it_is_shown_and_a_war_says_its_cost(
    server: Server, new_device: NewDevice
) -> None:
    with desk(server, new_device) as (_, gm, ann):
        tab("City", gm, ann)
        gm.press(f"Roll for {GOAL}")
        expect(gm.dialog.get_by_label("The odds")).to_contain_text("13%")
        inspect(gm)
        gm.press("Roll")
        expect(gm.page.locator(".hidden-roll")).to_contain_text("Last roll")
        gm.press("Edit The Night Watch")
        gm.dialog.get_by_label("War", exact=False).first.check()
        gm.press("Change it")
        expect(ann.page.locator(".war")).to_have_text("The crew is at war with The Night Watch.")
        assert GOAL not in ann.page.content()
        gm.press(f"Show {GOAL}", "Show it")
        expect(ann.page.locator(".faction").first).to_contain_text(GOAL)
        inspect(gm)
        inspect(ann)


@pytest.mark.tour
def test_two_people_change_one_note_and_lose_nothing(server: Server, new_device: NewDevice) -> None:
    with desk(server, new_device) as (_, gm, ann):
        tab("Notes", gm, ann)
        gm.press("Write a note")
        gm.dialog.get_by_label("Title").fill("Old <b>Meg</b>")
        gm.dialog.get_by_label("Text").fill("Sells eels.")
        gm.press("Save")
        expect(gm.page.locator(".note-card.secret")).to_contain_text("Old <b>Meg</b>")
        expect(ann.page.locator(".note-card")).to_have_count(0)
        gm.press("Edit Old", "Share", "Share it")
        ann.press("Edit Old")
        ann.dialog.get_by_label("Text").fill("Sells eels.\nOwes us.")
        expect(gm.page.locator(".note-card.paper")).to_be_visible()
        gm.press("Edit Old")
        gm.dialog.get_by_label("Text").fill("Sells eels.\nLimps.")
        gm.press("Save")
        expect(ann.dialog.locator(".conflict")).to_contain_text("Limps.")
        inspect(ann)
        ann.press("Add their lines", "Save")
        expect(gm.page.locator(".note-card .written")).to_have_text("Sells eels.\nOwes us.\nLimps.")
        ann.page.get_by_label("Search the notes").fill("pike")
        expect(ann.page.get_by_text("Nothing was found.")).to_be_visible()


@pytest.mark.tour
def test_a_session_opens_with_its_recap_and_the_campaign_downloads(
    server: Server, new_device: NewDevice
) -> None:
    with desk(server, new_device) as (party, gm, ann):
        party.submit("gm", "campaign-name", name="Eels Rising")
        party.submit("gm", "rumor", text="The Watch is hiring")
        party.submit("gm", "secret-note", title="The butler")
        gm.press("End the session", "End it")
        while (state := party.holders["gm"].state)["view"]["desk"]["session"] == 1:
            party.holders["gm"].play(state["moves"][-1]["text"])
        last_time = ann.page.get_by_role("article", name="Last time")
        expect(last_time).to_contain_text("The Watch is hiring")
        gm.press("Add to the recap")
        gm.dialog.get_by_label("In your own words").fill("It rained.")
        gm.press("Save")
        expect(last_time).to_contain_text("It rained.")
        ann.press("Put it away")
        expect(last_time).to_have_count(0)
        tab("Notes", ann)
        ann.page.get_by_label("Sessions").check()
        expect(ann.page.locator(".recap")).to_contain_text("It rained.")
        with ann.page.expect_download() as download:
            ann.press("Download as Markdown")
        assert download.value.suggested_filename == "eels-rising.md"
        text = Path(download.value.path()).read_text("utf-8")
        assert "It rained." in text
        assert "butler" not in text
        inspect(ann)
