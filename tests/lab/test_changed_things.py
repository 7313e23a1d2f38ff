"""A comparison follows what was changed, and a sweep has a table for each size of table."""

import json
from random import Random

import pytest

from backroom import SetupError
from backroom.lab import Variant, compare, simulate, sweep
from backroom.lab.ratios import PairedRatios
from tests.engine.toy import haggle

SECRET = "phases.Securing a Patron.objectives.Keep the Plan Secret"


def with_and_without(game, changes, games=6, **keywords):
    variants = [Variant("old"), Variant("new", changes=changes)]
    return compare(game, variants, games=games, seed=1, **{"bots": "easy", "players": 2} | keywords)


def outcomes(comparison):
    return {(x.name, x.measure): (x.before, x.after) for x in comparison.outcomes}


def test_a_paired_ratio_s_interval_holds_the_true_change_95_times_in_100():
    rng, held, found = Random(1), 0, 0
    for _ in range(150):
        pair = PairedRatios()
        for _ in range(60):
            luck, sides = rng.random(), rng.randrange(3)
            pair.add((sides * (luck < 0.3), sides), (sides * (luck < 0.55), sides))
        low, high, p = pair.test()
        held, found = held + (low < 0.25 < high), found + (p < 0.05)
    assert 0.91 < held / 150 < 0.99
    assert found > 120


@pytest.mark.slow
def test_a_changed_card_leads_and_its_counts_are_those_of_the_reports():
    changes = {"noir.Big Sal.copies": 12, "noir.Hush Money.copies": 0, "agendas.1.flavour": "x"}
    comparison = with_and_without("shuffle", changes | {"characters.1.influence": 4}, games=20)
    found, (old, new) = outcomes(comparison), comparison.reports.values()
    plays = tuple(x.tally.plays["Big Sal"] / x.tally.finished.total() for x in (old, new))
    assert found["Big Sal", "Plays in a game"] == pytest.approx(plays)
    assert plays[1] > plays[0]
    assert found["Hush Money", "Played"][1] is None
    [dealt] = [x for x in new.as_json()["wins_by"]["character"] if x["name"] == "The Gumshoe"]
    assert found["The Gumshoe", "Wins with it"][1] == dealt["rate"]
    assert "noir.Hush Money: removed" in [each.text for each in comparison.changes["new"]]
    assert any(x.startswith("“Big Sal”: the share of games") for x in comparison.findings()[:4])
    page = comparison.html()
    assert page.index("noir.Big Sal.copies") < page.index("Findings")


@pytest.mark.slow
def test_an_objective_a_stage_and_an_obstacle_are_followed_as_places():
    heist = with_and_without("violet", {f"{SECRET}.need": 60, f"{SECRET}.pips": [1]})
    losses = heist.reports["new"].tally.lost_at["Securing a Patron: Keep the Plan Secret"]
    before, after = outcomes(heist)["Keep the Plan Secret", "Passed if reached"]
    assert after <= 1 - losses / 6 < before
    assert outcomes(heist)["Keep the Plan Secret", "Lost there"][1] == losses / 6

    stage, later = "missions.1.stages.1", "missions.2.stages.1"
    changes = {f"{stage}.turns": 1, f"{stage}.turns_per_hero": 0, f"{later}.turns": 1}
    mission = with_and_without("angels", changes)
    [reached, passed, lost] = mission.outcomes
    assert (reached.before, reached.after, passed.after, lost.after) == (1, 1, 0, 1)
    assert passed.before > 0
    assert any(line.startswith("There are no figures for") for line in mission.findings())

    changes = {"obstacles.1.segments": 8, "obstacles.1.approaches.1.position": "desperate"}
    score = with_and_without("blades", changes)
    assert outcomes(score)["The water gate", "Reached"] == (1, 1)
    assert outcomes(score)["The water gate", "Passed if reached"][0] > 0
    assert "Played" in {x.measure for x in score.outcomes if ".approaches." in x.path}


def test_options_and_values_are_found_by_comparing_what_was_loaded(tmp_path):
    (tmp_path / "far.yaml").write_text("extends: market\ngoal: 90")
    variants = [Variant("a"), Variant("b", tmp_path / "far.yaml", {"head_start": "2"})]
    changes = compare(haggle, variants, games=1, seed=1).changes["b"]
    assert [x.text for x in changes] == ["option head_start: 0 to 2", "goal: 36 to 90"]


@pytest.mark.slow
def test_a_sweep_has_the_rates_of_separate_runs_and_a_plot_for_each_size():
    run = {"games": 24, "players": [1, 2], "seed": 1, "bots": "random"}
    swept = sweep(haggle, "Goal", [1, 30, 900], changes={"rounds": 2}, **run)
    data = json.loads(json.dumps(swept.as_json(), allow_nan=False))
    assert (data["sweep"]["path"], len(data["sweep"]["points"])) == ("goal", 6)
    for point in data["sweep"]["points"]:
        alone = simulate(haggle, changes={"rounds": 2, "goal": point["value"]}, **run).tally
        key, wins = ("p1", point["players"]), point["measures"][0]
        assert (wins["value"], wins["cases"]) == (alone.wins[key] / 12, 12)
    sections = swept.html().split("<section>")
    plotted = [x.split("</h2>")[0].split("<h2>")[1] for x in sections if "<svg" in x]
    assert plotted == ["With 1 player", "With 2 players"]


@pytest.mark.parametrize(
    ("values", "changes", "message"),
    [([1], None, "2 to 20"), ("1,2", None, "2 to 20"), ([1, 2], {"GOAL": 3}, "set and swept")],
)
def test_what_is_no_sweep_is_refused(values, changes, message):
    with pytest.raises(SetupError, match=message):
        sweep(haggle, "goal", values, changes=changes, games=1)
