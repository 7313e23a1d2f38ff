"""The program of a bot's process: pickled requests come in, and a line of JSON answers each."""

import json
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any

from backroom.bots.own.runner import Runner

_GRACE = 5  # seconds past a limit, by which the parent has ended this process if it is still there


def main(low_priority: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if low_priority and hasattr(os, "nice"):
        os.nice(2)
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # what a bot prints must not mix with the replies, or with `--json`
    waiting: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_read, args=(requests, waiting), daemon=True).start()
    runner = Runner()
    while True:
        seconds, request = waiting.get()
        _end_after(int(seconds) + _GRACE)
        reply = runner.answer(*request)
        _end_after(0)
        try:
            replies.write(json.dumps(reply).encode() + b"\n")
            replies.flush()
        except OSError:
            _exit()


def _read(requests: IO[bytes], waiting: SimpleQueue[Any]) -> None:
    """Ends the process as soon as the parent does, even in the middle of a move."""
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            waiting.put(pickle.load(requests))
    _exit()


def _exit() -> None:
    """With any processes that the bot has started, since no parent is left to end them."""
    if hasattr(os, "killpg") and os.getpgrp() == os.getpid():
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(1)


def _end_after(seconds: int) -> None:
    """A loop in compiled code holds the GIL, so that `_read` would never see the parent go."""
    if hasattr(signal, "alarm"):
        signal.alarm(seconds)


if __name__ == "__main__":
    main(low_priority="--low-priority" in sys.argv)
