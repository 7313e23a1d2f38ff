"""Paths, `--set`, and the short pack that it stands for (docs/lab.md)."""

import copy
from random import Random

import pytest
from msgspec import Struct, inspect
from msgspec.structs import replace

from backroom import PackError, new_match
from backroom.engine import find_game, load_pack, pack_names
from backroom.engine.packs.changes import extends_name, short_pack, with_changes
from backroom.engine.packs.differences import pack_differences
from backroom.engine.packs.loader import read_pack
from backroom.engine.packs.paths import all_paths, find_path, number_at, numbers, root_of
from backroom.engine.packs.type_info import fields_of, is_prose, type_info_of
from backroom.engine.packs.typed_values import read_setting
from tests.engine.toy.game import Market, Stall, haggle

VIOLET, SHUFFLE, ANGELS, BLADES = map(find_game, ("violet", "shuffle", "angels", "blades"))
HEIST = load_pack(VIOLET, "leaded-gasoline")
SECRET = "phases.Securing a Patron.objectives.Keep the Plan Secret"
NAMES = ["St. Ives", "St", "O’Malley’s", "Salt, Pepper", "E=mc2", "Twin", "Twin", "Lot #2", "7"]
MARKET = load_pack(haggle, None)
SHIPPED = [(x, name) for x in (VIOLET, SHUFFLE, ANGELS, BLADES) for name in pack_names(x)]


def without_rule_checks(game):
    lenient = copy.copy(game)
    lenient.pack_problems = lambda _: ()
    return lenient


def changed(game, pack, *typed):
    settings = [read_setting(game, pack, text) for text in typed]
    return with_changes(game, pack, {path: value for path, (value,) in settings})


@pytest.mark.parametrize(
    ("typed", "index"),
    [
        ("St. Ives", 0),
        ("st", 1),
        ("o'malley's", 2),
        ("salt, pepper", 3),
        ('"Salt, Pepper"', 3),
        ("E=mc2", 4),
        ("Twin#1", 5),
        ("twin (2)", 6),
        ("Lot #2", 7),
        ("7", 8),
        ("2", 1),
    ],
)
def test_an_entry_is_found_as_people_type_it(typed, index):
    odd = Market("Odd", 1, 1, tuple(map(Stall, NAMES)))
    stalls = changed(without_rule_checks(haggle), odd, f"Stalls.{typed}.FLOOR = 2").stalls
    assert [each.name for each in stalls] == NAMES
    assert [n for n, each in enumerate(stalls) if each.floor == 2] == [index]


def test_the_rest_of_a_path_can_tell_two_of_a_name_apart():
    at = find_path(VIOLET, HEIST, "phases.the job.objectives.engine-check.need")
    assert (at.text, at.value) == ("phases.The Job#2.objectives.Engine Check.need", "RR")


def test_an_entry_without_a_name_goes_by_its_number_or_its_verb():
    own = "noir: [{name: Plot, kind: action, effects: [{do: draw}, {do: discard}]}]"
    pack = read_pack(SHUFFLE, f"extends: rain-city\n{own}", "my.yaml")
    for path in ("effects.2", "effects[2]", "effects.discard"):
        effects = changed(SHUFFLE, pack, f"noir.Plot.{path}.count=3").noir[-1].effects
        assert [(x.do, x.count) for x in effects] == [("draw", 1), ("discard", 3)]
    [effect] = changed(SHUFFLE, pack, "noir.Plot.effects=do: draw, count: 2").noir[-1].effects
    assert (effect.do, effect.count) == ("draw", 2)
    with pytest.raises(PackError, match=r"Choose by number: 1 \(draw\), 2 \(discard\)"):
        find_path(SHUFFLE, pack, "noir.Plot.effects.count")


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        (f"{SECRET}.need=3,4, 1+RR", ["3", "4", "1+RR"]),
        (f"{SECRET}.need=3..5,9", ["3", "4", "5", "9"]),
        (f"{SECRET}.optional=yes,no", [True, False]),
        (f"{SECRET}.pips=2,4", [(2, 4)]),
        (f"{SECRET}.pips=[2, 4],[5]", [(2, 4), (5,)]),
        (f"{SECRET}.pips.2=4,5", [4, 5]),
        ("bail.name=Run,now", ["Run,now"]),
        ("bail.scene=Go, go = go: #now", ["Go, go = go: #now"]),
        ('bail.scene="Go, go", "Stay"', ["Go, go", "Stay"]),
        ("bail.threats=Dogs, Fog", [("Dogs", "Fog")]),
        ("bail.threats.1=Mad dogs, and worse", ["Mad dogs, and worse"]),
        ("phases.6.objectives.1.discount=none,Secure Patronage", [None, "Secure Patronage"]),
    ],
)
def test_what_a_comma_means_depends_on_what_the_path_holds(typed, values):
    path, given = read_setting(VIOLET, HEIST, typed)
    packs = [with_changes(VIOLET, HEIST, {path: each}) for each in given]
    assert [find_path(VIOLET, pack, path).value for pack in packs] == values


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("phase.1.actions=1", "No key 'phase'; did you mean 'phases'?"),
        (f"{SECRET}.ned=1", f"In {SECRET}: No key 'ned'; did you mean 'need'?"),
        ("phases.Securing Patron.actions=1", "did you mean 'Securing a Patron'?"),
        ("Keep the Plan Secret.need=1", f"did you mean '{SECRET}.need'?"),
        ("phases.The Job.actions=1", "Write 'The Job#1' or 'The Job#2'."),
        ("phases.0.actions=1", "No entry called '0'"),
        ("bail.actions.x=1", "This is a single value"),
        ("bail.actions", "Write PATH=VALUE. bail.actions is now R."),
        ("pressure.dice_lost=1,", "a comma with no value"),
        ("=3", "Give a path"),
        (f"{SECRET}=3", "is a whole entry. Add a dot and one of its keys: name, pips"),
        (f"{SECRET}.need=", "needs a value"),
        (f"{SECRET}.need=lots", f"With {SECRET}.need=lots: 'lots' is not a count."),
        (f"{SECRET}.pips=7", "must be a whole number from 1 to 6"),
        (f"{SECRET}.pips=1 2 3", "'pips' needs commas between its numbers."),
        (f"{SECRET}.pips=[1", "cannot be read"),
        (f"{SECRET}.need=1..9999999", "up to 20 values"),
        ("gallery.Coco.traits=Clam, Proud, Witty", "did you mean 'Calm'?"),
        ("gallery=rogues.csv", "There is no file 'rogues.csv'"),
    ],
)
def test_a_refusal_says_what_is_there(typed, message):
    with pytest.raises(PackError) as error:
        changed(VIOLET, HEIST, typed)
    assert message in str(error.value)


def test_a_range_of_a_choice_has_only_its_values_and_a_slip_is_quoted_as_typed():
    blades = find_game("blades")
    score, path = load_pack(blades, None), "obstacles.1.segments"
    assert read_setting(blades, score, f"{path}=9..4").values == ("8", "6", "4")
    with pytest.raises(PackError, match="No choice '4-8'"):
        changed(blades, score, f"{path}=4-8")


def test_of_several_changes_the_one_at_fault_is_named():
    with pytest.raises(PackError, match=r"^With goal=x: "):
        with_changes(haggle, MARKET, {"rounds": 2, "goal": "x"})
    with pytest.raises(PackError, match="goal is set twice"):
        with_changes(haggle, MARKET, {"goal": 2, "rounds": 2, "GOAL": 3})
    with pytest.raises(PackError, match="overlap"):
        with_changes(haggle, MARKET, {"stalls.1.floor": 2, "goal": 2, "stalls": ["Tea"]})


def test_no_copies_and_remove_take_an_entry_out():
    pack = load_pack(SHUFFLE, None)
    fewer = changed(SHUFFLE, pack, "noir.1.copies=0", "characters.1.remove=yes")
    assert (fewer.noir, fewer.characters) == (pack.noir[1:], pack.characters[1:])
    assert changed(SHUFFLE, pack, "characters.1.remove=no") == pack


def test_an_entry_that_only_the_default_gives_can_be_changed():
    text = "name: Bare\nrounds: 1\ngoal: 1"
    pack, changes = read_pack(haggle, text, "bare.yaml"), {"stalls.Tea.floor": 2}
    short = short_pack(haggle, pack, changes, "bare.yaml", "Why,\nin two lines")
    assert short.startswith("# Why,\n# in two lines\ngame: haggle\n")
    read = read_pack(haggle, short, "short.yaml", {"bare.yaml": text.encode()})
    assert read.stalls == with_changes(haggle, pack, changes).stalls == (Stall("Tea", floor=2),)


def test_a_match_takes_changes_and_a_loaded_pack_of_its_own_game():
    assert new_match(haggle, pack=MARKET, changes={"goal": 9}).pack == replace(MARKET, goal=9)
    with pytest.raises(PackError, match="not a pack of Haggle"):
        new_match(haggle, pack=HEIST)


def test_numbers_come_with_their_bounds():
    found = {each.path: each for each in numbers(VIOLET, HEIST)}
    assert (found[f"{SECRET}.need"].value, found["bail.actions"].value) == (3, "R")
    assert (found[f"{SECRET}.pips.1"].low, found[f"{SECRET}.pips.1"].high) == (1, 6)
    assert not any(path.endswith(("name", "discount", "optional")) for path in found)
    floor = number_at(find_path(haggle, MARKET, "stalls.1.floor"))
    assert (floor.choices, floor.is_default) == ((1, 2), True)


def test_a_short_pack_names_its_original_from_any_folder(tmp_path):
    assert extends_name(haggle, None) == "market"
    assert extends_name(haggle, tmp_path / "market") == "./market"
    assert extends_name(haggle, tmp_path / "a/x.yaml", tmp_path / "b/y.yaml") == "../a/x.yaml"


def test_differences_name_what_was_added_removed_renamed_and_moved():
    before = Market("A", 1, 1, (Stall("Tea"), Stall("Oil", floor=2), Stall("Figs", open=False)))
    after = Market("B", 1, 2, (Stall("Lamps", floor=2), Stall("Tea"), Stall("Nuts", code="N")))
    found = pack_differences(haggle, before, after)
    assert [(x.at.text, bool(x.before), bool(x.after)) for x in found] == [
        ("goal", True, True),
        ("stalls.Figs", True, False),
        ("stalls.Nuts", False, True),
        ("stalls", True, True),
        ("name", True, True),
        ("stalls.Oil.name", True, True),
    ]


def other_value(at, rng):
    """One that its type allows, with awkward text."""
    kind = at.kind
    if at.field and at.field.default is None and at.value is not None and rng.random() < 0.3:
        return None
    if isinstance(kind, inspect.IntType):
        return rng.randint(kind.ge or 0, 50 if kind.le is None else kind.le)
    if isinstance(kind, inspect.BoolType):
        return not at.value
    if isinstance(kind, inspect.LiteralType):
        return rng.choice(kind.values)
    if isinstance(kind, inspect.StrType) and not kind.pattern:
        odd = ["No", "a, b: c", "#x", "- y", "St. O’Q", "1+RR", "[é]", "&a", 'a "b"', "x.csv", "*"]
        odd += ["one\n  two:\n\n- three"] * is_prose(kind)
        return f"{rng.choice(odd)} {rng.getrandbits(40)}"
    return at.value[::-1] if isinstance(kind, inspect.VarTupleType) else at.value


def put(value, place, new):
    """The same change made directly, with no YAML and no merging."""
    if not place:
        return new
    part, *rest = place
    if isinstance(value, Struct):
        name = fields_of(type_info_of(type(value)))[part].name
        return replace(value, **{name: put(getattr(value, name), rest, new)})
    if isinstance(value, dict):
        return value | {part: new}
    return (*value[:part], put(value[part], rest, new), *value[part + 1 :])


def batches(paths, rng):
    """Every path once, in groups in which none lies under another."""
    groups = {}
    for at in paths:
        is_leaf = not isinstance(at.value, Struct | tuple | dict)
        groups.setdefault(-rng.randint(1, 3) if is_leaf else len(at.place), []).append(at)
    return groups.values()


@pytest.mark.slow
@pytest.mark.parametrize(("game", "name"), SHIPPED, ids=[name for _, name in SHIPPED])
def test_every_path_is_set_as_its_short_pack_and_a_direct_change_set_it(game, name):
    pack, rng, lenient = load_pack(game, name), Random(name), without_rule_checks(game)
    paths = list(all_paths(root_of(game, pack)))
    paths = [x for x in paths if not (isinstance(x.place[-1], int) and fields_of(x.kind))]
    for batch in batches(paths, rng):
        changes, expected = {at.text: other_value(at, rng) for at in batch}, pack
        for at in batch:
            expected = put(expected, at.place, changes[at.text])
        assert with_changes(lenient, pack, changes) == expected
        assert read_pack(lenient, short_pack(game, pack, changes, name), "short.yaml") == expected


@pytest.mark.slow
@pytest.mark.parametrize("game", [VIOLET, SHUFFLE, ANGELS, BLADES], ids=lambda game: game.name)
def test_a_change_is_refused_just_when_its_short_pack_is(game):
    pack, rng, refused = load_pack(game, None), Random(1), []

    def outcome(function, *arguments):
        try:
            return function(*arguments)
        except PackError:
            return None

    leaves = [x for x in all_paths(root_of(game, pack)) if isinstance(x.value, str | int)]
    for at in rng.sample(leaves, 14):
        changes = {at.text: rng.choice([other_value(at, rng), -1])}
        text = short_pack(game, pack, changes, game.default_pack)
        direct = outcome(with_changes, game, pack, changes)
        assert direct == outcome(read_pack, game, text, "short.yaml")
        refused.append(direct is None)
    assert set(refused) == {True, False}
