"""What the bots keep from one position must be what they would work out afresh in another."""

from random import Random

import pytest
from msgspec.structs import replace

from backroom import new_bot, new_match
from backroom.games.blades.bots import forecasts, heuristic, turns
from backroom.games.blades.rules import prepare, scores

TABLES = {
    "quick start": (3, None, {}, 12),
    "final edition": (3, None, {"edition": "srd"}, 6),
    "alone": (1, "the-last-tram", {"stress_boxes": 4}, 12),
    "another score": (2, "an-island-for-sale", {"edition": "srd", "resisting": "avoids"}, 4),
    "rules": (2, "gas-until-dawn", {}, 3),
    "dice from rules": (2, "the-wedding-spoons", {"edition": "srd"}, 3),
    "campaign": (2, None, {"campaign": True}, 2),
    "GM": (2, None, {"gm": True, "edition": "srd"}, 2),
}


def afresh(monkeypatch, m, seat):
    with monkeypatch.context() as patch:
        patch.setattr(forecasts, "_known", lambda *_: forecasts._Known())
        patch.setattr(turns, "_known_attempts", lambda *_: {})
        patch.setattr(turns, "_known_worths", lambda *_: {})
        return [heuristic.worths(m, seat, [move])[0] for move in m.moves(seat)]


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_kept_worths_equal_fresh_ones(table, monkeypatch):
    players, pack, options, games = TABLES[table]
    compared = 0
    for seed in range(games):
        m = new_match("blades", players=players, pack=pack, options=options, seed=seed)
        bot, rng = new_bot("easy", seed=seed), Random(seed)
        while not m.result and m.moves_made < 300:
            seat = rng.choice(m.waiting)
            if isinstance(m.step, scores.Turn | prepare.Prepare):
                assert heuristic.worths(m, seat, m.moves(seat)) == afresh(monkeypatch, m, seat)
                compared += 1
            m.play(seat, bot.choose(m, seat))
    assert compared > 20


def test_a_changed_pack_shares_no_forecast_with_its_original():
    m = new_match("blades", players=1, seed=1)
    m.play("p1", m.moves("p1")[0])
    first, *others = m.pack.obstacles
    harder = [replace(each, position="desperate") for each in first.approaches]
    changed = m.clone()
    changed.pack = replace(m.pack, obstacles=(replace(first, approaches=tuple(harder)), *others))
    acts = [each for each in m.moves("p1") if each.verb == "act"]
    assert max(heuristic.worths(m, "p1", acts)) > max(heuristic.worths(changed, "p1", acts))
