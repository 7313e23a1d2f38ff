"""Calls a user's bot, and turns whatever it does into a reply. It never holds a real match."""

import importlib
import os
import pickle
import random
import reprlib
import sys
import traceback
from pathlib import Path
from typing import Any, Literal, NamedTuple

from backroom.bots.own.errors import BotNotLoaded, Kind
from backroom.bots.own.loading import load_factory
from backroom.bots.own.specs import BotSpec, InProcessSpec
from backroom.bots.own.worlds import LatestPack, PackedWorld, Unpacker
from backroom.engine import find_game

_LONGEST_ERROR, _LONGEST_TRACEBACK = 300, 4_000
_NOT_OWN = (f"{Path(__file__).parents[2]}{os.sep}", importlib.__file__, "<frozen")


class Reply(NamedTuple):
    kind: Kind | Literal["ok"]
    text: str = ""  # the move, or what went wrong
    traceback: str = ""


class Runner:
    """Holds one bot's factory, and by number an object for each seat that it is playing."""

    def __init__(self) -> None:
        self._packs = LatestPack()
        self._streams: dict[int, Unpacker] = {}
        self._bots: dict[int, Any] = {}
        self._in_process = False

    def answer(self, method: str, *args: Any) -> Reply:
        try:
            return getattr(self, method)(*args) or Reply("ok")
        except BotNotLoaded as error:
            return Reply("error", str(error))
        except BaseException as error:  # someone else's code, which may fail in any way
            if self._in_process and _is_from_the_keyboard(error):
                raise
            return _failure(error)

    def load(self, spec: BotSpec) -> None:
        self._in_process = isinstance(spec, InProcessSpec)
        self._seed_globals(0)
        self._factory = load_factory(spec)

    def sit(self, number: int, game: str | bytes, seat: str, finished: list[int]) -> None:
        """`game` is an installed one's name, or else pickled."""
        for each in finished:
            self._streams.pop(each, None)
            self._bots.pop(each, None)
        rules = find_game(game) if isinstance(game, str) else pickle.loads(game)
        self._streams[number] = Unpacker(rules, seat, self._packs)

    def make(self, number: int, seed: int) -> Reply | None:
        self._seed_globals(seed)
        bot = self._bots[number] = self._factory(seed)
        if not callable(getattr(bot, "choose", None)):
            return Reply("error", f"has a factory that gave {_shown(bot)}, which has no `choose`")
        return None

    def choose(self, number: int, seat: str, packed: PackedWorld, among: list[str] | None) -> Reply:
        world = self._streams[number].unpack(packed)
        if among is not None:
            allowed = set(among)
            world._listed[seat] = [move for move in world.moves(seat) if move in allowed]
        move = self._bots[number].choose(world, seat)
        if not isinstance(move, str):
            return Reply("illegal", f"returned {_shown(move)}, which is not a move")
        return Reply("ok", str.__str__(move))

    def _seed_globals(self, seed: int) -> None:
        """So that a bot that uses the global generators also plays the same game from a seed."""
        if not self._in_process:
            random.seed(seed)
            if (numpy := sys.modules.get("numpy")) is not None:
                numpy.random.seed(seed % 2**32)
            if (torch := sys.modules.get("torch")) is not None:
                torch.manual_seed(seed)


def _is_from_the_keyboard(error: BaseException) -> bool:
    """Ctrl+C, or a debugger's `quit`."""
    return isinstance(error, KeyboardInterrupt) or type(error).__name__ == "BdbQuit"


def _shown(value: object) -> str:
    plain = value is None or isinstance(value, int | float | list | tuple | dict)
    return reprlib.repr(value) if plain else f"a {type(value).__name__}"


def _failure(error: BaseException) -> Reply:
    trace = traceback.TracebackException.from_exception(error)
    ours = str(Path(__file__).parent)
    trace.stack[:] = [frame for frame in trace.stack if not frame.filename.startswith(ours)]
    own_file = next((x.filename for x in trace.stack if not x.filename.startswith(_NOT_OWN)), None)
    frames = [frame for frame in trace.stack if frame.filename == own_file]
    where = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    cause = " ".join(f"{type(error).__name__}: {trace}".split()).rstrip(":.")[:_LONGEST_ERROR]
    whole = "".join(trace.format())[-_LONGEST_TRACEBACK:]
    if isinstance(error, SystemExit):
        return Reply("exit", f"exited with {cause}{where}", whole)
    return Reply("error", f"raised {cause}{where}", whole)
