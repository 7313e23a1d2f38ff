"""A position from the referee as a pack of one mission, for a designer to go on from."""

from collections.abc import Iterable
from textwrap import indent
from typing import Any

import msgspec
import yaml
from msgspec.structs import replace

from backroom.engine import PackError
from backroom.games.angels.board import Board, board_for
from backroom.games.angels.content.behaviour import BasicLine
from backroom.games.angels.content.cards import MOST_HEROES
from backroom.games.angels.referee.position import PlacedEnemy, Position, plain, read_position
from backroom.games.angels.routes import FAR

_TEAM, _CRATE = "T", "c"  # marks on the map
_MOST_AMOUNT, _LAST_INITIATIVE = 12, 8  # that a pack allows
_HEALTH = 4  # the referee does not track it
_USUAL_CARD = (BasicLine("move", steps=3, range=1), BasicLine("attack", range=1, damage=1))

_PACK = """\
# A mission for Rogue Angels, from the referee's map. Every key: docs/games/angels-packs.md
game: angels
extends: cinder-reach  # its heroes and cards
replace: [missions, enemies, behaviours]

name: My Mission
premise: Say here what is at stake.

enemies:  # their health is a guess. Their other numbers are added to the behaviour card's
{kinds}
behaviours:
  - name: Orders
{sides}
missions:
  - name: My Mission
    brief: Say here what the heroes are told.
    # The heroes start on T, and each c is a crate. A1 is the top left square.
{map}
    team: T
    stages:
      - name: First Stage
        goal: {goal}
        turns: 8
        start:
          - behaviour: Orders
            first: {first}
{pieces}\
    aftermath:
      won: [{{cutscene: The way is clear.}}]
      lost: The heroes fall back.
"""


class MissionText(msgspec.Struct):
    pack: str
    map: str  # the pack's `map` key alone, indented for a mission


def mission(text: bytes | str, source: str = "The position") -> MissionText:
    """Raises `PackError`, as `read_position` does, or if the heroes have no room to start."""
    position = plain(read_position(text, source))
    board = board_for(position.map)
    crates = tuple(board.find(square)[0] for square in position.objects)
    marks = {_TEAM: _starts(position, board), _CRATE: crates}
    drawn = "    map: |\n" + indent(Board(board.drawing._replace(marks=marks)).text(), " " * 6)
    numbers = list(dict.fromkeys(map(_numbers, position.enemies))) or [(0, 0, 0, False)]
    pack = _PACK.format(
        kinds=_entries([_kind(n, *each) for n, each in enumerate(numbers)], 2),
        sides="".join(
            f"    {side}:\n" + _entries(map(_line, position.card.lines(side) or _USUAL_CARD), 6)
            for side in ("red", "yellow")
        ),
        map=drawn,
        goal="{text: Defeat every enemy., clear: true}"
        if position.enemies
        else "{text: Hold out., survive: true}",
        first=position.side,
        pieces=_pieces(position, numbers),
    )
    return MissionText(pack, drawn + "\n")


def _starts(position: Position, board: Board) -> tuple[int, ...]:
    """The heroes' squares, and the nearest free ones, so that a full team fits."""
    starts = [board.find(hero.at)[0] for hero in position.heroes]
    pieces = (*position.objects, *(enemy.at for enemy in position.enemies))
    taken = {*starts, *(board.find(square)[0] for square in pieces)}
    free = [x for x in range(len(board.names)) if not board.solid(x) and x not in taken]
    if starts or free:
        ways = board.without_doors.distances((starts or free)[0])
        free = sorted((spot for spot in free if ways[spot] < FAR), key=ways.__getitem__)
    starts += free[: max(0, MOST_HEROES - len(starts))]
    if len(starts) < MOST_HEROES:
        raise PackError(
            f"A mission needs {MOST_HEROES} squares for heroes to start on, and there is room for "
            f"{len(starts)}. Clear some squares near the heroes."
        )
    return tuple(starts)


def _numbers(enemy: PlacedEnemy) -> tuple[int, int, int, bool]:
    return enemy.steps, enemy.range, enemy.damage, enemy.unblockable


def _kind(number: int, steps: int, reach: int, damage: int, unblockable: bool) -> dict[str, Any]:
    """A kind's range is at least 1, so each has one more than in the referee. See `_line`."""
    kind = {
        "name": f"Enemy {number + 1}",
        "health": _HEALTH,
        "steps": min(steps, _MOST_AMOUNT),
        "range": min(reach + 1, 64),
        "damage": min(damage, _MOST_AMOUNT),
    }
    return kind | {"unblockable": True} if unblockable else kind


def _line(line: BasicLine) -> Any:
    adds_own_range = line.do not in ("open", "scatter")
    return msgspec.to_builtins(replace(line, range=max(-9, line.range - adds_own_range)))


def _pieces(position: Position, numbers: list[tuple[int, int, int, bool]]) -> str:
    spawns = [
        {
            "kind": f"Enemy {numbers.index(_numbers(enemy)) + 1}",
            "colour": enemy.colour,
            "initiative": min(enemy.initiative, _LAST_INITIATIVE),
            "at": enemy.at,
        }
        for enemy in position.enemies
    ]
    crates = [{"kind": "crate", "at": _CRATE}] * bool(position.objects)
    lists: dict[str, list[Any]] = {"enemies": spawns, "objects": crates}
    return "".join(f"{' ' * 12}{key}:\n{_entries(x, 14)}" for key, x in lists.items() if x)


def _entries(entries: Iterable[object], spaces: int) -> str:
    """A YAML list with an entry on each line."""
    text = yaml.safe_dump(list(entries), default_flow_style=None, sort_keys=False, width=200)
    return indent(text, " " * spaces)
