"""In every game: the starter plays, the manual is whole, and no pack that passes breaks a match."""

import re
from functools import cache
from pathlib import Path

import pytest
from msgspec import inspect

from backroom import new_bot, new_match
from backroom.engine import find_game
from backroom.engine.packs.loader import load_pack, read_pack
from tests.games import mutants

DOCS = Path(__file__).parents[2] / "docs/games"
each_game = pytest.mark.parametrize(
    "game", [find_game(x) for x in ("violet", "blades", "angels", "shuffle")], ids=lambda x: x.name
)


@each_game
@pytest.mark.filterwarnings("error")
def test_the_starter_plays_to_its_end(game):
    path = game.folder / "starter.yaml"
    assert 30 <= len(path.read_text(encoding="utf-8").splitlines()) <= 70
    match, bot = new_match(game, seed=1, pack=path), new_bot("normal", 1)
    while not match.result:
        match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
    assert match.result.finished


def vocabulary(kind, seen):
    """Every key and every allowed word under a type."""
    if isinstance(kind, inspect.LiteralType):
        yield from map(str, kind.values)
    elif isinstance(kind, inspect.StructType) and kind.cls not in seen:
        seen.add(kind.cls)
        for field in kind.fields:
            yield field.encode_name
            yield from vocabulary(field.type, seen)
    inner = [getattr(kind, name, None) for name in ("type", "item_type", "value_type")]
    for each in filter(None, [*inner, *getattr(kind, "types", ())]):
        yield from vocabulary(each, seen)


@each_game
def test_the_games_page_lists_its_whole_vocabulary(game):
    pages = (DOCS / f"{game.name}-{topic}.md" for topic in ("packs", "abilities"))
    page = "".join(each.read_text(encoding="utf-8") for each in pages if each.exists())
    quoted = re.findall(r"`([^`:]+)[^`]*`", re.sub(r"(?s)```.*?```", "", page))
    words = set(vocabulary(inspect.type_info(game.pack_type), set()))
    assert len(words) > 40
    assert words - {each.replace(" ", "_") for each in quoted} == set()


@pytest.mark.parametrize("name", ["angels", "shuffle"])
@pytest.mark.filterwarnings("error")
def test_the_cards_typed_in_from_a_box_load(name):
    page = (DOCS / f"{name}-packs.md").read_text(encoding="utf-8")
    text = page.split("## Typing in your box")[1].split("```yaml\n")[1].split("```")[0]
    assert read_pack(find_game(name), text.encode(), "box.yaml").name == "My Box"


@cache
def shipped(game):
    return load_pack(game, "bring-the-house-down" if game.name == "violet" else None)


@each_game
@pytest.mark.parametrize("seed", range(3))
def test_a_pack_changed_at_random_is_refused_or_plays(game, seed):
    tried = list(mutants.mutants(game, shipped(game), seed, changes=12))
    sound = [pack for pack, problems in tried if not problems][-1]
    assert sound != shipped(game)
    for level in ("random", "normal"):
        mutants.play(game, sound, seed, level, most_moves=250)
