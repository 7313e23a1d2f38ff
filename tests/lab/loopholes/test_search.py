"""The search, on a toy game in which the true gain of every strategy is known."""

import json
from types import SimpleNamespace

import pytest

from backroom import SetupError, load_match
from backroom.engine import MoveKinds, move
from backroom.lab import find_loopholes, plans
from backroom.lab.loopholes.confirmation import threshold
from backroom.lab.loopholes.restricted_play import RestrictedGame, searched_seat
from backroom.lab.loopholes.strategies import Restriction
from tests.lab.loopholes.safe import Odds, safe

ANY = (1, 2, 3, 4, 5, 6)
DRILL_THRICE = Odds(bonuses=((("drill",), (3,), 50),))


def search(pack, games=600, seed=1, **more):
    return find_loopholes(safe, pack=pack, games=games, seed=seed, **more)


def picks(*strategy):
    [plan] = plans.plans(safe, 1, 1, "normal", None, {"bounded": False}, Odds(), None)
    return " ".join(load_match(RestrictedGame(strategy).save(plan, 1), safe).state.used)


KEY, DRILL, BRIBE = "choose “key”", "choose “drill”", "use “Bribe the guard”"


@pytest.mark.parametrize(
    ("strategy", "expected"),
    [
        ([], "key key key key key key"),
        ([(DRILL, "always")], "drill drill drill drill drill drill"),
        ([(DRILL, "always", 2)], "drill drill key key key key"),
        ([(KEY, "never", 2)], "key key drill drill drill drill"),
        ([(KEY, "never"), (DRILL, "never")], "file file file file file file"),
        ([(KEY, "always", 1), (DRILL, "always", 2)], "key drill drill key key key"),
        ([(BRIBE, "always")], "bribe key key key key key key"),
        ([(DRILL, "always", 0, "in some other stage")], "key key key key key key"),
    ],
)
def test_a_restricted_bot_keeps_to_its_strategy(strategy, expected):
    assert picks(*(Restriction(*part) for part in strategy)) == expected


def test_the_first_few_times_is_found_where_always_and_never_gain_nothing(tmp_path):
    report = search(DRILL_THRICE, saves=tmp_path)
    found = report.loopholes[0]
    assert found.strategy == "Choose “drill” at the first 3 chances, then only when it seems best."
    assert found.rate == 1 > found.low > report.baseline
    replayed = load_match((tmp_path / "loophole-1.json").read_bytes(), safe)
    assert replayed.result.winners
    assert replayed.state.used.count("drill") == 3


def test_a_form_is_tried_but_no_correction_is():
    report = search(Odds(bonuses=((("bribe",), ANY, 45), (("cheat",), ANY, 50))))
    assert [each.strategy for each in report.loopholes] == ["Always use “Bribe the guard”."]


@pytest.mark.slow
def test_restrictions_that_gain_only_together_are_found_with_no_needless_part():
    report = search(Odds(30, ((("bribe", "wire"), ANY, 70),)), games=3000)
    found = report.loopholes[0]
    assert found.rate == 1
    assert len(found.parts) == 2


@pytest.mark.slow
def test_noise_is_seldom_a_finding():
    """Every strategy wins half of its games. At most one search in twenty may say otherwise."""
    reports = [search(Odds(), games=500, seed=seed) for seed in range(60)]
    assert all(each.unconfirmed or each.loopholes or each.small_gains for each in reports)
    assert sum(bool(each.loopholes or each.small_gains) for each in reports) <= 3


@pytest.mark.slow
def test_a_few_points_are_no_loophole():
    report = search(Odds(bonuses=((("bribe",), ANY, 8),), noisy=False), games=8000)
    assert not report.loopholes
    assert "Bribe the guard" in report.small_gains[0].strategy


def test_the_threshold_falls_where_honest_play_seldom_loses():
    assert [threshold(rate) for rate in (0.25, 0.7, 0.9)] == pytest.approx([0.15, 0.15, 0.05])


@pytest.mark.slow
def test_choices_that_never_matter_are_named():
    report = search(Odds(bonuses=((("drill",), ANY, -30),), noisy=False), games=2500)
    idle = {each.choice for each in report.never_matter}
    assert {f"whether to {BRIBE}", "whether to choose “file”"} <= idle
    assert not idle & {f"whether to {DRILL}", f"whether to {KEY}"}


def test_a_search_that_finds_nothing_says_what_it_tried():
    report = search(Odds(), games=300)
    [table], text = report.tables, " ".join(report.findings())
    assert "No loophole was found" in text
    assert f"in {table.games} games: {table.singles} restrictions alone" in text
    assert table.games <= 300
    assert DRILL in table.never_taken
    assert "choose “ponder”" in table.kinds  # a move that only an unbounded match lists
    assert table.unfinished


def test_a_strategy_that_reaches_a_bug_is_reported():
    report = search(Odds(breaks="drill"), games=300)
    assert report.tables[0].errors == ("KeyError: 'snapped'",)
    with pytest.raises(SetupError, match=r"No honest game finished.*snapped"):
        search(Odds(breaks="key"))


@pytest.mark.slow
def test_a_seed_gives_the_same_report_with_any_number_of_workers():
    alone, shared = (search(DRILL_THRICE, players=[1, 2], workers=n) for n in (1, 2))
    assert alone.as_json() == shared.as_json()
    assert {each.players for each in alone.loopholes} == {1, 2}


@pytest.mark.parametrize("games", [1, 15, 150, 300])
def test_ctrl_c_keeps_what_is_known_and_confirms_nothing(games):
    seen = []

    def press(progress):
        seen.append(progress.done)
        if len(seen) == games:
            raise KeyboardInterrupt

    report = search(DRILL_THRICE, progress=press)
    assert report.interrupted
    assert not report.loopholes
    assert report.tables[0].games == games
    assert seen == sorted(seen)
    assert "stopped early" in json.dumps(report.as_json())
    if games >= 150:
        assert "drill" in report.unconfirmed[0].strategy


def test_rivals_take_turns_and_the_house_has_none():
    def seats(game):
        [plan] = plans.plans(game, 3, 1, "normal", None, None, None, None)
        return sorted(searched_seat(plan, number) for number in range(6))

    assert seats("shuffle") == seats("violet") == ["p1", "p1", "p2", "p2", "p3", "p3"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"games": 0}, "1 to 1,000,000 games"),
        ({"minutes": float("nan")}, "more than 0 minutes"),
        ({"workers": 0}, "at least 1 worker"),
        ({"options": {"gm": True}}, "nobody wins or loses"),
        ({"options": {"setback": False}}, "did you mean 'setbacks'"),
        ({"saves": __file__}, "is a file"),
    ],
)
def test_bad_arguments_are_refused_before_any_game(arguments, message):
    with pytest.raises(SetupError, match=message):
        find_loopholes("blades", progress=pytest.fail, **arguments)


@pytest.mark.parametrize(
    ("label", "kind"), [("Go cold", "choose “Go cold”"), ("Roll 3 dice", "choose “trauma cold”")]
)
def test_a_move_with_no_phrase_goes_by_its_label_unless_that_may_change(label, kind):
    match = SimpleNamespace(label=lambda seat, move: label)
    assert MoveKinds().names(match, "p1", move("trauma", "cold")) == (kind,)
