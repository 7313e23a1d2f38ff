"""An ability's words, the checks of its grants, and writing one at the table."""

import re
from pathlib import Path
from typing import get_args

import pytest

from backroom import IllegalMove
from backroom.engine.forms import read_values
from backroom.games.blades.content.abilities import Ability, Gift, Grant, Occasion
from backroom.games.blades.content.ability_checks import ability_problems, fields_of, grant_problems
from backroom.games.blades.content.ability_text import describe, describe_grant
from backroom.games.blades.forms.ability_fields import ability_fields, read_ability
from tests.games.blades.abilities.table import Gifted, examples

MANUAL = Path(__file__).parents[4] / "docs" / "games" / "blades-abilities.md"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "daredevil",
            "+1d on an action roll from a desperate position, for −1d to resist what comes of it.",
        ),
        ("connected", "+1 result level to acquire an asset or to reduce heat."),
        ("rook’s_gambit", "Roll your best action’s dice for another action, for 2 stress."),
        (
            "savage",
            "+1d with Command, when they are afraid. Whoever sees you hurt someone is afraid.",
        ),
        ("iron_will", "+1d to resist with Resolve. The sight of a spirit never terrifies you."),
        (
            "predators",
            "+1d on the engagement roll under a stealth or deception plan, "
            "when the goal is a murder.",
        ),
        ("deadly", "1 more dot in Hunt, Prowl or Skirmish, up to a rating of 3."),
    ],
)
def test_an_abilitys_words_are_made_from_its_grants(name, text):
    assert describe(examples().ability_by_key[name]) == text


@pytest.mark.parametrize("gift", get_args(Gift))
def test_each_field_that_a_gift_takes_shows_in_its_words(gift):
    values = {
        "amount": 3,
        "to": ("project",),
        "actions": ("Prowl",),
        "attribute": "insight",
        "position": "risky",
        "plans": ("occult",),
        "track": "resolve",
        "against": ("harm",),
        "kinds": ("Thugs",),
        "most_heat": 2,
        "when": "it rains",
        "stress": 1,
        "resist_dice": -1,
    }
    plain = describe_grant(Grant(gift))
    assert plain.endswith(".")
    for name in fields_of(gift):
        assert describe_grant(Grant(gift, **{name: values[name]})) != plain, name


def test_the_examples_have_no_problem():
    pack = examples()
    found = [ability_problems(each, pack.action_by_key) for each in pack.ability_by_key.values()]
    assert [problem for each in found for problem in each] == []


@pytest.mark.parametrize(
    ("grant", "place", "words"),
    [
        (Grant("vault", when="it rains"), ("when",), "means nothing for the gift `vault`"),
        (Grant("feat"), (), "needs a `when`"),
        (Grant("effect", to=("vice",)), ("to", 0), "Name action, gather or cohort"),
        (Grant("dice", to=("resist",), actions=("Prowl",)), ("actions",), "no bearing on `resist`"),
        (Grant("dice", against=("harm",)), ("against",), "Set `to` to resist or protect"),
        (Grant("dice", 0), ("amount",), "An `amount` of 0"),
        (Grant("healing", -1), ("amount",), "1 or more"),
        (Grant("dice", actions=("Prowll",)), ("actions", 0), "did you mean 'Prowl'"),
    ],
)
def test_a_grant_that_could_not_work_is_named_with_its_cause(grant, place, words):
    ((at, problem),) = grant_problems(grant, ["Prowl"])
    assert at == place
    assert words in problem


def test_the_manual_has_every_gift_field_and_occasion():
    written = set(re.findall(r"`([a-z_-]+)`", MANUAL.read_text(encoding="utf-8")))
    assert {*get_args(Gift), *get_args(Occasion), *Grant.__struct_fields__} - written == set()


def written(table, crew=False, **values):
    fields = ability_fields(table.match, crew=crew)
    return read_ability(table.match, read_values(fields, {"name": "Cat", **values}, IllegalMove))


def test_an_ability_written_at_the_table_is_offered_on_its_roll():
    table = Gifted()
    table.give("Ann", written(table, gives="dice", action="prowl", when="When it is dark."))
    assert table.attempt().label("use cat-1") == "Cat: +1d, when it is dark"


def test_words_alone_make_an_ability():
    assert written(Gifted(), text="You land softly.") == Ability("Cat", "You land softly.")


@pytest.mark.parametrize("crew", [False, True])
def test_every_gift_that_can_be_written_is_sound(crew):
    table = Gifted()
    for each in ability_fields(table.match, crew=crew)[2].choices:
        assert list(ability_problems(written(table, crew, gives=each.value), [])) == []


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"when": "it is dark"}, "needs something that the table gives"),
        ({"gives": "load", "when": "it is dark"}, "always applies"),
        ({"gives": "resist", "action": "prowl"}, "no one action"),
        ({"text": "x" * 601}, "601 characters, of 600"),
    ],
)
def test_what_cannot_work_is_refused_with_its_cause(values, cause):
    with pytest.raises(IllegalMove, match=cause):
        written(Gifted(), **values)
