"""What was released keeps working (docs/python.md, "Compatibility").

Saves are kept in tests/engine/saves, and databases in tests/tables/databases. Never edit those, or
the packs here: add new ones beside them.
"""

from importlib import import_module
from pathlib import Path

import pytest

from backroom import new_match
from tests.promises.surface import DESCRIBED, PACKAGES, breaks, released, surface

PACKS = sorted(Path(__file__).with_name("packs").glob("*.yaml"))


def test_nothing_released_is_lost_and_nothing_public_goes_unrecorded():
    today = surface()
    assert list(breaks(released(), today)) == []
    assert today == released(), "Run `python -m tests.promises.surface` to promise the additions."


@pytest.mark.parametrize(
    ("now", "broken"),
    [
        ({"f": ["0 a?", "1 b?", "c?"], "g": ["0 z"]}, []),
        ({}, ["f is gone"]),
        ({"f": ["0 a"]}, ["f no longer has 1 b?"]),
        ({"f": ["0 a", "1 c?", "2 b?"]}, ["f no longer has 1 b?"]),
        ({"f": ["0 a", "1 b?", "c"]}, ["f now needs c"]),
        ({"f": ["0 a", "1 b"]}, ["f no longer has 1 b?", "f now needs 1 b"]),
    ],
)
def test_a_break_is_told_from_an_addition(now, broken):
    assert list(breaks({"f": ["0 a", "1 b?"]}, now)) == broken


@pytest.mark.parametrize("path", PACKS, ids=lambda path: path.name)
@pytest.mark.filterwarnings("error")
def test_a_pack_written_for_a_release_still_opens(path):
    match = new_match(path.name.split("-")[0], seed=1, pack=path)
    assert match.moves(match.waiting[0])


def test_the_manual_describes_every_public_name():
    packages = [*PACKAGES, *(f"backroom.games.{x}.odds" for x in ("violet", "blades", "angels"))]
    names = [f"{x}.{name}" for x in packages for name in import_module(x).__all__]
    assert [name for name in names if name.rpartition(".")[2] not in DESCRIBED] == []
