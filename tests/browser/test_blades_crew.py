"""A crew is made in a browser, and its sheet is used on a phone and on a laptop."""

from collections.abc import Callable, Iterator

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.device import PHONE, Device
from tests.browser.seated import Seated, seated
from tests.browser.server import Server

pytestmark = pytest.mark.tour

NewDevice = Callable[..., Device]
FITS = "document.documentElement.scrollWidth <= innerWidth"


@pytest.fixture
def table(server: Server) -> Iterator[Seated]:
    with seated(server, "blades", players=1, options={"edition": "srd", "gm": True}) as party:
        party.play_first("p1", "be")
        party.play_first("gm", "make-crew")
        yield party


def test_a_player_and_a_gm_make_a_crew(table: Seated, new_device: NewDevice) -> None:
    gm, ann = table.open(new_device(), "gm"), table.open(new_device(PHONE), "p1")
    ann.press("Mudlarks")
    ann.page.get_by_label("Name, in your own words").fill("The <b>Eels</b>")
    ann.press("Write it", "Daring", "Eelmarket", "Highwater")
    gm.stage.locator(".card").first.click()
    ann.press("Pay 1 coin", "Burglary", "One shadow")
    expect(ann.stage).to_contain_text("2 boxes to mark")
    assert ann.page.evaluate(FITS)
    assert serious_faults(ann.page) == []
    ann.press("Recruit a gang", "Skulks", "Loyal", "Wild", "One of each")
    gm.press("Skip this step", "Skip this step", "Old Perch", "Skip this step", "Skip this step")
    expect(ann.stage).to_have_attribute("data-stage", "floor")
    ann.page.get_by_role("tab", name="Crew").click()
    sheet = ann.page.get_by_role("region", name="The crew’s sheet")
    for text in ("The <b>Eels</b>", "One shadow", "The skulks", "Old Perch", "1/4"):
        expect(sheet).to_contain_text(text)
    assert ann.page.evaluate(FITS)
    assert serious_faults(ann.page) == []
    ann.press("Send out", "Next")
    expect(ann.stage).to_be_visible()
    expect(ann.stage).to_contain_text("1/36")
    ann.press("Roll 0d, as Skulks")
    expect(gm.story).to_contain_text("for The skulks")


def test_a_gm_types_in_a_crew_and_runs_its_sheet(table: Seated, new_device: NewDevice) -> None:
    gm = table.open(new_device(), "gm")
    gm.press("Type in the crew")
    for label, text in {"Name": "Owls", "Type": "Bailiffs", "Heat": "7"}.items():
        gm.dialog.get_by_label(label, exact=True).fill(text)
    gm.press("Done")
    gm.page.get_by_role("tab", name="Crew").click()
    sheet = gm.page.get_by_role("region", name="The crew’s sheet")
    gm.press("Tallow Court", "The crew gains it")
    expect(gm.button("The rag fair")).to_have_accessible_name("The rag fair, turf. On a path")
    gm.press("Add an upgrade")
    gm.dialog.get_by_label("From the pack").select_option("Vault")
    gm.press("Add it", "Something happens")
    gm.dialog.get_by_label("Heat gained").fill("4")
    gm.press("Done")
    for track, text in {"rep": "0/11", "heat": "2/9", "wanted": "1", "coin": "2/8"}.items():
        expect(sheet.locator(f"[data-track={track}] b")).to_have_text(text)
    gm.page.emulate_media(media="print")
    expect(sheet.get_by_label("Claims around the lair")).to_be_visible()
    expect(gm.stage).to_be_hidden()
    expect(sheet.locator(".button:visible")).to_have_count(0)
    gm.page.emulate_media(media="screen")
