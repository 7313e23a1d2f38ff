"""Rules of the final edition that cross from one part of a campaign into another."""

from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

from backroom.engine import find_game
from backroom.engine.packs.loader import load_pack
from backroom.games.blades.content.abilities import Ability, Grant, Upgrade
from backroom.games.blades.content.ability_checks import grant_problems
from backroom.games.blades.content.ability_text import describe_grant
from backroom.games.blades.content.book_checks import book_problems
from backroom.games.blades.content.playbooks import Playbook
from backroom.games.blades.rules.characters import careers
from backroom.games.blades.rules.crew import advances
from backroom.games.blades.rules.downtime import ways_out
from backroom.games.blades.state import HEAT
from backroom.games.blades.state.job import Job
from tests.games.blades.abilities.table import Gifted
from tests.games.blades.crew.table import THUGS, crew, gives, having
from tests.games.blades.downtime.table import Downtime, gift
from tests.games.blades.job.table import JobTable
from tests.games.blades.table import small_job


@pytest.mark.ruling("S13")
@pytest.mark.parametrize(
    ("position", "severity", "moves", "heat"),
    [
        ("controlled", "0", ["press-on", "accept"], 1),
        ("risky", "0", ["accept"], 1),
        ("desperate", "0", ["accept"], 2),
        ("risky", "0", ["resist"], 0),
        ("desperate", "0", ["resist"], 1),
        ("risky", "3", ["accept"], 3),
    ],
)
def test_a_complication_is_one_heat_and_a_serious_one_is_two(position, severity, moves, heat):
    table = Gifted().with_crew().attempt(position, danger_clock=HEAT, severity=severity)
    table.roll("41")
    table.play(*moves, dice="611" * ("resist" in moves))
    assert (table.crew.heat, table.stage) == (heat, "floor")


@pytest.mark.ruling("SC18")
def test_abilities_for_an_asset_help_to_find_an_occultist():
    table = JobTable(tier=1, abilities=gift("dice", "Cellar", to=("asset",)))
    table.set("Ann", abilities=gift("result", "Credit", to=("asset",)))
    table.entangle("Unquiet Dead")
    gamble = table.match.step.way(table.match, "p1", table.moves("Ann")[0]).gamble
    stays = Fraction()
    for faces in product(range(1, 7), repeat=2):
        quality = 3 if 6 in faces else 2 if max(faces) > 3 else 1
        stays += Fraction(1, 36) / 2**quality
    assert ways_out.chances(gamble)[0] == stays
    table.play("way hire-coin", by="Ann", dice="41 61")
    assert table.told("way_dice", "text")[0] == "The occultist has quality 2."


@pytest.mark.ruling("CR12")
def test_a_crews_ability_adds_a_question_to_the_crews_xp():
    table = crew(abilities=having(gives("xp-trigger", when="You made the papers.")))
    table.do(advances.session_steps)
    assert "You made the papers." in str(table.asked)
    table.play(*["crew-xp 0"] * 4, "crew-xp 2", by="GM")
    assert table.crew.xp == 2
    assert "The crew’s XP for the session: 2 for its abilities." in table.story


@pytest.mark.parametrize(("trade", "xp"), [(1, 1), (2, 3)])
def test_without_a_gm_that_question_follows_the_crews_own_trade(trade, xp):
    table = crew(abilities=having(gives("xp-trigger", when="Fame.")), deeds=(trade, 0, 0, 0))
    table.do(lambda m: [advances.Tally()])
    assert table.crew.xp == xp


def test_a_workshop_adds_as_much_quality_as_it_says():
    table = Downtime(tier=1, upgrades=gift("workshop", amount=2))
    table.submit("Ann", "craft", name="A lamp")
    table.play("roll", by="Ann", dice="4")
    assert table.assets == {"A lamp": 3}


@pytest.mark.parametrize(("plan", "dice"), [("assault", 2), ("social", 1)])
def test_a_cohort_that_is_sent_out_has_the_dice_of_the_scores_plan(plan, dice):
    drilled = having(gives("dice", to=("cohort",), plans=("assault",)))
    table = crew(tier=1, cohorts=(THUGS,), abilities=drilled)
    table.state.job = Job(plan=plan, engaged=True)
    table.submit("GM", "cohort-send")
    assert table.label("send 1") == f"Roll {dice}d, as Thugs"


@pytest.mark.ruling("DT21")
def test_a_vice_ignored_in_reserve_stops_short_of_the_sheets_own_last_box():
    table = Downtime(ann={"stress_boxes": 5, "stress": 3, "traumas": ("Cold", "Soft", "Haunted")})
    careers.keep(table.match, "p1", (table.sheet("Ann"),))
    table.set("Ann", name="Dee")
    table.finish()
    assert careers.reserve(table.match, "p1")[0].stress == 4


@pytest.mark.slow
def test_smuggling_twice_is_four_load_in_prison():
    shipped = load_pack(find_game("blades"), "the-drowned-ledger").ability_by_key
    table = crew(wanted=1, prison_claims=(shipped["smuggling"], shipped["more_smuggling"]))
    table.submit("Ann", "crew-fall")
    assert "can have 4 load smuggled in" in table.prompt("Ann")


@pytest.mark.parametrize(
    ("grant", "text"),
    [
        (
            Grant("load", 2, kinds=("Gear", "Tools")),
            "Carry 2 load of Gear and 2 load of Tools free.",
        ),
        (Grant("cohort-scale"), "+1 scale for each gang."),
    ],
)
def test_a_grant_says_no_more_and_no_less_than_it_gives(grant, text):
    assert describe_grant(grant) == text


def test_a_gift_that_nobody_would_be_asked_about_is_refused():
    ((at, problem),) = grant_problems(Grant("heat", -1, to=("downtime",), when="it rains"), [])
    assert (at, "no bearing on `downtime`" in problem) == (("when",), True)


def test_a_gift_is_refused_where_no_rule_looks_for_it():
    pack = replace(
        small_job(),
        playbooks=(Playbook("Lord", abilities=(Ability("Estate", grants=gives("turf")),)),),
        upgrades=(Upgrade("Cousin", grants=gives("allied-claim")),),
    )
    assert sorted(problem for _, problem in book_problems(pack)) == [
        "Only a crew’s ability, upgrade or claim can give `turf`.",
        "Only a prison claim can give `allied-claim`.",
    ]
