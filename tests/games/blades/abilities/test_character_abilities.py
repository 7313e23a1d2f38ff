"""Each of the SRD's 42 character abilities, as `examples.yaml` writes it."""

import pytest

from backroom.games.blades.content.ability_text import describe
from backroom.games.blades.content.crews import Cohort
from backroom.games.blades.content.sheets import LOADS
from backroom.games.blades.rules import bookkeeping, engagement
from backroom.games.blades.rules.characters import experience, gear
from backroom.games.blades.rules.crew import cohorts
from backroom.games.blades.rules.downtime import activities, allowances, records
from backroom.games.blades.state.downtime import Design, Project, Ritual
from backroom.games.blades.state.job import Job
from tests.games.blades.abilities.table import Gifted, examples, hurt

THUGS = Cohort("The Porters", types=("Thugs",))


def in_downtime(table, **downtime):
    records.amend(table.match, **downtime)
    table.push(*activities.steps(table.match))
    return table


def test_the_pack_has_all_42():
    assert len({each.name for each in examples().playbooks[0].abilities}) == 42


@pytest.mark.parametrize(
    "name",
    [
        "Supernatural ward",
        "Saboteur",
        "Infiltrator",
        "Reflexes",
        "Like looking into a mirror",
        "Mesmerism",
    ],
)
def test_one_that_is_only_words_changes_no_roll(name):
    ability = next(each for each in examples().playbooks[0].abilities if each.name == name)
    table, plain = Gifted(name).attempt(action="wreck"), Gifted().attempt(action="wreck")
    assert describe(ability) == ability.text
    assert (table.moves(), table.view["roll"]) == (plain.moves(), plain.view["roll"])


@pytest.mark.parametrize(
    ("name", "key", "action", "purpose"),
    [
        ("Savage", "savage-1", "command", "act"),
        ("Scout", "scout-2", "prowl", "act"),
        ("Ambush", "ambush-1", "skirmish", "act"),
        ("Trust in me", "trust_in_me-1", "wreck", "act"),
        ("Weaving the web", "weaving_the_web-1", "consort", "gather"),
        ("Arcane mind", "arcane_mind-1", "attune", "gather"),
    ],
)
def test_a_die_when_the_player_says_so(name, key, action, purpose):
    table = Gifted(name).attempt(action=action, purpose=purpose)
    before = table.pool
    table.play(f"use {key}")
    assert table.pool == before | {name: 1}
    assert name not in before


@pytest.mark.parametrize("name", ["Savage", "Weaving the web", "Arcane mind", "Daredevil"])
def test_a_die_is_not_offered_on_another_roll(name):
    assert Gifted(name).attempt().offers("use") == []


@pytest.mark.parametrize(("name", "key"), [("Bodyguard", "bodyguard-2"), ("Scout", "scout-1")])
def test_more_effect_in_gathering_is_a_fuller_answer(name, key):
    table = Gifted(name).ask()
    table.play(f"use {key}")
    table.roll("4")
    assert table.told("answer", "level") == [2]


def test_bodyguard_has_a_die_only_in_a_teammates_place():
    assert Gifted("Bodyguard").inflict("Ann").resistance == {"Prowess": 3}
    table = Gifted("Bodyguard").inflict("Bo")
    table.submit("Ann", "protect")
    assert table.resistance == {"Prowess": 3, "Bodyguard": 1}


def test_arcane_fighter_is_potent():
    table = Gifted("Arcane fighter").attempt()
    table.play("use arcane_fighter-1")
    table.roll("61")
    assert table.ticks() == 3


def test_leader_gives_a_commanded_cohort_effect_and_armor():
    table = Gifted("Leader").with_crew(cohorts=(THUGS,)).attempt(action="command")
    assert table.offers("use") == []
    table.play("cohort 1 1", "use leader-1")
    assert table.level == "great"
    assert [each.source for each in cohorts.armor(table.match, 0)] == ["Leader"]


def test_mule_carries_5_7_and_8():
    assert [gear.limit(Gifted("Mule").match, "p1", load) for load in LOADS] == [5, 7, 8]


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize(
    "name", ["Not to be trifled with", "Sharpshooter", "The devil’s footsteps"]
)
def test_a_feat_costs_a_push_and_keeps_its_benefit(name, number):
    table = Gifted(name).attempt()
    table.play(table.offers("use")[number - 1])
    table.roll("611")
    assert table.stress() == 2
    assert table.told("ability_used", "name") == [name]


def test_vigorous_has_a_healing_clock_of_3_and_a_die_to_recover():
    table = Gifted("Vigorous").with_crew()
    table.set("Ann", harm=hurt(2))
    assert bookkeeping.healing_segments(table.match, "p1") == 3
    in_downtime(table).play("begin recover alone", "roll", by="Ann", dice="6")
    if "keep" in table.moves("Ann"):
        table.play("keep", by="Ann")
    assert table.harm() == [("Wound 1", 1)]


@pytest.mark.parametrize(
    "name", ["Battleborn", "Focused", "Fortitude", "Shadow", "Subterfuge", "Warded"]
)
def test_special_armor_pays_for_a_push(name):
    table = Gifted(name).attempt()
    table.play(f"push die {name.lower()}-2")
    table.roll("611")
    assert (table.stress(), table.sheet("Ann").special_armor_used) == (0, True)


@pytest.mark.parametrize("name", ["Focused", "Fortitude", "Shadow", "Subterfuge", "Warded"])
def test_special_armor_avoids_a_consequence_wholly(name):
    table = Gifted(name).inflict(severity="3")
    table.play(f"special {name.lower()}-1")
    assert (table.stage, table.harm(), table.stress()) == ("floor", [], 0)


def test_battleborn_takes_one_level_off_harm_and_off_nothing_else():
    table = Gifted("Battleborn").inflict(severity="3")
    table.play("special battleborn-1", "accept")
    assert table.harm() == [("Trouble", 2)]
    assert Gifted("Battleborn").inflict(kind="complication").offers("special") == []


@pytest.mark.ruling("AB9")
@pytest.mark.parametrize(
    ("level", "dice", "effect"), [(1, 2, "standard"), (2, 2, "limited"), (3, 1, "standard")]
)
def test_tough_as_nails_eases_each_penalty_by_a_level(level, dice, effect):
    table = Gifted("Tough as nails")
    table.set("Ann", harm=hurt(level))
    table.attempt()
    assert (table.view["roll"]["dice"], table.level) == (dice, effect)
    assert "roll" in table.moves()
    assert table.harm() == [("Wound 1", level)]


def test_tough_as_nails_still_dies_of_level_4():
    table = Gifted("Tough as nails").inflict(severity="4")
    table.play("accept")
    assert table.status() == "dead"


def test_vengeful_is_asked_a_fourth_question():
    asked = experience.triggers(Gifted("Vengeful").match, "p1")
    assert asked[3:] == ["You settled a score for yourself or for someone dear."]


@pytest.mark.parametrize("key", ["alchemist-1", "artificer-1", "strange_methods-1"])
def test_a_maker_crafts_one_result_level_better(key):
    table = Gifted("Alchemist", "Artificer", "Strange methods").with_crew(tier=1)
    in_downtime(table, designs={"d1": Design("Lamp", known_by=("Ann",))})
    table.play("begin craft d1", f"add {key}", "roll", "keep", by="Ann", dice="45")
    assert [each.quality for each in table.state.downtime.assets.values()] == [2]


def test_analyst_has_two_ticks_in_a_downtime():
    table = in_downtime(Gifted("Analyst").with_crew(), projects={"j1": Project("Who", "Ann", (8,))})
    table.play("tick j1", "tick j1", by="Ann")
    assert (table.state.downtime.projects["j1"].ticks, table.offers("tick", by="Ann")) == (2, [])


def test_daredevil_gains_a_die_and_loses_one_to_resist():
    table = Gifted("Daredevil").attempt("desperate")
    table.play("use daredevil-1")
    table.roll("411")
    assert table.resistance == {"Prowess": 3, "Daredevil": -1}
    table.play("accept")
    assert table.inflict().resistance == {"Prowess": 3}


def test_expertise_leads_for_1_stress_at_most():
    table = Gifted("Expertise", who="Ann Bo Cy").attempt()
    table.play("lead", "join", "join", "use expertise-1")
    table.roll("11 2 3")
    assert table.stress() == 1


def test_rooks_gambit_rolls_the_best_action_for_2_stress():
    table = Gifted("Rook’s gambit").attempt(action="sway")
    table.play("use rook’s_gambit-1")
    assert table.pool == {"Prowl, by Rook’s gambit": 2}
    table.roll("61")
    assert table.stress() == 2
    assert table.attempt(action="prowl").offers("use") == []


def test_a_little_something_on_the_side_comes_as_downtime_ends():
    table = in_downtime(Gifted("A little something on the side").with_crew())
    table.play("done", "done")
    assert table.sheet("Ann").stash == 0
    table.play("end-downtime")
    assert (table.sheet("Ann").stash, table.sheet("Bo").stash) == (2, 0)


@pytest.mark.ruling("AB10")
def test_foresight_assists_twice_in_each_score_for_nothing():
    table, paid = Gifted("Foresight"), []
    for end_of_score in (False, False, True, False):
        table.attempt(who="Bo").play("ask Ann", "help")
        table.roll("61")
        paid.append(table.stress())
        if end_of_score:
            table.play("end-score", "next-score")
    assert paid == [0, 0, 1, 1]


def test_calculating_has_an_activity_for_themselves_or_a_teammate():
    table = in_downtime(Gifted("Calculating").with_crew())
    assert [allowances.left(table.match, seat) for seat in ("p1", "p2")] == [3, 2]
    table.play("lend Bo", by="Ann")
    assert [allowances.left(table.match, seat) for seat in ("p1", "p2")] == [2, 3]


def test_connected_reduces_heat_and_acquires_one_level_better():
    table = in_downtime(Gifted("Connected").with_crew(heat=5, tier=1))
    table.set("Bo", harm=hurt(1))
    table.play("begin heat", "roll", "keep", by="Ann", dice="11")
    table.play("begin asset healer", "roll", "keep", by="Ann", dice="4")
    assert table.crew.heat == 3
    assert [each.quality for each in table.state.downtime.assets.values()] == [2]


def test_mastermind_spares_a_teammate():
    table = Gifted("Mastermind").inflict("Bo")
    table.play("ask Ann", "special mastermind-1")
    assert (table.stage, table.harm("Bo"), table.harm("Ann")) == ("floor", [], [])
    assert table.sheet("Ann").special_armor_used


def test_mastermind_pushes_only_to_gather_or_on_a_project():
    assert "push die mastermind-2" not in Gifted("Mastermind").attempt().moves()
    assert "push die mastermind-2" in Gifted("Mastermind").ask().moves()
    table = Gifted("Mastermind").with_crew()
    in_downtime(table, projects={"j1": Project("Who", "Ann", (8,))})
    table.play("begin project j1", "add mastermind-2", "roll", by="Ann", dice="111")
    assert (table.stress(), table.sheet("Ann").special_armor_used) == (0, True)


def test_weaving_the_web_adds_to_the_engagement():
    table = Gifted("Weaving the web").with_crew()
    table.state.job = Job(plan="social")
    table.push(engagement.Engage())
    table.play("use weaving_the_web-2", "engage", dice="16")
    assert table.state.job.position == "controlled"


def test_iron_will_has_a_die_with_resolve_alone():
    assert Gifted("Iron will").inflict(resist="resolve").resistance == {
        "Resolve": 0,
        "Iron will": 1,
    }
    assert Gifted("Iron will").inflict(resist="insight").resistance == {"Insight": 1}


def test_ritual_lets_a_known_ritual_be_performed():
    rite = {"r1": Ritual("A ward", stress=3, known_by=("Ann", "Bo"))}
    table = in_downtime(Gifted("Ritual").with_crew(), rituals=rite)
    assert ["begin ritual r1" in table.moves(name) for name in ("Ann", "Bo")] == [True, False]
