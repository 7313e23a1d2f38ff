"""From what a user gives as a bot to a `BotSpec`, which any process can load it from."""

import math
import pickle
import secrets
import sys
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field, replace
from pathlib import Path
from typing import Any

from backroom.bots.levels import LEVELS
from backroom.bots.own.installed import check_known, installed_bots
from backroom.engine import SetupError

SECONDS = 10.0  # for a move, by default
MOST_SECONDS = 86_400

AnyBot = Any  # a level, an installed bot's name, `module:factory`, an object, a factory, `OwnBot`


@dataclass(frozen=True)
class OwnBot:
    """A bot of your own, with settings: its name in reports, and its time limit for a move.

    With `in_process` it is neither copied nor moved to another process. So a debugger can stop in
    it and it can learn from game to game, but it has no time limit and can have only one worker.
    """

    bot: AnyBot
    _: KW_ONLY
    name: str | None = None
    seconds: float = SECONDS
    in_process: bool = False


@dataclass(frozen=True)
class BotSpec:
    name: str
    seconds: float = SECONDS
    target: str = ""  # `module:factory`
    file: tuple[str, bytes] | None = field(default=None, repr=False)  # that module's path and text
    pickled: bytes = field(default=b"", repr=False)  # the object or the factory, if no `target`
    folders: tuple[str, ...] = ()  # to import from
    key: str = field(default_factory=lambda: secrets.token_hex(8), compare=False)


@dataclass(frozen=True)
class InProcessSpec(BotSpec):
    given: Any = None  # the very object or factory, if no `target`

    def __reduce__(self) -> Any:
        raise SetupError(f"{self.name} is `in_process`, so it needs workers=1 and no cluster.")


def check_seconds(seconds: float) -> float:
    if not isinstance(seconds, int | float) or math.isnan(seconds):
        raise SetupError(f"A bot’s time limit is a number of seconds, not {seconds!r}.")
    if not 0 < seconds <= MOST_SECONDS:
        raise SetupError(f"A bot’s time limit is over 0 seconds, and at most {MOST_SECONDS:,}.")
    return seconds


def installed_spec(game: str, name: str, seconds: float = SECONDS) -> BotSpec | None:
    """The only way from a name in a request or a file to code. None if it is not installed."""
    target = installed_bots(game).get(name)
    return BotSpec(name, seconds, target) if target else None


def specs_of(game: str, bots: Iterable[AnyBot]) -> list[str | BotSpec]:
    """For each, a level or a spec. The same bot gives the same spec, and no others share a name."""
    found: list[tuple[AnyBot, str | BotSpec]] = []
    names = set(LEVELS)
    for bot in bots:
        spec = next((made for given, made in found if _same(given, bot)), None)
        if spec is None and isinstance(spec := _spec_of(game, bot), BotSpec):
            spec = replace(spec, name=free_name(spec.name, names))
            names.add(spec.name)
        found.append((bot, spec))
    return [spec for _, spec in found]


def name_of(spec: str | BotSpec) -> str:
    return spec if isinstance(spec, str) else spec.name


def free_name(name: str, taken: Iterable[str]) -> str:
    names = set(taken)
    numbered = (f"{name} ({n})" for n in range(2, len(names) + 3))
    return next(each for each in (name, *numbered) if each not in names)


def _same(one: AnyBot, other: AnyBot) -> bool:
    """A user's object is never asked whether it equals another."""
    if isinstance(one, OwnBot) and isinstance(other, OwnBot):
        return _same(one.bot, other.bot) and replace(one, bot=None) == replace(other, bot=None)
    return one is other or (type(one) is type(other) is str and one == other)


def _spec_of(game: str, given: AnyBot) -> str | BotSpec:
    if isinstance(given, BotSpec):
        return given
    own = given if isinstance(given, OwnBot) else OwnBot(given)
    bot, seconds = own.bot, check_seconds(own.seconds)
    if isinstance(bot, str):
        if bot in LEVELS:
            return bot
        spec = installed_spec(game, bot) or _from_text(game, bot)
    elif callable(bot) or hasattr(bot, "choose"):
        name = getattr(bot, "__name__", type(bot).__name__).strip("<>")
        pickled = b"" if own.in_process else _pickled(own.name or name, bot)
        spec = BotSpec(name, pickled=pickled, folders=_own_folders())
    else:
        raise SetupError(
            "A bot is a level, `module:factory`, an object with `choose(match, seat)` or a "
            f"factory of one, not {type(bot).__name__}."
        )
    spec = replace(spec, name=own.name or spec.name, seconds=seconds)
    return InProcessSpec(**vars(spec), given=bot) if own.in_process else spec


def _from_text(game: str, text: str) -> BotSpec:
    module, colon, factory = text.partition(":")
    if module.endswith(".py") or (not colon and Path(f"{text[:80]}.py").is_file()):
        example = f"{Path(module).stem}:{factory or 'FACTORY'}"
        raise SetupError(f"Name a bot as module:factory, as in {example}, from the file’s folder.")
    if not colon:
        module, dot, factory = text.rpartition(".")
        if dot and module.replace(".", "_").isidentifier() and factory.isidentifier():
            raise SetupError(f"Name a bot as module:factory, as in {module}:{factory}.")
        check_known(game, text)
    if not all(part.isidentifier() for part in (*module.split("."), *factory.split("."))):
        raise SetupError(f"Name a bot as module:factory, not {text[:80]!r}.")
    path = Path.cwd() / f"{module}.py"
    file = (str(path), path.read_bytes()) if "." not in module and path.is_file() else None
    return BotSpec(text, target=text, file=file, folders=(str(Path.cwd()), *_own_folders()))


def _own_folders() -> tuple[str, ...]:
    """Those on the import path that are no part of this Python, which a cluster's may lack."""
    paths = (Path(each).absolute() for each in sys.path)
    roots = sys.prefix, sys.base_prefix
    return tuple(str(x) for x in paths if not any(map(x.is_relative_to, roots)))


def _pickled(name: str, bot: object) -> bytes:
    import cloudpickle

    try:
        pickled: bytes = cloudpickle.dumps(bot)
    except (pickle.PickleError, TypeError, ValueError, RuntimeError, AttributeError) as error:
        raise SetupError(
            f"The bot {name} cannot be copied to a process of its own: {error}. Give a factory "
            "that makes it, or OwnBot(bot, in_process=True)."
        ) from error
    return pickled
