"""Lets long work report between its steps, so that whoever runs it can pause it or time it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_listener: ContextVar[Callable[[], None] | None] = ContextVar("progress", default=None)


def progress() -> None:
    """Call it at every step of work that grows with the log."""
    if listener := _listener.get():
        listener()


@contextmanager
def on_progress(listener: Callable[[], None] | None) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
