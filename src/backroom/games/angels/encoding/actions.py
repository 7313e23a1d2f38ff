"""The compact actions. A hero is named by their place in the team, and a target by its square."""

from collections.abc import Iterator, Sequence
from typing import get_args

from backroom.engine import Move, Parts, numbered, phrases
from backroom.games.angels.board import board_for
from backroom.games.angels.content.campaign import Campaign
from backroom.games.angels.content.cards import MOST_HEROES, Verb
from backroom.games.angels.options import Options
from backroom.games.angels.squares import square_name
from backroom.games.angels.state import AngelsMatch, Thing, board_of
from backroom.games.angels.vocabulary import ANSWERS, Moves

GENERATED_SIZE = 20, 12  # holds any generated map, so that one agent can train on them all
_AIMING = frozenset({*get_args(Verb), "refresh"}) - {"move", "rest"}
_FOR_A_HERO = frozenset({"go", "decide", "answer", "place", "take", "leave", "scar"})
_ON_THE_SQUARE = ": piece"


def grid_size(pack: Campaign) -> tuple[int, int]:
    """The columns and rows that hold any of the pack's maps."""
    boards = [board_for(mission.map) for mission in pack.missions]
    sizes = [(x.width, x.height) for x in boards] + [GENERATED_SIZE] * bool(pack.run)
    return max(x for x, _ in sizes), max(y for _, y in sizes)


def door_side(thing: Thing, width: int) -> str:
    """The side of its first square on which a door stands."""
    return "south" if thing.door[1] - thing.at == width else "east"


def actions(options: Options, pack: Campaign) -> Iterator[str]:
    renamed = {*_AIMING, *_FOR_A_HERO, "move", "play"}
    yield from sorted({text for text in Moves().moves(pack) if text.split()[0] not in renamed})
    yield from phrases("go place take leave", numbered("hero", MOST_HEROES))
    yield from phrases("decide answer", ANSWERS)
    yield from phrases("scar", pack.scar)
    yield from phrases(":", numbered("hero", MOST_HEROES))
    yield from phrases("card", pack.card)
    width, height = grid_size(pack)
    yield from phrases(
        "move aim", [square_name((x, y)) for y in range(height) for x in range(width)]
    )
    yield from (_ON_THE_SQUARE, ": east door", ": south door")


def split(m: AngelsMatch, moves: Sequence[Move]) -> list[Parts]:
    heroes = dict(zip(m.state.heroes, numbered("hero", MOST_HEROES), strict=False))
    return [_parts(m, each, heroes) for each in moves]


def _parts(m: AngelsMatch, move: Move, heroes: dict[str, str]) -> Parts:
    match move.verb, *move.args:
        case "play", card:
            return (f"card {card}",)
        case "go", hero:
            return (f"go {heroes[hero]}",)
        case "place", hero, square:
            return f"place {heroes[hero]}", f"move {square}"
        case "take" | "leave", hero, card:
            return f"{move.verb} {heroes[hero]}", f"card {card}"
        case "decide" | "answer" | "scar", what, hero:
            return f"{move.verb} {what}", f": {heroes[hero]}"
        case verb, key if verb in _AIMING:
            return _aim(m, key)
    return (move,)


def _aim(m: AngelsMatch, key: str) -> Parts:
    """A question has one verb for all its targets, and a square holds one piece."""
    s, board = m.state, board_of(m)
    target = s.enemies.get(key) or s.heroes.get(key) or s.allies.get(key) or s.things[key]
    square = f"aim {board.names[target.at]}"
    if isinstance(target, Thing) and target.beyond is not None:
        return square, f": {door_side(target, board.width)} door"
    return square, _ON_THE_SQUARE
