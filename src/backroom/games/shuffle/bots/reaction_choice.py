"""Reactions: one that cancels is kept for a play that would hurt."""

from math import fsum

from backroom.games.shuffle.bots import card_values
from backroom.games.shuffle.bots.card_values import POINT, RIVAL_WEIGHT
from backroom.games.shuffle.bots.outlook import Outlook
from backroom.games.shuffle.bots.plays import KEPT, Plays
from backroom.games.shuffle.content.cards import AT_A_RIVAL, Effect
from backroom.games.shuffle.rules import city
from backroom.games.shuffle.rules.reactions import React
from backroom.games.shuffle.state import attempt_of

SWAY = 0.15  # what a point of influence does to the chance of an attempt
SUCCEEDS = 0.6  # an attempt that has only been declared


def value(outlook: Outlook, plays: Plays, step: React, key: str) -> float:
    """The value of answering with this card, as a chance of winning."""
    total = -KEPT * outlook.points.in_hand[key] * outlook.price
    for each in outlook.m.pack.card[key].effects:
        if each.do == "cancel":
            total += _harm(outlook, step)
        elif each.do == "influence" and step.occasion == "attempt":
            total += each.count * SWAY * outlook.stake(attempt_of(outlook.m))
    return total + plays.text(outlook.points.reacting[key], None)


def _harm(outlook: Outlook, step: React) -> float:
    if step.card is None:
        return -SUCCEEDS * outlook.stake(attempt_of(outlook.m))
    card = outlook.m.pack.card[step.card]
    if card.kind == "patrol":
        return outlook.points.in_hand[step.card] * POINT
    harm = fsum(_harm_of(outlook, each, step.target) for each in card.effects)
    return harm + RIVAL_WEIGHT * outlook.points.face_up[step.card] * POINT


def _harm_of(outlook: Outlook, what: Effect, target: str | None) -> float:
    m = outlook.m
    if what.do == "big_shuffle":
        return -outlook.forecast.shuffle_gain()
    if what.do == "move_scene":  # whoever spends such a card means it, so assume the worst
        worst = max([0.0, *[-outlook.forecast.gain(shift) for shift in city.allowed(m, what)]])
        return worst + RIVAL_WEIGHT * card_values.verb(what) * POINT
    if what.do == "extra_attempt":
        return SUCCEEDS * outlook.threat(m.state.active) / len(m.seats)
    if what.whom in ("rivals", "everyone") or (what.whom == "rival" and target == outlook.seat):
        return card_values.verb(what) * POINT * (1 if what.do in AT_A_RIVAL else -1)
    return RIVAL_WEIGHT * card_values.effect(what) * POINT if what.whom == "you" else 0.0
