"""`extends`, and which game a pack is for (docs/packs.md)."""

import pytest
from msgspec.structs import replace

from backroom import PackError
from backroom.engine import find_game
from backroom.engine.errors import PackWarning
from backroom.engine.packs.loader import load_pack, read_pack
from tests.engine.toy.game import Stall, haggle

VIOLET, SHUFFLE = find_game("violet"), find_game("shuffle")
LANTERNS, NOODLES = load_pack(haggle, None).stalls


def read(text, game=haggle):
    return read_pack(game, f"extends: {game.default_pack}\n{text}".encode(), "my.yaml")


def problems(text, game=haggle):
    with pytest.raises(PackError) as error:
        read(text, game)
    return str(error.value).splitlines()


@pytest.mark.parametrize(
    ("text", "stalls"),
    [
        ("stalls: [{name: LANTERNS, floor: 2}]", [replace(LANTERNS, floor=2), NOODLES]),
        ("stalls: {name: Lanterns, faces: 3}", [replace(LANTERNS, faces=(3,)), NOODLES]),
        ("stalls: [{name: Figs, before: noodles}]", [LANTERNS, Stall("Figs"), NOODLES]),
        ("stalls: [{name: Noodles, before: Lanterns}]", [NOODLES, LANTERNS]),
        ("stalls: [{name: Lanterns, remove: yes}]", [NOODLES]),
        ("stalls: [{name: Lanterns, remove: no}]", [LANTERNS, NOODLES]),
        ("stalls: [{name: Lanterns, rename: Oil}]", [replace(LANTERNS, name="Oil"), NOODLES]),
        ("stalls: [{name: Lanterns, without: [mood, faces]}]", [Stall("Lanterns"), NOODLES]),
        ("stalls: [{name: Noodle, new: true}]", [LANTERNS, NOODLES, Stall("Noodle")]),
        ("replace: stalls\nstalls: [{name: Noodles}]", [Stall("Noodles")]),
        ("stalls:\n  # - name: Figs", [LANTERNS, NOODLES]),
    ],
)
def test_a_list_merges_by_name(text, stalls):
    assert list(read(text).stalls) == stalls
    assert read("").stalls == (LANTERNS, NOODLES)


def test_one_number_changes_deep_inside_and_nothing_else_does():
    base = load_pack(VIOLET, None)
    *earlier, job = base.phases
    first, *others = job.objectives
    change = f"phases: {{name: The Job, which: 2, objectives: {{name: {first.name}, need: 9}}}}"
    job = replace(job, objectives=(replace(first, need="9"), *others))
    wanted = replace(base, phases=(*earlier, job), bail=replace(base.bail, name="Run"))
    assert read(f"{change}\nbail: {{name: Run}}", VIOLET) == wanted


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("name:", 2, "'name' is empty"),
        ("stalls:\n- name:\n  floor: 2", 3, "'name' is missing"),
        ("stalls:\n- name: Lanterns\n  mood:", 4, "`without: mood` clears it"),
        ("stalls:\n- {name: Lanters, floor: 2}", 3, "did you mean 'Lanterns'?"),
        ("stalls:\n- {name: Nodles, remove: true}", 3, "did you mean 'Noodles'?"),
        ("stalls:\n- {name: Figs, before: Nodles}", 3, "did you mean 'Noodles'?"),
        ("stalls:\n- {name: Noodles, remvoe: true}", 3, "did you mean 'remove'?"),
        ("stalls:\n- name: Noodles\n- name: noodles", 4, "already changed in my.yaml, line 3"),
        ("stalls:\n- {name: Lanterns, remove: y}\n- {name: Noodles, floor: 3}", 4, "'floor'"),
        ("stalls: []", 2, "needs at least 1"),
        ("replace: stals", 2, "did you mean 'stalls'?"),
        ("without: goal", 2, "'goal' is needed"),
        ("game: vilet", 2, "did you mean 'violet'?"),
        ("game: Violet", 2, "is for Violet Tangerine (violet), not"),
    ],
)
def test_a_typo_is_one_problem_at_its_own_line(text, line, message):
    (found,) = problems(text)
    assert found.startswith(f"my.yaml, line {line}: ")
    assert message in found


def test_a_name_that_two_entries_share_needs_which():
    (found,) = problems("phases: {name: The Job, actions: 9}", VIOLET)
    assert "2 entries are called 'The Job'" in found


def test_a_misspelt_name_is_not_taken_for_an_entry_that_lacks_everything():
    (found,) = problems("phases:\n- {name: Border Xing, actions: 9}", VIOLET)
    assert "did you mean 'Border Crossing'?" in found


def test_a_whole_entry_with_a_like_name_is_added_with_a_warning():
    with pytest.warns(PackWarning, match="line 2: .*did you mean 'Noodles'"):
        assert read("stalls: {name: Noodle, open: no}").stalls[2] == Stall("Noodle", open=False)


def test_a_problem_in_what_is_inherited_is_placed_in_words():
    agenda = load_pack(SHUFFLE, None).agendas[0]
    found = problems(f"name: Mine\nscenes: {{name: {agenda.who}, remove: true}}", SHUFFLE)
    assert found[0].startswith(f"my.yaml, line 1: In agendas > {agenda.name} > who, from rain-city")


@pytest.mark.parametrize("text", ["extends: rain-city", "name: A\nnoir: []\nscenes: []"])
def test_a_pack_for_another_game_is_known_by_what_it_holds(text):
    with pytest.raises(PackError, match=r"^my\.yaml, line 1: This pack is for The Big Shuffle.*$"):
        read_pack(VIOLET, text.encode(), "my.yaml")
