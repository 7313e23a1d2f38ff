"""A table of Rogue Angels on a drawn board, at which the test gives every roll and every draw.

A board is a map as packs write it or, where there are no walls, just its rows of squares:

    A B C E  the heroes Ada, Bo, Cy and Eve, with 2 shields and 2 focus each
    r y o    a red, yellow or orange Drone, numbered in reading order
    c k b    a crate, a console, a barrel
    * T      the Exit, which is then the goal; a spare square to start on

Whatever leads to chance takes its outcomes: `dice="15 2"` is two rolls, and `draws="red white"` or
`draws="bruise limp"` two draws. Outcomes that are missing, impossible or unused all fail.
The table opens on Ada's first action, and the enemies do nothing unless they are given lines.
"""

import re
from collections.abc import Sequence
from textwrap import dedent
from typing import Any

from msgspec.structs import replace

from backroom.engine.start import begin
from backroom.games.angels import game
from backroom.games.angels.content.behaviour import Behaviour, Line
from backroom.games.angels.content.campaign import (
    Aftermath,
    Campaign,
    EnemyKind,
    Goal,
    Happening,
    Mission,
    Object,
    Place,
    Spawn,
    Stage,
)
from backroom.games.angels.content.cards import Boost, Card, Damage, Dossier, Modifiers, Part, Scar
from backroom.games.angels.options import Options
from backroom.games.angels.state import TOKENS
from tests.games.driver import Driver

HEROES = {"A": "Ada", "B": "Bo", "C": "Cy", "E": "Eve"}
ENEMIES = {"r": "red", "y": "yellow", "o": "orange"}
OBJECTS = {"c": "crate", "k": "console", "b": "barrel"}
MOVE, ATTACK = Line("move"), Line("attack")
SURVIVE, EXIT = Goal("Hold on.", survive=True), Goal("Get out.", reach="Exit")

DRONE = EnemyKind("Drone", health=5, steps=3, range=1, damage=1)
HAND = (  # the first two are basic
    Card("Step", "move", 0, parts=(Part("move", 3),)),
    Card("Hack", "interact", 1, parts=(Part("interact", 4),)),
    Card("Shot", "attack", 1, parts=(Part("attack", 2, 3),)),
    Card("Volley", "attack", 2, 2, (Part("attack", 1, 3),), boost=Boost("red", amount=2)),
    Card("Steady", "effect", 2, ongoing=Modifiers(attack=1)),
    Card("Cannon", "attack", 4, parts=(Part("attack", 4, 3),)),
)
LOCKED = ("Lance", "Leap")
EARNED = ("Pip", "Rook", "Stim", "Flare")
DAMAGE = (
    Damage("Bruise", 1, 4),
    Damage("Limp", 2, 4, Modifiers(move=-1)),
    Damage("Daze", 3, 4, Modifiers(no_rerolls=True)),
    Damage("Break", 4, 4),
)
SCARS = (
    Scar("Bad knee", Modifiers(move=-1)),
    Scar("Shaken", fewer_shields=1, less_focus=1),
)


def trick(*parts: Part, cooldown: int = 1, dice: int = 0, **more: Any) -> Card:
    """The seventh card of every hand, which a test makes up."""
    return Card("Trick", "effect" if "ongoing" in more else "attack", cooldown, dice, parts, **more)


def as_map(board: str) -> str:
    rows = dedent(board).strip().split("\n")
    if rows[0].startswith("+"):
        return "\n".join(rows)
    rim = "+" + "-+" * (len(rows[0]) // 2 + 1)
    return "\n".join([rim, "\n+\n".join(f"|{row}|" for row in rows), rim])


def _marks(board: str) -> str:
    return "".join(row[1::2] for row in as_map(board).split("\n")[1::2])


def campaign(
    board: str,
    *,
    card: Card | None = None,
    red: Sequence[Line] = (),
    yellow: Sequence[Line] = (),
    drone: dict[str, Any] | None = None,
    damage: tuple[Damage, ...] = DAMAGE,
    start: Sequence[Happening] = (),
    then: Sequence[Happening] = (),
    stage: dict[str, Any] | None = None,
    later: Sequence[Stage] = (),
    aftermath: dict[str, Any] | None = None,
    doors: Sequence[Any] = (),
    missions: Sequence[dict[str, Any]] = ({}, {}, {}),
    statuses: Sequence[Any] = (),
) -> Campaign:
    """Three missions, alike but for `missions`.

    `then` is what every object does, and `later` adds stages.
    """
    marks = _marks(board)
    setup = Happening(
        behaviour="Orders",
        enemies=tuple(Spawn("Drone", colour, x) for x, colour in ENEMIES.items() if x in marks),
        objects=tuple(Object(y, x, then=tuple(then)) for x, y in OBJECTS.items() if x in marks),
    )
    first = Stage("First", EXIT if "*" in marks else SURVIVE, 20, 0, (setup, *start))
    mission = Mission(
        "One",
        "Go.",
        re.sub("[ABCE]", "T", as_map(board)),
        "T",
        (replace(first, **stage or {}), *later),
        replace(
            Aftermath((Happening(cutscene=("Well done.",)),), ("Too bad.",)), **aftermath or {}
        ),
        tuple(doors),
        (Place("Exit", "*"),) if "*" in marks else (),
    )
    hand = (*HAND, card or trick(Part("focus")))
    names = tuple(each.name for each in hand)
    return Campaign(
        "Trial run",
        "A drill.",
        tuple(
            Dossier(x, "a hero", "", 2, 2, names[:2], names[2:], LOCKED) for x in HEROES.values()
        ),
        (*hand, *(Card(name, "move", parts=(Part("move"),)) for name in LOCKED + EARNED)),
        damage,
        (replace(DRONE, **drone or {}),),
        (Behaviour("Orders", tuple(red), tuple(yellow)), Behaviour("Fury", (ATTACK,), (ATTACK,))),
        tuple(
            replace(mission, name=name, **changes)
            for name, changes in zip(("One", "Two", "Three"), missions, strict=False)
        ),
        SCARS,
        statuses=tuple(statuses),
    )


class Table(Driver):
    """`until` stops the opening early: at "heroes", at the "muster", or at "who" goes first."""

    def __init__(
        self,
        board: str,
        *,
        until: str = "",
        players: int | None = None,
        options: dict[str, Any] | None = None,
        draws: str = "",
        **pack: Any,
    ) -> None:
        marks = _marks(board)
        cast = {name.lower(): marks.index(x) for x, name in HEROES.items() if x in marks}
        chosen = Options(**{"bounded": False, **(options or {})})
        with self.chance(draws=draws):
            self.match = begin(game, players or len(cast), chosen, campaign(board, **pack), 0)
        if until == "heroes":
            return
        self.play(*(f"hero {key}" for key in cast))
        for key, spot in cast.items():
            self.hero(key).at = spot
        self.match.advance(None, None)
        if until != "muster":
            self.ready()
        if not until:
            self.play("go ada")

    def set(self, key: str, /, *, track: str | None = None, **values: Any) -> None:
        """Change a hero or an enemy. A track is its four slots, such as "- shot limp -"."""
        s = self.state
        figure = s.heroes.get(key) or s.enemies[key]
        if track is not None:
            assert not figure.wounds
            slots = tuple("" if x == "-" else x for x in track.split())
            s.deck = tuple(n - slots.count(x) for x, n in zip(self._wounds, s.deck, strict=True))
            values |= {"track": slots, "wounds": sum(x in self._wounds for x in slots)}
        for name, value in values.items():
            setattr(figure, name, value)
        self.match.advance(None, None)

    # Playing

    def play(self, *moves: str, by: str | None = None, dice: str = "", draws: str = "") -> None:
        with self.chance(dice, draws):
            for move in moves:
                self.move(move, by)

    def use(self, card: str, *moves: str, dice: str = "", draws: str = "") -> None:
        """Play a card in the lowest slot that will take it, and go on with these moves."""
        with self.chance(dice, draws):
            self.move(f"play {card}")
            if self.step == "commit":
                self.move(self.moves[0])
            for move in moves:
                self.move(move)

    def wait(self, hero: str | None = None, *, draws: str = "") -> None:
        """Concentrate until the turn is over, and the enemies have acted."""
        with self.chance(draws=draws):
            if hero and self.step == "who":
                self.move(f"go {hero}")
            assert self.step == "act"
            assert hero in (None, self.state.active)
            for _ in range(self.state.actions):
                self.move("concentrate")

    def ready(self) -> None:
        self.play(*["ready"] * len(self.match.waiting))

    def correct(self, form: str, /, **values: Any) -> None:
        with self.chance():
            self.match.submit("p1", form, values)

    @property
    def _wounds(self) -> list[str]:
        return list(self.match.pack.wound)

    @staticmethod
    def draw(m, question, take):
        name = take()
        kinds = TOKENS if name in TOKENS else list(m.pack.wound)
        kind = int(name) if name.isdigit() else kinds.index(name)  # a dossier goes by place
        assert question.counts[kind], f"There is no {name} to draw"
        return (kind,)

    def check(self):
        super().check()
        for seat in self.match.waiting:
            labels = [self.match.label(seat, move) for move in self.match.moves(seat)]
            assert len(set(labels)) == len(labels), labels

    # Being refused

    def refusal(self, move: str, by: str | None = None) -> str:
        return self.refused(self.match.play, by or self.match.waiting[0], move)

    def refused_form(self, form: str, /, **values: Any) -> str:
        return self.refused(self.correct, form, **values)

    # Looking

    @property
    def step(self) -> str:
        step = self.match.step
        return str(step.__struct_config__.tag) if step else "over"

    @property
    def moves(self) -> list[str]:
        """Those of the first seat that is asked."""
        return list(self.match.moves(self.match.waiting[0])) if self.match.waiting else []

    @property
    def prompt(self) -> str:
        return self.match.prompt(self.match.waiting[0])

    @property
    def picture(self) -> str:
        """The figures and objects as rows of squares, with ` / ` between the rows."""
        mission = self.view["mission"]
        board = mission["board"]
        signs = dict.fromkeys(board["solid"], "#")
        signs |= {x["at"]: x["name"][0] for x in self.view["heroes"]}
        signs |= {x["at"]: x["colour"][0] for x in mission["enemies"]}
        kinds = {kind: sign for sign, kind in OBJECTS.items()}
        signs |= {x["at"]: kinds[x["kind"]] for x in mission["things"] if x["kind"] in kinds}
        return " / ".join(
            " ".join(signs.get(f"{chr(65 + x)}{y + 1}", ".") for x in range(board["width"]))
            for y in range(board["height"])
        )

    def options(self, verb: str) -> list[str]:
        """What may follow this verb."""
        return [move.partition(" ")[2] for move in self.moves if move.split()[0] == verb]

    def label(self, move: str) -> str:
        return self.match.label(self.match.waiting[0], move)

    def hero(self, key: str = "ada") -> Any:
        return self.state.heroes[key]

    def track(self, key: str = "ada") -> str:
        return " ".join(slot or "-" for slot in self.hero(key).track)

    def health(self, key: str = "red-1") -> int:
        return self.state.enemies[key].health if key in self.state.enemies else 0

    def preview(self, card: str, which: str = "preview") -> Any:
        """The first part of a card in the active hero's hand, as the view foretells it."""
        hero = next(x for x in self.view["heroes"] if x["key"] == self.state.active)
        return next(x for x in hero["hand"] if x["key"] == card)[which]["parts"][0]
