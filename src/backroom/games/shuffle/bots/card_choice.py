"""The questions that only the cards themselves decide."""

from collections.abc import Sequence
from typing import Any

from backroom.engine import Move
from backroom.games.shuffle.bots import card_values
from backroom.games.shuffle.rules import hands, informants, loot
from backroom.games.shuffle.state import ShuffleMatch

STEPS = frozenset(
    (
        hands.Discard,
        hands.SearchDeck,
        hands.SearchDiscards,
        informants.SearchInformants,
        loot.LoseLoot,
        loot.PlayLoot,
    )
)


def points_of(m: ShuffleMatch, seat: str, moves: Sequence[Move]) -> list[float]:
    """The points for taking a card, giving one up, or putting Loot into play for free."""
    step: Any = m.stack[-1]
    points, asked = m.pack.derived(card_values.Points), type(step)
    keys = [each.args[0] if each.args else "" for each in moves]
    if asked is hands.Discard:
        return [-points.in_hand[key] for key in keys]
    if asked is loot.LoseLoot:
        return [points.face_up[key] * (-1 if step.owner == seat else 1) for key in keys]
    if asked is loot.PlayLoot:
        return [points.face_up[key] + points.effects[key] if key else 0.0 for key in keys]
    if asked is informants.SearchInformants:
        present = points.face_up.get(m.state.players[seat].informant, 0.0)
        return [points.face_up[key] - present if key else 0.0 for key in keys]
    return [1 + points.in_hand[key] if key else 0.0 for key in keys]
