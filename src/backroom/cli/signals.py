"""Graceful shutdown on any termination signal."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


class Stop:
    """The first signal calls `action`. Later ones do nothing, so the shutdown can finish."""

    def __init__(self) -> None:
        self.action: Callable[[], object] = _interrupt
        self.asked = False

    def __call__(self, *_: object) -> None:
        if not self.asked:
            self.asked = True
            self.action()


@contextmanager
def graceful_shutdown() -> Iterator[Stop]:
    """Unless its `action` is replaced, each signal acts as Ctrl+C does."""
    stop, main = Stop(), threading.current_thread() is threading.main_thread()
    signals = [getattr(signal, name) for name in _NAMES if main and hasattr(signal, name)]
    before = {
        each: signal.signal(each, stop)
        for each in signals
        if each.name != "SIGHUP" or signal.getsignal(each) != signal.SIG_IGN  # as under nohup
    }
    try:
        yield stop
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


def _interrupt() -> None:
    raise KeyboardInterrupt
