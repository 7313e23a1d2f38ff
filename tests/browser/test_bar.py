"""The bar and the notices keep off the board, and the bar has the pace and real dice."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE
from tests.browser.seated import seated

# With the page at its top, whatever of the shell's lies over the board.
OVER_THE_BOARD = """() => {
  scrollTo(0, 0);
  const board = document.querySelector(".board").getBoundingClientRect();
  return [...document.querySelectorAll(".bar .button, .countdown, .notice, .toast")]
    .filter((each) => {
      const box = each.getBoundingClientRect();
      return box.width && box.bottom > board.top + 1 && box.left < board.right;
    })
    .map((each) => each.textContent);
}"""


@pytest.mark.parametrize(
    "game",
    ["shuffle", *(pytest.param(x, marks=pytest.mark.tour) for x in ("violet", "blades", "angels"))],
)
def test_advice_notices_and_toasts_stay_in_sight_and_off_the_board(game, server, device):
    page = device.page
    with seated(server, game, players=2, timer=600) as party:
        party.open(device, "p1", host=True)
        party.holders["p2"].post("/actions", {"action": "say", "text": "Back soon"})
        party.manage(action="free", seat="p2")
        for width in (PHONE, 1024, 1366):
            page.set_viewport_size({"width": width, "height": 660})
            party.manage(action="timer", seconds=width * 60)
            expect(page.locator("#toasts")).to_contain_text("The turn timer")
            expect(page.locator(".notices")).to_contain_text("Nobody is playing")
            page.wait_for_function(f"() => !({OVER_THE_BOARD})().length")
            tops = page.locator(".bar nav .button").evaluate_all("all => all.map(x => x.offsetTop)")
            assert len(set(tops)) == 1, "The tools are not in one row"
            page.evaluate("scrollTo(0, document.body.scrollHeight)")
            for part in (".advise", ".notice.empty", ".toast"):
                expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_house_and_a_named_guest_set_the_pace_and_real_dice_from_the_bar(new_device):
    phone = new_device(PHONE)
    phone.start("Play with friends")
    house = phone.dialog.get_by_role("combobox", name="The House", exact=True)
    expect(house).to_have_value("easy")
    phone.start("Be the House")
    phone.dialog.get_by_label("Your name").fill("Hal")
    phone.dialog.get_by_role("combobox", name="Player 1", exact=True).select_option("here")
    phone.dialog.get_by_label("Name for Player 1").fill("Ann")
    phone.press("Open the table")
    phone.page.wait_for_url("**/t/*")

    phone.press("Dice & pace")
    phone.dialog.get_by_label("I roll real dice").check()
    expect(phone.story).to_contain_text("rolls real dice")
    phone.dialog.get_by_label("The computer’s pace").select_option("Brisk")
    phone.press("Close", "Menu", "Seats and pace")
    expect(phone.dialog.get_by_label("The computer’s pace")).to_have_value("0.5")
    bot = "Computer: normal"
    expect(phone.dialog.locator(".who strong")).to_have_text(["Hal", "Ann", bot, bot])


@pytest.mark.tour
def test_the_pace_goes_only_once_both_players_skip_ahead(server, new_device):
    options = {"first": "p3", "deal_characters": True}
    bots = {"p3": "normal"}
    with seated(server, "shuffle", "p1", players=3, bots=bots, options=options) as party:
        party.manage(action="pace", pace=10)
        party.holders["p2"] = party.sit("p2", "Bob")
        ann, bob = party.open(new_device(PHONE), "p1"), party.open(new_device(), "p2")
        ann.press("Skip ahead")
        expect(ann.page.locator("#toasts")).to_contain_text("until Bob skips ahead too")
        expect(bob.page.locator("#toasts")).to_contain_text("Ann would like to skip ahead")
        expect(bob.button("Skip ahead")).to_contain_text("1/2")
        bob.press("Skip ahead")

        # Ann sits after the bot, so she is asked before Bob is.
        expect(ann.button("What would you do?")).to_have_attribute("aria-disabled", "false")
        expect(ann.page.locator(".skip-ahead")).to_have_count(0)
