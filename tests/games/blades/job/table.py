"""A table with a crew, the Rooks, in a city of three factions.

The Watch is Tier 3, the Guild Tier 2 and the Rats Tier 0. The crew is Tier 0, with 2 coin.
"""

from typing import Any

from backroom.games.blades.content.abilities import Ability, Grant
from backroom.games.blades.rules import planning
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.rules.downtime import entanglements, sequence
from backroom.games.blades.state.crew import Crew
from backroom.games.blades.state.job import Job, Trouble
from tests.games.blades.table import SEATS, Table

CITY = {"Watch": 3, "Guild": 2, "Rats": 0}


def gift(name: str, gives: Any, amount: int = 1, **conditions: Any) -> Ability:
    return Ability(name, grants=(Grant(gives, amount, **conditions),))


class JobTable(Table):
    def __init__(
        self,
        names: str = "Ann Bo",
        *,
        gm: bool = True,
        bounded: bool = False,
        pack: Any = None,
        **crew: Any,
    ) -> None:
        super().__init__(names, gm=gm, edition="srd", bounded=bounded, pack=pack)
        self.state.crew_sheet = Crew("The Rooks", **crew)
        self.keys = {name: factions.add(self.match, name, tier) for name, tier in CITY.items()}
        self.refresh()

    def draw(self, m: Any, question: Any, take: Any) -> tuple[int]:
        return (int(take()),)

    def refresh(self) -> None:
        self.match.advance(None, None)

    def begin(self, steps: Any) -> "JobTable":
        self.match.push(*steps)
        self.refresh()
        return self

    def amend(self, **crew: Any) -> None:
        standing.amend(self.match, **crew)
        self.refresh()

    def shift(self, faction: str, by: int) -> None:
        factions.shift_status(self.match, self.keys[faction], by)
        self.refresh()

    def plan(self, plan: str = "stealth", target: str = "none", **aims: Any) -> "JobTable":
        """With a GM, up to the engagement roll."""
        self.play("plan-score")
        self.submit("GM", "target", target=self.keys.get(target, target), **aims)
        self.play(f"plan {plan}", "go-on")
        return self

    def plan_authored(self, plan: str = "stealth", **job: Any) -> "JobTable":
        self.begin(planning.steps(self.match, Job(**job)))
        self.play(f"plan {plan}")
        while self.stage == "loads":
            self.play("load normal")
        return self

    def score(self, target: str = "none", **aims: Any) -> "JobTable":
        """With a GM, a whole score, up to its payoff."""
        self.plan(target=target, **aims).play("skip", "end-score")
        return self

    def finish_authored(self, **job: Any) -> "JobTable":
        self.state.job = Job(**job)
        return self.begin(sequence.steps(self.match, won=True))

    def entangle(self, name: str, about: str = "") -> "JobTable":
        about = self.keys.get(about) or SEATS.get(about, about)
        entanglements.manifest(self.match, Trouble(name, about))
        self.refresh()
        return self

    def ways(self, name: str = "Ann") -> dict[str, str]:
        seat, moves = SEATS[name], self.moves(name)
        return {x[4:]: self.match.label(seat, x) for x in moves if x.startswith("way ")}

    def standing(self, faction: str) -> Any:
        return factions.known(self.match)[self.keys[faction]]

    @property
    def crew(self) -> Crew:
        return self.state.crew_sheet

    @property
    def job(self) -> Any:
        return self.view["job"]

    @property
    def engagement(self) -> dict[str, int]:
        return dict(self.job["roll"]["pool"])

    def sum(self, name: str) -> int:
        """As the screen shows it before it is marked."""
        return next(each["total"] for each in self.job["bill"]["sums"] if each["name"] == name)

    def offered(self, name: str, form: str) -> dict[str, Any]:
        found = next(each for each in self.match.forms(SEATS[name]) if each.name == form)
        return {field.name: field.default for field in found.fields}
