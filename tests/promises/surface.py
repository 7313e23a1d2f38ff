"""All that a program or a pack may rely on, as names with their parts.

A part is an argument, a flag, a field or a member. One that ends in `?` may be left out, and one
that begins with a number stands at that place. To promise what has been added:

    python -m tests.promises.surface
"""

import inspect
import json
import pkgutil
import re
import tempfile
from contextlib import closing
from pathlib import Path

import msgspec
import typer

from backroom.cli.app import COMMANDS
from backroom.engine import find_game, new_match
from backroom.server import static_files
from backroom.server.app import create_app
from backroom.server.settings import Settings
from backroom.tables.model.states import State
from backroom.tables.runtime.table_registry import Tables
from backroom.tables.storage.database import locate
from backroom.tables.storage.store import Store
from tests.manual.pages import PAGES, text_of
from tests.promises.events import event_keys

RELEASED = Path(__file__).with_name("released.json")
GAMES = [find_game(name) for name in ("violet", "blades", "angels", "shuffle")]
PACKAGES = [
    "backroom",
    *(f"backroom.{name}" for name in ("bots", "engine", "lab", "openspiel", "printing", "testing")),
    "backroom.pettingzoo",
    *(f"backroom.games.{game.name}" for game in GAMES),
]
# Private members, even where the manual has the same word for something else.
PRIVATE = {
    "Match": "key log real_dice script draws questions views note rewound ask_chance advance"
    " retell seal unseal apply_input setup snapshot save_pieces resolve_chance absent_options"
    " encoded_views labelled_moves for_player redealt",
    "Game": "hides watcher scripted",
    "Scout": "network",
    "Budget": "share",
    "Trial": "start",
    "Board": "clear doors names steps text",
    "SpielGame": "kind rules",
    "SpielState": "position",
}
# Only Backroom makes these, so what they are made from is no promise.
GIVEN = {"Match", "Bot", "Advice", "Tip", "Review", "Moment", "TurningPoint", "Board", "Player"}
GIVEN |= {"Report", "SeatReport", "Crash", "Comparison", "Difference", "SpielGame", "SpielState"}
_MANUAL = " ".join(code for page in PAGES for code in re.findall(r"`([^`\n]+)`", text_of(page)))
DESCRIBED = set(re.findall(r"\w+", _MANUAL))


def _arguments(function):
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # an error class takes whatever Exception does
        return
    for place, each in enumerate(x for x in parameters if x.name != "self"):
        optional = each.default is not each.empty or each.kind.name.startswith("VAR")
        yield f"{place} " * (each.kind != each.KEYWORD_ONLY) + each.name + "?" * optional


def _python(package):
    module = pkgutil.resolve_name(package)
    for name in module.__all__:
        thing, path = getattr(module, name), f"{package}.{name}"
        if inspect.ismodule(thing):
            yield from _python(path)
            continue
        made = inspect.isfunction(inspect.unwrap(thing)) or inspect.isclass(thing)
        yield path, _arguments(thing) if made and name not in GIVEN else ()
        if inspect.isclass(thing):
            own = [x for x in thing.__mro__ if x.__module__.startswith("backroom")]
            members = {x for each in own for x in (*vars(each), *inspect.get_annotations(each))}
            for member in members & DESCRIBED:
                if not member.startswith("_") and member not in PRIVATE.get(name, "").split():
                    found = getattr(thing, member, None)
                    called = inspect.isfunction(found) or inspect.ismethod(found)
                    yield f"{path}.{member}", _arguments(found) if called else ()


def _commands():
    own = {f"{x} {game.name}": f for game in GAMES for x, f in game.commands().items()}
    for name, function in (COMMANDS | own).items():
        app = typer.Typer(add_completion=False)
        app.command()(function)
        parameters = typer.main.get_command(app).params
        words = [each for each in parameters if each.param_type_name == "argument"]
        parts = [f"{place} argument" + "?" * (not x.required) for place, x in enumerate(words)]
        flags = [each for each in parameters if each not in words]
        yield (
            f"backroom {name}",
            parts + [o + "?" * (not x.required) for x in flags for o in x.opts],
        )


def _fields(schema, definitions, path="", within=()):
    """Every field under a JSON Schema, by its path."""
    if (name := schema.get("$ref", "").rpartition("/")[2]) and name not in within:
        yield from _fields(definitions[name], definitions, path, (*within, name))
    inner = [
        schema.get("items"),
        schema.get("additionalProperties"),
        *schema.get("prefixItems", ()),
    ]
    for each in (*inner, *schema.get("anyOf", ()), *schema.get("oneOf", ())):
        if isinstance(each, dict):
            yield from _fields(each, definitions, path, within)
    tag = schema.get("properties", {}).get("action", {})
    if action := tag.get("const") or tag.get("enum", [None])[0]:  # each has fields of its own
        path += f" {action}"
    for name, each in schema.get("properties", {}).items():
        yield path, name, name not in schema.get("required", ())
        yield from _fields(each, definitions, f"{path}.{name}", within)
    for word in () if "const" in schema else schema.get("enum", ()):  # pydantic 2.9 writes both
        yield path, f"={word}", True


def _grouped(name, schema, definitions, *, given):
    """What is only ever `given` to a program can gain fields freely."""
    for path, field, optional in _fields(schema, definitions):
        yield name + path, [field + "?" * (optional or given)]


def _routes():
    with tempfile.TemporaryDirectory() as folder, closing(Store(locate(Path(folder)))) as store:
        described = create_app(Tables(store, {}), Settings()).openapi()
    definitions = described["components"]["schemas"]
    for path, calls in described["paths"].items():
        for method, call in calls.items():
            name, asked = f"{method.upper()} {path}", call.get("parameters", ())
            yield name, [x["name"] + "?" * (not x["required"]) for x in asked if x["in"] == "query"]
            body = call.get("requestBody", {}).get("content", {}).get("application/json", {})
            yield from _grouped(f"{name} body", body.get("schema", {}), definitions, given=False)
            answer = call["responses"]["200"].get("content", {}).get("application/json", {})
            if not (schema := answer.get("schema", {})).get("$ref", "").endswith("/State"):
                yield from _grouped(f"{name} answer", schema, definitions, given=True)
    state = msgspec.json.schema(State)
    yield from _grouped("a seat's state", state, state["$defs"], given=True)


def _content():
    for game in GAMES:
        yield f"{game.name} view", [f"{key}?" for key in new_match(game, seed=1).view("p1")]
        for kind, shape in {"pack": game.pack_type, "options": game.options_type}.items():
            schema = msgspec.json.schema(shape)
            yield from _grouped(f"{game.name} {kind}", schema, schema["$defs"], given=False)


def _sent():
    """Each game's view and guide, however deep, and its events."""
    for game in GAMES:
        for kind, shape in {"view": game.view_type, "guide": game.guide_type}.items():
            schema = msgspec.json.schema(shape)
            yield from _grouped(f"{game.name} {kind}", schema, schema["$defs"], given=True)
        for path, keys in event_keys(game):
            yield f"{game.name} event {path}", [f"{key}?" for key in keys]


def _kit():
    exports = re.findall(r"export \{(.*?)\}", (static_files.WEB / "kit.js").read_text("utf-8"))
    yield "kit.js", [f"{name}?" for name in re.findall(r"\w+", " ".join(exports))]


def surface():
    found = {}
    python = (each for package in PACKAGES for each in _python(package))
    for name, parts in (*python, *_commands(), *_routes(), *_content(), *_sent(), *_kit()):
        found.setdefault(name, set()).update(parts)
    return {name: sorted(parts) for name, parts in sorted(found.items())}


def released():
    return json.loads(RELEASED.read_text("utf-8"))


def breaks(then, now):
    """What would stop a program that was written against `then`."""
    for name, parts in then.items():
        if name not in now:
            yield f"{name} is gone"
            continue
        for part in parts:
            if part not in now[name] and f"{part}?" not in now[name]:
                yield f"{name} no longer has {part}"
        for part in now[name]:
            if not part.endswith("?") and part not in parts:
                yield f"{name} now needs {part}"


if __name__ == "__main__":
    today = surface()
    if broken := list(breaks(released(), today)):
        raise SystemExit("\n".join(broken))
    lines = (f"{json.dumps(name)}: {json.dumps(parts)}" for name, parts in today.items())
    RELEASED.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
