"""What cards are usually worth, in points. A point is one of a goon's strength."""

from math import fsum

from backroom.engine import SHARED_BUDGET, estimate_bytes
from backroom.games.shuffle.content.cards import AT_A_RIVAL, Bonus, Effect, Lasting, Noir

POINT = 0.008  # as a chance of winning
TURNS = 4  # for which a card that lies face up can be expected to serve
RIVAL_WEIGHT = 0.3  # what a rival's loss is worth, next to the same gain of one's own

# To the player on whom the effect falls, or for stealing and seeing, to the one who does it.
_VERBS = {
    "draw": 1.2,
    "discard": -0.8,
    "steal_card": 1.5,
    "steal_loot": 3.0,
    "steal_informant": 0.5,
    "lose_loot": -3.0,
    "new_informant": -0.2,
    "new_agenda": 0.3,
    "see_hand": 0.1,
    "see_agenda": 0.8,
    "search_deck": 1.6,
    "search_discards": 1.8,
    "search_informants": 1.0,
    "play_loot": 0.6,
    "patrol": 0.4,
    "remove_patrol": 0.2,
    "move_scene": 6.0,
    "big_shuffle": 0.0,
    "influence": 0.7,
    "extra_play": 0.3,
    "extra_attempt": 2.5,
    "cancel": 1.5,
}


def verb(what: Effect) -> float:
    points = _VERBS[what.do] * what.count
    if what.top:  # a short search for one kind often finds nothing
        points *= 1 - (0.75 if what.kind else 0.3) ** what.top
    return points


def effect(what: Effect) -> float:
    """An effect's points for the player whose card it is."""
    if what.do in AT_A_RIVAL or what.whom == "you":
        return verb(what)
    return verb(what) * (0.2 if what.whom == "everyone" else -RIVAL_WEIGHT)


def effects(several: tuple[Effect, ...]) -> float:
    return fsum(map(effect, several))


@SHARED_BUDGET.cache(estimate_bytes)
def when_played(card: Noir) -> float:
    """The points of a card's effects: for whoever plays it, or crosses it if it is a Patrol."""
    return effects(card.effects)


def _bonus(bonus: Bonus) -> float:
    """A bonus's points, discounted for each condition that an attempt must meet."""
    narrowed = sum(x is not None for x in (bonus.column, bonus.level, bonus.direction))
    return bonus.influence * 0.45**narrowed


@SHARED_BUDGET.cache(estimate_bytes)
def in_an_attempt(card: Lasting) -> float:
    """A card's points in one attempt, for the player who makes it."""
    triggers = (effects(card.after_success) + effects(card.after_failure)) / 2
    influence = card.influence + fsum(map(_bonus, card.bonuses))
    return influence + triggers + 0.6 * card.goons - 0.5 * card.no_goons


@SHARED_BUDGET.cache(estimate_bytes)
def face_up(card: Lasting) -> float:
    """A face-up card's points. An ability counts by half, since it is used instead of another."""
    if isinstance(card, Noir) and card.spent:
        return 0.7 * in_an_attempt(card) + effects(card.ability)
    each_turn = in_an_attempt(card) + effects(card.each_turn) + card.draws * _VERBS["draw"]
    safety = 0.2 * (card.guarded + card.no_reactions) + 0.05 * card.loot_limit
    return TURNS * (each_turn + max(0.0, effects(card.ability)) / 2 + safety)


@SHARED_BUDGET.cache(estimate_bytes)
def in_hand(card: Noir) -> float:
    """A card that takes a turn to play is worth only part of what it does."""
    does = when_played(card)
    if card.kind == "goon":
        return card.strength + does / 2
    if card.kind == "reaction":
        return does
    if card.kind == "patrol":
        return 0.3 * abs(in_an_attempt(card) + does)
    return 0.6 * does + 0.4 * face_up(card)
