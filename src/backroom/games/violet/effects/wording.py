"""The rules text of a scenario's entries. A pack's own `text` comes first, and is never checked."""

from collections.abc import Iterable, Iterator

from backroom.engine import as_sentence, grammar, listed
from backroom.games.violet.content.effects import Effects, Rule
from backroom.games.violet.content.scenario import (
    Getaway,
    Goal,
    Phase,
    PressureRule,
    Route,
    ScenarioTrait,
)
from backroom.games.violet.effects import GRAMMAR


def sentence(effects: Effects, opening: str = "") -> str:
    """Empty if there are none."""
    if not effects:
        return ""
    return _ended(opening + grammar.effects_text(GRAMMAR, effects))


def _ended(clause: str) -> str:
    text = as_sentence(clause)
    return text.removesuffix(".") if clause.endswith((".”", "!”", "?”")) else text


def rules(written: Iterable[Rule]) -> list[str]:
    return [_ended(grammar.rule_text(GRAMMAR, rule)) for rule in written]


def _joined(*parts: str) -> str:
    return " ".join(filter(None, parts))


def trait(written: ScenarioTrait) -> str:
    """Its own `text` stands for the shorthands, and `effects` and `rules` are always spelt out."""
    during = [f"In this Flash, {each[0].lower()}{each[1:]}" for each in rules(written.rules)]
    if written.text:
        return _joined(written.text, sentence(written.effects), *during)
    return _joined(sentence(written.on_firing), *_roll(written), *during) or "A plain Flash."


def _roll(written: ScenarioTrait) -> Iterator[str]:
    if written.explodes:
        yield f"After rerolls, each {written.explodes} adds a die, which can do the same."
    if written.free_rerolls:
        yield "Rerolls give the House nothing."
    if written.uses_every_die:
        yield "You must use every die."


def pressure(rule: PressureRule) -> str:
    each = "for each Rogue under Pressure: "
    if rule.text:
        return _joined(rule.text, sentence(rule.effects, each), *rules(rule.rules))
    outrolled = ", if it made a better set than the Rogue who acted" * (rule.when == "outrolled")
    return _joined(
        f"It strikes after the House’s turn while anyone is under Pressure{outrolled}.",
        "The Pressure spreads to one more Rogue." * rule.spreads,
        sentence(rule.loss, each),
        sentence(rule.cornered_loss * rule.spreads, "with nobody left to reach, instead: "),
        sentence(rule.gain),
        sentence(rule.effects, each),
        *rules(rule.rules),
    )


def goal(written: Goal) -> str:
    return _joined(sentence(written.reward, "Reward: "), sentence(written.penalty, "If missed: "))


def scene(written: Phase | Getaway) -> list[str]:
    """What holds while it lasts, and where it leads."""
    return rules(written.rules) + (_routes(written) if isinstance(written, Phase) else [])


def opening(written: Phase | Getaway) -> str:
    return sentence(written.effects, "As it begins: ")


def route(written: Route) -> str:
    return _joined(written.text, sentence(written.effects))


def _routes(phase: Phase) -> list[str]:
    if len(phase.next) < 2:
        return [f"Next: {each.to}. {route(each)}".strip() for each in phase.next]
    if not any(each.if_ or each.if_any or each.effects for each in phase.next):
        return [f"Next, the Crew chooses {listed((each.to for each in phase.next), 'or')}."]
    found = []
    for each in phase.next:
        needs = grammar.conditions_text(GRAMMAR, each)
        if phase.crew_chooses:
            start = f"Next, the Crew may choose {each.to}{f' if {needs}' * bool(needs)}."
        else:
            start = f"Next, if {needs}: {each.to}." if needs else f"Otherwise: {each.to}."
        found.append(_joined(start, sentence(each.effects)))
    return found
