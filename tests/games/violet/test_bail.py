"""Rulings 57 to 70 and H4: the Payout, the Bail, the epilogue and the result."""

import pytest

from tests.games.violet.table import CAPER, JOB, LIFE, PATRON, Table, dice_set


@pytest.mark.ruling(57)
@pytest.mark.parametrize("phase", [LIFE, JOB, PATRON])
def test_the_opening_tracks_no_payout(phase: int) -> None:
    """It is not filled in afterwards."""
    table = Table({"Ann": "3x1 1x2 1x3 1x4"}, phase=phase)
    table.act("Ann", 6, 6, 6, 6, 6, 6)
    table.make("6x6")
    table.house_rolls(1)
    table.end_turn()
    table.leave()
    assert (table.state.phase, table.payout) == (phase + 1, None)


@pytest.mark.ruling(57)
@pytest.mark.parametrize(
    ("sets", "payouts"), [("all_sets", ["2x5", "3x2"]), ("kept_sets", [None] * 2)]
)
def test_the_rolls_of_the_house_and_of_threats_raise_the_payout(sets: str, payouts: list) -> None:
    """Whether or not they hit anything."""
    table = Table({"Ann": "6x6"}, house_pool=3, threats="3x1", payout_from=sets).house_turn()
    table.house_rolls(5, 5, 6)
    after_house = table.payout
    table.threat_rolls(2, 2, 2)
    assert [after_house, table.payout] == payouts


@pytest.mark.ruling(57)
def test_the_houses_roll_leaves_the_payout_alone_in_the_opening() -> None:
    table = Table({"Ann": "6x6"}, phase=JOB, house_pool=2).house_turn()
    table.house_rolls(5, 5)
    assert table.payout is None


@pytest.mark.ruling(57)
def test_the_payout_is_live_in_any_bail() -> None:
    table = Table({"Ann": "1x1"}, phase=JOB)
    table.play("bail")
    table.act("Ann", 4, 4, 4, 1, 2, 3)
    table.play("crime 3x4")
    assert table.payout == "3x4"


@pytest.mark.ruling(59, 65)
def test_the_bail_threat_is_a_free_copy_of_the_payout() -> None:
    """It waits for an Action, and a failed job gets no more of those."""
    table = Table(payout="4x3", house_pool=5)
    table.play("bail")
    assert table.between_actions
    assert (table.threats, table.house_pool, table.actions_left) == ("4x3", 5, 4)
    assert table.moves("bail", "leave") == []


@pytest.mark.ruling(60)
def test_protection_from_a_flash_covers_the_next_turn_only() -> None:
    table = Table({"Ann": "1x2"}, bail="bust", threats="1x3")
    table.flash("Ann", 1, 1, 2, 4, 5)
    table.play("protect Ann:1x2")
    assert table.moves("protect") == []
    table.make()
    table.house_turn().house_rolls(6)
    table.threat_rolls(6)
    table.pass_windows()
    assert table.between_actions

    table.house_turn().house_rolls(6)
    assert table.targets("1x6") == {"Ann:1x2"}


@pytest.mark.ruling(61)
def test_bail_dice_work_on_your_own_crimes_and_only_in_the_bail() -> None:
    for bail, offered in (("bust", ["burn Ann:2x2", "protect Ann:2x2"]), (None, [])):
        table = Table({"Ann": "2x2", "Bo": "3x3"}, bail=bail)
        table.act("Ann", 1, 2, 3, 4, 5, 6)
        assert table.moves("burn", "protect") == offered


@pytest.mark.ruling(62)
def test_a_trade_earns_only_the_threats_set() -> None:
    """Weakening earns nothing until it finishes the Threat."""
    table = Table({"Ann": "5x5 1x2 1x2 6x6"}, bail="glory", threats="3x4 2x2", payout="2x1")
    table.play("sacrifice Ann:5x5 threat:3x4", "weaken Ann:1x2 threat:2x2")
    assert table.bonuses("Ann") == "3x4"
    table.play("weaken Ann:1x2 threat:1x2")
    assert (table.bonuses("Ann"), table.payout) == ("3x4 1x2", "2x1")


@pytest.mark.ruling(62)
def test_a_failed_job_earns_no_bonuses() -> None:
    table = Table({"Ann": "5x5 1x2"}, bail="bust", threats="3x4")
    table.play("sacrifice Ann:5x5 threat:3x4")
    assert table.bonuses("Ann") == ""


@pytest.mark.ruling(63)
def test_each_attack_is_bought_off_with_a_payout_die_or_a_bonus() -> None:
    """With nothing left to pay, it lands."""
    table = Table(
        {"Ann": "", "Bo": "6x6"}, bail="glory", threats="2x1", payout="1x4", payout_from="kept_sets"
    )
    table.rogue("Ann").bonuses = (dice_set("3x3"),)
    table.house_turn().house_rolls(1, 2)
    table.attack("compromise 1x1 Ann")
    assert table.match.waiting == ("p1",)
    assert table.moves() == ["pay 3x3", "pay payout", "accept"]
    table.play("pay payout")
    assert (table.payout, table.house_pool) == (None, 0)

    table.threat_rolls(1, 2)
    table.attack("kill 1x1 Ann")
    table.play("pay 3x3")
    assert (table.rogue("Ann").alive, table.bonuses("Ann")) == (True, "")
    table.attack("kill 1x2 Ann")
    assert not table.rogue("Ann").alive


@pytest.mark.ruling(63)
def test_a_victim_may_refuse_to_pay() -> None:
    table = Table({"Ann": "", "Bo": "6x6"}, bail="bust", payout="4x4").house_turn()
    table.house_rolls(1, 1)
    table.attack("compromise 2x1 Ann")
    table.play("accept")
    assert (table.payout, table.told("compromised")) == ("4x4", [{"who": "Ann", "cost": 6}])


@pytest.mark.ruling(64)
def test_the_bail_ends_the_moment_the_table_is_clear() -> None:
    """Even when the House clears it, with sets to spare."""
    table = Table({"Ann": "1x1"}, bail="glory", house_pool=2).house_turn()
    table.house_rolls(2, 3)
    table.destroy("Ann:1x1", using="1x2")
    assert table.state.ending.escaped
    assert table.moves() == ["continue"]


@pytest.mark.ruling(65)
def test_the_crew_chooses_when_the_last_objective_starts_the_bail() -> None:
    table = Table({"Ann": "2x1 2x2 2x3 2x4 2x5"}, phase=CAPER, payout="3x3")
    table.flash("Ann", 6, 6, 1, 2, 3)
    assert table.moves("finish") == []
    table.make("2x6")
    assert (table.scene, len(table.completed)) == ("The Job", 5)
    assert table.moves("act", "leave") == ["act Ann", "leave"]
    assert table.match.label("p1", "leave") == "Finish the job and Bail"
    table.leave()
    assert (table.scene, table.threats, table.actions_left) == ("Play Us Out", "3x3", 5 + 1)


@pytest.mark.ruling(65)
@pytest.mark.parametrize(("finished", "scene"), [(True, "Play Us Out"), (False, "The Job")])
def test_a_flash_may_lock_the_last_objective_before_the_house_takes_its_crime(
    finished: bool, scene: str
) -> None:
    table = Table({"Ann": "2x1 2x2 2x3 2x4 2x5"}, phase=CAPER, house_pool=2).house_turn()
    table.house_rolls(6, 6)
    table.flash("Ann", 6, 6, 1, 2, 3)
    table.play("crime 2x6", *["finish"] * finished, "done")
    table.destroy("Ann:2x6", using="2x6")
    table.end_turn()
    assert (table.scene, "Pedal to the Metal" in table.completed) == (scene, finished)


@pytest.mark.ruling(65)
def test_the_last_objective_can_lock_by_itself() -> None:
    table = Table({"Ann": "2x1 2x2 2x3 2x4 2x5 2x6"}, phase=CAPER, last_objective="automatic")
    table.pass_windows()
    assert table.scene == "Play Us Out"


@pytest.mark.ruling("H4")
def test_a_bail_with_nothing_left_to_try_fails() -> None:
    """The worst ending, and no Bonuses."""
    table = Table({"Ann": "1x1 2x2"}, bail="glory", pools={"Ann": 1}, threats="2x2", payout="6x6")
    table.use_up_actions()
    assert table.state.ending is None
    table.play("sacrifice Ann:2x2 threat:2x2")
    table.finish()
    table.rolls(1, 2, 3, 4, 5, 6)
    table.finish()
    ending = table.state.ending
    assert (ending.escaped, ending.tier, ending.since) == (False, "worse", ())
    assert table.match.result.winners == ["house"]
    assert table.match.result.scores == {"house": 0.55, "p1": 0.45}


@pytest.mark.ruling("H4")
def test_the_crew_may_concede_the_bail() -> None:
    table = Table({"Ann": "1x1"}, bail="bust")
    table.play("concede")
    table.finish()
    assert "never got clear" in table.match.result.summary


def _escape(payout: str, bail: str, threats: str = "", **setup: object) -> Table:
    table = Table(
        {"Ann": "6x6", "Bo": "", "Cy": ""},
        bail=bail,
        payout=payout,
        threats=f"1x1{threats}",
        **setup,
    )
    table.rogue("Cy").alive = False
    table.play("sacrifice Ann:6x6 threat:1x1")
    table.finish()
    return table


@pytest.mark.ruling(67)
@pytest.mark.parametrize(
    ("payout", "tier", "score"),
    [("3x1", "better", 0.9333), ("2x6", "same", 0.4083), ("1x6", "worse", 0.3833)],
)
def test_the_payout_is_shared_among_the_living(payout: str, tier: str, score: float) -> None:
    table = _escape(payout, "glory")
    table.rolls(1)
    table.rolls(*range(1, dice_set(payout).width + 1))
    assert table.state.ending.tier == tier
    assert table.match.result.scores["p3"] == score


@pytest.mark.ruling(68, 70)
@pytest.mark.parametrize(("payout", "width"), [("6x1", 2), ("3x1", 0)])
def test_a_failed_job_costs_the_largest_living_pool(payout: str, width: int) -> None:
    """The twist rolls what is left."""
    table = _escape(payout, "bust", threats=">Bo", pools={"Ann": 2, "Bo": 4})
    assert table.state.ending.width == width
    assert (table.dice_due or 0) == width


@pytest.mark.ruling(70)
def test_a_set_as_wide_as_the_survivors_earns_a_twist() -> None:
    """It changes the story, not the winners."""
    table = _escape("3x1", "glory")
    table.rolls(1)
    table.rolls(4, 4, 1)
    assert table.state.ending.twist
    assert table.match.waiting == ("house",)
    table.finish()
    assert table.match.result.winners == ["p1", "p2", "p3"]
