"""The grammar in the words of an authored score: its events, quantities and verbs."""

from typing import Annotated, Literal

from msgspec import Meta, field

from backroom.engine import Name, grammar
from backroom.engine.grammar import FEW
from backroom.games.blades.content.abilities import Attribute

Event = Literal["begins", "passed", "failed", "attempt", "fills"]
Result = Literal["low", "mixed", "six", "critical"]  # of an action roll, in the order of `dice`
Who = Literal["you", "crew"]
Number = Literal[
    "ticks", "progress", "stress", "harm", "coin", "crew", "passed", "failed", "answered"
]
OwnVerb = Literal[
    "tick",
    "clear",
    "progress",
    "stress",
    "harm",
    "worsen",
    "coin",
    "pay",
    "heat",
    "reveal",
    "close",
    "dice",
    "go",
]


class Count(grammar.Count, frozen=True, kw_only=True):
    count: Number
    of: Who | None = None


class Condition(grammar.Condition, frozen=True, kw_only=True):
    count: Number
    of: Who | None = None


Conditions = Annotated[tuple[Condition, ...], FEW]


class RuleEffect(grammar.Effect, frozen=True, kw_only=True):
    """`named` is the clock, the harm, the approach or the place."""

    do: Literal[grammar.CommonVerb, OwnVerb]
    named: Name | None = None
    who: Who = "you"
    hinders: Attribute | None = None  # for `harm`, if not every action
    per: Count | None = None
    if_: Conditions = field(default=(), name="if")
    if_any: Conditions = ()
    cost: "Effects" = ()
    options: "Effects" = ()
    also: "Effects" = ()
    otherwise: "Effects" = ()


Effects = Annotated[tuple[RuleEffect, ...], FEW]


class Rule(grammar.Rule, frozen=True, kw_only=True):
    """With `results`, an `attempt` counts only if its last action roll had one of them."""

    on: Event
    effects: Effects
    results: Annotated[tuple[Result, ...], Meta(max_length=4)] = ()
    if_: Conditions = field(default=(), name="if")
    if_any: Conditions = ()


Rules = Annotated[tuple[Rule, ...], FEW]
