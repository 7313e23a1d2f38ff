"""The checks of effects, conditions and rules that their types cannot express."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from backroom.engine.errors import Place
from backroom.engine.grammar.evaluate import is_secret
from backroom.engine.grammar.terms import AnyGrammar, E
from backroom.engine.grammar.types import MOST_AMOUNT, Condition, Conditional, Count, Effect, Rule

Problems = Iterator[tuple[Place, str]]

DEEPEST = 4  # effects inside effects
MOST_EFFECTS = 40  # in one list, with all that lie inside it
_INSIDE = ("cost", "options", "also", "otherwise")


def every_effect(effects: Iterable[E]) -> Iterator[E]:
    """These, and all that lie inside them."""
    for effect in effects:
        yield effect
        for key in _INSIDE:
            yield from every_effect(getattr(effect, key))


def rule_problems(grammar: AnyGrammar, pack: Any, rules: Sequence[Rule], at: Place) -> Problems:
    """`at` is the place of the list."""
    for n, rule in enumerate(rules):
        if not rule.effects:
            yield (*at, n), "This rule does nothing. Give it `effects`."
        yield from condition_problems(grammar, pack, rule, (*at, n))
        yield from effect_problems(grammar, pack, rule.effects, (*at, n, "effects"))


def condition_problems(
    grammar: AnyGrammar, pack: Any, what: Conditional, at: Place, *, secrets: bool = False
) -> Problems:
    """`at` is the place of what has the conditions. Only an effect's can be `secrets`."""
    for key, conditions in (("if", what.if_), ("if_any", what.if_any)):
        for n, each in enumerate(conditions):
            yield from _count_problems(grammar, pack, each, (*at, key, n))
            yield from (((*at, key, n), problem) for problem in _bound_problems(grammar, each))
            if not secrets and is_secret(grammar, [each]):
                advice = "Put this condition on an effect, whose player can choose to reveal it."
                yield (*at, key, n), f"Testing {each.count!r} here would betray a secret. {advice}"


def _bound_problems(grammar: AnyGrammar, condition: Condition) -> Iterator[str]:
    least, most = condition.at_least, condition.at_most
    if most is not None and (least or 0) > most:
        yield "This never holds: `at_least` is more than `at_most`."
    elif least == 0 and most is None:
        yield "This always holds. For “none”, write `at_most: 0`."
    elif grammar.is_yes_or_no(condition) and condition.allows(0) == condition.allows(1):
        cause = f"This {'always' if condition.allows(0) else 'never'} holds, since it is 0 or 1."
        yield f"{cause} Give no bound for “yes”, and `at_most: 0` for “no”."


def effect_problems(
    grammar: AnyGrammar, pack: Any, effects: Sequence[Effect], at: Place, depth: int = 1
) -> Problems:
    """`at` is the place of the list."""
    if effects and depth > DEEPEST:
        yield at, f"Effects can lie up to {DEEPEST} deep inside each other. Split this one."
        return
    if depth == 1 and next(islice(every_effect(effects), MOST_EFFECTS, None), None):
        yield at, f"A list holds up to {MOST_EFFECTS} effects, with those inside them. Split it."
        return
    for n, effect in enumerate(effects):
        place = (*at, n)
        yield from ((place, problem) for problem in _mismatches(effect))
        yield from _cost_problems(grammar, effect.cost, (*place, "cost"))
        yield from condition_problems(grammar, pack, effect, place, secrets=True)
        if effect.per:
            yield from _count_problems(grammar, pack, effect.per, (*place, "per"))
        if effect.do in grammar.verbs:
            yield from grammar.effect_problems(pack, effect, place)
        for key in _INSIDE:
            inside = getattr(effect, key)
            yield from effect_problems(grammar, pack, inside, (*place, key), depth + 1)


def _mismatches(effect: Effect) -> Iterator[str]:
    """Keys that mean nothing without each other."""
    if effect.do != "choose":
        if effect.options:
            yield "`options` need `do: choose`."
    elif len(effect.options) < 2:
        yield "`choose` needs at least two `options`."
    elif not 1 <= effect.count < len(effect.options):
        yield f"`choose` takes a `count` from 1 to {len(effect.options) - 1}, for its options."
    elif any(each.otherwise or each.may for each in effect.options):
        yield "An option takes no `may` or `otherwise`. Add another option, such as `nothing`."
    if (effect.do == "by_hand") != (effect.text is not None):
        yield "`do: by_hand` needs the card’s words as `text`, and no other effect takes `text`."
    if effect.per and effect.do in ("choose", "nothing", "by_hand"):
        yield f"`{effect.do}` has no amount, so it takes no `per`."
    if effect.most != MOST_AMOUNT and not effect.per:
        yield "`most` limits an amount that has `per`. For a fixed one, give `count`."
    if effect.otherwise and not (effect.if_ or effect.if_any or effect.may or effect.cost):
        yield "`otherwise` never happens here. It needs an `if`, a `cost` or `may: true`."


def _cost_problems(grammar: AnyGrammar, cost: Sequence[Effect], at: Place) -> Problems:
    payable = [name for name, verb in grammar.verbs.items() if verb.can_pay]
    for n, each in enumerate(cost):
        if each.do not in payable:
            yield (*at, n), f"{each.do!r} cannot be a cost. Choose from: {', '.join(payable)}."
        elif not each.plain or each.count < 1:
            yield (*at, n), "A cost is a verb and a `count` of 1 or more, with no `if` or `per`."
        elif each.do in (earlier.do for earlier in cost[:n]):
            yield (*at, n), f"This cost has {each.do!r} twice. Raise its `count` instead."


def _count_problems(grammar: AnyGrammar, pack: Any, count: Count, at: Place) -> Problems:
    if is_secret(grammar, [count]) and count.of not in (None, "you"):
        yield at, f"{count.count!r} is a secret, so only your own can be counted. Take out `of`."
    yield from grammar.count_problems(pack, count, at)
