"""Choices that follow from a card, which a bot may make if it played the card for a person."""

from typing import ClassVar

from backroom.engine import QuestionKind
from backroom.games.shuffle.state import ShuffleMatch


class FollowUp:
    __slots__ = ()

    small_kind: ClassVar[QuestionKind | None] = QuestionKind(
        "effects", "Aiming a card that the bot played for me", {"bot": "Let a bot answer"}, "bot"
    )
    follows_up: ClassVar[bool] = True

    def is_small(self, m: ShuffleMatch, seat: str) -> bool:
        return seat != m.state.active
