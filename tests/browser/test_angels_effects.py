"""Hazards, an ally and the questions of effects in Rogue Angels, with every screen inspected."""

from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, expect

from tests.browser.server import Server
from tests.browser.test_angels_tour import Crew, NewDevice
from tests.browser.tour import WIDTHS

pytestmark = [pytest.mark.tour, pytest.mark.parametrize("width", WIDTHS)]

PACK = Path(__file__).parents[1] / "games/angels/every-word.yaml"


@pytest.fixture(scope="module")
def server(chromium: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    packs = {"angels": PACK.read_text(encoding="utf-8")}
    running = Server(tmp_path_factory.mktemp("tables"), packs=packs)
    yield running
    running.kill()


def test_a_player_crosses_a_hazard_chooses_and_settles_a_card_by_hand(
    new_device: NewDevice, width: int
) -> None:
    crew = Crew(new_device(width), "effects")
    crew.open_table({"Players": "1", "Campaign": "trial"})
    crew.press("Play as Ann", "Play as Ben")
    crew.at("muster")
    expect(crew.find(".map .ally")).to_have_count(1)
    expect(crew.find(".either")).to_contain_text("Or Work the Pump.")
    crew.press("Begin the mission")
    crew.at("who")
    crew.press("Ben goes next")
    crew.at("act")
    crew.pick("Test Slam", "hazard")
    crew.find(".map .lit.risky[data-at=D2]").click(force=True)
    crew.at("offer_effect")
    expect(crew.find(".chip.status")).to_have_text("Burning 1")
    crew.press("Decline")
    crew.at("choose_option")
    expect(crew.find(".helm .primary")).to_have_count(1)
    crew.use(
        crew.find(".question .button").nth(1)
    )  # an attack, and draws that no card's part gives
    crew.at("luck")
    expect(crew.find(".given .chances").first).to_contain_text("to open")
    crew.play_until("act")
    crew.pick("Test Wish")
    crew.use(crew.find(".commit .play"))
    crew.at("settle_by_hand")
    crew.press("Apply an effect")
    crew.device.dialog.get_by_role("combobox", name="To whom").select_option("red-1")
    crew.inspect("by-hand-form")
    crew.device.dialog.locator("[type=submit]").click()
    expect(crew.find(".question")).to_contain_text("Test Wish hits Test Hive (red 1) for 1")
    crew.dialog("As text", "as-text")
    crew.press("It is settled")
    crew.play_until("act")  # Burning may deal a damage card first
    expect(crew.device.story).to_contain_text("Dr Voss walks to")
