"""The form with which people apply a card that is settled by hand, one effect at a time."""

from typing import Any

import msgspec

from backroom.engine.errors import IllegalMove
from backroom.engine.forms import Choice, Field, Form, Values
from backroom.engine.grammar.checks import effect_problems
from backroom.engine.grammar.types import MOST_AMOUNT, Effect, Scope

FORM = "apply_by_hand"
MOST = 20  # effects for one card


def form(m: Any, scope: Scope) -> Form:
    grammar = m.game.grammar
    verbs = tuple(Choice(name, x.label) for name, x in grammar.verbs.items() if x.label)
    fields = (
        Field("do", "Effect", "choice", choices=verbs),
        Field("count", "Amount", "number", low=-MOST_AMOUNT, high=MOST_AMOUNT, default=1),
        *grammar.fields_by_hand(m, scope),
    )
    return Form(FORM, "Apply an effect", fields, "Everyone sees it.", needs_agreement=True)


def read(m: Any, scope: Scope, values: Values) -> tuple[Scope, Effect]:
    """Raises `IllegalMove` for an effect that a pack could not hold."""
    grammar = m.game.grammar
    keys = {key: value for key, value in values.items() if value is not None}
    scope = scope._replace(target=keys.pop("target", None), played=False)
    try:
        effect: Effect = msgspec.convert(keys, grammar.effect_type)
    except msgspec.ValidationError as error:
        raise IllegalMove(f"That is no effect: {error}.") from None
    for _, problem in effect_problems(grammar, m.pack, (effect,), ()):
        raise IllegalMove(problem)
    return scope, effect
