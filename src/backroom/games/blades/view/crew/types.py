"""What the page is sent of the crew's sheet."""

from typing import Literal

from msgspec import Struct

from backroom.games.blades.content.factions import Hold
from backroom.games.blades.dice import Part
from backroom.games.blades.view.roll_types import Odds


class CrewEntry(Struct, omit_defaults=True):
    """An ability, upgrade or claim. The guide has the `text` of one that the pack defines.

    A part-paid upgrade has `marked` of its `boxes`.
    """

    name: str
    text: str | None = None
    times: int = 1
    marked: int = 0
    boxes: int = 0


class MapClaim(Struct):
    """`after` names the claims that a path joins it to, or with none the center."""

    name: str
    text: str
    after: list[str]
    turf: bool


class CohortView(Struct):
    name: str
    kind: Literal["gang", "expert"]
    types: list[str]
    edges: list[str]
    flaws: list[str]
    quality: int
    scale: int
    people: str
    harm: int
    condition: str


class CrewSheet(Struct):
    """`tier` and `hold` are as they count now. `notices` say what needs the table's attention."""

    name: str
    type: str
    reputation: str
    lair: str
    hunting_grounds: str
    operation: str
    contact: str
    trigger: str
    tier: int
    hold: Hold
    rep: int
    turf: int
    rep_needed: int
    developing: str  # what a full rep track will bring
    heat: int
    wanted: int
    sentence: str  # for whoever takes the fall now
    coin: int
    coin_limit: int
    xp: int
    abilities: list[CrewEntry]
    upgrades: list[CrewEntry]
    claims: list[CrewEntry]
    added_claims: list[MapClaim]
    on_a_path: list[str]
    prison_claims: list[CrewEntry]
    cohorts: list[CohortView]
    lair_lost: bool
    notices: list[str]


class CrewRoll(Struct):
    """The roll that a move would make."""

    move: str
    pool: list[Part]
    dice: int
    note: str
    odds: list[Odds]


class CrewXpQuestion(Struct):
    """`counted` is what the session's scores alone would earn."""

    text: str
    counted: int
    answer: int | None


class CrewQuestion(Struct):
    """What goes with the listed moves. `part` is which step of the crew's making it is, from 1."""

    options: list[tuple[str, str, str]]  # each move, its label and what it means
    part: int | None
    rolls: list[CrewRoll]
    review: list[CrewXpQuestion]


class CrewSheetView(Struct):
    sheet: CrewSheet | None
    question: CrewQuestion | None


class CrewTypeGuide(Struct):
    name: str
    text: str
    claims: list[MapClaim]


class CrewSheetGuide(Struct):
    types: list[CrewTypeGuide]
    prison: list[MapClaim]
    texts: dict[str, str]  # of each ability, upgrade, claim, edge and flaw, by name
    catalog: dict[str, list[str]]  # the pack's names, by the list of the sheet that takes them
    parts: list[str]
    answers: list[str]  # to an XP question, from 0 XP
    conditions: list[str]  # of a cohort, by its harm
    tiers: list[str]
    most_heat: int
    most_wanted: int
    xp_track: int
