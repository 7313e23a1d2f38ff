"""What input can add to a cache is bounded in bytes, and emptying a cache changes no game."""

import gc
import importlib
import json
import pkgutil
import sys
import tracemalloc
from functools import cache
from random import Random

import msgspec
import pytest

import backroom
from backroom import new_bot, new_match
from backroom.engine import find_game, move
from backroom.engine.caches import MB, SHARED_BUDGET, CacheBudget
from backroom.engine.packs.loader import load_pack
from backroom.engine.packs.names import as_key
from backroom.engine.start import begin, set_up
from backroom.games.angels.board import BOARDS, board_for
from backroom.games.angels.squares import read_square
from backroom.games.violet.cache_budgets import PACKS
from backroom.games.violet.rules.recruiting import gallery

# Their keys are installed games, shipped packs, types, flags, seats, squares or sets of dice.
FINITE = {
    *(
        "pack_names",
        "bases",
        "_shipped",
        "_base",
        "_installed",
        "_group",
        "_load",
        "_default_options",
    ),
    *("_stack_type", "type_info", "_faces", "_beaten_by"),
    *("clockwise", "_round_from", "_moves_in", "shift_move", "_unseen_nearness"),
    *("pack_offers", "_pairs", "_roll", "_fields"),
}


def retained(work):
    """The bytes that are still held after the work."""
    tracemalloc.start()
    try:
        work()
        gc.collect()
        return tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()


@pytest.fixture
def small(monkeypatch):
    for budget in (SHARED_BUDGET, BOARDS, PACKS):
        monkeypatch.setattr(budget, "size", 2 * MB)


def test_a_budget_empties_all_its_caches_when_it_is_spent():
    budget, made = CacheBudget(10_000), []
    one, other = (budget.cache(lambda _, size: size)(made.append) for _ in range(2))
    for call, size in ((one, 4_000), (other, 4_001), (one, 4_000), (other, 4_002), (one, 4_000)):
        call(size)
    assert made == [4_000, 4_001, 4_002, 4_000]


def test_every_cache_has_a_bound_or_finitely_many_keys():
    parts = ("engine", "games", "bots", "lab", "learning", "openspiel", "pettingzoo")
    for part in parts:
        package = importlib.import_module(f"backroom.{part}")
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    unbounded = {
        each.__name__
        for name, module in list(sys.modules.items())
        if name.startswith(tuple(f"backroom.{part}" for part in parts))
        for each in vars(module).values()
        if isinstance(each, type(cache(int)))
        and each.cache_parameters()["maxsize"] is None
        and each.__wrapped__.__code__.co_name != "on_miss"
    }
    assert unbounded <= FINITE


def test_a_pack_of_18000_cards_that_draw_heavily_leaves_little_behind(tmp_path):
    draws = [{"do": "draw", "count": 20}]
    cards = [
        {"name": f"Tip {n}", "kind": "action", "copies": 60, "effects": draws} for n in range(300)
    ]
    pack = {"extends": "rain-city", "name": "Big", "replace": ["noir"], "noir": cards}
    (path := tmp_path / "big.json").write_text(json.dumps(pack))
    match, rng = new_match("shuffle", seed=1, pack=path), Random(1)

    def play():
        while not match.result and len(match.state.deck or range(18_000)) > 17_700:
            match.play(seat := match.waiting[0], rng.choice(match.moves(seat)))

    assert retained(play) < 5 * MB
    assert len(match.state.deck) <= 17_700


def test_long_texts_are_not_kept(small):
    def look_up():
        for number in range(200):
            text = f"{number} {'x' * 50_000}"
            read_square(text), as_key(text), move("go", text)

    assert retained(look_up) < 3 * MB


def test_packs_are_not_kept(small):
    pack = load_pack(find_game("violet"), None)

    def look_up():
        for number in range(40):
            gallery(msgspec.structs.replace(pack, assumptions=(f"{number}" + "x" * 200_000,)))

    assert retained(look_up) < 3 * MB


def test_boards_and_what_they_work_out_are_not_kept(small):
    def look_up():
        for number in range(14):
            rows = [["."] * 30 for _ in range(30)]
            rows[0][number] = "#"
            edge, gap = "+-" * 30 + "+", "\n" + "+ " * 30 + "+\n"
            board = board_for(f"{edge}\n{gap.join(f'|{chr(32).join(x)}|' for x in rows)}\n{edge}")
            board.distances(450), board.within(450, 3)

    assert retained(look_up) < 3 * MB


@pytest.mark.parametrize("name", backroom.game_names())
def test_a_game_is_the_same_however_often_its_caches_are_emptied(name, monkeypatch):
    def story():
        game = find_game(name)
        match = begin(game, *set_up(game, None, None), load_pack(game, None), 2)
        bot = new_bot("normal", seed=2)
        while not match.result and match.moves_made < 60:
            match.play(seat := match.waiting[0], bot.choose(match, seat))
        return match.save(), match.view("p1")

    usual = story()
    for budget in gc.get_objects():
        if isinstance(budget, CacheBudget):
            monkeypatch.setattr(budget, "size", 20_000)
    assert story() == usual
