"""The saves of real games that are kept in `saves/`, and ways to tamper with a document."""

import gzip
import json
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import strategies as st

from backroom.engine import find_game, game_names, save_format
from backroom.engine.saves import import_reader

# Each is in mid-game, and named for its format. Never edit one: add a set for each new format.
KEPT = {
    path.name.removesuffix(".json.gz"): gzip.decompress(path.read_bytes())
    for path in sorted(Path(__file__).with_name("saves").glob("*.json.gz"))
}
GONE = ...
_ODD = [GONE, None, True, 0.5, "", "p9", 3, [], [[]], {}, {"step": "play"}]
_BY_TYPE = {
    int: [-1, 0, 1, 99, 10**12, 2**63],
    str: ["", "zz", "p1", "gm", "\x1b[2J", "{0}%s", "x" * 3000],
    bool: [True, False],
}


@contextmanager
def checked(data, games):
    """The save as a server checks an import."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, "save")).write_bytes(data)
        yield import_reader.check(path, games)


def vet(data):
    games = {name: find_game(name) for name in game_names()}
    with checked(data, games) as file:
        return file.match(games[file.game])[0]


def changed(document, place, value):
    parent = document
    for key in place[:-1]:
        parent = parent[key]
    if value is GONE:
        del parent[place[-1]]
    else:
        parent[place[-1]] = value
    return document


def resealed(document):
    """With a checksum that matches, as anyone who reads the source can make it."""
    document.pop("checksum", None)
    return json.dumps(document | {"checksum": save_format._checksum(document)}).encode()


def edited(name, place, value):
    return resealed(changed(json.loads(KEPT[name]), place, value))


def tamper(draw, document, place=()):
    """Change one value under this place, most often to another of its type."""
    value, rng = document, draw(st.randoms(use_true_random=True))
    for key in place:
        value = value[key]
    while isinstance(value, dict | list) and value and (not place or rng.random() < 0.85):
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        place, value = (*place, key), value[key]
    alike = _BY_TYPE.get(type(value), _ODD)
    if isinstance(value, list):
        alike = [[], value * 2, value[::-1], value[1:]]
    new = rng.choice(alike if rng.random() < 0.8 else _ODD)
    changed(document, place, new if new is GONE else json.loads(json.dumps(new)))
    return place, new


@st.composite
def tampered_saves(draw):
    """What was changed, and the save."""
    name = draw(st.sampled_from(list(KEPT)))
    document = json.loads(KEPT[name])
    document["host"] = {"table": {"pack": "Mine", "bots": {}, "pace": 0, "timer": 0}}
    parts = [("snapshot", "state"), ("snapshot", "stack"), ("snapshot",), ("setup",), ("log",), ()]
    change = tamper(draw, document, draw(st.sampled_from(parts)))
    return (name, *change), resealed(document)
