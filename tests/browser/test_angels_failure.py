"""A mission of Rogue Angels that goes badly, by keyboard alone, with every screen inspected."""

from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, expect

from tests.browser.server import Server
from tests.browser.test_angels_tour import Crew, NewDevice
from tests.browser.tour import WIDTHS

pytestmark = [pytest.mark.tour, pytest.mark.parametrize("width", WIDTHS)]

# Two damage cards for one slot, and a goal that standing still cannot meet.
AMBUSH = """
extends: cinder-reach
replace: [missions, damage]
name: Ambush
damage: [{name: Graze, slot: 1, copies: 9}]
enemies: [{name: Turret, health: 60, steps: 0, range: 6, damage: 2, unblockable: true}]
missions:
  - name: The Mast
    brief: Hold the mast.
    map: |
      +-+-+-+-+-+-+
      |T T . E . M|
      + + + + + + +
      |T T . . . .|
      +-+-+-+-+-+-+
    team: T
    places: [{name: The mast, at: M}]
    stages:
      - name: Hold
        goal: {text: Be at the mast when the turns run out., survive: true, reach: The mast}
        turns: 2
        start: [{behaviour: Night Watch, enemies: [{kind: Turret, colour: red, at: E}]}]
        decision:
          question: Who gets the credit?
          answers:
            - {text: We do., result: Nobody argues., mark: red, companion: Pip}
            - {text: The dog does., result: It wags., mark: green}
    aftermath: {won: [{cutscene: It holds.}], lost: Once more.}
"""


@pytest.fixture(scope="module")
def server(chromium: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    running = Server(tmp_path_factory.mktemp("tables"), packs={"angels": AMBUSH})
    yield running
    running.kill()


def test_a_player_places_a_damage_card_and_learns_what_a_failure_takes_back(
    new_device: NewDevice, width: int
) -> None:
    crew = Crew(new_device(width), "ambush")
    crew.open_table({"Players": "1", "Campaign": "trial"})
    crew.press("Play as Brakka", "Play as Vesper")
    crew.at("decide")
    crew.press("We do.")
    crew.at("muster")
    crew.press("Begin the mission", "Brakka goes next", "Rest", "Rest")
    crew.at("place_wound")
    expect(crew.find(".helm .primary")).to_contain_text("Slot 2")
    expect(crew.find(".helm .track")).to_be_in_viewport(ratio=0.99)
    crew.page.reload()
    crew.at("place_wound")
    crew.press("Slot 4")
    expect(crew.device.story).to_contain_text("Graze, which takes slot 4")
    crew.at("act")
    crew.dialog("What they did", "report")
    crew.press("Rest", "Rest")
    crew.at("take_scar")
    expect(crew.find(".cause")).to_have_text(
        "The team fails its mission: the heroes held out, but no hero was standing at the mast. "
        "What this attempt earned is taken back: Brakka’s red mark and the companion Pip."
    )
