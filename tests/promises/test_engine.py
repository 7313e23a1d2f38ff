"""What a game's author may rely on is exported and described (docs/add-a-game.md)."""

import ast
import re
from importlib import import_module
from typing import get_args, get_type_hints

import pytest

from backroom import engine
from backroom.engine import Ask, Auto, Census, Chance, Game, Match, Scout, Vocabulary, Welcome
from tests.manual.pages import ROOT
from tests.promises.surface import DESCRIBED, PRIVATE


def promised(kind):
    members = {*vars(kind), *kind.__annotations__}
    return {name for name in members if name[0] != "_"} - set(
        PRIVATE.get(kind.__name__, "").split()
    )


def classes_in(hint):
    yield from [getattr(hint, "__origin__", hint)] if not isinstance(hint, list) else ()
    for each in hint if isinstance(hint, list) else get_args(hint):
        yield from classes_in(each)


@pytest.mark.parametrize("kind", [Match, Game, Scout])
def test_every_member_is_described_or_private(kind):
    assert [name for name in promised(kind) if name not in DESCRIBED] == []


@pytest.mark.parametrize(
    "kind", [Game, Match, Ask, Auto, Chance, Scout, Census, Vocabulary, Welcome]
)
def test_every_type_in_a_promised_signature_is_exported(kind):
    names = promised(kind)
    hints = [x for name, x in get_type_hints(kind, localns=vars(engine)).items() if name in names]
    for name in names:
        if callable(method := getattr(kind, name, None)):
            hints += get_type_hints(method, localns=vars(engine)).values()
    ours = {
        each.__name__
        for each in classes_in(hints)
        if isinstance(each, type) and each.__module__.startswith("backroom")
    }
    assert ours <= {*engine.__all__, *engine.grammar.__all__}


PUBLIC_MODULES = ("backroom", "backroom.engine", "backroom.engine.grammar", "backroom.testing")


@pytest.mark.parametrize("folder", ["examples/night-ferry", "src/backroom/games"])
def test_games_import_only_what_is_public(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and re.match(r"backroom(?!\.games)", node.module):
                assert node.module in PUBLIC_MODULES, path
                public = {*import_module(node.module).__all__, "engine"}
                assert {each.name for each in node.names} <= public, path
