"""A campaign, from the making of its crew to the finale."""

import pytest
from msgspec.structs import replace

import backroom
from backroom.games.blades.content.factions import Faction
from backroom.games.blades.content.score import CrewScale, Terms
from backroom.games.blades.rules import planning
from backroom.games.blades.state import GOAL, Clock
from tests.games.blades.campaign.table import Campaign, three_jobs
from tests.games.blades.table import Table, small_job


def test_the_option_alone_chooses_the_final_edition():
    assert backroom.new_match("blades", options={"campaign": True}).options.edition == "srd"
    assert backroom.new_match("blades").options.edition == "quickstart"
    with pytest.raises(backroom.SetupError, match="needs the final edition"):
        backroom.new_match("blades", options={"campaign": True, "edition": "quickstart"})


@pytest.mark.ruling("CA2")
@pytest.mark.parametrize(
    ("results", "finale", "won"),
    [
        ("lose lose lose", "Room to let", False),
        ("lose lose win", "A good story", False),
        ("win lose win", "A name in the underworld", True),
        ("win win win", "The talk of the city", True),
    ],
)
def test_every_score_is_played_and_the_wins_decide(results, finale, won):
    table = Campaign()
    for result in results.split():
        getattr(table, result)()
    table.until("over")
    assert table.told("score", "name") == ["The Small Job", "The Second", "The Third"]
    assert table.view["campaign"]["finale"]["name"] == finale
    assert table.match.result.winners == ["p1", "p2"] * won


def test_the_view_says_what_the_crew_still_needs():
    table, said = Campaign(), []
    for step in (table.lose, table.lose, table.win):
        said.append(table.view["campaign"]["standing"])
        step()
    assert said == [
        "The crew must win 2 of the 3 scores.",
        "The crew must win every score that is left.",
        "The campaign is lost. A better ending is still in reach.",
    ]
    assert "Score 3, won: Rich" in table.match.game.view_text(table.view)


@pytest.mark.ruling("CA3")
def test_each_score_is_a_session_and_the_last_has_only_its_payoff_and_heat():
    table, stages = Campaign(), []
    for _ in range(3):
        table.win()
        stages.append(seen := set())
        while table.stage not in ("job_plan", "over"):
            seen.add(table.stage)
            seat = table.match.waiting[0]
            table.match.play(seat, table.match.view(seat)["suggested"] or table.moves()[0])
    assert all({"job_payoff", "job_heat", "entangle", "activities"} <= x for x in stages[:2])
    assert stages[2] & {"job_payoff", "job_heat", "entangle", "activities"} == {
        "job_payoff",
        "job_heat",
    }
    assert table.told("session", "number") == [2, 3]


@pytest.mark.ruling("CA4")
def test_a_scores_terms_are_those_of_its_job():
    terms = Terms(target="The Bank", helps="Nobody known", claim="A cellar", coin=9, exposure=4)
    table = Campaign(pack=three_jobs(terms, factions=(Faction("The Bank", 1),))).until("job_plan")
    job = table.state.job
    assert (job.target, job.tier, job.helps, job.exposure) == ("the_bank", 1, None, 4)
    coin = table.engage().state.crew_sheet.coin
    table.win().until("job_heat")
    assert table.state.crew_sheet.coin == coin + 9
    assert [each.name for each in table.state.crew_sheet.claims] == ["A cellar"]


@pytest.mark.ruling("CA5")
def test_a_full_trouble_clock_and_a_death_each_bring_heat():
    quiet, loud = Campaign().engage(), Campaign().engage()
    loud.set("Bo", fate="dead")
    loud.fill("alarm")
    for table in (quiet, loud):
        table.win().until("entangle")
    assert (quiet.state.crew_sheet.heat, loud.state.crew_sheet.heat) == (2, 6)


@pytest.mark.ruling("CA6")
@pytest.mark.parametrize(("face", "position"), [("2", "desperate"), ("6", "controlled")])
def test_the_engagement_roll_sets_the_position_at_the_first_obstacle_only(face, position):
    table = Campaign().engage(face)
    assert table.positions() == [position] * 3
    table.fill()
    table.play("go 1")
    assert table.positions() == ["risky"]


def critical(pack):
    table = Campaign(pack=pack).until("job_engage")
    planning.amend(table.match, reasons=(("A map", 1),))
    table.play("engage", dice="66")
    return table


@pytest.mark.ruling("CA7")
def test_a_critical_passes_the_first_obstacle():
    table = critical(three_jobs())
    assert table.view["score"]["route"] == [{"name": "The gate", "overcome": True}]
    table.play("go 2")
    assert (table.view["score"]["obstacle"]["name"], table.positions()) == (
        "The kennels",
        ["controlled"],
    )


@pytest.mark.ruling("CA7")
def test_a_critical_never_wins_a_score_outright():
    table = critical(three_jobs(obstacles=small_job().obstacles[-1:]))
    assert (table.stage, table.positions()) == ("turn", ["controlled"])


@pytest.mark.ruling("CA8")
def test_walking_away_loses_the_score_and_still_brings_heat():
    table = Campaign().engage()
    coin = table.state.crew_sheet.coin
    table.lose().until("entangle")
    crew = table.state.crew_sheet
    assert (crew.coin, crew.rep, crew.heat) == (coin, 0, 2)
    assert table.view["campaign"]["results"] == [{"ending": "Empty-handed", "won": False}]
    assert "walk-away" not in Table(gm=False, edition="srd").moves()


@pytest.mark.ruling("CA9")
def test_losing_everyone_loses_only_the_score():
    table = Campaign("Ann").engage()
    table.match.state.sheets["p1"] = replace(table.sheet("Ann"), fate="dead")
    table.fill("alarm")
    assert table.view["score"]["ending"]["name"] == "Nobody comes back"
    table.until("recast").play("be cy")
    table.win().win().until("over")
    fates = {each["name"]: each["text"] for each in table.view["campaign"]["finale"]["fates"]}
    assert (table.match.result.winners, fates["Ann"]) == (["p1"], "Dead.")
    assert fates["Cy"].startswith("At large")
    assert fates[table.state.crew_sheet.name].startswith("Tier 0, with")


def test_stress_outlasts_a_score_and_its_clocks_do_not():
    table = Campaign().engage()
    table.state.clocks["c1"] = Clock("A rival’s scheme", 8, group="Rivals")
    table.set("Ann", stress=5)
    table.play("give-up")
    assert table.ticks("A rival’s scheme") == 0  # a setback ticks only the score's own
    table.lose()
    assert (table.stress("Ann"), list(table.state.clocks)) == (5, ["c1"])


@pytest.mark.ruling("CA10")
def test_a_campaign_has_its_own_scale():
    pack = three_jobs(crew_scale=CrewScale(srd=(50,) * 6, campaign=(200,) * 6))
    assert Campaign(pack=pack).engage().state.clocks[GOAL].segments == 8
    assert Table(gm=False, pack=pack, edition="srd").state.clocks[GOAL].segments == 2


@pytest.mark.ruling("CA11")
def test_with_a_gm_it_opens_with_scoundrels_and_then_the_crew():
    match = backroom.new_match("blades", 2, 0, {"campaign": True, "gm": True})
    assert (match.view(None)["stage"], match.waiting) == ("assemble", ("p1", "p2", "gm"))
    match.play("p1", match.moves("p1")[0])
    match = backroom.load_match(match.save())
    match.play("gm", "begin")
    assert match.view(None)["stage"] == "crew_type"
    while match.view(None)["stage"] != "floor":
        match.play(match.waiting[-1], match.moves(match.waiting[-1])[0])
    assert match.moves("p2")[0].verb == "be"
    assert (match.view("gm")["suggested"], match.pack.other_scores) == ("plan-score", ())
