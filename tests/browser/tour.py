"""What a tour does: play by keyboard alone, and inspect each screen on the way.

Set `SHOTS` to a folder to keep a picture of every screen, in both themes.
"""

import os
import re
from pathlib import Path

from playwright.sync_api import Locator

from tests.browser.axe import serious_faults
from tests.browser.device import PHONE, Device

WIDTHS = (1280, PHONE)
MOST_TABS = 250
# Seats as the engine names them, keys from a pack, data, and what JavaScript makes of a slip.
RAW = re.compile(r"\bp\d\b|\b[a-z]+_[a-z_]+\b|[{\[]\"|\[object |\b(?:undefined|null|NaN)\b")
_WORDS = """() => [
  document.body.innerText,
  ...[...document.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel),
].join("\\n")"""
_OVERFLOW = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
  .some((each) => each.scrollWidth > each.clientWidth + 1)"""
_MOVING = """() => document.getAnimations().filter((each) => each.playState === "running").length"""
# "Tab" or "Shift+Tab", whichever leads to the element. Null once it has the focus.
_WAY = """(target) => {
  const at = document.activeElement;
  if (at === target) return null;
  if (!target.isConnected) return "gone";
  const behind = at.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
  return behind ? "Shift+Tab" : "Tab";
}"""


class Tour:
    def __init__(self, device: Device, name: str) -> None:
        self.device, self.page, self.name = device, device.page, name
        self.seen: set[str] = set()

    def reach(self, control: Locator) -> bool:
        """Tab to the control. False if play has taken it off the screen meanwhile."""
        for target in control.first.element_handles():
            for _ in range(MOST_TABS):
                key = target.evaluate(_WAY)
                if key in (None, "gone"):
                    return key is None
                self.page.keyboard.press(key)
            raise AssertionError(f"Tab never reaches {target.evaluate('each => each.outerHTML')}")
        return False

    def touch(self, control: Locator, key: str = "Enter") -> bool:
        """Reach the control and press the key, unless it has gone."""
        reached = self.reach(control)
        if reached:
            self.page.keyboard.press(key)
            self.device.settle()
        return reached

    def use(self, control: Locator, key: str = "Enter") -> None:
        """As `touch`, for a control that must come and stay."""
        control.first.wait_for()
        assert self.touch(control, key), f"{control} went before it could be used"

    def press(self, *names: str) -> None:
        for name in names:
            self.use(self.device.button(name))

    def write(self, field: Locator, text: str) -> None:
        self.use(field, "ControlOrMeta+A")
        self.page.keyboard.insert_text(text)

    def inspect(self, screen: str) -> None:
        """Hold the screen to the page's standard, the first time that one of its name is seen."""
        if screen in self.seen:
            return
        self.seen.add(screen)
        assert not self.page.evaluate(_OVERFLOW), f"{screen} scrolls sideways"
        assert RAW.findall(self.page.evaluate(_WORDS)) == [], screen
        assert self.page.evaluate(_MOVING) == 0, f"{screen} moves, though motion is reduced"
        for theme in ("dark", "light"):
            self.page.emulate_media(color_scheme=theme)
            self._picture(f"{screen}-{theme}")
            assert serious_faults(self.page) == [], f"{screen}, {theme}"

    def _picture(self, name: str) -> None:
        if folder := os.environ.get("SHOTS"):
            width = self.page.evaluate("innerWidth")
            path = Path(folder, f"{self.name}-{width}-{len(self.seen):02}-{name}.png")
            self.page.screenshot(path=path, full_page=not self.device.dialog.count())
