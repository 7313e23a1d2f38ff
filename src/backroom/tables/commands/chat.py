"""Chat. It is no part of the game: no undo takes it back, and no export holds it."""

from datetime import UTC, datetime

from backroom.engine import SetupError, limits
from backroom.engine.forms import read_text
from backroom.tables.model.room import Line
from backroom.tables.model.table import Draft


def say(draft: Draft, seat: str, text: str) -> None:
    if not (words := read_text("The message", text, limits.NOTE_LENGTH, one_line=False)):
        raise SetupError("The message is empty.")
    draft.room.chat_length += 1
    name = draft.seat(seat).person or seat
    draft.said = Line(draft.room.chat_length, seat, name, words, datetime.now(UTC))
