"""The ways in which a user's bot can fail."""

from typing import Literal

from backroom.engine import AnyMatch, BackroomError, SetupError
from backroom.engine.undo import SEATS_NOTE

STAND_IN = "normal"  # takes the seat of a bot that fails in a game with people
Kind = Literal["error", "exit", "stall", "illegal"]
DID: dict[str, str] = {
    "error": "raised an error",
    "exit": "exited",
    "stall": "stalled",
    "illegal": "chose an illegal move",
}


class BotFailed(BackroomError):
    """A bot gave no legal move. The match is unchanged."""

    def __init__(self, bot: str, seat: str, kind: Kind, what: str, traceback: str = "") -> None:
        super().__init__(bot, seat, kind, what, traceback)
        self.bot, self.seat, self.kind, self.what, self.traceback = bot, seat, kind, what, traceback

    def __str__(self) -> str:
        return f"The bot {self.bot} ({self.seat}) {self.what}."

    @property
    def public(self) -> str:
        """What other players may be told. The bot's own words could give away its hand."""
        return self.what if self.kind == "stall" else DID[self.kind]


class BotNotLoaded(SetupError):
    """A bot's code cannot be imported, or is not a bot. No game could be played with it."""


def replacement_note(match: AnyMatch, seat: str, bot: str, what: str) -> str:
    title = match.game.seat_title(seat)
    return f"{SEATS_NOTE}The bot {bot} ({title}) {what}, so the {STAND_IN} bot takes its seat."
