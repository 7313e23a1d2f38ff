"""The shape of the shipped set, what a pack may get wrong, and the example in the docs."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace

from backroom import PackError, new_bot, new_match
from backroom.engine import find_game, grammar
from backroom.engine.packs.loader import load_pack, read_pack
from backroom.games.shuffle import wording
from backroom.games.shuffle.content import cards
from backroom.games.shuffle.content.cards import STANDING
from backroom.games.shuffle.content.grid import COLUMNS
from backroom.games.shuffle.content.rule_types import Effect, Verb

GAME = find_game("shuffle")
PACK = load_pack(GAME, "rain-city")
BASE, FULL = PACK.piles[False], PACK.piles[True]
CARDS = (*PACK.lasting.values(), *PACK.agendas, *PACK.scene_changes)
LISTS = ("effects", "ability", "each_turn", "after_success", "after_failure")
EFFECTS = [each for card in CARDS for name in LISTS for each in getattr(card, name, ())]
PAGE = (Path(__file__).parents[3] / "docs/games/shuffle-packs.md").read_text(encoding="utf-8")
EXAMPLE, *_ = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


def added(pile):
    return list((Counter(FULL[pile]) - Counter(BASE[pile])).elements())


def test_the_base_game_has_its_cards():
    assert {name: len(pile) for name, pile in BASE.items()} == {
        "characters": 6,
        "informants": 8,
        **dict.fromkeys(COLUMNS, 13),
        "agendas": 12,
        "noir": 60,
        "scene_changes": 20,
    }
    assert len(set(BASE["noir"])) >= 25


def test_the_expansion_adds_exactly_its_cards():
    assert [PACK.lasting[x].name for x in added("characters")] == ["The Vigilante"]
    assert [PACK.lasting[x].name for x in added("informants")] == ["The Philanthropist"]
    assert [len(added(column)) for column in COLUMNS] == [1, 1, 1]
    assert [len(added(x)) for x in ("agendas", "noir", "scene_changes")] == [3, 20, 0]


def test_patrols_and_goons_of_three_are_the_expansions():
    base, extra = ([PACK.card[key] for key in keys] for keys in (BASE["noir"], added("noir")))
    assert {x.kind for x in base} == {"goon", "action", "loot", "reaction"}
    assert {x.strength for x in base if x.kind == "goon"} == {1, 2}
    assert {x.strength for x in extra if x.kind == "goon"} == {3}
    assert any(x.kind == "patrol" for x in extra)


@pytest.mark.ruling("C53")
@pytest.mark.parametrize("players", GAME.player_counts)
def test_the_opening_scenes_come_first_and_are_left_out_of_a_smaller_game(players):
    m, bot = new_match("shuffle", players, 1), new_bot("easy", 1)
    assert [x["unseen"] for x in m.view(None)["city"]] == [13 + (players >= n) for n in (4, 4, 5)]
    while any(stacks.title for stacks in m.state.city):
        m.play(m.waiting[0], bot.choose(m, m.waiting[0]))
    firsts = [b["data"]["name"] for a, b in pairwise(m.events(None)) if a["kind"] == "title"]
    openers = ["The Usual Suspect", "Natural Causes", "Parts Unknown"]
    assert len(firsts) == len(COLUMNS)
    assert set(openers) & set(firsts) == set(openers[: {4: 2, 5: 3}.get(players, 0)])


@pytest.mark.ruling("C53")
@pytest.mark.parametrize(
    ("scene", "problem"),
    [
        ("{name: The Widow, opens: 4}", "has `opens`, so no agenda can name it"),
        ("{name: Nobody, column: who, up: 1, down: 1, opens: 2}", "already opens this column"),
    ],
)
def test_an_opening_scene_is_alone_in_its_column_and_on_no_agenda(tmp_path, scene, problem):
    (path := tmp_path / "mine.yaml").write_text(f"extends: rain-city\nscenes: [{scene}]", "utf-8")
    with pytest.raises(PackError, match=problem):
        new_match("shuffle", pack=path)


def test_every_other_scene_is_wanted_and_in_the_base_game_equally_often():
    base, full = (Counter(x for key in p["agendas"] for x in PACK.wants[key]) for p in (BASE, FULL))
    assert base == Counter(key for column in COLUMNS for key in set(BASE[column]) - PACK.openers)
    assert set(full) == set(PACK.scene) - PACK.openers
    assert max(full.values()) == 2


def test_at_most_one_scene_change_in_ten_orders_a_big_shuffle():
    assert 1 <= sum(PACK.change[key].shuffles for key in FULL["scene_changes"]) <= 2


def test_every_card_has_a_short_name_some_flavour_and_something_to_do():
    assert all(len(x.name) <= 18 and x.flavour and len(x.flavour) <= 60 for x in CARDS)
    assert all(wording.text(x) != "No effect." for x in CARDS)


def test_no_two_characters_have_the_same_ability():
    assert len({x.ability for x in PACK.characters}) == len(PACK.characters)


def test_no_search_shows_the_whole_deck():
    assert all(x.top for x in EFFECTS if x.do == "search_deck")


def test_the_two_sets_use_the_whole_vocabulary():
    mirage = load_pack(GAME, "mirage-county")
    both = (*CARDS, *mirage.lasting.values(), *mirage.scene_changes)
    lists = (getattr(card, name, ()) for card in both for name in (*LISTS, "cost"))
    assert {x.do for each in lists for x in grammar.every_effect(each)} >= set(get_args(Verb))
    assert all(any(getattr(x, name, None) for x in both) for name in STANDING)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_pages_example_can_be_won(tmp_path, level):
    path = tmp_path / "night-train.yaml"
    path.write_text(EXAMPLE, encoding="utf-8")
    m, bot = new_match("shuffle", 2, 1, pack=path), new_bot(level, 1)
    assert (m.pack.name, m.pack.informants) == ("Night Train", PACK.informants)
    while m.waiting:
        m.play(m.waiting[0], bot.choose(m, m.waiting[0]))
    assert m.result.winners


# The example with nothing left to inherit, which loads far faster.
ALONE = re.sub(r"(?m)^(extends|replace): .*\n", "", EXAMPLE)


def problem_at(text, marker):
    """What is reported for the line that holds the marker."""
    with pytest.raises(PackError) as caught:
        read_pack(GAME, text.encode(), "train.yaml")
    line = text[: text.index(marker)].count("\n") + 1
    return "\n".join(x for x in str(caught.value).splitlines() if re.search(rf"\b{line}:", x))


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ("kind: action", "does nothing"),
        ("kind: goon", "a goon has a `strength`"),
        ("kind: loot, strength: 1", "no other kind does"),
        ("kind: action, influence: 1", "`influence` does nothing on a card of kind action"),
        ("kind: patrol, draws: 1", "`draws` does nothing on a card of kind patrol"),
        ("kind: goon, strength: 1, against: loot", "Only a Reaction is played against"),
        ("kind: loot, draws: 1, spent: true", "Only Loot with an ability or influence"),
        ("kind: action, effects: {do: draw, count: 0}", "a count below 1"),
        ("kind: action, effects: {do: see_hand, who: you}", "is done to a rival"),
        ("kind: action, effects: {do: extra_play, who: rival}", "takes no `who`"),
        ("kind: action, effects: {do: draw, kind: goon}", "`kind` is for searching"),
        ("kind: action, effects: {do: search_discards, top: 2}", "`top` for the deck"),
        ("kind: action, effects: {do: draw, column: who}", "are for `move_scene`"),
        ("kind: action, effects: {do: move_scene, level: uptown, direction: up}", "up from uptown"),
        ("kind: action, effects: {do: cancel}", "Only a Reaction can cancel"),
        ("kind: goon, strength: 1, effects: {do: move_scene}", "No scene can move while"),
        ("kind: reaction, against: attempt, effects: {do: big_shuffle}", "No scene can move while"),
        ("kind: patrol, effects: {do: influence}", "not as an effect"),
        ("kind: patrol, effects: {do: play_loot}", "No Loot is played while"),
        ("kind: reaction, effects: {do: extra_play}", "`extra_play` gives nothing"),
        ("kind: reaction, effects: {do: extra_attempt, who: you}", "`extra_attempt` gives nothing"),
        ("kind: action, effects: {do: steal_card, who: active}", "is the active player"),
    ],
)
def test_a_faulty_noir_card_is_reported_with_its_line(keys, problem):
    assert problem in problem_at(f"{ALONE}  - {{name: Odd, {keys}}}\n", "Odd")


@pytest.mark.parametrize(
    ("verb", "problem"),
    [
        ("move_scene", "move no scene otherwise"),
        ("influence", "not as an effect"),
        ("play_loot", "No Loot is played while"),
    ],
)
def test_a_faulty_scene_change_is_reported_with_its_line(verb, problem):
    text = f"{ALONE}scene_changes:\n  - {{name: Odd, effects: [{{do: {verb}}}]}}\n"
    assert problem in problem_at(text, "Odd")


@pytest.mark.parametrize(
    ("old", "new", "marker", "problem"),
    [
        ("name: Flask", "name: the roof", "the roof", "'the roof' is used twice"),
        ("who: The Nun", "who: The Nub", "Last Rites", "The Nun"),
        ("who: The Nun", "who: The Roof", "Last Rites", "Who scene"),
        ("The Nun, column", "The Nun, expansion: true, column", "Last Rites", "must be too"),
        ("column: where", "column: where, expansion: true", "\nscenes:", "The Where needs 3"),
        ("Stowaway,", "Stowaway, expansion: true,", "\ncharacters:", "need 2 characters outside"),
        ("Last Rites,", "Last Rites, expansion: true,", "\nagendas:", "need 4 agendas outside"),
    ],
)
def test_cards_that_do_not_fit_together_are_reported_with_a_line(old, new, marker, problem):
    assert problem in problem_at(ALONE.replace(old, new), marker.strip())


def messages(**changes):
    return [text for _, text in GAME.pack_problems(replace(PACK, **changes))]


def test_the_deck_must_deal_a_hand_to_everyone_whom_the_set_seats():
    noir = (cards.Noir(name="No", kind="goon", strength=1, copies=15),)
    assert messages(noir=noir, characters=PACK.characters[:3]) == []
    (problem,) = messages(noir=noir)
    assert "5 players are dealt 25 Noir cards, and the deck has 15" in problem


def test_something_must_give_influence():
    (problem,) = messages(
        characters=(cards.Lasting(name="A"), cards.Lasting(name="B")),
        scenes=tuple(cards.Scene(name=x.name, column=x.column, up=1, down=1) for x in PACK.scenes),
        noir=(cards.Noir(name="No", kind="action", effects=(Effect(do="draw"),), copies=10),),
        informants=(),
        scene_changes=(),
    )
    assert "no attempt can remove a title card" in problem
