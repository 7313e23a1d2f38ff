"""The arguments that several commands share."""

from typing import Annotated

import typer

from backroom.bots import LEVELS
from backroom.engine import SetupError

LEVEL_NAMES = ", ".join(LEVELS)

GameName = Annotated[str, typer.Argument(metavar="GAME", help="One of `backroom games`.")]
Players = Annotated[
    int | None, typer.Option(metavar="N", help="Player seats, not counting a House or a GM.")
]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help="The same seed gives the same dice every time.")
]
Pack = Annotated[str | None, typer.Option(metavar="P", help="A pack's name, or a YAML file.")]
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
