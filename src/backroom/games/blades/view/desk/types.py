"""What the page is sent of the GM's desk."""

from msgspec import Struct

from backroom.games.blades.content.factions import District, Hold


class FactionNow(Struct):
    """`tier` and `hold` count a war's cost. `progress` is on its goal, where there is no GM."""

    key: str
    name: str
    tier: int
    hold: Hold
    peace_tier: int
    peace_hold: Hold
    status: int
    feuding: bool
    progress: int


class DeskView(Struct):
    """`factions` has those that differ from the guide's. `groups` is by the id of a clock.

    A lookup's answer stands until `written` changes.
    """

    name: str
    session: int
    factions: list[FactionNow]
    removed: list[str]
    war: str | None
    groups: dict[str, str]
    written: int


class GoalClock(Struct):
    """A hidden clock from the pack that the GM has yet to touch."""

    id: str
    name: str
    segments: int
    group: str


class HiddenThrow(Struct):
    clock: str
    faces: list[int]
    text: str


class DeskSecrets(Struct):
    goals: list[GoalClock]
    groups: dict[str, str]
    roll: HiddenThrow | None
    real_dice: bool
    written: str


class FactionEntry(Struct):
    """A GM's table is not told of goals here: they are hidden clocks."""

    start: FactionNow
    text: str
    district: str | None
    enemies: list[str]
    goal: str | None
    segments: int | None


class StatusLevel(Struct):
    status: int
    name: str
    text: str


class ProgressOdds(Struct):
    label: str
    ticks: int
    chance: float
    exact: str


class ProgressRoll(Struct):
    """`fills[n]` is the chance to fill a clock that has n + 1 segments left."""

    odds: list[ProgressOdds]
    fills: list[float]


class DeskGuide(Struct):
    """`rolls` is by the size of the pool."""

    factions: list[FactionEntry]
    districts: list[District]
    statuses: list[StatusLevel]
    tiers: list[str]
    rolls: list[ProgressRoll]


class NoteFound(Struct):
    """`seat` wrote it last. One with no `version` is the GM's pad, which has a box of its own."""

    id: str
    kind: str
    title: str
    text: str
    secret: bool
    seat: str
    version: str | None


class NotesFound(Struct):
    """One page of the `total` that match."""

    notes: list[NoteFound]
    total: int


class SessionRecap(Struct):
    """`words` are added by hand, and `version` names them. `story` is sent only if asked for."""

    number: int
    over: bool
    lines: list[str]
    words: str
    version: str
    story: list[str]
