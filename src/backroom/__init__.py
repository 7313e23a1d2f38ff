"""Backroom: a table that knows the rules. See docs/python.md."""

from backroom.bots import Bot, new_bot
from backroom.engine import (
    BackroomError,
    IllegalMove,
    Match,
    Move,
    PackError,
    Result,
    SaveError,
    SetupError,
    game_names,
    load_match,
    new_match,
)

__all__ = [
    "BackroomError",
    "Bot",
    "IllegalMove",
    "Match",
    "Move",
    "PackError",
    "Result",
    "SaveError",
    "SetupError",
    "game_names",
    "load_match",
    "new_bot",
    "new_match",
]
