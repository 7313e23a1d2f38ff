"""What the Crew needs from its dice. Worth is counted in dice that a required Objective lacks."""

from collections.abc import Iterable
from functools import lru_cache

from backroom.games.violet.bots.styles import GO_WIDE, KEEP_ALL, Style, best_style
from backroom.games.violet.cache_budgets import DECISIONS, OBJECTIVE_BYTES
from backroom.games.violet.content.effects import Effect
from backroom.games.violet.rules import epilogue, hands, objectives
from backroom.games.violet.rules.attacks import OWNER
from backroom.games.violet.rules.bookkeeping import borrowable
from backroom.games.violet.rules.sacrifices import to_match
from backroom.games.violet.sets import FACES, WIDEST, DiceSet, beats
from backroom.games.violet.state import Crime, Heist, Objective, Rogue, Threat

_OPTIONAL, _NEXT_IN_LINE, _NEXT_PHASE, _LAST_PHASE = 0.9, 0.8, 0.25, 0.2
_PLENTY = 4  # Crimes for each Rogue in the last phase, beyond which more only burden the Bail
_WINNING_PAYOUT = 4.0  # for the set that first makes the Payout wide enough
_BORROW = Effect(do="borrow")

Weighted = tuple[tuple[Objective, float], ...]  # with the worth of each die that it lacks
_NOTHING: tuple[Weighted, ...] = ((),) * 7


class Needs:
    """What sets, Crimes and Threats are worth in one position. Make another when it changes."""

    def __init__(self, m: Heist, style: Style | None = None) -> None:
        s = m.state
        living, actions = 0, s.shared_actions
        for rogue in s.rogues.values():
            living += rogue.alive
            actions += rogue.actions
        self.urgency = _urgency(actions)
        self.style = style or best_style(m, living)
        self._sets = self.style.sets
        self._payout = 0  # the width that would make the Payout a winning one, if this hand can
        self._bail = m if s.bail else None  # only the Bail's worths look at the match again
        self._widest = m.pack.has_widest_sets
        self._by_face: dict[int, tuple[float, ...]] = {}
        self._by_lost_set: dict[DiceSet, float] = {}
        self._table = [*s.crimes.values()]
        self._owners = [*map(OWNER, self._table)]
        held = self._held = [0] * 7  # the dice in Crimes, by face
        for crime in self._table:
            width, pips = crime.set
            held[pips] += width
        if s.bail:
            self._in_view = _NOTHING
            return
        phases, ahead = m.pack.phases, m.pack.usual_path[s.phase]
        coming = objectives.of_phase(m, ahead[0], living) if ahead else ()
        last = objectives.of_phase(m, ahead[-1], living) if len(ahead) > 1 else ()
        sequential = phases[s.phase].sequential
        self._in_view = _in_view(s.objectives, s.done, sequential, coming, last, actions)
        if not ahead and self.style is KEEP_ALL and len(self._table) > _PLENTY * living:
            self._sets = GO_WIDE.sets
        if s.hand and not s.hand.flash and phases[s.phase].payout:
            needed = epilogue.payout_needed(m)
            if s.payout is None or s.payout.width < needed:
                self._payout = needed

    def crimes_held(self, rogue: str) -> int:
        return self._owners.count(rogue)

    def by_width(self, face: int) -> tuple[float, ...]:
        """The value of each set of this face as a new Crime, before the Bail."""
        if not (found := self._by_face.get(face)):
            found = _by_width(face, self._sets, self._wanted(face, 0), self._payout)
            found = self._by_face[face] = self._as_widest(face, 0, found) if self._widest else found
        return found

    def of(self, dice: DiceSet) -> float:
        """The value of holding this set as a Crime."""
        width, pips = dice
        return -1.0 if self._bail else self.by_width(pips)[width]

    def crime_worth(self, crime: Crime) -> float:
        """What the Crew loses with this Crime. A Rogue's last one also keeps them alive."""
        if m := self._bail:
            return -3.0 if stranded(m, m.state.rogues[crime.owner]) > 0 else -1.0
        if (worth := self._by_lost_set.get(crime.set)) is None:
            width, pips = crime.set
            worths = _by_width(pips, self._sets, self._wanted(pips, width), 0)
            worth = (self._as_widest(pips, width, worths) if self._widest else worths)[width]
            self._by_lost_set[crime.set] = worth
        return worth + 0.8 if self._owners.count(crime.owner) == 1 else worth

    def threat_worth(self, threat: Threat) -> float:
        """What the Crew gains by destroying this Threat."""
        width, style = threat.set.width, self.style
        if m := self._bail:  # stranded Crimes can be sacrificed to it, while they can beat it
            s = m.state
            held = [c.set for r in s.living() if stranded(m, r) for c in s.crimes_of(r.id)]
            return 0.0 if any(beats(each, to_match(m, threat)) for each in held) else width
        if threat.pressures:
            return style.pressure * self.urgency + style.pressure_die * width * len(
                threat.pressures
            )
        return style.threat + style.threat_die * width

    def _wanted(self, face: int, lost: int) -> tuple[float, ...]:
        """What one more die of this face is worth, and the next, without a Crime `lost` wide."""
        held, sets = self._held.copy(), None
        held[face] -= lost
        wanted = []
        for objective, weight in self._in_view[face]:
            if objective.widest:
                continue
            short = objective.need
            if not objective.distinct:
                for pips in objective.pips:
                    short -= held[pips]
                if short > 0:
                    wanted += [weight] * short
                continue
            for pips in objective.pips:
                if held[pips]:
                    short -= 1
            if short <= 0:
                if objective is not self._in_view[face][-1][0]:  # it leaves less for the rest
                    sets = self._sets_without(lost, face) if sets is None else sets
                    _take_faces(objective, sets, held)
            elif not held[face] and face in objective.pips:
                wanted.append(weight)
        wanted.sort(reverse=True)
        return tuple(wanted[:WIDEST])

    def _as_widest(self, face: int, lost: int, worths: tuple[float, ...]) -> tuple[float, ...]:
        """`worths`, and an Objective's whole worth for any set wide enough to meet it alone."""
        found = list(worths)
        for objective, weight in self._in_view[face]:
            if objective.widest:
                held = objectives.worth(objective, self._sets_without(lost, face))
                worth = weight * objective.need
                worth *= 1 if objective.optional else self.style.whole_set
                for width in range(objective.need, WIDEST + 1) if held < objective.need else ():
                    found[width] += worth
        return tuple(found)

    def _sets_without(self, width: int, pips: int) -> list[DiceSet]:
        sets = sorted([crime.set for crime in self._table])
        if width:
            sets.remove(DiceSet(width, pips))
        return sets


@lru_cache(maxsize=1 << 13)
def _by_width(
    face: int, sets: tuple[float, ...], wanted: tuple[float, ...], payout_lacking: int
) -> tuple[float, ...]:
    """`wanted` is what each further die of the face is worth."""
    found, staked = [0.0], 0.0
    for width in range(1, WIDEST + 1):
        staked += wanted[width - 1] if width <= len(wanted) else 0
        payout = _WINNING_PAYOUT if 0 < payout_lacking <= width else 0
        found.append(sets[width] + 0.03 * face + staked + payout)
    return tuple(found)


@DECISIONS.cache(
    lambda _, now, done, __, coming, last, ___: OBJECTIVE_BYTES * len(now + done + coming + last)
)
def _in_view(
    now: tuple[Objective, ...],
    done: tuple[str, ...],
    sequential: bool,
    coming: tuple[Objective, ...],
    last: tuple[Objective, ...],
    actions: int,
) -> tuple[Weighted, ...]:
    """For each face, the Objectives that take it, or that may take a set from one that does."""
    every, weight = [], _urgency(actions)
    for objective in now:
        if objective.optional:
            every.append((objective, _OPTIONAL))
        elif objective.id not in done:
            every.append((objective, weight))
            weight *= _NEXT_IN_LINE if sequential else 1
    every += [(objective, _NEXT_PHASE) for objective in coming if not objective.optional]
    every += [(objective, _LAST_PHASE) for objective in last if not objective.optional]
    return tuple(
        tuple([each for each in every if each[0].distinct or face in each[0].pips])
        for face in (0, *FACES)
    )


def _take_faces(objective: Objective, sets: list[DiceSet], held: list[int]) -> None:
    """Take the narrowest of the sorted `sets` of each face, from the highest, until it is met."""
    short = objective.need
    for face in reversed(FACES):
        if short and held[face] and face in objective.pips:
            for dice in sets:
                if dice.pips == face:
                    sets.remove(dice)
                    held[face] -= dice.width
                    break
            short -= 1


def actions_left(m: Heist) -> int:
    s = m.state
    return s.shared_actions + sum(rogue.actions for rogue in s.rogues.values())


def _urgency(actions: int) -> float:
    """A required die matters more as the Actions run out."""
    return 1 + 2 / (1 + actions)


def flash_dice(m: Heist, rogue: Rogue) -> int:
    """The dice in the Rogue's hand and in every Flash that they have left, before traits."""
    hand = m.state.hand
    held = sum(hand.dice) + len(hand.picked) if hand and hand.rogue == rogue.id else 0
    return held + sum(range(rogue.next_slot + 1))


def flash_hits(m: Heist, rogue: Rogue) -> int:
    """How many of `flash_dice` the Rogue can expect to turn to a face of their choice."""
    hand, rerolls = m.state.hand, min(m.options.flash_rerolls, m.options.reroll_limit)
    hits = _hits(rogue.next_slot, rerolls)
    if hand and hand.rogue == rogue.id:
        hits += min(
            sum(hand.dice) + len(hand.picked), hand.dice[6] + hands.rerolls_left(m, hand) / 6
        )
    return int(hits)


@lru_cache(maxsize=256)
def _hits(next_slot: int, rerolls: int) -> float:
    hits = 0.0
    for dice in range(next_slot + 1):
        hits += min(dice, (dice + rerolls) / len(FACES))
    return hits


def stranded(m: Heist, rogue: Rogue) -> int:
    """In the Bail, how many of the Rogue's Crimes their own Flashes could never burn."""
    if m.options.bail_dice == "any":
        return 0
    if rogue.next_slot > 0 and borrowable(m) > 20 and _BORROW in m.pack.traits[-1].on_firing:
        return 0
    return max(0, len(m.state.crimes_of(rogue.id)) - flash_hits(m, rogue))


def widths(things: Iterable[Crime | Threat]) -> int:
    return sum(each.set.width for each in things)
