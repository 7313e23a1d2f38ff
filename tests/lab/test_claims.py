"""In odd runs, the findings claim no more than the games show."""

from dataclasses import replace

from backroom import new_match
from backroom.engine.hooks.census import Record
from backroom.lab import Comparison, Report, Variant, compare, findings, simulate
from backroom.lab.plans import plans
from backroom.lab.playout import Row
from backroom.lab.tally import Tally


def made_up(*games):
    """Games of The Big Shuffle: each one's characters, and the place of its winner among them."""
    tally = Tally()
    for number, (names, winner) in enumerate(games):
        cast = {f"p{n}": {"character": [name]} for n, name in enumerate(names, 1)}
        seats, record = tuple(cast), Record(5, cast)
        tally.add(Row(number, len(seats), seats, "finished", "", (seats[winner],), {}, record), str)
    tables = plans("shuffle", [2, 4], 1, "normal", None, None, None, None)
    return Report.of(tally, tables, interrupted=False)


def test_a_story_with_a_gm_is_no_loss():
    variants = [Variant("score"), Variant("story", None, {"gm": True})]
    comparison = compare("blades", variants, games=1, seed=1)
    story = comparison.reports["story"]
    assert comparison.differences == []
    assert "wins are not compared" in comparison.findings()[-1]
    assert "no winner or loser" in story.findings()[0]
    assert "Wins by" not in story.html()
    assert "The players win" in simulate("blades", games=1, seed=1).findings()[0]


def test_each_outlier_is_set_against_its_own_usual_rate():
    told = " ".join(made_up(*[("AB", 0), ("CDEF", 0)] * 60).findings())
    assert "C (100% against 25%) and A (100% against 50%)" in told


def test_a_short_run_says_what_it_cannot_judge():
    told = " ".join(replace(made_up(("AB", 0)), capped=1).findings())
    assert "A typical finished game lasts 5 rounds." in told
    assert "too few wins or losses to judge by character or seat" in told
    assert "never played in a finished game" in told


def test_nearly_always_is_not_always():
    assert findings.rate(999, 1000) == ">99% (99% to >99%)"


def test_a_comparison_names_what_it_left_out():
    told = Comparison({"old": made_up(("AB", 0)), "new": made_up(("AC", 0))}, []).findings()
    assert told == [
        "Too few games finished under both old and new to compare their length.",
        "Seen only in old, and so not compared: B.",
        "Seen only in new, and so not compared: C.",
    ]
    assert Comparison({"a": made_up(), "b": made_up()}, []).findings() == ["No game was played."]


def test_a_patrol_is_played_once_however_it_leaves_the_hand():
    match = new_match("shuffle", seed=1)
    events = [
        ("play", {"seat": "p1", "name": "Curfew", "what": "patrol"}),
        ("patrol", {"seat": "p1", "name": "Curfew", "origin": None}),
        ("patrol", {"seat": "p1", "name": "Beat Cop", "origin": None}),  # after a strong goon
        ("patrol", {"seat": "p1", "name": "Curfew", "origin": "who"}),  # only moved
    ]
    assert match.game.census.record(match, events).played["p1"] == ["Curfew", "Beat Cop"]
