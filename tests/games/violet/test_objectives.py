"""Rulings 41 to 56, H3 and H8: Objectives, Actions, recruits, the loadout and Flash windows."""

import pytest

from backroom import new_match
from tests.games.violet.table import ASSEMBLING, BORDER, CAPER, JOB, LIFE, PATRON, Table


@pytest.mark.ruling(41)
def test_staked_crimes_are_not_used_up() -> None:
    table = Table({"Ann": "3x1 1x2 1x3 6x4 1x5"}, phase=PATRON)
    table.leave()
    assert table.completed == ["Secure Patronage", "Keep the Plan Secret"]
    assert table.crimes("Ann") == "3x1 1x2 1x3 6x4 1x5"
    assert table.held("Prepare the Getaway Cars") == 6


@pytest.mark.ruling(41)
def test_a_crime_serves_one_open_objective_at_a_time() -> None:
    table = Table({"Ann": "3x1 1x2 1x4 1x5"}, phase=PATRON)
    assert (table.held("Secure Patronage"), table.held("Keep the Plan Secret")) == (3, 3)
    assert "leave" not in table.moves()


@pytest.mark.ruling("H8")
def test_crimes_are_staked_where_they_meet_the_most() -> None:
    table = Table({"Ann": "2x1 1x3 2x3 1x2 1x4 1x5"}, phase=PATRON)
    assert table.held("Secure Patronage") >= 4
    assert table.held("Keep the Plan Secret") >= 3


@pytest.mark.ruling(41, "H8")
@pytest.mark.parametrize(("bounded", "again"), [(True, 0), (False, 1)])
def test_an_owner_may_restake_by_hand(bounded: bool, again: int) -> None:
    """A bounded game offers no move back."""
    table = Table({"Ann": "3x1"}, phase=PATRON, bounded=bounded)
    table.play("stake Ann:3x1 Secure_Patronage")
    assert (table.held("Secure Patronage"), table.held("Keep the Plan Secret")) == (1, 0)
    assert len(table.moves("stake")) == again


@pytest.mark.ruling(42)
def test_a_new_crime_is_staked_once_it_has_faced_the_house() -> None:
    table = Table({"Ann": ""}, phase=BORDER)
    table.act("Ann", 6, 6, 6, 6, 6, 6)
    table.make("6x6")
    table.house_rolls(1)
    assert table.held("Cross the Border") == 0
    table.end_turn()
    assert table.held("Cross the Border") == 6


@pytest.mark.ruling(42)
def test_a_crime_from_a_flash_is_staked_at_once() -> None:
    table = Table({"Ann": ""}, phase=CAPER)
    table.flash("Ann", 5, 5, 1, 2, 3)
    table.play("crime 2x5")
    assert table.completed == ["Lockdown Traffic"]


@pytest.mark.ruling(43)
def test_caper_objectives_lock_in_order() -> None:
    table = Table({"Ann": "2x1"}, phase=CAPER, threats="2x2")
    assert table.completed == []
    table.give("Ann", "2x5")
    assert table.completed == ["Lockdown Traffic", "Intercept Convoy"]
    table.play("sacrifice Ann:2x5 threat:2x2")
    assert len(table.state.done) == 2


@pytest.mark.ruling(43)
def test_a_preparation_discounts_its_step_of_the_caper() -> None:
    table = Table({"Ann": "6x2", "Bo": "6x1"})
    table.leave()
    table.use_up_actions()
    table.leave()
    assert [each.need for each in table.state.objectives] == [4, 2, 4, 2, 4, 4]


@pytest.mark.ruling(44)
def test_more_dice_of_one_face_do_not_win_a_patron() -> None:
    assert Table({"Ann": "6x2 6x2 6x4"}, phase=PATRON).held("Secure Patronage") == 2


@pytest.mark.ruling(45)
def test_lockdown_is_not_met_by_a_crime_that_was_spent_first() -> None:
    table = Table({"Charlie": "", "Lorna": "", "Nimue": ""}, phase=CAPER, threats="3x3>Lorna")
    table.give("Charlie", "3x5")
    table.give("Nimue", "3x5 2x5")
    table.play("sacrifice Nimue:3x5 threat:3x3")
    assert (table.held("Lockdown Traffic"), table.completed) == (5, [])


@pytest.mark.ruling(47)
def test_a_failing_phase_offers_last_flashes() -> None:
    table = Table({"Ann": ""}, phase=BORDER)
    table.use_up_actions()
    table.play("leave")
    assert table.window == "closing"
    assert table.match.interrupt("p1").urgent
    table.flash("Ann", 4, 4, 4, 4, 1)
    table.make("4x4")
    table.pass_windows()
    assert (table.state.phase, table.state.bail) == (CAPER, None)


def test_a_bail_leaves_no_shortfall_threats() -> None:
    table = Table({"Ann": "1x1"})
    table.play("bail")
    assert (table.scene, table.threats) == ("Cut and Run", "")


@pytest.mark.ruling(48)
@pytest.mark.parametrize(
    ("phase", "shared", "own"),
    [(LIFE, 1, 0), (JOB, 3, 0), (PATRON, 0, 1), (ASSEMBLING, 6, 0), (BORDER, 0, 1), (CAPER, 3, 2)],
)
def test_each_phase_has_its_actions(phase: int, shared: int, own: int) -> None:
    table = Table({"Ann": "", "Bo": "", "Cy": ""}, phase=phase)
    assert (table.state.shared_actions, table.rogue("Bo").actions) == (shared, own)


@pytest.mark.ruling(48)
def test_personal_actions_are_spent_first_and_cannot_be_lent() -> None:
    table = Table(phase=CAPER)
    table.play("act Ann")
    assert (table.state.shared_actions, table.rogue("Ann").actions) == (3, 1)

    table = Table(phase=BORDER)
    table.act("Ann", 6, 6, 6, 6, 6, 6)
    table.make("6x6")
    table.house_rolls(1, 2)
    table.end_turn()
    assert table.moves("act") == ["act Bo"]


@pytest.mark.ruling(49)
@pytest.mark.parametrize(
    ("phase", "early"),
    [(LIFE, False), (JOB, False), (PATRON, True), (ASSEMBLING, True), (BORDER, True)],
)
def test_some_phases_may_be_left_early(phase: int, early: bool) -> None:
    table = Table({"Ann": "3x1 1x2 1x4 1x5 1x6"}, phase=phase)
    assert ("leave" in table.moves()) is early


@pytest.mark.ruling(50)
def test_actions_do_not_carry_into_an_ordinary_phase() -> None:
    table = Table()
    table.leave()
    assert table.actions_left == 2


@pytest.mark.ruling(52, "H3")
def test_a_newcomer_enlarges_the_budget_and_the_unlocked_targets() -> None:
    table = Table({"Ann": "2x5"}, phase=CAPER)
    table.match.submit("p1", "recruit", {"rogue": "nimue"})
    assert (table.rogue("Nimue").pool, table.crimes("Nimue")) == (6, "")
    assert table.actions_left == 3 + 2 * 2
    assert [each.need for each in table.state.objectives] == [2, 4, 4, 4, 4, 4]

    table = Table()
    table.match.submit("p1", "recruit", {"rogue": "nimue"})
    assert table.actions_left == 6


@pytest.mark.ruling("H3")
def test_a_replacement_does_not_raise_the_targets() -> None:
    """The listed move is only for a seat with no living Rogue."""
    table = Table({"Ann": "", "Bo": "6x6"}, phase=BORDER, threats="1x1")
    assert table.moves("recruit") == []
    table.house_turn().house_rolls(1, 2)
    table.threat_rolls(1)
    table.attack("kill 1x1 Ann")
    table.play("recruit")
    assert [rogue.name for rogue in table.state.living("p1")] == ["Charlie"]
    assert table.objective("Cross the Border").need == 8
    assert table.rogue("Charlie").actions == 1


@pytest.mark.ruling("H3")
def test_a_crew_is_at_most_eight_living_and_twelve_in_all() -> None:
    table = Table({f"R{n}": "" for n in range(8)}, extra_rogues=8)
    assert "recruit" not in table.forms("p1")
    for n in range(5):
        table.rogue(f"R{n}").alive = False
    for rogue in ("lorna", "nimue", "coco", "dice"):
        table.match.submit("p8", "recruit", {"rogue": rogue})
    assert len(table.state.living()) == 7
    assert "recruit" not in table.forms("p8")


@pytest.mark.ruling(53, 55, "H9")
def test_the_loadout_fires_in_order_and_ends_at_one_die() -> None:
    """A trait is spent even when it does nothing."""
    table = Table({"Ann": ""}, free_flashes=5)
    for pool in (5, 4, 3, 2, 1):
        table.flash("Ann", *[2] * pool)
        table.play(*table.moves("keep"))
        table.make(f"{pool}x2")
    fired = [data["trait"] for data in table.told("flash")]
    assert fired == ["Dependable", "Kindly", "Lead to Gold", "Ruthless", "Getaway Drive"]
    assert table.moves("flash") == []


@pytest.mark.ruling(54)
def test_a_gallery_rogues_traits_may_go_in_any_order() -> None:
    match = new_match("violet", 1, seed=0)
    match.play("p1", "rogue lorna")
    assert len(match.moves("p1")) == 6
    match.play("p1", "loadout cautious cordial planner")
    assert match.state.rogues["r1"].traits == ("Cautious", "Cordial", "Planner")


@pytest.mark.ruling(56, "H8")
def test_a_flash_is_offered_at_every_step_that_can_hurt() -> None:
    """One pass closes a window. Making a Threat opens none."""
    table = Table({"Ann": "1x1 1x2 5x5"}, threats="1x1>Ann", house_pool=2)
    seen = []

    def cut_in() -> None:
        while table.window:
            assert "flash Ann" in table.moves()
            seen.append(table.window)
            table.play("pass")

    table.act("Ann", 1, 1, 1, 1, 2)
    assert table.moves("flash") == ["flash Ann"]
    table.make()
    cut_in()
    table.rolls(3, 4)
    cut_in()
    table.play("destroy 1x3 Ann:1x1")
    cut_in()
    table.play("threat 1x4", "done")
    table.rolls(1)
    cut_in()
    table.play("leave")
    cut_in()
    assert seen == ["action", "rolled", "attack", "rolled", "pressure", "closing"]


@pytest.mark.ruling(56)
def test_flashes_chain_but_do_not_nest() -> None:
    """A seat that had passed is asked again after a Flash."""
    table = Table().house_turn()
    table.house_rolls(1, 2)
    table.match.play("p1", "pass")
    table.flash("Bo", 1, 2, 3, 4, 5)
    assert table.moves("flash") == []
    table.make()
    assert table.moves("flash") == ["flash Ann", "flash Bo"]


def test_the_window_after_an_action_has_no_bail_and_no_leaving() -> None:
    table = Table({"Ann": ""})
    table.act("Ann", 1, 2, 3, 4, 5, 6)
    table.make()
    assert table.moves() == ["pass", "flash Ann"]


@pytest.mark.ruling("H8")
@pytest.mark.parametrize(("trait", "urgent"), [("Calm", False), ("Planner", True)])
def test_the_houses_attack_is_urgent_only_if_the_next_trait_answers_it(
    trait: str, urgent: bool
) -> None:
    table = Table({"Ann": "1x1", "Bo": "6x6"}, trait=trait).house_turn()
    table.house_rolls(1, 2)
    assert not table.match.interrupt("p1").urgent
    table.play("destroy 1x2 Ann:1x1")
    assert [table.match.interrupt(seat).urgent for seat in ("p1", "p2")] == [urgent, False]


@pytest.mark.ruling("H8")
def test_the_first_pressure_and_a_death_are_urgent_to_their_victim() -> None:
    table = Table({"Ann": "1x4 1x4", "Bo": "6x6"}, threats="3x1").house_turn()
    table.house_rolls(1, 2)
    table.threat_rolls(4, 5, 6)
    urgent = []
    for attack in ("destroy 1x4 Ann:1x4", "destroy 1x5 Ann:1x4", "kill 1x6 Ann"):
        table.play(attack)
        urgent.append([table.match.interrupt(seat).urgent for seat in ("p1", "p2")])
    assert urgent == [[True, False], [False, False], [True, False]]


@pytest.mark.ruling("H8")
@pytest.mark.parametrize("bounded", [True, False])
def test_a_seat_may_wait_for_another(bounded: bool) -> None:
    """In a bounded game the last seat cannot wait too."""
    table = Table(bounded=bounded)
    table.match.play("p1", "wait")
    assert table.match.waiting == ("p2",)
    assert ("wait" in table.moves()) is not bounded
