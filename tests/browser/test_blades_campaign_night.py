"""A GM and three players make a crew and play two sessions, pressing only what is on the page.

Ann lets the table throw her dice, and no number here depends on them. The others type in real dice.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Locator, expect

from tests.browser.blades_characters import answer_questions, create, pick
from tests.browser.device import PHONE, Device, open_page
from tests.browser.server import HOST, Server
from tests.browser.test_blades import inspect
from tests.server.running import ok, web_client

pytestmark = pytest.mark.tour

LAPTOP = 1366


@dataclass
class Group:
    server: Server
    gm: Device
    ann: Device
    bo: Device
    cy: Device

    @property
    def players(self) -> tuple[Device, ...]:
        return self.ann, self.bo, self.cy

    @property
    def everyone(self) -> tuple[Device, ...]:
        return self.gm, *self.players


@pytest.fixture
def group(chromium: Browser, tmp_path: Path) -> Iterator[Group]:
    """With a server of its own, since it is to be killed."""
    server = Server(tmp_path / "tables")
    widths = (LAPTOP, PHONE, PHONE, PHONE)
    devices = [Device(open_page(chromium, server.url), width) for width in widths]
    devices[0].game = "Blades in the Dark"
    devices[0].page.set_viewport_size({"width": LAPTOP, "height": 768})
    yield Group(server, *devices)
    for device in devices:
        device.page.context.close()
    server.kill()
    assert [error for device in devices for error in device.errors] == []


def test_a_gm_and_three_players_play_two_sessions(group: Group) -> None:
    gather(group)
    make_the_crew(group)
    keep_notes(group)
    play_the_first_score(group)
    take_the_first_downtime(group)
    end_the_first_session(group)
    come_back_after_a_restart(group)
    play_the_second_session(group)
    read_the_record(group)


def reach(stage: str, *devices: Device) -> None:
    for device in devices:
        expect(device.stage).to_have_attribute("data-stage", stage)
        expect(device.page.locator(".other-moves")).to_have_count(0)


def follow(device: Device, label: str) -> None:
    """Press the highlighted button, which must be this one."""
    expect(device.stage.locator(".primary")).to_contain_text([label])
    device.press(label)


def throw(device: Device, faces: str) -> None:
    """In downtime no dialog asks for real dice by itself, since others are choosing."""
    device.press("Type in the dice")
    device.type_dice(faces)


def tab(device: Device, name: str) -> Locator:
    device.page.get_by_role("tab", name=name, exact=True).click()
    return device.page.get_by_role("tabpanel", name=name, exact=True)


def check_crew(device: Device, **tracks: str) -> None:
    sheet = tab(device, "Crew")
    for track, text in tracks.items():
        expect(sheet.locator(f"[data-track={track}] b")).to_have_text(text)
    tab(device, "Play")


def check_sheet(device: Device, *marks: str) -> None:
    sheet = tab(device, "Sheet")
    for name in marks:
        expect(sheet.get_by_role("img", name=name, exact=True)).to_be_visible()
    tab(device, "Play")


def gather(group: Group) -> None:
    gm, ann, bo, cy = group.everyone
    gm.start("Be the GM")
    editions = gm.dialog.get_by_role("combobox", name="Edition").get_by_role("option")
    expect(editions).to_have_text(["Quick start", "Final edition"])
    gm.dialog.get_by_label("Your name").fill("Gil")
    gm.press("Open the table")
    invite = gm.link("Invite")
    for device, name in zip(group.players, ("Ann", "Bo", "Cy"), strict=True):
        device.join(invite, name)
    for device in group.everyone:
        device.press("Stop coaching")
    create(ann, "Ash")
    create(bo, "Birch", "Anvil", ("Survey", "Sway", "Study", "Study"))
    create(cy, "Cinder", "Cuckoo", ("Survey", "Prowl", "Hunt", "Hunt"))
    for device in (gm, bo, cy):
        device.use_real_dice()


def make_the_crew(group: Group) -> None:
    gm, ann, bo, cy = group.everyone
    follow(gm, "Make a crew")
    reach("crew_type", gm, ann)
    expect(gm.button("Inflict a danger")).to_have_count(0)
    ann.press("Mudlarks")
    expect(gm.page.locator("body")).to_contain_text("Ann proposes: Mudlarks")
    bo.press("Agree")
    cy.press("Agree")
    ann.page.get_by_label("Name, in your own words").fill("The Eels")
    ann.press("Write it")
    gm.press("Daring", "Eelmarket", "Highwater", "The Dry Families", "Pay 1 coin", "Burglary")
    gm.press("One shadow", "Culvert keys", "Workshop", "The Harbor Board", "Pay nothing")
    gm.press("The Lamplighters", "Pay nothing", "Old Perch", "The Lightermen", "The Thrale Line")
    gm.press("A little")
    reach("floor", *group.everyone)
    check_crew(cy, rep="0/12", heat="0/9", coin="1/4", xp="0/10")


def keep_notes(group: Group) -> None:
    gm = group.gm
    notes = tab(gm, "Notes")
    gm.press("Name it")
    gm.dialog.get_by_label("Name").fill("Eels Rising")
    gm.press("Name it")
    for title, readers in {"The butler did it": "Only me", "Meg sells eels": "Everyone"}.items():
        gm.press("Write a note")
        gm.dialog.get_by_label("Title").fill(title)
        pick(gm.dialog, "Who can read it", readers)
        gm.press("Save")
    expect(notes.locator(".note-card")).to_have_count(2)
    tab(gm, "Play")
    gm.press("Draw a clock")
    gm.dialog.get_by_label("Name", exact=True).fill("The vault")
    pick(gm.dialog, "Segments", "12")
    gm.press("Draw it")
    expect(group.bo.page.locator(".scene")).to_contain_text("0 of 12")


def plan(group: Group, goal: str, target: str) -> None:
    """As far as an engagement roll that makes the first actions desperate."""
    gm, ann = group.gm, group.ann
    follow(gm, "Plan a score")
    gm.stage.get_by_label("The goal").fill(goal)
    gm.stage.get_by_role("combobox", name="The target").select_option(label=target)
    follow(gm, "On to the plan")
    ann.stage.get_by_label("Stealth").check()
    ann.stage.get_by_label("Where do you slip in?").fill("The coal chute")
    follow(ann, "Go with stealth")
    for device in group.players:
        device.press("Normal")
    follow(gm, "Roll 1 die")
    gm.type_dice("2")
    expect(ann.page.locator(".job-facts .position")).to_have_text("Desperate")


def prowl(group: Group, dice: int) -> None:
    """Ash rolls with her ability, and suffers whatever comes of it."""
    gm, ann = group.gm, group.ann
    ann.press("Prowl")
    follow(gm, "Make the call")
    ann.press("Head for heights")
    expect(ann.page.locator(".pool")).to_contain_text("Head for heights +1")
    follow(ann, f"Roll {dice} dice")
    expect(ann.stage).not_to_have_attribute("data-stage", "prepare")
    if ann.stage.get_attribute("data-stage") == "face":
        ann.press("Suffer")
    reach("floor", gm, ann)
    expect(gm.stage.locator(".primary")).to_have_count(0)


def play_the_first_score(group: Group) -> None:
    gm, ann, bo, cy = group.everyone
    plan(group, "Lift the takings", "The Gaff (Tier II)")
    expect(cy.page.locator(".job-facts")).to_contain_text("Against The Gaff, Tier II")
    ann.press("Declare an item", "Declare Climbing gear")
    inspect(ann)
    ann.press("Done")
    expect(ann.button("Declare an item")).to_contain_text("load 1 of 5")
    prowl(group, dice=3)

    bo.press("Call for a flashback")
    bo.dialog.get_by_label("What you did").fill("I bribed the porter")
    bo.press("Ask the GM")
    expect(bo.stage.locator(".asking")).to_be_in_viewport()
    gm.stage.get_by_label("No roll").check()
    follow(gm, "Name the price")
    follow(bo, "Take it, for 1 stress")

    gm.press("Inflict a danger")
    pick(gm.dialog, "Scoundrel", "Birch")
    gm.dialog.get_by_label("The danger").fill("Cracked ribs")
    gm.press("Inflict it")
    bo.press("Resist with Prowess")
    bo.type_dice("41")
    bo.press("Suffer it: level 1 harm")
    expect(cy.story).to_contain_text("Birch suffers level 1 harm: Cracked ribs.")

    gm.press("End the score")
    gm.stage.get_by_label("4 Small").click()
    follow(gm, "Pay the crew 4 coin and 4 rep")
    expect(gm.page.locator(".job-loop [aria-current]")).to_have_text("Heat")
    follow(gm, "Mark 2 heat")
    check_crew(cy, rep="4/12", heat="2/9", coin="5/4")


def take_the_first_downtime(group: Group) -> None:
    gm, ann, bo, cy = group.everyone
    follow(gm, "Roll 2 dice")
    gm.type_dice("52")
    gm.press("Soot", "Pay them off")
    reach("activities", *group.everyone)

    bo.press("Recover with no treatment", "Roll")
    ann.press("Train Prowess", "Do it")  # while Bo's dice are awaited
    throw(bo, "45")
    cy.press("Reduce heat", "Roll 2 dice")
    throw(cy, "32")
    bo.press("Keep it: 2 segments", "Indulge a vice", "Roll 1 die")
    throw(bo, "3")
    bo.press("Keep it: Clear 3 stress")
    cy.press("Keep it: Clear 1 heat")
    expect(cy.page.locator(".job-loop .thrown")).to_have_count(0)
    for device in group.players:
        device.press("Done")
    follow(gm, "End the activities")

    reach("faction_turns", gm, ann)
    gm.press("Roll for Put an informer")
    gm.dialog.get_by_label("Your own dice").fill("6 4 1")
    gm.press("Roll")
    expect(gm.stage.locator(".faction", has_text="The Night Watch")).to_contain_text("3 of 8")
    inspect(gm)
    gm.press("The factions are done")
    check_crew(cy, rep="4/12", heat="1/9", coin="4/4")
    check_sheet(bo, "1 of 9 stress")  # 1 for the flashback, 2 to resist, 1 to recover, less 3


def end_the_first_session(group: Group) -> None:
    gm, ann, bo, cy = group.everyone
    follow(gm, "End the session")
    gm.press("End it")
    reach("xp_questions", *group.everyone)
    inspect(ann)
    answer_questions(ann, "Once", "No", "No")
    ann.press("Mark 1 in Prowess")
    answer_questions(bo, "Often", "Once", "Once")
    inspect(bo)
    bo.press("Mark 4 in Playbook")
    answer_questions(cy, "No", "No", "No")
    reach("crew_review", gm, ann)
    inspect(gm)
    follow(gm, "Mark 5 crew XP")
    reach("floor", *group.everyone)


def come_back_after_a_restart(group: Group) -> None:
    group.server.kill()
    group.server.start()
    for device in group.everyone:
        device.page.reload()
        last_time = device.page.get_by_role("article", name="Last time")
        expect(last_time).to_contain_text("The Gaff (Tier II): Lift the takings")
        device.forgive("ERR_CONNECTION|WebSocket")
    inspect(group.ann)
    for device in group.everyone:
        device.press("Put it away")
    expect(group.cy.page.locator(".scene")).to_contain_text("Eels Rising · session 2")
    check_sheet(group.ann, "4 of 6 XP in prowess")  # a desperate roll, training, and a question


def play_the_second_session(group: Group) -> None:
    gm, ann, bo, cy = group.everyone
    plan(group, "Steal the tide tables", "The Sluice Rats (Tier I)")
    prowl(group, dice=3)
    gm.press("End the score")
    gm.stage.get_by_label("2 Minor").click()
    follow(gm, "Pay the crew 2 coin and 3 rep")
    follow(gm, "Mark 2 heat")
    follow(gm, "Roll 2 dice")
    gm.type_dice("11")
    gm.press("Soot", "Pay them off")

    ann.press("Train Insight", "Do it", "Done")
    bo.press("Recover with no treatment", "Roll")
    throw(bo, "52")
    bo.press("Spend 1 coin", "Done")
    cy.press("Train Playbook", "Do it", "Done")
    follow(gm, "End the activities")
    gm.press("The factions are done")

    follow(gm, "End the session")
    gm.press("End it")
    answer_questions(ann, "Once", "No", "No")
    ann.press("Mark 1 in Prowess")
    answer_questions(bo, "Often", "Often", "No")
    bo.press("Mark 4 in Playbook")
    answer_questions(cy, "No", "No", "No")
    reach("advancing", gm, ann, bo)
    inspect(bo)
    ann.press("Raise Prowl to 3")
    bo.press("Learn")
    follow(gm, "Mark 4 crew XP")
    reach("floor", *group.everyone)
    check_crew(gm, rep="7/12", heat="3/9", wanted="0", coin="4/4", xp="9/10")
    check_sheet(ann, "0 of 6 XP in prowess", "1 of 6 XP in insight", "3 dots")
    check_sheet(bo, "2 of 9 stress", "0 of 8 XP in playbook")
    expect(bo.page.locator(".scoundrel.mine")).not_to_contain_text("Cracked ribs")


def export(device: Device) -> str:
    tab(device, "Notes")
    with device.page.expect_download() as download:
        device.press("Download as Markdown")
    return Path(download.value.path()).read_text("utf-8")


def read_the_record(group: Group) -> None:
    gm = group.gm
    with gm.page.expect_request("**/files/campaign.md") as asked:
        whole = export(gm)
    shared = export(group.cy)
    for line in ("# Eels Rising", "Meg sells eels", "Prowl 3", "**Rep:** 7 of 12"):
        assert line in whole
        assert line in shared
    for secret in ("The butler did it", "Put an informer"):
        assert secret in whole
        assert secret not in shared

    table = asked.value.url.replace(HOST, "127.0.0.1").removesuffix("/files/campaign.md")
    as_the_gm = {"Authorization": asked.value.headers["authorization"]}
    with web_client(table) as web:
        kinds = Counter(event["kind"] for event in ok(web.get("/log", headers=as_the_gm)))
    assert (kinds["score_ended"], kinds["correction"], kinds["skipped"]) == (2, 0, 0)
