"""The shape of the shipped campaign, what a pack may get wrong, and the example in the docs."""

import re
from pathlib import Path
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from backroom import PackError, new_bot, new_match
from backroom.engine.packs.loader import load_pack, read_pack
from backroom.engine.packs.names import as_key
from backroom.games.angels import game
from backroom.games.angels.board import board_for
from backroom.games.angels.content import behaviour, campaign, cards
from backroom.games.angels.content.campaign import Happening, Object, Spawn
from backroom.games.angels.content.cards import HAND_LIMIT, UNCHANGED, Personality

PACK = load_pack(game, None)
PAGE = (Path(__file__).parents[3] / "docs/games/angels-packs.md").read_text(encoding="utf-8")
EXAMPLE = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[0]
each_mission = pytest.mark.parametrize("mission", PACK.missions, ids=lambda x: as_key(x.name))


def inside(value, kind):
    """Every struct of that kind, however deep."""
    found = [value] if isinstance(value, kind) else []
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    return found + [y for x in value for y in inside(x, kind)] if type(value) is tuple else found


def asked_flags(value):
    return {flag for x in inside(value, Happening | Spawn) for flag in (x.when, x.unless) if flag}


def test_eight_heroes_each_have_cards_of_their_own():
    own = [name for hero in PACK.heroes for name in hero.personal + hero.locked]
    assert len({hero.name[:3] for hero in PACK.heroes}) == len(PACK.heroes) == 8
    assert len(set(own)) == len(own) == 8 * 10


@pytest.mark.parametrize("hero", PACK.heroes, ids=lambda x: x.name)
def test_a_hero_can_do_everything_that_a_goal_asks_and_use_any_mark(hero):
    hand = [PACK.card[as_key(name)] for name in hero.basic + hero.personal]
    quick = {part.do for card in hand if card.cooldown <= 1 for part in card.parts}
    assert quick >= {"move", "attack", "interact"}
    assert {card.boost.colour for card in hand if card.boost} == set(get_args(Personality))


def test_every_card_can_be_had_and_every_verb_is_used():
    named = {name for x in PACK.heroes for name in x.basic + x.personal + x.locked}
    named |= {name for x in inside(PACK, campaign.Answer) for name in (x.companion, x.card) if name}
    named |= {name for x in PACK.missions for name in x.aftermath.companions + x.aftermath.cards}
    assert named == {card.name for card in PACK.cards}
    assert {part.do for part in inside(PACK.cards, cards.Part)} >= set(get_args(cards.Verb)) - {
        "target"
    }


def test_damage_and_scars_have_drawbacks():
    assert {card.slot for card in PACK.damage} == {1, 2, 3, 4}
    assert all(card.drawback != UNCHANGED for card in PACK.damage)
    assert PACK.scars
    assert all(x.drawback != UNCHANGED or x.fewer_shields or x.less_focus for x in PACK.scars)


def test_the_enemies_and_their_cards_are_varied_and_all_appear():
    spawns, lines = inside(PACK, Spawn), inside(PACK, behaviour.Line)
    assert len(PACK.enemies) >= 5
    assert len(PACK.behaviours) >= 4
    assert {x.kind for x in spawns} == {x.name for x in PACK.enemies}
    assert {x.colour for x in spawns} == set(behaviour.COLOURS)
    assert {x.behaviour for x in inside(PACK, Happening)} >= {x.name for x in PACK.behaviours}
    assert {x.do for x in lines} == {"move", "attack", "open", "scatter", "jam", "act"}
    assert {x.target for x in lines} == set(get_args(behaviour.Priority))


def test_the_maps_differ_and_fit_a_phone():
    sizes = [(board.width, board.height) for board in (board_for(x.map) for x in PACK.missions)]
    assert len({x.map for x in PACK.missions}) == len(sizes) == 7
    assert sizes[0] == (13, 8)
    assert all(width <= 15 and height <= 11 for width, height in sizes)


@each_mission
def test_a_mission_has_stages_scenery_and_story(mission):
    assert len(mission.stages) in (2, 3)
    assert all(3 <= x.turns <= 13 and x.turns_per_hero in (1, 2) for x in mission.stages)
    assert all(0 < trigger.at < x.turns for x in mission.stages for trigger in x.triggers)
    assert any(stage.triggers or stage.rules for stage in mission.stages)
    assert all(any(x.cutscene and not x.when for x in stage.start) for stage in mission.stages)
    assert len(mission.doors) == len(board_for(mission.map).doors)
    kinds = {x.kind for x in inside(mission, Object)}
    assert kinds >= {"crate", "barrel"}
    assert "console" in kinds or any(stage.goal.escort for stage in mission.stages)


@pytest.mark.parametrize("number", [0, 1, 2, 4, 5])
def test_every_answer_to_a_missions_decision_matters_later(number):
    (decision,) = (x.decision for x in PACK.missions[number].stages if x.decision)
    later = (PACK.missions[number].aftermath, *PACK.missions[number + 1 :])
    assert {answer.flag for answer in decision.answers} <= asked_flags(later)


def test_the_first_mission_teaches():
    assert all(stage.tip for stage in PACK.missions[0].stages)


@pytest.mark.parametrize("players", [1, 4])
@pytest.mark.parametrize("number", [2, 3])
def test_later_missions_begin_with_marks_and_more_cards_than_fit(number, players):
    match, bot = new_match("angels", players, 1, {"mission": str(number)}), new_bot("random", 1)
    while not match.state.map:
        match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
    heroes = match.view(None)["heroes"]
    assert all(hero["tokens"] for hero in heroes)
    if number == 3 or players == 1:
        assert any(len(hero["hand"]) == HAND_LIMIT and hero["spare"] for hero in heroes)


def test_the_example_in_the_docs_can_be_won(tmp_path):
    path = tmp_path / "lighthouse.yaml"
    path.write_text(EXAMPLE, encoding="utf-8")
    match, bot = new_match("angels", 1, 1, pack=path), new_bot("normal", 1)
    while match.result is None:
        match.play("p1", bot.choose(match, "p1"))
    assert match.result.summary.startswith("Mission accomplished: Lights Out.")


def added(text, message):
    """A top-level key that takes the place of the shipped one, and is to blame."""
    return "missions:", f"{text}\nmissions:", text, message


def hero(own):
    fine = "[Snap Shot, Crowbar, Grapnel, Overload, On Me]"
    heroes = ", ".join(
        f"{{name: {name}, role: x, story: x, shields: 2, focus: 2, basic: [Advance, Override], "
        f"personal: {own if name == 'A' else fine}}}"
        for name in "ABCD"
    )
    return f"heroes: [{heroes}]"


DOOR, BEACON = "between: [E2, F2]", "open: [Beacon]"
MISTAKES = [  # what is replaced, by what, the text on the line to blame, and the message
    added("scars: [{name: Crowbar}]", "The name 'Crowbar' is used twice"),
    added("cards: [{name: Hum, kind: effect}]", "an effect card has `ongoing`"),
    added("cards: [{name: Hum, kind: effect, cooldown: 0, ongoing: {move: 1}}]", "cannot be 0"),
    added("cards: [{name: Hum, kind: move}]", "does nothing"),
    added(hero("[Snap Shot, Crowbat, Grapnel, Overload, On Me]"), "Crowbar"),
    added(hero("[Snap Shot, Advance, Grapnel, Overload, On Me]"), "A has a card twice"),
    added("behaviours: [{red: [{do: move, target: all}]}]", "towards one hero, not all"),
    ("|. . # . . X X|", "|. . # .. X X|", "map: |", "Line 6 of the map has '.' in column 9"),
    ("|T T . b", "|T . . b", "team: T", "on at least 4 squares"),
    ("at: X}", "at: Z}", "places:", "neither a mark on the map nor a square from A1 to G4"),
    ("at: b}", "at: C3}", "objects:", "C3 is solid"),
    ("at: E1", "at: H1", "at: H1", "neither a mark"),
    (DOOR, "between: [E1, F1]", "doors:", "no D between E1 and F1"),
    ("behaviour: Night Watch", "behaviour: Night Witch", "Night Witch", "Night Watch"),
    ("behaviour: Night Watch", "first: red", "name: The Stairs", "must always `start` with"),
    ("kind: Bailiff", "kind: Bailif", "Bailif", "Bailiff"),
    ("{at: 3,", "{at: 3, open: Lamp Rom,", "Lamp Rom,", "Lamp Room"),
    ("{at: 3,", "{at: 3, remove: Bacon,", "Bacon", "Beacon"),
    ("when: keeper saved", "when: keeper shaved", "shaved", "keeper_saved"),
    ("mark: green", "companion: Pipp", "Pipp", "Pip"),
    ("mark: green", "card: Crowbar", "Crowbar", "a hero’s own card"),
    ("lost: The", "cards: Pit Cofee\n      lost: The", "aftermath:", "Pit Coffee"),
    (f", {BEACON}", "", "Light the Beacon", "A goal needs one of"),
    (BEACON, "open: [Bacon]", "Bacon", "Beacon"),
    (BEACON, "defeat: [Bailif]", "Bailif", "Bailiff"),
    ("reach: The jetty", "reach: The jelly", "jelly", "The jetty"),
    (DOOR, f"{DOOR}, sealed: true", BEACON, "a sealed door that nothing opens"),
    ("b .D. .|", "b .|. .|", BEACON, "'Beacon' is behind a wall"),
    ("# . . X X|", "# . . . X|", "Get everyone", "needs 4 squares"),
    (DOOR, "between: [E2, Z9]", "doors:", "Its doors are between E2 and F2"),
    (DOOR, f"{DOOR}}}, {{name: Again, {DOOR}", "doors:", "already called 'Lamp Room'"),
    ("at: X}", "at: X}, {name: the JETTY, at: K}", "places:", "used twice"),
    ("reach: The jetty", "clear: true", "Get everyone", "`everyone` needs a place"),
]


@pytest.mark.parametrize(("old", "new", "blamed", "message"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistake_is_reported_with_its_line(old, new, blamed, message):
    assert EXAMPLE.count(old) == 1
    text = EXAMPLE.replace(old, new)
    line = text[: text.index(blamed)].count("\n") + 1
    with pytest.raises(PackError, match=rf"light\.yaml, line {line}: .*{re.escape(message)}"):
        read_pack(game, text.encode(), "light.yaml")


def problems(*edits):
    text = EXAMPLE
    for old, new in edits:
        assert text.count(old) == 1
        text = text.replace(old, new)
    try:
        read_pack(game, text.encode(), "light.yaml")
    except PackError as error:
        return str(error)
    return ""


SEALED, KEY = (DOOR, f"{DOOR}, sealed: true"), "name: Key, then: {open: Lamp Room}"


def later(happening):
    return "turns_per_hero: 2", f"start: [{happening}]"


@pytest.mark.parametrize(
    ("edits", "message"),
    [
        ([SEALED, later("{open: Lamp Room}")], "'Beacon' is behind a wall, or a sealed door"),
        ([SEALED, ("kind: barrel, at: b", f"kind: crate, at: G2, {KEY}")], "'Beacon' is behind"),
        ([SEALED, (BEACON, "open: [Lamp Room]")], "'Lamp Room' is sealed, and nothing opens it"),
        ([SEALED, (BEACON, "clear: true"), ("at: E1", "at: F1")], "'Bailiff' is behind a wall"),
        ([SEALED, (BEACON, "defeat: bailiff"), ("at: E1", "at: F1")], "'Bailiff' is behind a wall"),
        (
            [(BEACON, "open: Safe"), later("{objects: {kind: crate, at: D1, name: Safe}}")],
            "'Safe' is not on the map yet",
        ),
        (
            [SEALED, (BEACON, "survive: true"), ("|T T . . .|. K|", "|. T . . .|T K|")],
            "Some start squares are walled off from 'The jetty'",
        ),
    ],
    ids=range(7),
)
def test_a_goal_that_cannot_be_met_is_reported(edits, message):
    assert message in problems(*edits)


@pytest.mark.parametrize(
    "key",
    [
        ("kind: barrel, at: b", f"kind: crate, at: b, {KEY}"),
        ("{at: 3,", "{at: 3, open: lamp room,"),
    ],
    ids=["object", "trigger"],
)
def test_a_sealed_door_that_opens_in_time_is_no_problem(key):
    assert problems(SEALED, key) == ""


def test_a_faulty_map_or_team_hides_no_other_problem():
    for fault in [("|. . # . . X X|", "|. . # .. X X|"), ("team: T", "team: Q")]:
        assert len(problems(fault, ("kind: Bailiff", "kind: Bailif")).splitlines()) == 2


def messages(**changes):
    return " ".join(text for _, text in game.pack_problems(replace(PACK, **changes)))


def test_the_campaign_as_a_whole_must_hold_together():
    assert "Only a later mission sets the flag" in messages(missions=PACK.missions[::-1])
    walking = (cards.Part("move"),)
    peaceful = tuple(cards.Card(x.name, "move", parts=walking) for x in PACK.cards)
    assert "No card can deal with 'Tallybot'" in messages(
        cards=peaceful, statuses=(cards.Status("Burning", ongoing=cards.Modifiers(move=-1)),)
    )
    first, crowd = PACK.missions[0], tuple(card.name for card in PACK.cards[:15])
    first = replace(first, aftermath=replace(first.aftermath, companions=crowd))
    assert "15 companions, and two heroes can carry 14" in messages(missions=(first,))
