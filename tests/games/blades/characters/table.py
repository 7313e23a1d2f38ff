"""A table in the final edition whose pack has the playbooks Cat and Ox. Ann is a Cat."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec.structs import replace

from backroom.games.blades.content.abilities import Ability, Grant
from backroom.games.blades.content.playbooks import Item, Playbook
from backroom.games.blades.content.score import Action
from backroom.games.blades.rules.characters import careers, experience, load
from backroom.games.blades.state.crew import Crew
from backroom.games.blades.state.job import Job
from tests.games.blades.table import SEATS, Table, small_job


@cache
def book() -> Any:
    written = yaml.safe_load(Path(__file__).with_name("book.yaml").read_text("utf-8"))
    pack = small_job()
    ann, *others = pack.characters
    return replace(
        pack,
        actions=(*pack.actions, Action("Hunt", "Track.", "insight", "Insight")),
        characters=(replace(ann, playbook="Cat", abilities=(Ability("Soft paws"),)), *others),
        playbooks=msgspec.convert(written["playbooks"], tuple[Playbook, ...]),
        items=msgspec.convert(written["items"], tuple[Item, ...]),
    )


def gift(gives: str, **grant: Any) -> tuple[Ability, ...]:
    return (Ability("A knack", grants=(Grant(gives, **grant),)),)


class Careers(Table):
    def __init__(self, crew: str = "Ann Bo", **options: Any) -> None:
        super().__init__(crew, **{"edition": "srd", "pack": book(), **options})

    def push(self, *steps: Any, dice: str = "") -> None:
        with self.chance(dice):
            self.match.push(*steps)
            self.match.advance(None, None)

    def do(self, rule: Any, name: str, *arguments: Any) -> None:
        """Apply a rule to a scoundrel, as another part of the game would."""
        rule(self.match, SEATS[name], *arguments)
        self.push()

    def found_crew(self, **crew: Any) -> None:
        self.state.crew_sheet = Crew("The Eels", **crew)
        self.push()

    def ask_loads(self) -> None:
        self.push(*load.steps(self.match))

    def set_out(self, ann: str = "normal") -> None:
        """Choose the loads, and be on a score."""
        self.ask_loads()
        for name in [x for x in self.waiting if x != "GM"]:
            self.play(f"load {ann if name == 'Ann' else 'normal'}", by=name)
        self.state.job = Job(engaged=True)
        self.push()

    def end_score(self) -> None:
        self.state.job = None
        careers.begin_downtime(self.match)
        self.push()

    def end_session(self) -> None:
        self.push(*experience.session_steps(self.match))

    def carry(self, *items: str) -> None:
        for item in items:
            self.submit("Ann", "carry", item=item)

    def career(self, name: str = "Ann") -> dict[str, Any]:
        return next(x for x in self.view["characters"]["careers"] if x["seat"] == SEATS[name])

    def reserve(self, name: str = "Ann") -> list[str]:
        return [sheet.name for sheet in careers.reserve(self.match, SEATS[name])]


def without_a_gm(crew: str = "Ann Bo") -> Careers:
    """At the first obstacle of a campaign."""
    table = Careers(crew, gm=False)
    table.match.options = replace(table.match.options, campaign=True)
    table.set("Ann", playbook="Cat")
    return table
