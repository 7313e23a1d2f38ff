"""A Rogue's hand: its rerolls, its sets, and taking one out."""

from backroom.games.violet.sets import (
    FACES,
    NO_DICE,
    WIDEST,
    DiceSet,
    merged,
    sets_of,
    source_face,
    without,
)
from backroom.games.violet.state import Hand, Heist


def reroll_limit(m: Heist, hand: Hand) -> int:
    """How many dice may be rerolled in all, in this roll (H1)."""
    limit, in_a_flash = m.options.reroll_limit, m.options.flash_rerolls
    return in_a_flash if hand.flash and in_a_flash < limit else limit


def rerolls_left(m: Heist, hand: Hand) -> int:
    """How many more dice may be picked."""
    return reroll_limit(m, hand) - hand.rerolls - len(hand.picked)


def add_dice(m: Heist, hand: Hand, source: str, dice: int) -> None:
    """To the coming roll. A run of these from one source is told as one sum, by `tell_dice`."""
    if hand.untold and hand.untold[0] != source:
        tell_dice(m)
    hand.count += dice
    hand.untold = (source, dice + (hand.untold[1] if hand.untold else 0))


def tell_dice(m: Heist) -> None:
    if (hand := m.state.hand) and hand.untold:
        (source, n), hand.untold = hand.untold, None
        if n:
            m.tell("more_dice" if n > 0 else "fewer_dice", trait=source, dice=abs(n))


def sets_in(hand: Hand, overflows: bool = True) -> tuple[DiceSet, ...]:
    loose = sets_of(hand.dice, overflows)
    return tuple(dict.fromkeys(hand.formed + loose)) if hand.formed else loose


def remove(hand: Hand, dice: DiceSet, overflows: bool = True) -> None:
    """A set takes every loose die of its face; any past six vanish (rulings 3 and 4)."""
    if dice in hand.formed:
        at = hand.formed.index(dice)
        hand.formed = hand.formed[:at] + hand.formed[at + 1 :]
    else:
        face = source_face(hand.dice, dice)
        hand.dice = without(hand.dice, face, None if overflows else dice.width)


def use(hand: Hand, dice: DiceSet, overflows: bool = True) -> None:
    remove(hand, dice, overflows)
    _count_as_used(hand, dice)


def peel(hand: Hand, face: int) -> None:
    """Take one loose die off a group, to weaken a Threat or for the Bail."""
    hand.dice = without(hand.dice, face, 1)
    _count_as_used(hand, DiceSet(1, face))


def _count_as_used(hand: Hand, dice: DiceSet) -> None:
    if hand.best is None or dice > hand.best:
        hand.best = dice


def form(hand: Hand, width: int, pips: int) -> None:
    hand.formed += (DiceSet(min(width, WIDEST), pips),)


def combine(hand: Hand) -> None:
    """Romantic: the partner's dice join the hand, and any set of their face."""
    lent, formed, hand.formed = hand.lent, hand.formed, ()
    for dice in formed:
        form(hand, dice.width + lent[dice.pips], dice.pips)
        lent = without(lent, dice.pips)
    hand.theirs = tuple(face for face in FACES if lent[face] and not hand.dice[face])
    hand.dice, hand.lent = merged(hand.dice, lent), NO_DICE


def own_dice_left(hand: Hand) -> bool:
    if hand.formed or hand.picked:
        return True
    if not hand.theirs:
        return hand.dice != NO_DICE
    return any(hand.dice[face] and face not in hand.theirs for face in FACES)
