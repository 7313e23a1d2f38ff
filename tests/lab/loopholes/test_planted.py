"""A loophole planted in each game is found, and each game's kinds of move are sound."""

from random import Random

import pytest

from backroom import new_match
from backroom.engine import find_game
from backroom.lab import find_loopholes

# The Objective does not grow with the Crew, so each recruit brings five Flashes for nothing.
VIOLET = """
game: violet
extends: leaded-gasoline
replace: [phases]
phases:
  - name: The Vault
    act: caper
    actions: 1
    scene: One try.
    threats: [Guard]
    objectives: [{name: Carry It Out, pips: [1, 2, 3, 4, 5, 6], need: 24}]
"""
# The beacon that ends the mission can be lit from anywhere, but only by one hero.
ANGELS = """
game: angels
extends: cinder-reach
replace: [missions]
cards:
  - {name: Skeleton Key, kind: interact, dice: 1, parts: [{do: interact, amount: 9, range: 9}]}
heroes:
  - {name: Brakka, personal: [Skeleton Key, Bull Rush, Rivet Gun, Pit Prop, Crowbar]}
missions:
  - name: Far Light
    brief: Light it.
    map: |
      +-+-+-+-+-+-+-+-+-+-+
      |T T . . . . . . . K|
      + + + + + + + + + + +
      |T T . . . . . . . .|
      +-+-+-+-+-+-+-+-+-+-+
    team: T
    stages:
      - name: The Pier
        goal: {text: Light the Beacon., open: [Beacon]}
        turns: 1
        start: [{behaviour: Night Watch, objects: [{kind: console, at: K, name: Beacon}]}]
    aftermath: {won: [{cutscene: Light.}], lost: Dark.}
"""
SHUFFLE = """
game: shuffle
extends: rain-city
characters:
  - {name: The Mayor, influence: 9, draws: 1, ability: [{do: move_scene}, {do: move_scene}]}
"""


def search(tmp_path, game, text, **more):
    (tmp_path / "pack.yaml").write_text(text)
    return find_loopholes(game, pack=tmp_path / "pack.yaml", seed=1, **more).loopholes


@pytest.mark.slow
def test_violet_recruits_who_cost_nothing(tmp_path):
    options = {"smallest_crew": 1, "success": "job"}
    found = search(tmp_path, "violet", VIOLET, players=1, games=400, options=options)
    assert "a Rogue" in found[0].strategy


@pytest.mark.slow
def test_angels_a_hero_who_wins_alone(tmp_path):
    found = search(tmp_path, "angels", ANGELS, games=600)
    assert found[0].strategy == "Always play as Brakka."


@pytest.mark.slow
def test_shuffle_a_character_who_is_far_too_strong(tmp_path):
    found = search(tmp_path, "shuffle", SHUFFLE, players=2, games=700)
    assert "Always play as The Mayor." in found[0].parts


@pytest.mark.slow
def test_blades_giving_up_when_setbacks_are_free():
    report = find_loopholes("blades", options={"setbacks": False}, games=600, seed=1)
    assert any("ive up" in each.strategy and each.rate > 0.95 for each in report.loopholes)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("violet", {}),
        ("blades", {}),
        ("blades", {"edition": "srd"}),
        ("blades", {"campaign": True}),
        ("angels", {"mission": "campaign", "draft": True}),
        ("shuffle", {}),
    ],
)
def test_every_kind_has_words_and_every_filled_form_is_accepted(game, options):
    hook, rng, kinds = find_game(game).move_kinds, Random(1), set()
    for seed in range(3):
        match = new_match(game, None, seed, options)
        while not match.result and match.moves_made < 200:
            seat = match.waiting[0]
            for move in match.moves(seat):
                own = [*hook.kinds(match, seat, move), *hook.names(match, seat, move)]
                assert len(set(own)) == len(own)
                kinds.update(own, hook.stages(match))
            for filled in hook.forms(match, seat):
                match.clone().submit(seat, filled.form, filled.values)
            match.play(seat, rng.choice(match.moves(seat)))
        assert 0 <= hook.progress(match, seat) <= 1
    assert len(kinds) > 10
