"""The designer's reference has every key and word, and what it says of each is true."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec
import pytest

from backroom.engine import find_game, grammar
from backroom.engine.packs import json_schema
from backroom.server.designer import manual
from backroom.server.designer.reference import reference
from tests.server.running import SHIPPED, ok, refusal, running

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


@cache
def topics(game):
    made = reference(find_game(game))
    return {x.title: x for x in made.keys + made.grammar}


def term(game, topic, name):
    return next(x for x in topics(game)[topic].terms if x.name == name)


@pytest.mark.parametrize("game", SHIPPED)
def test_it_has_each_key_of_the_schema_and_explains_each_word_of_the_grammar(game):
    schema, terms = json_schema.schema(SHIPPED[game]), SHIPPED[game].grammar
    keys = {key for x in (schema, *schema["definitions"].values()) for key in x["properties"]}
    words = {"Verbs": terms.verbs, "Events": terms.events, "Things to count": terms.quantities}
    listed = [x for topic in topics(game).values() if topic.title not in words for x in topic.terms]
    assert {x.name for x in listed} == keys - {"$schema"}
    assert {x.topic for x in listed} - {None} <= set(topics(game))
    assert [x.name for x in topics(game)["The top of the file"].terms if not x.meaning] == []
    for title, own in words.items():
        assert [word for word in own if not term(game, title, word).meaning] == []
    assert term(game, "Verbs", "by_hand").reads == "Settle this by hand: “The card’s own words.”"


def test_a_key_has_the_meaning_that_it_has_in_its_own_place():
    assert term("violet", "phases / objectives", "name").meaning == "Unique in the pack."
    assert "Pressure" not in topics("violet")["traits"].about
    assert term("angels", "missions / stages", "enemies_first").holds.endswith("it is `true`.")
    assert term("angels", "missions", "enemies_first").holds.endswith("it is `false`.")
    assert term("angels", "cards", "cooldown").meaning.startswith(
        "Its slot on the cooldown track, up to 4. "
    )
    assert term("blades", "obstacles", "next").required


def test_a_verbs_example_is_what_its_sentence_was_made_from():
    game, draw = SHIPPED["shuffle"], term("shuffle", "Verbs", "discard")
    effect = msgspec.yaml.decode(draw.example, type=game.grammar.effect_type)
    assert draw.reads.lower() == grammar.effects_text(game.grammar, [effect]) + "."
    assert (draw.holds, term("shuffle", "Verbs", "draw").holds) == ("It can be a `cost`.", "")


def test_a_game_with_no_manual_still_has_its_keys(monkeypatch):
    monkeypatch.setattr(manual, "_FOLDERS", ())
    top = reference(SHIPPED["shuffle"]).keys[0]
    assert ("noir", "") in [(x.name, x.meaning) for x in top.terms]


def test_the_wheel_and_the_image_are_given_the_pages_that_it_reads():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    shipped = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    pages = ["effects.md", *(f"games/{game}-packs.md" for game in SHIPPED)]
    assert shipped == {f"docs/{x}": f"backroom/manual/{x}" for x in pages}
    for file in ("Dockerfile", ".dockerignore"):
        text = (ROOT / file).read_text(encoding="utf-8")
        assert ("docs/effects.md" in text, "docs/games/*-packs.md" in text) == (True, True)


def test_it_is_served(tmp_path):
    with running(tmp_path, SHIPPED) as web:
        assert ok(web.get("/api/designer/reference/shuffle"))["grammar"][0]["title"] == "Verbs"
        status, said = refusal(web.get("/api/designer/reference/shufle"))
    assert (status, "did you mean 'shuffle'" in said) == (404, True)
