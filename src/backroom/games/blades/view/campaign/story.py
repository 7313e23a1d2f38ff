"""The events of a campaign without a GM, as lines of the story."""

from collections.abc import Callable

from backroom.engine import Data
from backroom.games.blades.words import quoted, sentence

LINES: dict[str, Callable[[Data], str]] = {
    "campaign": lambda d: f"{sentence(d['name'])} {d['premise']}",
    "passed": lambda d: f"The crew is past {quoted(d['name'])} before anyone knows it is there.",
    "finale": lambda d: f"{sentence(d['name'])} {d['text']}",
    "fared": lambda d: f"{d['who']}: {d['text']}",
}
