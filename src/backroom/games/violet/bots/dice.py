"""How a Rogue's bot rerolls and spends a hand."""

from collections.abc import Sequence
from math import inf

from backroom.engine import Move, move
from backroom.games.violet.bots import threats
from backroom.games.violet.bots.needs import Needs
from backroom.games.violet.bots.rerolls import LEFT_OVER, NO_PLAN, SURPLUS_DIE, HandWorths
from backroom.games.violet.bots.styles import GO_WIDE
from backroom.games.violet.rules import epilogue, hands, house, objectives, rolling
from backroom.games.violet.sets import WIDEST, DiceSet, plus, sets_of, source_face
from backroom.games.violet.state import Hand, Heist, hand_of
from backroom.games.violet.traits import Trait, trait_of

_BAIL_DIE = 0.08  # the harm in giving the House a die, when what it destroys need not be burnt
_LAST_HOPE_DIE = 0.1  # and when only Flashes can still save the job
_PATIENCE = 18  # rerolled dice in one roll, while the House still has turns to spend them in
_EASY_PATIENCE = 3
_LAST_RESORT = 0.01  # the most that giving up a Crime is worth while there are dice to spend
_NEVER = -100
_SHAPES = frozenset(("odds", "evens", "cash", "wild", "swap"))
_GIVING_UP = frozenset(("sacrifice", "weaken", "sneak"))


class HandPlayer:
    """It keeps the worths of its latest hand, to save time. No choice depends on that."""

    def __init__(self, *, easy: bool) -> None:
        self.easy = easy
        self.style = GO_WIDE if easy else None  # otherwise the best for each position
        self._latest: HandWorths | None = None

    def choose(self, m: Heist, seat: str, moves: Sequence[Move], *, rerolling: bool) -> Move:
        hand = hand_of(m)
        trait = trait_of(m, hand)
        shapes = [each for each in moves if each.verb in _SHAPES] if hand.slot else None
        wanted = None
        if shapes or rerolling:
            worths = self._latest
            if not (worths and worths.hold_for(m, hand, trait)):
                worths = self._latest = HandWorths(m, hand, trait, self.style)
            wanted = worths.wanted
            if shapes and (shape := _shape(m, seat, shapes, worths)):
                return shape
            if rerolling and (again := _reroll(m, hand, trait, moves, worths, self.easy)):
                return again
        return _spend(m, hand, trait, wanted or Needs(m, self.style), moves)


def _shape(m: Heist, seat: str, shapes: list[Move], worths: HandWorths) -> Move | None:
    """The trait's way of forming a set that gains most, if any gains."""
    hand = hand_of(m)
    best, chosen = worths.of(hand), None
    for each in shapes:
        if m.state.bail and each.args[:1] == (6,):
            continue
        if each.verb == "swap" and max(sets_of(hand.dice)).width < epilogue.payout_needed(m):
            continue
        trial = m.clone()
        trial.play(seat, each)
        if (worth := worths.of(hand_of(trial))) > best:
            best, chosen = worth, each
    return chosen


def last_roll(m: Heist) -> bool:
    """Whether the House is unlikely ever to use the dice that it is given now."""
    return bool(m.state.bail and m.state.hand and m.state.hand.flash and threats.flashes_suffice(m))


def _is_last_hope(m: Heist) -> bool:
    s = m.state
    return not any(map(s.can_act, s.living())) and not objectives.mandatory_met(s)


def _reroll(
    m: Heist, hand: Hand, trait: Trait, moves: Sequence[Move], worths: HandWorths, easy: bool
) -> Move | None:
    if trait.free_rerolls or last_roll(m):
        price, patience = 0.01, hands.reroll_limit(m, hand)
    elif not easy and m.state.house_pool >= house.FIXES_ALL:
        price, patience = SURPLUS_DIE, 3 * _PATIENCE
    elif m.state.bail:
        price, patience = _BAIL_DIE, 3 * (_EASY_PATIENCE if easy else _PATIENCE)
    else:
        price = _LAST_HOPE_DIE if hand.flash and _is_last_hope(m) else worths.wanted.style.house_die
        patience = round((_EASY_PATIENCE if easy else _PATIENCE) * worths.wanted.urgency)
    dice = plus(hand.dice, hand.picked) if hand.picked else hand.dice
    planned, goal = worths.plan(dice, price) if hand.rerolls < patience else NO_PLAN
    picks = [*planned]
    for face in hand.picked:
        if face in picks:
            picks.remove(face)
    if picks and (pick := rolling.PICKS[picks[0]]) in moves:
        return pick
    if not hand.picked:
        return None
    return chase if goal and (chase := move("until", goal)) in moves else rolling.ROLL


def _spend(m: Heist, hand: Hand, trait: Trait, wanted: Needs, moves: Sequence[Move]) -> Move:
    best, chosen, forced = -inf, moves[0], trait.uses_every_die
    dice_first = not m.state.bail and hands.own_dice_left(hand)
    for each in moves:
        if each.verb == "reroll" and best >= _NEVER:  # `_reroll` has turned them down
            continue
        if dice_first and each.verb in _GIVING_UP:
            if best >= _LAST_RESORT:
                continue
            value = min(threats.sacrifice_gain(m, wanted, each), _LAST_RESORT)
        else:
            value = _move_value(m, hand, wanted, each, forced)
        if value > best:
            best, chosen = value, each
    return chosen


def _move_value(m: Heist, hand: Hand, wanted: Needs, each: Move, forced: bool) -> float:
    """How much this move gains over stopping here."""
    s, args = m.state, each.args
    match each.verb:
        case "crime" | "gain" if s.bail:
            return _crime_in_bail(hand, args[0], forced)
        case "crime" | "gain":
            shield = not wanted.crimes_held(args[1] if len(args) > 1 else hand.rogue)
            left_over = 0 if hand.flash else LEFT_OVER * args[0].width
            return wanted.of(args[0]) + shield - left_over
        case "done":
            return 0
        case "keep" | "combine" | "finish":
            return 100
        case "extend" if not s.bail:
            return 1 + wanted.of(args[0])
        case "revive" if not s.bail:
            return 50
        case "strike":
            gain = wanted.threat_worth(s.threats[args[1]])
            return gain - 0.01 * int(args[0].width) + (0 if s.bail else 0.1)
        case "chip":
            threat = s.threats[args[0]]
            share = min(1, min(hand.dice[threat.set.pips], WIDEST) / threat.set.width)
            return wanted.threat_worth(threat) * share * (1 if share == 1 or s.bail else 0.5)
        case "burn":
            crime = s.crimes[args[0]]
            return 1.5 - 0.01 * crime.set.width + 0.1 * (crime.owner == hand.rogue)
        case "weaken" if s.bail and forced and hand.dice[6] >= wanted.crimes_held(hand.rogue):
            return -2
        case "sacrifice" | "weaken" | "sneak":
            return threats.sacrifice_gain(m, wanted, each)
    return _NEVER


def _crime_in_bail(hand: Hand, dice: DiceSet, forced: bool) -> float:
    """In the Bail a Crime is made only to use up dice, and the 6s are kept to burn it."""
    if not forced or dice in hand.formed or source_face(hand.dice, dice) == 6:
        return -1
    return 20 + dice.width + 0.1 * dice.pips
