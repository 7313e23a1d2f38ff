"""The engine's grammar, narrowed to a heist's words (docs/games/violet-packs.md)."""

from typing import Annotated, Literal

from msgspec import Meta, field

from backroom.engine import Name, grammar

Face = Annotated[int, Meta(ge=1, le=6)]
MOST = 99  # for an amount that has `per`. Eight Rogues take a count past the grammar's usual limit

Event = Literal[
    "scene_begins",
    "action_begins",
    "flash_begins",
    "flash_ends",
    "turn_ends",
    "crime_made",
    "crime_lost",
    "threat_made",
    "threat_destroyed",
    "pressure_lands",
    "objective_met",
    "objective_missed",
]
Quantity = Literal[
    "crimes",
    "crime_dice",
    "widest_crime",
    "threats",
    "threat_dice",
    "house_pool",
    "pool",
    "pressure",
    "pressured",
    "rogues",
    "payout",
    "actions",
    "met",
    "missed",
    "marks",
    "set_dice",
    "set_face",
    "widest_threat",
    "wider_threats",
    "destroyed_threat",
    "striking_threat",
    "payout_gain",
]
Verb = Literal[
    grammar.CommonVerb,
    "dice",
    "borrow",
    "burn",
    "gain_crime",
    "lose_crime",
    "widen",
    "wear",
    "threat",
    "weaken",
    "pressure",
    "calm",
    "house_dice",
    "gain_actions",
    "lose_actions",
    "payout",
    "bonus",
    "need",
    "mark",
]
Whose = Literal["you", "crew"]


class Count(grammar.Count, frozen=True, kw_only=True):
    count: Quantity
    of: Whose | None = None
    face: Face | None = None


class Condition(grammar.Condition, frozen=True, kw_only=True):
    count: Quantity
    of: Whose | None = None
    face: Face | None = None


Conditions = Annotated[tuple[Condition, ...], grammar.FEW]


class Effect(grammar.Effect, frozen=True, kw_only=True):
    do: Verb
    who: Literal["you", "crew", "pressured"] = "you"
    pick: Literal["lowest", "highest", "each"] | None = None  # among Crimes or Threats
    face: Face | None = None
    named: Name | None = None
    per: Count | None = None
    most: Annotated[int, Meta(ge=1, le=MOST)] = grammar.MOST_AMOUNT
    if_: Conditions = field(default=(), name="if")
    if_any: Conditions = ()
    cost: "Effects" = ()
    options: "Effects" = ()
    also: "Effects" = ()
    otherwise: "Effects" = ()


Effects = Annotated[tuple[Effect, ...], grammar.FEW]


class Rule(grammar.Rule, frozen=True, kw_only=True):
    on: Event
    effects: Effects
    if_: Conditions = field(default=(), name="if")
    if_any: Conditions = ()


Rules = Annotated[tuple[Rule, ...], grammar.FEW]
