"""The grammar's steps as a save of one game holds them."""

from typing import Any

from backroom.engine.grammar.resolving import Allowance, Choose, Claim, Offer, Resolve, SettleByHand
from backroom.engine.grammar.terms import AnyGrammar
from backroom.engine.grammar.triggers import Chain


def step_types(grammar: AnyGrammar) -> list[Any]:
    """Each with the game's type of effect, so that it is decoded as that."""
    generic: tuple[Any, ...] = (Resolve, Offer, Claim, Choose, SettleByHand)
    return [Chain, Allowance, *(step[grammar.effect_type] for step in generic)]
