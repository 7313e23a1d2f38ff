"""The events of a score's plan and what follows it, as lines of the story."""

from collections.abc import Callable

from backroom.engine import Data

LINES: dict[str, Callable[[Data], str]] = {}
