"""A position as text (docs/games/angels-referee.md)."""

from collections.abc import Iterator
from textwrap import indent
from typing import Annotated

import msgspec
import yaml
from msgspec import Meta
from msgspec.structs import replace

from backroom.engine import Name, Place, Problem, as_key, check_known, read_struct
from backroom.games.angels.board import Board, Corners, board_for
from backroom.games.angels.content import checks
from backroom.games.angels.content.behaviour import BasicBehaviour, Colour, Side
from backroom.games.angels.content.campaign import MapText
from backroom.games.angels.content.cards import SLOTS
from backroom.games.angels.content.maps import MapError

FORMAT = 1
# Sight of a door is costly to work out, and a line that interacts tries every one in range.
MOST_DOORS, LONGEST_INTERACTION = 200, 6
Count = Annotated[int, Meta(ge=0, le=64)]


class PlacedHero(msgspec.Struct, frozen=True, omit_defaults=True):
    name: Name
    at: Name
    shields: Count = 0
    damage: Annotated[int, Meta(ge=0, le=SLOTS)] = 0  # cards on the track
    down: bool = False
    falls_on: Count = 0  # which of this turn's damage cards finds no slot, if one does


class PlacedEnemy(msgspec.Struct, frozen=True, omit_defaults=True):
    """Its numbers are added to the card's. Leave them out where the card says everything."""

    colour: Colour
    initiative: Annotated[int, Meta(ge=1, le=99)]
    at: Name
    steps: Count = 0
    range: Count = 0
    damage: Count = 0
    unblockable: bool = False
    stunned: bool = False

    @property
    def name(self) -> str:
        return f"{self.colour.capitalize()} {self.initiative}"


class Position(msgspec.Struct, frozen=True, omit_defaults=True):
    map: MapText
    heroes: Annotated[tuple[PlacedHero, ...], Meta(max_length=8)] = ()  # in seat order
    acted: Annotated[tuple[Name, ...], Meta(max_length=8)] = ()  # the most recent first
    enemies: Annotated[tuple[PlacedEnemy, ...], Meta(max_length=32)] = ()
    objects: Annotated[tuple[Name, ...], Meta(max_length=4_096)] = ()
    card: BasicBehaviour = BasicBehaviour()
    side: Side = "red"  # whose turn it is, if both colours are on the map
    corners: Corners = "block"
    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT


def read_position(data: bytes | str, source: str = "The position") -> Position:
    """Raises `PackError`, with the line of each problem."""
    return read_struct(Position, data, source, _problems, check_raw=_format_problem)


def _format_problem(value: object) -> Problem | None:
    """A newer format is reported as that, before its new keys are refused."""
    if not isinstance(value, dict):
        return (), "A position begins with `map: |`, and the map under it."
    written_as = str(value.get("format", FORMAT))
    if written_as.isdecimal() and len(written_as) < 9 and int(written_as) > FORMAT:
        return ("format",), f"This position has format {written_as}. Upgrade Backroom to open it."
    return None


def _problems(position: Position) -> Iterator[Problem]:
    try:
        board = board_for(position.map, position.corners)
    except MapError as error:
        yield ("map",), str(error)
        return
    if len(board.doors) > MOST_DOORS:
        yield ("map",), f"The map has {len(board.doors):,} doors, and the limit is {MOST_DOORS}."
    yield from _placing_problems(position, board)
    for n, name in enumerate(position.acted):
        yield from check_known(("acted", n), "hero", name, position.heroes)
    yield from checks.behaviour_problems(position.card, ("card",))
    for side in ("red", "yellow"):
        for n, line in enumerate(position.card.lines(side)):
            if line.do in ("open", "scatter") and line.range > LONGEST_INTERACTION:
                yield ("card", side, n), f"The range to {line.do} is {LONGEST_INTERACTION} at most."


def _placing_problems(position: Position, board: Board) -> Iterator[Problem]:
    figures: list[tuple[Place, str, str]] = [
        (("heroes", n), x.name, x.at) for n, x in enumerate(position.heroes)
    ]
    figures += [(("enemies", n), x.name, x.at) for n, x in enumerate(position.enemies)]
    names: set[str] = set()
    for at, name, where in figures:
        if as_key(name) in names:
            yield at, f"There are two figures called {name}."
        if len(board.find(where)) > 1:
            yield at, f"{name} needs one square, and the mark {where!r} is on several."
        names.add(as_key(name))
    standing: dict[int, str] = {}
    objects = [(("objects", n), "an object", where) for n, where in enumerate(position.objects)]
    for at, name, where in (*figures, *objects):
        yield from checks.place_problems(board, where, at)
        for spot in board.find(where):
            if spot in standing:
                yield at, f"{board.names[spot]} holds both {standing[spot]} and {name}."
                break
            standing[spot] = name


def plain(position: Position) -> Position:
    """The same position with no marks on its map, and every square and hero spelt one way."""
    board = board_for(position.map, position.corners)
    spelt = {as_key(hero.name): hero.name for hero in position.heroes}

    def squares(where: str) -> list[str]:
        return [board.names[spot] for spot in board.find(where)]

    return replace(
        position,
        map=Board(board.drawing._replace(marks={})).text(),
        heroes=tuple(replace(x, at=squares(x.at)[0]) for x in position.heroes),
        acted=tuple(dict.fromkeys(spelt[as_key(name)] for name in position.acted)),
        enemies=tuple(replace(x, at=squares(x.at)[0]) for x in position.enemies),
        objects=tuple(name for where in position.objects for name in squares(where)),
    )


def write_position(position: Position) -> str:
    """The text that `read_position` reads, laid out as a person would write it."""
    data = msgspec.json.decode(msgspec.json.encode(position))
    text = "map: |\n" + indent(board_for(data.pop("map")).text(), "  ") + "\n"
    for key, value in data.items():
        style = None if isinstance(value, dict | list) else False  # short lists on one line
        text += yaml.safe_dump(
            {key: value}, default_flow_style=style, sort_keys=False, allow_unicode=True, width=200
        )
    return text
