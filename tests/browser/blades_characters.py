"""What a player of Blades does with their scoundrel, by the page's own controls."""

from playwright.sync_api import Locator, expect

from tests.browser.device import Device

_DOTS = ("A dot for your heritage", "A dot for your background", "One dot", "And the last")


def pick(scope: Locator, group: str, choice: str) -> None:
    scope.get_by_role("group", name=group).get_by_role("radio", name=choice).check()


def create(
    device: Device,
    name: str,
    playbook: str = "Jackdaw",
    dots: tuple[str, str, str, str] = ("Survey", "Sway", "Hunt", "Hunt"),
) -> None:
    """Through every step of guided creation, with the first ability, friend and rival."""
    dialog = device.dialog
    device.press("Create step by step", playbook, "Next")
    pick(dialog, "Heritage", "Foundling")
    pick(dialog, _DOTS[0], dots[0])
    device.press("Next")
    pick(dialog, "Background", "Trade")
    pick(dialog, _DOTS[1], dots[1])
    device.press("Next")
    pick(dialog, _DOTS[2], dots[2])
    pick(dialog, _DOTS[3], dots[3])
    device.press("Next")
    dialog.locator(".card").first.click()
    device.press("Next")
    for group in ("A close friend", "A rival"):
        dialog.get_by_role("group", name=group).get_by_role("radio").first.check()
    device.press("Next")
    pick(dialog, "Vice", "Gambling")
    dialog.get_by_label("Purveyor").fill("The rat pit")
    device.press("Next")
    dialog.get_by_label("Name").fill(name)
    device.press("Join the crew")
    expect(dialog).to_be_hidden()


def answer_questions(device: Device, *answers: str) -> None:
    """Each of `answers` is No, Once or Often. Then press "Mark 4 in Insight", or the like."""
    for at, answer in enumerate(answers):
        device.stage.get_by_role("group").nth(at).get_by_role("radio", name=answer).check()
    device.press("Count my XP")


def open_sheet(device: Device) -> Locator:
    device.page.get_by_role("tab", name="Sheet").click()
    return device.page.locator(".side-pane .paper")
