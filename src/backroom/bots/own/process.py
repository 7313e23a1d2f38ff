"""A bot's process, as its parent sees it.

It is a plain subprocess: `multiprocessing` would run the user's script again, and cannot start
one from a Dask worker.
"""

import json
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any

from backroom.bots.own.errors import BotNotLoaded
from backroom.bots.own.runner import Reply, Runner
from backroom.bots.own.specs import BotSpec, InProcessSpec

LOAD_SECONDS = 60.0  # for its imports and for its factory, or its limit for a move if longer


class BotProcess:
    """One thread at a time may `ask`, and any may `close`. Once closed, it stays so."""

    def __init__(self, spec: BotSpec, *, low_priority: bool = False) -> None:
        self.spec, self.closed, self.last_used = spec, False, time.monotonic()
        self.finished = deque[int]()  # the numbers of players whose objects it can drop
        self.busy = False
        self._low_priority = low_priority
        self._lock = threading.Lock()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._child: subprocess.Popen[bytes] | None = None
        self._local: Runner | None = None

    @property
    def usable(self) -> bool:
        return not self.closed and (self._child is None or self._child.poll() is None)

    @property
    def load_seconds(self) -> float:
        return max(LOAD_SECONDS, self.spec.seconds)

    def start(self) -> None:
        """Import the bot, unless that is done. Raises `BotNotLoaded`."""
        with self._lock:
            if self._child or self._local or self.closed:
                return
            if isinstance(self.spec, InProcessSpec):
                self._local = Runner()
            else:
                self._child = self._spawn()
        reply = self.ask(self.load_seconds, "load", self.spec)
        if reply.kind != "ok":
            self.close()
            cause = reply.text if reply.text.endswith((".", "?")) else f"It {reply.text}."
            raise BotNotLoaded(f"The bot {self.spec.name} does not load. {cause}")

    def ask(self, seconds: float, *request: Any) -> Reply:
        """Call a method of its `Runner`. If no reply comes in time, the process is closed."""
        if self._local:
            return self._local.answer(*request)
        if self._child is None or self._child.stdin is None:
            return Reply("exit", "was stopped")
        self.busy = True
        try:
            with suppress(OSError, ValueError):  # it has gone, which the reader will say
                self._child.stdin.write(pickle.dumps((seconds, request)))
                self._child.stdin.flush()
            line = self._replies.get(timeout=seconds)
        except Empty:
            self.close()
            return _stalled(seconds)
        except BaseException:  # after Ctrl+C, its reply would pass for that of the next request
            self.close()
            raise
        finally:
            self.last_used, self.busy = time.monotonic(), False
        with suppress(ValueError, TypeError):
            return Reply(*json.loads(line))
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(1)
        self.close()
        status = self._child.returncode
        if status == -getattr(signal, "SIGALRM", 0):
            return _stalled(seconds)
        how = f"by signal {-status}" if status < 0 else f"with status {status}"
        return Reply("exit", f"ended its process, {how}")

    def close(self) -> None:
        """End it now, with any processes that it started."""
        with self._lock:
            was_closed, self.closed = self.closed, True
            if was_closed or self._child is None:
                return
            with suppress(OSError):
                if hasattr(os, "killpg"):
                    os.killpg(self._child.pid, signal.SIGKILL)
            self._child.kill()
            self._child.wait()
            self._replies.put(b"")
            with suppress(OSError):
                assert self._child.stdin is not None
                self._child.stdin.close()

    def _spawn(self) -> "subprocess.Popen[bytes]":
        path = os.pathsep.join(str(Path(each).absolute()) for each in sys.path)
        child = subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", f"{__package__}.child"]
            + ["--low-priority"] * self._low_priority,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # A fixed hash seed, so that a bot that walks a set of moves does so the same way.
            env=os.environ | {"PYTHONPATH": path, "PYTHONHASHSEED": "0"},
            start_new_session=True,
        )
        threading.Thread(target=_read, args=(child.stdout, self._replies), daemon=True).start()
        return child


def _read(pipe: IO[bytes], replies: SimpleQueue[bytes]) -> None:
    """In a thread, since Windows cannot wait on a pipe with a time limit."""
    with suppress(OSError), pipe:
        for line in pipe:
            replies.put(line)
    replies.put(b"")


def _stalled(seconds: float) -> Reply:
    return Reply("stall", f"stalled for more than {seconds:g} second{'s' * (seconds != 1)}")
