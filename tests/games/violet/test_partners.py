"""At a small table each player has several Rogues."""

import pytest

from backroom import new_match

pytestmark = pytest.mark.ruling("H11")


def _cast(players: int, **options: int):
    match = new_match("violet", players, 0, options)
    for seat in match.seats[1:]:
        match.play(seat, match.moves(seat)[-1])
        match.play(seat, match.moves(seat)[0])
    return match


@pytest.mark.parametrize(
    ("players", "options", "each"),
    [(1, {}, 3), (2, {}, 2), (3, {}, 1), (1, {"smallest_crew": 1}, 1)],
)
def test_every_seat_gets_as_many_and_no_rogue_comes_twice(
    players: int, options: dict, each: int
) -> None:
    match = _cast(players, **options)
    assert [len(match.state.living(seat)) for seat in match.seats[1:]] == [each] * players
    assert len({rogue.traits for rogue in match.state.living()}) == each * players
    assert sum(move.verb == "act" for move in match.moves("p1")) == each


def test_a_partner_can_be_changed_until_the_first_roll() -> None:
    match = _cast(1)
    traits = {"first": "Calm", "second": "Witty", "fourth": "Proud"}
    match.submit("p1", "recast", {"id": "r2", "name": "Zed", **traits})
    assert match.label("p1", "flash r2") == "Flash as Zed: Calm"
    match.play("p1", ["flash r2"])
    match.play("p1", "done")
    assert "recast" not in [form.name for form in match.forms("p1")]


def test_a_seat_that_has_lost_a_rogue_is_offered_a_recruit() -> None:
    match = _cast(1)
    assert "recruit" not in match.moves("p1")
    match.state.rogues["r2"].alive = False
    match.advance(None, None)
    match.play("p1", "recruit")
    assert len(match.state.living()) == 3


@pytest.mark.ruling("H20")
def test_a_crew_recruits_two_extra_rogues_and_a_seat_can_still_replace_its_own() -> None:
    match = _cast(3)

    def may_recruit(seat: str) -> bool:
        return "recruit" in [form.name for form in match.forms(seat)]

    for seat in ("p1", "p2"):
        [form] = [form for form in match.forms(seat) if form.name == "recruit"]
        match.submit(seat, "recruit", {"rogue": form.fields[0].choices[0].value})
    assert [may_recruit(seat) for seat in ("p1", "p2", "p3")] == [False] * 3
    match.state.living("p3")[0].alive = False
    assert [may_recruit(seat) for seat in ("p1", "p2", "p3")] == [False, False, True]
