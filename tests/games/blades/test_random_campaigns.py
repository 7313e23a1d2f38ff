"""Campaigns in which every seat makes moves and fills in forms at random."""

from collections import Counter

import pytest
from msgspec.structs import replace

from backroom.engine import find_game
from backroom.engine.packs.loader import load_pack
from backroom.engine.start import begin
from backroom.games.blades.options import Options
from tests.games.blades.campaign.table import three_jobs
from tests.games.blades.random_player import RandomPlayer

BLADES = find_game("blades")


def pack_named(name):
    """`bare` has six actions and no book. `mixed` has the shipped book, but only those actions."""
    shipped = load_pack(BLADES, None)
    book = ("playbooks", "crew_types", "factions", "upgrades", "items", "prison_claims")
    mixed = replace(three_jobs(), **{part: getattr(shipped, part) for part in book})
    return {"shipped": shipped, "bare": three_jobs(), "mixed": mixed}[name]


def player(gm, pack, seed, tried=None):
    options = Options(gm=gm, campaign=True, edition="srd", bounded=False)
    return RandomPlayer(begin(BLADES, 1 + seed % 3, options, pack_named(pack), seed), seed, tried)


@pytest.mark.parametrize("gm", [True, False])
def test_a_short_random_campaign_stays_sound(gm):
    random = player(gm, "shipped", 1)
    random.play(50, forms=0.25)
    assert random.match.state.crew_sheet
    assert len(random.tried) >= 5


@pytest.mark.slow
@pytest.mark.parametrize("pack", ["shipped", "bare", "mixed"])
@pytest.mark.parametrize("gm", [True, False])
def test_long_random_campaigns_stay_sound_and_import_again(gm, pack, tmp_path):
    tried, stages = Counter(), set()
    for seed in range(2):
        random = player(gm, pack, seed, tried)
        random.play(400, forms=0.3 if gm else 0.15)
        random.check_export(tmp_path)
        stages |= random.stages
    assert stages >= {"loads", "job_engage", "activities"}
