"""Keeps a bot's process from one game to the next, for the thread that plays those games."""

import atexit
import threading
import time
from weakref import WeakSet

from backroom.bots.own.process import BotProcess
from backroom.bots.own.specs import BotSpec

IDLE = 30.0  # seconds without a game. A cluster's worker is not told when a run is over

_lock = threading.Lock()
_kept: dict[tuple[int, str], tuple[BotProcess, WeakSet[object]]] = {}


def shared_process(spec: BotSpec, user: object = None) -> BotProcess:
    """It is not ended for being idle while `user` exists."""
    key = threading.get_ident(), spec.key
    with _lock:
        if key not in _kept or not _kept[key][0].usable:
            if key in _kept:
                _kept[key][0].close()
            _kept[key] = BotProcess(spec), WeakSet()
            _check_later(key, _kept[key][0])
        process, users = _kept[key]
        process.last_used = time.monotonic()
        if user is not None:
            users.add(user)
        return process


@atexit.register
def close_shared() -> None:
    """End this thread's processes."""
    with _lock:
        for key in [key for key in _kept if key[0] == threading.get_ident()]:
            _kept.pop(key)[0].close()


def _check_later(key: tuple[int, str], process: BotProcess) -> None:
    timer = threading.Timer(IDLE, _close_if_idle, (key, process))
    timer.daemon = True
    timer.start()


def _close_if_idle(key: tuple[int, str], process: BotProcess) -> None:
    with _lock:
        if key not in _kept or _kept[key][0] is not process:
            return
        if _kept[key][1] or process.busy or time.monotonic() - process.last_used < IDLE:
            _check_later(key, process)
        else:
            _kept.pop(key)[0].close()
