"""What the crew's downtime leaves on the table."""

from typing import Literal

import msgspec

from backroom.games.blades.dice import Part

AssetKind = Literal["item", "cohort", "vehicle", "service", "healer", "ritual", "edge"]
Lasting = Literal["score", "standby", "kept"]
Drawback = Literal["complex", "conspicuous", "consumable", "rare", "unreliable", "volatile"]
Craft = Literal["mundane", "alchemical", "arcane", "spark-craft"]
Stage = Literal["choosing", "typing", "rolled", "overindulged"]


class Asset(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """Something acquired, crafted or primed. An `edge` adds a die to the next engagement roll."""

    name: str
    kind: AssetKind = "item"
    quality: int = 0
    lasts: Lasting = "score"
    uses: int = 0  # that are left, or 0 if using it does not use it up
    drawbacks: tuple[Drawback, ...] = ()
    noticed: bool = False  # it is conspicuous, and has cost its heat in this score


class Project(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    name: str
    owner: str
    clocks: tuple[int, ...]  # the segments of each, in the order in which they are filled
    filled: int = 0  # clocks
    ticks: int = 0  # on the next
    action: str = ""  # that it was last worked on with
    teaches: str = ""  # the id of the design or ritual that its owner learns

    @property
    def segments(self) -> int:
        return self.clocks[self.filled]


class Design(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """A formula or a plan, with the answers to its questions."""

    name: str
    craft: Craft = "mundane"
    does: str = ""
    obscure: str = ""
    minimum: int = 0
    drawbacks: tuple[Drawback, ...] = ()
    stages: int = 1
    uses: int = 0
    known_by: tuple[str, ...] = ()


class Ritual(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    name: str
    does: str = ""
    price: str = ""
    belief: str = ""
    stress: int = 0
    stages: int = 1  # activities
    dangerous: bool = False
    uncertain: bool = False
    primed: bool = False  # it is finished later, at will
    known_by: tuple[str, ...] = ()


class Activity(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """One that has been chosen and is not yet over."""

    kind: str
    subject: str = ""
    wanted: Asset | None = None  # to acquire or craft. Its quality is the least that will do
    restricted: bool = False
    action: str = ""
    pay: str = ""  # one of `allowances.payments`, or empty if it costs no activity
    friend: bool = False
    push: str = ""  # "stress", or the key of the grant that marks special armor for it
    used: tuple[str, ...] = ()  # the keys of optional grants
    added_dice: tuple[Part, ...] = ()  # by hand, each with its reason
    added_levels: tuple[Part, ...] = ()
    strain: int = 0  # the stress of the push and of the grants
    power: int = 0  # of a ritual: stress beyond the least, and then all that was put into it
    stage: Stage = "choosing"
    # Once it is paid for:
    pool: tuple[Part, ...] = ()
    shifts: tuple[Part, ...] = ()
    faces: tuple[int, ...] = ()
    level: int = 0


class Done(msgspec.Struct, frozen=True, gc=False, array_like=True):
    title: str
    outcome: str
    faces: tuple[int, ...]


class Record(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """One scoundrel's downtime. It stands until the next, since a flashback goes back to it."""

    spent: int = 0  # free activities
    given: int = 0  # by the GM or by a teammate, less those that the GM has taken
    lent: int = 0  # of an ability's, to teammates
    taken: int = 0  # activities, however they were paid for
    ticks_spent: int = 0  # of an ability's ticks for projects
    changes: int = 0  # of mind, which a bounded match limits
    trained: tuple[str, ...] = ()
    newcomer: bool = False
    indulged: bool = False
    helped: bool = False  # by a friend
    done: bool = False
    trauma: bool = False  # one has yet to be named
    activity: Activity | None = None
    latest: tuple[Done, ...] = ()  # the last few, until downtime ends


class Downtime(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """Its dicts are replaced, never changed. Scoundrels go by name, not by seat."""

    records: dict[str, Record] = {}
    under_way: bool = False
    owed: tuple[str, ...] = ()  # an activity each, spent before the activities began
    used: tuple[str, ...] = ()  # what the whole crew can do once in a downtime
    troubles: int = 0  # entanglements that overindulgence has brought on
    tapped: tuple[str, ...] = ()  # those whose purveyor has cut them off
    stages: dict[str, tuple[int, ...]] = {}  # of work that takes several activities: each result
    projects: dict[str, Project] = {}
    assets: dict[str, Asset] = {}
    acquired: tuple[str, ...] = ()  # the latest assets' names, in lower case
    designs: dict[str, Design] = {}
    rituals: dict[str, Ritual] = {}
    made: int = 0  # ids given out
