"""The rules of an authored score, as sentences for the page, the terminal and paper."""

from backroom.engine import grammar
from backroom.engine.words import as_sentence
from backroom.games.blades.content.score import OwnedRule
from backroom.games.blades.rules import triggers
from backroom.games.blades.rules.terms import GRAMMAR
from backroom.games.blades.state import BladesMatch


def line(owned: OwnedRule) -> str:
    text = grammar.rule_text(GRAMMAR, owned.rule)
    if owned.way:
        return as_sentence(text)
    if owned.rule.on == "fills":
        return as_sentence(f"“{owned.source}”, {text}")
    return as_sentence(f"{'Here' if owned.obstacle else 'At every obstacle'}, {text}")


def at_obstacle(m: BladesMatch) -> list[str]:
    """Without those for the arrival here, which have had their turn."""
    rules = (x for x in triggers.in_force(m) if not x.way)
    return [line(x) for x in rules if not (x.obstacle and x.rule.on == "begins")]


def of_way(m: BladesMatch, number: int, *, question: bool) -> list[str]:
    return [line(x) for x in triggers.in_force(m) if x.way == (question, number)]
