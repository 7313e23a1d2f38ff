"""The events of a scoundrel's life between rolls, as lines of the story."""

from collections.abc import Callable

from backroom.engine import Data

LINES: dict[str, Callable[[Data], str]] = {}
