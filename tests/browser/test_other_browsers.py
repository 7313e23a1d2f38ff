"""Some turns of each game, with a reload, in Firefox and in WebKit.

Set `SHOTS` to a folder to keep a picture of each.
"""

import json
import os
import time
from pathlib import Path

import pytest

from tests.browser.server import Server
from tests.browser.webdrivers import Firefox, WebKit, eventually

pytestmark = pytest.mark.tour

GAMES = ["Violet Tangerine", "Blades in the Dark", "Rogue Angels", "The Big Shuffle"]
MOVES = 3  # before the reload, and again after it
LEADING = [
    "button.primary",
    "button[data-focus=next]",
    "button.shift, button.decline",
    ".playable button",
    "button.lit, button.pick, .blades button.card",
]
DOUBLE_PRESS = 0.4  # seconds within which a second press would be dropped

_WATCH = """(() => {
  const [errors, moves] = [(window.errors = []), (window.moves = [])];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  const [log, send] = [console.error, WebSocket.prototype.send];
  console.error = (...parts) => (errors.push(parts.join(" ")), log(...parts));
  WebSocket.prototype.send = function (text) {
    if (JSON.parse(text).move) moves.push(text);
    send.call(this, text);
  };
})()"""
# Where to press the first control that fits, once it is in sight and the server has answered.
_AIM = """((selectors, within) => {
  if (document.querySelector("[aria-busy=true]")) return null;
  const scopes = [...document.querySelectorAll(within ? "article" : "body, dialog[open]")];
  const scope = scopes.findLast((each) => each.innerText.includes(within));
  const controls = selectors.flatMap((each) => [...(scope?.querySelectorAll(each) ?? [])]);
  for (const control of controls.filter((each) => !each.disabled)) {
    control.scrollIntoView({ block: "center", behavior: "instant" });
    const box = control.getBoundingClientRect();
    const at = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    if (control.contains(document.elementFromPoint(...at))) return at;
  }
  return null;
})"""
_STORY = "document.querySelector('.pages')?.innerText"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("tables"))
    yield f"http://127.0.0.1:{server.port}"
    server.kill()


def press(browser, selectors, within=""):
    aim = f"{_AIM}({json.dumps(selectors)}, {json.dumps(within)})"
    browser.click(*eventually(lambda: browser.evaluate(aim), selectors))
    time.sleep(DOUBLE_PRESS)


def make_moves(browser):
    """Press whatever the page leads to."""
    browser.evaluate(_WATCH)
    for _ in range(10 * MOVES):
        press(browser, LEADING)
        if browser.evaluate("moves.length") >= MOVES:
            break
    eventually(lambda: browser.evaluate("!document.querySelector('[aria-busy=true]')"), "an answer")
    assert browser.evaluate("moves.length") >= MOVES
    assert browser.evaluate("errors") == []
    assert browser.evaluate("document.querySelector('#toasts').innerText") == ""
    assert browser.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_each_game_is_played_and_goes_on_after_a_reload(kind, url, tmp_path):
    with kind() as browser:
        browser.start(tmp_path)
        for game in GAMES:
            browser.visit(url)
            browser.evaluate("localStorage.setItem('backroom.pace', '0')")
            press(browser, ["button.primary"], within=game)
            eventually(lambda: browser.evaluate("location.pathname.startsWith('/t/')"), "a table")
            make_moves(browser)
            told = browser.evaluate(_STORY).strip().splitlines()[-1]
            browser.reload()
            eventually(lambda told=told: told in (browser.evaluate(_STORY) or ""), told)
            make_moves(browser)
            if folder := os.environ.get("SHOTS"):
                Path(folder, f"{kind.__name__}-{game}.png").write_bytes(browser.picture())
