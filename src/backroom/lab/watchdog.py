"""Breaks out of a move that never ends, such as rules that push steps in a circle."""

import ctypes
import threading
import time
from typing import Self

_LOOKS = 8  # within one spell of patience


class Stuck(BaseException):
    """Not an `Exception`, so that the stuck code cannot swallow it."""


class Watchdog:
    """Raises `Stuck` in the thread that entered it, unless that keeps calling `feed`.

    It counts CPU time, so a laptop may sleep. A signal would not do: Windows has no alarm, and a
    cluster's worker plays outside its main thread.
    """

    def __init__(self, patience: float) -> None:
        self._patience, self._meals = patience, 0
        self._done, self._biting = threading.Event(), threading.Lock()

    def feed(self) -> None:
        self._meals += 1

    def __enter__(self) -> Self:
        threading.Thread(target=self._watch, args=(threading.get_ident(),), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._biting:
            self._done.set()

    def _watch(self, player: int) -> None:
        meals, since = self._meals, time.process_time()
        while not self._done.wait(min(1.0, self._patience / _LOOKS)):
            if meals != self._meals:
                meals, since = self._meals, time.process_time()
            elif time.process_time() - since > self._patience:
                with self._biting:
                    if not self._done.is_set():
                        bite = ctypes.pythonapi.PyThreadState_SetAsyncExc
                        bite(ctypes.c_ulong(player), ctypes.py_object(Stuck))
                return
