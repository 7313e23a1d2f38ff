"""Sight, range and steps (docs/games/angels-rulings.md), and maps as people type them."""

import textwrap
from random import Random

import msgspec
import pytest
import yaml

from backroom import BackroomError
from backroom.engine.packs.loader import read_pack
from backroom.games.angels import Board, game
from backroom.games.angels.content.cards import Part
from tests.games.angels.table import Table, as_map, campaign, trick

DOORWAY = """\
+-+-+-+-+
|. . . .|
+-+ +-+-+
|. . . .|
+ + + + +
|. . . .|
+-+-+-+-+"""
STUB = """
    +-+-+
    |.|.|
    + + +
    |. .|
    +-+-+"""


@pytest.mark.ruling("A6", "A8", "A9", "A12")
@pytest.mark.parametrize(
    ("a", "b", "sight", "reach", "steps"),
    [
        ((1, 0), (1, 1), True, 1, 1),
        ((0, 0), (1, 1), False, 2, 2),
        ((0, 0), (0, 1), False, 3, 3),
        ((1, 0), (2, 2), True, 2, 2),
        ((0, 0), (2, 2), False, 3, 3),
        ((1, 0), (3, 1), False, 3, 3),
        ((0, 0), (3, 2), True, 3, 4),
    ],
)
def test_the_worked_cases_of_a_doorway(a, b, sight, reach, steps):
    """Range is the larger offset with sight, and the walk without."""
    board = Board.from_text(DOORWAY)
    for start, end in ((a, b), (b, a)):
        assert board.sees(start, end) == sight
        assert board.range(start, end) == reach
        assert len(board.route(start, end)) - 1 == steps


@pytest.mark.ruling("A5")
def test_walls_are_edges_and_a_solid_square_is_four_of_them():
    board = Board.from_text("""
        +-+-+-+-+-+
        |.|. . # .|
        +-+-+-+-+-+""")
    assert not board.sees((0, 0), (1, 0))
    assert board.sees((1, 0), (2, 0))
    assert not board.sees((2, 0), (4, 0))
    assert board.route((2, 0), (3, 0)) is None
    assert board.range((2, 0), (4, 0)) is None


@pytest.mark.ruling("A6")
def test_grazing_the_end_of_a_wall_blocks_sight_unless_corners_pass():
    assert not Board.from_text(STUB).sees((0, 0), (1, 1))
    assert Board.from_text(STUB, corners="pass").sees((0, 0), (1, 1))


@pytest.mark.ruling("A7")
@pytest.mark.parametrize("corners", ["block", "pass"])
def test_sight_never_slips_between_two_walls_that_meet(corners):
    board = Board.from_text(
        """
        +-+-+
        |.|.|
        +-+ +
        |. .|
        +-+-+""",
        corners,
    )
    assert not board.sees((0, 0), (1, 1))
    assert not board.sees((1, 0), (0, 1))


@pytest.mark.ruling("A63")
def test_corners_that_pass_let_a_shot_by_and_never_a_step():
    board = """
        +-+-+-+
        |A|. .|
        + + + +
        |. r B|
        +-+-+-+"""
    table = Table(board, options={"corners": "pass"})
    table.use("shot", "attack red-1")
    assert table.health() == 3
    assert Board.from_text(STUB, "pass").route((0, 0), (1, 1)) == [(0, 0), (0, 1), (1, 1)]


@pytest.mark.ruling("A8")
def test_figures_and_objects_never_block_sight():
    table = Table("A B c r")
    table.use("shot")
    assert table.options("attack") == ["red-1"]


@pytest.mark.ruling("A9")
def test_no_diagonal_passes_a_corner_that_a_wall_or_a_closed_door_touches():
    table = Table(
        """
        +-+-+-+
        |.|. .|
        + + + +
        |. A .|
        + + + +
        |B .D.|
        +-+-+-+""",
        card=trick(Part("move", 1)),
    )
    table.use("trick")
    assert table.options("move") == ["B1", "C1", "A2", "C2", "B3"]


@pytest.mark.ruling("A10")
def test_a_diagonal_may_pass_between_two_figures():
    table = Table("""
        A B
        r .""")
    table.use("step", "move B2")
    assert table.picture == ". B / r A"


@pytest.mark.ruling("A11")
@pytest.mark.parametrize("blocker", ["B", "r", "c", "b"])
def test_nobody_passes_a_figure_or_an_object(blocker):
    table = Table(f"A . {blocker} . {'.' if blocker == 'B' else 'B'}")
    table.use("step")
    assert table.options("move") == ["B1"]


@pytest.mark.ruling("A11")
def test_a_point_of_interest_can_be_stood_on():
    table = Table("A * . B")
    table.use("step")
    assert table.options("move") == ["B1", "C1"]


@pytest.mark.ruling("A13")
def test_a_square_through_a_wall_is_not_adjacent():
    table = Table("""
        +-+-+-+
        |k A|c|
        + + + +
        |B . .|
        +-+-+-+""")
    table.use("hack")
    assert [table.state.things[key].kind for key in table.options("interact")] == ["console"]


@pytest.mark.ruling("A14")
def test_a_doors_range_is_that_of_the_square_beyond_it():
    """From beside the frame, the way beyond is two steps."""
    board = Board.from_text(DOORWAY.replace("+-+ +-+-+", "+-+D+-+-+"))
    (door,) = board.doors
    ranges = {
        name: board.door_range(board.find(name)[0], door) for name in ("B1", "B2", "A1", "B3")
    }
    assert ranges == {"B1": 1, "B2": 1, "A1": 2, "B3": 2}


@pytest.mark.ruling("A5", "A14", "A51")
def test_a_closed_door_blocks_sight_and_steps_until_it_is_opened():
    table = Table("""
        +-+-+-+-+
        |B AD. r|
        +-+-+-+-+""")
    assert table.preview("shot")["targets"] == []
    assert table.preview("step")["squares"] == []
    table.use("hack", "interact door-1", "draw", "draw", draws="red red red")
    assert [x["id"] for x in table.preview("shot")["targets"]] == ["red-1"]
    assert table.preview("step")["squares"] == ["C1"]


@pytest.mark.ruling("A15")
def test_a_diagonal_costs_one_and_only_breaks_ties():
    board = Board.from_text(as_map(". . . .\n. . . .\n. . . .\n. . . ."))
    assert board.route((0, 0), (3, 3)) == [(0, 0), (1, 1), (2, 2), (3, 3)]
    assert board.route((0, 1), (2, 1)) == [(0, 1), (1, 1), (2, 1)]


# Maps as text


@pytest.mark.parametrize(
    "typed",
    [
        f"\n\n{DOORWAY}\n\n",
        textwrap.indent(DOORWAY, "      "),
        textwrap.indent(DOORWAY, "\t"),
        DOORWAY.replace("\n", "  \r\n"),
        "\ufeff" + DOORWAY,
        DOORWAY.replace(" ", "\xa0"),
        DOORWAY.replace(".", " "),
        DOORWAY.replace("+", " "),
        DOORWAY.replace("+-+-+-+-+", "---------"),
        DOORWAY.replace("+ + + + +", ""),
        DOORWAY.replace(".|", "."),
        DOORWAY.replace("-", "—"),
        DOORWAY.replace("-", "─").replace("|", "│").replace("+", "┼"),
        "\n . . . .\n -   - -\n . . . .\n\n . . . .\n\n",
    ],
)
def test_a_map_reads_the_same_however_it_was_typed(typed):
    assert Board.from_text(typed).text() == DOORWAY


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        (" \n", "The map is empty."),
        ("+-+\n|.|", "odd number of lines"),
        ("+\n|\n+", "no squares"),
        ("+-+-+\n|..|\n+-+-+", "Line 2 of the map has '.' in column 3, the place of an edge"),
        ("+-+-+\n |. .|\n+-+-+", "Line 2 of the map has '|' in column 2.*shifted by one"),
        ("+-x-+\n|. .|\n+-+-+", "Line 1 of the map has 'x' in column 3, the place of a corner"),
        ("+-+-+\n|.\t.|\n+-+-+", "Line 2 of the map holds a tab"),
        (as_map(" ".join("." * 65)), "65 by 1 squares, and the limit is 64 by 64"),
    ],
)
def test_a_faulty_map_is_refused_with_the_place_of_the_fault(typed, problem):
    with pytest.raises(BackroomError, match=problem):
        Board.from_text(typed)


def test_a_square_off_the_board_and_an_unknown_option_are_refused():
    with pytest.raises(BackroomError, match="not on this board of 4 by 3"):
        Board.from_text(DOORWAY).sees((0, 0), (4, 0))
    with pytest.raises(BackroomError, match="'block' or 'pass'"):
        Board.from_text(DOORWAY, corners="maybe")


def test_the_largest_map_comes_through_a_yaml_pack():
    rows = ["A B C E " + "# . " * 29 + ". r", *[" ".join("." * 64)] * 63]
    pack = campaign("\n".join(rows))
    plain = msgspec.json.decode(msgspec.json.encode(pack))
    for hero in plain["heroes"]:
        hero["story"] = "Brief."
    for mission in plain["missions"]:
        mission["map"] = "MAP"
    block = textwrap.indent(pack.missions[0].map, " " * 6)
    text = yaml.safe_dump(plain).replace("map: MAP", f"map: |\n{block}")
    board = Board.from_text(read_pack(game, text.encode(), "big.yaml").missions[0].map)
    assert (board.width, board.height) == (64, 64)
    assert board.solid(board.spot((4, 0)))
    assert [board.names[spot] for spot in board.find("r")] == ["BL1"]


@pytest.mark.parametrize("corners", ["block", "pass"])
def test_the_spots_within_reach_are_those_that_single_rays_find(corners):
    rng = Random(corners)
    for width, height in ((1, 1), (1, 5), (6, 1), (7, 5), (15, 3)):
        signs = ("+", "-D     "), ("|D     ", "#.......")
        rows = [
            "".join(rng.choice(signs[y % 2][x % 2]) for x in range(2 * width + 1))
            for y in range(2 * height + 1)
        ]
        board, spots = Board.from_text("\n".join(rows), corners), range(width * height)
        for a in spots:
            seen = [(board.offsets(a, b)[0], b) for b in spots if board.clear(a, b)]
            for reach in (0, 1, 3, 12, 13):
                assert board.within(a, reach) == {b for far, b in seen if far <= reach}
