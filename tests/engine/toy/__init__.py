"""Ways to get a game of Haggle into position, and to install it as a package would be."""

from contextlib import contextmanager
from importlib import metadata

import pytest

from backroom import new_match
from backroom.engine import Auto, registry
from tests.engine.toy.game import haggle


class Endless(Auto, frozen=True, tag="endless"):
    """A bug that any game could have. It is no step of the toy's."""

    def run(self, m):
        m.push(self)


def start(players=2, seed=1, **options):
    return new_match(haggle, players, seed, options)


def after_rolling(*faces, players=2):
    """A match in which p1 has led, and rolled these faces."""
    match = start(players)
    match.script = [faces]
    match.play("p1", "lead")
    return match


def at_the_window(players=3):
    """A match in which every trader is asked about the tax on p1's sale."""
    match = after_rolling(1, 2, 3, players=players)
    match.play("p1", "sell")
    match.play("bank", "tax")
    return match


def play_out(match):
    while match.result is None:
        seat = match.waiting[0]
        match.play(seat, match.moves(seat)[0])
    return match


@contextmanager
def installed(folder, **games):
    """Make these entry points the only installed games."""
    package = folder / "toys-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Metadata-Version: 2.1\nName: toys\nVersion: 1\n")
    lines = [f"{name} = {target}" for name, target in games.items()]
    (package / "entry_points.txt").write_text("\n".join(["[backroom.games]", *lines]))
    everything = metadata.entry_points

    def only_toys(group):
        return [point for point in everything(group=group) if point.name in games]

    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        patch.setattr(metadata, "entry_points", only_toys)
        registry._installed.cache_clear()
        try:
            yield
        finally:
            registry._installed.cache_clear()
            registry._load.cache_clear()
