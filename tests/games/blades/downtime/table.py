"""A table whose crew has just come to its downtime activities."""

from functools import cache
from typing import Any

from msgspec.structs import replace

from backroom.games.blades.content.abilities import Ability, Grant
from backroom.games.blades.content.score import Action
from backroom.games.blades.content.sheets import Harm
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.downtime import activities, allowances, bonuses, records
from backroom.games.blades.state.crew import Crew
from tests.games.blades.table import SEATS, Table, small_job


@cache
def _pack() -> Any:
    more = (
        Action("Tinker", "Mend.", "insight", "Insight"),
        Action("Attune", "Hear.", "resolve", "Will"),
    )
    return replace(small_job(), actions=(*small_job().actions, *more))


def gift(gives: str, name: str = "A knack", **grant: Any) -> tuple[Ability, ...]:
    return (Ability(name, grants=(Grant(gives, **grant),)),)


def harm(*levels: int) -> tuple[Harm, ...]:
    return tuple(Harm(f"Wound {n}", level) for n, level in enumerate(levels, 1))


class Downtime(Table):
    """Nobody has coin or rep, unless the test gives it. Each attribute and Tinker have 1 dot.

    The best action is Prowl, with 2. `sheets` changes those of Ann and Bo before downtime opens.
    """

    def __init__(
        self,
        who: str = "Ann Bo",
        *,
        gm: bool = True,
        bounded: bool = False,
        ann: dict[str, Any] | None = None,
        begin: bool = True,
        **crew: Any,
    ) -> None:
        super().__init__(who, gm=gm, edition="srd", bounded=bounded, pack=_pack())
        s = self.match.state
        actions = {"tinker": 1, "prowl": 2, "attune": 1}
        for seat, sheet in s.sheets.items():
            s.sheets[seat] = replace(sheet, actions=actions, coin=0)
        s.sheets["p1"] = replace(s.sheets["p1"], **ann or {})
        s.crew_sheet = Crew("The Eels", **{"coin": 0, **crew})
        if begin:
            self.open()

    def open(self) -> None:
        self.match.push(*activities.steps(self.match))
        self.match.advance(None, None)

    def flash_back(self, who: str = "Ann") -> None:
        self.match.push(*activities.flashback_steps(self.match, SEATS[who]))
        self.match.advance(None, None)

    def set_crew(self, **changes: Any) -> None:
        standing.amend(self.match, **changes)
        self.match.advance(self.match.step, None)

    def do(self, activity: str, *then: str, dice: str = "", by: str = "Ann") -> None:
        """Begin it, make the moves `then`, and roll."""
        self.play(f"begin {activity}", *then, "roll", by=by, dice=dice)

    def finish(self, dice: str = "") -> None:
        with self.chance(dice):
            while self.stage == "activities":
                seat = self.match.waiting[0]
                self.match.play(seat, "end-downtime" if seat == "gm" else "done")

    @property
    def crew(self) -> Crew:
        return self.state.crew_sheet

    @property
    def assets(self) -> dict[str, int]:
        return {each.name: each.quality for each in self.state.downtime.assets.values()}

    def left(self, name: str = "Ann") -> int:
        return allowances.left(self.match, SEATS[name])

    def ahead(self, name: str = "Ann") -> bonuses.Forecast:
        seat = SEATS[name]
        return bonuses.forecast(self.match, seat, records.of(self.match, seat).activity)

    def offers(self, verb: str, name: str = "Ann") -> list[str]:
        return [str(x).partition(" ")[2] for x in self.moves(name) if x.verb == verb]
