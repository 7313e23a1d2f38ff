"""The exact odds for the present position, as floats from 0 to 1."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import prod

from msgspec.structs import replace

from backroom.engine import Move, move, plural_dice
from backroom.games.violet import odds
from backroom.games.violet.cache_budgets import POSITIONS
from backroom.games.violet.rules import bookkeeping, hands, house, spending, triggers
from backroom.games.violet.sets import (
    FACES,
    NO_DICE,
    WIDEST,
    Counts,
    DiceSet,
    faces_of,
    plus,
    sets_of,
)
from backroom.games.violet.state import Hand, Heist
from backroom.games.violet.traits import trait_of
from backroom.games.violet.view import progress
from backroom.games.violet.view.types import NewCrime, NextReroll, Plan, RerollOdds, SetOdds


def house_risk(m: Heist, dice: DiceSet, remainder: Counts = NO_DICE, paid: int = 0) -> float:
    """The chance that the House's next roll can destroy this set, with `paid` more dice.

    A House that can fix dice is taken to fix all that it can, on the face that suits it best.
    """
    showing = remainder if m.options.remainder == "attack" else NO_DICE
    return house_risks(m.state.house_pool + paid, len(m.state.living()), showing)(dice)


@lru_cache(maxsize=1 << 12)
def house_risks(pool: int, living: int, showing: Counts = NO_DICE) -> Callable[[DiceSet], float]:
    """`house_risk` for any set, with the House's pool as given."""
    fixed = house.fixable(pool)
    rolled = house.house_dice(pool, living) - fixed
    return lambda dice: _house_risk(dice, rolled, fixed, showing)


@lru_cache(maxsize=1 << 10)
def any_of(faces: int, dice: int) -> float:
    """The chance that at least one of these dice shows one of so many faces."""
    return float(1 - Fraction(6 - faces, 6) ** dice)


@lru_cache(maxsize=1 << 14)
def _house_risk(dice: DiceSet, rolled: int, fixed: int, showing: Counts) -> float:
    faces = FACES if fixed else FACES[:1]
    ways = max(odds.hits(rolled, dice, plus(showing, [face] * fixed)) for face in faces)
    return ways / int(6**rolled)


def threat_risk(m: Heist, dice: DiceSet) -> float:
    """The chance that one of the Threats now free to roll can destroy this set."""
    rolling = []
    for threat in m.state.threats.values():
        if not threat.pressures and threat.set.width >= dice.width:
            rolling.append(threat.set.width)
    return _threat_risk(dice, tuple(sorted(rolling))) if rolling else 0.0


@POSITIONS.cache(lambda _, dice, rolling: 8 * len(rolling))
def _threat_risk(dice: DiceSet, rolling: tuple[int, ...]) -> float:
    return float(1 - prod((1 - odds.risk(width, dice) for width in rolling), start=Fraction(1)))


def keeping(
    m: Heist, hand: Hand, listed: list[Move], narrowest: int
) -> tuple[list[DiceSet], Counts]:
    """The sets of at least this width, if they can be kept, and the dice that are then left."""
    trait, kept = trait_of(m, hand), list[DiceSet]()
    left: Hand = hand.__copy__()  # type: ignore[attr-defined]
    able = trait.makes_crimes and any(each.verb == "crime" for each in listed)
    if able and (narrowest == 1 or not trait.uses_every_die):
        while sets := [each for each in hands.sets_in(left, False) if each.width >= narrowest]:
            kept.append(max(sets))
            hands.remove(left, kept[-1], trait.overflows)
    return kept, left.dice


def plans(
    m: Heist, hand: Hand, listed: list[Move], held: progress.Held, sets: list[NewCrime]
) -> list[Plan]:
    """Whole ways to finish the hand: only the pairs and better as Crimes, or every set.

    `sets` are the Crimes that the hand can make now, which most plans are made of.
    """
    found, known = list[Plan](), {each.set: each for each in sets}
    for narrowest in (2, 1):
        kept, left = keeping(m, hand, listed, narrowest)
        moves: list[str] = [*(move("crime", dice) for dice in kept), move("done")]
        if kept and not (found and found[-1].moves == moves):
            remainder = left if spending.house_answers(m, hand) else NO_DICE
            crimes = [known.get(dice) or new_crime(m, dice, held) for dice in kept]
            then = triggers.after_keeping(m, kept)
            if then or remainder != NO_DICE:
                crimes = [replace(x, risk=house_risk(then or m, x.set, remainder)) for x in crimes]
            effects = progress.changes(m, held, progress.prospects(m, kept))
            effects += leaving(m, hand, left) + set_off(m, then)
            found.append(Plan(moves, crimes, faces_of(left), effects))
    return found


def leaving(m: Heist, hand: Hand, left: Counts) -> list[str]:
    """What finishing with these dice gives the House, if it answers this hand."""
    dice = plural_dice(sum(left)) if any(left) else "nothing"
    return [f"Leaves {dice} to the House"] if spending.house_answers(m, hand) else []


def set_off(m: Heist, then: Heist | None) -> list[str]:
    """What a pack's rules do between `m` and `then`, which `triggers.after_keeping` gave."""
    if then is None:
        return []
    told = then.events(None, m.log.mark.events)
    return [each["text"].removesuffix(".") for each in told if each["kind"] != "crime"]


def new_crime(m: Heist, dice: DiceSet, held: progress.Held) -> NewCrime:
    fits = any(dice.pips in each.pips for each in m.state.objectives)
    gains = progress.gains(held, progress.prospects(m, [dice])) if fits else None
    risk = house_risk(triggers.after_keeping(m, [dice]) or m, dice)
    return NewCrime(dice, bookkeeping.crime_name(m, dice.pips), risk, gains)


def reroll(m: Heist, hand: Hand) -> NextReroll:
    s, rolled = m.state, len(hand.picked) or 1
    cost = 0 if trait_of(m, hand).free_rerolls else rolled
    living = len(s.living())
    held = [DiceSet(min(hand.dice[face], WIDEST), face) for face in FACES if hand.dice[face]]
    if not hand.picked and held:
        spare = min(held)
        held = [each for each in held if each != spare]
        held += [DiceSet(spare.width - 1, spare.pips)] if spare.width > 1 else []
    best = max(held, default=None)
    return NextReroll(
        dice=rolled,
        cost=cost,
        best=best,
        widens_best=any_of(1, rolled) if best and best.width < WIDEST else 0,
        matches_any=any_of(len(held), rolled),
        house_dice=[house.house_dice(s.house_pool + paid, living) for paid in (0, cost)],
        best_risk=best and [house_risk(m, best, paid=paid) for paid in (0, cost)],
    )


def reroll_odds(m: Heist, hand: Hand) -> list[RerollOdds]:
    s, free = m.state, trait_of(m, hand).free_rerolls
    loose = sorted(sets_of(hand.dice, False), reverse=True)
    wider = {x: DiceSet(x.width + 1, x.pips) if x.width < WIDEST else None for x in loose}
    living, found = len(s.living()), []
    for rolled in range(1, sum(hand.dice) + len(hand.picked) + 1):
        cost = 0 if free else rolled
        risk = house_risks(s.house_pool + cost, living)
        sets = [SetOdds(dice, risk(dice), more and risk(more)) for dice, more in wider.items()]
        house_dice = house.house_dice(s.house_pool + cost, living)
        found.append(RerollOdds(cost, house_dice, any_of(1, rolled), sets))
    return found
