"""What a rival's play would cost the seat, and so what it is worth to cancel it."""

from math import fsum

from backroom.games.shuffle.bots import card_values
from backroom.games.shuffle.bots.card_values import HOLDS, POINT, RIVAL_WEIGHT
from backroom.games.shuffle.bots.outlook import Outlook
from backroom.games.shuffle.content.rule_types import AT_A_RIVAL, Effect
from backroom.games.shuffle.rules import city
from backroom.games.shuffle.state import attempt_of

SWAY = 0.15  # what a point of influence does to the chance of an attempt
SUCCEEDS = 0.6  # an attempt that has only been declared


def harm(outlook: Outlook, key: str | None, target: str | None) -> float:
    """Of this card, or with none of the attempt that has been declared."""
    if key is None:
        return -SUCCEEDS * outlook.stake(attempt_of(outlook.m))
    card = outlook.m.pack.card[key]
    if card.kind == "patrol":
        return outlook.points.in_hand[key] * POINT
    total = fsum(_harm_of(outlook, each, target) for each in card.effects)
    return total + RIVAL_WEIGHT * outlook.points.face_up[key] * POINT


def _harm_of(outlook: Outlook, what: Effect, target: str | None) -> float:
    m = outlook.m
    if not what.plain:
        own = (what.bare(what.count),) if what.do not in ("choose", "nothing", "by_hand") else ()
        worst = max((_harm_of(outlook, x, target) for x in what.options), default=0.0)
        total = worst + fsum(_harm_of(outlook, x, target) for x in own + what.also)
        return total * (HOLDS if what.if_ or what.if_any else 1)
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
