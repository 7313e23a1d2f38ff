"""The `normal` player: it puts a value on every move, and makes the best."""

from collections.abc import Sequence

from backroom.engine import Move
from backroom.games.shuffle.bots import card_values, goon_choice, reaction_choice
from backroom.games.shuffle.bots.card_values import POINT
from backroom.games.shuffle.bots.outlook import ForecastCache, Outlook
from backroom.games.shuffle.bots.plays import Plays
from backroom.games.shuffle.rules import city, effects, goons, loot, reactions, turns
from backroom.games.shuffle.state import ShuffleMatch


class Normal:
    def __init__(self) -> None:
        self._memory = ForecastCache()

    def choose(self, m: ShuffleMatch, seat: str, moves: Sequence[Move]) -> Move:
        outlook = Outlook(m, seat, self._memory)
        if isinstance(m.step, goons.Hire):
            chosen = goon_choice.choose(outlook)
            return chosen if chosen in moves else moves[0]
        plays = Plays(outlook)
        return max(moves, key=lambda each: _value(outlook, plays, each))


def _value(outlook: Outlook, plays: Plays, chosen: Move) -> float:
    """What the move adds to the seat's chance of winning. Doing nothing adds 0."""
    m, step = outlook.m, outlook.m.step
    if not chosen.args:
        return 0.0
    key = chosen.args[0]
    match chosen.verb:
        case "attempt":
            return plays.tries.values().get(chosen, -1.0)
        case "move":
            return outlook.forecast.gain(*city.shift_of(chosen))
        case "ability":
            return plays.ability(key)
        case "play" if isinstance(step, turns.Play):
            return plays.card(m.pack.card[key], chosen.args[1] if chosen.args[1:] else None)
        case "react" if isinstance(step, reactions.React):
            return reaction_choice.value(outlook, plays, step, m.pack.card[key])
        case "target" if isinstance(resolving := m.stack[-2], effects.Resolve):
            return plays.effects(tuple(x for x in resolving.effects if x.whom == "rival"), key)
        case "patrol" | "reassign" | "remove":
            return plays.patrol_values.points(chosen) * POINT
    return _card_points(m, outlook.seat, chosen) * POINT


def _card_points(m: ShuffleMatch, seat: str, chosen: Move) -> float:
    """The points for taking a card, giving one up, or putting Loot into play for free."""
    key, step = chosen.args[0], m.step
    if key not in m.pack.card:  # an informant
        present = m.pack.lasting.get(m.state.players[seat].informant)
        return card_values.face_up(m.pack.lasting[key]) - (
            card_values.face_up(present) if present else 0
        )
    card = m.pack.card[key]
    if isinstance(step, loot.LoseLoot):
        return card_values.face_up(card) * (-1 if step.owner == seat else 1)
    if chosen.verb == "play":
        return card_values.face_up(card) + card_values.effects(card.effects)
    return -card_values.in_hand(card) if chosen.verb == "discard" else 1 + card_values.in_hand(card)
