"""A final-edition table whose pack has the SRD's example abilities."""

from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from backroom.engine import find_game
from backroom.engine.packs.loader import load_pack
from backroom.games.blades.content.abilities import Ability, Grant
from backroom.games.blades.content.sheets import Harm
from backroom.games.blades.state.crew import Crew
from tests.games.blades.table import SEATS, Table, small_job


@cache
def examples() -> Any:
    """The small job, with all twelve actions and with the playbook and crew type of the pack."""
    pack = load_pack(find_game("blades"), Path(__file__).with_name("examples.yaml"))
    own = small_job().action_by_key
    more = [replace(x, effect="Will") for key, x in pack.action_by_key.items() if key not in own]
    return replace(
        small_job(),
        actions=(*small_job().actions, *more),
        playbooks=(pack.playbook_by_key["everyone"],),
        crew_types=(pack.crew_type_by_key["any_crew"],),
    )


def knack(gives: str, **grant: Any) -> Ability:
    return Ability("Knack", grants=(Grant(gives, **grant),))


def hurt(*levels: int) -> tuple[Harm, ...]:
    return tuple(Harm(f"Wound {n}", level) for n, level in enumerate(levels, 1))


def _written(abilities: tuple[str | Ability, ...]) -> tuple[Ability, ...]:
    return tuple(Ability(each) if isinstance(each, str) else each for each in abilities)


class Gifted(Table):
    """Ann has these abilities: each a name in `examples.yaml`, or written out."""

    def __init__(self, *abilities: str | Ability, who: str = "Ann Bo", **options: Any) -> None:
        super().__init__(who, edition="srd", pack=examples(), **options)
        self.give("Ann", *abilities)

    def give(self, name: str, *abilities: str | Ability) -> "Gifted":
        self.set(name, abilities=_written(abilities))
        return self

    def with_crew(self, *abilities: str | Ability, **crew: Any) -> "Gifted":
        self.state.crew_sheet = Crew("The Eels", abilities=_written(abilities), **crew)
        self.match.advance(None, None)
        return self

    def push(self, *steps: Any, dice: str = "") -> None:
        with self.chance(dice):
            self.match.push(*steps)
            self.match.advance(None, None)

    def ask(self, action: str = "survey") -> "Gifted":
        """Ann gathers information, with no danger."""
        self.attempt("safe", action=action, purpose="gather")
        return self

    def offers(self, *verbs: str, by: str | None = None) -> list[str]:
        return [str(each) for each in self.moves(by) if each.verb in verbs]

    def label_for(self, name: str, move: str) -> str:
        return self.match.label(SEATS[name], move)

    @property
    def level(self) -> str:
        return self.view["roll"]["level"]

    @property
    def resistance(self) -> dict[str, int]:
        return dict(self.view["blow"]["resistance"]["pool"])

    @property
    def odds(self) -> list[str]:
        """From 1-3 to critical."""
        return [row["exact"] for row in reversed(self.view["roll"]["odds"])]

    @property
    def crew(self) -> Crew:
        return self.state.crew_sheet
