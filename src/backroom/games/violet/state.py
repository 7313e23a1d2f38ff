"""The state of a heist. Every field of a mutable struct but `State` holds a frozen value.

Nothing here refers back to its holder, so `gc=False` is safe. It makes setting a field faster.
"""

from typing import Literal

from msgspec import Struct

from backroom.engine import Match
from backroom.games.violet.content.careers import Career
from backroom.games.violet.content.scenario import Getaway, Phase, Scenario
from backroom.games.violet.options import Options
from backroom.games.violet.sets import NO_DICE, Counts, DiceSet

HOUSE = "house"
FULL_POOL = 6
MOST_LIVING, MOST_EVER = 8, 12  # Rogues (house rule H3)


class Rogue(Struct, gc=False):
    id: str
    seat: str
    name: str
    traits: tuple[str, ...]  # at pools 5, 4 and 2
    pool: int = FULL_POOL
    owed: int = 0  # a die that Cautious gave back, which the next Flash burns too
    borrowed: int = 0  # the pool that Kindly lends until the next Flash
    actions: int = 0  # personal Actions left
    alive: bool = True
    started: bool = False  # has taken an Action or a Flash
    bonuses: tuple[DiceSet, ...] = ()
    career: Career | None = None  # before this heist

    @property
    def next_slot(self) -> int:
        """The pool after one more Flash. There is no Flash to 0 (ruling 55)."""
        return self.pool - 1 - self.owed


class Crime(Struct, frozen=True, gc=False):
    id: str
    owner: str
    name: str
    set: DiceSet


class Threat(Struct, frozen=True, gc=False):
    id: str
    name: str
    set: DiceSet
    full_width: int  # before any weakening
    pressures: tuple[str, ...] = ()


class Objective(Struct, frozen=True, gc=False, cache_hash=True):
    id: str
    name: str
    pips: tuple[int, ...]
    need: int
    optional: bool
    distinct: bool = False  # counts different faces, not dice
    bonus: bool = False  # bought by the House
    widest: bool = False  # counts the dice of its widest Crime alone


class Attack(Struct, frozen=True, gc=False):
    """A set aimed at a Rogue's Crime, or at a Rogue who has none."""

    source: str  # HOUSE or a Threat
    set: DiceSet
    victim: str
    crime: str | None = None


class Happening(Struct, frozen=True, gc=False):
    """An event that a rule of the pack waits for, until it can act."""

    event: str
    rogue: str | None
    set: DiceSet | None
    objective: str
    slot: int  # of the trait, if it happened in this Rogue's Flash


class Hand(Struct, gc=False):
    """A Rogue's dice in an Action or a Flash."""

    rogue: str
    count: int  # how many are rolled
    flash: bool = False
    slot: int = 0  # of the loadout, when a trait fires
    dice: Counts = NO_DICE  # loose on the table
    formed: tuple[DiceSet, ...] = ()  # sets that a trait has put together
    picked: tuple[int, ...] = ()  # faces about to be rerolled
    rerolls: int = 0
    best: DiceSet | None = None  # of the sets used so far
    made: tuple[Crime, ...] = ()
    attack: Attack | None = None  # what the Flash interrupted
    answered: bool = False  # one Flash too many: the House takes a turn after it
    readying: bool = False  # effects may still change `count`
    untold: tuple[str, int] | None = None  # dice that they have added, and the source's name
    # Romantic
    lending: bool = False  # these dice will join a crew mate's Flash
    partner: str | None = None
    lent: Counts = NO_DICE  # the partner's dice, until they are combined
    theirs: tuple[int, ...] = ()  # faces on which only the partner's dice lie
    # What other traits keep in mind
    face: int = 0
    ids: tuple[str, ...] = ()
    trophies: tuple[DiceSet, ...] = ()
    locked: tuple[str, ...] = ()  # Crimes that cannot be spent in this Flash


class Turn(Struct, gc=False):
    """The opposition's turn: the House, then each Threat, then the Pressure rule."""

    actor: str
    best: DiceSet | None  # the actor's
    after_action: bool  # not after Smartass
    remainder: Counts  # the actor's dice that have not yet joined the House's
    old_pressure: tuple[tuple[str, str], ...]  # Threat and Rogue, from before this turn
    fixed: tuple[int, ...] = ()
    source: str = HOUSE  # whose dice are on the table
    dice: Counts = NO_DICE
    top: DiceSet | None = None  # the opposition's best set
    kills: int = 0  # by the House itself
    threats: int = 0
    threat_dice: int = 0
    compromised: tuple[str, ...] = ()
    to_roll: tuple[str, ...] = ()
    missed: bool = True  # nothing destroyed, passed up or bought so far: the House gains R


class Recent(Struct, frozen=True, gc=False):
    """What has just happened, for Greedy, Optimist and Pessimist. A Flash wipes it."""

    payout_gain: int = 0
    threat_width: int = 0
    killers: tuple[str, ...] = ()


class Ending(Struct, frozen=True):
    escaped: bool
    width: int
    tier: Literal["better", "same", "worse"]
    twist: bool = False
    since: tuple[Crime, ...] = ()  # what the Bonuses became
    why: tuple[str, ...] = ()  # how the job, the getaway and the Payout came out, a sentence each


class State(Struct, gc=False):
    seats: tuple[str, ...]  # the Crew's
    rogues: dict[str, Rogue] = {}
    crimes: dict[str, Crime] = {}
    threats: dict[str, Threat] = {}
    house_pool: int = 0
    payout: DiceSet | None = None
    payout_before: int | None = None  # its width as this Action began; None between Actions
    phase: int = -1
    bail: Literal["glory", "bust"] | None = None
    headcount: int = 0  # the R that this phase's Actions and targets are set for
    shared_actions: int = 0
    objectives: tuple[Objective, ...] = ()  # this phase's
    done: tuple[str, ...] = ()
    failed: tuple[Objective, ...] = ()
    stakes: dict[str, str] = {}  # Crime to Objective; replaced, never changed
    pinned: tuple[str, ...] = ()  # Crimes that their owners staked by hand
    fresh: tuple[str, ...] = ()  # Crimes that have yet to face the House
    protected: tuple[str, ...] = ()
    hand: Hand | None = None
    turn: Turn | None = None
    recent: Recent = Recent()
    ending: Ending | None = None
    serial: int = 0
    names_used: Counts = NO_DICE  # Crime names by face; Threat names at 0
    lent: int = 0  # dice borrowed from the House since its last turn ended
    flashes: int = 0  # begun since then
    setback: str = ""  # why the job failed
    payout_swapped: int = 0  # dice that Idealist has taken from it
    payout_spent: int = 0  # dice, on buying off attacks
    # For a pack's routes and effects. Each dict is replaced, never changed.
    skipped: tuple[int, ...] = ()  # phases that a route has passed over
    between_phases: bool = False  # one has been judged, and the next has yet to begin
    actions_ahead: int = 0  # gained or lost for that next one
    actions_given: int = 0  # in the whole heist
    need_changes: dict[str, int] = {}  # by Objective
    marks: dict[str, int] = {}
    happenings: tuple[Happening, ...] = ()
    happened: int = 0  # how many have set off rules
    times: dict[str, int] = {}  # for rules with `every` or `limit`

    def copy(self) -> "State":
        twin: State = self.__copy__()  # type: ignore[attr-defined]
        rogues = twin.rogues = {}
        for key, rogue in self.rogues.items():
            rogues[key] = rogue.__copy__()  # type: ignore[attr-defined]
        twin.crimes = self.crimes.copy()
        twin.threats = self.threats.copy()
        twin.hand = self.hand and self.hand.__copy__()  # type: ignore[attr-defined]
        twin.turn = self.turn and self.turn.__copy__()  # type: ignore[attr-defined]
        return twin

    def living(self, seat: str | None = None) -> list[Rogue]:
        found = []
        for rogue in self.rogues.values():
            if rogue.alive and (seat is None or rogue.seat == seat):
                found.append(rogue)
        return found

    def crimes_of(self, rogue: str) -> list[Crime]:
        return [crime for crime in self.crimes.values() if crime.owner == rogue]

    def pressured(self) -> set[str]:
        found: set[str] = set()
        for threat in self.threats.values():
            if threat.pressures:
                found.update(threat.pressures)
        return found

    def pressure_on(self, rogue: str) -> int:
        """The current widths of the Threats on this Rogue, summed (ruling 34)."""
        total = 0
        for threat in self.threats.values():
            if rogue in threat.pressures:
                total += threat.set.width
        return total

    def action_dice(self, rogue: Rogue) -> int:
        pool = rogue.pool if rogue.pool > rogue.borrowed else rogue.borrowed
        if self.threats:
            pool -= self.pressure_on(rogue.id)
        return pool if pool > 0 else 0

    def anyone_can_flash(self) -> bool:
        for rogue in self.rogues.values():  # noqa: SIM110 (`any` is slower)
            if rogue.alive and rogue.next_slot > 0:
                return True
        return False

    def has_action(self, rogue: Rogue) -> bool:
        return rogue.actions > 0 or self.shared_actions > 0

    def can_act(self, rogue: Rogue) -> bool:
        return self.has_action(rogue) and self.action_dice(rogue) > 0


Heist = Match[State, Options, Scenario]


def hand_of(m: Heist) -> Hand:
    hand = m.state.hand
    assert hand is not None
    return hand


def turn_of(m: Heist) -> Turn:
    turn = m.state.turn
    assert turn is not None
    return turn


def phase_of(m: Heist) -> Phase:
    """The phase being played, or the one that the Crew bailed from."""
    return m.pack.phases[m.state.phase]


def in_last_phase(m: Heist) -> bool:
    """Whether finishing this phase finishes the job."""
    return not m.pack.leads_to[m.state.phase]


def scene_of(m: Heist) -> Phase | Getaway:
    if m.state.bail:
        return m.pack.bail if m.state.bail == "glory" else m.pack.failed_bail
    return phase_of(m)
