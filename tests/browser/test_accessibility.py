"""The table can be followed without seeing it, and without telling colours apart."""

import pytest
from playwright.sync_api import expect

from tests.server.running import SHIPPED, Party, ok, web_client

pytestmark = pytest.mark.tour
MARKS = """(all) => all.map((each) => [each.classList[0], each.dataset.colour, each.innerHTML])"""


@pytest.fixture
def web(server):
    with web_client(f"http://127.0.0.1:{server.port}") as client:
        yield client


def sit_down(device, web, game):
    """At a table for two, with a person in every seat. The page has the last of them."""
    party = Party(web, game=game, players=2)
    holders = [party.sit(seat, f"Guest {n}") for n, seat in enumerate(party.made["seats"])]
    device.page.goto(f"/t/{party.id}#seat={holders[-1].token}")
    device.page.locator(".room").wait_for()
    return holders


@pytest.mark.parametrize("game", SHIPPED)
def test_what_happens_and_what_is_asked_are_announced(device, web, game):
    holders = sit_down(device, web, game)
    announcer, heard = device.page.locator("#announcer[aria-live=polite]"), 0
    for _ in range(6):
        prompt, told = holders[-1].state["view"]["prompt"], len(ok(holders[-1].get("/log")))
        holder = next(each for each in holders if each.state["question"])
        holder.play(next(x["text"] for x in holder.state["moves"] if not x["binds_team"]))
        news = [event["text"] for event in ok(holders[-1].get(f"/log?since={told}"))][-1:]
        for text in {*news, holders[-1].state["view"]["prompt"]} - {prompt}:
            expect(announcer).to_contain_text(text)
            heard += 1
    assert heard >= 3


def test_each_colour_of_enemy_and_token_has_a_shape_of_its_own(device, web):
    sit_down(device, web, "angels")
    device.press("How to play")
    marks = {*map(tuple, device.dialog.locator("[data-colour]").evaluate_all(MARKS))}
    colours = {(kind, colour) for kind, colour, _ in marks}
    assert len(colours) >= 7
    assert len({(kind, shape) for kind, _, shape in marks}) == len(marks)
