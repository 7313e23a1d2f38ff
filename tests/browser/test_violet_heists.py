"""Heists that branch and ask their own questions, and a career that goes on to the next."""

import json
from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import expect

from backroom import new_bot, new_match
from tests.browser.device import PHONE, Device
from tests.browser.server import Server
from tests.browser.test_violet import sit_at
from tests.games.violet.table import Table
from tests.games.violet.test_careers import won
from tests.games.violet.test_effects import EXAMPLE

pytestmark = pytest.mark.tour


def seated(server: Server, device: Device, match: object) -> None:
    table = Table.__new__(Table)
    table.match = match
    sit_at(server, device, table)


def test_a_lone_player_chooses_the_crews_way(
    server: Server, new_device: Callable[..., Device]
) -> None:
    match, bot = new_match("violet", 1, 1, pack="going-going-gone"), new_bot("normal", 1)
    while "route 1" not in match.moves("p1"):
        match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
    seated(server, phone := new_device(PHONE), match)
    expect(phone.stage.locator(".route h3")).to_have_text(["The Saleroom", "The Loading Bay"])
    expect(phone.stage.locator(".primary")).to_have_count(1)
    phone.press("Go to The Loading Bay")
    expect(phone.page.locator(".threat").filter(has_text="Man in a Camel Coat")).to_be_visible()
    expect(phone.page.locator(".track")).not_to_contain_text("The Saleroom")


def test_a_trait_is_settled_by_hand(server: Server, device: Device, tmp_path: Path) -> None:
    (pack := tmp_path / "pack.yaml").write_text(EXAMPLE, encoding="utf-8")
    table = Table({"Ann": ""}, pack=pack, trait="Well Connected")
    table.flash("Ann")
    table.match.real_dice = frozenset()
    sit_at(server, device, table)
    expect(device.stage).to_contain_text("Name someone who owes you.")
    device.press("Apply an effect")
    device.dialog.get_by_label("Effect").select_option("dice")
    device.dialog.get_by_label("Amount").fill("2")
    device.press("Done")
    expect(device.page.locator(".notice.proposal")).to_contain_text("Apply an effect")


def test_a_career_goes_to_the_next_heist_and_to_a_file(server: Server, device: Device) -> None:
    seated(server, device, won())
    expect(device.page.locator(".career")).to_contain_text("1 heist · 1 won · take 4")
    with device.page.expect_download() as download:
        device.press("Download Ann’s career")
    file = download.value.path()
    assert json.loads(file.read_text(encoding="utf-8"))["rogues"][0]["keepsake"]["dice"] == 2
    expect(device.page.locator(".sequels p")).to_have_text(
        "The same Rogues, with their careers. “Play again” carries nothing over from this game."
    )
    device.press("Keep Ann", "Next: High Water")
    expect(device.page.locator(".premise")).to_contain_text("High Water")
    expect(device.page.locator(".career")).to_contain_text("Leaded Gasoline: Won, with 4 dice")

    device.start("Play solo")
    device.press("Play as Ann", "Ready")
    expect(device.story).to_contain_text("From the last job: Ann gains")

    device.start("Play solo")
    device.press("Bring a Rogue from a career’s file")
    device.dialog.get_by_label("Their career’s file").set_input_files(file)
    device.press("Done")
    expect(device.page.locator(".career")).to_contain_text("1 won")
