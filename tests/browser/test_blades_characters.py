"""A scoundrel's career on a phone: creation, the sheet, load, XP, a second scoundrel and print."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.blades_characters import answer_questions, create, open_sheet
from tests.browser.device import PHONE, Device
from tests.browser.seated import Seated, seated
from tests.browser.server import Server

pytestmark = pytest.mark.tour


@pytest.fixture
def party(server: Server) -> Iterator[Seated]:
    with seated(server, "blades", players=1, options={"gm": True, "edition": "srd"}) as made:
        yield made


def test_a_scoundrel_is_created_equipped_and_advanced(
    party: Seated, new_device: Callable[..., Device]
) -> None:
    ann = party.open(new_device(PHONE), "p1")
    create(ann, "Marl Quick")
    sheet = open_sheet(ann)
    ann.press("Choose a load", "Done", "Declare Armor")
    expect(sheet.get_by_role("img", name="2 of 5 load")).to_be_visible()
    assert ann.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert axe.serious_faults(ann.page) == []

    party.submit("gm", "end-session")
    ann.page.get_by_role("tab", name="Play").click()
    answer_questions(ann, "Often", "Often", "Often")
    ann.press("Mark 6 in Insight", "Keep it for later", "Take an advance", "Raise Hunt to 3")
    expect(ann.story).to_contain_text("Marl Quick takes an advance, and raises Hunt to 3.")


def test_a_second_scoundrel_a_retirement_a_file_and_a_printed_page(
    party: Seated, new_device: Callable[..., Device]
) -> None:
    party.submit("p1", "scoundrel", name="Dee", playbook="Burglar", abilities="Unseen", stash=11)
    ann = party.open(new_device(PHONE), "p1")
    open_sheet(ann)
    with ann.page.expect_download() as download:
        ann.press("Export as a file")
    filed = json.loads(Path(download.value.path()).read_text("utf-8"))
    assert ([*filed][-4:], filed["abilities"]) == (
        ["format", "playbook", "abilities", "stash"],
        [{"name": "Unseen"}],
    )

    ann.press("Print")
    ann.page.emulate_media(media="print")
    expect(ann.page.locator(".paper:visible")).to_have_count(1)
    expect(ann.page.locator(".bar")).to_be_hidden()
    ann.page.emulate_media(media="null")
    ann.press("Close", "Play someone else", "Play Wren", "Go back to Dee")
    ann.page.get_by_text("More changes").click()
    ann.press("Retire Dee", "Retire")
    ann.page.get_by_role("tab", name="Play").click()
    expect(ann.page.locator(".premise")).to_contain_text("Retired to a meager room")
