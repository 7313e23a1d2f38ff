"""What a seat is sent. `make types` writes the page's copy, web/generated.d.ts.

A set is `[width, pips]` and a chance is a number from 0 to 1. What never changes (scenes, the
texts of traits and terms, the gallery) is in `guide.py`.
"""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from backroom.games.violet.content.careers import Career
from backroom.games.violet.sets import DiceSet
from backroom.games.violet.state import Attack, Ending, Objective

# The kind of question that is being asked.
Moment = (
    Literal["casting", "free", "rolling", "spending", "trait", "real_dice"]
    | Literal["house", "window", "buy_off", "rule", "route", "epilogue", "over"]
)


class HouseView(Struct, gc=False):
    pool: int
    dice: int  # in its next roll
    fixable: int


class Slot(Struct, gc=False):
    slot: int
    trait: str
    spent: bool
    next: bool


class CrimeView(Struct, gc=False):
    id: str
    name: str
    set: DiceSet
    staked: str | None  # on this Objective
    counts_for: str | None  # the same, if it adds something there
    fresh: bool  # must face the House before it can be staked
    protected: bool
    risk: float  # that the House's next roll, before any remainder, can destroy it
    threat_risk: float  # that a Threat's can


class RogueView(Struct, gc=False):
    id: str
    seat: str
    name: str
    alive: bool
    pool: int
    pressure: int
    action_dice: int
    actions: int  # personal ones; see also `shared_actions`
    traits: tuple[str, ...]  # the character traits, at pools 5, 4 and 2
    loadout: list[Slot]
    bonuses: tuple[DiceSet, ...]
    crimes: list[CrimeView]
    cannot_act: str | None  # the reason
    cannot_flash: str | None
    career: Career | None  # with this heist, once it is over
    career_file: str  # its name among the seat's files


class ThreatView(Struct, gc=False):
    id: str
    name: str
    set: DiceSet
    to_match: DiceSet  # what destroys it outright
    pressures: tuple[str, ...]


class ObjectiveView(Struct, gc=False):
    id: str
    name: str
    pips: tuple[int, ...]
    need: int
    held: int
    distinct: bool  # counts different faces, not dice
    optional: bool
    bonus: bool  # bought by the House
    done: bool  # locked; one that is only met can still be lost
    open: bool
    widest: bool  # counts the dice of its widest Crime alone
    outcome: str  # its reward and its penalty


class RouteView(Struct, gc=False):
    """A way that the Crew may choose now."""

    move: str
    phase: int
    text: str
    actions: int
    objectives: tuple[Objective, ...]


class NewCrime(Struct, gc=False):
    set: DiceSet
    name: str
    risk: float
    counts_for: str | None  # the Objective that it would add to


class Plan(Struct, gc=False):
    """A whole way to finish the hand. Send `moves` as one list."""

    moves: list[str]
    crimes: list[NewCrime]
    remainder: list[int]
    effects: list[str]  # on the Objectives, and on the House


class NextReroll(Struct, gc=False):
    """What rolling the picked dice, or else one loose die, would buy and cost."""

    dice: int
    cost: int
    best: DiceSet | None
    widens_best: float
    matches_any: float
    house_dice: list[int]  # before and after
    best_risk: list[float] | None


class SetOdds(Struct, gc=False):
    set: DiceSet
    risk: float  # once the House is paid
    wider_risk: float | None  # if it has gained a die, where it can


class RerollOdds(Struct, gc=False):
    """What rerolling so many dice buys and costs, so that a page can pick before it sends."""

    cost: int
    house_dice: int
    hits: float  # the chance that a given face comes up
    sets: list[SetOdds]  # the loose ones, the best first


class HandView(Struct, gc=False):
    rogue: str
    flash: bool
    trait: str | None
    count: int  # dice rolled, or about to be
    dice: list[int]  # loose, without those picked
    picked: tuple[int, ...]  # about to be rerolled. Only undo puts one back
    formed: tuple[DiceSet, ...]  # sets that a trait has put together
    lent: list[int]  # a Romantic partner's, until they are combined
    partner: str | None
    rerolls: int
    rerolls_left: int
    averted: str | None  # how this Flash has stopped an attack
    house_answers: bool  # and gets the dice left over
    reroll: NextReroll | None
    # For the seat that is rerolling or spending it:
    sets: list[NewCrime] = []  # the Crimes that it could make
    plans: list[Plan] = []
    reroll_odds: list[RerollOdds] = []  # for 1 die, for 2, and so on


class TurnView(Struct, gc=False):
    actor: str
    source: str  # whose dice these are: "house" or a Threat
    dice: list[int]  # not yet used
    sets: tuple[DiceSet, ...]
    fixed: tuple[int, ...]
    remainder: list[int]  # yet to join them
    threats_owed: int  # how many the House may still make


class Choice(Struct, gc=False):
    """A listed move, with what it involves."""

    move: str
    verb: str
    key: str | UnsetType = UNSET  # of a Rogue in the gallery
    traits: tuple[str, ...] | UnsetType = UNSET  # of a loadout, as the guide's `trait_words`
    set: DiceSet | UnsetType = UNSET
    number: int | UnsetType = UNSET  # a face, but dice for `bribe` and `split`
    crime: str | UnsetType = UNSET
    threat: str | UnsetType = UNSET
    rogue: str | UnsetType = UNSET
    objective: str | UnsetType = UNSET
    answers: bool | UnsetType = UNSET  # true if, in a Flash, it would stop the `attack`
    warning: str | UnsetType = UNSET  # to be agreed to first


class Suggestion(Struct, gc=False):
    """The main button. Send `moves` as one list."""

    moves: list[str]
    label: str
    effects: list[str]


class View(Struct, gc=False):
    scenario: str
    moment: Moment
    window: str | None  # action, rolled, attack, pressure, closing or flash_over
    phase: int | None  # an index into the guide's phases
    bail: Literal["glory", "bust"] | None  # `glory` after a finished job
    scene: str | None
    shared_actions: int
    house: HouseView
    payout: DiceSet | None
    tracks_payout: bool
    payout_needed: int  # the dice that it must end with for the Crew to win, or 0
    rogues: list[RogueView]
    threats: list[ThreatView]
    objectives: list[ObjectiveView]
    done: tuple[str, ...]  # every Objective completed so far
    failed: list[str]
    skipped: tuple[int, ...]  # phases that a route has passed over
    marks: dict[str, int]
    routes: list[RouteView]
    cannot_stake: str | None  # why Crimes are not counting
    cannot_leave: str | None
    hand: HandView | None
    set_aside: list[int]  # the dice of an Action that a Flash has cut into
    flash_answered: bool  # a Flash now would be one too many, and give the House a turn
    turn: TurnView | None
    attack: Attack | None  # stays through a Flash that cuts into it, until that stops it
    ending: Ending | None
    # The rest differs from seat to seat.
    seat: str | None = None
    choices: list[Choice] = []
    suggested: Suggestion | None = None
    traits_on_offer: dict[str, str] = {}  # those being put in order, or that a Flash could fire
