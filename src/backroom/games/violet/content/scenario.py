"""A scenario, as a pack describes it (docs/games/violet-packs.md)."""

import re
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from backroom.engine import Name, Picture

Names = Annotated[tuple[Name, ...], Meta(min_length=1)]
Face = Annotated[int, Meta(ge=1, le=6)]
Dice = Annotated[int, Meta(ge=0, le=6)]
Loss = Literal["lowest", "highest", "nothing"]


class Count(NamedTuple):
    """A number written like `3+CC`: each R is one for each Rogue, each C one of a Rogue's own."""

    fixed: int
    shared: int
    personal: int

    def total(self, rogues: int) -> int:
        return self.fixed + (self.shared + self.personal) * rogues


COUNT = re.compile(r"(\d{1,2}|[RC]{1,9})( *\+ *(\d{1,2}|[RC]{1,9})){0,3}", re.IGNORECASE | re.ASCII)


@lru_cache(maxsize=256)
def count(text: str) -> Count:
    letters = text.upper()
    return Count(sum(map(int, re.findall(r"\d+", text))), letters.count("R"), letters.count("C"))


def goal_id(phase: int, goal: int) -> str:
    return f"o{phase + 1}{chr(ord('a') + goal)}"


class Theme(Struct, frozen=True):
    """What one face stands for, with names to suggest."""

    name: Name
    crimes: Names
    threats: Names


class Goal(Struct, frozen=True):
    """An Objective as written."""

    name: Name
    pips: Annotated[tuple[Face, ...], Meta(min_length=1, max_length=6)]
    need: Name
    count: Literal["dice", "distinct_faces"] = "dice"
    optional: bool = False
    discount: Name | None = None  # an earlier Objective that makes this one easier


class Phase(Struct, frozen=True):
    name: Name
    act: Literal["opening", "scheming", "caper"]
    actions: Name
    scene: str
    threats: Names
    objectives: Annotated[tuple[Goal, ...], Meta(max_length=12)] = ()
    payout: bool = True
    play_every_action: bool = False
    sequential: bool = False
    discounted_need: Annotated[int, Meta(ge=1, le=99)] = 2


class Getaway(Struct, frozen=True):
    """The Bail, after the job is done or after it has gone wrong."""

    name: Name
    scene: str
    threats: Names
    actions: Name = "0"


class ScenarioTrait(Struct, frozen=True, cache_hash=True):
    name: Name
    text: str
    extra_dice: Annotated[int, Meta(ge=0, le=12)] = 0
    explodes: Face | None = None
    borrows_house_dice: bool = False
    uses_every_die: bool = False
    free_rerolls: bool = False
    dice_per_crime: Annotated[int, Meta(ge=0, le=3)] = 0
    widens_crimes: Dice = 0
    weakens_threats: Dice = 0


class PressureRule(Struct, frozen=True):
    name: Name
    text: str
    when: Literal["outrolled", "always"] = "outrolled"
    spreads: bool = False
    pressured_lose: Loss = "lowest"
    cornered_lose: Loss = "highest"  # when it spreads and there is nobody left to reach
    dice_lost: Annotated[int, Meta(ge=1, le=5)] | None = None  # if not the whole Crime
    house_gains: Dice = 0  # for each Pressured Rogue


class Epilogue(Struct, frozen=True):
    better: str
    same: str
    worse: str
    twist: str


class Regular(Struct, frozen=True):
    """A Rogue of the gallery."""

    name: Name
    traits: Annotated[tuple[Name, ...], Meta(min_length=3, max_length=3)]
    picture: Picture | None = None


class Scenario(Struct, frozen=True, cache_hash=True):
    name: Name
    premise: str
    themes: Annotated[tuple[Theme, ...], Meta(min_length=6, max_length=6)]
    traits: Annotated[tuple[ScenarioTrait, ...], Meta(min_length=2, max_length=2)]
    pressure: PressureRule
    phases: Annotated[tuple[Phase, ...], Meta(min_length=1, max_length=20)]
    bail: Getaway
    failed_bail: Getaway
    epilogue: Epilogue
    gallery: Annotated[tuple[Regular, ...], Meta(min_length=1, max_length=200)]
    assumptions: tuple[str, ...] = ()
