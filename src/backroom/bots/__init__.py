"""Computer players. They know the engine alone, and see only what their seat sees."""

from backroom.bots.advice import Advice, Tip, advise
from backroom.bots.levels import LEVELS, Bot, new_bot
from backroom.bots.search import Budget

__all__ = ["LEVELS", "Advice", "Bot", "Budget", "Tip", "advise", "new_bot"]
