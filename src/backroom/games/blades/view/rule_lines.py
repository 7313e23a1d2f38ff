"""The rules of an authored score, as sentences for the page, the terminal and paper."""

from collections.abc import Iterator

from backroom.engine import as_key, as_sentence, grammar
from backroom.games.blades.content.score import Ending, OwnedRule
from backroom.games.blades.rules import triggers
from backroom.games.blades.rules.terms import GRAMMAR
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.campaign import score_of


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
    lines = [line(x) for x in rules if not (x.obstacle and x.rule.on == "begins")]
    return [*lines, *_clock_lines(m)]


def _clock_lines(m: BladesMatch) -> Iterator[str]:
    """Which trouble clocks take the crew away. Bots and advice use that, so it is no secret."""
    score = score_of(m)
    for clock in score.clocks:
        if clock.then and clock.name not in m.state.sprung:
            ends = isinstance(score.places[as_key(clock.then)], Ending)
            follows = "the score ends" if ends else "the crew is forced another way"
            yield f"If “{clock.name}” fills, {follows}."


def of_way(m: BladesMatch, number: int, *, question: bool) -> list[str]:
    return [line(x) for x in triggers.in_force(m) if x.way == (question, number)]
