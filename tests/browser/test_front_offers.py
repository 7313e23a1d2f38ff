"""What the front page offers, the mark of a win, and a pack with pictures."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE
from tests.engine.test_pictures import noise, pack_text

pytestmark = pytest.mark.tour

# One seat makes its first listed move each time, and the other has a stand-in.
PLAY_OUT = """async () => {
  const call = async (path, token, body) => {
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
    const how = body ? { method: "POST", body: JSON.stringify(body) } : {};
    return (await fetch(`/api/tables${path}`, { headers, ...how })).json();
  };
  const { id, invite, host_token } = await call("", "", { game: "shuffle", players: 2 });
  const tokens = {};
  for (const name of ["p1", "p2"]) {
    tokens[name] = (await call(`/${id}/seats/${name}`, "", { invite, name })).token;
  }
  await call(`/${id}/actions`, tokens.p2, { action: "away", away: true });
  for (let n = 0; n < 3000; n++) {
    const { result, question, moves } = await call(`/${id}`, tokens.p1);
    if (result) return { id, host_token, tokens, winner: result.winners[0] };
    if (!question) await new Promise((done) => setTimeout(done, 20));
    else await call(`/${id}/moves`, tokens.p1, { move: moves[0].text, question, id: n });
  }
}"""
HOLD = "([id, seats]) => localStorage.setItem(`backroom.table.${id}`, JSON.stringify({ seats }))"


def tile(device, name):
    return device.page.locator(".packs li").filter(has_text=name).first


def test_an_offer_starts_its_own_pack_or_mission(device):
    page = device.page
    page.goto("/")
    expect(tile(device, "The Last Tram")).to_contain_text("min")
    device.press("The Counting House with friends")
    expect(device.dialog.get_by_role("combobox", name="Mission").first).to_have_value("2")
    expect(device.dialog.get_by_role("option", name="Mission 4")).to_have_text(
        "Mission 4: The Fire Sale"
    )
    expect(device.dialog.get_by_role("combobox", name="Difficulty")).to_be_visible()
    page.keyboard.press("Escape")
    with page.expect_request("**/api/tables") as sent:
        device.press("Play The Last Tram")
    assert sent.value.post_data_json["pack"] == "the-last-tram"
    page.wait_for_url("**/t/*")


def test_a_table_is_listed_under_the_name_that_was_offered(device):
    device.page.goto("/")
    device.press("Play Going, Going, Gone")
    device.page.wait_for_url("**/t/*")
    device.page.goto("/")
    expect(device.page.locator(".yours strong")).to_contain_text(": Going, Going, Gone")


def test_a_new_mission_starts_at_the_difficulty_that_was_chosen(device):
    device.page.goto("/")
    device.press("Hard", "A new mission")
    expect(device.dialog.get_by_role("combobox", name="Difficulty")).to_have_value("hard")


def test_a_win_outlasts_its_table_and_follows_the_private_link(new_device):
    winner, shared, phone = new_device(), new_device(), new_device(PHONE)
    winner.page.goto("/")
    game = winner.page.evaluate(PLAY_OUT)
    own = {game["winner"]: game["tokens"][game["winner"]]}
    for device, seats in ((winner, own), (shared, game["tokens"])):
        device.page.goto("/healthz")
        device.page.evaluate(HOLD, [game["id"], seats])
        device.page.goto("/")
        expect(device.page.get_by_role("region", name="Your games")).to_contain_text("Finished")
    expect(tile(winner, "Rain City")).to_contain_text("Won")
    expect(tile(shared, "Rain City")).not_to_contain_text("Won")

    winner.press("Bring them to another device")
    link = winner.link("Private link to all your games")
    winner.page.evaluate(
        "([id, token]) => fetch(`/api/tables/${id}`, "
        "{ method: 'DELETE', headers: { Authorization: `Bearer ${token}` } })",
        [game["id"], game["host_token"]],
    )
    phone.page.goto(link)
    expect(tile(phone, "Rain City")).to_contain_text("Won")
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= PHONE
    phone.press("Leave this device", "Forget them")
    expect(tile(phone, "Rain City")).not_to_contain_text("Won")
    winner.page.reload()
    expect(tile(winner, "Rain City")).to_contain_text("Won")
    for device in (winner, shared):
        device.forgive("404")


def test_a_large_picture_is_uploaded_with_its_pack_and_shown_on_its_card(device):
    page, asked = device.page, []
    page.goto("/")
    text = pack_text() + "  - {name: The Reporter, picture: a.png}\n"
    for name, data in (("my.yaml", text.encode()), ("a.png", noise(700))):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        page.locator("#pack-files").set_input_files(file)
        expect(page.locator(".upload-verdict")).to_contain_text("picture")
    device.press("Play this pack")
    device.dialog.get_by_label("Players").select_option("2")
    device.dialog.get_by_role("combobox", name="Player 2", exact=True).select_option("easy")
    device.on("request", lambda request: asked.append(request.url))
    device.press("Open the table")
    expect(page.locator(".card img.photo").first).not_to_have_js_property("naturalWidth", 0)
    assert sum(url.endswith("/pictures") for url in asked) == 1
