"""The arguments that several commands share."""

from typing import Annotated

import typer

from backroom.bots import LEVELS
from backroom.engine import SetupError, game_names
from backroom.engine.packs.own_files import PACK_SUFFIXES

LEVEL_NAMES = ", ".join(LEVELS)


def _not_a_file(game: str) -> str:
    if game.lower().endswith(PACK_SUFFIXES):
        names = ", ".join(game_names())
        raise SetupError(f"Name the game first, and then --pack {game}. The games are: {names}.")
    return game


GameName = Annotated[
    str, typer.Argument(metavar="GAME", help="One of `backroom games`.", callback=_not_a_file)
]
Players = Annotated[
    int | None, typer.Option(metavar="N", help="Player seats, not counting a House or a GM.")
]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help="The same seed gives the same dice every time.")
]
Pack = Annotated[
    str | None, typer.Option(metavar="P", help="A pack's name, or its YAML file or workbook.")
]
GameOptions = Annotated[
    list[str] | None,
    typer.Option(metavar="K=V", help="An option from `backroom games`. Repeatable."),
]
Set = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="PATH=VALUE", help="Change one value of the pack. Repeatable."),
]
Sweep = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="PATH=V,V",
        help="Change one value of the pack, or sweep it through several. Repeatable.",
    ),
]
SeatLevels = Annotated[
    list[str] | None, typer.Option(metavar="SEAT=LEVEL", help="One seat's bot. Repeatable.")
]


def pairs(given: list[str] | None, flag: str, shape: str) -> dict[str, str]:
    """The values of a repeatable `--flag KEY=VALUE`. A later value replaces an earlier one."""
    found = {}
    for each in given or ():
        key, _, value = map(str.strip, each.partition("="))
        if not key or not value:
            raise SetupError(f"{flag} takes {shape}, not {each[:80]!r}.")
        found[key] = value
    return found
