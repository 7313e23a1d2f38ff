"""The engine: matches, steps, chance, forms, saves and packs. It knows no game."""

from backroom.engine.chance import Draw, Outcome, Roll
from backroom.engine.errors import BackroomError, IllegalMove, PackError, SaveError, SetupError
from backroom.engine.forms import Choice, Field, Form, Values
from backroom.engine.game import Game, Options, Player, Result
from backroom.engine.log import Event
from backroom.engine.match import AnyMatch, Match
from backroom.engine.moves import Move, move
from backroom.engine.registry import find_game, game_names
from backroom.engine.start import load_match, new_match
from backroom.engine.steps import Ask, Auto, Chance, Interrupt, Step

__all__ = [
    "AnyMatch",
    "Ask",
    "Auto",
    "BackroomError",
    "Chance",
    "Choice",
    "Draw",
    "Event",
    "Field",
    "Form",
    "Game",
    "IllegalMove",
    "Interrupt",
    "Match",
    "Move",
    "Options",
    "Outcome",
    "PackError",
    "Player",
    "Result",
    "Roll",
    "SaveError",
    "SetupError",
    "Step",
    "Values",
    "find_game",
    "game_names",
    "load_match",
    "move",
    "new_match",
]
