"""Interrupts a move that never ends, such as one whose rules push steps in an endless loop."""

import ctypes
import threading
import time
from collections.abc import Callable
from typing import ClassVar, Self

from backroom.engine.thread_clock import thread_clock

_POLL_SECONDS = 0.25  # seconds


class Stuck(BaseException):
    """Not an `Exception`, so that the stuck code cannot swallow it."""


def progress() -> None:
    """Feed this thread's watchdogs. Call it at every step of work that grows with the log."""
    thread = threading.get_ident()
    for each in Watchdog._active.copy():
        if each._thread == thread:
            each.feed()
            if each._on_progress:
                each._on_progress()


class Watchdog:
    """Raises `Stuck` in the thread that entered it, unless that keeps calling `feed`.

    It counts that thread's CPU time, so a laptop may sleep and other threads may be busy. A signal
    would not do: Windows has no alarm, and moves are made outside the main thread. One thread
    watches for all of them.
    """

    _active: ClassVar[set["Watchdog"]] = set()
    _lock: ClassVar = threading.Lock()
    _watcher: ClassVar[threading.Thread | None] = None

    def __init__(self, time_limit: float, on_progress: Callable[[], None] | None = None) -> None:
        self._on_progress = on_progress
        self._time_limit, self._thread = time_limit, threading.get_ident()
        self._clock = thread_clock()
        self._last_progress: float | None = None

    def feed(self) -> None:
        self._last_progress = None

    def __enter__(self) -> Self:
        with Watchdog._lock:
            Watchdog._active.add(self)
            if Watchdog._watcher is None:
                Watchdog._watcher = threading.Thread(target=Watchdog._watch, daemon=True)
                Watchdog._watcher.start()
        return self

    def __exit__(self, *_: object) -> None:
        with Watchdog._lock:
            Watchdog._active.discard(self)

    @staticmethod
    def _watch() -> None:
        while True:
            time.sleep(_POLL_SECONDS)
            with Watchdog._lock:
                if not Watchdog._active:
                    Watchdog._watcher = None
                    return
                for each in [*Watchdog._active]:
                    each._check(each._clock())

    def _check(self, now: float) -> None:
        if (since := self._last_progress) is None:
            self._last_progress = now
        elif now - since > self._time_limit:
            Watchdog._active.discard(self)
            raise_in_thread = ctypes.pythonapi.PyThreadState_SetAsyncExc
            raise_in_thread(ctypes.c_ulong(self._thread), ctypes.py_object(Stuck))
