"""Someone at the designer's page."""

import os
from pathlib import Path

from playwright.sync_api import Locator, expect

from tests.browser.axe import faults
from tests.browser.device import Device

JOB_TIMEOUT_MS = 180_000  # a job gives way to every other test on the machine


def named_file(name: str, data: bytes) -> dict:
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


class Designer:
    def __init__(self, device: Device) -> None:
        self.device, self.page = device, device.page
        self.editor = self.page.locator(".editor textarea")
        self.problems = self.page.get_by_role("region", name="Problems")
        self.result = self.page.get_by_role("region", name="Result")

    def start(self, game: str, front: str = "/") -> None:
        self.page.goto(front)
        self.page.get_by_role("link", name="Design a pack").click()
        self.page.get_by_role("article", name=game).get_by_role("button", name="Start here").click()
        self.editor.wait_for()
        self.device.settle()

    def open(self, tab: str) -> None:
        self.page.get_by_role("navigation").get_by_role("button", name=tab).click()

    def replace(self, old: str, new: str) -> None:
        text = self.editor.input_value()
        assert old in text
        self.editor.fill(text.replace(old, new))
        self.device.settle()

    def add(self, name: str, data: bytes) -> None:
        with self.page.expect_file_chooser() as chooser:
            self.device.button("Add files").click()
        chooser.value.set_files(named_file(name, data))

    def wait_for(self, outcome: Locator) -> None:
        """It fails at once if the job does."""
        failure = self.page.locator(".task-pane .problem")
        outcome.or_(failure).wait_for(timeout=JOB_TIMEOUT_MS)
        expect(failure).to_have_text([])

    def run(self, label: str) -> None:
        self.page.locator(".task-pane").get_by_role("button", name=label, exact=True).click()
        self.device.settle()
        self.wait_for(self.page.locator(".result:not(.stale)"))

    def picture(self, screen: str) -> None:
        """Set `SHOTS` to a folder to keep it."""
        if folder := os.environ.get("SHOTS"):
            self.page.screenshot(path=Path(folder, f"designer-{screen}.png"))

    def inspect(self, screen: str) -> None:
        self.picture(screen)
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), screen
        assert faults(self.page, ignoring=("minor",)) == [], screen
