"""The referee's position, copied out as a mission."""

from pathlib import Path

import pytest
from typer import Typer
from typer.testing import CliRunner

import backroom
from backroom.engine import PackError
from backroom.engine.packs.loader import read_pack
from backroom.games.angels import commands, game
from backroom.games.angels.board import board_for
from backroom.games.angels.referee import read_position
from backroom.games.angels.referee.mission import mission

MANUAL = (Path(__file__).parents[3] / "docs/games/angels-referee.md").read_text("utf-8")
EXAMPLE = MANUAL.split("```yaml\n")[1].split("```")[0]
ROOM = "map: |\n  +-+-+-+\n  |. . .|\n  + + + +\n  |. . .|\n  +-+-+-+\n"


def pack_of(position):
    return read_pack(game, mission(position).pack, "mission.yaml")


def test_the_mission_has_the_walls_and_the_pieces_that_were_drawn():
    [made] = pack_of(EXAMPLE).missions
    board = board_for(made.map)
    assert board.drawing.grid == board_for(read_position(EXAMPLE).map).drawing.grid
    starts = {board.names[spot] for spot in board.find("T")}
    assert len(starts) == 4
    assert {"A1", "C1"} <= starts <= {"A1", "B1", "C1", "A2", "B2"}
    assert [board.names[spot] for spot in board.find("c")] == ["A4"]
    [start] = made.stages[0].start
    assert [(x.colour, x.at) for x in start.enemies] == [("red", "E4"), ("yellow", "D2")]


def test_enemies_keep_the_steps_range_and_damage_that_the_referee_gave_them():
    pack = pack_of(EXAMPLE.replace("at: D2}", "at: D2, range: 2, damage: 1}"))
    red, yellow = pack.enemies
    move, attack = pack.behaviours[0].red
    assert (red.steps + move.steps, red.range + move.range) == (5, 1)
    assert (red.range + attack.range, red.damage + attack.damage) == (1, 3)
    opening, attack = pack.behaviours[0].yellow
    assert (opening.range, yellow.range + attack.range, yellow.damage + attack.damage) == (1, 6, 2)


@pytest.mark.parametrize("position", [EXAMPLE, ROOM], ids=["example", "empty"])
def test_a_full_team_plays_it_to_an_end(tmp_path, position):
    (path := tmp_path / "mission.yaml").write_text(mission(position).pack)
    match = backroom.new_match("angels", players=4, seed=1, pack=path)
    bot = backroom.new_bot("normal", 1)
    while not match.result:
        match.play(seat := match.waiting[0], bot.choose(match, seat))
    assert match.result.finished


def test_the_map_alone_is_the_packs_own():
    made = mission(EXAMPLE)
    assert made.map.startswith("    map: |\n      +-+")
    assert made.map in made.pack


def test_a_map_with_no_room_for_a_team_is_refused():
    with pytest.raises(PackError, match=r"needs 4 squares for heroes to start on.* room for 3"):
        mission(ROOM + "objects: [A1, B1, C1]")


def test_the_command_prints_the_pack():
    (app := Typer()).command()(commands.enemy_turn)
    assert (
        CliRunner().invoke(app, ["-", "--mission"], input=EXAMPLE).stdout == mission(EXAMPLE).pack
    )
