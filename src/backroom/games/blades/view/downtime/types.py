"""What the page is sent of downtime activities."""

from msgspec import Struct

from backroom.games.blades.dice import Part
from backroom.games.blades.state.downtime import Asset, Design, Ritual
from backroom.games.blades.view.roll_types import Odds


class ActivityOption(Struct):
    """An activity that a listed move begins."""

    move: str
    kind: str
    title: str
    prospect: str  # its dice and the chance that matters most, or what is certain
    price: str  # beside a free activity


class ActivityBonus(Struct):
    key: str
    label: str
    on: bool
    then: str  # the chance that matters most, were it switched


class ActivityUnderWay(Struct):
    kind: str
    title: str
    stage: str
    pool: list[Part]  # empty if nothing is rolled
    dice: int
    shifts: list[Part]
    faces: list[int]
    outcomes: list[Odds]
    chance: str
    bonuses: list[ActivityBonus]
    action: str | None  # its key, if the player may choose another
    payment: str
    minimum: int | None


class ActivityDone(Struct):
    title: str
    outcome: str
    faces: list[int]


class ScoundrelDowntime(Struct):
    seat: str
    name: str
    left: int  # free activities
    taken: int
    affordable: bool  # there is some way to pay for another
    done: bool
    craving: int  # the stress of going without their vice
    latest: list[ActivityDone]
    options: list[ActivityOption]
    activity: ActivityUnderWay | None


class ProjectView(Struct):
    id: str
    name: str
    owner: str
    ticks: int
    segments: int
    clock: int  # from 1
    clocks: int


class DowntimeView(Struct):
    """`scoundrels` are those who take activities, while that is the question."""

    scoundrels: list[ScoundrelDowntime]
    single: bool  # one scoundrel's one activity, as in a flashback
    heat: int
    rep: int
    coin: int  # the crew's
    projects: list[ProjectView]
    assets: dict[str, Asset]
    designs: dict[str, Design]
    rituals: dict[str, Ritual]


class DowntimeGuide(Struct):
    actions: list[str]  # their keys, in the order of a scoundrel's ratings
    magnitude: dict[str, list[str]]  # each scale, from 0 to 6
