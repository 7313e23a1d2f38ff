"""The shape of the shipped scores, what a pack may get wrong, and the examples in the docs."""

import re
from collections import Counter
from pathlib import Path

import pytest

from backroom import PackError, new_bot, new_match
from backroom.engine import find_game
from backroom.engine.packs.loader import load_pack, pack_names, read_pack
from backroom.engine.packs.names import as_key
from backroom.games.blades.content.score import Ending
from backroom.games.blades.content.series import USUAL_SCORES

GAME = find_game("blades")
PAGE = (Path(__file__).parents[3] / "docs/games/blades-packs.md").read_text(encoding="utf-8")
EXAMPLE, SHEET = (re.findall(rf"```{x}\n(.*?)```", PAGE, re.DOTALL)[0] for x in ("yaml", "json"))


@pytest.fixture(params=pack_names(GAME))
def pack(request):
    return load_pack(GAME, request.param)


def read(text):
    return read_pack(GAME, text.encode(), "bell.yaml")


def approaches(pack):
    return [each for obstacle in pack.obstacles for each in obstacle.approaches]


def roads(pack, name):
    """Each way from here to an ending for a crew that never fails."""
    place = pack.places[as_key(name)]
    if isinstance(place, Ending):
        return [[place]]
    return [[place, *rest] for each in place.next for rest in roads(pack, each)]


def test_six_scores_ship_and_the_campaign_offers_them_all():
    assert len(USUAL_SCORES) == 6
    assert pack_names(GAME) == tuple(sorted(USUAL_SCORES))


def test_a_score_branches_and_is_won_in_four_to_six_obstacles(pack):
    found = roads(pack, pack.obstacles[0].name)
    assert len(pack.obstacles) >= 8
    assert len(found) >= 4
    assert all(4 <= len(road) - 1 <= 6 and road[-1].won for road in found)


def test_every_choice_of_obstacles_has_hints(pack):
    ways = [pack.places[as_key(x)] for each in pack.obstacles if each.next[1:] for x in each.next]
    assert all(isinstance(way, Ending) or way.hint for way in ways)


def test_no_crew_loses_by_failing_before_its_fourth_obstacle(pack):
    reached = {pack.obstacles[0]}
    for _ in range(3):
        reached = {pack.places[as_key(x)] for each in reached for x in (*each.next, each.otherwise)}
        assert not any(isinstance(each, Ending) for each in reached)


def test_every_ending_is_led_to(pack):
    named = {x for each in pack.obstacles for x in (*each.next, each.otherwise)}
    named |= {x for each in pack.obstacles for x in pack.named_by("go", each)}
    assert {each.name for each in pack.endings} <= named | {each.then for each in pack.clocks}


def test_each_obstacle_offers_three_or_four_different_actions(pack):
    for obstacle in pack.obstacles:
        actions = [each.action for each in obstacle.approaches]
        assert len(set(actions)) == len(actions) in (3, 4), obstacle.name


def test_each_scoundrel_shines_with_each_of_their_best_actions(pack):
    offered = {as_key(each.action) for each in approaches(pack) if not each.secret}
    for sheet in pack.characters:
        assert {key for key, dots in sheet.actions.items() if dots == 2} <= offered


@pytest.mark.parametrize("name", USUAL_SCORES[3:])
def test_a_score_with_rules_spreads_its_actions(name):
    pack = load_pack(GAME, name)
    used = Counter(each.action for each in approaches(pack) if not each.secret)
    assert len(used) == len(pack.actions)
    assert max(used.values()) <= 3


def test_a_score_uses_the_whole_sheet(pack):
    every = approaches(pack)
    assert {each.position for each in every} == {"controlled", "risky", "desperate"}
    assert {each.danger.kind for each in every} | {
        each.danger.kind for x in pack.obstacles for each in x.questions if each.danger
    } == {"harm", "complication", "position", "opportunity"}
    for key in ("worse", "background", "item", "tough", "potent", "size", "size_hinders", "secret"):
        assert any(getattr(each, key) for each in every), key
    assert {bool(each.danger) for x in pack.obstacles for each in x.questions} == {True, False}
    assert {bool(each.then) for each in pack.clocks} == {True, False}
    assert all(each.bargains and each.overcome and each.failed for each in pack.obstacles)


def test_every_item_and_background_belongs_to_a_ready_made_scoundrel_or_is_suggested(pack):
    items = {item for sheet in pack.characters for item in sheet.fine_items}
    for each in [*approaches(pack), *(x for one in pack.obstacles for x in one.questions)]:
        assert each.background in (None, *pack.backgrounds)
        assert {x.item for x in (each, each.danger, each.worse) if x} <= {None, *items}


@pytest.mark.parametrize("edition", ["quickstart", "srd"])
def test_the_example_score_plays_with_the_example_sheet(tmp_path, edition):
    (tmp_path / "bell.yaml").write_text(EXAMPLE, encoding="utf-8")
    match = new_match("blades", 1, 1, {"edition": edition}, pack=tmp_path / "bell.yaml")
    match.submit("p1", "import", {"file": SHEET})
    bot = new_bot("normal", 1)
    while not match.result:
        match.play("p1", bot.choose(match, "p1"))
    assert "Marl Quick tries to" in match.recap(None)


def test_extends_supplies_only_what_is_left_out():
    base = load_pack(GAME, "the-last-tram")
    own = read("extends: the-last-tram\nname: Mine\ntraumas: [Weary]\n")
    assert (own.name, own.traumas) == ("Mine", ("Weary",))
    assert (own.obstacles, own.actions) == (base.obstacles, base.actions)


LAST = "it rings.}\n"
QUESTIONS = EXAMPLE[EXAMPLE.index("    questions:") : EXAMPLE.index("    bargains:")]
EARS = "        danger: {name: Ringing ears, kind: harm, resist: Force}\n"


def character(keys):
    return LAST, f"{LAST}characters:\n  - {{name: Al, {keys}}}\n", "name: Al"


# What is replaced, by what, the text on the line that is blamed, and part of the message.
MISTAKES = [
    ("extends: basics", "extends: basic", "extends", "basics"),
    ("name: Curfew", "name: silence", "name: silence", "'silence' is used twice"),
    ("action: Wreck", "action: Wrek", "Wrek", "Wreck"),
    ("size: -1", "effect: Forse", "Forse", "Force"),
    ("resist: Force", "resist: Forse", "Forse", "Force"),
    ("size: -1", "worse: {name: Ow, kind: harm, resist: Forse}", "Forse", "Force"),
    ("clock: Nine o'clock", "clock: Ten", "clock: Ten", "'Ten'"),
    ("coin: 1", "clock: Ten", "clock: Ten", "'Ten'"),
    ("then: Curfew", "then: Bed", "then: Bed", "'Bed'"),
    ("next: [Silence]", "next: [Bed]", "[Bed]", "'Bed'"),
    ("otherwise: Curfew", "otherwise: Bed", "otherwise: Bed", "'Bed'"),
    ("clock: Nine o'clock, ", "", "It is stiff", "A complication names the clock"),
    ("ears, kind: harm", "ears, clock: Nine o'clock, kind: harm", "Ringing", "no other kind"),
    (EARS, "", "Knock out the pin", "needs a danger"),
    ("item: Lockpicks", "secret: true", "name: The tower", "an approach that is not secret"),
    (QUESTIONS, "", "name: The tower", "no question to reveal it"),
    ("action: Survey", "action: Survey\n        secret: yes", "secret: yes", "Only an approach"),
    ("otherwise: Curfew", "otherwise: The tower door", "name: The clapper", "leads back to"),
    (
        "[The clapper]\n    otherwise: The clapper",
        "[Silence]\n    otherwise: Curfew",
        "name: The clapper",
        "Nothing above 'The clapper' leads to it",
    ),
    ("won: true", "won: false", "endings:", "No way leads to an ending that is won"),
    ("coin: 1", "ticks: 2", "ticks: 2", "Name the `clock`"),
    ("otherwise: Curfew", "otherwise: the clapper", "name: The clapper", "Name a later obstacle"),
    (*character("actions: {prowel: 1}"), "Prowl"),
    (*character("effects: {forse: 1}"), "Force"),
    (*character("stress: 1"), "must start with no stress"),
    (*character("armor_used: 1"), "more armor than they have"),
    (*character("format: 2"), "Upgrade Backroom"),
    (*character("harm: [{name: Cut, recovery: 4}]"), "is already full"),
]


@pytest.mark.parametrize(("old", "new", "blamed", "message"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistake_is_reported_with_its_line(old, new, blamed, message):
    assert EXAMPLE.count(old) == 1
    text = EXAMPLE.replace(old, new)
    line = text[: text.index(blamed)].count("\n") + 1
    with pytest.raises(PackError, match=rf"bell\.yaml, line {line}: .*{re.escape(message)}"):
        read(text)


def test_an_actions_usual_effect_must_exist():
    text = EXAMPLE + "actions:\n  - {name: Sing, text: La., attribute: resolve, effect: Wil}\n"
    with pytest.raises(PackError, match=rf"line {text.count(chr(10))}: .*'Wil'"):
        read(text)


def problems(*edits):
    text = EXAMPLE
    for old, new in edits:
        assert text.count(old) == 1
        text = text.replace(old, new)
    with pytest.raises(PackError) as caught:
        read(text)
    return str(caught.value).splitlines()


def test_a_clock_leads_somewhere_only_if_something_ticks_it():
    by_clock = [
        ("[The clapper]\n    otherwise: The clapper", "[Curfew]\n    otherwise: Curfew"),
        ("then: Curfew", "then: The clapper"),
    ]
    assert len(problems(*by_clock, ("action: Wreck", "action: Wrek"))) == 1
    idle, lost = problems(*by_clock, ("kind: complication, clock: Nine o'clock", "kind: position"))
    assert "leads to 'The clapper', and nothing ticks it" in idle
    assert "No way leads to an ending that is won. Name 'Silence'" in lost


def test_a_misspelt_place_is_one_problem_and_hides_no_other():
    slip = ("next: [Silence]", "next: [Silense]")
    assert len(problems(slip)) == 1
    assert len(problems(slip, ("otherwise: Curfew", "otherwise: The tower door"))) == 2
