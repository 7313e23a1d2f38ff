"""The `normal` player: it puts a value on every move, and makes the best."""

from collections.abc import Sequence
from typing import Any

from backroom.engine import Move, grammar
from backroom.games.shuffle.bots import card_choice, goon_choice, play_choice, reaction_choice
from backroom.games.shuffle.bots.card_values import POINT
from backroom.games.shuffle.bots.outlook import ForecastCache, Outlook
from backroom.games.shuffle.bots.patrol_choice import PatrolValues
from backroom.games.shuffle.bots.plays import Plays
from backroom.games.shuffle.bots.trials import Trials, lock_value
from backroom.games.shuffle.rules import city, goons, locks, patrols, turns
from backroom.games.shuffle.state import ShuffleMatch

_OF_THE_GRAMMAR = frozenset((grammar.Offer, grammar.Claim, grammar.Choose, grammar.SettleByHand))


class Normal:
    def __init__(self) -> None:
        self._memory = ForecastCache()

    def choose(self, m: ShuffleMatch, seat: str, moves: Sequence[Move]) -> Move:
        asked = type(m.stack[-1])
        if asked is goons.Hire:
            chosen = goon_choice.choose(Outlook(m, seat, self._memory))
            return chosen if chosen in moves else moves[0]
        if asked is turns.Play:
            return play_choice.choose(Outlook(m, seat, self._memory), moves)
        if asked in card_choice.STEPS:
            values = card_choice.points_of(m, seat, moves)
        elif asked is patrols.Dispatch or asked is patrols.Recall:
            points = PatrolValues(Outlook(m, seat, self._memory)).points
            values = [points(each) * POINT if each.args else 0.0 for each in moves]
        elif asked in _OF_THE_GRAMMAR:
            return Trials(Outlook(m, seat, self._memory)).best_answer(moves)
        else:
            values = _values(Outlook(m, seat, self._memory), moves)
        return moves[values.index(max(values))]


def _values(outlook: Outlook, moves: Sequence[Move]) -> list[float]:
    """What each move adds to the seat's chance of winning. Doing nothing adds 0."""
    plays, values = Plays(outlook), []
    for each in moves:
        match each.verb:
            case "ability":
                value = plays.ability(each.args[0])
            case "target":
                resolving: Any = outlook.m.stack[-2]
                value = plays.at_target(resolving, each.args[0])
            case "react":
                step: Any = outlook.m.step
                value = reaction_choice.value(outlook, plays, step, each.args[0])
            case "move":
                value = outlook.forecast.gain(city.shift_of(each))
            case "lock":
                value = lock_value(outlook, locks.lock_of(outlook.seat, each))
            case _:
                value = 0.0
        values.append(value)
    return values
