"""The front page takes a long game, and refuses a file past the limit without sending it."""

import os

import pytest
from playwright.sync_api import expect

from backroom.engine import limits
from tests.engine.test_long_matches import narrated


def test_a_file_past_the_limit_is_named_with_the_limit(device, tmp_path):
    (path := tmp_path / "film.mp4").touch()
    os.truncate(path, limits.SAVE_BYTES + 1)
    device.page.goto("/")
    device.page.locator("#game-file").set_input_files(path)
    reason = f"It is larger than the limit of {limits.SAVE_BYTES // 10**6} MB."
    problem = device.page.locator(".import .problem")
    expect(problem).to_have_text(f"film.mp4 was not imported. {reason}")


@pytest.mark.tour
def test_a_game_of_5500_long_narrations_is_imported(device, tmp_path):
    (path := tmp_path / "long.json").write_bytes(narrated(5_500).save())
    device.page.goto("/")
    device.page.locator("#game-file").set_input_files(path)
    expect(device.button("Sit here").first).to_be_visible(timeout=120_000)
