"""Computer players. They import only the engine, and see only what their seat sees.

The names in `__all__` are public (docs/python.md). Every submodule is private.
"""

from backroom.bots.advice import Advice, Milestone, Tip, advise
from backroom.bots.levels import LEVELS, Bot, new_bot
from backroom.bots.own.specs import OwnBot
from backroom.bots.review import Moment, Review, TurningPoint
from backroom.bots.search import Budget

__all__ = [
    "LEVELS",
    "Advice",
    "Bot",
    "Budget",
    "Milestone",
    "Moment",
    "OwnBot",
    "Review",
    "Tip",
    "TurningPoint",
    "advise",
    "new_bot",
]
