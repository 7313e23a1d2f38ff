"""The kinds of event that a game tells, with their keys. Neither dice nor bots can change them."""

import ast

from backroom import load_match
from backroom.engine.saves.replay import replay
from tests.engine.released_saves import KEPT


def event_keys(game):
    """Each kind, or path to a dict inside one, with its keys. A path may come more than once.

    The source names nearly every key. The kept saves, replayed under today's rules, add those that
    are nested, private or computed.
    """
    yield from ((kind, ()) for kind in game.lines)
    for path in game.folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Attribute(attr="tell"), arguments, keywords):
                    kinds = (each.value for each in arguments if isinstance(each, ast.Constant))
                    yield from ((kind, [x.arg for x in keywords if x.arg]) for kind in kinds)
    for name, save in KEPT.items():
        if name.startswith(game.name):
            *_, last = replay(load_match(save))
            for event in (each for seat in last.seats for each in last.events(seat)):
                yield from _keys(event["kind"], event["data"])


def _keys(path, value):
    if isinstance(value, dict):
        yield path, value
        for key, inner in value.items():
            yield from _keys(f"{path}.{key}", inner)
    elif isinstance(value, list):
        for inner in value:
            yield from _keys(path, inner)
