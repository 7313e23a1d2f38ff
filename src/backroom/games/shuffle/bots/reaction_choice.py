"""Reactions: one that cancels is kept for a play that would hurt."""

from backroom.games.shuffle.bots.harms import SWAY, harm
from backroom.games.shuffle.bots.outlook import Outlook
from backroom.games.shuffle.bots.plays import KEPT, Plays
from backroom.games.shuffle.rules.reactions import React
from backroom.games.shuffle.state import attempt_of


def value(outlook: Outlook, plays: Plays, step: React, key: str) -> float:
    """The value of answering with this card, as a chance of winning."""
    total = -KEPT * outlook.points.in_hand[key] * outlook.price
    if key in outlook.points.tried:
        return total + plays.trials.card(key, None) - plays.trials.present
    for each in outlook.m.pack.card[key].effects:
        if each.do == "cancel":
            total += harm(outlook, step.card, step.target)
        elif each.do == "influence" and step.occasion == "attempt":
            total += each.count * SWAY * outlook.stake(attempt_of(outlook.m))
    return total + plays.text(outlook.points.reacting[key], None)
