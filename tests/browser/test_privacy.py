"""Each route to a secret (docs/page.md), in every game that has any, and in one from outside.

`keeper` is a seat with secrets, and `other` is somebody who must not see them.
"""

import os
import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE
from tests.browser.presses import Presses
from tests.browser.seated import NAMES, seated
from tests.browser.server import Server
from tests.browser.test_shared_device import HOLD_BACK
from tests.browser.tour import Tour
from tests.engine.toy import installed
from tests.manual.pages import ROOT
from tests.server.running import ok

tour = pytest.mark.tour
EVERYTHING = """() => [
  document.title,
  document.documentElement.outerHTML,
  ...[...document.querySelectorAll("input, textarea")].map((each) => each.value),
].join("\\n")"""
LEAVE_THE_TAB = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  delete document.hidden;
}"""

# Opens the sockets afresh. After its first state, this token's hears nothing until `release`.
DEAFEN_ONE = """(token) => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    const [hear, unheard] = [this.onmessage, []];
    if (text.includes(token)) {
      this.onmessage = (message) => {
        if (window.release) return unheard.push(message);
        hear(message);
        if (!JSON.parse(message.data).table) return;
        window.release = async () => {
          this.onmessage = (later) => unheard.push(later);
          while (unheard.length) {
            hear(unheard.shift());
            await new Promise((done) => setTimeout(done, 60));
          }
          this.onmessage = hear;
        };
      };
    }
    send.call(this, text);
  };
  dispatchEvent(new Event("online"));
}"""


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("privacy")
    with installed(folder, ferry="night_ferry:game"), pytest.MonkeyPatch.context() as patch:
        paths = folder, ROOT / "examples" / "night-ferry"
        patch.setenv("PYTHONPATH", os.pathsep.join(map(str, paths)))
        running = Server(folder / "data")
    yield running
    running.kill()


class Game:
    """A table at which `other` has made the last move, and `keeper` has something to hide."""

    keeper, other = "p1", "p2"

    def __init__(self, party):
        self.party, self.name = party, NAMES[self.keeper]
        self.set_up()

    def view(self):
        return self.party.holders[self.keeper].state["view"]

    def leaks(self, text):
        return re.findall(self.secrets(), text)

    def share(self, device):
        """Both seats and the host's link are on the device, and the keeper's is showing."""
        self.party.open(device, self.keeper, self.other, host=True)
        self.show(device)
        return device

    def turn_to(self, device, seat):
        device.page.locator(".seat-tabs").get_by_role("button", name=NAMES[seat]).click()
        device.settle()

    def show(self, device):
        device.page.locator(".room").wait_for()
        device.settle()
        if device.page.locator(".seat-tabs").count():
            self.turn_to(device, self.keeper)
        self.check_covered(device)
        device.press(f"I am {self.name}")
        self.check_shown(device)

    def show_other(self, device):
        self.turn_to(device, self.other)
        device.press(f"I am {NAMES[self.other]}")

    def check_shown(self, device):
        expect(device.page.locator(".privacy-screen")).to_have_count(0)
        assert self.leaks(device.page.evaluate(EVERYTHING))

    def check_hidden(self, device):
        device.page.locator(".bar").wait_for()
        device.settle()
        assert self.leaks(device.page.evaluate(EVERYTHING)) == []

    def check_covered(self, device):
        expect(device.page.locator(".privacy-screen")).to_be_visible()
        self.check_hidden(device)


class Ferry(Game):
    table = {"game": "ferry", "players": 2}  # noqa: RUF012

    def set_up(self):
        self.party.play_first("p1", "sail")
        self.party.play_first("p2", "load")

    def secrets(self):
        tide = self.view()["tide"]
        return rf"Your tide is {tide}|Player 1 draws a tide card: \d"

    def finish(self):
        while waiting := self.view()["waiting"]:
            self.party.play_first(waiting[0], "sail")


class Shuffle(Game):
    table = {"game": "shuffle", "players": 2, "options": {"first": "p1"}}  # noqa: RUF012

    def set_up(self):
        for _ in range(2):
            self.party.play_first(self.view()["waiting"][0])
        while self.view()["waiting"] == ["p1"]:
            self.party.play_first("p1")
        self.party.play_first("p2")

    def secrets(self):
        return re.escape(self.view()["players"][0]["agenda"]["name"])


class Blades(Game):
    table = {"game": "blades", "players": 1, "options": {"gm": True}}  # noqa: RUF012
    keeper, other = "gm", "p1"

    def set_up(self):
        self.party.submit("gm", "hidden-clock", name="Turncoat", segments="4")
        self.party.submit("gm", "notes", text="The butler informs.")
        self.party.play_first("p1")
        self.party.submit("p1", "quick", dice=1)

    def secrets(self):
        return "Turncoat|The butler"

    def show_other(self, device):
        self.turn_to(device, self.other)

    def finish(self):
        self.party.holders["gm"].play("end")
        if proposal := self.party.spectator.state["table"]["proposal"]:
            agreement = {"action": "agree", "proposal": proposal["id"], "id": "end"}
            ok(self.party.holders["p1"].post("/actions", agreement))


@pytest.fixture
def new_game(server, new_device):
    with ExitStack() as stack:
        yield lambda kind: kind(stack.enter_context(seated(server, **kind.table)))


@pytest.fixture(params=[Blades, Shuffle, Ferry])
def game(request, new_game):
    return new_game(request.param)


def downloaded(device, *buttons):
    with device.page.expect_download() as download:
        device.press(*buttons)
    return download.value.path().read_text("utf-8")


def undo(device):
    device.press("Undo")
    device.dialog.locator(".primary").click()
    device.settle()


def test_a_seat_with_secrets_is_shown_only_while_its_player_holds_the_device(game, device):
    game.share(device)
    game.show_other(device)
    game.check_hidden(device)
    game.show(device)
    device.press("Hide my secrets")
    game.check_covered(device)
    assert game.leaks(downloaded(device, "Recap")) == []


@tour
@pytest.mark.parametrize("action", [{"action": "free"}, {"action": "bot", "level": "easy"}])
def test_a_seat_that_leaves_does_not_uncover_the_one_that_stays(game, device, action):
    game.share(device)
    game.show_other(device)
    game.party.manage(seat=game.other, **action)
    expect(device.page.locator(".seat-tabs")).to_have_count(0)
    game.check_covered(device)
    device.page.reload()
    game.check_covered(device)

    game.show(device)  # from now on it is that player's own device
    device.page.reload()
    device.page.locator(".room").wait_for()
    game.check_shown(device)


@tour
def test_stepping_away_hides_the_seat(game, device):
    game.share(device)
    device.press("Menu", "Step away")
    expect(device.page.locator(".notice.away")).to_be_visible()
    game.check_hidden(device)


@tour
def test_a_reload_back_forward_and_leaving_the_tab_hide_the_seat(game, device):
    page = device.page
    game.share(device)
    page.reload()
    game.check_hidden(device)

    game.show(device)
    page.get_by_role("link", name="Backroom: all games").click()
    page.locator(".yours").wait_for()
    page.go_back()
    game.check_hidden(device)

    game.show(device)
    page.go_forward()
    page.locator(".yours a").click()
    game.check_hidden(device)

    game.show(device)
    page.evaluate(LEAVE_THE_TAB)
    game.check_covered(device)


@tour
def test_a_second_tab_hides_the_seat_in_the_first(game, device):
    game.party.open(device, game.keeper)
    game.check_shown(device)
    with device.page.context.new_page() as page:
        second = type(device)(page, PHONE)
        game.party.open(second, game.other)
        device.page.locator(".seat-tabs").wait_for()
        game.check_hidden(device)
        game.show(device)
        game.show(second)
        game.check_covered(device)


@tour
def test_the_front_page_shows_the_public_prompt_unless_the_device_is_ones_own(game, new_device):
    own, shared = new_device(), new_device()
    seat = game.party.spectator.state["view"]["waiting"][0]
    private, public = (
        each.state["view"]["prompt"] for each in (game.party.holders[seat], game.party.spectator)
    )
    assert private != public
    game.party.open(own, seat)
    game.share(shared)
    for device, prompt in ((own, private), (shared, public)):
        device.page.goto("/")
        expect(device.page.locator(".yours a > span:not(.row)")).to_have_text(prompt)


@tour
def test_a_seats_link_is_in_the_menu_only_while_it_is_showing(game, device):
    token = game.party.holders[game.keeper].token

    def is_offered():
        device.press("Menu", "Continue on another device")
        device.dialog.get_by_role("textbox", name="Host link").wait_for()
        offered = token in device.page.evaluate(EVERYTHING)
        device.press("Close")
        return offered

    game.share(device)
    assert is_offered()
    device.press("Hide my secrets")
    assert not is_offered()
    game.show_other(device)
    assert not is_offered()


@tour
@pytest.mark.parametrize("deed", ["undo", "export"])
def test_a_rival_or_gm_on_the_same_device_is_asked_behind_the_screen(game, device, deed):
    game.share(device)
    game.show_other(device)
    told = game.party.log()
    if deed == "undo":
        undo(device)
    else:
        device.press("Menu", "Export the game", "Ask the table")
    expect(device.page.locator(".privacy-screen")).to_contain_text(
        f"Pass the device to {game.name}"
    )
    expect(device.page.locator(".notice.proposal")).to_contain_text(f"waiting for {game.name}")
    expect(device.button("Agree")).to_have_count(0)
    game.check_covered(device)
    device.press(f"I am {game.name}", "Refuse")
    assert game.party.spectator.state["table"]["last_proposal"]["outcome"] == "refused"
    assert game.party.log() == told


@tour
def test_an_agreed_export_is_downloaded_and_a_double_tap_on_agree_does_no_more(game, device):
    game.share(device)
    game.show_other(device)
    device.press("Menu", "Export the game", "Ask the table", f"I am {game.name}")
    told = len(game.party.log())
    with device.page.expect_download():
        Presses(device).double(device.button("Agree"))
    assert ["agreement" in event["text"] for event in game.party.log()[told:]] == [True]


@tour
def test_nothing_said_to_a_seat_outlasts_its_turn_with_the_device(game, device):
    """Dialogs, toasts and announcements, and a refusal that comes late."""
    page = device.page
    game.share(device)
    page.evaluate(HOLD_BACK, '"away"')
    device.press("Menu")
    device.button("Step away").click()
    page.evaluate(
        """async () => {
          const { announce, toast } = await import("/static/ui/announce.js");
          announce("psst");
          toast("psst");
        }"""
    )
    device.button("Menu").click()
    page.locator(".seat-tabs button", has_text=NAMES[game.other]).dispatch_event("click")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert "psst" not in page.content()
    page.evaluate("release({ action: 'agree', proposal: 99, away: undefined })")
    expect(page.locator(".toast")).to_have_text(f"What {game.name} last tried was refused.")
    game.check_hidden(device)


@tour
def test_a_seats_unsent_words_are_hidden_with_it(game, device):
    page = device.page
    game.share(device)
    ok(game.party.holders[game.other].post("/actions", {"action": "say", "text": "Hi", "id": "1"}))
    boxes = page.locator(".room :is(.chat-say, .link) :is(input, textarea)")
    page.locator(".chat-say").wait_for()
    for box in boxes.all():
        box.fill("psst")
    typed = page.evaluate(EVERYTHING).count("psst")
    assert typed
    device.press("Hide my secrets")
    assert "psst" not in page.evaluate(EVERYTHING)
    game.show_other(device)
    assert "psst" not in page.evaluate(EVERYTHING)
    game.show(device)
    assert page.evaluate(EVERYTHING).count("psst") == typed


@tour
def test_advice_is_for_the_seat_that_is_showing(new_game, device):
    game = new_game(Ferry)
    game.share(device)
    game.show_other(device)
    device.press("What would you do?")
    expect(device.dialog.locator(".advice-tip").first).to_be_visible()
    device.page.evaluate(LEAVE_THE_TAB)
    expect(device.page.locator(".advice-tip, .advise")).to_have_count(0)


@tour
def test_the_lobby_tells_a_shared_device_only_what_is_public(server, device):
    with seated(server, "ferry", "p1", "p2", players=3) as party:
        party.open(device, "p1", "p2", host=True)
        expect(device.page.locator(".lobby")).to_contain_text("How to play, in a minute")
        assert "tide card: " in party.holders["p1"].get("/recap").text
        assert "tide card: " not in downloaded(device, "Menu", "Download the recap")
        device.press("Start now")
        expect(device.page.locator(".privacy-screen")).to_be_visible()
        assert "Your tide" not in device.page.content()


@tour
def test_on_its_own_device_a_seat_has_no_screen_and_others_see_nothing(game, new_device):
    keeper, other, watcher = new_device(), new_device(), new_device()
    game.party.open(keeper, game.keeper)
    game.check_shown(keeper)
    game.party.open(other, game.other, host=True)
    game.party.open(watcher, host=True)
    for device in (other, watcher):
        game.check_hidden(device)
        assert game.leaks(downloaded(device, "Recap")) == []
        device.press("Menu", "Continue on another device")
        device.dialog.get_by_role("textbox", name="Host link").wait_for()
        assert game.party.holders[game.keeper].token not in device.page.evaluate(EVERYTHING)
        device.press("Close")
    other.press("Menu", "Export the game", "Ask the table")
    keeper.press("Refuse")
    undo(other)
    keeper.press("Refuse")
    game.party.manage(seat=game.keeper, action="away", away=True)
    game.check_hidden(other)


@tour
def test_only_the_gm_passes_through_the_screen_and_one_of_the_crew_answers_for_all(server, device):
    with seated(server, "blades", players=2, options={"gm": True}) as party:
        for seat in ("p1", "p2"):
            party.play_first(seat)
        party.open(device, "p1", "p2", "gm")
        tabs, screen = device.page.locator(".seat-tabs"), device.page.locator(".privacy-screen")
        for name in ("Ann", "Bob"):
            tabs.get_by_role("button", name=name).click()
            expect(device.button("Prowl")).to_be_visible()
            expect(screen).to_have_count(0)
        device.press("Prowl")
        expect(screen).to_contain_text("Pass the device to Gil")
        device.press("I am Gil", "Menu", "Export the game", "Ask the table")
        with device.page.expect_download():
            device.press("Agree")
        expect(screen).to_contain_text("Pass the device to Gil")


@tour
def test_the_house_on_the_same_device_answers_for_itself(device):
    device.open_table("Ann", players=1, seats={"The House": "here"})
    device.press("Play as Coco")
    device.correct("Correct the House's pool")
    device.dialog.get_by_label("The House's pool").fill("7")
    device.press("Done")
    expect(device.page.locator(".seat-tabs [aria-pressed=true]")).to_contain_text("The House")
    expect(device.story).not_to_contain_text("pool: 7")
    device.press("Agree")
    expect(device.story).to_contain_text("pool: 7")
    expect(device.button("Roll 6 dice")).to_be_visible()


@tour
def test_the_page_does_not_turn_to_a_seat_that_is_only_slow_to_hear(new_game, device):
    game = new_game(Blades)
    game.share(device)
    device.page.evaluate(DEAFEN_ONE, game.party.holders["p1"].token)
    device.page.wait_for_function("() => window.release")
    game.finish()
    expect(device.page.locator(".ending")).to_be_visible()
    device.page.evaluate("release()")
    device.settle()
    expect(device.page.locator(".seat-tabs [aria-pressed=true]")).to_contain_text(game.name)


@tour
@pytest.mark.parametrize("width", [1280, PHONE])
def test_a_gms_notes_stay_hidden_at_the_ending_in_the_review_and_in_the_next_game(
    new_game, new_device, width
):
    game, device = new_game(Blades), new_device(width)
    page, screens = device.page, Tour(device, "privacy")
    game.share(device)
    device.press("Stop coaching", "Hide my secrets")
    screens.inspect("gm-covered")
    game.show(device)
    game.finish()
    expect(page.locator(".ending")).to_be_visible()
    game.check_covered(device)
    screens.inspect("gm-ending")
    assert game.leaks(downloaded(device, "Download the recap")) == []

    def review_the_last_step():
        device.press("Review the game")
        steps = page.locator(".stepper input")
        steps.fill(steps.get_attribute("max"))
        expect(device.button("Play on from here")).to_have_attribute("aria-disabled", "true")

    review_the_last_step()
    game.check_hidden(device)
    device.press("Back to the ending")
    game.show(device)
    review_the_last_step()
    game.check_shown(device)
    page.evaluate(LEAVE_THE_TAB)
    game.check_covered(device)

    device.button("Play again").click()
    page.wait_for_url(lambda url: game.party.id not in url)
    page.locator(".seat-tabs").get_by_role("button", name="Gil").click()
    game.check_covered(device)


@tour
def test_an_ending_opens_the_seats_and_the_next_game_hides_them(new_game, device):
    game = new_game(Ferry)
    game.share(device)
    game.finish()
    expect(device.page.locator(".ending")).to_be_visible()
    game.turn_to(device, "p2")
    expect(device.page.locator(".privacy-screen")).to_have_count(0)
    device.button("Play again").click()
    expect(device.page.locator(".privacy-screen")).to_be_visible()
    assert "Your tide" not in device.page.content()
