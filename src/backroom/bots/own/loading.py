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
    found = load_given(spec)

    def afresh() -> Any:
        if isinstance(spec, InProcessSpec):
            return found
        if spec.pickled:
            return pickle.loads(spec.pickled)
        return copy.deepcopy(found) if _is_bot(found) else found

    make = maker(found)
    return lambda seed: make(afresh(), seed)


def load_given(spec: BotSpec) -> Any:
    """The object or the factory."""
    if isinstance(spec, InProcessSpec) and not spec.target:
        return spec.given
    sys.path[:0] = [folder for folder in spec.folders if folder not in sys.path]
    return _imported(spec) if spec.target else pickle.loads(spec.pickled)


def maker(given: Any) -> Callable[[Any, int], Any]:
    """What makes a bot from `given`, or a copy of it, and a seed. Raises `BotNotLoaded`."""
    if _is_bot(given):
        return lambda bot, _: bot
    if callable(given):
        try:
            signature = inspect.signature(given)
        except ValueError:  # compiled code may have none
            return lambda factory, seed: factory(seed)
        name = next((x for x in signature.parameters if _is_seed(x)), None)
        if name and _takes(signature, **{name: 0}):
            return lambda factory, seed: factory(**{name: seed})
        first = next(iter(signature.parameters.values()), None)
        is_setting = first and first.default is not first.empty and first.name != name
        if _takes(signature, 0) and not is_setting:
            return lambda factory, seed: factory(seed)
        if _takes(signature):
            return lambda factory, _: factory()
    raise BotNotLoaded(
        "It must be a function or class that takes a seed and gives an object with "
        "`choose(match, seat)`, or such an object."
    )


def _is_bot(thing: object) -> bool:
    return hasattr(thing, "choose") and not isinstance(thing, type)


def _is_seed(parameter: str) -> bool:
    return parameter.endswith("seed") or parameter == "random_state"


def _takes(signature: inspect.Signature, /, *args: object, **keywords: object) -> bool:
    try:
        signature.bind(*args, **keywords)
    except TypeError:
        return False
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
