"""Packs that were written for Cinder Reach when it had three missions."""

import pytest

from backroom.engine import PackError, PackWarning, load_pack
from backroom.engine.packs.file_check import check_file
from backroom.engine.packs.loader import read_pack
from backroom.engine.packs.yaml_writer import as_written, write_yaml
from backroom.games.angels import game

THREE = read_pack(game, "extends: first-three-missions", "my.yaml")


def replacing(*keys):
    """A pack that has these lists of its own, with the names that the first missions need."""
    own = {key: as_written(getattr(THREE, key)) for key in keys}
    return write_yaml({"extends": "cinder-reach", "replace": list(keys), **own})


def test_the_part_has_what_three_missions_need():
    assert [len(x) for x in (THREE.missions, THREE.heroes, THREE.enemies)] == [3, 6, 7]
    assert THREE.missions == load_pack(game, None).missions[:3]
    assert {len(hero.locked) for hero in THREE.heroes} == {2}


@pytest.mark.parametrize("keys", [["enemies"], ["cards", "heroes"], ["missions", "cards"]])
def test_a_pack_that_lacks_what_later_missions_need_extends_the_first_three(keys):
    with pytest.warns(PackWarning, match="line 1: .* so it extends first-three-missions"):
        assert read_pack(game, replacing(*keys), "my.yaml") == THREE


def test_a_mission_may_ask_after_a_hero_who_is_not_in_the_pack_but_not_misspell_one():
    assert "Dunstan" not in [hero.name for hero in THREE.heroes]
    rule = "{on: turn_ends, if: {count: heroes, named: Brakkaa}, effects: rest}"
    with pytest.raises(PackError, match="did you mean 'Brakka'"):
        read_pack(game, f"extends: cinder-reach\nenemies: {{name: Hound, rules: {rule}}}", "a.yaml")


def test_a_check_passes_a_card_whose_name_is_like_a_later_one():
    text = b"extends: cinder-reach\ncards: [{name: Dragnets, kind: attack, parts: [{do: attack}]}]"
    found = check_file(text, "my.yaml", {}, {"angels": game})
    assert (found.problems, len(found.pack.missions)) == ([], 3)
    assert "did you mean 'Dragnet'" in found.warnings[0]


@pytest.mark.filterwarnings("error")
def test_a_pack_that_fits_has_every_mission_and_a_mistake_is_still_one():
    assert len(read_pack(game, replacing("heroes"), "my.yaml").missions) == 7
    with pytest.raises(PackError, match="did you mean 'Sunniva'"):
        read_pack(game, "extends: cinder-reach\nheroes: [{name: Suniva, focus: 3}]", "my.yaml")
