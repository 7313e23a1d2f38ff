"""How a Rogue's bot rerolls and spends a hand."""

from collections.abc import Sequence
from typing import NamedTuple

from backroom.engine import Move, move
from backroom.games.violet.bots import needs, threats
from backroom.games.violet.cache_budgets import DECISIONS
from backroom.games.violet.rules import epilogue, hands, house, rolling, sacrifices
from backroom.games.violet.sets import (
    FACES,
    WIDEST,
    Counts,
    DiceSet,
    beats,
    plus,
    sets_of,
    source_face,
)
from backroom.games.violet.state import Hand, Heist, hand_of
from backroom.games.violet.traits import trait_of

Worths = tuple[tuple[float, ...], ...]  # [face][n]: of holding n dice of that face

_HOUSE_DIE = 0.3  # the harm in giving the House one more
_SURPLUS_DIE = 0.06  # the same, when it can already fix all that it rolls
_BAIL_DIE = 0.12  # and in the Bail, where a Crime that it destroys is one less to burn
_LEFT_OVER = -0.15  # and in leaving it a die
_PATIENCE = 14  # rerolled dice in one roll, while the House still has turns to spend them in
_EASY_PATIENCE = 3
_SHAPES = ("odds", "evens", "cash", "wild", "swap")


def choose(m: Heist, seat: str, moves: Sequence[Move], *, easy: bool) -> Move:
    hand, wanted = hand_of(m), needs.Needs(m)
    worths = _worths(m, hand, wanted)
    if shape := _shape(m, seat, moves, worths):
        return shape
    if isinstance(m.step, rolling.Reroll) and (again := _reroll(m, hand, moves, worths, easy)):
        return again
    return max(moves, key=lambda each: _move_value(m, hand, wanted, each))


class _Uses(NamedTuple):
    """What a hand's dice can be used for, whatever their face."""

    most: int  # dice of one face
    bail: bool
    makes_crimes: bool
    uses_every_die: bool
    to_burn: int
    payout_lacking: int
    targets: tuple[tuple[DiceSet, DiceSet, float], ...]  # a Threat, what beats it, and the gain


def _worths(m: Heist, hand: Hand, wanted: needs.Needs) -> Worths:
    s, trait = m.state, trait_of(m, hand)
    most, bail = max(WIDEST, sum(hand.dice) + len(hand.picked)), bool(s.bail)
    to_burn = len(s.crimes_of(hand.rogue)) if m.options.bail_dice == "own" else len(s.crimes)
    targets = [
        (t.set, sacrifices.to_match(m, t), needs.threat_worth(m, t)) for t in s.threats.values()
    ]
    if trait.uses_every_die:  # each other face will be a Crime, to be burnt or sacrificed
        to_burn += max(0, sum(map(bool, hand.dice[:6])) - len(targets))
    to_burn *= bail
    uses = _Uses(
        most, bail, trait.makes_crimes, trait.uses_every_die, to_burn, wanted.payout, (*targets,)
    )
    worths = [_face_worths(face, (*wanted.dice[face][:WIDEST],), uses) for face in FACES]
    if hand.face and not trait.overflows:  # Expert: the other faces count for nothing
        worths = [row if f == hand.face else (0.0,) * len(row) for f, row in enumerate(worths, 1)]
    return ((), *worths)


@DECISIONS.cache(lambda row, _, __, uses: 300 + 32 * len(row) + 200 * len(uses.targets))
def _face_worths(face: int, wanted: tuple[float, ...], uses: _Uses) -> tuple[float, ...]:
    most, bail, makes_crimes, uses_every_die, to_burn, payout_lacking, targets = uses

    def worth(n: int) -> float:
        dice, best = DiceSet(min(n, WIDEST), face), 0.0
        if makes_crimes and not bail:
            best = max(needs.set_worth(dice, wanted, payout_lacking), _LEFT_OVER * n)
        burnt = min(n, to_burn) if face == 6 else 0
        if burnt and n > burnt and uses_every_die:
            return burnt - 0.2 * (n - burnt)
        as_crime = max(0, best)
        for threat, match, gain in targets:
            if beats(dice, match):  # another set may do as well, so a wide one keeps some worth
                best = max(best, gain + 0.4 * as_crime + min(burnt, n - match.width) - burnt)
            if face == threat.pips and not uses_every_die:
                chips = min(n - burnt, threat.width)
                share = 1 if bail or chips == threat.width else 0.5
                best = max(best, gain * share * chips / threat.width)
        return best + burnt

    return (0.0, *map(worth, range(1, most + 1)))


def _hand_worth(hand: Hand, worths: Worths) -> float:
    loose = sum(worths[face][hand.dice[face]] for face in FACES)
    return loose + sum(worths[pips][width] for width, pips in hand.formed)


def _shape(m: Heist, seat: str, moves: Sequence[Move], worths: Worths) -> Move | None:
    """The trait's way of forming a set that gains most, if any gains."""
    best, chosen = _hand_worth(hand_of(m), worths), None
    for each in moves:
        if each.verb in _SHAPES and not (m.state.bail and each.args[:1] == (6,)):
            trial = m.clone()
            trial.play(seat, each)
            if each.verb == "swap" and max(sets_of(hand_of(m).dice)).width < epilogue.payout_needed(
                m
            ):
                continue
            if (worth := _hand_worth(hand_of(trial), worths)) > best:
                best, chosen = worth, each
    return chosen


def last_roll(m: Heist) -> bool:
    """Whether the House is unlikely ever to use the dice that it is given now."""
    return bool(m.state.bail and m.state.hand and m.state.hand.flash and threats.flashes_suffice(m))


def _reroll(m: Heist, hand: Hand, moves: Sequence[Move], worths: Worths, easy: bool) -> Move | None:
    if trait_of(m, hand).free_rerolls or last_roll(m):
        price, patience = 0.01, hands.reroll_limit(m, hand)
    elif not easy and house.fixable(m.state.house_pool) == house.MOST_DICE:
        price, patience = _SURPLUS_DIE, 3 * _PATIENCE
    elif m.state.bail:
        price, patience = _BAIL_DIE, 3 * (_EASY_PATIENCE if easy else _PATIENCE)
    else:
        price = _HOUSE_DIE
        patience = round((_EASY_PATIENCE if easy else _PATIENCE) * needs.urgency(m))
    dice = plus(hand.dice, hand.picked)
    planned, goal = _plan(dice, worths, price) if hand.rerolls < patience else ([], 0)
    picks = [*planned]
    for face in hand.picked:
        if face in picks:
            picks.remove(face)
    if picks and (pick := move("reroll", picks[0])) in moves:
        return pick
    if not hand.picked:
        return None
    chase = move("until", goal)
    return chase if goal and chase in moves else rolling.ROLL


@DECISIONS.cache(lambda _, __, worths, ___: 400 + 200 * len(worths[1]))
def _plan(dice: Counts, worths: Worths, price: float) -> tuple[Sequence[int], int]:
    """The faces to reroll, and the one face that they are after if no other would do.

    Turning one die to a chosen face takes six rolls on average. A single roll may also pay its way
    by landing on any of several faces.
    """
    best, plan = 0.0, (list[int](), 0)
    for goal in FACES:
        left, picks, gain = list(dice), list[int](), 0.0
        while len(picks) < WIDEST and (spare := [f for f in FACES if left[f] and f != goal]):
            face = min(spare, key=lambda f: worths[f][left[f]] - worths[f][left[f] - 1])
            gain += worths[face][left[face] - 1] - worths[face][left[face]] - 6 * price
            gain += worths[goal][left[goal] + 1] - worths[goal][left[goal]]
            left[face], left[goal] = left[face] - 1, left[goal] + 1
            picks.append(face)
            if gain > best:
                best, plan = gain, (picks[:1], goal) if price <= _SURPLUS_DIE else (picks.copy(), 0)
    for face in FACES if not best else ():
        if dice[face]:
            loss = worths[face][dice[face]] - worths[face][dice[face] - 1]
            gains = [worths[f][dice[f] + 1] - worths[f][dice[f]] - loss for f in FACES if f != face]
            # A bad landing can be rolled again, so it costs no more than a little.
            if (gain := sum(max(each, -price) for each in gains) / 6 - price) > best:
                best, plan = gain, ([face], 0)
    return plan


def _move_value(m: Heist, hand: Hand, wanted: needs.Needs, each: Move) -> float:
    """How much this move gains over stopping here."""
    s, args = m.state, each.args
    forced = trait_of(m, hand).uses_every_die
    match each.verb:
        case "keep" | "combine" | "finish":
            return 100
        case "done":
            return 0
        case "crime" | "gain" if s.bail:
            return _crime_in_bail(hand, args[0], forced)
        case "crime" | "gain":
            shield = not s.crimes_of(args[1] if args[1:] else hand.rogue)
            left_over = 0 if hand.flash else _LEFT_OVER * args[0].width
            return wanted.of(args[0]) + shield - left_over
        case "extend" if not s.bail:
            return 1 + wanted.of(args[0])
        case "revive" if not s.bail:
            return 50
        case "strike":
            gain = needs.threat_worth(m, s.threats[args[1]])
            return gain - 0.01 * int(args[0].width) + (0 if s.bail else 0.1)
        case "chip":
            threat = s.threats[args[0]]
            held = DiceSet(min(hand.dice[threat.set.pips], WIDEST), threat.set.pips)
            share = min(1, held.width / threat.set.width)
            return needs.threat_worth(m, threat) * share * (1 if share == 1 or s.bail else 0.5)
        case "burn":
            crime = s.crimes[args[0]]
            return 1.5 - 0.01 * crime.set.width + 0.1 * (crime.owner == hand.rogue)
        case "weaken" if s.bail and forced and hand.dice[6] >= len(s.crimes_of(hand.rogue)):
            return -2
        case "sacrifice" | "weaken" | "sneak":
            gain = threats.sacrifice_gain(m, each)
            return gain if s.bail or not hands.own_dice_left(hand) else min(gain, 0.01)
    return -100


def _crime_in_bail(hand: Hand, dice: DiceSet, forced: bool) -> float:
    """In the Bail a Crime is made only to use up dice, and the 6s are kept to burn it."""
    if not forced or dice in hand.formed or source_face(hand.dice, dice) == 6:
        return -1
    return 20 + dice.width + 0.1 * dice.pips
