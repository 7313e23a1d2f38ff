"""Long names, many marks and a move that an effect gives, in Rogue Angels on a phone."""

from collections import Counter
from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, expect

from tests.browser.device import PHONE
from tests.browser.seated import seated
from tests.browser.server import Server

pytestmark = pytest.mark.tour

PACK = """
extends: cinder-reach
cards:
  - {name: Counterweight, kind: move, dice: 0, without: [parts, boost], effects: [{do: move}]}
"""
OPTIONS = {"mission": "4", "difficulty": "easy"}
FITS = "each => each.scrollWidth <= each.clientWidth"


@pytest.fixture(scope="module")
def server(chromium: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    running = Server(tmp_path_factory.mktemp("tables"), {"angels": PACK})
    yield running
    running.kill()


def test_names_are_whole_marks_are_counted_and_a_given_move_is_made(server, new_device):
    with seated(server, "angels", players=1, pack="trial", options=OPTIONS) as party:
        player = party.holders["p1"]
        player.play("hero dunstan")
        player.play("hero sunniva")
        while "go dunstan" not in (moves := [x["text"] for x in player.state["moves"]]):
            player.play("ready" if "ready" in moves else moves[0])
        player.play("go dunstan")
        richest = max(player.state["view"]["heroes"], key=lambda hero: len(hero["tokens"]))
        device = party.open(new_device(PHONE), "p1")
    page = device.page
    expect(page.locator(".orders .eyebrow")).to_contain_text("Mission 4 (easy)")
    expect(page.locator(".map .hero .tag.name")).to_have_text(["Dunstan", "Sunniva"])
    [(colour, count)] = Counter(richest["tokens"]).most_common(1)
    marks = page.get_by_role("article", name=richest["name"]).locator(
        f"[data-colour={colour}].mark"
    )
    expect(marks).to_have_text([f"{count} {colour}"])

    while page.locator(".scene").count():
        device.press("Continue")
    device.press("Counterweight", "Play Counterweight")
    expect(page.locator(".helm")).to_contain_text("Touch a lit square")
    page.locator(".map rect.lit").first.click(force=True)
    expect(device.story).to_contain_text("Dunstan moves")
    assert page.get_by_role("article", name="Dunstan").locator(".slot.used").evaluate(FITS)
