"""Rules text, made from the rules themselves. Each function gives a clause, with no full stop."""

from collections.abc import Iterable, Sequence

from backroom.engine.grammar.evaluate import is_secret
from backroom.engine.grammar.terms import AnyGrammar
from backroom.engine.grammar.types import MOST_AMOUNT, Condition, Conditional, Effect, Rule, Scaled
from backroom.engine.words import listed

_ORDINALS = {2: "second", 3: "third", 4: "fourth", 5: "fifth", 6: "sixth"}
_MANY = 10  # the default `most` goes unsaid if it allows so many things to count in full
_UNLIMITED = 99  # a `most` that a game gives to its shorthands, and that play never reaches


def rule_text(grammar: AnyGrammar, rule: Rule) -> str:
    opening = grammar.events[rule.on](rule)
    if conditions := conditions_text(grammar, rule):
        opening += f", if {conditions}"
    if bounds := [*_every(rule.every), *_limit(rule.limit, grammar.limit_span)]:
        opening += f" ({', '.join(bounds)})"
    return f"{opening}: {effects_text(grammar, rule.effects)}"


def effects_text(grammar: AnyGrammar, effects: Sequence[Effect]) -> str:
    """One that has clauses of its own ends its sentence, so that its reach is clear."""
    text = ""
    for n, effect in enumerate(effects):
        words = _effect(grammar, effect)
        if n and not (_is_simple(effects[n - 1]) and _is_simple(effect)):
            text += f". Then {words}"
        else:
            text += f", then {words}" if n else words
    return text


def option_text(grammar: AnyGrammar, option: Effect) -> str:
    """Choosing an option pays its cost, so there is no "may"."""
    return _effect(grammar, option, chosen=True)


def cost_text(grammar: AnyGrammar, cost: Iterable[Effect]) -> str:
    return listed(grammar.verbs[each.do].words(each, each.count) for each in cost)


def conditions_text(grammar: AnyGrammar, what: Conditional) -> str:
    """What follows "if". Empty if there are none."""
    either = listed((_condition(grammar, each) for each in what.if_any), "or")
    either = f"either {either}" if what.if_ and len(what.if_any) > 1 else either
    return listed([*(_condition(grammar, each) for each in what.if_), *filter(None, [either])])


def amount_text(grammar: AnyGrammar, what: Scaled, base: int = 1) -> str:
    """Such as " for each Loot that you have, up to 3 in all". Empty if the amount is fixed."""
    if what.per is None:
        return ""
    quantity = grammar.quantities[what.per.count]
    revealed = " that you reveal" if quantity.secret else ""
    usual = what.most == MOST_AMOUNT and abs(base) * _MANY <= MOST_AMOUNT
    most = "" if usual or what.most >= _UNLIMITED else f", up to {what.most} in all"
    return f" for each {quantity.each(what.per)}{revealed}{most}"


def so_many(how_many: str, one: str, many: str | None = None) -> str:
    """For a quantity's `has`: "at least 1 coin", "no coins"."""
    return f"{how_many} {one if how_many.endswith(' 1') else many or one + 's'}"


def outcome_text(grammar: AnyGrammar, effect: Effect) -> str:
    """What it does once its condition holds and its cost is paid."""
    if effect.do == "choose":
        options = "; or ".join(
            _bracketed(option_text(grammar, each), each) for each in effect.options
        )
        text = f"choose {'one' if effect.count == 1 else effect.count}: {options}"
    elif effect.do == "by_hand":
        text = f"settle this by hand: “{effect.text}”"
    elif effect.do == "nothing":
        return _inner(grammar, effect.also) or "do nothing"
    else:
        text = grammar.verbs[effect.do].words(effect, effect.count)
        text += amount_text(grammar, effect, effect.count)
    joint = "; and after that," if effect.do == "choose" else " and"
    return f"{text}{joint} {_inner(grammar, effect.also, effect)}" if effect.also else text


def _effect(grammar: AnyGrammar, effect: Effect, *, chosen: bool = False) -> str:
    text = outcome_text(grammar, effect)
    if effect.cost:
        cost = cost_text(grammar, effect.cost)
        if effect.do == "nothing" and not effect.also:
            text = cost if chosen else f"you may {cost}"
        else:
            text = f"{cost}, then {text}" if chosen else f"you may {cost}; if you do, {text}"
    elif effect.may and not chosen:
        text = f"if you wish, {text}"
    if conditions := conditions_text(grammar, effect):
        revealed = "you reveal that " if is_secret(grammar, effect.if_ + effect.if_any) else ""
        text = f"if {revealed}{conditions}, {text}"
    return f"{text}; otherwise {_inner(grammar, effect.otherwise)}" if effect.otherwise else text


def _inner(grammar: AnyGrammar, effects: Sequence[Effect], before: Effect | None = None) -> str:
    """After another's deed, yours says "you", or it would read as theirs."""
    clauses, theirs = [], before is not None and grammar.subject(before) == "another"
    for each in effects:
        you = "you " * (theirs and _is_simple(each) and grammar.subject(each) == "unsaid")
        clauses.append(_bracketed(you + _effect(grammar, each), each, inner=True))
        theirs = grammar.subject(each) == "another"
    return listed(clauses)


def _bracketed(text: str, effect: Effect, *, inner: bool = False) -> str:
    """So that "or" and "otherwise" are not taken for those of the effect around it."""
    doubtful = not _is_simple(effect) if inner else effect.do == "choose" or effect.otherwise
    return f"({text})" if doubtful else text


def _is_simple(effect: Effect) -> bool:
    gated = effect.if_ or effect.if_any or effect.may or effect.cost
    return not (gated or effect.do == "choose")


def _condition(grammar: AnyGrammar, condition: Condition) -> str:
    least, most = condition.at_least, condition.at_most
    if most is None:
        how_many = f"at least {1 if least is None else least}"
    elif most == 0:
        how_many = "no"
    elif least == most:
        how_many = f"exactly {most}"
    else:
        how_many = f"{least} to {most}" if least else f"at most {most}"
    return grammar.quantities[condition.count].has(condition, how_many)


def _every(times: int) -> list[str]:
    if times == 1:
        return []
    return [f"every {_ORDINALS[times]} time" if times in _ORDINALS else f"one time in {times}"]


def _limit(times: int | None, span: str) -> list[str]:
    if times is None:
        return []
    return [f"{ {1: 'once', 2: 'twice'}.get(times, f'{times} times') } a {span}"]
