"""A pack: the lists that a table plays with, and an authored score (docs/games/blades-packs.md)."""

from functools import cached_property
from hashlib import blake2b
from math import inf
from typing import Annotated, Literal, NamedTuple, get_args

import msgspec
from msgspec import Meta
from msgspec.structs import asdict, replace

from backroom.engine import Name, as_key, by_key, grammar
from backroom.games.blades.content.abilities import Ability, Plan
from backroom.games.blades.content.crews import Claims, CrewType, Upgrades
from backroom.games.blades.content.factions import District, Faction
from backroom.games.blades.content.playbooks import Item, Names, Playbook
from backroom.games.blades.content.rule_types import Effects, Result, Rule, RuleEffect, Rules
from backroom.games.blades.content.sheets import Attribute, Sheet
from backroom.games.blades.dice import Position

DangerKind = Literal["harm", "complication", "position", "opportunity", "reduced"]
Segments = Literal[4, 6, 8]
LONGEST_SHORT_ROUTE = 20  # segments
MOST_SCORES = 12  # in a campaign
RESULT_NUMBERS: dict[str, int] = {name: n for n, name in enumerate(get_args(Result))}
_BY_SIZE = Meta(min_length=6, max_length=6)
Percents = Annotated[tuple[Annotated[int, Meta(ge=25, le=400)], ...], _BY_SIZE]


class Effect(msgspec.Struct, frozen=True):
    """A kind of effect on the quick-start sheet, rolled to mark segments and to resist."""

    name: Name
    text: str
    attribute: Attribute  # what resists the same dangers in the final edition


class Action(msgspec.Struct, frozen=True):
    name: Name
    text: str
    attribute: Attribute
    effect: Name  # the one that it usually has


class Danger(msgspec.Struct, frozen=True):
    name: Name
    kind: Literal["harm", "complication", "position", "opportunity"]
    resist: Name  # an effect
    clock: Name | None = None  # what a complication ticks
    item: Name | None = None  # a fine item that helps to resist it
    potent: bool = False


class Approach(msgspec.Struct, frozen=True, kw_only=True):
    """A way at an obstacle. Without a `danger` it can only be a way to ask a question."""

    name: Name
    action: Name
    effect: Name | None = None
    position: Position = "risky"
    level: Literal["limited", "standard", "great"] = "standard"
    danger: Danger | None = None
    worse: Danger | None = None  # the danger of a desperate retry
    background: Name | None = None
    item: Name | None = None
    tough: bool = False
    potent: bool = False
    size: Annotated[int, Meta(ge=-3, le=3)] | None = None  # the crew's, less the opposition's
    size_hinders: bool = False
    secret: bool = False  # open only once a question has had a complete answer, or by a rule
    rules: Rules = ()


class Answers(msgspec.Struct, frozen=True):
    weak: str
    diminished: str
    complete: str
    extreme: str


class Question(Approach, frozen=True, kw_only=True):
    answers: Answers


class Bargain(msgspec.Struct, frozen=True):
    """A Devil's Bargain: one die, for a price that is owed whatever the dice say."""

    name: str
    clock: Name | None = None
    ticks: Annotated[int, Meta(ge=1, le=8)] = 1
    coin: Annotated[int, Meta(ge=0, le=9)] = 0
    harm: Name | None = None
    effects: Effects = ()

    def price(self) -> list[RuleEffect]:
        """What the keys before `effects` stand for."""
        found = [RuleEffect(do="pay", count=self.coin)] if self.coin else []
        if self.clock:
            found.append(RuleEffect(do="tick", named=self.clock, count=self.ticks))
        return [*found, RuleEffect(do="harm", named=self.harm)] if self.harm else found


class Obstacle(msgspec.Struct, frozen=True):
    name: Name
    scene: str
    approaches: Annotated[tuple[Approach, ...], Meta(min_length=1, max_length=12)]
    next: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=6)]  # the crew picks one
    otherwise: Name  # the way on if the crew fails here
    segments: Segments = 4
    hint: Name | None = None  # what the crew knows of it when choosing a way
    overcome: str | None = None
    failed: str | None = None
    questions: Annotated[tuple[Question, ...], Meta(max_length=6)] = ()
    bargains: Annotated[tuple[Bargain, ...], Meta(max_length=6)] = ()
    rules: Rules = ()


class DangerClock(msgspec.Struct, frozen=True):
    """Once full, it sends the crew to `then`, and sets off its rules for that."""

    name: Name
    text: str
    segments: Segments = 6
    then: Name | None = None
    rules: Rules = ()

    @property
    def hardens(self) -> bool:
        """With nothing else to do when it fills, it makes all opposition tougher."""
        return not self.then and not (self.rules and any(x.on == "fills" for x in self.rules))


class OwnedRule(NamedTuple):
    """A rule, and where it is written. `number` is its place among all those of the score."""

    number: int
    source: str
    obstacle: str | None  # the key of the only one at which it holds
    way: tuple[bool, int] | None  # whether it is a question's, and the approach's or its number
    rule: Rule


class Ending(msgspec.Struct, frozen=True):
    name: Name
    text: str
    won: bool


class CrewScale(msgspec.Struct, frozen=True):
    """For crews of one to six, the length of each obstacle's clock in percent of its `segments`.

    `dice` are added to every action roll, since a lone scoundrel has nobody to cover weak actions.
    """

    quickstart: Percents = (100,) * 6
    srd: Percents = (100,) * 6
    dice: Annotated[tuple[Annotated[int, Meta(ge=0, le=2)], ...], _BY_SIZE] = (0,) * 6
    campaign: Percents | None = None  # in place of `srd`, for a crew with abilities and downtime


Obstacles = Annotated[tuple[Obstacle, ...], Meta(min_length=1, max_length=100)]
Endings = Annotated[tuple[Ending, ...], Meta(min_length=1, max_length=24)]
DangerClocks = Annotated[tuple[DangerClock, ...], Meta(max_length=6)]
Plans = Annotated[tuple[Plan, ...], Meta(max_length=6)]


class Terms(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a score means to a crew in a campaign. A GM would judge these."""

    goal: Name | None = None
    target: Name | None = None  # a faction
    tier: Annotated[int, Meta(ge=0, le=6)] = 1  # of a target that is no faction of the pack
    helps: Name | None = None  # a faction that is glad of it
    claim: Name | None = None  # that a success seizes
    coin: Annotated[int, Meta(ge=0, le=20)] = 6
    exposure: Literal[0, 2, 4, 6] = 2  # in heat
    high_profile: bool = False
    hostile_turf: bool = False
    favored: Plans = ()  # +1d on the engagement roll
    guarded: Plans = ()  # -1d


class OtherScore(msgspec.Struct, frozen=True):
    """A score for the pack's campaign. It shares the pack's actions, scoundrels and city."""

    name: Name
    premise: str
    obstacles: Obstacles
    endings: Endings
    clocks: DangerClocks = ()
    crew_scale: CrewScale | None = None
    terms: Terms = Terms()
    rules: Rules = ()


class Finale(msgspec.Struct, frozen=True):
    """How a campaign ends for a crew that has won this many scores, and not enough for another."""

    name: Name
    text: str
    wins: Annotated[int, Meta(ge=0, le=MOST_SCORES)]


class Campaign(msgspec.Struct, frozen=True, omit_defaults=True):
    """`content.series` says what stands for each key that is left out."""

    name: Name | None = None
    premise: str | None = None
    scores: Annotated[tuple[Name, ...], Meta(max_length=MOST_SCORES)] = ()  # in order
    must_win: Annotated[int, Meta(ge=1, le=MOST_SCORES)] | None = None
    finales: Annotated[tuple[Finale, ...], Meta(max_length=MOST_SCORES + 1)] = ()
    # With fewer than it has `scores`, the crew chooses each after the first.
    plays: Annotated[int, Meta(ge=1, le=MOST_SCORES)] | None = None


class Score(msgspec.Struct, frozen=True, dict=True):
    name: Name
    premise: str
    actions: Annotated[tuple[Action, ...], Meta(min_length=1, max_length=24)]
    effects: Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=12)]
    traumas: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=24)]
    characters: Annotated[tuple[Sheet, ...], Meta(min_length=1, max_length=24)]
    obstacles: Obstacles
    endings: Endings
    clocks: DangerClocks = ()
    backgrounds: Annotated[tuple[Name, ...], Meta(max_length=24)] = ()  # to suggest
    crew_scale: CrewScale | None = None
    # For the final edition:
    playbooks: Annotated[tuple[Playbook, ...], Meta(max_length=40)] = ()
    heritages: Names = ()
    vices: Names = ()
    items: Annotated[tuple[Item, ...], Meta(max_length=40)] = ()  # that every scoundrel has
    crew_types: Annotated[tuple[CrewType, ...], Meta(max_length=24)] = ()
    reputations: Names = ()
    upgrades: Upgrades = ()  # that any crew can take
    prison_claims: Claims = ()
    factions: Annotated[tuple[Faction, ...], Meta(max_length=100)] = ()
    districts: Annotated[tuple[District, ...], Meta(max_length=40)] = ()
    # For a campaign without a GM:
    terms: Terms = Terms()
    campaign: Campaign = Campaign()
    other_scores: Annotated[tuple[OtherScore, ...], Meta(max_length=MOST_SCORES)] = ()
    rules: Rules = ()  # of its own score

    def with_score(self, other: OtherScore) -> "Score":
        """The same pack, with another score in place of its own."""
        return replace(self, **asdict(other), campaign=Campaign(), other_scores=())

    @cached_property
    def digest(self) -> bytes:
        """A short key for a cache, which every copy of the pack shares."""
        return blake2b(msgspec.json.encode(self), digest_size=16).digest()

    @cached_property
    def series(self) -> tuple["Score", ...]:
        """The scores of its campaign in order, once `content.series` has completed the pack."""
        scores = by_key((*map(self.with_score, self.other_scores), self))
        return tuple(scores[as_key(name)] for name in self.campaign.scores)

    @property
    def campaign_length(self) -> int:
        return self.campaign.plays or len(self.campaign.scores)

    @cached_property
    def every_rule(self) -> tuple[OwnedRule, ...]:
        """In the order in which they act: of approaches, obstacles, clocks, and the score."""
        owners: list[tuple[str, str | None, tuple[bool, int] | None, Rules]] = []
        for key, obstacle in self.obstacle_by_key.items():
            for asks, ways in ((False, obstacle.approaches), (True, obstacle.questions)):
                owners += [(x.name, key, (asks, n), x.rules) for n, x in enumerate(ways, 1)]
            owners.append((obstacle.name, key, None, obstacle.rules))
        owners += [(each.name, None, None, each.rules) for each in self.clocks]
        owners.append((self.name, None, None, self.rules))
        found = [(name, at, way, rule) for name, at, way, rules in owners for rule in rules]
        return tuple(OwnedRule(n, *each) for n, each in enumerate(found))

    def named_by(self, verb: str, obstacle: Obstacle) -> list[str]:
        """What the effects with this verb name, among all that can happen at the obstacle."""
        rules = (x.rule for x in self.every_rule if x.obstacle in (None, as_key(obstacle.name)))
        effects = [each for owner in rules for each in owner.effects]
        effects += [each for x in obstacle.bargains for each in (*x.price(), *x.effects)]
        return [x.named for x in grammar.every_effect(effects) if x.do == verb and x.named]

    @cached_property
    def playbook_by_key(self) -> dict[str, Playbook]:
        return by_key(self.playbooks)

    @cached_property
    def crew_type_by_key(self) -> dict[str, CrewType]:
        return by_key(self.crew_types)

    @cached_property
    def ability_by_key(self) -> dict[str, Ability]:
        """Every special ability, upgrade and claim."""
        every: list[Ability] = [*self.upgrades, *self.prison_claims]
        for playbook in self.playbooks:
            every += playbook.abilities
        for crew in self.crew_types:
            every += (*crew.abilities, *crew.upgrades, *crew.claims)
        return by_key(every)

    @cached_property
    def action_by_key(self) -> dict[str, Action]:
        return by_key(self.actions)

    @cached_property
    def effect_by_key(self) -> dict[str, Effect]:
        return by_key(self.effects)

    @cached_property
    def places(self) -> dict[str, Obstacle | Ending]:
        """Wherever `next`, `otherwise` or `then` can lead, by key."""
        every: tuple[Obstacle | Ending, ...] = (*self.obstacles, *self.endings)
        return by_key(every)

    @cached_property
    def obstacle_by_key(self) -> dict[str, Obstacle]:
        return by_key(self.obstacles)

    @cached_property
    def approach_numbers(self) -> dict[str, tuple[tuple[int, ...], tuple[int, ...]]]:
        """By each obstacle's key: those of its approaches that are no secret, and those of all."""
        return {
            key: (
                tuple(n for n, each in enumerate(obstacle.approaches, 1) if not each.secret),
                tuple(range(1, len(obstacle.approaches) + 1)),
            )
            for key, obstacle in self.obstacle_by_key.items()
        }

    @cached_property
    def character_by_key(self) -> dict[str, tuple[Sheet, Sheet]]:
        """Each ready-made scoundrel's `plain` sheet, and their whole one."""
        return {key: (sheet.plain(), sheet) for key, sheet in by_key(self.characters).items()}

    @cached_property
    def clock_by_key(self) -> dict[str, DangerClock]:
        return by_key(self.clocks)

    @cached_property
    def fatal_clocks(self) -> frozenset[str]:
        """The keys of the trouble clocks that take the crew somewhere when they fill."""

        def leads_on(clock: DangerClock) -> bool:
            effects = (each for x in clock.rules if x.on == "fills" for each in x.effects)
            return bool(clock.then) or any(x.do == "go" for x in grammar.every_effect(effects))

        return frozenset(as_key(each.name) for each in self.clocks if leads_on(each))

    @cached_property
    def is_long_race(self) -> bool:
        """Whether a trouble clock leads elsewhere, and no route to a win is short (B39)."""
        work = {as_key(x.name): 0 if x.won else inf for x in self.endings}
        for each in reversed(self.obstacles):  # each leads only to later ones
            work[as_key(each.name)] = each.segments + min(work[as_key(x)] for x in each.next)
        shortest = work[as_key(self.obstacles[0].name)]
        return shortest > LONGEST_SHORT_ROUTE and any(clock.then for clock in self.clocks)

    def rating(self, sheet: Sheet, attribute: Attribute) -> int:
        """An attribute's rating is the number of its actions with at least one dot."""
        actions, rating = self.action_by_key, 0
        for key, dots in sheet.actions.items():
            if dots > 0 and actions[key].attribute == attribute:
                rating += 1
        return rating
