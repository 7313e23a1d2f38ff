"""Bots as users might write them, good and bad, and a way to install some as a package would."""

import os
import random
import signal
import sys
import time
from contextlib import contextmanager, suppress
from importlib import metadata
from pathlib import Path

import pytest

from backroom.bots.own import installed


class First:
    def choose(self, match, seat):
        return match.moves(seat)[0]


class Careless:
    """It uses the global generator, the order of a set, and a count that it never resets."""

    def __init__(self):
        self.asked = 0

    def choose(self, match, seat):
        self.asked += 1
        moves = list(set(match.moves(seat)) - {"fold"})
        return moves[(self.asked + random.randrange(9)) % len(moves)]


class Faulty:
    """It plays as `First` unless its seed is a multiple of `every`."""

    def __init__(self, fault, seed=0, every=1):
        self.fault = None if seed % every else fault

    def choose(self, match, seat):
        return FAULTS[self.fault]() if self.fault else match.moves(seat)[0]


def _spin():
    while True:
        with suppress(BaseException):
            sum(range(10**12))  # compiled code, which holds the GIL


def _sleep():
    if sign := os.environ.get("ASLEEP"):
        Path(sign).touch()
    time.sleep(1_000)


def _raise():
    raise KeyError("the ace of spades")


FAULTS = {
    "raises": _raise,
    "exits": lambda: sys.exit(3),
    "dies": lambda: os._exit(4),
    "is killed": lambda: os.kill(os.getpid(), signal.SIGKILL),
    "sleeps": _sleep,
    "spins": _spin,
    "cheats": lambda: "the ace of spades",
    "forgets": lambda: None,
}
raises, dies, cheats, sleeps = (Faulty(x) for x in ("raises", "dies", "cheats", "sleeps"))


class Held:
    """At each question it adds a line to `$HELD/asked`, and waits for the file `$HELD/go`."""

    def choose(self, match, seat):
        folder = Path(os.environ["HELD"])
        with (folder / "asked").open("a") as file:
            file.write(f"{os.getpid()} {match.question(seat)}\n")
        while not (folder / "go").exists():
            time.sleep(0.01)
        return match.moves(seat)[0]


@contextmanager
def installed_bots(group=installed.GROUP, **bots):
    """Entry points, by name, for things in this module."""
    others = metadata.entry_points
    points = [metadata.EntryPoint(x, f"{__name__}:{y}", group) for x, y in bots.items()]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            metadata,
            "entry_points",
            lambda **asked: points if asked == {"group": group} else others(**asked),
        )
        installed._group.cache_clear()
        try:
            yield
        finally:
            installed._group.cache_clear()
