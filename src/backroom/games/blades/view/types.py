"""What the page is sent. `make types` writes web/generated.d.ts from these.

A key that is `UNSET` is left out of the JSON.
"""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from backroom.games.blades.content.score import Ending
from backroom.games.blades.content.sheets import Attribute, Sheet
from backroom.games.blades.dice import Part, Position
from backroom.games.blades.state import Benefit, Purpose, Status
from backroom.games.blades.view.campaign.types import CampaignGuide, CampaignView
from backroom.games.blades.view.characters.types import CharactersGuide, CharactersView
from backroom.games.blades.view.crew.types import CrewSheetGuide, CrewSheetView
from backroom.games.blades.view.desk.types import DeskGuide, DeskSecrets, DeskView
from backroom.games.blades.view.downtime.types import DowntimeGuide, DowntimeView
from backroom.games.blades.view.job.types import JobGuide, JobView
from backroom.games.blades.view.roll_types import Odds, Throw


class Pool(Struct):
    """Each source of dice in the players' words, and their sum."""

    pool: list[Part]
    dice: int


class Dial(Struct):
    ticks: int
    segments: int


class Clock(Dial):
    id: str
    name: str
    danger: bool


class MarkedHarm(Struct):
    name: str
    level: int
    text: str
    clock: Dial | None


class Scoundrel(Struct):
    """`sheet` is the file's content. Beside it is what follows from it."""

    seat: str
    sheet: Sheet
    status: Status
    pressed: bool
    actions: list[tuple[str, int]]
    effects: list[tuple[str, int]]
    attributes: dict[str, int]
    harm: list[MarkedHarm]
    healing: Dial | None


class Danger(Struct):
    name: str
    text: str


class Resistance(Pool):
    """`odds` and `trauma` count the `costs` of the abilities that were chosen for it."""

    odds: list[Odds]
    trauma: float
    costs: list[str] = []


class Blow(Danger):
    """`if_trauma` says what the crew loses if escaping it puts its last scoundrel out."""

    seat: str
    if_trauma: str | None
    resistance: Resistance | UnsetType = UNSET


class EffectAhead(Pool):
    """The quick-start effect roll that a success would bring, before anything is added."""

    shifts: list[Part]
    fixed: str | None


class Follower(Pool):
    """A scoundrel in a group action, or a `cohort` that `seat` leads."""

    seat: str
    shifts: list[Part] = []
    cohort: str | None = None


class Roll(Pool):
    """A roll that is being prepared. The keys from `group` on are an action roll's."""

    seat: str
    kind: Literal["action", "fortune", "effect", "resist"]
    shifts: list[Part]
    helper: str | None
    bargain: str | None
    stress: int
    helper_stress: int
    costs: list[str]
    odds: list[Odds] = []
    group: list[Follower] | UnsetType = UNSET
    position: Position | UnsetType = UNSET
    position_shifts: list[Part] | UnsetType = UNSET
    danger: Danger | UnsetType | None = UNSET
    success: float | UnsetType = UNSET
    effect: EffectAhead | UnsetType = UNSET
    level: str | UnsetType = UNSET
    ticks: int | UnsetType | None = UNSET
    level_shifts: list[Part] | UnsetType = UNSET
    abilities: list[str] | UnsetType = UNSET  # those in force that neither dice nor levels show


class Prospect(Pool):
    """How an approach looks to one scoundrel, before any help."""

    position: Literal[Position, "safe"]
    success: float | UnsetType = UNSET
    danger: Danger | UnsetType | None = UNSET
    level: str | UnsetType | None = UNSET
    effect: EffectAhead | UnsetType | None = UNSET


class Approach(Struct):
    number: int
    name: str
    action: str
    prospects: dict[str, Prospect]
    secret: bool
    locked: bool
    rules: list[str] = []


class Question(Struct):
    number: int
    name: str
    action: str
    prospects: dict[str, Prospect]
    answer: str | None
    level: str | None
    rules: list[str] = []


class Obstacle(Struct):
    """`setback` is what an earlier failure does here, and `failing` what one here would cost."""

    name: str
    scene: str
    clock: str
    last_chance: bool
    setback: str | None
    failing: str
    approaches: list[Approach]
    questions: list[Question]
    rules: list[str] = []


class Passed(Struct):
    name: str
    overcome: bool


class Way(Struct):
    number: int
    name: str
    hint: str | None


class Score(Struct):
    name: str
    route: list[Passed]
    hardened: bool
    obstacle: Obstacle | None
    ways: list[Way]
    ending: Ending | None


class Bargain(Struct):
    number: int
    name: str
    price: str


class Outcome(Struct):
    position: Position
    label: str
    text: str


class Attempt(Struct):
    seat: str
    purpose: Purpose
    action: str
    goal: str
    retry: bool
    clock: str | None
    result: Outcome | None


class Answer(Struct):
    """A question that the GM must answer truly, and how fully."""

    n: int
    who: str
    action: str
    question: str
    text: str


class Secrets(Struct):
    clocks: list[Clock]
    notes: str
    desk: DeskSecrets | UnsetType = UNSET


class View(Struct):
    """`secrets` is for the GM alone.

    `suggested` is the asked seat's main button. If it is `routine`, no other answer is sensible.
    """

    edition: Literal["quickstart", "srd"]
    gm: bool
    stage: str
    stress_boxes: int
    most_traumas: int
    scores_ended: int
    crew: list[Scoundrel]
    clocks: list[Clock]
    hired: bool
    setup: Benefit | None
    opening: str | None
    locks: list[str]
    bargains: list[Bargain]
    attempt: Attempt | None
    roll: Roll | None
    thrown: list[Throw]
    blow: Blow | None
    price: int | None
    score: Score | None
    answers: list[Answer]
    suggested: str | None = None
    routine: bool = False
    secrets: Secrets | UnsetType = UNSET
    characters: CharactersView | None = None
    crew_sheet: CrewSheetView | None = None
    job: JobView | None = None
    downtime: DowntimeView | None = None
    desk: DeskView | None = None
    campaign: CampaignView | None = None


class Rating(Struct):
    """An action, or with no `attribute` an effect."""

    key: str
    name: str
    text: str
    attribute: Attribute | UnsetType = UNSET


class ReadyMade(Struct):
    key: str
    sheet: Sheet


class Guide(Struct):
    name: str
    premise: str | None
    how_to_play: list[str]
    actions: list[Rating]
    effects: list[Rating]
    backgrounds: list[str]
    characters: list[ReadyMade]
    outcomes: dict[str, list[tuple[str, str]]]
    terms: dict[str, str]
    creation: CharactersGuide | None = None
    crew_sheet: CrewSheetGuide | None = None
    job: JobGuide | None = None
    downtime: DowntimeGuide | None = None
    desk: DeskGuide | None = None
    campaign: CampaignGuide | None = None
