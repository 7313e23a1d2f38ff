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
            values = _card_points(m, seat, moves)
        elif type(step) is goons.Hire:
            chosen = goon_choice.choose(Outlook(m, seat, self._memory))
            return chosen if chosen in moves else moves[0]
        else:
            values = _values(Outlook(m, seat, self._memory), moves)
        return moves[values.index(max(values))]


def _values(outlook: Outlook, moves: Sequence[Move]) -> list[float]:
    """What each move adds to the seat's chance of winning. Doing nothing adds 0."""
    plays, values, leaders = Plays(outlook), [], None
    for each in moves:
        match each.verb:
            case "attempt":  # only the best of them needs its true value
                if leaders is None:
                    best, leaders = plays.tries.leader(moves)
                value = best if each in leaders else UNLISTED
            case "patrol" | "reassign" | "remove":
                value = plays.patrol_values.points(each) * POINT
            case "play":
                value = plays.card(*each.args)
            case "ability":
                value = plays.ability(each.args[0])
            case "target":
                resolving: Any = outlook.m.stack[-2]
                value = plays.aimed(resolving.effects, each.args[0])
            case "react":
                step: Any = outlook.m.step
                value = reaction_choice.value(outlook, plays, step, each.args[0])
            case "move":
                value = outlook.forecast.gain(city.shift_of(each))
            case _:
                value = 0.0
        values.append(value)
    return values


def _card_points(m: ShuffleMatch, seat: str, moves: Sequence[Move]) -> list[float]:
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
