import json
from pathlib import Path

import pytest

RUN = "compare haggle --players 1 --games 30 --seed 1"


def test_the_values_of_an_option_are_set_against_the_first(backroom):
    Path("far.yaml").write_text("name: Far\nrounds: 1\ngoal: 90")
    status, out, _ = backroom(
        f"{RUN} --pack far.yaml --option head_start=0,1 --option head_start=99"
    )
    rows = [line.split() for line in out.splitlines() if line.startswith("The players win")]
    assert status == 0
    assert [row[3:6] + row[9:] for row in rows] == [
        ["0.0%", "0.0%", "+0.0", "could", "be", "chance"],
        ["0.0%", "100.0%", "+100.0", "real"],
    ]


def test_one_pack_is_set_against_the_games_own(backroom):
    Path("near.yaml").write_text("name: Near\nrounds: 1\ngoal: 1")
    found = json.loads(backroom(f"{RUN} --pack near.yaml --json --report r.html --csv r.csv").out)
    assert list(found["variants"]) == ["market", "near.yaml"]
    assert found["variants"]["near.yaml"]["seats"]["p1"]["wins"] == found["games"] == 30
    assert "From market to near.yaml" in Path("r.html").read_text(encoding="utf-8")
    assert len(Path("r.csv").read_bytes().splitlines()) == 61


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("", "Say what to compare"),
        ("--pack market --pack market", "two or more different"),
        ("--pack a --pack b --option head_start=1,2", "one thing at a time"),
        ("--option head_start=1,lots", "Head start"),
    ],
)
def test_what_is_no_comparison_is_refused(backroom, more, message):
    status, _, err = backroom(f"{RUN} {more}")
    assert (status, message in err) == (1, True)
