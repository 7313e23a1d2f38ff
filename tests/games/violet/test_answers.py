"""What the view says of an attack while a Flash cuts into it."""

from tests.games.violet.table import Table


def aimed_at_a_pair(trait: str = "Planner") -> Table:
    table = Table({"Ann": "2x2 2x5", "Bo": "2x6"}, trait=trait).house_turn(remainder=[4])
    table.house_rolls(4, 4)
    table.play("destroy 3x4 Ann:2x2")
    return table


def answers(table: Table) -> list[str]:
    return [each["verb"] for each in table.match.view("p1")["choices"] if each.get("answers")]


def test_the_attack_stays_in_view_until_the_flash_stops_it() -> None:
    table = aimed_at_a_pair()
    aimed = table.match.view("p1")["attack"]
    table.flash("Ann", 5, 5, 2, 2, 3)
    before = table.state.copy()
    assert table.match.view("p1")["attack"] == table.match.view(None)["attack"] == aimed
    assert answers(table) == ["extend"]
    assert table.state == before
    table.play("extend 2x5 Ann:2x5")
    assert table.match.view("p1")["attack"] == aimed
    table.play("extend 2x2 Ann:2x2")
    view = table.match.view("p1")
    assert view["attack"] is None
    assert "is safe from that attack" in view["hand"]["averted"]


def test_widening_a_crime_too_little_is_no_answer() -> None:
    table = aimed_at_a_pair()
    table.flash("Ann", 5, 5, 2, 1, 3)
    assert "extend 1x2 Ann:2x2" in table.moves("extend")
    assert answers(table) == []


def test_any_crime_answers_an_attack_on_a_bare_rogue() -> None:
    table = Table({"Ann": "", "Bo": "2x6"}).house_turn()
    table.house_rolls(4, 4)
    table.play("compromise 2x4 Ann")
    table.flash("Ann", 5, 5, 2, 2, 2)
    assert answers(table) == ["crime", "crime"]
    table.play("crime 2x5")
    assert "to hide behind" in table.match.view("p1")["hand"]["averted"]


def test_destroying_a_threat_answers_its_attack_and_giving_up_the_target_does_not() -> None:
    table = Table({"Ann": "2x2 1x1", "Bo": "2x6"}, threats="2x3 1x2").house_turn()
    table.house_rolls(1, 2)
    table.threat_rolls(4, 4)
    table.play("destroy 2x4 Ann:2x2")
    table.flash("Ann", 5, 5, 1, 1, 1)
    assert answers(table) == ["strike"]
    table.play("sacrifice Ann:2x2 threat:1x2")
    view = table.match.view("p1")
    assert view["attack"] is view["hand"]["averted"] is None


def test_the_attack_stays_in_view_while_a_romantic_joins() -> None:
    table = Table({"Ann": "2x2", "Bo": "2x6"}, traits={"Bo": "Romantic"}).house_turn()
    table.house_rolls(4, 4)
    table.play("destroy 2x4 Ann:2x2")
    aimed = table.match.view("p1")["attack"]
    table.flash("Ann")
    assert table.match.view("p2")["attack"] == aimed
    table.play("join Bo")
    assert table.match.view("p2")["attack"] == aimed
