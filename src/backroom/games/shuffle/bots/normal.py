"""The `normal` player: it puts a value on every move, and makes the best."""

from collections.abc import Sequence
from typing import Any

from backroom.engine import Move
from backroom.games.shuffle.bots import card_values, goon_choice, reaction_choice
from backroom.games.shuffle.bots.attempt_values import UNLISTED
from backroom.games.shuffle.bots.card_values import POINT
from backroom.games.shuffle.bots.outlook import ForecastCache, Outlook
from backroom.games.shuffle.bots.plays import Plays
from backroom.games.shuffle.rules import city, goons, hands, informants, loot
from backroom.games.shuffle.state import ShuffleMatch

# The questions that only the cards themselves decide
_CARD_CHOICES = frozenset(
    (
        hands.Discard,
        hands.SearchDeck,
        hands.SearchDiscards,
        informants.SearchInformants,
        loot.LoseLoot,
        loot.PlayLoot,
    )
)


class Normal:
    def __init__(self) -> None:
        self._memory = ForecastCache()

    def choose(self, m: ShuffleMatch, seat: str, moves: Sequence[Move]) -> Move:
        step = m.stack[-1]
        if type(step) in _CARD_CHOICES:
            values = [_card_points(m, seat, each) if each.args else 0.0 for each in moves]
        elif type(step) is goons.Hire:
            chosen = goon_choice.choose(Outlook(m, seat, self._memory))
            return chosen if chosen in moves else moves[0]
        else:
            values = _values(Outlook(m, seat, self._memory), moves)
        return moves[values.index(max(values))]


def _values(outlook: Outlook, moves: Sequence[Move]) -> list[float]:
    """What each move adds to the seat's chance of winning. Doing nothing adds 0."""
    plays, values, tries = Plays(outlook), [], None
    for each in moves:
        if each.verb == "attempt":
            tries = plays.tries.leading(moves) if tries is None else tries
            values.append(tries.get(each, UNLISTED))
        else:
            values.append(_value(outlook, plays, each) if each.args else 0.0)
    return values


def _value(outlook: Outlook, plays: Plays, chosen: Move) -> float:
    m, key = outlook.m, chosen.args[0]
    match chosen.verb:
        case "patrol" | "reassign" | "remove":
            return plays.patrol_values.points(chosen) * POINT
        case "play":
            return plays.card(m.pack.card[key], chosen.args[1] if chosen.args[1:] else None)
        case "ability":
            return plays.ability(key)
        case "target":
            resolving: Any = m.stack[-2]
            return plays.effects(tuple([x for x in resolving.effects if x.whom == "rival"]), key)
        case "react":
            step: Any = m.step
            return reaction_choice.value(outlook, plays, step, m.pack.card[key])
    return outlook.forecast.gain(*city.shift_of(chosen))


def _card_points(m: ShuffleMatch, seat: str, chosen: Move) -> float:
    """The points for taking a card, giving one up, or putting Loot into play for free."""
    key, step = chosen.args[0], m.stack[-1]
    if (card := m.pack.card.get(key)) is None:  # an informant
        present = m.pack.lasting.get(m.state.players[seat].informant)
        return card_values.face_up(m.pack.lasting[key]) - (
            card_values.face_up(present) if present else 0
        )
    if type(step) is loot.LoseLoot:
        return card_values.face_up(card) * (-1 if step.owner == seat else 1)
    if chosen.verb == "play":
        return card_values.face_up(card) + card_values.when_played(card)
    return -card_values.in_hand(card) if chosen.verb == "discard" else 1 + card_values.in_hand(card)
