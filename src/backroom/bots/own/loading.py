"""From a `BotSpec` to a factory. This imports the user's code, so it runs in the bot's process."""

import copy
import importlib
import importlib.util
import inspect
import linecache
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from backroom.bots.own.errors import BotNotLoaded
from backroom.bots.own.specs import BotSpec, InProcessSpec
from backroom.engine.errors import did_you_mean

Factory = Callable[[int], Any]


def load_factory(spec: BotSpec) -> Factory:
    """Each call of it starts from the bot as it was given, unless that is `in_process`."""
    sys.path[:0] = [folder for folder in spec.folders if folder not in sys.path]
    in_process = isinstance(spec, InProcessSpec)
    if spec.target:
        found = _imported(spec)
    else:
        found = spec.given if isinstance(spec, InProcessSpec) else pickle.loads(spec.pickled)

    def afresh() -> Any:
        if in_process:
            return found
        if spec.pickled:
            return pickle.loads(spec.pickled)
        return copy.deepcopy(found) if _is_bot(found) else found

    if _is_bot(found):
        return lambda _: afresh()
    if callable(found) and _takes(found, 0):
        return lambda seed: afresh()(seed)
    if callable(found) and _takes(found):
        return lambda _: afresh()()
    raise BotNotLoaded(
        "It must be a function or class that takes a seed and gives an object with "
        "`choose(match, seat)`, or such an object."
    )


def _is_bot(thing: object) -> bool:
    return hasattr(thing, "choose") and not isinstance(thing, type)


def _takes(factory: Callable[..., Any], *args: object) -> bool:
    try:
        inspect.signature(factory).bind(*args)
    except TypeError:
        return False
    except ValueError:  # compiled code may have no signature
        pass
    return True


def _imported(spec: BotSpec) -> Any:
    name, _, path = spec.target.partition(":")
    found = _from_file(name, *spec.file) if spec.file else _from_path(name)
    for part in path.split("."):
        if not hasattr(found, part):
            names = (x for x in dir(found) if x[0] != "_" and callable(getattr(found, x, None)))
            raise BotNotLoaded(did_you_mean("factory", part, names))
        found = getattr(found, part)
    return found


def _from_path(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise
    nearby = did_you_mean("module", name, sorted(x.stem for x in Path().glob("*.py"))[:20])
    raise BotNotLoaded(f"{nearby} It must be installed, or lie in the current folder.")


def _from_file(name: str, path: str, text: bytes) -> ModuleType:
    """From the text that was sent, since this machine may lack the file, or it may have changed."""
    if (known := sys.modules.get(name)) is not None:
        if getattr(known, "__file__", None) == path:
            return known
        raise BotNotLoaded(f"Python already has a module called {name}. Rename {name}.py.")
    found = importlib.util.spec_from_file_location(name, path)
    assert found is not None
    lines = importlib.util.decode_source(text).splitlines(keepends=True)
    linecache.cache[path] = len(text), None, lines, path
    module = sys.modules[name] = importlib.util.module_from_spec(found)
    try:
        exec(compile(text, path, "exec", dont_inherit=True), vars(module))
    except BaseException:
        del sys.modules[name]
        raise
    return module
