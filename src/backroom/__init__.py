"""Backroom: a table that knows the rules. See docs/python.md."""

from backroom.bots import Advice, Bot, OwnBot, Tip, advise, new_bot
from backroom.bots.review import review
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
from backroom.engine.sequels import next_match

__all__ = [
    "Advice",
    "BackroomError",
    "Bot",
    "IllegalMove",
    "Match",
    "Move",
    "OwnBot",
    "PackError",
    "Result",
    "SaveError",
    "SetupError",
    "Tip",
    "advise",
    "game_names",
    "load_match",
    "new_bot",
    "new_match",
    "next_match",
    "review",
]
