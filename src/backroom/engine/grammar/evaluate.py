"""Conditions, amounts and costs in a position. Nothing here changes a match."""

from collections.abc import Iterable
from typing import Any

from backroom.engine.grammar.terms import AnyGrammar
from backroom.engine.grammar.types import Condition, Conditional, Count, Effect, Scaled, Scope


def counted(m: Any, scope: Scope, what: Count) -> int:
    number: int = m.game.grammar.quantities[what.count].count(m, scope, what)
    return max(0, number)


def holds(m: Any, scope: Scope, what: Conditional) -> bool:
    """Whether all of `if` hold, and one of `if_any`. It reads secrets, if they name any."""
    for each in what.if_:
        if not _true(m, scope, each):
            return False
    return not what.if_any or any(_true(m, scope, each) for each in what.if_any)


def may_hold(m: Any, scope: Scope, what: Conditional) -> bool:
    """`holds`, as far as the other seats can tell."""

    def possible(each: Condition) -> bool:
        return is_secret(m.game.grammar, [each]) or _true(m, scope, each)

    return all(map(possible, what.if_)) and (not what.if_any or any(map(possible, what.if_any)))


def amount(m: Any, scope: Scope, base: int, what: Scaled) -> int:
    """`base`, for each of `per`."""
    return scaled(base, counted(m, scope, what.per), what.most) if what.per else base


def scaled(base: int, number: int, most: int) -> int:
    return max(-most, min(most, base * number))


def affordable(m: Any, scope: Scope, cost: Iterable[Effect]) -> bool:
    """It reads the seat's secrets, if a cost is paid from them."""
    verbs = m.game.grammar.verbs
    return all(verbs[each.do].can_pay(m, scope, each, each.count) for each in cost)


def may_afford(m: Any, scope: Scope, cost: Iterable[Effect]) -> bool:
    """`affordable`, as far as the other seats can tell."""
    verbs = m.game.grammar.verbs
    return affordable(m, scope, (each for each in cost if not verbs[each.do].secret_cost))


def is_secret(grammar: AnyGrammar, counts: Iterable[Count]) -> bool:
    return any(grammar.quantities[each.count].secret for each in counts)


def _true(m: Any, scope: Scope, condition: Condition) -> bool:
    return condition.allows(counted(m, scope, condition))
