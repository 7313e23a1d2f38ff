"""Cases T18 to T40: steps of the rulebook's Example of Play, with its lost faces filled in."""

import pytest

from tests.games.violet.table import BORDER, CAPER, JOB, PATRON, Table, dice_set

TRIO = {"Charlie": "", "Lorna": "", "Nimue": ""}


def test_t18_a_single_falls_and_a_single_threat_follows() -> None:
    table = Table({"Charlie": "1x2 2x3", "Lorna": "2x4"}, phase=JOB, house_pool=2).house_turn()
    table.house_rolls(6, 1)
    table.destroy("Charlie:1x2", using="1x6")
    table.make_threat("1x1")
    table.threat_rolls(2)
    table.end_turn()
    assert (table.crimes("Charlie"), table.threats, table.house_pool) == ("2x3", "1x1", 1)


@pytest.mark.ruling(31)
def test_t19_a_loose_die_removes_a_threat() -> None:
    table = Table({"Charlie": "1x5", "Lorna": "2x4"}, phase=JOB, house_pool=1, threats="1x1")
    table.act("Charlie", 2, 2, 5, 4, 1, 3)
    table.reroll(4, gets=(5,))
    table.play("chip threat:1x1")
    table.make("2x2 2x5")
    table.house_rolls(1, 2)
    table.end_turn()
    assert (table.threats, table.house_pool) == ("", 4)


@pytest.mark.ruling(10, 11)
def test_t20_two_kills_give_two_threats() -> None:
    table = Table({"Charlie": "2x2 1x5", "Lorna": "3x4"}, phase=PATRON, house_pool=4)
    table.house_turn(remainder=[3, 4]).house_rolls(2, 2, 3, 5)
    table.destroy("Charlie:2x2", using="2x2")
    table.destroy("Charlie:1x5", using="1x5")
    table.make_threat("2x3")
    table.make_threat("1x4")
    table.threat_rolls(1, 2)
    table.threat_rolls(1)
    table.end_turn()
    assert (table.threats, table.house_pool) == ("2x3 1x4", 1)


@pytest.mark.ruling(8)
def test_t21_the_house_rolls_a_die_for_each_rogue_at_least() -> None:
    table = Table({"Charlie": "2x2", "Lorna": "2x4"}, house_pool=1).house_turn()
    table.house_rolls(1, 2)
    table.end_turn()
    assert table.house_pool == 3


@pytest.mark.ruling(43, 44)
def test_t22_patronage_counts_different_faces() -> None:
    secret_kept = ["o3b"]  # so that the 3s have no other stack to go to
    table = Table({"Charlie": "2x5 2x2", "Lorna": "2x3 2x4"}, phase=PATRON, done=secret_kept)
    assert table.held("Secure Patronage") == 4

    table.house_turn().house_rolls(2, 2)
    table.destroy("Charlie:2x2", using="2x2")
    table.end_turn()
    assert table.held("Secure Patronage") == 3

    table.give("Lorna", "2x6")
    assert table.held("Secure Patronage") == 4


def test_t23_the_remainder_widens_a_threat() -> None:
    table = Table(TRIO, house_pool=3)
    table.act("Nimue", 2, 2, 4, 6, 1, 5)
    table.reroll(6, gets=(4,))
    table.make("2x2 2x4")
    assert table.house_pool == 4

    table.house_rolls(3, 3, 1, 1)
    table.destroy("Nimue:2x2", using="2x3")
    table.make_threat("3x1")
    table.threat_rolls(1, 2, 3)
    table.end_turn()
    assert (table.crimes("Nimue"), table.threats, table.house_pool) == ("2x4", "3x1", 1)


def test_t24_four_rerolls_of_one_die() -> None:
    table = Table(TRIO, house_pool=1)
    table.act("Nimue", 1, 1, 1, 4, 4, 6)
    table.chase(6, 2, 3, 5, 4)
    table.make("3x1 3x4")
    assert table.house_pool == 5

    table.house_rolls(5, 5, 5, 2, 2)
    table.destroy("Nimue:3x4", using="3x5")
    table.make_threat("2x2")
    table.threat_rolls(1, 2)
    table.end_turn()
    assert (table.crimes("Nimue"), table.threats, table.house_pool) == ("3x1", "2x2", 3)


def test_t25_cautious_delays_the_burn() -> None:
    table = Table({"Lorna": ""}, trait="Cautious", house_pool=4)
    table.flash("Lorna", 1, 1, 2, 3, 4, 5)
    table.chase(5, 2, 3, 4, 6, 1)
    table.make("3x1")
    assert (table.rogue("Lorna").pool, table.house_pool) == (6, 9)

    table.flash("Lorna")
    assert (table.rogue("Lorna").pool, table.dice_due) == (4, 4)


@pytest.mark.ruling(35)
def test_t26_determined_frees_a_crew_mate() -> None:
    table = Table({"Nimue": "", "Lorna": ""}, trait="Determined", threats="3x5>Lorna")
    table.flash("Nimue", 6, 6, 6, 5, 1)
    table.play("cash 6", "strike 5x6 threat:3x5", "done")
    assert (table.threats, table.action_dice("Lorna")) == ("", 6)


@pytest.mark.ruling(46)
def test_t27_unfinished_preparations_become_threats() -> None:
    table = Table({"Charlie": "5x1 5x3 5x3", "Lorna": "2x2 2x4 2x4 3x4 2x5 2x6", "Nimue": ""})
    table.leave()
    assert table.completed == ["Infiltrate Football Supporters", "Prepare the Getaway Cars"]
    assert table.threats == "1x1 4x2 4x5 4x6"
    assert (table.house_pool, table.payout) == (0, "4x6")
    assert table.between_actions


def test_t28_eleven_dice_at_the_border() -> None:
    table = Table(TRIO, phase=BORDER, house_pool=10)
    table.act("Nimue", 6, 6, 4, 4, 5, 1)
    table.reroll(1, gets=(5,))
    table.make("2x6 2x4 2x5")
    table.house_rolls(6, 6, 6, 5, 5, 1, 1, 2, 2, 3, 4)
    table.destroy("Nimue:2x6", using="3x6")
    table.destroy("Nimue:2x5", using="2x5")
    table.make_threat("2x1")
    table.make_threat("2x2")
    table.threat_rolls(1, 2)
    table.threat_rolls(1, 2)
    table.end_turn()
    assert (table.threats, table.house_pool) == ("2x1 2x2", 7)


@pytest.mark.ruling(34)
def test_t29_pressure_can_take_every_die() -> None:
    table = Table(TRIO, pools={"Lorna": 4}, threats="4x5>Lorna 4x2>Lorna")
    assert table.action_dice("Lorna") == 0
    assert "act Lorna" not in table.moves()


def test_t30_smartass() -> None:
    table = Table(TRIO, trait="Smartass", pools={"Charlie": 5}, house_pool=7)
    table.flash("Charlie", 5, 5, 1, 6)
    table.chase(1, 2, 3, 5)
    table.make("3x5 1x6")
    assert table.crimes("Charlie") == "3x5 3x5 1x6 1x6"

    table.house_rolls(6, 1, 1, 2, 2, 3, 3, 4, 4, 5)
    table.destroy("Charlie:1x6", using="1x6")
    table.make_threat("2x3")
    table.threat_rolls(1, 2)
    table.end_turn()
    assert table.house_pool == 8


@pytest.mark.ruling(36)
def test_t31_the_border_is_crossed_without_the_pressured_rogue() -> None:
    crimes = TRIO | {"Charlie": "5x3 5x3 3x5", "Lorna": "3x4 2x4"}
    table = Table(crimes, phase=BORDER, threats="3x3>Lorna")
    assert (table.objective("Cross the Border").need, table.held("Cross the Border")) == (12, 13)
    table.use_up_actions()
    table.leave()
    assert table.completed == ["Cross the Border"]


def test_t32_specialist() -> None:
    table = Table(TRIO, traits={"Nimue": "Specialist"}, pools={"Nimue": 5})
    table.flash("Nimue")
    assert table.moves() == ["gain 3x3", "gain 3x4", "gain 3x5"]
    table.play("gain 3x5")
    table.rolls(2, 2, 6, 1)
    table.reroll(1, gets=(6,))
    table.make("2x2 2x6")
    assert table.crimes("Nimue") == "3x5 2x2 2x6"


@pytest.mark.ruling(16, 23, 26)
def test_t33_a_flash_averts_a_compromise() -> None:
    crimes = {"Charlie": "5x3", "Lorna": "2x4", "Nimue": "2x5"}
    table = Table(crimes, phase=CAPER, pools={"Nimue": 4}, house_pool=12).house_turn()
    table.house_rolls(1, 2, 2, 2, 2, 6, 6, 4, 4, 3, 3)
    table.destroy("Nimue:2x5", using="2x6")
    table.destroy("Lorna:2x4", using="2x4")
    table.make_threat("4x2")
    table.make_threat("2x3")
    table.play("compromise 1x1 Nimue")

    table.flash("Nimue", 6, 6, 3)
    table.play("keep")
    table.rolls(6, 1)
    table.rolls(2)
    table.make("3x6")
    assert table.house_pool == 12

    table.threat_rolls(1, 2, 3, 4)
    table.threat_rolls(1, 2)
    table.end_turn()
    assert table.told("compromised") == []
    assert table.house_pool == 6


def test_t34_innocent() -> None:
    table = Table({"Nimue": ""}, trait="Innocent", pools={"Nimue": 3}).house_turn()
    table.house_rolls(3)
    table.play("compromise 1x3 Nimue")
    table.flash("Nimue", 6, 5)
    table.chase(5, 4, 4, 4, 2)
    table.make("1x2")
    assert table.crimes("Nimue") == ""

    table.rolls(4, 4, 4, 1, 5, 5, 6, 6)
    table.chase(1, 2, 3, 4)
    table.make("4x4 2x5 2x6")
    assert table.told("compromised") == []
    assert table.told("house_missed") == [{"cost": 1, "pool": 8}]  # 7 from the rerolls
    assert table.rogue("Nimue").pool == 2


@pytest.mark.ruling(48, 50, 51, 65)
def test_t35_action_budgets() -> None:
    assert Table(TRIO).actions_left == 6

    table = Table(TRIO, phase=CAPER, pools=dict.fromkeys(TRIO, 1))
    assert table.actions_left == 9
    for name in ("Charlie", "Lorna", "Charlie", "Lorna", "Lorna"):
        table.state.house_pool = 0
        table.act(name, 1)
        table.make()
        table.house_rolls(2, 3, 4)
        table.end_turn()
    assert table.actions_left == 4

    table.give("Charlie", "6x5 6x1 6x3 6x2 6x4 6x6")
    table.leave()
    assert table.scene == "Play Us Out"
    assert table.actions_left == 7
    assert [table.rogue(name).actions for name in TRIO] == [0, 0, 2]


@pytest.mark.ruling(12, 62)
def test_t36_the_house_fixes_five_dice_in_the_bail() -> None:
    crimes = {"Charlie": "5x3 6x3", "Lorna": "6x4", "Nimue": "6x6 2x2 2x4"}
    table = Table(crimes, bail="glory", payout="6x6", threats="6x6", house_pool=18)
    table.act("Nimue", 1, 2, 3, 3, 4, 5)
    table.reroll(1, 2, 3, gets=(3, 3, 3))
    table.play("sacrifice Nimue:6x6 threat:6x6", "crime 4x3", "crime 1x4", "crime 1x5", "done")
    assert table.house_pool == 21

    table.play(*["fix 6"] * 5)
    table.house_rolls(5, 5, 5, 5, 4, 4)
    table.destroy("Charlie:5x3", using="5x6")
    table.destroy("Nimue:2x2", using="4x5")
    table.destroy("Nimue:2x4", using="2x4")
    table.end_turn()
    assert table.house_pool == 8
    assert table.bonuses("Nimue") == "6x6"


def test_t37_witty_then_getaway_drive() -> None:
    table = Table(
        TRIO | {"Charlie": "5x3"},
        trait="Witty",
        pools={"Charlie": 3},
        bail="glory",
        payout="6x6",
        house_pool=8,
    )
    table.flash("Charlie")
    table.play("gain 6x6", "done")
    table.flash("Charlie", 1, 1, 1, 2, 2, 3, 3, 6, 6)
    table.play("burn Charlie:6x6", "burn Charlie:5x3")
    assert "done" not in table.moves()
    table.make("3x1 2x2 2x3")
    assert table.crimes("Charlie") == "3x1 2x2 2x3"
    assert table.bonuses("Charlie") == "6x6 5x3"
    assert table.house_pool == 8


def test_t38_bare_kills_in_the_bail() -> None:
    crimes = {"Charlie": "2x2", "Lorna": "3x5", "Nimue": "4x4"}
    table = Table(crimes, bail="glory", house_pool=8).house_turn()
    table.house_rolls(4, 4, 4, 4, 3, 3, 1, 1)
    table.destroy("Nimue:4x4", using="4x4")
    table.destroy("Charlie:2x2", using="2x3")
    table.end_turn()
    assert table.house_pool == 6

    table.act("Lorna", 2, 2, 3, 3, 4, 4)
    table.reroll(2, 3, 4, gets=(5, 5, 5))
    table.make()
    assert table.dice_due == 9


def _last_crime_burnt(bail: str) -> Table:
    pools = {"Charlie": 1, "Lorna": 3, "Nimue": 1}
    table = Table(TRIO | {"Nimue": "1x1"}, bail=bail, payout="6x6", pools=pools)
    table.act("Nimue", 6)
    table.play("burn Nimue:1x1")
    table.finish()
    return table


@pytest.mark.ruling(67, 70)
def test_t39_the_best_epilogue() -> None:
    table = _last_crime_burnt("glory")
    table.rolls(3)  # Nimue's Bonus
    table.rolls(1, 1, 2, 2, 4, 5)
    assert (table.state.ending.tier, table.state.ending.twist) == ("better", False)
    assert table.match.result.winners == ["p1", "p2", "p3"]


@pytest.mark.ruling(68)
def test_t39_a_failed_job_repays_the_patron_first() -> None:
    table = _last_crime_burnt("bust")
    table.rolls(1, 1, 2)
    assert (table.state.ending.width, table.state.ending.tier) == (3, "same")
    assert table.match.result.winners == ["house"]


@pytest.mark.ruling(61, 69)
def test_t40_each_rogue_rolls_their_own_bonuses() -> None:
    table = Table(TRIO | {"Nimue": "1x1"}, bail="glory", bail_dice="any", pools={"Lorna": 1})
    earned = {"Charlie": "6x6 5x3", "Lorna": "3x4 3x5 4x5 3x1", "Nimue": "6x6"}
    for name, sets in earned.items():
        table.rogue(name).bonuses = tuple(map(dice_set, sets.split()))
    table.act("Lorna", 6)
    table.play("burn Nimue:1x1")
    table.finish()

    table.rolls(1, 1, 1, 1, 2, 2, 3, 3, 4, 5, 6)
    table.rolls(1, 1, 1, 2, 2, 3, 4, 4, 4, 5, 5, 5, 6, 6)
    table.rolls(1, 1, 1, 2, 3, 4)
    widths = {
        name: [c.set.width for c in table.state.ending.since if c.owner == table.rogue(name).id]
        for name in TRIO
    }
    assert widths == {
        "Charlie": [4, 2, 2, 1, 1, 1],
        "Lorna": [3, 3, 3, 2, 2, 1],
        "Nimue": [3, 1, 1, 1],
    }
