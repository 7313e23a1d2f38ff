"""The kinds of event that a game tells, with their keys. Neither dice nor bots can change them."""

import ast

from backroom import load_match
from backroom.engine.saves.replay import replay
from tests.engine.released_saves import KEPT

_TELLING = ("tell", "say", "make_threat")  # the functions whose keywords become an event's data


def event_keys(game):
    """Each kind, or path to a dict inside one, with its keys. A path may come more than once.

    The source names nearly every key. The kept saves, replayed under today's rules, add those that
    are nested, private or computed.
    """
    told = {*game.lines, "narration"}
    yield from ((kind, ()) for kind in game.lines)
    for path in game.folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(_TELLING):
                kinds = {x.value for x in _branches(node.args) if isinstance(x, ast.Constant)}
                keys = [each.arg for each in node.keywords if each.arg]
                yield from ((kind, keys) for kind in kinds if kind in told)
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


def _branches(arguments):
    for each in arguments:
        yield from (each.body, each.orelse) if isinstance(each, ast.IfExp) else (each,)
