"""The SRD's worked examples and tables of numbers about characters."""

import pytest

from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.content.sheets import Experience, Harm
from backroom.games.blades.rules import bookkeeping
from tests.games.blades.characters.table import Careers
from tests.games.blades.table import SIX


def test_two_desperate_hunts_and_four_xp_for_the_session_bring_a_dot_in_hunt():
    table = Careers("Ann")
    table.set("Ann", actions={"hunt": 2})
    for _ in range(2):
        table.attempt("desperate", action="hunt").roll(SIX)
    assert table.sheet("Ann").xp == Experience(insight=2)
    table.end_session()
    table.play("answer 2", "answer 2", "answer 0", "xp insight 4", "dot hunt")
    assert (table.sheet("Ann").xp, table.sheet("Ann").actions) == (Experience(), {"hunt": 3})


def test_a_desperate_action_marks_xp_in_its_own_attribute():
    table = Careers()
    table.attempt("risky").roll(SIX)
    table.attempt("desperate").roll(SIX)
    assert table.sheet("Ann").xp == Experience(prowess=1)


@pytest.mark.parametrize(("abilities", "limits"), [((), [3, 5, 6]), (("Broad back",), [5, 7, 8])])
def test_the_limits_of_each_load(abilities, limits):
    table = Careers()
    table.set("Ann", abilities=tuple(map(Ability, abilities)))
    for name in ("light", "normal", "heavy"):
        table.set_out(name)
    assert [x["limit"] for x in table.told("load") if x["who"] == "Ann"] == limits


def test_armor_and_heavy_armor_take_level_two_harm_to_nothing():
    table = Careers()
    table.set_out()
    table.carry("Heavy armor")
    table.inflict(kind="harm", severity="2", resist="prowess")
    table.play("armor", "armor")
    assert (table.stage, table.harm(), table.sheet("Ann").armor_used) == ("floor", [], 2)


@pytest.mark.ruling("PC16")
@pytest.mark.parametrize(
    ("stash", "fate"),
    [
        (0, "street"),
        (10, "street"),
        (11, "meager"),
        (20, "meager"),
        (21, "modest"),
        (39, "modest"),
        (40, "fine"),
    ],
)
def test_the_stash_decides_a_retirement(stash, fate):
    table = Careers()
    table.set("Ann", stash=stash)
    table.submit("Ann", "retire")
    assert (table.status(), fate in table.story[-1]) == ("retired", True)


@pytest.mark.parametrize(
    ("stash", "faces", "result"), [(9, "62", 0), (10, "4", 1), (29, "62", 2), (40, "6611", 3)]
)
def test_renting_a_room_is_a_fortune_roll_with_a_die_for_each_row_of_stash(stash, faces, result):
    table = Careers()
    table.set("Ann", stash=stash)
    with table.chance(faces):
        table.match.submit("p1", "lifestyle", {"about": "a room"})
    assert table.told("quick_roll", "result") == [result]


def test_five_segments_of_healing_ease_every_harm_and_leave_one():
    table = Careers()
    table.set("Ann", harm=(Harm("Leg", 3), Harm("Bruises", 1)))
    table.do(bookkeeping.tick_healing, "Ann", 5)
    assert (table.harm(), table.sheet("Ann").healing) == ([("Leg", 2)], 1)


def test_an_attribute_is_the_number_of_its_actions_with_a_dot():
    table = Careers()
    table.set("Ann", actions={"hunt": 1, "prowl": 1, "wreck": 2})
    assert table.view["crew"][0]["attributes"] == {"insight": 1, "prowess": 2, "resolve": 0}
