"""Whom enemies choose, where they go, and in what order (docs/games/angels-rulings.md)."""

import pytest

from backroom.games.angels import reasons
from backroom.games.angels.content.behaviour import Line
from backroom.games.angels.content.campaign import Happening, NamedDoor, Spawn, Stage
from backroom.games.angels.content.cards import Part
from tests.games.angels.table import ATTACK, MOVE, SURVIVE, Table, trick


def after(board: str, *lines: Line, last: str = "ada", **drone: int) -> Table:
    """The red enemies have followed these lines, after that hero's turn."""
    table = Table(board, red=lines, drone=drone, until="who")
    table.wait(last)
    return table


def why(table: Table, kind: str = "enemy_move") -> tuple[str, str]:
    record = table.told(kind, "why")[0]
    return reasons.chosen(record), reasons.explain(record)


# Choosing a hero


@pytest.mark.ruling("A16")
def test_the_nearest_hero_is_the_fewest_steps_from_a_square_beside_them():
    table = after("A . . . . . r . . . . B", MOVE)
    assert table.picture == "A . . . . . . . . r . B"
    assert table.story[-2] == (
        "Drone (red 1) moves 3 steps to J1, towards Bo (nearest: 4 steps against 5)."
    )


@pytest.mark.ruling("A15", "A16")
def test_a_straight_way_is_nearer_than_a_diagonal_one():
    board = """
        . . . r . . B
        . . . . . . .
        A . . . . . ."""
    assert why(after(board, MOVE)) == ("Bo", "nearest: 2 steps each, with 0 diagonals against 1")


@pytest.mark.ruling("A16")
def test_other_figures_lengthen_the_way():
    board = """
        A . y r . . . B
        . . y . . . . .
        . . y . . . . .
        . . . . . . . ."""
    assert why(after(board, MOVE)) == ("Bo", "nearest: 3 steps against 5")


@pytest.mark.ruling("A17")
def test_an_attack_goes_to_the_least_range_and_then_the_straightest_line():
    board = """
        . . r . B
        A . . . ."""
    table = after(board, ATTACK, range=4)
    assert why(table, "enemy_attack") == (
        "Bo",
        "nearest: range 2 each, and this line is straighter",
    )
    table = after("A . . r . .\n. . . . . B", ATTACK, range=4)
    assert why(table, "enemy_attack") == ("Bo", "nearest: range 2 against 3")


@pytest.mark.ruling("A13", "A17")
def test_an_attack_counts_only_heroes_in_range_and_sight():
    board = """
        +-+-+-+-+-+
        |A|r . B C|
        +-+-+-+-+-+"""
    table = after(board, Line("attack", "farthest"), range=2)
    assert why(table, "enemy_attack") == ("Bo", "the only hero in range and sight")


@pytest.mark.ruling("A16", "A17")
@pytest.mark.parametrize("last", ["ada", "bo"])
def test_a_tie_goes_to_the_last_hero_to_act(last):
    assert after("A r B", ATTACK, last=last).told("enemy_attack", "hero") == [last]
    assert why(after("A . . r . . B", MOVE, last=last))[0].lower() == last


@pytest.mark.ruling("A18")
def test_a_tie_goes_to_the_most_recent_of_the_tied_or_else_by_seat():
    table = Table("B r A . C E", red=[Line("attack", damage=-1)], until="who")
    for hero in ("cy", "bo", "eve"):
        table.wait(hero)
    assert table.told("enemy_attack", "hero") == ["ada", "bo", "bo"]
    assert [reasons.explain(x) for x in table.told("enemy_attack", "why")[::2]] == [
        "nearest: tied with Bo at range 1; seat order decides",
        "nearest: tied with Ada at range 1; Bo acted more recently",
    ]


@pytest.mark.ruling("A19")
@pytest.mark.parametrize("do", ["move", "attack"])
@pytest.mark.parametrize(
    ("priority", "hero"),
    [
        ("nearest", "Ada"),
        ("second_nearest", "Bo"),
        ("farthest", "Eve"),
        ("fewest_shields", "Cy"),
        ("most_shields", "Eve"),  # tied with Ada, who is nearer and has not acted
        ("most_damaged", "Bo"),
        ("least_damaged", "Ada"),
        ("last_to_act", "Eve"),
    ],
)
def test_every_priority(do, priority, hero):
    board = """
        r . A B C E
        . . . . . ."""
    table = Table(board, red=[Line(do, priority)], drone={"range": 5, "damage": 0}, until="who")
    table.set("bo", shields=1, track="limp limp - -")
    table.set("cy", shields=0, track="- daze - -")
    table.set("eve", track="- - - break")
    table.wait("eve")
    assert why(table, f"enemy_{do}")[0] == hero


@pytest.mark.ruling("A19")
@pytest.mark.parametrize(("do", "level"), [("move", "1 step"), ("attack", "range 2")])
@pytest.mark.parametrize(("last", "other"), [("Ada", "Bo"), ("Bo", "Ada")])
def test_a_tie_for_second_nearest_goes_to_the_hero_who_acted_last(do, level, last, other):
    table = after("A . r . B . C", Line(do, "second_nearest"), last=last.lower(), range=4)
    reason = f"second nearest: tied with {other} at {level}; {last} acted more recently"
    assert why(table, f"enemy_{do}") == (last, reason)


@pytest.mark.ruling("A19")
def test_a_tie_behind_the_nearest_hero_goes_the_same_way():
    table = after("A . r C B", Line("attack", "second_nearest"), last="bo", range=4)
    assert why(table, "enemy_attack")[0] == "Bo"


@pytest.mark.ruling("A19")
def test_with_the_option_other_the_last_to_act_is_the_nearest_and_the_reason_says_so():
    line, options = Line("attack", "second_nearest"), {"second_nearest": "other"}
    table = Table("A r B", red=[line], options=options)
    table.wait()
    assert why(table, "enemy_attack") == (
        "Bo",
        "second nearest: tied with Ada at range 1; "
        "Ada acted more recently, so Ada counts as the nearest",
    )


@pytest.mark.ruling("A19")
def test_with_one_valid_hero_the_second_nearest_is_that_hero():
    table = after("A r . B", Line("attack", "second_nearest"))
    assert table.told("enemy_attack", "hero") == ["ada"]


@pytest.mark.ruling("A23")
@pytest.mark.parametrize("priority", ["nearest", "farthest"])
def test_a_hero_who_can_be_reached_ranks_before_one_who_cannot(priority):
    board = """
        +-+-+-+-+-+-+-+-+-+
        |C . . . ADr . . B|
        +-+-+-+-+-+-+-+-+-+"""
    assert why(after(board, Line("move", priority)))[0] == "Bo"


@pytest.mark.ruling("A65")
def test_reachability_does_not_count_for_other_priorities():
    board = """
        +-+-+-+-+-+-+
        |AD. r . . B|
        +-+-+-+-+-+-+"""
    table = after(board, Line("move", "last_to_act"))
    assert table.picture == "A r . . . B"


@pytest.mark.ruling("A65")
def test_a_hero_who_is_walled_off_for_good_ranks_last_even_for_the_farthest():
    board = """
        +-+-+-+-+-+
        |A|. r .DB|
        +-+-+-+-+-+"""
    assert after(board, Line("move", "farthest")).picture == "A . . r B"


# Moving


@pytest.mark.parametrize(
    ("before", "then"), [("B A . . . r", "B A . r . ."), ("B A . r . .", "B A . r . .")]
)
def test_an_enemy_moves_only_until_it_is_in_range(before, then):
    assert after(before, MOVE, range=2).picture == then


@pytest.mark.ruling("A20")
def test_in_range_without_sight_an_enemy_keeps_moving():
    board = """
        +-+-+-+-+
        |r|A . B|
        + + + + +
        |. . . .|
        +-+-+-+-+"""
    assert after(board, MOVE, range=3).picture == ". A . B / . r . ."


@pytest.mark.ruling("A21")
def test_of_firing_squares_that_cost_the_same_it_takes_the_straightest_shot():
    """Both squares beside the crate are one diagonal away."""
    board = """
        . . . . #
        r c . . #
        . . . A B"""
    assert after(board, MOVE, range=2).picture == ". . . . # / . c . . # / . r . A B"


@pytest.mark.ruling("A21")
def test_what_is_still_tied_goes_by_reading_order_and_is_shown():
    board = """
        . . . . .
        r c . A B
        . . . . ."""
    table = after(board, MOVE, range=2)
    assert table.picture == ". r . . . / . c . A B / . . . . ."
    assert table.told("enemy_move", "tied") == [["B3"]]


@pytest.mark.ruling("A22")
def test_short_of_movement_it_takes_its_straight_steps_first():
    board = """
        r . . . . . .
        . . . . . . .
        . . . . . A B"""
    (route,) = after(board, MOVE, steps=2).told("enemy_move", "route")
    assert route == ["A1", "B1", "C1"]


@pytest.mark.ruling("A11", "A23")
def test_a_blocked_enemy_gets_as_close_as_it_can():
    table = after("B A y . . r", MOVE)
    assert table.picture == "B A y r . ."
    assert "as close to Ada as the blocked way allows" in table.story[-2]
    assert table.story[-2].endswith("(nearest: 4 steps against 5, if the way were clear).")


@pytest.mark.ruling("A23")
def test_an_enemy_waits_at_a_closed_door_and_does_not_open_it():
    board = """
        +-+-+-+-+
        |A .|r .|
        + + + + +
        |. .|. .|
        + + + + +
        |B .D. .|
        +-+-+-+-+"""
    table = after(board, Line("move", "last_to_act"))
    assert table.picture == "A . . . / . . . . / B . r ."
    table.wait("bo")
    assert table.told("enemy_move", "outcome") == ["blocked", "stuck"]
    assert list(table.state.things) == ["door-1"]


@pytest.mark.ruling("A24")
def test_each_line_picks_its_hero_afresh():
    board = """
        r . . . . . A
        . . . B . . ."""
    table = after(board, Line("move", "farthest"), ATTACK)
    assert (why(table)[0], why(table, "enemy_attack")[0]) == ("Ada", "Bo")


@pytest.mark.ruling("A66")
def test_a_lines_numbers_add_to_the_enemys_own():
    table = after(
        "B A . . . . . . . r", Line("move", steps=2), Line("attack", range=2, damage=1), steps=3
    )
    assert (table.picture, table.hero().shields) == ("B A . . r . . . . .", 0)


@pytest.mark.ruling("A66")
def test_a_line_takes_steps_and_damage_to_0_and_range_to_1_at_the_least():
    table = after("B A r . r", Line("move", steps=-9), Line("attack", range=-9, damage=-9))
    assert (table.picture, table.told("enemy_attack", "damage")) == ("B A r . r", [0])


# Interacting


@pytest.mark.ruling("A67")
@pytest.mark.parametrize(("sealed", "opened"), [(False, ["Gate"]), (True, [])])
def test_an_open_line_opens_a_door_in_its_range_unless_it_is_sealed(sealed, opened):
    """The other door is two squares off, whatever the enemy's own range."""
    board = """
        +-+-+-+-+-+
        |A BDr .D.|
        +-+-+-+-+-+"""
    gate = NamedDoor("Gate", ("B1", "C1"), sealed)
    table = Table(board, red=[Line("open")], doors=[gate], drone={"range": 4})
    table.wait()
    assert table.told("enemy_opens", "what") == opened
    assert len(table.state.things) == 2 - len(opened)


@pytest.mark.ruling("A67")
@pytest.mark.parametrize(("reach", "reds"), [(0, 9), (2, 10)])
def test_a_scatter_line_sends_an_objects_tokens_back(reach, reds):
    table = Table("B A c . r", red=[Line("scatter", range=reach)])
    table.use("hack", "interact crate-1", "stop red", draws="red")
    table.wait()
    assert table.state.bag == (reds, 10, 10, 6)


@pytest.mark.ruling("A67")
def test_a_jam_line_takes_focus_within_the_enemys_range():
    table = after("C B A r", Line("jam", "all"), range=2)
    assert [hero.focus for hero in table.state.heroes.values()] == [1, 1, 2]


# Who acts

IDLE = Line("move", steps=-9)


def phases(table: Table, *heroes: str) -> list[str]:
    """The enemies that act after each of these heroes."""
    found = []
    for hero in heroes:
        before = len(table.told("enemy_move"))
        table.wait(hero)
        found.append(" ".join(table.told("enemy_move", "enemy")[before:]))
    return found


@pytest.mark.ruling("A25", "A27", "A28")
@pytest.mark.parametrize(
    ("enemies", "first", "acting"),
    [
        ("y r y r", "red", ["red-1 red-2", "yellow-1 yellow-2", "red-1 red-2"]),
        ("y r", "yellow", ["yellow-1", "red-1", "yellow-1"]),
        ("y", "red", ["yellow-1"] * 3),
        ("o y r", "red", ["red-1 orange-1", "yellow-1 orange-1", "red-1 orange-1"]),
    ],
)
def test_colours_alternate_by_initiative_with_orange_last(enemies, first, acting):
    table = Table(f"A B C {enemies}", red=[IDLE], yellow=[IDLE], start=[Happening(first=first)])
    assert phases(table, "ada", "bo", "cy") == acting


@pytest.mark.ruling("A25")
def test_when_one_colour_is_destroyed_the_other_acts_every_time():
    table = Table("A B y r", red=[IDLE], yellow=[IDLE], card=trick(Part("attack", 5)))
    table.wait()
    table.use("trick", "attack yellow-1")
    assert phases(table, "bo", "ada") == ["red-1", "red-1"]


@pytest.mark.ruling("A27")
def test_orange_alone_keeps_flipping_the_card():
    table = Table("B A . . . . . . o", red=[Line("move", steps=-2)], yellow=[MOVE])
    phases(table, "ada", "bo")
    assert [len(route) - 1 for route in table.told("enemy_move", "route")] == [1, 3]
    assert "The orange enemies act, by the card’s yellow side." in table.story


@pytest.mark.ruling("A28")
def test_placement_and_effects_on_all_go_red_then_yellow_then_orange():
    late = [("orange", 1), ("yellow", 1), ("red", 5), ("red", 2)]
    spawns = tuple(Spawn("Drone", colour, "C1", number) for colour, number in late)
    table = Table("A B . . . .", start=[Happening(enemies=spawns, damage_enemies=1)])
    assert table.picture == "A B r r y o"
    assert table.told("hit", "enemy") == ["red-2", "red-5", "yellow-1", "orange-1"]


@pytest.mark.ruling("A29")
@pytest.mark.parametrize(("enemies_first", "count"), [(True, 1), (False, 0)])
def test_an_update_brings_one_enemy_phase_unless_the_stage_turns_it_off(enemies_first, count):
    second = Stage("Second", SURVIVE, 5, enemies_first=enemies_first)
    table = Table("A B r", stage={"turns": 1}, later=[second])
    table.wait()
    assert (len(table.told("enemy_phase")), table.state.active) == (count, "bo")


@pytest.mark.ruling("A4", "A30")
@pytest.mark.parametrize(
    ("board", "players", "health"),
    [
        ("A B . . .", 1, {"red-7": 5}),
        ("A B . . .", 2, {"red-7": 5}),
        ("A B C . .", 3, {"red-1": 5, "red-7": 7}),
    ],
)
def test_team_size_counts_heroes_and_is_apart_from_initiative(board, players, health):
    """Each enemy is placed once."""
    spawns = (
        Spawn("Drone", "red", "D1", initiative=7, health_per_hero=2),
        Spawn("Drone", "red", "E1", initiative=1, team=3),
    )
    table = Table(board, players=players, start=[Happening(enemies=spawns)])
    assert {key: x.health for key, x in table.state.enemies.items()} == health


@pytest.mark.ruling("A31")
def test_an_enemy_whose_square_is_taken_appears_on_the_nearest_free_one():
    board = """
        +-+-+-+
        |. . .|
        + +-+ +
        |B c .|
        + + + +
        |. . A|
        +-+-+-+"""
    table = Table(board, start=[Happening(enemies=(Spawn("Drone", "red", "B2"),) * 3)])
    assert table.told("spawn", "at") == ["C2", "B3", "A3"]
