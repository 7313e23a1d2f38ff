"""The wording that every question shares: who is awaited, and why a move is out of turn."""

from typing import ClassVar

from backroom.engine import Move
from backroom.games.shuffle import wording
from backroom.games.shuffle.rules import costs
from backroom.games.shuffle.state import ShuffleMatch, name_of

_CARD_VERBS = ("play", "goon", "react", "patrol")
_WHEN = {
    "goon": "A goon is hired during an attempt, and is never the turn’s play.",
    "reaction": "A Reaction answers another player’s play.",
    "patrol": "A Patrol is posted as your turn’s play.",
    "action": "An Action can only be your turn’s play.",
    "loot": "Loot is played as your turn’s play.",
}


class Question:
    """Mixed into each `Ask`. A refusal looks only at the seat's own hand."""

    __slots__ = ()
    asks: ClassVar[str]  # the prompt, if it never varies
    doing: ClassVar[str] = "choose"  # as the other seats are told

    def prompt(self, m: ShuffleMatch, seat: str) -> str:
        return self.asks

    def label(self, m: ShuffleMatch, seat: str, move: Move) -> str:
        """By default a move is a verb and a card, or `nothing`."""
        if not move.args:
            return wording.LEAVE_IT
        return wording.with_text(move.verb.capitalize(), m.pack.lasting[move.args[0]])

    def waiting_prompt(self, m: ShuffleMatch) -> str:
        return f"Waiting for {name_of(m, m.waiting[0])} to {self.doing}."

    def why_not(self, m: ShuffleMatch, seat: str, text: str) -> str | None:
        verb, *words = text.split(" ")
        if verb == "attempt":
            return "A Scene Change is tried as your turn’s play."
        if verb == "ability":
            return "You can use one ability a turn, before you draw."
        if verb not in _CARD_VERBS or not words:
            return None
        if words[0] not in m.state.players[seat].hand:
            return "You hold no such card."
        if reason := self.why_not_card(m, seat, words[0]):
            return costs.refusal(m, seat, words[0]) or reason
        return _WHEN[m.pack.card[words[0]].kind]

    def why_not_card(self, m: ShuffleMatch, seat: str, key: str) -> str | None:
        """Why a card in the hand was refused, if its kind can be played at this step."""
        return None
