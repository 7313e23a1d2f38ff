"""A page holds only the end of a long story, and fetches the rest as it is wanted."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from backroom.engine import new_match
from tests.browser.device import PHONE
from tests.browser.seated import Seated
from tests.server.running import Holder, ok, web_client

pytestmark = pytest.mark.tour


@pytest.fixture
def imported(server):
    with web_client(f"http://127.0.0.1:{server.port}") as web:

        def table_for(match):
            party = Seated(web, game=match.game.name)
            party.made = ok(web.post("/api/imports", json=json.loads(match.save())))
            party.id = party.made["id"]
            party.spectator = Holder(web, party.id, party.made["invite"])
            party.fill()
            return party

        yield table_for


def narrated(lines):
    m = new_match("blades", players=1, options={"gm": True, "bounded": False})
    for number in range(lines):
        m.submit("gm", "narrate", {"text": f"Bell number {number} rings."})
    return m


def test_the_story_opens_at_its_end_and_can_be_scrolled_back_and_searched(device, imported):
    party, received = imported(narrated(700)), []
    device.on("websocket", lambda socket: socket.on("framereceived", received.append))
    page, lines = party.open(device, "p1").page, device.story.locator("li")
    expect(lines).to_have_count(200)
    assert "number 699 " in "".join(received)
    assert "number 490 " not in "".join(received)

    top = lines.first.text_content()
    device.story.evaluate("box => box.scrollTo(0, -box.scrollHeight)")
    expect(lines).to_have_count(400)
    expect(lines.filter(has_text=top)).to_be_in_viewport()
    party.submit("gm", "narrate", text="A door opens.")
    expect(lines).to_have_count(401)
    device.story.evaluate("box => box.scrollTo(0, 0)")
    party.submit("gm", "narrate", text="It shuts.")
    expect(lines).to_have_count(200)

    page.set_viewport_size({"width": PHONE, "height": 800})
    device.press("Search")
    page.get_by_role("searchbox", name="Words to find").fill("BELL")
    device.press("Find")
    expect(lines).to_have_count(50)
    device.press("Find earlier lines")
    expect(lines).to_have_count(100)
    page.get_by_role("searchbox", name="Words to find").fill("rings 117")
    page.keyboard.press("Enter")
    expect(lines).to_have_text(["The GM Bell number 117 rings."])
    device.press("Close")
    expect(lines.last).to_contain_text("It shuts.")


def test_a_long_absence_leaves_no_gap_in_the_story(device, imported):
    party = imported(narrated(10))
    party.open(device, "p1")
    held = device.page.evaluate(
        """async ([id, token]) => {
          const { EventLog } = await import("/static/net/event-log.js");
          const log = new EventLog(id, token);
          const numbers = () => log.events.map(({ n }) => n).join();
          log.add([{ n: 1 }, { n: 2 }]);
          log.add([{ n: 7 }, { n: 8 }]);
          const after = numbers();
          await Promise.all([log.reachBack(4), log.reachBack(2)]);
          return [after, numbers()];
        }""",
        [party.id, party.spectator.token],
    )
    assert held == ["7,8", "3,4,5,6,7,8"]


@pytest.mark.parametrize("game", ["angels", "shuffle", "violet"])
def test_a_board_looks_the_same_with_the_end_of_the_story_as_with_all_of_it(device, imported, game):
    m, rng = new_match(game, players=2, seed=3, options={"bounded": False}), Random(3)
    for _ in range(300):
        m.note("Long ago.")
    player = m.game.player("normal", rng)
    for number in range(2_000):
        after, seat = m.clone(), m.waiting[0]
        after.play(seat, player.choose(m.redealt(seat, number), seat, m.moves(seat)))
        if after.result or m.log.mark.events > 1_000:
            break
        m = after
    party = imported(m)
    board = party.open(device, m.waiting[0]).page.locator(".board")
    expect(device.story.locator("li")).to_have_count(200)
    short = board.inner_html()
    while device.button("Show earlier lines").count():
        shown = device.story.locator("li").count()
        device.button("Show earlier lines").dispatch_event("click")
        expect(device.story.locator("li")).not_to_have_count(shown)
    expect(device.story.locator("li")).to_have_count(len(party.log()))
    assert board.inner_html() == short
