"""What each die of a hand is worth, and so which dice to reroll."""

from functools import lru_cache
from math import inf
from operator import sub

from backroom.games.violet.bots.needs import Needs
from backroom.games.violet.rules import sacrifices
from backroom.games.violet.sets import FACES, WIDEST, Counts
from backroom.games.violet.state import Hand, Heist
from backroom.games.violet.traits import Trait

Row = tuple[float, ...]  # by the number of dice of one face
Plan = tuple[tuple[int, ...], int]  # the faces to reroll, and the one face that will do, or 0
Target = tuple[int, int, int, float]  # a Threat's width and pips, the width to beat it, the gain

LEFT_OVER = -0.15  # the harm in leaving the House a die
SURPLUS_DIE = 0.06  # and in giving it one more, when it can already fix all that it rolls
NO_PLAN: Plan = ((), 0)


class HandWorths:
    """`rows[face][n]` is the worth of holding n dice of that face. It lasts through the rerolls."""

    __slots__ = ("_hand", "_plans", "_setup", "_state", "_steps", "rows", "urgency")

    def __init__(self, m: Heist, hand: Hand, trait: Trait, wanted: Needs) -> None:
        self._state, self._setup = m.state.copy(), (m.pack, m.options)
        self._hand = _lasting(hand, trait)
        self._plans: dict[tuple[Counts, float], Plan] = {}
        self.urgency, self.rows = wanted.urgency, _rows(m, hand, trait, wanted)
        self._steps = [*map(_steps, self.rows)]

    def hold_for(self, m: Heist, hand: Hand, trait: Trait) -> bool:
        """Whether nothing has changed but what a reroll does: some faces, and the House's pool."""
        s, then = m.state, self._state
        if s.bail or self._hand != _lasting(hand, trait) or self._setup != (m.pack, m.options):
            return False  # in the Bail, a Threat's worth turns on the dice in hand
        then.hand, then.house_pool = hand, s.house_pool
        return then == s

    def of(self, hand: Hand) -> float:
        loose = formed = 0.0
        for face in FACES:
            loose += self.rows[face][hand.dice[face]]
        for width, pips in hand.formed:
            formed += self.rows[pips][width]
        return loose + formed

    def plan(self, dice: Counts, price: float) -> Plan:
        """What to reroll, at this price for each die rolled."""
        if not (found := self._plans.get((dice, price))):
            found = _chase(dice, self._steps, price) or _one_roll(dice, self._steps, price)
            self._plans[dice, price] = found
        return found


def _lasting(hand: Hand, trait: Trait) -> tuple[object, ...]:
    """All that the worths take from the hand."""
    size, faces = sum(hand.dice) + len(hand.picked), trait.uses_every_die and hand.dice
    return hand.rogue, hand.flash, hand.face, trait, size, faces


def _rows(m: Heist, hand: Hand, trait: Trait, wanted: Needs) -> list[Row]:
    s, every_die = m.state, trait.uses_every_die
    most, bail = max(WIDEST, sum(hand.dice) + len(hand.picked)), bool(s.bail)
    targets: list[Target] = [
        (*each.set, sacrifices.to_match(m, each).width, wanted.threat_worth(each))
        for each in s.threats.values()
    ]
    to_burn = 0
    if bail:
        to_burn = wanted.crimes_held(hand.rogue) if m.options.bail_dice == "own" else len(s.crimes)
        if every_die:  # each other face will be a Crime, to be burnt or sacrificed
            to_burn += max(0, sum(map(bool, hand.dice[:6])) - len(targets))
    nothing, keeps = (0.0,) * (most + 1), trait.makes_crimes and not bail
    rows: list[Row] = [()]
    for face in FACES:
        if hand.face and not trait.overflows and face != hand.face:  # Expert
            rows.append(nothing)
            continue
        row = _as_crimes(wanted.by_width(face), most) if keeps else nothing
        in_reach = [each for each in targets if each[1] <= face]
        if in_reach or (to_burn and face == 6):
            row = _with_threats(row, face, in_reach, to_burn * (face == 6), bail, every_die)
        rows.append(row)
    return rows


@lru_cache(maxsize=1 << 11)
def _as_crimes(by_width: Row, most: int) -> Row:
    """The better of keeping the dice as a Crime, and leaving them to the House."""
    return (0.0, *[max(by_width[min(n, WIDEST)], LEFT_OVER * n) for n in range(1, most + 1)])


def _with_threats(
    as_crimes: Row, face: int, targets: list[Target], to_burn: int, bail: bool, every_die: bool
) -> Row:
    """The same, where the dice may instead fight Threats, or burn Crimes in the Bail."""
    row = [0.0]
    for n in range(1, len(as_crimes)):
        best = as_crimes[n]
        burnt = n if n < to_burn else to_burn
        if burnt and n > burnt and every_die:
            row.append(burnt - 0.2 * (n - burnt))
            continue
        kept = 0.4 * best if best > 0 else 0.0  # another set may do as well as this wide one
        for width, pips, to_match, gain in targets:
            if n >= to_match:
                struck = gain + kept + min(burnt, n - to_match) - burnt if burnt else gain + kept
                if struck > best:
                    best = struck
            if face == pips and not every_die:
                chips = n - burnt if n - burnt < width else width
                chipped = gain * (1 if bail or chips == width else 0.5) * chips / width
                if chipped > best:
                    best = chipped
        row.append(best + burnt)
    return tuple(row)


def _steps(row: Row) -> Row:
    """`steps[n]` is what the nth die adds. Where there is no die, none can be spared."""
    return (inf, *map(sub, row[1:], row))


def _chase(dice: Counts, steps: list[Row], price: float) -> Plan | None:
    """Turn the least useful dice to one face, if that pays. Each takes six rolls on average."""
    left, spare = list(dice), []
    losses = [inf, *[steps[face][dice[face]] for face in FACES]]
    while (loss := min(losses)) < inf:
        face = losses.index(loss)
        spare.append((face, -loss - 6 * price))
        left[face] -= 1
        losses[face] = steps[face][left[face]]
    best, target, number = 0.0, 0, 0
    for goal in FACES:
        adds, gain = steps[goal], 0.0
        width = start = dice[goal]
        for face, change in spare:
            if face != goal:
                width += 1
                gain = gain + change + adds[width]
                if gain > best:
                    best, target, number = gain, goal, width - start
                if width - start == WIDEST:
                    break
    if not target:
        return None
    picks = tuple([face for face, _ in spare if face != target])
    return (picks[:1], target) if price <= SURPLUS_DIE else (picks[:number], 0)


def _one_roll(dice: Counts, steps: list[Row], price: float) -> Plan:
    """A single roll may also pay its way, by landing on any of several faces."""
    best, plan = 0.0, NO_PLAN
    for face in FACES:
        if dice[face]:
            loss, total = steps[face][dice[face]], 0.0
            for other in FACES:
                if other != face:  # a bad landing can be rolled again, so it costs only a little
                    change = steps[other][dice[other] + 1] - loss
                    total += change if change > -price else -price
            if (gain := total / 6 - price) > best:
                best, plan = gain, ((face,), 0)
    return plan
