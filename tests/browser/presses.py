"""Presses at stated times, however slow the machine is: each event carries its own time."""

import time

from playwright.sync_api import Locator

from tests.browser.device import Device

QUICK_S, DELIBERATE_S = 0.15, 0.5
WAYS = ("tap", "click", "Enter", "held Enter", "Space")
_KEYS = {
    "Enter": {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13, "text": "\r"},
    "Space": {"key": " ", "code": "Space", "windowsVirtualKeyCode": 32, "text": " "},
}


class Presses:
    """The page's answer to each press has come before the next is made, which is the worst case."""

    now = time.time() + 86_400  # one clock for all, always ahead of the real one

    def __init__(self, device: Device, way: str = "tap") -> None:
        self.device, self.way = device, way
        self.session = device.page.context.new_cdp_session(device.page)
        self.spot, self.count = (0.0, 0.0), 0

    def first(self, control: Locator) -> None:
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        assert box
        self.spot, self.count = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), 0
        if self.way not in ("tap", "click"):
            control.focus()
        self.again(after=10)

    def again(self, after: float = QUICK_S, right: float = 0) -> None:
        """At the same spot or `right` of it, whatever is there by now."""
        Presses.now += after
        self.count = self.count + 1 if after < DELIBERATE_S else 1
        self.spot = self.spot[0] + right, self.spot[1]
        point = {"x": self.spot[0], "y": self.spot[1]}
        self.device.page.evaluate("window.realGaps = true")
        if self.way == "tap":
            # A finger strays, and Chromium then gives both clicks a `detail` of 1.
            point["x"] += 0 if right else (11, -11)[self.count % 2]
            self._send("Touch", type="touchStart", touchPoints=[point])
            self._send("Touch", type="touchEnd", touchPoints=[])
        elif self.way == "click":
            for kind in ("mousePressed", "mouseReleased"):
                self._send("Mouse", type=kind, button="left", clickCount=self.count, **point)
        elif self.way == "held Enter":
            Presses.now += DELIBERATE_S  # a key is slow to begin repeating
            self._send("Key", type="keyDown", autoRepeat=self.count > 1, **_KEYS["Enter"])
        else:
            for kind in ("keyDown", "keyUp"):
                self._send("Key", type=kind, **_KEYS[self.way])
        self.device.page.evaluate(
            "new Promise(requestAnimationFrame).then(() => (realGaps = false))"
        )
        self.device.settle()

    def double(self, control: Locator) -> None:
        self.first(control)
        self.again()

    def _send(self, kind: str, **event: object) -> None:
        self.session.send(f"Input.dispatch{kind}Event", {"timestamp": self.now, **event})
