"""A scoundrel's sheet: the same in a pack, at the table and in a file of its own."""

import re
from functools import lru_cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from backroom.engine import Name
from backroom.games.blades.content.abilities import Abilities, Track
from backroom.games.blades.content.abilities import Attribute as Attribute
from backroom.games.blades.content.playbooks import Item

ATTRIBUTES: tuple[Attribute, ...] = ("insight", "prowess", "resolve")

FORMAT = 1
MOST_BYTES = 36_000  # of its file after a change by hand, so that play cannot outgrow an import
MOST_IMPORTED_BYTES = 48_000  # as the log keeps it: a form takes no larger file
MOST_DOTS, MOST_ARMOR, MOST_COIN, MOST_ENTRIES, NOTES_LENGTH = 4, 2, 99, 8, 1_000
RECOVERY_SEGMENTS = (4, 6, 8)  # of a lasting effect's own clock, by its level (B24)
HEALING_SEGMENTS = 4  # of the final edition's one clock for all harm
HARM_ROOM = (2, 2, 1)  # places on the final edition's rows, from level 1
MOST_STRESS_BOXES, MOST_STASH, MOST_ADVANCES, MOST_ITEMS = 20, 40, 12, 24
MOST_ABILITIES, MOST_GRANTED, MOST_PEOPLE = 60, 40, 24
TRACKS: dict[Track, int] = {"playbook": 8, "insight": 6, "prowess": 6, "resolve": 6}  # their boxes

Load = Literal["light", "normal", "heavy"]
LOADS: dict[Load, int] = {"light": 3, "normal": 5, "heavy": 6}  # the most that each allows
Rating = Annotated[int, Meta(ge=0, le=MOST_DOTS)]


class Harm(msgspec.Struct, frozen=True, omit_defaults=True):
    """Harm, or a lasting effect. It `hinders` the actions of one attribute, or else all."""

    name: Name
    level: Annotated[int, Meta(ge=1, le=3)] = 1
    hinders: Attribute | None = None
    recovery: Annotated[int, Meta(ge=0, le=7)] = 0

    @property
    def segments(self) -> int:
        return RECOVERY_SEGMENTS[self.level - 1]


class Experience(msgspec.Struct, frozen=True, omit_defaults=True):
    """The marks on each XP track."""

    playbook: Annotated[int, Meta(ge=0, le=7)] = 0
    insight: Annotated[int, Meta(ge=0, le=5)] = 0
    prowess: Annotated[int, Meta(ge=0, le=5)] = 0
    resolve: Annotated[int, Meta(ge=0, le=5)] = 0


class Absence(msgspec.Struct, frozen=True):
    """Where a scoundrel is, and how many more scores they will miss."""

    why: Literal["prison", "vice"]
    scores: Annotated[int, Meta(ge=1, le=99)] = 1


class Sheet(msgspec.Struct, frozen=True, gc=False):
    """Ratings are by key, and one that is left out is 0. Its dicts are replaced, never changed."""

    name: Name
    look: Name | None = None
    background: Name | None = None
    actions: dict[str, Rating] = {}
    effects: dict[str, Rating] = {}
    fine_items: Annotated[tuple[Name, ...], Meta(max_length=MOST_ENTRIES)] = ()
    armor: Annotated[int, Meta(ge=0, le=MOST_ARMOR)] = 0
    armor_used: Annotated[int, Meta(ge=0, le=MOST_ARMOR)] = 0
    coin: Annotated[int, Meta(ge=0, le=MOST_COIN)] = 0
    stress: Annotated[int, Meta(ge=0, le=19)] = 0
    traumas: Annotated[tuple[Name, ...], Meta(max_length=MOST_ENTRIES)] = ()
    harm: Annotated[tuple[Harm, ...], Meta(max_length=MOST_ENTRIES)] = ()
    healing: Annotated[int, Meta(ge=0, le=HEALING_SEGMENTS - 1)] = 0
    fate: Literal["active", "away", "retired", "dead"] = "active"
    notes: Annotated[str, Meta(max_length=NOTES_LENGTH)] | None = None
    format: Annotated[int, Meta(ge=1)] = FORMAT
    # In the final edition:
    alias: Name | None = None
    playbook: Name | None = None
    heritage: Name | None = None
    vice: Name | None = None
    purveyor: Name | None = None
    friends: Annotated[tuple[Name, ...], Meta(max_length=MOST_PEOPLE)] = ()
    rivals: Annotated[tuple[Name, ...], Meta(max_length=MOST_PEOPLE)] = ()
    abilities: Abilities = ()
    special_armor_used: bool = False
    stash: Annotated[int, Meta(ge=0, le=MOST_STASH)] = 0
    vice_met: bool = False  # a trauma has satisfied it for the next downtime
    stress_boxes: Annotated[int, Meta(ge=1, le=MOST_STRESS_BOXES)] | None = None  # or the table's
    trauma_boxes: Annotated[int, Meta(ge=1, le=MOST_ENTRIES)] | None = None
    xp: Experience = Experience()
    advances: Annotated[tuple[Track, ...], Meta(max_length=MOST_ADVANCES)] = ()  # not yet taken
    dots_granted: Annotated[tuple[str, ...], Meta(max_length=MOST_GRANTED)] = ()  # by which grants
    items: Annotated[tuple[Item, ...], Meta(max_length=MOST_ITEMS)] = ()  # beside the playbook's
    load: Load | None = None
    carried: Annotated[tuple[Item, ...], Meta(max_length=MOST_ITEMS)] = ()  # declared on this score
    away: Absence | None = None

    @property
    def active(self) -> bool:
        return self.fate == "active"

    @property
    def incapacitated(self) -> bool:
        """In the final edition, level 3 harm stops whoever has no help and does not push."""
        return bool(self.harm) and 3 in [harm.level for harm in self.harm]

    def file(self) -> tuple[str, str]:
        """A file's name and text."""
        stem = "-".join(re.findall(r"\w+", self.name.lower())) or "scoundrel"
        if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem):  # Windows keeps these for devices
            stem += "-sheet"
        text = msgspec.json.format(msgspec.json.encode(self.written())).decode()
        return f"{stem}.json", text + "\n"

    def written(self) -> dict[str, object]:
        """Its fields, but for each part of the final edition that is empty."""
        parts = msgspec.structs.asdict(self)
        return {k: v for k, v in parts.items() if k not in _EMPTY or v != _EMPTY[k]}

    def plain(self) -> "Sheet":
        """Without the parts that only the final edition has."""
        return msgspec.structs.replace(self, **_EMPTY)

    def hindering(self, attribute: Attribute) -> tuple[int, ...]:
        """The levels of the harm that bears on this attribute's actions."""
        if not self.harm:
            return ()
        return _hindering(self.harm, attribute)


@lru_cache(maxsize=1 << 9)
def _hindering(harm: tuple[Harm, ...], attribute: Attribute) -> tuple[int, ...]:
    return tuple(sorted({each.level for each in harm if each.hinders in (None, attribute)}))


_FIELDS = Sheet.__struct_fields__
_EMPTY = {name: getattr(Sheet(""), name) for name in _FIELDS[_FIELDS.index("format") + 1 :]}
