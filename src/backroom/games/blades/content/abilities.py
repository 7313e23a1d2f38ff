"""Special abilities, upgrades and claims as data: each is a list of grants."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from backroom.engine import Name
from backroom.games.blades.dice import Position

Attribute = Literal["insight", "prowess", "resolve"]
Track = Literal["playbook", "insight", "prowess", "resolve"]
Plan = Literal["assault", "deception", "occult", "social", "stealth", "transport"]
Consequence = Literal["harm", "complication", "position", "opportunity", "reduced"]

# What a grant bears on: a kind of roll, or a moment in the campaign.
Occasion = Literal[
    "action",
    "gather",
    "resist",
    "protect",  # a resistance roll made in a teammate's place
    "cohort",
    "engagement",
    "asset",
    "project",
    "recover",
    "reduce-heat",
    "vice",
    "craft",  # inventing too
    "incarceration",
    "score",  # its payoff and its heat
    "downtime",  # once, as it ends
]

Gift = Literal[
    # To a roll:
    "dice",
    "effect",
    "result",  # result levels
    "best-action",  # roll the best action in place of another
    "feat",  # a push also does what `when` says
    # For the special armor box:
    "armor-push",
    "armor-avoid",
    "armor-reduce",
    "armor-protect",
    # In teamwork:
    "free-assists",  # in each score
    "lead-stress",  # the most that leading a group action costs
    "shared-sixes",
    # On a sheet:
    "load",  # with `kinds`, free load in items of each of those kinds
    "stress-boxes",
    "trauma-boxes",
    "action-dot",  # once, in one of `actions`
    "mastery",
    "harm-eased",  # levels off each penalty
    "healing",  # segments off the healing clock
    "healer",
    "rituals",
    "xp-trigger",  # which `when` names
    # In downtime:
    "activities",
    "cohort-activities",
    "project-ticks",
    "training",  # of `track`
    "workshop",
    "ritual-stress",
    "stash",
    "income",  # a roll of Tier dice, less heat
    # For the crew:
    "coin",
    "rep",
    "heat",
    "quiet-rep",
    "quiet-killing",
    "turf",
    "wanted-as-turf",
    "allies-as-turf",
    "vault",
    "half-tier-cost",
    "tier-cost",
    "war-ready",
    "hidden-lair",
    "quality",  # of the items of `kinds`
    "cohort-scale",
    "cohort-armor",
    # In prison:
    "prison-safety",
    "prison-load",
    "parole",
    "allied-claim",
]

_USUAL_OCCASIONS: dict[Gift, tuple[Occasion, ...]] = {
    "dice": ("action", "gather"),
    "effect": ("action", "gather"),
    "result": ("action", "gather"),
    "best-action": ("action", "gather"),
    "feat": ("action", "gather"),
    "armor-push": ("action", "gather"),
    "coin": ("score",),
    "rep": ("score",),
    "heat": ("score",),
    "stash": ("downtime",),
}


class Grant(msgspec.Struct, frozen=True, omit_defaults=True):
    """One thing that an ability gives. Each condition that is written must hold.

    The table checks every condition but `when`, which is for the player to judge.
    """

    gives: Gift
    amount: Annotated[int, Meta(ge=-9, le=9)] = 1
    to: Annotated[tuple[Occasion, ...], Meta(max_length=15)] = ()
    actions: Annotated[tuple[Name, ...], Meta(max_length=24)] = ()
    attribute: Attribute | None = None  # of the action, or that resists
    position: Position | None = None
    plans: Annotated[tuple[Plan, ...], Meta(max_length=6)] = ()
    track: Track | None = None
    against: Annotated[tuple[Consequence, ...], Meta(max_length=5)] = ()
    kinds: Annotated[tuple[Name, ...], Meta(max_length=8)] = ()  # of item, or types of cohort
    most_heat: Annotated[int, Meta(ge=0, le=8)] | None = None
    when: Annotated[str, Meta(max_length=200)] | None = None
    stress: Annotated[int, Meta(ge=0, le=9)] = 0  # the price of using it
    resist_dice: Annotated[int, Meta(ge=-3, le=0)] = 0  # likewise, against what the action brings

    @property
    def occasions(self) -> tuple[Occasion, ...]:
        """What it bears on: `to`, or what its gift usually does. Empty if that is moot."""
        return self.to or _USUAL_OCCASIONS.get(self.gives, ())


class Ability(msgspec.Struct, frozen=True, omit_defaults=True):
    """`text` is whatever its grants do not say. With a name alone, the pack may define it."""

    name: Name
    text: Annotated[str, Meta(max_length=600)] | None = None
    grants: Annotated[tuple[Grant, ...], Meta(max_length=6)] = ()


class Upgrade(Ability, frozen=True, omit_defaults=True):
    """Its grants count once for each time that it is taken."""

    boxes: Annotated[int, Meta(ge=1, le=4)] = 1  # what it costs
    times: Annotated[int, Meta(ge=1, le=4)] = 1  # how often it can be taken


class Claim(Ability, frozen=True, omit_defaults=True):
    """A path on the claim map leads to it from each claim in `after`, or with none the lair."""

    after: Annotated[tuple[Name, ...], Meta(max_length=4)] = ()


Abilities = Annotated[tuple[Ability, ...], Meta(max_length=60)]
