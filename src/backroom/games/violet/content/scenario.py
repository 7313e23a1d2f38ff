"""A scenario, as a pack describes it (docs/games/violet-packs.md)."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct, field

from backroom.engine import Name, Picture, Place, as_key, grammar
from backroom.games.violet.content import effects as terms
from backroom.games.violet.content.effects import Conditions, Effect, Effects, Face, Rule, Rules

Names = Annotated[tuple[Name, ...], Meta(min_length=1)]
Dice = Annotated[int, Meta(ge=0, le=6)]
Loss = Literal["lowest", "highest", "nothing"]
EFFECT_KEYS = ("effects", "reward", "penalty")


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


def _rule(event: terms.Event, effects: Effects) -> tuple[Rule, ...]:
    return (Rule(on=event, effects=effects),) if effects else ()


def _each(verb: terms.Verb, amount: int, per: terms.Quantity) -> Effect:
    return Effect(do=verb, count=amount, per=terms.Count(count=per), most=terms.MOST)


class Goal(Struct, frozen=True, dict=True):
    """An Objective as written."""

    name: Name
    pips: Annotated[tuple[Face, ...], Meta(min_length=1, max_length=6)]
    need: Name
    count: Literal["dice", "distinct_faces", "widest_set"] = "dice"
    optional: bool = False
    discount: Name | None = None  # an earlier Objective that makes this one easier
    reward: Effects = ()
    penalty: Effects = ()  # for missing an optional one, besides its Threat

    @cached_property
    def all_rules(self) -> tuple[Rule, ...]:
        return _rule("objective_met", self.reward) + _rule("objective_missed", self.penalty)


class Route(Struct, frozen=True):
    """A way from a phase to a later one."""

    to: Name
    text: str = ""
    if_: Conditions = field(default=(), name="if")
    if_any: Conditions = ()
    effects: Effects = ()


class Phase(Struct, frozen=True, dict=True):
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
    effects: Effects = ()  # as it begins
    rules: Rules = ()
    next: Annotated[tuple[Route, ...], grammar.FEW] = ()  # if not the phase below
    crew_chooses: bool = False  # among the routes that are open, rather than taking the first
    ends_job: bool = False  # as the last phase does

    @cached_property
    def all_rules(self) -> tuple[Rule, ...]:
        return _rule("scene_begins", self.effects) + self.rules


class Getaway(Struct, frozen=True, dict=True):
    """The Bail, after the job is done or after it has gone wrong."""

    name: Name
    scene: str
    threats: Names
    actions: Name = "0"
    effects: Effects = ()  # as it begins
    rules: Rules = ()

    @cached_property
    def all_rules(self) -> tuple[Rule, ...]:
        return _rule("scene_begins", self.effects) + self.rules


class ScenarioTrait(Struct, frozen=True, cache_hash=True, dict=True):
    """A trait that a pack writes: one of the scenario's two, or a character trait."""

    name: Name
    text: str = ""
    extra_dice: Annotated[int, Meta(ge=0, le=12)] = 0
    explodes: Face | None = None
    borrows_house_dice: bool = False
    uses_every_die: bool = False
    free_rerolls: bool = False
    dice_per_crime: Annotated[int, Meta(ge=0, le=3)] = 0
    widens_crimes: Dice = 0
    weakens_threats: Dice = 0
    effects: Effects = ()  # before the roll
    rules: Rules = ()  # for the length of its Flash

    @cached_property
    def on_firing(self) -> Effects:
        """The shorthands as effects, and then `effects`."""
        shorthands = (
            (self.extra_dice, Effect(do="dice", count=self.extra_dice)),
            (self.dice_per_crime, _each("dice", self.dice_per_crime, "crimes")),
            (self.borrows_house_dice, Effect(do="borrow")),
            (self.widens_crimes, Effect(do="widen", count=self.widens_crimes)),
            (self.weakens_threats, Effect(do="weaken", count=self.weakens_threats)),
        )
        return (*(effect for given, effect in shorthands if given), *self.effects)


class PressureRule(Struct, frozen=True, dict=True):
    name: Name
    text: str = ""
    when: Literal["outrolled", "always"] = "outrolled"
    spreads: bool = False
    pressured_lose: Loss = "lowest"
    cornered_lose: Loss = "highest"  # when it spreads and there is nobody left to reach
    dice_lost: Annotated[int, Meta(ge=1, le=5)] | None = None  # if not the whole Crime
    house_gains: Dice = 0  # for each Pressured Rogue
    effects: Effects = ()  # for each Pressured Rogue, as it strikes
    rules: Rules = ()

    @cached_property
    def loss(self) -> Effects:
        return self._losing(self.pressured_lose)

    @cached_property
    def cornered_loss(self) -> Effects:
        return self._losing(self.cornered_lose)

    @cached_property
    def gain(self) -> Effects:
        return (_each("house_dice", self.house_gains, "pressured"),) if self.house_gains else ()

    def _losing(self, pick: Loss) -> Effects:
        if pick == "nothing":
            return ()
        verb: terms.Verb = "wear" if self.dice_lost else "lose_crime"
        return (Effect(do=verb, count=self.dice_lost or 1, pick=pick),)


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


class Scenario(Struct, frozen=True, cache_hash=True, dict=True):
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
    character_traits: Annotated[tuple[ScenarioTrait, ...], Meta(max_length=60)] = ()
    rules: Rules = ()  # for the whole heist

    @cached_property
    def goals(self) -> dict[str, Goal]:
        """By id."""
        phases = enumerate(self.phases)
        return {goal_id(p, g): x for p, each in phases for g, x in enumerate(each.objectives)}

    @cached_property
    def goal_ids(self) -> dict[str, str]:
        """By the key of each name."""
        return {as_key(goal.name): key for key, goal in self.goals.items()}

    @cached_property
    def has_widest_sets(self) -> bool:
        return any(goal.count == "widest_set" for goal in self.goals.values())

    def phase_after(self, number: int, name: str) -> int | None:
        """The first later phase of this name."""
        later = range(number + 1, len(self.phases))
        return next((n for n in later if as_key(self.phases[n].name) == as_key(name)), None)

    @cached_property
    def leads_to(self) -> tuple[tuple[int, ...], ...]:
        """For each phase, where each of its routes goes. None do from one that ends the job."""
        found = []
        for n, phase in enumerate(self.phases):
            routes = [self.phase_after(n, route.to) for route in phase.next] or [n + 1]
            ends = phase.ends_job or n + 1 == len(self.phases)
            found.append(() if ends else tuple(filter(None, routes)))
        return tuple(found)

    @cached_property
    def usual_path(self) -> tuple[tuple[int, ...], ...]:
        """For each phase, those that follow it by each one's last route, which is always open."""
        paths: list[tuple[int, ...]] = [()] * len(self.phases)
        for n, ahead in reversed(list(enumerate(self.leads_to))):
            paths[n] = (ahead[-1], *paths[ahead[-1]]) if ahead else ()
        return tuple(paths)

    def entries(self) -> Iterator[tuple[Place, object]]:
        """Everything that can hold effects or rules, with its place."""
        yield (), self
        for key in ("traits", "character_traits"):
            yield from (((key, n), trait) for n, trait in enumerate(getattr(self, key)))
        for key in ("pressure", "bail", "failed_bail"):
            yield (key,), getattr(self, key)
        for p, phase in enumerate(self.phases):
            yield ("phases", p), phase
            for key in ("objectives", "next"):
                yield from ((("phases", p, key, n), x) for n, x in enumerate(getattr(phase, key)))

    @cached_property
    def awaited(self) -> frozenset[str]:
        """The events that any of its rules waits for."""
        lists = (getattr(x, "all_rules", getattr(x, "rules", ())) for _, x in self.entries())
        return frozenset(rule.on for rules in lists for rule in rules)

    @cached_property
    def marks(self) -> dict[str, str]:
        """The names of the marks that its effects give, by key."""
        found: dict[str, str] = {}
        for _, entry in self.entries():
            lists = [getattr(entry, key, ()) for key in EFFECT_KEYS]
            lists += [rule.effects for rule in getattr(entry, "rules", ())]
            for effect in grammar.every_effect(each for effects in lists for each in effects):
                if effect.do == "mark" and effect.named:
                    found.setdefault(as_key(effect.named), effect.named)
        return found
