"""Patrols: helpful ones go where the seat has work to do, and the others guard what it has."""

from backroom.engine import Move
from backroom.games.shuffle.cards import COLUMNS, LEVELS, MIDTOWN
from backroom.games.shuffle.players import worth
from backroom.games.shuffle.players.outlook import Outlook
from backroom.games.shuffle.state import PLACES, Game


def _help(m: Game, key: str) -> float:
    """To whoever crosses it."""
    card = m.pack.card.get(key)
    return worth.in_an_attempt(card) + worth.effects(card.effects) if card else 0.0


def _interest(outlook: Outlook, place: str) -> float:
    """What a point of help at this place is worth to the seat, given that it helps rivals too."""
    matched = outlook.matched
    if place in COLUMNS:
        return -1.0 if matched[COLUMNS.index(place)] else 0.2 + 0.4 * sum(matched)
    level = LEVELS.index(place)
    if level == MIDTOWN:
        return 0.3 - 0.4 * sum(matched)
    for stacks, done in zip(outlook.m.state.city, matched, strict=True):
        if not done and stacks.levels[level] and outlook.wants[stacks.levels[level][-1]]:
            return 0.8
    return -0.3


def _putting(outlook: Outlook, key: str, place: str) -> float:
    m = outlook.m
    old = m.state.patrols[PLACES.index(place)]
    return (_help(m, key) - _help(m, old)) * _interest(outlook, place)


def points(outlook: Outlook, chosen: Move) -> float:
    """For posting a Patrol from the hand, moving one or removing one."""
    m = outlook.m
    if chosen.verb == "patrol":
        return _putting(outlook, *chosen.args) - worth.in_hand(m.pack.card[chosen.args[0]])
    left = _putting(outlook, "", chosen.args[0])
    if chosen.verb == "remove":
        return left
    return left + _putting(outlook, m.state.patrols[PLACES.index(chosen.args[0])], chosen.args[1])


def best_removal(outlook: Outlook) -> float:
    posted = (place for place, key in zip(PLACES, outlook.m.state.patrols, strict=True) if key)
    return max([0.0, *[_putting(outlook, "", place) for place in posted]])
