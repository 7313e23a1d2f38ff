"""A score at a GM's table, from its plan to its entanglement: the GM on a laptop, and a phone."""

from collections.abc import Callable
from itertools import count
from typing import Any

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, Device
from tests.browser.server import Server
from tests.browser.test_blades import Table, inspect

pytestmark = pytest.mark.tour


def meet(stage: str, *devices: Device) -> None:
    for device in devices:
        expect(device.stage).to_have_attribute("data-stage", stage)
        expect(device.page.locator(".other-moves")).to_have_count(0)
        inspect(device)


def tick(device: Device, label: str) -> None:
    device.stage.get_by_label(label).click()
    expect(device.stage.get_by_label(label)).to_be_checked()
    device.settle()


def test_a_score_from_its_plan_to_its_entanglement(
    server: Server, new_device: Callable[..., Device]
) -> None:
    table, ids = Table(server, gm=True, edition="srd"), count()

    def send(seat: str, route: str, **body: object) -> Any:
        return table._post(f"/{table.id}/{route}", table.tokens[seat], id=f"n{next(ids)}", **body)

    def play(seat: str, move: str) -> None:
        """The answer to a form that changes nothing gives the seat's question."""
        state = send(seat, "forms", form="real_dice", values={})
        send(seat, "moves", move=move, question=state["question"])

    play("p1", "be wren_tallow")
    play("gm", "make-crew")
    send("gm", "forms", form="crew-existing", values={"name": "The Rooks", "heat": 1})
    table.use_real_dice("gm")
    gm, wren = table.seat(new_device(), "gm"), table.seat(new_device(PHONE), "p1")
    now = gm.page.locator(".job-loop [aria-current]")

    meet("floor", gm, wren)
    expect(gm.stage.locator(".primary")).to_have_text("Plan a score")
    gm.press("Plan a score")
    meet("job_target", gm, wren)
    gm.stage.get_by_label("The goal").fill("Empty the <b>evidence</b> room")
    gm.stage.get_by_role("combobox", name="The target").select_option("the_night_watch")
    gm.press("On to the plan")
    meet("job_plan", gm, wren)
    tick(wren, "Stealth")
    wren.stage.get_by_label("Where do you slip in?").fill("The coal chute")
    wren.press("Go with stealth")
    expect(gm.stage).to_have_attribute("data-stage", "loads")
    play("p1", "load light")
    tick(gm, "A daring plan")
    meet("job_engage", gm, wren)
    expect(wren.stage.locator(".odds")).to_contain_text("1/36")
    gm.press("Roll 2 dice")
    gm.type_dice("31")
    meet("floor", gm, wren)
    expect(wren.page.locator(".job-facts")).to_contain_text("Empty the <b>evidence</b> room")
    expect(wren.page.locator(".job-facts .position")).to_have_text("Desperate")

    wren.press("Call for a flashback")
    wren.dialog.get_by_label("What you did").fill("I bribed the night porter")
    wren.press("Ask the GM")
    meet("flashback_price", gm, wren)
    tick(gm, "No roll")
    gm.press("Name the price")
    meet("flashback_pay", gm, wren)
    wren.press("Take it, for 1 stress")

    gm.press("End the score")
    tick(gm, "8 Big")
    gm.stage.get_by_label("A boss expects").select_option("the_house_of_voss")
    expect(wren.stage.locator(".job-ledger")).to_contain_text("Tithe to The House of Voss")
    gm.page.reload()
    meet("job_payoff", gm, wren)
    expect(now).to_have_text("Payoff")
    gm.press("Pay the crew 7 coin and 5 rep")
    tick(gm, "Hostile turf")
    meet("job_heat", gm, wren)
    gm.press("Mark 3 heat")
    meet("entangle", gm, wren)
    gm.press("Roll 2 dice")
    gm.type_dice("45")
    meet("entanglement_pick", gm, wren)
    gm.press("Unquiet Dead")
    meet("entanglement_way", gm, wren)
    wren.press("Deal with it yourself")
    expect(now).to_have_text("Activities")
    wren.press("Make an ordinary roll", "Ask the GM for a call")
    meet("judge", gm, wren)
