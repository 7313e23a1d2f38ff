"""One person's browser, and the things that they do with it."""

import re
from collections.abc import Callable
from typing import Any

from playwright.sync_api import Browser, ConsoleMessage, Locator, Page, expect

TIMEOUT_MS = 20_000
PHONE = 390
# A test presses faster than any person, and the page would take that for a double press. So each
# press is stamped a second after the last, unless `realGaps` is set, and no test has to wait.
_UNHURRIED = """{
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  const stamps = new WeakMap();
  let [now, last] = [0, 0];
  const stamp = (event) => {
    const at = real.call(event);
    now += window.realGaps ? at - last : event.type.endsWith("down") ? 1000 : 0;
    last = at;
    stamps.set(event, now);
  };
  for (const type of ["pointerdown", "pointerup", "keydown", "keyup"]) {
    addEventListener(type, stamp, { capture: true });
  }
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() { return stamps.get(this) ?? real.call(this); },
  });
}"""


def open_page(chromium: Browser, url: str) -> Page:
    """In a context of its own, so that it shares no storage with any other."""
    context = chromium.new_context(base_url=url, reduced_motion="reduce")
    context.add_init_script("localStorage.setItem('backroom.pace', '0')")
    context.add_init_script(_UNHURRIED)
    context.set_default_timeout(TIMEOUT_MS)
    return context.new_page()


class Device:
    game = "Violet Tangerine"

    def __init__(self, page: Page, width: int) -> None:
        self.page = page
        page.set_viewport_size({"width": width, "height": 900})
        self.errors: list[str] = []
        self._listeners: list[tuple[Any, Callable[[Any], None]]] = []
        self.on("console", self._note)
        self.on("pageerror", lambda error: self.errors.append(str(error)))
        self.dialog = self.page.get_by_role("dialog").last
        self.stage = self.page.locator(".stage")
        self.story = self.page.locator(".pages")
        self.hand = self.page.locator(".tray .group .die")

    def on(self, event: Any, listener: Callable[[Any], None]) -> None:
        """Like `page.on`, until the device is wiped."""
        self._listeners.append((event, listener))
        self.page.on(event, listener)

    def wipe(self) -> None:
        """Leave the page with nothing of this test: no document, storage or listener."""
        for event, listener in self._listeners:
            self.page.remove_listener(event, listener)
        self.page.goto("/healthz")
        self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        self.page.context.clear_cookies()
        self.page.emulate_media(reduced_motion="reduce", color_scheme="light")

    def _note(self, message: ConsoleMessage) -> None:
        # Over plain HTTP Chromium reports that it ignores this header, which does no harm.
        harmless = "Cross-Origin-Opener-Policy" in message.text
        wiping = message.location["url"].endswith("/favicon.ico")  # only `/healthz` names no icon
        if message.type == "error" and not (harmless or wiping):
            self.errors.append(message.text)

    def forgive(self, pattern: str) -> None:
        """Chromium itself logs each refused request, whatever the page makes of it."""
        self.errors[:] = [error for error in self.errors if not re.search(pattern, error)]

    def button(self, name: str) -> Locator:
        """The first whose name begins so: in the open dialog, if there is one."""
        scope = self.page.locator("body:not(:has(dialog)), dialog:last-of-type")
        return scope.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first

    def press(self, *names: str) -> None:
        for name in names:
            self.button(name).click()
            self.settle()

    def settle(self) -> None:
        """Until the server has answered whatever was sent."""
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def offer(self, name: str) -> Locator:
        """The front page's button for this device's game, among those of the others."""
        return self.page.get_by_role("article", name=self.game).get_by_role("button", name=name)

    def start(self, name: str) -> None:
        self.page.goto("/")
        self.offer(name).click()

    def play_solo(self, rogue: str = "Coco") -> None:
        self.start("Play solo")
        self.press(f"Play as {rogue}")

    def open_table(
        self,
        name: str,
        players: int,
        seats: dict[str, str] | None = None,
        rules: dict[str, str] | None = None,
    ) -> None:
        """`seats` gives the choice for a seat by its title: `here`, `friend` or a bot's level.

        `rules` fills in rule options by their labels, and needs `seats` to open the choices.
        """
        self.start("More choices" if seats else "Play with friends")
        self.dialog.get_by_label("Your name").fill(name)
        self.dialog.get_by_label("Players").select_option(str(players))
        for title, sitter in (seats or {}).items():
            self.dialog.get_by_role("combobox", name=title, exact=True).select_option(sitter)
        if rules:
            self.dialog.get_by_text("Rule options").click()
            for label, value in rules.items():
                self.dialog.get_by_label(label).fill(value)
        self.press("Open the table")
        self.page.wait_for_url("**/t/*")

    def link(self, label: str) -> str:
        return self.page.get_by_role("textbox", name=label).input_value()

    def join(self, invite: str, name: str) -> None:
        self.page.goto(invite)
        self.page.get_by_label("Your name").fill(name)
        self.press("Sit here")

    def correct(self, form: str) -> None:
        self.press("Menu")
        self.dialog.get_by_text("Correct the table").click()
        self.press(form)

    def use_real_dice(self) -> None:
        self.press("Menu", "Real dice")
        self.dialog.get_by_role("checkbox").check()
        self.press("Done")
        expect(self.dialog).to_be_hidden()

    def type_dice(self, faces: str, purpose: str = "") -> None:
        form = self.page.get_by_role("dialog", name=re.compile(f"^Roll .*{purpose}"))
        form.get_by_label("Faces").fill(faces)
        form.get_by_label("Faces").press("Enter")
        self.settle()

    def faces(self) -> list[str]:
        """Of the dice on the table, once there are some."""
        expect(self.hand.first).to_be_visible()
        return list(self.hand.evaluate_all("all => all.map(die => die.dataset.face)"))
