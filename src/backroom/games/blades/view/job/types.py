"""What the page is sent of a score's plan and what follows it."""

from typing import Literal

from msgspec import Struct

from backroom.games.blades.content.abilities import Plan
from backroom.games.blades.dice import Part, Position
from backroom.games.blades.view.roll_types import JobThrow, Odds

Phase = Literal[
    "free",
    "plan",
    "engagement",
    "score",
    "payoff",
    "heat",
    "entanglement",
    "activities",
    "factions",
]


class JobScore(Struct):
    """`position` is the engagement roll's, while it holds."""

    goal: str
    target: str | None
    tier: int
    claim: str | None
    plan: Plan | None
    detail: str
    position: Position | None


class JobPlan(Struct):
    """`dice` and `desperate` are those of the engagement roll, as far as they are known."""

    key: Plan
    text: str
    dice: int
    desperate: float


class JobRoll(Struct):
    pool: list[Part]
    dice: int
    shifts: list[Part]
    odds: list[Odds]


class JobSum(Struct):
    """`after` says what it makes of the crew's sheet."""

    name: str
    parts: list[Part]
    total: int
    after: str


class JobStatus(Struct):
    key: str
    name: str
    before: int
    after: int


class JobBill(Struct):
    """The payoff or the heat, before it is marked."""

    sums: list[JobSum]
    statuses: list[JobStatus]
    notes: list[str]


class JobWay(Struct):
    """Its move is listed only if it can be paid for."""

    move: str
    name: str
    price: str
    odds: list[Odds]


class JobTrouble(Struct):
    name: str
    text: str
    ways: dict[str, list[JobWay]]  # for each seat that is asked


class JobView(Struct, omit_defaults=True):
    """With `downtime`, a score leads to payoff, heat and the rest."""

    phase: Phase
    downtime: bool
    score: JobScore | None = None
    thrown: JobThrow | None = None
    plans: list[JobPlan] | None = None
    roll: JobRoll | None = None  # for the engagement, or for an entanglement
    bill: JobBill | None = None
    trouble: JobTrouble | None = None
    session_due: bool = False  # a score has ended in this session, and its downtime too


class JobGuide(Struct):
    pass
