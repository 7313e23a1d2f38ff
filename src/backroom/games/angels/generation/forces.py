"""Whom a generated mission is fought against: kinds of enemy, behaviour cards and their mixes."""

from typing import Any, NamedTuple

from backroom.engine import Data


class Kind(NamedTuple):
    """`threat` is what one costs on the dial."""

    name: str
    threat: int
    health: int
    shields: int
    steps: int
    range: int
    damage: int
    text: str
    unblockable: bool = False
    lines: tuple[Data, ...] = ()  # that replace the behaviour card's
    rules: tuple[Data, ...] = ()
    summons: "Kind | None" = None

    def entry(self) -> Data:
        keys = [key for key in self._fields if key not in ("threat", "summons")]
        return {key: x for key in keys if (x := getattr(self, key)) or key == "steps"}

    def with_attack(self, effect: Data) -> "Kind":
        return self._replace(rules=({"on": "attacks", "effects": [effect]},))

    def summoning(self, kind: "Kind", *, every: int, limit: int) -> "Kind":
        effects = [{"do": "summon", "named": kind.name}]
        rule = {"on": "turn_ends", "every": every, "limit": limit, "effects": effects}
        return self._replace(rules=(rule,), summons=kind)


TALLYBOT = Kind("Tallybot", 2, 2, 0, 4, 2, 1, "A flying stock-taker with a stun prod.")
TEMP = Kind("Temp", 3, 3, 0, 3, 4, 1, "Hired this morning, and issued with a carbine at lunch.")
SHREDDER = Kind("Shredder", 3, 2, 0, 6, 1, 2, "Fast, flimsy, and not only for paper.")
HOUND = Kind("Hound", 4, 4, 0, 5, 1, 2, "Four steel legs and a warrant.")
BAILIFF = Kind("Bailiff", 5, 5, 1, 3, 3, 2, "Armoured, and paid by the arrest.")
TOLL_GUN = Kind("Toll Gun", 4, 4, 1, 0, 6, 2, "Bolted to the floor. Stay out of its sight.")
ASSESSOR = Kind("Assessor", 5, 4, 0, 2, 6, 1, "Shields do not stop its needles. Walls do.", True)
LOADER = Kind("Loader", 5, 8, 1, 2, 1, 3, "Built to lift ore skips. Keep walking.")
_MEND = {"do": "heal", "count": 2, "to": "enemies", "within": 3, "pick": "weakest"}
MENDER = Kind(
    *("Mender", 3, 3, 0, 3, 3, 1, "It patches up the others faster than you would like."),
    lines=({"do": "move"}, {"do": "attack"}, {"do": "act", "effects": [_MEND]}),
)
_BURN, _PULL = {"do": "give", "status": "Burning"}, {"do": "pull", "count": 2}
STOKER = Kind("Stoker", 5, 4, 0, 3, 2, 1, "Built to burn paper, broadly defined.").with_attack(
    _BURN
)
DISTRAINER = Kind("Distrainer", 4, 5, 0, 2, 4, 1, "A hook on a long chain.").with_attack(_PULL)

_ENGINE = Kind("Foreclosure Engine", 0, 13, 1, 2, 2, 3, "It takes the wall with the door.")
_SECURITY = Kind("Head of Security", 0, 11, 1, 3, 4, 2, "Would like a word, over here.")
_KENNEL_MASTER = Kind("Kennel Master", 0, 11, 0, 5, 1, 2, "More hound than not, by now.")
BOSSES = (  # each with its entrance
    (
        _ENGINE.with_attack({"do": "push", "count": 2}),
        "The floor shakes. They have started the Foreclosure Engine.",
    ),
    (
        Kind("Chief Actuary", 0, 11, 0, 3, 6, 1, "Knows to the minute when you will die.", True),
        "The Chief Actuary looks at you, and then at a watch.",
    ),
    (_SECURITY.with_attack(_PULL), "The Head of Security puts down a sandwich."),
    (
        _KENNEL_MASTER.summoning(HOUND, every=3, limit=2),
        "The Kennel Master whistles. Far off, something answers.",
    ),
    (
        Kind("Strongbox", 0, 8, 2, 2, 3, 2, "A safe on legs. Only heavy blows get through."),
        "What you took for the safe stands up. It is the Strongbox.",
    ),
)
OFFICERS = (
    Kind("Overseer", 0, 6, 0, 3, 3, 2, "Carries the keys, and lets everyone hear them."),
    Kind("Comptroller", 0, 5, 1, 2, 4, 1, "Signs for everything, from behind something."),
    Kind("Gate Warden", 0, 7, 1, 2, 2, 2, "Your name is not on the list."),
)
SPOTTER = Kind("Spotter", 0, 4, 0, 0, 5, 1, "It never leaves its post, and it never looks away.")
RIVAL = Kind("Bounty Hunter", 0, 5, 0, 4, 3, 1, "Self-employed, and very motivated.")
HIVE = Kind("Tallybot Hive", 0, 4, 0, 0, 1, 1, "It hums. Break it, or be counted.").summoning(
    TALLYBOT, every=1, limit=4
)


def _line(do: str, target: str = "", **more: int) -> Data:
    return {"do": do} | ({"target": target} if target else {}) | more


def _card(red: list[Data], yellow: list[Data]) -> dict[str, Any]:
    return {"red": red, "yellow": yellow}


_OPEN, _MOVE, _ATTACK = _line("open"), _line("move"), _line("attack")
BEHAVIOURS = {
    "Patrol": _card([_OPEN, _MOVE, _ATTACK], [_line("move", steps=-1), _ATTACK]),
    "Pincer": _card(
        [_OPEN, _MOVE, _ATTACK],
        [_OPEN, _line("move", "second_nearest"), _line("attack", "second_nearest")],
    ),
    "Run Them Down": _card(
        [_OPEN, _line("move", "last_to_act", steps=1), _line("attack", "last_to_act")],
        [_OPEN, _line("move", steps=1), _ATTACK],
    ),
    "Weakest First": _card(
        [_OPEN, _line("move", "fewest_shields"), _line("attack", "fewest_shields")],
        [_MOVE, _line("attack", "most_damaged")],
    ),
    "Hold the Line": _card(
        [_line("move", steps=-1), _line("attack", range=1)], [_OPEN, _MOVE, _ATTACK]
    ),
    "Red Tape": _card(
        [_MOVE, _ATTACK, _line("scatter", range=2)], [_OPEN, _MOVE, _line("jam", range=1), _ATTACK]
    ),
}
ALARM = "Run Them Down"


class Force(NamedTuple):
    """Every mission of it opens with the first two of its `kinds`, so that `brief` is true."""

    kinds: tuple[Kind, ...]
    behaviours: tuple[str, ...]
    brief: str

    @property
    def mobile(self) -> tuple[Kind, ...]:
        return tuple(x for x in self.kinds if x.steps)


FORCES = (
    Force(
        (TALLYBOT, TALLYBOT, SHREDDER, TEMP),
        ("Pincer", "Red Tape"),
        "The tallybots are flimsy, but they never come alone.",
    ),
    Force(
        (HOUND, SHREDDER, TALLYBOT),
        ("Patrol", "Pincer"),
        "The guards here are fast, so do not count on outrunning them.",
    ),
    Force(
        (ASSESSOR, TEMP, TALLYBOT, TEMP),
        ("Hold the Line", "Patrol"),
        "An assessor is on duty, so trust walls and not shields.",
    ),
    Force(
        (LOADER, TEMP, BAILIFF, TALLYBOT),
        ("Weakest First", "Pincer"),
        "A loader is on shift: slow, and best kept at a distance.",
    ),
    Force(
        (TOLL_GUN, TEMP, TALLYBOT, SHREDDER),
        ("Hold the Line", "Red Tape"),
        "Look for a toll gun before you cross a room.",
    ),
    Force(
        (BAILIFF, TALLYBOT, HOUND, TEMP),
        ("Patrol", "Weakest First", "Red Tape"),
        "A bailiff is waiting with your names.",
    ),
    Force(
        (MENDER, BAILIFF, HOUND, TEMP),
        ("Pincer", "Patrol"),
        "A mender will repair whatever you leave half broken.",
    ),
    Force(
        (STOKER, TALLYBOT, TEMP),
        ("Patrol", "Weakest First"),
        "A stoker will set fire to anyone who lets it near.",
    ),
    Force(
        (DISTRAINER, SHREDDER, LOADER, TALLYBOT),
        ("Hold the Line", "Pincer"),
        "A distrainer will hook you out of cover for the others.",
    ),
)
