"""Overruling the books between Actions."""

import pytest

from backroom import IllegalMove
from tests.games.violet.table import CAPER, PATRON, Table


def _correct(table: Table, what: str, **values: object) -> str:
    table.match.submit("p1", f"correct_{what}", values)
    assert table.match.broken() == []
    return table.told("correction")[-1]["text"]


def test_corrections_need_agreement_and_wait_for_the_free_window() -> None:
    table = Table()
    overruling = [form.name for form in table.match.forms("house") if form.overrules]
    assert overruling == [name for name in table.forms("house") if name.startswith("correct_")]
    assert len(overruling) == 5
    table.play("act Ann")
    assert not any(form.overrules for form in table.match.forms("p1"))


def test_the_pool_and_the_actions() -> None:
    table = Table(house_pool=3)
    assert _correct(table, "table", house_pool=7) == "The House's pool: 7, not 3."
    assert (table.house_pool, table.actions_left) == (7, 4)
    _correct(table, "table", shared_actions=0)
    assert table.moves("act") == []


def test_the_payout() -> None:
    table = Table(payout="3x3")
    assert _correct(table, "payout", pips=5) == "The Payout is three 5s."
    _correct(table, "payout", width=0)
    assert table.payout is None


def test_a_rogue() -> None:
    table = Table(threats="2x2>Ann,Bo")
    _correct(table, "rogue", id="r1", pool=4, actions=2, free=True)
    assert (table.action_dice("Ann"), table.rogue("Ann").actions) == (4, 2)
    assert table.threats == "2x2>Bo"


def test_the_dead_must_be_revived_first() -> None:
    table = Table()
    table.rogue("Bo").alive = False
    with pytest.raises(IllegalMove, match="Bo is dead"):
        _correct(table, "rogue", id="r2", pool=3)
    assert _correct(table, "rogue", id="r2", revive=True) == "Bo is alive."
    assert "act Bo" in table.moves()


def test_a_crime_is_added_changed_and_removed() -> None:
    table = Table({"Ann": ""}, phase=CAPER)
    _correct(table, "crime", id="r1", width=2, pips=4)
    _correct(table, "crime", id=table.id_of("Ann:2x4"), pips=5)
    assert table.completed == ["Lockdown Traffic"]
    _correct(table, "crime", id=table.id_of("Ann:2x5"), width=0)
    assert table.crimes("Ann") == ""


def test_a_crime_staked_by_hand_is_staked_again_once_corrected() -> None:
    table = Table({"Ann": "3x1"}, phase=PATRON)
    table.play("stake Ann:3x1 Secure_Patronage")
    _correct(table, "crime", id=table.id_of("Ann:3x1"), pips=2)
    assert table.held("Secure Patronage") == 1


def test_a_threat_is_added_changed_and_removed() -> None:
    table = Table({"Ann": "2x4"}, threats="4x4>Ann")
    _correct(table, "threat", id="new", width=1, pips=6)
    _correct(table, "threat", id=table.id_of("threat:4x4"), width=2)
    assert table.threats == "2x4>Ann 1x6"
    assert table.moves("sacrifice") == ["sacrifice Ann:2x4 threat:2x4"]
    _correct(table, "threat", id=table.id_of("threat:2x4"), width=0)
    assert (table.threats, table.action_dice("Ann")) == ("1x6", 6)


def test_a_correction_can_end_the_bail() -> None:
    table = Table({"Ann": "2x4"}, bail="glory")
    _correct(table, "crime", id=table.id_of("Ann:2x4"), width=0)
    assert table.state.ending.escaped


@pytest.mark.parametrize(
    ("what", "values", "reason"),
    [
        ("table", {"house_pool": 0}, "changes nothing"),
        ("payout", {"width": 2}, "both the number of dice and the face"),
        ("threat", {"id": "new", "width": 7, "pips": 1}, "from 0 to 6"),
        ("rogue", {"id": "r1", "pool": 0}, "from 1 to 6"),
    ],
)
def test_a_bad_correction_is_refused(what: str, values: dict[str, object], reason: str) -> None:
    table = Table()
    before = table.match.save()
    with pytest.raises(IllegalMove, match=reason):
        _correct(table, what, **values)
    assert table.match.save() == before
