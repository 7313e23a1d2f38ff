"""What cards are usually worth, in points. A point is one of a goon's strength."""

from math import fsum
from typing import NamedTuple

from backroom.engine import grammar
from backroom.games.shuffle.content.card_set import CardSet
from backroom.games.shuffle.content.cards import Bonus, Lasting, Noir
from backroom.games.shuffle.content.rule_types import AT_A_RIVAL, Effect, Rule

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
# What these do in a position is found by trying them. This is only what a card with one is worth.
_TRIED = {
    "discard_kind": -1.4,
    "swap_hands": 2.0,
    "skip_turn": -5.0,
    "lock_scene": 2.5,
    "see_changes": 0.6,
    "discard_change": 0.2,
}
_USUAL = _VERBS | _TRIED
HOLDS = 0.6  # how often a condition is taken to hold
COUNTED = 1.5  # how many things an amount is taken to be for
# Those whose worth to oneself depends on the position
_VARYING = (
    *("discard", "lose_loot", "search_discards", "search_informants", "play_loot"),
    *("remove_patrol", "new_agenda", "move_scene", "big_shuffle", "extra_attempt"),
)
_OF_THE_TURN = ("cancel", "influence", "extra_play", "extra_attempt")


def verb(what: Effect) -> float:
    points = _USUAL[what.do] * what.count
    if what.top:  # a short search for one kind often finds nothing
        points *= 1 - (0.75 if what.kind else 0.3) ** what.top
    return points


def effect(what: Effect) -> float:
    """An effect's points for the player whose card it is."""
    if not what.plain:
        return _composed(what)
    if what.do in AT_A_RIVAL or what.whom == "you":
        return verb(what)
    return verb(what) * (0.2 if what.whom == "everyone" else -RIVAL_WEIGHT)


def _composed(what: Effect) -> float:
    points, instead = effects(what.also) + effects(what.cost), effects(what.otherwise)
    if what.do == "choose":
        points += fsum(sorted(map(effect, what.options))[-what.count :])
    elif what.do in _USUAL:
        times = min(COUNTED, what.most / max(1, abs(what.count))) if what.per else 1
        points += times * effect(what.bare(what.count))
    if what.cost or what.may:
        points = max(points, instead)
    return HOLDS * points + (1 - HOLDS) * instead if what.if_ or what.if_any else points


def needs_a_try(several: tuple[Effect, ...]) -> bool:
    return any(not each.plain or each.do in _TRIED for each in several)


def _rule(rule: Rule) -> float:
    """A rule's points in one round."""
    often = 1.0 if rule.on in ("turn_begins", "turn_ends") else 0.15 if rule.on == "robbed" else 0.5
    often *= (HOLDS if rule.if_ or rule.if_any else 1) * (2 if rule.whose == "rival" else 1)
    return min(often / rule.every, (rule.limit or TURNS) / TURNS) * effects(rule.effects)


def effects(several: tuple[Effect, ...]) -> float:
    return fsum(map(effect, several))


def _bonus(bonus: Bonus) -> float:
    """A bonus's points, discounted for each condition that an attempt must meet."""
    narrowed = sum(x is not None for x in (bonus.column, bonus.level, bonus.direction))
    points = bonus.influence * 0.45**narrowed
    if bonus.per:
        points *= min(COUNTED, bonus.most / max(1, abs(bonus.influence)))
    return points * HOLDS if bonus.if_ or bonus.if_any else points


def _in_an_attempt(card: Lasting) -> float:
    """A card's points in one attempt, for the player who makes it."""
    triggers = (effects(card.after_success) + effects(card.after_failure)) / 2
    influence = card.influence + fsum(map(_bonus, card.bonuses))
    return influence + triggers + 0.6 * card.goons - 0.5 * card.no_goons


def _face_up(card: Lasting) -> float:
    """A face-up card's points. An ability counts by half, since it is used instead of another."""
    if isinstance(card, Noir) and card.spent:
        return 0.7 * _in_an_attempt(card) + effects(card.ability)
    each_turn = _in_an_attempt(card) + effects(card.each_turn) + card.draws * _VERBS["draw"]
    each_turn += fsum(map(_rule, card.rules))
    safety = 0.2 * (card.guarded + card.no_reactions) + 0.05 * card.loot_limit
    return TURNS * (each_turn + max(0.0, effects(card.ability)) / 2 + safety)


def _in_hand(card: Noir) -> float:
    """A card that takes a turn to play is worth only part of what it does."""
    does = effects(card.effects)
    if card.cost and card.kind != "patrol":
        does += effects(card.cost)
    if card.kind == "goon":
        return card.strength + does / 2
    if card.kind == "reaction":
        return does
    if card.kind == "patrol":
        return 0.3 * abs(_in_an_attempt(card) + does)
    return 0.6 * does + 0.4 * _face_up(card)


def _loot_as_money(pack: CardSet) -> float:
    """What any Loot in play is worth, by the share of cards that count Loot or cost some."""

    def uses_loot(card: Lasting) -> bool:
        cost, own = (card.cost, card.effects) if isinstance(card, Noir) else ((), ())
        inside = [*grammar.every_effect(own + card.ability)]
        costs = [*cost, *(x for each in inside for x in each.cost)]
        counts = [x for each in inside for x in each.counts]
        counts += [x for bonus in card.bonuses for x in bonus.counts]
        return any(x.do == "lose_loot" for x in costs) or any(x.count == "loot" for x in counts)

    cards = pack.lasting.values()
    return min(2.0, 12 * sum(map(uses_loot, cards)) / len(cards))


class Text(NamedTuple):
    """Several effects, sorted by what their value depends on."""

    fixed: float  # the points of those that are always worth the same
    varying: tuple[Effect, ...]
    aimed: tuple[Effect, ...]  # at one rival
    edge: int  # influence
    extra_play: bool
    attempting: bool  # they leave room for an attempt


def text(several: tuple[Effect, ...]) -> Text:
    if needs_a_try(several):
        several = ()
    fixed, varying, aimed, edge = 0.0, [], [], 0
    for each in several:
        if each.do == "influence":
            edge += each.count
        elif each.whom == "rival" and each.do not in ("big_shuffle", "extra_attempt"):
            aimed.append(each)
        elif each.whom != "you" or each.do in _VARYING:
            varying.append(each)
        elif each.do not in AT_A_RIVAL:
            fixed += verb(each)
    verbs = [each.do for each in several]
    again = "extra_play" in verbs
    return Text(fixed, tuple(varying), tuple(aimed), edge, again, again or "extra_attempt" in verbs)


class Points:
    """A pack's cards by key. Get it from `CardSet.derived`, so that it is worked out once."""

    def __init__(self, pack: CardSet) -> None:
        cards, lasting = pack.card.items(), pack.lasting.items()
        self.in_hand = {key: _in_hand(card) for key, card in cards}
        self.face_up = {key: _face_up(card) for key, card in lasting}
        if money := _loot_as_money(pack):
            for key in pack.of_kind["loot"]:
                self.face_up[key] += money * pack.card[key].lasts
                self.in_hand[key] += 0.4 * money * pack.card[key].lasts
        self.effects = {key: effects(card.effects) for key, card in cards}
        self.hiring = {  # what it costs
            key: x - self.effects[key] / 2 - effects(pack.card[key].cost) / 2
            for key, x in pack.strengths.items()
        }
        self.cheapest_hiring = min(self.hiring.values(), default=0.0)
        self.usual = fsum(self.in_hand[x] for x in pack.piles[True]["noir"]) / max(
            1, len(pack.piles[True]["noir"])
        )  # of a card that nobody has seen
        # The cards whose play or ability is judged by trying it
        self.tried = frozenset(key for key, x in cards if x.cost or needs_a_try(x.effects))
        self.composed = frozenset(  # those on which anything is
            key
            for key, x in (*lasting, *pack.change.items())
            for several in (
                *(getattr(x, name, ()) for name in ("effects", "ability")),
                *(rule.effects for rule in pack.rules.get(key, ())),
            )
            if needs_a_try(several)
        )
        self.tried_ability = frozenset(key for key, x in lasting if needs_a_try(x.ability))
        # Of a Patrol or an empty place, for whoever crosses it
        self.help = {"": 0.0} | {
            key: _in_an_attempt(pack.card[key]) + self.effects[key]
            for key in pack.of_kind["patrol"]
        }
        self.ability = {key: text(card.ability) for key, card in lasting if card.ability}
        self.played = {key: text(pack.card[key].effects) for key in pack.playable}
        # What a Reaction does besides changing the turn
        self.reacting = {
            key: text(tuple(x for x in pack.card[key].effects if x.do not in _OF_THE_TURN))
            for key in pack.of_kind["reaction"]
        }
