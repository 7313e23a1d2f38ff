"""Importing this registers `backroom_violet` and the rest with OpenSpiel (docs/openspiel.md).

The names in `__all__` are public. Every submodule is private.
"""

from backroom.engine.errors import missing

try:
    import pyspiel  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(missing(__name__, "open_spiel"), name=error.name) from None

from backroom.openspiel.action_numbers import VocabularyError
from backroom.openspiel.game import SpielGame, register_installed, wrap
from backroom.openspiel.state import SpielState

__all__ = ["SpielGame", "SpielState", "VocabularyError", "wrap"]

register_installed()
