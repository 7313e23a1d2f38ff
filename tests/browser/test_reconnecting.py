"""A phone's troubles: a socket that dies, a reload with a move unsent, and an upgrade."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from backroom.server import static_files
from tests.browser.device import PHONE, Device, open_page
from tests.browser.server import Server

pytestmark = pytest.mark.tour

# What the page sends on a socket in `window.dead` is lost, or with `window.deaf` what it receives.
SOCKETS = """{
  const Real = WebSocket;
  Object.assign(window, { sockets: [], dead: [], deaf: [] });
  window.WebSocket = class extends Real {
    constructor(url) {
      super(url);
      sockets.push(this);
      this.addEventListener("message", (e) => deaf.includes(this) && e.stopImmediatePropagation());
    }
    send(text) { if (!dead.includes(this)) super.send(text); }
  };
}"""
CALL = """async ([route, body]) => {
  const id = location.pathname.split("/").at(-1);
  const token = (await import("/static/net/storage.js")).keysOf(id).seats.p1;
  return (await import("/static/kit.js")).call(`/api/tables/${id}${route}`, { token, body });
}"""
KEPT = "() => Object.keys(localStorage).filter((key) => key.endsWith('unsent move'))"


def phone_at(chromium, url):
    device = Device(open_page(chromium, url), PHONE)
    device.page.add_init_script(SOCKETS)
    device.page.clock.install()
    device.play_solo()
    return device


@pytest.fixture
def phone(chromium, server):
    server.seed("reconnecting")
    device = phone_at(chromium, server.url)
    yield device
    device.page.context.close()


def choose_a_move(phone, trouble):
    """Gives the request that was kept."""
    phone.page.evaluate(f"{trouble}.push(sockets.at(-1))")
    phone.page.locator(".board [data-focus=next]").first.click()
    phone.page.wait_for_function(f"() => ({KEPT})().length")
    [key] = phone.page.evaluate(KEPT)
    return json.loads(phone.page.evaluate("(key) => localStorage[key]", key))


def reload(phone):
    """Gives the ids of the moves that the new page sent."""
    sent = []
    phone.page.on("websocket", lambda socket: socket.on("framesent", lambda x: sent.append(x)))
    phone.page.reload()
    phone.page.wait_for_function(f"() => !({KEPT})().length")
    return [each["id"] for each in map(json.loads, sent) if "move" in each]


def state(phone):
    return phone.page.evaluate(CALL, [""])


def test_an_unsent_move_is_played_once_and_answers_no_other_question(phone):
    before = state(phone)
    kept = choose_a_move(phone, "dead")
    assert state(phone)["question"] == before["question"] == kept["body"]["question"]
    assert reload(phone) == [kept["id"]]
    assert state(phone)["question"] != before["question"]

    # Only the answer is lost. The server takes the repeat for what it is.
    kept = choose_a_move(phone, "deaf")
    assert reload(phone) == [kept["id"]]
    expect(phone.page.locator("#toasts")).to_be_empty()

    # The question is answered from another device meanwhile.
    kept = choose_a_move(phone, "dead")
    phone.page.evaluate(CALL, ["/moves", {**kept["body"], "id": "elsewhere"}])
    reload(phone)
    expect(phone.page.locator("#toasts")).to_contain_text("The table has changed")


def test_after_a_restart_a_move_is_sent_only_to_the_position_that_it_was_chosen_in(phone, server):
    kept, url = choose_a_move(phone, "dead"), phone.page.url
    [key] = phone.page.evaluate(KEPT)
    phone.page.goto("/healthz")
    server.kill()
    server.start()
    # As if a backup had been restored, in which another question has this number.
    other = json.dumps(kept | {"checksum": kept["checksum"] + 1})
    for text, played in ((other, False), (json.dumps(kept), True)):
        phone.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
        phone.page.goto(url)
        phone.page.wait_for_function(f"() => !({KEPT})().length")
        assert (state(phone)["question"] != kept["body"]["question"]) == played


def test_a_dead_socket_is_replaced_and_a_quiet_one_is_not(phone):
    page = phone.page
    for _ in range(8):
        page.clock.run_for(4000)
        state(phone)  # time for an answer to arrive
    assert page.evaluate("sockets.length") == 1
    page.evaluate("dead.push(sockets[0]), deaf.push(sockets[0])")
    page.clock.run_for(28_000)
    page.wait_for_function("() => sockets.at(-1) !== sockets[0] && sockets.at(-1).readyState === 1")
    opened = page.evaluate("sockets.length")
    page.clock.fast_forward("10:00")  # as a lid that is closed and opened
    assert page.evaluate("sockets.length") > opened


def test_an_open_page_takes_an_upgrade_once_that_loses_nothing(chromium, tmp_path):
    server = Server(tmp_path / "data")
    try:
        phone = phone_at(chromium, server.url)
        code = shutil.copytree(static_files.WEB.parent, tmp_path / "code" / "backroom")
        with Path(code / "web/ui/dom.js").open("a", encoding="utf-8") as module:
            module.write('document.documentElement.id = "upgraded";\n')
        phone.press("Menu")
        server.kill()
        server.environment["PYTHONPATH"] = str(code.parent)
        check = re.compile(r"version\.json")
        phone.page.route(check, lambda route: route.fulfill(status=500), times=1)
        with phone.page.expect_response(lambda answer: check.search(answer.url) and not answer.ok):
            server.start()
        with phone.page.expect_response(check):  # a check that failed is made again
            phone.page.clock.run_for(10_000)
        phone.page.clock.run_for(2000)
        expect(phone.dialog).to_be_visible()
        phone.page.keyboard.press("Escape")
        expect(phone.page.locator("#upgraded .stage")).to_be_visible()
        phone.page.context.close()
    finally:
        server.kill()
