"""One grammar for what cards and scenarios do: trigger, condition, cost, amount, choice, effect.

A game subclasses the four types to name its own events, quantities and verbs, and sets
`Game.grammar`. docs/effects.md describes the grammar, and docs/add-a-game.md how to supply it.
"""

from backroom.engine.grammar.checks import (
    condition_problems,
    effect_problems,
    every_effect,
    rule_problems,
)
from backroom.engine.grammar.evaluate import affordable, amount, holds
from backroom.engine.grammar.resolving import (
    MOVES,
    Choose,
    Claim,
    Offer,
    Question,
    Resolve,
    SettleByHand,
    resolve,
)
from backroom.engine.grammar.terms import Grammar, Quantity, Subject, Verb
from backroom.engine.grammar.text import (
    amount_text,
    conditions_text,
    cost_text,
    effects_text,
    rule_text,
    so_many,
)
from backroom.engine.grammar.triggers import Held, fire
from backroom.engine.grammar.trying import best_answer, try_effects
from backroom.engine.grammar.types import (
    FEW,
    MOST_AMOUNT,
    CommonVerb,
    Condition,
    Count,
    Effect,
    Rule,
    Scope,
)

__all__ = [
    "FEW",
    "MOST_AMOUNT",
    "MOVES",
    "Choose",
    "Claim",
    "CommonVerb",
    "Condition",
    "Count",
    "Effect",
    "Grammar",
    "Held",
    "Offer",
    "Quantity",
    "Question",
    "Resolve",
    "Rule",
    "Scope",
    "SettleByHand",
    "Subject",
    "Verb",
    "affordable",
    "amount",
    "amount_text",
    "best_answer",
    "condition_problems",
    "conditions_text",
    "cost_text",
    "effect_problems",
    "effects_text",
    "every_effect",
    "fire",
    "holds",
    "resolve",
    "rule_problems",
    "rule_text",
    "so_many",
    "try_effects",
]
