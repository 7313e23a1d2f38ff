"""A table of Blades in the Dark at which the test gives every roll.

Whatever leads to a roll takes its faces: `table.roll("64")`, or `play("resist", dice="5 2 1")` for
several rolls in a row. A roll with no faces left, faces of the wrong number, and faces that nobody
rolls all fail. The seat is worked out from the move, and scoundrels go by name.

The scoundrels are those of `small-job.yaml`. Ann has Prowl 2, Maneuver 2, Prowess 3 and a coin.
Bo has Prowl 1, Maneuver 1, Prowess 1 and two boxes of armor. Cy has Prowl 1 and no effects.
"""

from functools import cache
from pathlib import Path
from typing import Any

from backroom.engine import find_game
from backroom.engine.packs.loader import load_pack
from backroom.engine.start import begin
from backroom.games.blades.options import Options
from backroom.games.blades.rules import bookkeeping
from tests.games.driver import Driver

SEATS = {"Ann": "p1", "Bo": "p2", "Cy": "p3", "GM": "gm"}
CRITICAL, SIX, FOUR_FIVE, ONE_TO_THREE = "66", "62", "41", "31"  # on two dice


@cache
def small_job() -> Any:
    return load_pack(find_game("blades"), Path(__file__).with_name("small-job.yaml"))


class Table(Driver):
    """With a GM it starts with the clocks Vault (c1) and Alarm (c2), of 8 segments each."""

    def __init__(
        self,
        crew: str = "Ann Bo",
        *,
        gm: bool = True,
        cast: bool = True,
        pack: Any = None,
        **options: Any,
    ) -> None:
        names = crew.split()
        chosen = Options(gm=gm, **{"bounded": False, **options})
        self.match = begin(find_game("blades"), len(names), chosen, pack or small_job(), 0)
        for name in names if cast else ():
            self.play(f"be {name.lower()}", by=name)
        if gm:
            self.submit("GM", "clock", name="Vault", segments="8")
            self.submit("GM", "clock", name="Alarm", segments="8", danger=True)

    def set(self, name: str, /, **sheet: Any) -> None:
        bookkeeping.amend(self.match, SEATS[name], **sheet)
        self.match.advance(None, None)

    # Playing

    def play(self, *moves: str, by: str | None = None, dice: str = "") -> None:
        with self.chance(dice):
            for move in moves:
                self.move(_with_seats(move), by and SEATS[by])

    def submit(self, by: str, form: str, /, **values: Any) -> None:
        if "who" in values:
            values["who"] = SEATS[values["who"]]
        with self.chance():
            self.match.submit(SEATS[by], form, values)

    def quick_roll(self, by: str, pool: int, dice: str = "", about: str = "") -> None:
        with self.chance(dice):
            self.match.submit(SEATS[by], "quick", {"dice": pool, "about": about})

    def roll(self, dice: str) -> None:
        """Roll the pool on the table, having checked that it is the one that the view shows."""
        shown = self.view["roll"]
        self.play("roll", dice=dice)
        told = self.told(f"{'resistance' if shown['kind'] == 'resist' else shown['kind']}_roll")
        rollers = [shown, *shown.get("group", ())]
        assert [x["pool"] for x in told[-len(rollers) :]] == [x["pool"] for x in rollers]

    def attempt(
        self, position: str = "risky", who: str = "Ann", action: str = "prowl", **call: Any
    ) -> "Table":
        """Declare and call a try at the Vault. Unless told otherwise, it risks ticking Alarm."""
        purpose, goal = call.pop("purpose", "act"), call.pop("goal", "Get in")
        self.submit(who, "declare", goal=goal, action=action, purpose=purpose)
        usual = {"danger": "Trouble", "danger_clock": "c2"}
        usual |= {"clock": "c1"} if purpose == "act" else {}
        self.submit("GM", "call", position=position, **usual | call)
        return self

    def inflict(self, who: str = "Ann", **danger: Any) -> "Table":
        usual = {} if self.match.options.srd else {"resist": "maneuver"}
        self.submit("GM", "danger", who=who, **usual | danger)
        return self

    def suffer(self) -> None:
        """Let the danger land, after a poor roll to resist where the edition demands one."""
        if roll := self.view["roll"]:
            self.roll("1" * (roll["dice"] if roll["dice"] > 0 else 2))
        self.play("accept")

    def break_down(self, name: str) -> None:
        """The GM's danger costs this scoundrel their last stress box."""
        self.set(name, stress=self.match.options.stress_boxes - 1)
        self.inflict(name, kind="complication")
        shown = self.view["roll"] or self.view["blow"]["resistance"]
        ones = "1" * (shown["dice"] or 2)
        self.play(*["resist"] if self.match.options.srd else ["roll", "pay"], dice=ones)
        self.play(self.moves()[0])

    # Being refused

    def refusal(self, by: str, move: str) -> str:
        return self.refused(self.play, move, by=by)

    def refused_form(self, by: str, form: str, /, **values: Any) -> str:
        return self.refused(self.submit, by, form, **values)

    # Looking

    @property
    def stage(self) -> str:
        return self.view["stage"]

    @property
    def waiting(self) -> list[str]:
        return [name for name, seat in SEATS.items() if seat in self.match.waiting]

    @property
    def pool(self) -> dict[str, int]:
        return dict(self.view["roll"]["pool"])

    @property
    def position(self) -> str:
        return self.view["roll"]["position"]

    def moves(self, name: str | None = None) -> list[str]:
        """Those of the first seat that is asked, or of this scoundrel."""
        return self.match.moves(SEATS[name] if name else self.match.waiting[0])

    def label(self, move: str) -> str:
        return self.match.label(self.match.waiting[0], _with_seats(move))

    def prompt(self, name: str) -> str:
        return self.match.prompt(SEATS[name])

    def forms(self, name: str) -> list[str]:
        return [form.name for form in self.match.forms(SEATS[name])]

    def sheet(self, name: str) -> Any:
        return self.match.state.sheets[SEATS[name]]

    def stress(self, name: str = "Ann") -> int:
        return self.sheet(name).stress

    def harm(self, name: str = "Ann") -> list[tuple[str, int]]:
        return [(harm.name, harm.level) for harm in self.sheet(name).harm]

    def status(self, name: str = "Ann") -> str:
        return next(x["status"] for x in self.view["crew"] if x["seat"] == SEATS[name])

    def ticks(self, name: str = "Vault") -> int:
        view = self.match.view(self.match.seats[0])
        clocks = view["clocks"] + view.get("secrets", {}).get("clocks", [])
        return next(clock["ticks"] for clock in clocks if clock["name"] == name)

    def shown_to(self, name: str) -> str:
        return self.sent(SEATS[name])


def final(crew: str = "Ann Bo", **options: Any) -> Table:
    return Table(crew, edition="srd", **options)


def _with_seats(move: str) -> str:
    return " ".join(SEATS.get(word, word) for word in move.split())
