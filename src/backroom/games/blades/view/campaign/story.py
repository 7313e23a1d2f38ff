"""The events of a campaign without a GM, as lines of the story."""

from collections.abc import Callable

from backroom.engine import Data

LINES: dict[str, Callable[[Data], str]] = {}
