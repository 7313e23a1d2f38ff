"""The referee's page: drawing a position, reading the answer, and taking it elsewhere."""

import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import Locator, expect

from backroom import new_match
from tests.browser import axe
from tests.browser.device import PHONE, Device

pytestmark = pytest.mark.tour

NewDevice = Callable[..., Device]
Point = tuple[float, float]

PAGE = "/games/angels/referee.html"
HOSTILE = "<img src=x onerror=alert(1)>" + "W" * 45


class Referee:
    """Points on the board are measured in squares, so (0.5, 0.5) is the middle of A1."""

    def __init__(self, device: Device, link: str = PAGE) -> None:
        self.device, self.page, self.press = device, device.page, device.press
        self.page.goto(link)
        self.board = self.page.get_by_role("application")
        self.answer = self.page.get_by_role("region", name="The enemies’ turn")
        self.piece = self.page.get_by_role("region", name="The chosen piece")
        expect(self.board).to_be_visible()
        device.settle()

    def pick(self, group: str, name: str) -> None:
        self.page.get_by_role("group", name=group).get_by_role("button", name=name).click()
        self.device.settle()

    def pixel(self, point: Point) -> list[float]:
        self.board.scroll_into_view_if_needed()
        script = """(svg, [x, y]) => {
            const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
            return [at.x, at.y];
        }"""
        return list(self.board.locator("svg").evaluate(script, list(point)))

    def drag(self, start: Point, end: Point | None = None) -> None:
        first, last = self.pixel(start), self.pixel(end or start)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        self.page.mouse.move(*last)
        self.page.mouse.up()
        self.device.settle()

    def use(self, tool: str, start: Point, end: Point | None = None) -> None:
        self.pick("Tools", tool)
        self.drag(start, end)

    def swipe(self, start: Point, end: Point) -> None:
        """With a finger, which the browser may take for scrolling."""
        (x, y), (to_x, to_y) = self.pixel(start), self.pixel(end)
        touch = self.page.context.new_cdp_session(self.page)
        for step in range(5):
            finger = {"x": x + (to_x - x) * step / 4, "y": y + (to_y - y) * step / 4}
            kind = "touchMove" if step else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.device.settle()

    def fill(self, within: Locator, label: str, value: object) -> None:
        within.get_by_label(label, exact=True).fill(str(value))
        self.page.keyboard.press("Enter")
        self.device.settle()

    def text(self) -> str:
        self.press("Text")
        text = self.device.dialog.get_by_label("Position").input_value()
        self.page.keyboard.press("Escape")
        return text

    def check(self) -> None:
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert axe.faults(self.page) == []


def test_a_drawn_position_gives_one_answer_here_by_link_and_in_the_shell(
    device: Device, new_device: NewDevice, tmp_path: Path
) -> None:
    here = Referee(device)
    here.press("New map")
    here.fill(device.dialog, "Columns", 7)
    here.press("Start drawing")
    here.fill(here.page.locator("main"), "Rows", 3)
    here.use("Wall", (0, 2), (7, 2))
    here.use("Door", (3.5, 2.1))
    here.use("Hero", (0.5, 0.5))
    here.fill(here.piece, "Name", "Ada")
    here.fill(here.piece, "Shields", 1)
    here.drag((6.5, 0.5))
    here.use("Red", (3.5, 2.5))
    expect(here.answer).to_contain_text("is blocked")

    here.press("Add a red line")
    line = here.page.get_by_role("group", name="Red line 3")
    line.get_by_label("Action").select_option("open")
    line.get_by_label("Move this line up").click()
    here.page.get_by_role("group", name="Red line 2").get_by_label("Move this line up").click()
    expect(here.answer).to_contain_text("Red 1 opens the door between D2 and D3.")
    expect(here.answer).to_contain_text("Going for Hero 1 instead, it would end on E2.")
    expect(here.board.locator(".tie-mark")).to_have_count(1)
    here.pick("Acted last", "Hero 1")
    expect(here.answer).to_contain_text("Going for Ada instead, it would end on C2.")
    here.check()

    told = here.answer.locator(".outcome > p:first-child").all_inner_texts()
    here.press("Share", "Copy the link")
    expect(device.dialog.get_by_role("alert")).to_have_text("Copied.")
    there = Referee(new_device(PHONE), device.link("Link"))
    expect(there.answer.locator(".outcome > p:first-child")).to_have_text(told)

    there.press("Text")
    with there.page.expect_download() as download:
        there.press("Download")
    download.value.save_as(file := tmp_path / "position.yaml")
    assert "+-+-+-+D+-+-+-+" in file.read_text()
    command = [sys.executable, "-m", "backroom", "enemy-turn", str(file)]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert [line for line in printed.splitlines() if line.startswith("Red 1")] == told


def test_a_turn_by_touch_on_a_phone(new_device: NewDevice) -> None:
    phone = Referee(new_device(PHONE))
    expect(phone.answer).to_contain_text("It could as well end on E6.")
    phone.press("Knock Bo out")
    expect(phone.answer).to_contain_text("towards Ada")
    phone.press("Apply")
    expect(phone.answer).to_contain_text("Yellow 1 opens the door")
    expect(phone.device.button("Bo C5")).to_contain_text("down")
    phone.press("Undo", "Undo", "Redo", "Undo")
    expect(phone.answer).to_contain_text("towards Bo")

    phone.swipe((1.5, 1.5), (1.5, 5.5))
    phone.pick("Tools", "Wall")
    phone.swipe((8, 6), (8, 3))
    phone.press("Ada B6")
    phone.fill(phone.piece, "Name", HOSTILE)
    phone.check()
    phone.page.reload()
    expect(phone.answer).to_contain_text(HOSTILE)
    phone.device.settle()
    assert phone.text().count(" .|.|\n") == 3


def test_the_board_by_keyboard(device: Device) -> None:
    here = Referee(device)
    for tool, keys in (
        ("Door", "Shift+ArrowRight"),
        ("Wall", "Shift+ArrowDown"),
        ("Orange", "Enter ArrowRight Enter Delete Control+z"),
        ("Move", "Enter ArrowRight Enter ArrowLeft ArrowLeft"),
    ):
        here.page.get_by_role("group", name="Tools").get_by_role("button", name=tool).press("Enter")
        here.board.focus()
        for key in keys.split():
            here.page.keyboard.press(key)
    status = here.page.get_by_role("status")
    expect(status).to_have_text("A1: Orange 1, door to the right, wall below")
    expect(device.button("Orange 2 C1")).to_be_visible()


def test_bad_links_and_texts_lose_nothing_and_the_largest_map_fits(
    new_device: NewDevice, tmp_path: Path
) -> None:
    device = new_device(PHONE)
    here = Referee(device)
    here.use("Erase", (3.5, 0.2), (4.5, 2.8))
    here.use("Solid", (0.5, 0.5), (2.5, 0.5))
    text, link = here.text(), here.page.url
    assert "yellow, initiative" not in text
    assert "|#|#|#|. . . . . .|" in text

    here.page.goto(link[:-9])
    expect(here.page.get_by_text("That link cannot be opened")).to_be_visible()
    assert here.text() == text
    here.page.reload()
    expect(here.page.get_by_text("That link cannot be opened")).to_be_visible()
    device.settle()
    assert here.text() == text
    here.press("Text")
    device.dialog.get_by_label("Position").fill(wrong := text.replace("at: B2", "at: B1"))
    here.press("Use this text")
    expect(device.dialog).to_contain_text("line 16: B1 is solid.")
    expect(device.dialog.get_by_label("Position")).to_have_value(wrong)
    device.forgive("422")
    here.page.keyboard.press("Escape")
    here.press("Text", "Discard them")
    here.page.keyboard.press("Escape")
    assert here.text() == text

    rows = ["+ " * 64 + "+", "|" + ". .|" * 32] * 64 + ["+ " * 64 + "+"]
    (file := tmp_path / "large.yaml").write_text("map: |\n  " + "\n  ".join(rows), "utf-16")
    here.press("Text")
    device.dialog.locator("[type=file]").set_input_files(file)
    expect(here.board).to_have_accessible_name("The board, 64 by 64")
    device.settle()
    here.page.reload()
    expect(here.board).to_have_accessible_name("The board, 64 by 64")
    assert here.board.evaluate("frame => frame.scrollWidth > frame.clientWidth")
    assert here.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_map_is_copied_out_as_a_mission_that_plays(
    new_device: NewDevice, tmp_path: Path
) -> None:
    referee = Referee(new_device(PHONE))
    referee.press("Copy as a mission")
    text = referee.page.get_by_role("textbox", name="Mission")
    expect(text).to_have_value(re.compile("extends: cinder-reach"))
    with referee.page.expect_download() as download:
        referee.press("Download")
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    assert path.read_text() == text.input_value()
    assert new_match("angels", pack=path).pack.missions[0].name == "My Mission"
    referee.press("Only the map")
    expect(text).to_have_value(re.compile(r"^    map: \|\n[^a-z]*T"))
