"""What each die of a hand is worth, and so which dice to reroll."""

from collections.abc import Sequence
from math import inf
from operator import getitem

from backroom.games.violet.bots.needs import Needs
from backroom.games.violet.bots.styles import Style, house_is_fed
from backroom.games.violet.cache_budgets import DECISIONS
from backroom.games.violet.rules import sacrifices
from backroom.games.violet.sets import FACES, WIDEST, Counts
from backroom.games.violet.state import Hand, Heist
from backroom.games.violet.traits import Trait

Row = tuple[float, ...]  # by the number of dice of one face
Plan = tuple[tuple[int, ...], int]  # the faces to reroll, and the one face that will do, or 0
Target = tuple[int, int, float]  # a Threat's width, the width that beats it, and the gain

LEFT_OVER = -0.15  # the harm in leaving the House a die
SURPLUS_DIE = 0.06  # and in giving it one more, when it can already fix all that it rolls
NO_PLAN: Plan = ((), 0)


class HandWorths:
    """What each number of dice of each face is worth. It lasts through a hand's rerolls."""

    def __init__(self, m: Heist, hand: Hand, trait: Trait, style: Style | None = None) -> None:
        self._state, self._setup = m.state.copy(), (m.pack, m.options)
        self._hand = _lasting(hand, trait)
        self._plans: dict[tuple[Counts, float], Plan] = {}
        self.wanted = Needs(m, style)
        self._rows, self._steps = zip(*_faces(m, hand, trait, self.wanted), strict=True)

    def hold_for(self, m: Heist, hand: Hand, trait: Trait) -> bool:
        """Whether nothing has changed but what a reroll does: some faces, and the House's pool."""
        s, then = m.state, self._state
        if s.bail:  # a Threat's worth then turns on the dice in hand
            return False
        if house_is_fed(s.house_pool) != house_is_fed(then.house_pool):
            return False
        then.hand, then.house_pool = hand, s.house_pool
        return (
            then == s and self._hand == _lasting(hand, trait) and self._setup == (m.pack, m.options)
        )

    def of(self, hand: Hand) -> float:
        loose = formed = 0.0
        for face in FACES:
            loose += self._rows[face][hand.dice[face]]
        for width, pips in hand.formed:
            formed += self._rows[pips][width]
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


def _faces(m: Heist, hand: Hand, trait: Trait, wanted: Needs) -> list[tuple[Row, Row]]:
    s, every_die = m.state, trait.uses_every_die
    most, bail = max(WIDEST, sum(hand.dice) + len(hand.picked)), bool(s.bail)
    by_pips: list[tuple[Target, ...]] = [()] * 7
    for threat in s.threats.values():
        width, pips = threat.set
        by_pips[pips] += ((width, sacrifices.to_match(m, threat)[0], wanted.threat_worth(threat)),)
    to_burn = 0
    if bail:
        to_burn = wanted.crimes_held(hand.rogue) if m.options.bail_dice == "own" else len(s.crimes)
        if every_die:  # each other face will be a Crime, to be burnt or sacrificed
            to_burn += max(0, sum(map(bool, hand.dice[:6])) - len(s.threats))
    keeps, only = trait.makes_crimes and not bail, 0 if trait.overflows else hand.face  # Expert's
    found: list[tuple[Row, Row]] = [((0.0,), (inf,))]  # no die shows 0
    lower: tuple[Target, ...] = ()
    for face in FACES:
        if only and face != only:
            found.append(_face(most, None, (), (), 0, bail, every_die))
        else:
            crimes, burns = wanted.by_width(face) if keeps else None, to_burn if face == 6 else 0
            found.append(_face(most, crimes, lower, by_pips[face], burns, bail, every_die))
        lower += by_pips[face]
    return found


@DECISIONS.cache(lambda _, most, __, lower, alike, *___: 400 + 64 * most + 120 * len(lower + alike))
def _face(
    most: int,
    as_crimes: Row | None,
    lower: tuple[Target, ...],
    alike: tuple[Target, ...],
    to_burn: int,
    bail: bool,
    every_die: bool,
) -> tuple[Row, Row]:
    """The worth of up to `most` dice of one face, and what each adds to those before it.

    They may be kept as a Crime, strike a Threat of this face or a `lower` one, weaken one that is
    `alike`, or burn Crimes. Where there is no die, none can be spared: the first step is infinite.
    """
    row, steps, targets = [0.0], [inf], lower + alike
    for n in range(1, most + 1):
        best = as_crimes[n if n < WIDEST else WIDEST] if as_crimes else 0.0
        if best < LEFT_OVER * n:
            best = LEFT_OVER * n
        burnt = n if n < to_burn else to_burn
        kept = 0.4 * best if best > 0 else 0.0  # another set may strike as well as this wide one
        for _, to_match, gain in targets:
            if n >= to_match:
                struck = gain + kept + min(burnt, n - to_match) - burnt if burnt else gain + kept
                if struck > best:
                    best = struck
        for width, _, gain in () if every_die else alike:
            chips = n - burnt if n - burnt < width else width
            if (chipped := gain * (1 if bail or chips == width else 0.5) * chips / width) > best:
                best = chipped
        best = burnt - 0.2 * (n - burnt) if every_die and 0 < burnt < n else best + burnt
        steps.append(best - row[-1])
        row.append(best)
    return tuple(row), tuple(steps)


def _chase(dice: Counts, steps: Sequence[Row], price: float) -> Plan | None:
    """Turn the least useful dice to one face, if that pays. Each takes six rolls on average."""
    left, spare, cost = list(dice), [], 6 * price
    losses = list(map(getitem, steps, dice))
    for _ in range(sum(dice)):
        face = losses.index(loss := min(losses))
        spare.append((face, -loss - cost))
        left[face] -= 1
        losses[face] = steps[face][left[face]]
    best, target, number = 0.0, 0, 0
    for goal in FACES:
        adds, gain = steps[goal], 0.0
        width = start = dice[goal]
        stop = start + WIDEST
        for face, change in spare:
            if face != goal:
                width += 1
                gain = gain + change + adds[width]
                if gain > best:
                    best, target, number = gain, goal, width - start
                if width == stop:
                    break
    if not target:
        return None
    picks = tuple([face for face, _ in spare if face != target])
    return (picks[:1], target) if price <= SURPLUS_DIE else (picks[:number], 0)


def _one_roll(dice: Counts, steps: Sequence[Row], price: float) -> Plan:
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
