"""A scenario, as a pack describes it (docs/games/violet-packs.md)."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from backroom.engine.errors import unknown
from backroom.engine.game import Problem
from backroom.engine.limits import NAME_LENGTH

Name = Annotated[str, Meta(max_length=NAME_LENGTH)]
Names = Annotated[tuple[Name, ...], Meta(min_length=1)]
Face = Annotated[int, Meta(ge=1, le=6)]
Loss = Literal["lowest", "highest", "nothing"]


class Count(NamedTuple):
    """A number written like `3+CC`: each R is one for each Rogue, each C one of a Rogue's own."""

    fixed: int
    shared: int
    personal: int

    def total(self, rogues: int) -> int:
        return self.fixed + (self.shared + self.personal) * rogues


_COUNT = re.compile(
    r"(\d{1,2}|[RC]{1,9})( *\+ *(\d{1,2}|[RC]{1,9})){0,3}", re.IGNORECASE | re.ASCII
)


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


class PressureRule(Struct, frozen=True):
    name: Name
    text: str
    when: Literal["outrolled", "always"] = "outrolled"
    spreads: bool = False
    pressured_lose: Loss = "lowest"
    cornered_lose: Loss = "highest"  # when it spreads and there is nobody left to reach


class Epilogue(Struct, frozen=True):
    better: str
    same: str
    worse: str
    twist: str


class Regular(Struct, frozen=True):
    """A Rogue of the gallery."""

    name: Name
    traits: Annotated[tuple[Name, ...], Meta(min_length=3, max_length=3)]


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


def problems(pack: Scenario, traits: list[str]) -> Iterator[Problem]:
    """What would make the scenario unplayable, given the names of the character traits."""
    earlier: list[str] = []
    for p, phase in enumerate(pack.phases):
        yield from _count_problems(("phases", p, "actions"), phase.actions)
        for g, goal in enumerate(phase.objectives):
            place = ("phases", p, "objectives", g)
            yield from _count_problems((*place, "need"), goal.need)
            most = count(goal.need).total(8)
            if _COUNT.fullmatch(goal.need) and most == 0:
                yield (*place, "need"), f"{goal.name} must need at least 1 die."
            if goal.count == "distinct_faces" and most > len(set(goal.pips)):
                yield (*place, "need"), f"{goal.name} can need more faces than it accepts."
            if goal.discount and goal.discount.lower() not in map(str.lower, earlier):
                yield (*place, "discount"), unknown("earlier Objective", goal.discount, earlier)
            if goal.name.lower() in map(str.lower, earlier):
                yield (*place, "name"), f"There is already an Objective called {goal.name}."
            earlier.append(goal.name)
    yield from _count_problems(("bail", "actions"), pack.bail.actions)
    yield from _count_problems(("failed_bail", "actions"), pack.failed_bail.actions)
    called = [regular.name.lower().replace(" ", "-") for regular in pack.gallery]
    for r, regular in enumerate(pack.gallery):
        if called[r] in called[:r]:
            yield ("gallery", r, "name"), f"There is already a Rogue called {regular.name}."
        for t, trait in enumerate(regular.traits):
            if trait.title() not in traits:
                yield ("gallery", r, "traits", t), unknown("trait", trait, traits)
        if len({trait.title() for trait in regular.traits}) < 3:
            yield ("gallery", r, "traits"), f"{regular.name} needs three different traits."


def _count_problems(place: tuple[str | int, ...], text: str) -> Iterator[Problem]:
    if not _COUNT.fullmatch(text):
        yield place, f"{text!r} is not a count. Write a number, letters R or C, or a sum like 3+CC."
