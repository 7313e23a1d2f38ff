"""An import's lobby, the ending and "Your games" say who is who."""

import pytest
from playwright.sync_api import expect

from backroom import new_match
from backroom.bots import Bot
from tests.browser.device import PHONE

HOSTILE = "<b>Bob</b>"


def won_by_p1(game):
    for seed in range(50):
        match, bot = new_match(game, 3, seed=seed), Bot("normal", seed)
        while not match.result:
            seat = match.waiting[0]
            match.play(seat, bot.choose(match, seat, match.moves(seat)))
        if "p1" in match.result.winners:
            return match
    raise AssertionError("No game was won.")


@pytest.mark.tour
@pytest.mark.parametrize("game", ["violet", "blades", "angels", "shuffle"])
def test_players_find_their_seats_in_an_import_and_are_named_as_winners(game, new_device, tmp_path):
    match, phone = won_by_p1(game), new_device(PHONE)
    people = {"p1": "Ann", "p2": HOSTILE}
    bots = {seat: "easy" for seat in match.seats if seat not in people}
    host = {"table": {"bots": bots, "people": people}}
    (path := tmp_path / "game.json").write_bytes(b"".join(match.save_pieces(seed=False, host=host)))
    first, second, third = (match.game.speaker(match, seat) for seat in ("p1", "p2", "p3"))
    page = phone.page
    page.goto("/")
    page.locator("#game-file").set_input_files(path)
    expect(page.locator(".imported")).to_contain_text(f"It is over. {match.result.summary}")
    expect(page.locator(".vacant .who")).to_have_text(
        [f"Player 1 · {first}Ann’s seat", f"Player 2 · {second}{HOSTILE}’s seat"]
    )
    expect(page.locator(".lobby .primary")).to_have_text(["Sit here"] * 2)  # not "Start now"
    phone.press("Sit here: Player 1", "Sit here: Player 2")

    team = f"Ann ({first}), {HOSTILE} ({second}) and the computer ({third}) win."
    winners = f"Ann ({first}) wins." if game == "shuffle" else team
    expect(page.locator(".ending .winners")).to_have_text(winners)
    expect(page.locator(".ending h2")).to_have_text(match.result.summary)
    page.goto("/")
    entry = page.locator(".yours li")
    expect(entry).to_contain_text(f"{match.game.title}: {match.pack.name}", ignore_case=True)
    expect(entry).to_contain_text(f"{winners} {match.result.summary}")


def test_your_games_tells_two_heists_apart(device):
    device.play_solo("Coco")
    device.start("More choices")
    device.dialog.get_by_label("Your name").fill("Ann")
    device.dialog.get_by_label("Scenario").select_option("bring-the-house-down")
    device.press("Open the table")
    device.page.wait_for_url("**/t/*")
    device.page.goto("/")
    waiting, solo = (device.page.locator(".yours li").nth(n) for n in (0, 1))
    for words in ("Bring the House Down", "Waiting for players", "Played by Ann (Player 1)"):
        expect(waiting).to_contain_text(words)
    for words in ("Leaded Gasoline", "“Life, Such As It Is”", "Played by you (Coco)", "Started"):
        expect(solo).to_contain_text(words)
