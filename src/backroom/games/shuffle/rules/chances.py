"""The odds of an attempt, from what one seat knows."""

from collections import Counter

from msgspec import Struct

from backroom.engine import grammar
from backroom.games.shuffle import odds, resample
from backroom.games.shuffle.rules import attempts, costs, modifiers, scene_changes
from backroom.games.shuffle.state import Attempt, ShuffleMatch

_COUNTS_CHANGED = {
    "lose_loot": "loot",
    "steal_loot": "loot",
    "patrol": "patrols",
    "remove_patrol": "patrols",
}


class RevealOdds(Struct):
    success: float
    shuffle: float
    with_goons: float | None


class GoonOdds(Struct):
    swing: int  # the strength that would turn the result
    others: list[str]
    could_turn: float


def hired_strength(m: ShuffleMatch, attempt: Attempt, seat: str, key: str) -> int:
    card = m.pack.card[key]
    return modifiers.goon_strength(m, attempt, seat, card.strength) if card.kind == "goon" else 0


def own_goons(m: ShuffleMatch, attempt: Attempt, seat: str | None) -> int:
    """All that the seat's hand could still add or take away."""
    if seat is None or seat in attempt.passed or attempts.goons_barred(m, attempt):
        return 0
    hand = (key for key in m.state.players[seat].hand if costs.allowed(m, seat, key))
    return sum(hired_strength(m, attempt, seat, key) for key in hand)


def can_be_told(m: ShuffleMatch, attempt: Attempt) -> bool:
    """There are no odds while the attempt itself may change what a bonus counts, or the reveal."""
    s, pack = m.state, m.pack
    if not (pack.scaling or s.upcoming):
        return True
    texts = [pack.card[key].effects for key in attempt.patrols]
    texts += [card.effects for card in pack.scene_changes]
    verbs = {x.do for each in texts for x in grammar.every_effect(each)}
    moved = {"cards", "discards", *(_COUNTS_CHANGED[x] for x in verbs if x in _COUNTS_CHANGED)}
    keys = modifiers.keys_in(m, attempt, s.active)
    bonuses = (x for key in keys for x in pack.scaling.get(key, ()) if x.fits(attempt.way))
    unsure = any(each.count in moved for x in bonuses for each in x.counts)
    return not unsure and not (s.upcoming and "discard_change" in verbs)


def before_the_reveal(m: ShuffleMatch, attempt: Attempt, seat: str | None) -> RevealOdds | None:
    """The odds if nobody else hires a goon: without the active player's goons, and with all."""
    if not can_be_told(m, attempt):
        return None
    s = m.state
    cards = [m.pack.change[key] for key in scene_changes.possible(s, seat)]
    needed = attempt.difficulty - modifiers.total(modifiers.tally(m, attempt))
    bare = odds.reveal(cards, needed)
    help_ = own_goons(m, attempt, seat) if seat == s.active else 0
    if help_ and m.pack.restricted & m.pack.of_kind["goon"] & {*s.players[s.active].hand}:
        help_ = 0  # paying for one goon may rule out another
    helped = float(odds.reveal(cards, needed - help_)["enough"]) if help_ else None
    return RevealOdds(float(bare["enough"]), float(bare["shuffle"]), helped)


def among_goons(m: ShuffleMatch, attempt: Attempt, seat: str | None) -> GoonOdds:
    """Whether the others who are still in hold enough goons, all told, to turn the result."""
    s = m.state
    margin = modifiers.total(modifiers.tally(m, attempt)) - attempt.difficulty
    succeeding = margin >= 0
    swing = margin + 1 if succeeding else -margin
    others = [
        x
        for x in m.seats
        if x != seat and x not in attempt.passed and not (succeeding and x == s.active)
    ]
    certain, hidden = 0, Counter[int]()
    for holder in others:
        known = resample.known_in(m, seat, holder)
        certain += sum(hired_strength(m, attempt, holder, key) for key in known)
        bonus = modifiers.summed(m, "goons", modifiers.keys_in(m, attempt, holder))
        hidden[bonus] += len(s.players[holder].hand) - len(known)
    unseen = (m.pack.card[key] for key in resample.unseen_cards(m, seat))
    pool = (card.strength if card.kind == "goon" else None for card in unseen)
    chance = odds.goons_hold(pool, hidden, swing - certain)
    return GoonOdds(swing, others, float(chance))
