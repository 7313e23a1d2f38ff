"""Type problems, then rule problems, and no false ones; trial games; memory used by refusals."""

import tracemalloc

import pytest

from backroom.engine import limits
from backroom.engine.packs.file_check import check_file
from backroom.engine.packs.loader import starter, working_games
from tests.engine.toy.game import haggle

GAMES = working_games()


def check(text, files=None, games=GAMES):
    return check_file(text.encode(), "my.yaml", files or {}, games)


def test_type_problems_come_together_in_the_order_of_their_lines():
    found = check("""\
extends: leaded-gasoline
gallery:
  - {name: Zig, traits: [Clam, Proud, Witty]}
  - {name: Zag, trats: [Calm, Prod, Witty]}
name: One
name: Two
premise: A
premise: B
bail: {name: Run, scene: Go, now}
pressure: {when: sometimes, zzz: 1}
""").problems
    wanted = [
        (4, "No key 'trats'; did you mean 'traits'?"),
        (6, "'name' is already given on line 5"),
        (8, "'premise' is already given on line 7"),
        (9, "'now' stands alone between commas"),
        (10, "'when': No choice 'sometimes'"),
        (10, "No key 'zzz'"),
    ]
    for problem, (line, start) in zip(found, wanted, strict=True):
        assert problem.startswith(f"my.yaml, line {line}: {start}")


def test_rule_problems_come_together_once_the_types_are_right():
    text = """\
extends: leaded-gasoline
gallery:
  - {name: Zig, traits: [Clam, Proud, Witty]}
  - {name: Zag, trats: [Calm, Prod, Witty]}
"""
    assert check(text).problems == ["my.yaml, line 4: No key 'trats'; did you mean 'traits'?"]
    assert check(text.replace("trats", "traits")).problems == [
        "my.yaml, line 3: No trait 'Clam'; did you mean 'Calm'?",
        "my.yaml, line 4: No trait 'Prod'; did you mean 'Proud'?",
    ]


@pytest.mark.parametrize(
    ("game", "old", "new"),
    [
        ("shuffle", "column: where", "column: wher"),
        ("shuffle", "name: The Mailbag, ", ""),
        ("shuffle", "kind: reaction", "kind: response"),
        ("shuffle", "strength: 2", "strength: two"),
        ("shuffle", "influence: 2, spent", "zzz: 2, spent"),
        ("shuffle", "\nscenes:", "\nscense:"),
        ("shuffle", "\nscenes:", "\nlocations:"),
        ("shuffle", "\nscenes:", "\nscenes:\n  - lost.csv"),
        ("shuffle", "extends:", "extnds:"),
        ("violet", "name: Copy the Key, ", ""),
    ],
)
def test_one_typo_brings_no_false_problems_after_it(game, old, new):
    text = starter(GAMES[game])
    assert old in text
    assert len(check(text.replace(old, new, 1)).problems) == 1


def test_entries_that_were_not_read_are_not_missed_elsewhere():
    text = "extends: cinder-reach\nreplace: behaviours"
    assert check(text).problems == ["my.yaml, line 1: 'behaviours' is missing."]


def test_a_pack_that_seats_few_says_so():
    names = [each.name for each in check("extends: rain-city").pack.characters]
    rows = "".join(f"\n- {{name: {name}, remove: true}}" for name in names[3:])
    verdict = check(f"extends: rain-city\ncharacters:{rows}")
    assert (verdict.problems, verdict.players) == ([], [2, 3])
    assert "characters" in verdict.warnings[0]


def test_a_game_that_breaks_down_at_the_largest_table_is_a_problem(monkeypatch):
    def view(self, m, seat):
        return {"share": 1 // (haggle.player_counts[-1] - m.players)}

    assert not check("extends: market", games={"haggle": haggle}).problems
    monkeypatch.setattr(type(haggle), "view", view)
    verdict = check("extends: market", games={"haggle": haggle})
    (problem,) = verdict.problems
    assert f"(for {haggle.player_counts[-1]}) failed. ZeroDivisionError" in problem
    assert verdict.pack is None


CARDS = "extends: rain-city\nnoir: cards.csv"
BOMB = "\n".join(f"k{n}: &k{n} [{f'*k{n - 1}, ' * 9}]" for n in range(1, 12))
WIDE = "".join(f"\n  {row}" for row in ["+-" * 65 + "+", "|" + ". " * 64 + ".|"] * 65)
TOO_MUCH = {
    "size": ("a: " + "x" * 2 * limits.PACK_BYTES, b"", "limit of 1 MB"),
    "depth": ("[" * 500_000, b"", "32 deep"),
    "values": ("[" + "a," * 400_000 + "]", b"", "keys and values"),
    "aliases": (f"k0: &k0 x\n{BOMB}", b"", "aliases are expanded"),
    "a large CSV": (CARDS, b"name\n" + b"x" * limits.PACK_BYTES, "limit of 1 MB"),
    "rows": (CARDS, b"name\n" + b"x\n" * 400_000, "1,000 rows"),
    "columns": (CARDS, b"name\n" + b"x," * 100_000, "200 columns"),
    "a deep cell": (CARDS, b"name,effects\nx," + b"[" * 100_000, "cannot be read"),
    "one CSV many times": (
        f"extends: rain-city\nnoir: [{'cards.csv, ' * 500}]",
        b"name,flavour\nx," + b"x" * 100_000,
        "limit of 1 MB",
    ),
    "a small one more times": (
        f"extends: rain-city\nnoir: [{'cards.csv, ' * 500}]",
        b"name,kind\nx,goon",
        "up to 100 times",
    ),
    "a map": (f"map: |{WIDE}\n  {'+-' * 65}+", b"", "64"),
}


@pytest.mark.parametrize("case", TOO_MUCH)
def test_what_is_past_a_limit_is_refused_in_little_memory(case, monkeypatch):
    text, csv, message = TOO_MUCH[case]
    monkeypatch.setattr(limits, "PACK_VALUES", 20_000)  # tracing each of ten times as many is slow
    check("extends: rain-city\nzzz: 1")  # what is read once and kept does not count
    tracemalloc.start()
    try:
        problems = check(text, {"cards.csv": csv}).problems
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert any(message in problem for problem in problems), problems
    assert peak < 15_000_000
