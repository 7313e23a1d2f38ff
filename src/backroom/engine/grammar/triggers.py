"""Triggers: the rules that an event sets off, and why a chain of them always ends.

An effect can cause an event, which triggers more rules. All that follow from one first event are a
chain. In a chain a rule is triggered at most once for each target, and there are at most
`LONGEST_CHAIN` in all.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from backroom.engine.grammar import evaluate, resolving
from backroom.engine.grammar.types import Rule, Scope
from backroom.engine.steps import Auto

LONGEST_CHAIN = 100


class Held(NamedTuple):
    """A rule in play. `number` tells it from the other rules of its source."""

    scope: Scope
    number: int
    rule: Rule


class Chain(Auto[Any], frozen=True, tag="chain"):
    """It lies under the steps of a chain, and holds what has been triggered so far."""

    triggered: tuple[str, ...]

    def run(self, m: Any) -> None:
        """The chain is over."""


def fire(m: Any, rules: Iterable[Held]) -> None:
    """An event has happened. `rules` are those that wait for it, in the order in which they act.

    Their conditions are tested now. Push what should follow them first.
    """
    stack = m.stack
    at = next((n for n in reversed(range(len(stack))) if type(stack[n]) is Chain), None)
    triggered: list[str] = [] if at is None else list(stack[at].triggered)
    due: list[Held] = []
    for held in rules:
        mark = f"{m.game.grammar.counter(held.scope, held.number)}/{held.scope.target}"
        earlier = triggered[: len(triggered) - len(due)]  # copies of one card all act on one event
        if mark not in earlier and len(triggered) < LONGEST_CHAIN and _is_due(m, held):
            triggered.append(mark)
            due.append(held)
    if not due:
        return
    if at is None:
        stack.append(Chain(tuple(triggered)))
    else:
        stack[at] = Chain(tuple(triggered))
    for held in due:
        m.game.grammar.announce(m, held.scope, held.rule)
    for held in reversed(due):
        if held.rule.limit and _counts_uses(m, held.rule):
            key = m.game.grammar.counter(held.scope, held.number)
            stack.append(resolving.Allowance(key, held.rule.limit))
        resolving.resolve(m, held.scope, held.rule.effects)
        if step := m.game.grammar.opening_step(held.scope):
            stack.append(step)


def _is_due(m: Any, held: Held) -> bool:
    grammar, rule = m.game.grammar, held.rule
    if not evaluate.holds(m, held.scope, rule):
        return False
    if rule.every == 1 and rule.limit is None:
        return True
    times: int = grammar.times(m, key := grammar.counter(held.scope, held.number))
    if rule.limit is not None and times >= rule.limit * rule.every:
        return False
    if not _counts_uses(m, rule):
        grammar.count_time(m, key)
    return (times + 1) % rule.every == 0


def _counts_uses(m: Any, rule: Rule) -> bool:
    """Whether it is one offer, which a player can decline and so keep for later."""
    effect = rule.effects[0]
    if rule.every > 1 or len(rule.effects) > 1 or effect.otherwise:
        return False
    secret = evaluate.is_secret(m.game.grammar, effect.if_ + effect.if_any)
    return bool(effect.may or effect.cost or secret)
