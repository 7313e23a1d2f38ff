"""Moves that bind a team, and corrections: what other people must agree to."""

import pytest

from backroom.engine import Form, IllegalMove
from backroom.tables.commands import play, proposals, seating
from backroom.tables.model.errors import Conflict, Forbidden
from tests.tables.driver import TableDriver
from tests.tables.raid.game import raid


@pytest.fixture
def table(store):
    return TableDriver(store, guard="person", p1="person", p2="person", p3="person")


def outcome(table):
    assert table[None].table.proposal is None
    return table[None].table.last_proposal.outcome


def test_the_people_on_a_team_agree_on_what_binds_it(table):
    table.play("p1", ["step", "leave"])
    table.restart()
    proposal = table["p2"].table.proposal
    assert (proposal.kind, proposal.what, proposal.waiting) == ("move", "Step; Leave", ["p2", "p3"])
    with pytest.raises(Forbidden):
        table.answer("guard")
    table.answer("p2")
    assert table.log() == []
    table.answer("p3")
    assert (outcome(table), table.log()) == ("agreed", ["step p1", "leave p1"])


def test_others_are_not_told_what_a_team_proposes(table):
    table.play("p1", "leave")
    for outsider in ("guard", None):
        assert table[outsider].table.proposal.what == "A move for the whole team"


def test_the_only_person_on_a_team_needs_no_agreement(store):
    table = TableDriver(store, guard="person", p1="person", p2="easy")
    table.play("p1", "leave")
    assert table["p1"].result


def test_playing_the_proposed_move_is_agreeing(table):
    for seat in ("p1", "p2", "p3"):
        table.play(seat, "leave")
    assert (outcome(table), table.log()) == ("agreed", ["leave p1"])


def test_one_refusal_ends_a_proposal(table):
    table.play("p1", "leave")
    table.answer("p3", agree=False)
    assert (outcome(table), table[None].table.last_proposal.closed_by) == ("refused", "p3")
    with pytest.raises(Conflict, match="no longer open"):
        table.do(proposals.answer, "p2", 1, agree=True)


def test_only_the_proposer_withdraws(table):
    table.play("p1", "leave")
    with pytest.raises(Forbidden):
        table.do(proposals.withdraw, "p2", 1)
    table.do(proposals.withdraw, "p1", 1)
    assert outcome(table) == "withdrawn"


def test_one_proposal_at_a_time_and_agreement_does_not_carry_over(table):
    table.play("p1", "leave")
    table.answer("p2")
    with pytest.raises(Conflict, match="Ann has made a proposal"):
        table.do(play.submit, "p2", "fix", {"loot": 9})
    table.play("p1", ["step", "leave"])
    proposal = table["p1"].table.proposal
    assert (proposal.id, proposal.waiting) == (2, ["p2", "p3"])


def test_a_proposed_move_lapses_with_its_question(table):
    table.play("p1", "leave")
    table.play("p2", "step")
    assert table["p1"].table.proposal
    table.play("p2", "dig")
    assert outcome(table) == "lapsed"


def test_a_proposal_does_not_wait_for_someone_who_is_away(table):
    table.play("p1", "leave")
    table.answer("p2")
    table.do(seating.mark_away, "p3", away=True)
    assert outcome(table) == "agreed"


def test_a_proposal_leaves_with_its_proposer(table):
    table.play("p1", "leave")
    table.do(seating.free, "p1")
    assert outcome(table) == "lapsed"


def test_a_newcomer_is_not_bound_by_the_seats_agreement(table):
    table.play("p1", "leave")
    table.answer("p2")
    table.do(seating.free, "p2")
    table.do(seating.sit, "p2", "Di", "another hash")
    assert table["p1"].table.proposal.waiting == ["p2", "p3"]


def test_what_cannot_be_done_cannot_be_proposed(table):
    for parts in (["fly", "leave"], ["leave", "step"], []):
        with pytest.raises(IllegalMove):
            table.play("p1", parts)
    for last in ("leave", "fly"):  # the same refusal, whatever would have come after the draw
        with pytest.raises(IllegalMove, match="must come last"):
            table.play("p1", ["peek", last])
    with pytest.raises(IllegalMove, match="from 0 to 9"):
        table.do(play.submit, "p1", "fix", {"loot": 10})


def test_a_correction_needs_the_whole_table_and_is_logged(table):
    table.do(play.submit, "p1", "fix", {"loot": 7})
    assert table["guard"].table.proposal.what == "Set the loot (Loot: 7)"
    for seat in ("guard", "p2", "p3"):
        assert table["p1"].view["loot"] == 0
        table.answer(seat)
    assert table.log() == [
        "Correction: Ann overruled the rules, with the table’s agreement (Set the loot).",
        "fix 7",
    ]


def test_a_correction_lapses_when_anything_is_played(table):
    table.do(play.submit, "p1", "fix", {"loot": 7})
    table.play("p2", "step")
    assert (outcome(table), table["p1"].view["loot"]) == ("lapsed", 0)


def test_alone_a_correction_is_made_at_once_but_openly(store):
    table = TableDriver(store, p1="person", p2="easy")
    table.do(play.submit, "p1", "fix", {"loot": 7})
    assert table.log() == ["Correction: Ann overruled the rules (Set the loot).", "fix 7"]


def test_a_form_that_needs_agreement_is_voted_on_but_is_no_correction(store, monkeypatch):
    form = Form("say", "Say", (), needs_agreement=True)
    monkeypatch.setattr(type(raid), "forms", lambda *_: [form])
    table = TableDriver(store, p1="person", p2="person")
    table.do(play.submit, "p1", "say", {})
    assert (table["p2"].table.proposal.waiting, table.log()) == (["p2"], [])
    table.answer("p2")
    assert (outcome(table), table.kinds()) == ("agreed", ["say"])
