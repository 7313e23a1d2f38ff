"""The arguments that several commands share."""

from collections.abc import Mapping
from typing import Annotated, Any

import typer

from backroom.bots import LEVELS, OwnBot
from backroom.bots.own.specs import SECONDS, check_seconds
from backroom.engine import SetupError, game_names
from backroom.engine.packs.own_files import PACK_SUFFIXES

BOT_KINDS = f"{', '.join(LEVELS)}, an installed bot, or your own as module:factory"
BOT_SECONDS = SECONDS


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
    list[str] | None, typer.Option(metavar="SEAT=BOT", help="One seat's bot. Repeatable.")
]
BotSeconds = Annotated[
    float,
    typer.Option(
        metavar="N", callback=check_seconds, help="The time limit for a move of your own bot."
    ),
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


def limited(bot: str, seconds: float) -> str | OwnBot:
    return bot if bot in LEVELS else OwnBot(bot, seconds=seconds)


def bot_keywords(bots: str, by_seat: Mapping[str, str], seconds: float) -> dict[str, Any]:
    """`--bots`, `--bot` and `--bot-seconds`, as the lab's functions take them."""
    own = {seat: limited(bot, seconds) for seat, bot in by_seat.items()}
    return {"bots": limited(bots, seconds), "bot": own}
