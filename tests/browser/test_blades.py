"""Blades in the Dark's table. Where the dice matter they are typed in, as real dice are."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from playwright.sync_api import Locator, Response, expect

from tests.browser import axe
from tests.browser.device import PHONE, Device
from tests.browser.server import Server

# One round trip for each move of a whole score.
GLANCE = """() => ({
  ended: Boolean(document.querySelector(".ending")),
  stage: document.querySelector(".stage")?.dataset.stage,
  width: document.documentElement.scrollWidth,
  unplaced: Boolean(document.querySelector(".other-moves")),
})"""
MOST_MOVES = 200

NewDevice = Callable[..., Device]


class Table:
    """Opened over HTTP, so that these tests do not depend on the front page."""

    def __init__(self, server: Server, players: int = 1, **options: object) -> None:
        self.api = f"http://127.0.0.1:{server.port}/api/tables"
        made = self._post("", game="blades", players=players, options=options, pace=0)
        self.id, self.invite = made["id"], made["invite"]
        self.tokens = {
            seat: self._post(f"/{self.id}/seats/{seat}", invite=self.invite, name=seat)["token"]
            for seat in made["seats"]
        }

    def _post(self, path: str, token: str = "", **body: object) -> Any:
        headers = {"Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        request = Request(self.api + path, json.dumps(body).encode(), headers)
        with build_opener(ProxyHandler({})).open(request) as response:
            return json.load(response)

    def use_real_dice(self, seat: str) -> None:
        form = {"form": "real_dice", "values": {"on": True}, "id": "real"}
        self._post(f"/{self.id}/forms", self.tokens[seat], **form)

    def seat(self, device: Device, seat: str | None) -> Device:
        key = f"seat={self.tokens[seat]}" if seat else f"invite={self.invite}"
        device.page.goto(f"/t/{self.id}#{key}")
        expect(device.stage).to_be_visible()
        return device


class Wiretap:
    """All that the server says to one device about its table."""

    def __init__(self, device: Device) -> None:
        self.frames: list[str] = []
        self.responses: list[Response] = []
        device.on("response", lambda response: self.responses.append(response))
        device.on(
            "websocket",
            lambda socket: socket.on("framereceived", lambda frame: self.frames.append(str(frame))),
        )
        self.bodies: list[str] = []

    def heard(self) -> str:
        """Call it before a reload, which discards the bodies of earlier responses."""
        self.bodies += [each.text() for each in self.responses if "/api/" in each.url]
        self.responses.clear()
        return "\n".join(self.frames + self.bodies)


def inspect(device: Device) -> None:
    page = device.page
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert axe.serious_faults(page) == []


def roll(device: Device, first: int, rest: int = 1) -> None:
    """Throws whatever the pool is: one die shows `first`, and the others `rest`."""
    device.press("Roll ")
    type_faces(device, first, rest)


def type_faces(device: Device, first: int, rest: int) -> None:
    slots = device.dialog.locator(".keypad > .dice .die")
    expect(slots.first).to_be_visible()
    device.type_dice(" ".join(map(str, [first, *[rest] * (slots.count() - 1)])))


def chip(scope: Locator, group: str, name: str) -> None:
    choices = scope.get_by_role("group", name=group, exact=True)
    choices.get_by_role("radio", name=re.compile(f"^{name}", re.IGNORECASE)).check()


def clock(device: Device, name: str) -> Locator:
    return device.page.locator(".clock").filter(has_text=name)


def draw_clock(gm: Device, how: str, name: str) -> None:
    gm.press(how)
    gm.dialog.get_by_label("Name").fill(name)
    gm.press("Draw it")
    expect(clock(gm, name)).to_contain_text("0 of 4")


def make_scoundrel(device: Device, name: str, **dots: int) -> None:
    device.page.get_by_role("button", name=re.compile("^(Make your own|Type in a sheet)")).click()
    device.dialog.get_by_label("Name").fill(name)
    for rating, count in dots.items():
        slider = device.dialog.get_by_role("slider", name=rating, exact=True)
        slider.locator("span").nth(count - 1).click()
    device.press("Join the crew")
    expect(device.page.locator(".scoundrel.mine")).to_contain_text(name)


@pytest.mark.tour
def test_a_gm_and_two_players_fail_retry_resist_and_fill_a_clock(
    server: Server, new_device: NewDevice
) -> None:
    table = Table(server, players=2, gm=True)
    table.use_real_dice("p1")
    gm, ann, bo, watcher = new_device(), new_device(), new_device(PHONE), new_device()
    taps = {device: Wiretap(device) for device in (gm, ann, bo, watcher)}
    for device, seat in ((gm, "gm"), (ann, "p1"), (bo, "p2"), (watcher, None)):
        table.seat(device, seat)
    make_scoundrel(ann, "<b>Nix</b>", Prowl=2)
    bo.page.locator(".cast .card").first.click()

    draw_clock(gm, "Draw a clock", "The wall")
    draw_clock(gm, "Draw a hidden clock", "Turncoat")
    gm.press("Tick Turncoat")
    gm.page.get_by_label("Your secret notes").fill("The butler informs.")
    gm.page.get_by_label("Your secret notes").blur()
    expect(gm.page.locator(".notes")).to_contain_text("Saved.")
    expect(clock(gm, "Turncoat")).to_contain_text("1 of 4 · hidden")

    ann.page.get_by_label("Your goal").fill("Get over the wall")
    ann.press("Prowl")
    expect(gm.stage).to_contain_text("Get over the wall")
    chip(gm.stage, "Success ticks", "The wall")
    chip(gm.stage, "A complication ticks", "Turncoat")
    gm.stage.get_by_label("The danger", exact=True).fill("A dog barks")
    inspect(gm)
    gm.press("Make the call")

    bo.press("Back up")
    expect(ann.stage.locator(".pool li")).to_have_text(["Prowl 2", re.compile(r"backup \+1")])
    expect(ann.stage.locator(".odds tr").last).to_contain_text("1/8")
    roll(ann, 3)
    expect(watcher.stage.locator(".throw")).to_contain_text("Risky 1–3")
    expect(watcher.stage.locator(".counts .die")).to_have_attribute("data-face", "3")
    roll(ann, 1)
    ann.press("Suffer it")
    expect(clock(gm, "Turncoat")).to_contain_text("3 of 4")

    ann.press("Take a bigger risk")
    chip(gm.stage, "It is", "A lasting effect")
    gm.stage.get_by_label("The danger", exact=True).fill("A long fall")
    gm.press("Make the call")
    expect(ann.stage.locator(".stakes")).to_contain_text("Desperate")
    roll(ann, 6)
    roll(ann, 6, 6)  # for effect
    expect(clock(bo, "The wall")).to_contain_text("4 of 4 · full")
    roll(ann, 4, 4)  # to resist
    ann.press("Avoid it: take 2 stress")
    expect(bo.story).to_contain_text("<b>Nix</b> avoids it: A long fall.")
    expect(ann.page.locator(".mine").get_by_role("img", name="2 of 9 stress")).to_be_visible()

    for device in (ann, bo, watcher):
        taps[device].heard()
        device.page.reload()
        expect(device.story).to_contain_text("avoids it")
        assert "The wall" in taps[device].heard()
        assert not re.search("Turncoat|butler", taps[device].heard())
    assert "Turncoat" in taps[gm].heard()
    assert "butler" in taps[gm].heard()

    gm.press("Show to the table", "Show it")
    expect(clock(bo, "Turncoat")).to_contain_text("3 of 4")
    gm.press("End the score")
    ann.press("Clear all stress")
    expect(ann.page.locator(".mine").get_by_role("img", name="0 of 9 stress")).to_be_visible()
    gm.press("End the match", "End the match")
    expect(ann.button("Export <b>Nix")).to_be_visible()


@pytest.mark.parametrize("edition", ["quickstart", "srd"])
@pytest.mark.tour
def test_an_authored_score_is_played_to_its_end_on_a_phone(
    server: Server, new_device: NewDevice, edition: str
) -> None:
    table = Table(server, edition=edition)
    table.use_real_dice("p1")
    phone = table.seat(new_device(PHONE), "p1")
    page, seen = phone.page, set()
    ways = phone.stage.locator("button.card, .throw-it .primary, .choice")
    for _ in range(MOST_MOVES):
        now = page.evaluate(GLANCE)
        if now["ended"]:
            break
        stage = now["stage"]
        if stage == "type_dice":
            type_faces(phone, 6, 6)
            continue
        assert now["width"] <= PHONE, stage
        assert not now["unplaced"], stage
        seen.add(stage)
        ways.first.dispatch_event("click")
        phone.settle()
    expect(page.locator(".ending")).to_contain_text("You win")
    expect(page.locator(".route").get_by_role("img", name="Overcome").first).to_be_visible()
    assert {"cast", "turn", "prepare"} <= seen


def test_a_coin_buys_a_better_answer_and_giving_up_asks_first(
    server: Server, device: Device
) -> None:
    table = Table(server)
    table.use_real_dice("p1")
    table.seat(device, "p1").press("Play Wren")
    expect(device.button("Where is the gate weakest?")).to_contain_text("Insight, 1 die")
    device.press("Where is the gate weakest?")
    roll(device, 4)
    device.press("Spend 1 coin")
    expect(device.stage.locator(".question")).to_contain_text("Complete answer")
    expect(device.stage.locator(".card").last).to_contain_text("Discovered")

    device.press("Give up")
    expect(device.dialog).to_contain_text("It marks 1 tick on Alarm")
    device.press("Not now")
    expect(device.page.locator(".route .beaten")).to_have_count(0)
    device.press("Give up", "Give up")
    expect(device.page.locator(".route .beaten")).to_contain_text("The water gate")
    expect(device.page.locator(".lasting")).to_contain_text("After a setback")
    expect(device.stage.locator(".aftermath")).to_contain_text("The crew gives up on")
    expect(device.stage.locator(".throw")).to_have_count(0)


@pytest.mark.tour
def test_a_sheet_is_made_edited_exported_imported_and_kept(
    server: Server, new_device: NewDevice, tmp_path: Path
) -> None:
    ann = Table(server, gm=True, edition="srd").seat(new_device(), "p1")
    make_scoundrel(ann, "Zoë No. 7", Sway=3)
    inspect(ann)
    ann.press("Zoë", "Edit the sheet")
    ann.dialog.get_by_role("slider", name="Stress").press("ArrowRight")
    ann.dialog.get_by_label("Fine items").fill("A cane; A mask")
    inspect(ann)
    ann.press("Save the sheet")
    expect(ann.dialog).to_contain_text("A cane, A mask")
    with ann.page.expect_download() as download:
        ann.press("Export as a file")
    file = tmp_path / "sheet.json"
    download.value.save_as(file)
    sheet = json.loads(file.read_text(encoding="utf-8"))
    assert (sheet["name"], sheet["actions"], sheet["stress"]) == ("Zoë No. 7", {"sway": 3}, 1)

    bo = Table(server).seat(new_device(PHONE), "p1")
    chooser = bo.page.get_by_label("Bring one from a file")
    chooser.set_input_files({"name": "big", "mimeType": "text/plain", "buffer": b" " * 50_000})
    expect(bo.page.get_by_text("too large").first).to_be_visible()
    file.write_text(json.dumps(sheet, ensure_ascii=False), encoding="utf-16")  # as Notepad may
    chooser.set_input_files(file)
    expect(bo.stage).to_contain_text("effect dots follow from their actions: Influence 3")
    bo.press("Zoë")
    with bo.page.expect_download() as download:
        bo.press("Export as a file")
    exported = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert exported == sheet | {"effects": {"influence": 3}}

    Table(server, gm=True).seat(ann, "p1").press("Play Zoë")
    for leaving, coming in [("Zoë", "Wren"), ("Wren", "Zoë")] * 2:
        ann.press(leaving, "Play someone else", f"Play {coming}")
    expect(ann.page.locator(".mine").get_by_role("img", name="1 of 9 stress")).to_be_visible()
    ann.press("How to play")
    inspect(ann)


@pytest.mark.tour
def test_the_final_editions_teamwork_by_keyboard(server: Server, new_device: NewDevice) -> None:
    table = Table(server, players=2, gm=True, edition="srd")
    table.use_real_dice("p1")
    gm, ann, bo = (table.seat(new_device(), seat) for seat in ("gm", "p1", "p2"))
    make_scoundrel(ann, "Nix", Prowl=1)
    make_scoundrel(bo, "Moth")

    ann.press("Fortune roll: no dice")
    type_faces(ann, 6, 2)
    expect(bo.stage.locator(".counts .die")).to_have_attribute("data-face", "2")
    draw_clock(gm, "Draw a clock", "Dawn")
    gm.button("Tick Dawn").dblclick()
    expect(clock(bo, "Dawn")).to_contain_text("2 of 4")

    ann.button("Prowl").press("Enter")
    gm.stage.get_by_role("radio", name=re.compile("^Risky")).press("ArrowRight")
    gm.stage.get_by_label("The danger", exact=True).press("Enter")
    expect(ann.stage.locator(".stakes")).to_contain_text("Desperate")
    expect(ann.button("Roll 1 die")).to_be_focused()
    gm.press("Offer a Devil")
    gm.page.keyboard.type("You owe a favour")
    gm.press("Offer it", "Correct the scene")
    gm.dialog.get_by_label("Turn down the bargains").check()
    gm.press("Correct it")
    expect(ann.story).to_contain_text("the bargains are off")
    expect(ann.stage).not_to_contain_text("You owe a favour")
    bo.press("Offer a Devil")
    bo.page.keyboard.type("You are recognised")
    bo.press("Offer it")
    ann.button("+1d: You are recognised").press("Enter")
    expect(ann.button("Roll 2 dice")).to_be_focused()
    ann.page.keyboard.press("Enter")
    type_faces(ann, 4, 1)

    gm.press("Change this danger")
    chip(gm.dialog, "It is", "Harm")
    gm.press("Change it")
    bo.press("Protect Nix")
    expect(bo.stage.locator(".odds tbody tr").first).to_be_visible()
    inspect(bo)
    bo.press("Suffer it")
    expect(ann.page.locator(".scoundrel").filter(has_text="Moth")).to_contain_text("Level 3 harm")


@pytest.mark.tour
def test_routine_rolls_are_thrown_for_a_lone_player_unless_they_stop_that(
    server: Server, device: Device
) -> None:
    Table(server).seat(device, "p1").press("Play Wren")
    question, throw = device.stage.locator(".question"), device.stage.locator(".roll-it")
    expect(device.stage.locator(".primary")).to_contain_text("Where is the gate weakest?")
    device.stage.get_by_label("Stop before every roll").check()
    question.click()
    device.settle()
    device.press("Think again")
    device.stage.get_by_label("Stop before every roll").uncheck()
    question.click()
    expect(device.stage.locator(".throw")).to_contain_text("Effect")

    device.press("Undo", "Take it back")
    expect(throw).to_be_visible()
    device.page.reload()
    expect(throw).to_be_visible()
    expect(device.stage.locator(".throw")).to_have_count(0)


@pytest.mark.tour
def test_the_gm_sees_a_question_changes_a_groups_call_and_overrules_an_ended_roll(
    server: Server, new_device: NewDevice
) -> None:
    table = Table(server, players=3, gm=True, edition="srd")
    table.use_real_dice("p1")
    gm, ann, bo = (table.seat(new_device(PHONE), seat) for seat in ("gm", "p1", "p2"))
    make_scoundrel(ann, "Nix", Prowl=2)
    make_scoundrel(bo, "Moth", Prowl=1)
    draw_clock(gm, "Draw a clock", "The wall")

    ann.page.get_by_label("Your goal").fill("Who has the key?")
    chip(ann.stage, "In order to", "Gather")
    ann.press("Prowl")
    chip(gm.stage, "Position", "Safe")
    gm.press("Make the call")
    roll(ann, 5)
    expect(ann.stage).to_have_attribute("data-stage", "floor")
    ann.press("Prowl")
    chip(gm.stage, "Success ticks", "The wall")
    expect(gm.stage.locator(".asked-of-gm")).to_contain_text("Who has the key?")
    inspect(gm)
    gm.press("Make the call")

    ann.press("Lead a group")
    bo.press("Join in, and push")
    expect(gm.stage.locator(".owed")).to_contain_text("2 stress from Moth for pushing")
    gm.press("Change the call")
    chip(gm.dialog, "Position", "Desperate")
    gm.press("Change it")
    expect(ann.stage.locator(".stakes")).to_contain_text("Desperate")
    expect(ann.stage.locator(".owed")).to_contain_text("2 stress from Moth for pushing")
    roll(ann, 6)
    expect(clock(gm, "The wall")).not_to_contain_text("0 of 4")
    expect(gm.stage).to_have_attribute("data-stage", "floor")

    gm.press("Overrule")
    chip(gm.dialog, "It was", "1–3")
    gm.dialog.get_by_role("checkbox").check()
    gm.press("Overrule it")
    expect(clock(gm, "The wall")).to_contain_text("0 of 4")
    ann.press("Suffer it")

    gm.press("End the score")
    late = table.seat(new_device(PHONE), "p3")
    make_scoundrel(late, "Pike", Sway=2)
    expect(gm.page.locator(".scoundrel")).to_have_count(3)
