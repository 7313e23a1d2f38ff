"""Downtime activities on two phones and the GM's laptop, at the same time."""

from collections.abc import Callable

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, Device
from tests.browser.seated import Seated, seated
from tests.browser.server import Server
from tests.browser.test_blades import inspect

pytestmark = pytest.mark.tour

OPTIONS = {"gm": True, "edition": "srd"}


def reach_the_activities(party: Seated) -> None:
    """By the highlighted moves, through a crew's making and one score."""
    gm = party.holders["gm"]
    for seat in ("p1", "p2"):
        party.play_first(seat, "be ")
    for move in ("make-crew", "plan-score", "end-score"):
        gm.play(move)
        while (view := gm.state["view"])["stage"] not in ("floor", "activities"):
            holder = party.holders[view["waiting"][-1]]
            state = holder.state
            holder.play(state["view"]["suggested"] or state["moves"][0]["text"])


def test_players_take_activities_at_the_same_time(
    server: Server, new_device: Callable[..., Device]
) -> None:
    with seated(server, "blades", players=2, options=OPTIONS) as party:
        reach_the_activities(party)
        party.submit("gm", "harm", who="p1", name="Cracked ribs", level="2")
        party.submit("p1", "real_dice", on=True)
        ann, bo = (party.open(new_device(PHONE), seat) for seat in ("p1", "p2"))
        gm = party.open(new_device(), "gm")
        inspect(ann)

        bo.press("Start a long-term project")
        bo.dialog.get_by_label("What it is for").fill("Forge a <b>pass</b>")
        inspect(bo)
        ann.press("Recover with no treatment")
        expect(ann.stage).to_contain_text("25% to mark 2 segments or more")
        ann.press("A friend or contact helps")
        expect(ann.stage.locator(".odds")).to_contain_text("1/6")
        inspect(ann)
        ann.press("Roll 1 die")

        bo.press("Start it")  # while Ann's real dice are awaited
        expect(bo.stage).to_contain_text("Work on “Forge a <b>pass</b>”")
        inspect(bo)
        expect(gm.stage).to_contain_text("Recover with no treatment")
        inspect(gm)

        ann.press("Type in the dice")
        ann.type_dice("6")
        inspect(ann)
        ann.press("Spend 1 coin")
        expect(ann.stage).to_contain_text("Harm drops a level")
        ann.page.reload()
        ann.press("Train Prowess", "Do it")
        inspect(ann)
        ann.press("Done")

        gm.press("Skip")
        gm.page.get_by_role("tab", name="Projects").click()
        expect(gm.page.locator(".works")).to_contain_text("0 of 8")
        gm.press("Invent a design")
        inspect(gm)
        gm.page.keyboard.press("Escape")
        inspect(gm)
        gm.press("End the activities")
        expect(gm.stage).not_to_have_attribute("data-stage", "activities")
        for device in (ann, bo, gm):
            expect(device.page.locator(".other-moves")).to_have_count(0)
