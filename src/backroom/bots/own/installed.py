"""The bots that packages have installed, through entry points. Listing them imports none."""

import logging
import re
from functools import cache

from backroom.bots.levels import LEVELS
from backroom.engine import SetupError
from backroom.engine.errors import did_you_mean

log = logging.getLogger(__name__)

GROUP = "backroom.bots"  # for any game. One game's bots are in `backroom.bots.GAME`
REMOTE = "remote"  # what a seat's state calls a bot that plays over the WebSocket


@cache
def _group(group: str) -> dict[str, str]:
    from importlib.metadata import entry_points  # slow to import, and `--help` does not need it

    found = {}
    for point in entry_points(group=group):
        if point.name in (*LEVELS, REMOTE) or not re.fullmatch(r"[\w.-]{1,40}", point.name):
            log.warning("The installed bot %r is ignored: it needs another name.", point.name)
        else:
            found[point.name] = f"{point.module}:{point.attr or ''}"
    return found


def installed_bots(game: str) -> dict[str, str]:
    """By name, the `module:factory` of each one that plays this game."""
    return dict(sorted((_group(GROUP) | _group(f"{GROUP}.{game}")).items()))


def bot_names(game: str) -> tuple[str, ...]:
    """Every bot that a request or a file may name: the levels, and then the installed ones."""
    return (*LEVELS, *installed_bots(game))


def is_known(game: str, name: str) -> bool:
    return name in LEVELS or name in installed_bots(game)


def check_known(game: str, name: str) -> None:
    if not is_known(game, name):
        raise SetupError(did_you_mean("bot level", name, bot_names(game)))
