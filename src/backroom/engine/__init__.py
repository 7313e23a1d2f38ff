"""The engine: matches, steps, chance, forms, saves and packs. It knows no game.

The names in `__all__` are what a game may rely on (docs/add-a-game.md). Every submodule is private.
"""

from backroom.engine.api import load_match, new_match
from backroom.engine.chance import Draw, Outcome, Roll
from backroom.engine.errors import (
    BackroomError,
    IllegalMove,
    PackError,
    PackWarning,
    SaveError,
    SetupError,
)
from backroom.engine.forms import Choice, Field, Form, Values
from backroom.engine.game import AnyGame, FileKind, Game, Options, Player, Problem, Result
from backroom.engine.hooks.census import Census, Record, Told
from backroom.engine.hooks.scout import Measures, Scout
from backroom.engine.hooks.vocabulary import Vocabulary, phrases
from backroom.engine.hooks.welcome import Page, Start, Welcome
from backroom.engine.log import Data, Event
from backroom.engine.match import AnyMatch, Match
from backroom.engine.moves import Move, move
from backroom.engine.packs.names import Name
from backroom.engine.registry import find_game, game_names
from backroom.engine.steps import Ask, Auto, Chance, Interrupt, Step

__all__ = [
    "AnyGame",
    "AnyMatch",
    "Ask",
    "Auto",
    "BackroomError",
    "Census",
    "Chance",
    "Choice",
    "Data",
    "Draw",
    "Event",
    "Field",
    "FileKind",
    "Form",
    "Game",
    "IllegalMove",
    "Interrupt",
    "Match",
    "Measures",
    "Move",
    "Name",
    "Options",
    "Outcome",
    "PackError",
    "PackWarning",
    "Page",
    "Player",
    "Problem",
    "Record",
    "Result",
    "Roll",
    "SaveError",
    "Scout",
    "SetupError",
    "Start",
    "Step",
    "Told",
    "Values",
    "Vocabulary",
    "Welcome",
    "find_game",
    "game_names",
    "load_match",
    "move",
    "new_match",
    "phrases",
]
