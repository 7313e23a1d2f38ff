"""What the Crew needs from its dice. Worth is counted in dice that a required Objective lacks."""

from collections.abc import Iterable, Iterator, Sequence

from backroom.games.violet.rules import bookkeeping, epilogue, hands, objectives
from backroom.games.violet.rules.sacrifices import to_match
from backroom.games.violet.sets import FACES, DiceSet, beats
from backroom.games.violet.state import Crime, Heist, Objective, Rogue, Threat, phase_of
from backroom.games.violet.traits.scenario import borrowable

# By width: a set is a shield and a weapon, but a narrow one is a free Threat for the House.
_SET_VALUE = (0.0, -1.1, -0.3, 0.75, 1.7, 2.6, 3.3)
_OPTIONAL, _NEXT_IN_LINE, _NEXT_PHASE = 0.9, 0.8, 0.25
_WINNING_PAYOUT = 4.0  # for the set that first makes the Payout wide enough


class Needs:
    """For each face, what one more die of it is worth, and the next, up to six."""

    def __init__(self, m: Heist, without: Crime | None = None) -> None:
        sets = [crime.set for crime in m.state.crimes.values() if crime is not without]
        self.bailing = m.state.bail is not None
        self.payout = 0 if without else _payout_lacking(m)
        self.dice: list[list[float]] = [[] for _ in range(len(FACES) + 1)]
        for objective, weight in _in_view(m):
            short = objective.need - objectives.worth(objective, sets)
            for face in objective.pips if short > 0 else ():
                if not objective.distinct:
                    self.dice[face] += [weight] * short
                elif all(each.pips != face for each in sets):
                    self.dice[face].append(weight)
            if objective.distinct and short <= 0:
                sets = _spare(objective, sets)
        for worths in self.dice:
            worths.sort(reverse=True)

    def of(self, dice: DiceSet) -> float:
        """The value of holding this set as a Crime."""
        return -1.0 if self.bailing else set_worth(dice, self.dice[dice.pips], self.payout)


def set_worth(dice: DiceSet, wanted: Sequence[float], payout_lacking: int) -> float:
    """`wanted` is what each further die of the set's face is worth."""
    staked = sum(wanted[: dice.width])
    payout = _WINNING_PAYOUT if 0 < payout_lacking <= dice.width else 0
    return _SET_VALUE[dice.width] + 0.03 * dice.pips + staked + payout


def _payout_lacking(m: Heist) -> int:
    """The width that the dice in hand must reach to make the Payout a winning one, or 0."""
    s, needed = m.state, epilogue.payout_needed(m)
    counts = s.hand and not s.hand.flash and bookkeeping.tracks_payout(m)
    return needed if counts and (s.payout is None or s.payout.width < needed) else 0


def _in_view(m: Heist) -> Iterator[tuple[Objective, float]]:
    s = m.state
    if s.bail:
        return
    weight = urgency(m)
    for objective in s.objectives:
        if objective.optional:
            yield objective, _OPTIONAL
        elif objective.id not in s.done:
            yield objective, weight
            weight *= _NEXT_IN_LINE if phase_of(m).sequential else 1
    if s.phase + 1 < len(m.pack.phases):
        for objective in objectives.written(m.pack, s.phase + 1, len(s.living()), s.done):
            if not objective.optional:
                yield objective, _NEXT_PHASE


def _spare(objective: Objective, sets: list[DiceSet]) -> list[DiceSet]:
    """What is left for other Objectives once this one has taken its different faces."""
    left, taken = [], set[int]()
    for dice in sorted(sets, key=lambda each: (-each.pips, each.width)):
        if dice.pips in objective.pips and dice.pips not in taken and len(taken) < objective.need:
            taken.add(dice.pips)
        else:
            left.append(dice)
    return left


def actions_left(m: Heist) -> int:
    s = m.state
    return s.shared_actions + sum(rogue.actions for rogue in s.rogues.values())


def urgency(m: Heist) -> float:
    """A required die matters more as the Actions run out."""
    return 1 + 2 / (1 + actions_left(m))


def crime_worth(m: Heist, crime: Crime) -> float:
    """What the Crew loses with this Crime. A Rogue's last one also keeps them alive."""
    s = m.state
    if s.bail:
        return -3.0 if stranded(m, s.rogues[crime.owner]) > 0 else -1.0
    return Needs(m, crime).of(crime.set) + 0.8 * (len(s.crimes_of(crime.owner)) == 1)


def flash_dice(m: Heist, rogue: Rogue) -> int:
    """The dice in the Rogue's hand and in every Flash that they have left, before traits."""
    hand = m.state.hand
    held = sum(hand.dice) + len(hand.picked) if hand and hand.rogue == rogue.id else 0
    return held + sum(range(rogue.next_slot + 1))


def flash_hits(m: Heist, rogue: Rogue) -> int:
    """How many of `flash_dice` the Rogue can expect to turn to a face of their choice."""
    hand, rerolls = m.state.hand, min(m.options.flash_rerolls, m.options.reroll_limit)
    hits = sum(min(dice, (dice + rerolls) / len(FACES)) for dice in range(rogue.next_slot + 1))
    if hand and hand.rogue == rogue.id:
        hits += min(
            sum(hand.dice) + len(hand.picked), hand.dice[6] + hands.rerolls_left(m, hand) / 6
        )
    return int(hits)


def stranded(m: Heist, rogue: Rogue) -> int:
    """In the Bail, how many of the Rogue's Crimes their own Flashes could never burn."""
    if m.options.bail_dice == "any":
        return 0
    if rogue.next_slot > 0 and m.pack.traits[-1].borrows_house_dice and borrowable(m) > 20:
        return 0
    return max(0, len(m.state.crimes_of(rogue.id)) - flash_hits(m, rogue))


def threat_worth(m: Heist, threat: Threat) -> float:
    """What the Crew gains by destroying this Threat."""
    s = m.state
    if s.bail:  # a Threat is where stranded Crimes can be sacrificed, while they can beat it
        held = [c.set for r in s.living() if stranded(m, r) for c in s.crimes_of(r.id)]
        return 0.0 if any(beats(each, to_match(m, threat)) for each in held) else threat.set.width
    if threat.pressures:
        return 2.5 * urgency(m) + 0.6 * threat.set.width * len(threat.pressures)
    return 0.5 + 0.4 * threat.set.width


def widths(things: Iterable[Crime | Threat]) -> int:
    return sum(each.set.width for each in things)
