"""Several seats on one device, over a network so slow that the test says when each message goes."""

import pytest
from playwright.sync_api import Locator, expect

from tests.browser.device import Device

# Keeps back what the page sends that holds the word. `release` sends it, after `change`.
HOLD_BACK = """(word) => {
  const { send } = WebSocket.prototype;
  window.kept = [];
  WebSocket.prototype.send = function (text) {
    if (text.includes(word)) kept.push([this, JSON.parse(text)]);
    else send.call(this, text);
  };
  window.release = (change) => {
    WebSocket.prototype.send = send;
    for (const [socket, body] of kept) socket.send(JSON.stringify({ ...body, ...change }));
  };
}"""
# Opens the sockets afresh. Once one sends a move, the others hear nothing until `release`.
DEAFEN_THE_OTHERS = """() => {
  const { send } = WebSocket.prototype;
  const unheard = [];
  window.sockets = new Set();
  WebSocket.prototype.send = function (text) {
    sockets.add(this);
    for (const other of text.includes('"move"') ? sockets : []) {
      const hear = other.onmessage;
      if (other !== this) other.onmessage = (message) => unheard.push(() => hear(message));
    }
    send.call(this, text);
  };
  window.release = () => unheard.forEach((hear) => hear());
  dispatchEvent(new Event("online"));
}"""


@pytest.fixture
def both(device: Device) -> Device:
    """Two Rogues of one crew, with the page turned to Player 2."""
    device.open_table("Ann", players=2, seats={"Player 2": "here"})
    device.press("Play as Coco", "Play as Lorna")
    expect(device.button("Roll 6 dice")).to_be_visible()
    return device


def board(device: Device) -> Locator:
    return device.page.locator("main.board")


def propose_a_correction(device: Device) -> None:
    device.correct("Correct the House's pool")
    device.dialog.get_by_label("The House's pool").fill("7")
    device.page.evaluate(HOLD_BACK, '"agree"')
    device.button("Done").click()
    device.page.wait_for_function("() => kept.length")


def test_a_correction_is_under_way_until_the_other_seat_has_agreed(both: Device) -> None:
    propose_a_correction(both)
    both.page.wait_for_timeout(200)  # for what must not happen
    expect(both.dialog).to_be_visible()
    expect(board(both)).to_have_attribute("aria-busy", "true")
    expect(both.page.locator(".seat-tabs [aria-pressed=true]")).to_contain_text("Player 2")
    expect(both.page.locator(".notice.proposal")).to_have_count(0)

    both.page.evaluate("release()")
    expect(both.dialog).to_be_hidden()
    both.settle()
    assert "pool: 7, not 0" in both.story.inner_text()
    both.press("Roll 6 dice")
    assert len(both.faces()) == 6


def test_a_seat_whose_agreement_is_refused_is_asked_for_it(both: Device) -> None:
    propose_a_correction(both)
    both.page.evaluate("release({ proposal: 99 })")
    expect(both.page.locator(".seat-tabs [aria-pressed=true]")).to_contain_text("Ann")
    expect(both.page.locator(".notice.proposal")).to_contain_text("Player 2 proposes")
    both.press("Agree")
    expect(both.story).to_contain_text("pool: 7, not 0")


def test_the_board_is_busy_from_the_moment_that_a_form_is_sent(both: Device) -> None:
    both.press("Menu", "Real dice")
    both.page.evaluate(HOLD_BACK, '"form"')
    press = """async (button) => {
      button.click();
      await null;
      return document.querySelector("main.board").ariaBusy;
    }"""
    assert both.button("Done").evaluate(press) == "true"


def test_the_board_is_busy_until_every_seat_has_heard_of_a_move(both: Device) -> None:
    both.page.evaluate(DEAFEN_THE_OTHERS)
    both.page.wait_for_function("() => sockets.size === 2")
    both.button("Roll 6 dice").click()
    assert len(both.faces()) == 6
    both.page.wait_for_timeout(200)
    expect(board(both)).to_have_attribute("aria-busy", "true")
    both.page.evaluate("release()")
    expect(board(both)).to_have_attribute("aria-busy", "false")
