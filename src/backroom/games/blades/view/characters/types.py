"""What the page is sent of a scoundrel's life between rolls."""

from msgspec import Struct

from backroom.games.blades.content.playbooks import Item
from backroom.games.blades.state.roster import Former


class AbilityWords(Struct):
    name: str
    text: str


class Burden(Struct):
    """`barred` has the name of each item that cannot be declared now."""

    weight: int
    limit: int
    encumbered: bool
    barred: list[str]


class Career(Struct, omit_defaults=True):
    """What follows from one sheet. `written` has only the abilities that the guide cannot word."""

    seat: str
    name: str
    summary: str
    stress_boxes: int
    trauma_boxes: int
    special_armor: bool = False  # whether an ability uses that box
    written: list[AbilityWords] = []
    triggers: list[str] = []  # those that abilities add
    burden: Burden | None = None
    advances: int = 0  # that wait, counting granted dots
    fate: str | None = None  # of someone who is not in play


class Reserve(Struct):
    seat: str
    number: int
    name: str
    playbook: str | None
    stress: int
    away: str | None


class Asked(Struct):
    """The end-of-session questions that a seat has yet to answer, and its XP to place."""

    seat: str
    questions: list[str]
    xp: int


class CharactersView(Struct):
    careers: list[Career]
    reserve: list[Reserve]
    former: list[Former]
    asked: list[Asked]


class PlaybookGuide(Struct):
    name: str
    text: str
    trigger: str
    actions: dict[str, int]
    abilities: list[AbilityWords]
    friends: list[str]
    items: list[Item]


class Lifestyle(Struct):
    """From the least stash that keeps it. `odds` are its fortune roll's, as label and fraction."""

    stash: int
    name: str
    odds: list[tuple[str, float, str]]


class CharactersGuide(Struct):
    playbooks: list[PlaybookGuide]
    heritages: list[str]
    vices: list[str]
    items: list[Item]
    coin: Item  # as load
    triggers: list[str]  # for a playbook that the pack lacks, and then everyone's
    tracks: dict[str, int]
    loads: dict[str, str]
    lifestyles: list[Lifestyle]
    retirements: list[tuple[int, str]]
    purse: int
    most_stash: int
    most_at_first: int
