"""Each of the SRD's 16 crew abilities, as `examples.yaml` writes it."""

import pytest

from backroom.games.blades.content.crews import Cohort
from backroom.games.blades.rules import engagement
from backroom.games.blades.rules.characters import experience
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.downtime import activities, allowances, heat, payoff
from backroom.games.blades.state.desk import Desk, Standing
from backroom.games.blades.state.job import Job
from tests.games.blades.abilities.table import Gifted, examples, hurt


def crew(name, **sheet):
    return Gifted().with_crew(name, **sheet)


def at(table, step, **job):
    table.state.job = Job(**job)
    table.push(step)
    return table


def in_downtime(table):
    table.push(*activities.steps(table.match))
    return table


def after_downtime(table):
    in_downtime(table).play("done", "done", "end-downtime")
    return table.crew


def with_statuses(table, *statuses):
    known = {f"f{n}": Standing(f"F{n}", 1, "strong", x) for n, x in enumerate(statuses)}
    table.state.desk = Desk(factions=known)
    return table


def test_the_pack_has_all_16():
    assert len({each.name for each in examples().crew_types[0].abilities}) == 16


def test_deadly_gives_each_scoundrel_one_dot_of_their_choice_up_to_3():
    table = crew("Deadly")
    table.set("Ann", actions={"prowl": 3, "hunt": 2})
    table.push(*experience.advance_steps(table.match))
    assert table.offers("granted-dot", by="Ann") == ["granted-dot hunt", "granted-dot skirmish"]
    table.play("granted-dot hunt", by="Ann")
    table.play("granted-dot prowl", by="Bo")
    assert (table.sheet("Ann").actions["hunt"], table.sheet("Bo").actions["prowl"]) == (3, 2)
    assert table.stage == "floor"


def test_death_veil_takes_no_heat_for_a_killing():
    table = at(crew("Death veil"), heat.Heat(), won=True, exposure=2, killing=True)
    table.play("settle")
    assert table.crew.heat == 2


def test_no_traces_keeps_half_the_rep_of_a_quiet_score_rounded_up():
    table = at(crew("No traces"), payoff.Payoff(), won=True, tier=1, quiet=True, coin=0)
    table.play("settle")
    assert table.crew.rep == 2


@pytest.mark.parametrize(("left", "rep"), [(0, 1), (1, 0)])
def test_no_traces_earns_a_rep_for_ending_downtime_with_no_heat(left, rep):
    assert after_downtime(crew("No traces", heat=left)).rep == rep


def test_patron_halves_the_price_of_a_tier():
    assert standing.tier_cost(crew("Patron", tier=1).match) == 8


@pytest.mark.parametrize(
    ("name", "plan", "offered"),
    [
        ("Predators", "stealth", True),
        ("Predators", "deception", True),
        ("Predators", "assault", False),
        ("Second story", "stealth", True),
    ],
)
def test_a_die_for_the_engagement(name, plan, offered):
    table = at(crew(name), engagement.Engage(), plan=plan)
    table.play(*table.offers("use", by="GM"), "engage", by="GM", dice="4" * (1 + offered))
    assert dict(table.told("engagement", "pool")[0]).get(name, 0) == offered


def test_fiends_count_wanted_levels_as_turf():
    assert standing.rep_needed(crew("Fiends", wanted=3).match) == 9


def test_forged_in_the_fire_gives_everyone_a_die_to_resist():
    assert crew("Forged in the fire").inflict("Bo").resistance["Forged in the fire"] == 1


def test_war_dogs_keep_their_hold_and_both_activities():
    table = in_downtime(with_statuses(crew("War dogs"), -3))
    assert (standing.hold(table.match), allowances.left(table.match, "p1")) == ("strong", 2)


def test_anointed_adds_a_die_to_resist_and_to_recover():
    table = crew("Anointed").inflict("Bo")
    table.play("use anointed-1", "resist", dice="15")
    assert table.stress("Bo") == 1
    table = crew("Anointed")
    table.set("Ann", harm=hurt(2))
    in_downtime(table).play("begin recover alone", "add anointed-2", "roll", "keep", dice="4")
    assert table.sheet("Ann").healing == 2


@pytest.mark.parametrize(("statuses", "turf"), [((3, 3, 2), 2), ((3, 3, 3, 3), 3)])
def test_accord_counts_up_to_three_allies_as_turf(statuses, turf):
    assert standing.turf(with_statuses(crew("Accord"), *statuses).match) == turf


@pytest.mark.parametrize("name", ["High society", "Just passing through"])
def test_a_heat_less_in_each_downtime(name):
    assert after_downtime(crew(name, heat=3)).heat == 2


def test_high_society_adds_a_die_to_gather():
    table = crew("High society").ask()
    table.play("use high_society-2")
    assert table.pool == {"Survey": 1, "High society": 1}


@pytest.mark.parametrize(("level", "offered"), [(4, ["use just_passing_through-2"]), (5, [])])
def test_just_passing_through_has_its_die_at_4_heat_or_less(level, offered):
    assert crew("Just passing through", heat=level).attempt().offers("use") == offered


def test_pack_rats_add_a_die_to_acquire_an_asset():
    table = in_downtime(crew("Pack rats", tier=1))
    table.set("Bo", harm=hurt(1))
    table.play("begin asset healer", "roll", "keep", by="Ann", dice="16")
    assert [each.quality for each in table.state.downtime.assets.values()] == [2]


@pytest.mark.parametrize(("dice", "ticks"), [("61 6", 3), ("61 5", 2)])
def test_synchronized_makes_a_critical_of_two_sixes(dice, ticks):
    table = crew("Synchronized").attempt()
    table.play("lead", "join")
    table.roll(dice)
    assert table.ticks() == ticks


def test_all_hands_has_a_cohort_do_one_activity():
    table = in_downtime(
        crew("All hands", heat=4, tier=1, cohorts=(Cohort("Porters", types=("Thugs",)),))
    )
    table.play("begin heat", "pay-with cohort-1", "roll", "keep", "begin heat", by="Ann", dice="4")
    assert (table.crew.heat, allowances.left(table.match, "p1")) == (2, 2)
    assert "pay-with cohort-1" not in table.moves("Ann")
