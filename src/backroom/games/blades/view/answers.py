"""With a GM: the questions that the crew has asked in this scene, which stay on the table."""

from itertools import islice

from backroom.engine import Data
from backroom.games.blades import words
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.view import types
from backroom.games.blades.view.recent_events import SCENE_STARTS

_MOST_SHOWN = 3
_LOOK_BACK = 200  # events, so that a view costs no more in a long scene


def owed(m: BladesMatch) -> list[types.Answer]:
    """The latest few, newest first. The GM may answer aloud, so none is ever marked as answered."""
    found: list[types.Answer] = []
    text = None
    for n, kind, data in islice(m.latest_events(), _LOOK_BACK):
        if kind in SCENE_STARTS or len(found) == _MOST_SHOWN:
            break
        if kind in ("answer", "no_roll"):
            text = text or _how_fully(kind, data)  # the last, if the GM overruled the roll
        elif kind == "attempt":
            if text and data["purpose"] == "gather":
                found.append(types.Answer(n, data["who"], data["action"], data["goal"], text))
            text = None
    return found


def _how_fully(kind: str, data: Data) -> str:
    if kind == "no_roll":
        return "No roll was needed."
    level = data["level"]
    return f"{words.grade(level, srd=data['srd']).capitalize()} answer. {words.ANSWERS[level]}"
