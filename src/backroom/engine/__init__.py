"""The engine: matches, steps, chance, forms, saves and packs. It knows no game.

The names in `__all__` are what a game may rely on (docs/add-a-game.md). Every submodule is private.
"""

from backroom.engine import grammar
from backroom.engine.api import load_match, new_match
from backroom.engine.caches import SHARED_BUDGET, CacheBudget, estimate_bytes
from backroom.engine.chance import Draw, Outcome, Roll
from backroom.engine.dice_helpers import awaits_real_dice, roll_dice
from backroom.engine.errors import (
    BackroomError,
    IllegalMove,
    PackError,
    PackWarning,
    Place,
    SaveError,
    SetupError,
    did_you_mean,
)
from backroom.engine.forms import NARRATE, Choice, Field, Form, Values, read_text, read_values
from backroom.engine.game import AnyGame, FileKind, Game, Options, Player, Problem, Result, Topic
from backroom.engine.hooks import components
from backroom.engine.hooks.census import Census, Record, Told
from backroom.engine.hooks.components import Components
from backroom.engine.hooks.encoding import Encoding, Parts, Piece, Tensor, nth, numbered
from backroom.engine.hooks.generator import Generator, Specification
from backroom.engine.hooks.move_kinds import FilledForm, MoveKinds
from backroom.engine.hooks.scout import Measures, Scout
from backroom.engine.hooks.sequel import Sequel
from backroom.engine.hooks.vocabulary import Vocabulary, phrases
from backroom.engine.hooks.welcome import Page, Start, Welcome
from backroom.engine.limits import NAME_LENGTH, NOTE_LENGTH, ODDS_DICE, PACK_BYTES
from backroom.engine.log import Data, Event, LoggedForm
from backroom.engine.match import AnyMatch, Match
from backroom.engine.moves import Move, move
from backroom.engine.odds_helpers import check_whole, fraction_json
from backroom.engine.packs.loader import load_pack, pack_names
from backroom.engine.packs.names import Name, as_key, by_key, check_known, check_unique
from backroom.engine.packs.struct_reader import read_struct
from backroom.engine.pictures import Picture, picture_id, picture_url
from backroom.engine.registry import find_game, game_names
from backroom.engine.steps import Ask, Auto, Chance, Interrupt, QuestionKind, Step
from backroom.engine.words import as_sentence, listed, paragraphs, percent, plural, plural_dice

__all__ = [
    "NAME_LENGTH",
    "NARRATE",
    "NOTE_LENGTH",
    "ODDS_DICE",
    "PACK_BYTES",
    "SHARED_BUDGET",
    "AnyGame",
    "AnyMatch",
    "Ask",
    "Auto",
    "BackroomError",
    "CacheBudget",
    "Census",
    "Chance",
    "Choice",
    "Components",
    "Data",
    "Draw",
    "Encoding",
    "Event",
    "Field",
    "FileKind",
    "FilledForm",
    "Form",
    "Game",
    "Generator",
    "IllegalMove",
    "Interrupt",
    "LoggedForm",
    "Match",
    "Measures",
    "Move",
    "MoveKinds",
    "Name",
    "Options",
    "Outcome",
    "PackError",
    "PackWarning",
    "Page",
    "Parts",
    "Picture",
    "Piece",
    "Place",
    "Player",
    "Problem",
    "QuestionKind",
    "Record",
    "Result",
    "Roll",
    "SaveError",
    "Scout",
    "Sequel",
    "SetupError",
    "Specification",
    "Start",
    "Step",
    "Tensor",
    "Told",
    "Topic",
    "Values",
    "Vocabulary",
    "Welcome",
    "as_key",
    "as_sentence",
    "awaits_real_dice",
    "by_key",
    "check_known",
    "check_unique",
    "check_whole",
    "components",
    "did_you_mean",
    "estimate_bytes",
    "find_game",
    "fraction_json",
    "game_names",
    "grammar",
    "listed",
    "load_match",
    "load_pack",
    "move",
    "new_match",
    "nth",
    "numbered",
    "pack_names",
    "paragraphs",
    "percent",
    "phrases",
    "picture_id",
    "picture_url",
    "plural",
    "plural_dice",
    "read_struct",
    "read_text",
    "read_values",
    "roll_dice",
]
