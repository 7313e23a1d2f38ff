"""Every ruling in docs/games has a test, which claims it by `pytest.mark.ruling`."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
# What comes before a ruling's number. Most of Violet Tangerine's have no letter.
BLADES = ["B", "S", "AB", "PC", "CR", "SC", "DT", "GM", "CA"]
LETTERS = {"angels": ["A"], "blades": BLADES, "shuffle": ["C"], "violet": ["", "H"]}


def rulings(game):
    page = "".join(x.read_text("utf-8") for x in ROOT.glob(f"docs/games/{game}-*.md"))
    return re.findall(rf"(?m)^\| ((?:{'|'.join(LETTERS[game])})\d+)[ †]*\|", page)


def claimed_in(*paths):
    """In a process of its own, so that the answer is the same whichever tests this run selects."""
    command = [sys.executable, "-m", "tests.games.rulings", *paths]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    return set(" ".join(re.findall(r"claims:(.*)", run.stdout)).split())


def test_rulings_are_numbered_with_no_gap_and_no_repeat():
    for game, letters in LETTERS.items():
        found = rulings(game)
        prefixes = [number.rstrip("0123456789") for number in found]
        expected = [f"{x}{n + 1}" for x in letters for n in range(prefixes.count(x))]
        assert (set(prefixes), sorted(found)) == (set(letters), sorted(expected))


def test_every_ruling_is_claimed_by_a_test_and_every_claim_is_a_ruling():
    files = [x for x in ROOT.glob("tests/**/test_*.py") if b"mark.ruling(" in x.read_bytes()]
    assert claimed_in(*files) == {number for game in LETTERS for number in rulings(game)}


def test_a_claim_counts_only_on_a_test_that_runs_and_asserts(tmp_path):
    (file := tmp_path / "test_claims.py").write_text(
        """
from pytest import mark

@mark.ruling("X1", 2)
def test_real(): assert len("a") == 1

def test_in_a_docstring_or_comment():
    "X3"
    assert len("a") == 1  # X4

@mark.ruling("X5")
def test_no_assertion(): len("a")

@mark.ruling("X6")
def test_constant_assertion(): assert True

@mark.ruling("X7")
@mark.skip
def test_skipped(): assert len("a") == 1

@mark.ruling("X8")
def not_collected(): assert len("a") == 1
"""
    )
    assert claimed_in(file) == {"X1", "2"}
