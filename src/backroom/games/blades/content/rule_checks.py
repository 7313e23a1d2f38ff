"""The checks of a score's rules and effects that their types cannot express."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from backroom.engine import Place, Problem, as_key, check_known, grammar
from backroom.engine.grammar import Grammar
from backroom.games.blades.content.rule_types import Count, Effects, RuleEffect
from backroom.games.blades.content.score import Approach, DangerClock, Obstacle, OtherScore, Score

MOST_HARM = 3  # a rule never names fatal harm
MOST_DICE = 3  # that rules can add to one roll, or take from it
_NAMED = {
    "tick": "clock",
    "clear": "clock",
    "harm": "harm",
    "reveal": "secret approach",
    "close": "approach",
    "go": "obstacle or ending",
}
_COUNTED = {"ticks": "clock", "passed": "obstacle", "failed": "obstacle", "answered": "question"}
_PERSONAL = ("stress", "harm", "coin")
_SIGNED = ("progress", "stress", "heat", "dice")
_NO_AMOUNT = ("worsen", "reveal", "close", "go")

Terms = Grammar[Any, RuleEffect]


def problems(terms: Terms, pack: Score) -> Iterator[Problem]:
    yield from _score_problems(terms, replace(pack, other_scores=()), ())
    for n, other in enumerate(pack.other_scores):
        yield from _score_problems(terms, pack.with_score(other), ("other_scores", n))


def _score_problems(terms: Terms, score: Score, at: Place) -> Iterator[Problem]:
    yield from _rules(terms, score, score, at)
    for n, clock in enumerate(score.clocks):
        yield from _rules(terms, score, clock, (*at, "clocks", n))
    for n, obstacle in enumerate(score.obstacles):
        here = (*at, "obstacles", n)
        yield from _rules(terms, score, obstacle, here, n)
        for key in ("approaches", "questions"):
            for i, way in enumerate(getattr(obstacle, key)):
                yield from _rules(terms, score, way, (*here, key, i), n)
        for i, bargain in enumerate(obstacle.bargains):
            place = (*here, "bargains", i, "effects")
            yield from grammar.effect_problems(terms, score, bargain.effects, place)
            yield from _leading_back(score, bargain.effects, place, n)


def _rules(
    terms: Terms,
    score: Score,
    owner: Score | DangerClock | Obstacle | Approach,
    at: Place,
    obstacle: int = -1,
) -> Iterator[Problem]:
    yield from grammar.rule_problems(terms, score, owner.rules, (*at, "rules"))
    for n, rule in enumerate(owner.rules):
        place = (*at, "rules", n)
        verbs = {each.do for each in grammar.every_effect(rule.effects)}
        yield from _leading_back(score, rule.effects, place, obstacle)
        if isinstance(owner, Approach) and rule.on != "attempt":
            yield place, "The rules of an approach or a question take `on: attempt`."
        elif rule.on == "fills" and not isinstance(owner, DangerClock):
            yield place, "`on: fills` belongs in the `rules` of the clock that fills."
        if rule.results and rule.on != "attempt":
            yield place, "`results` need `on: attempt`."
        elif rule.results and isinstance(owner, Approach) and not owner.danger:
            yield place, "With no `danger` there is no action roll, so take out `results`."
        if "go" in verbs and rule.on == "failed":
            yield place, "A crew that fails goes to the obstacle’s `otherwise`. Take out `go`."
        if "go" in verbs and rule.on == "fills" and getattr(owner, "then", None):
            yield place, "This clock has both `then` and `go`. Keep one."
        if "progress" in verbs and rule.on == "passed":
            yield place, "The obstacle is over by then. Mark `progress` as the next one `begins`."
        if rule.on in ("passed", "failed"):
            for verb in sorted(verbs & {"worsen", "close"}):
                yield place, f"`{verb}` lasts only for one obstacle. Use it as the next `begins`."


def _leading_back(score: Score, effects: Effects, at: Place, obstacle: int) -> Iterator[Problem]:
    behind = {as_key(each.name) for each in score.obstacles[: max(0, obstacle) + 1]}
    for each in grammar.every_effect(effects):
        if each.do == "go" and as_key(each.named or "") in behind:
            yield at, f"`go` cannot lead back to {each.named!r}. Name a later place."


def _names(pack: Score, kind: str) -> list[str]:
    """Those of every score in the pack, since a campaign's table does not say which is in play."""
    scores: tuple[Score | OtherScore, ...] = (pack, *pack.other_scores)
    obstacles = [each for score in scores for each in score.obstacles]
    match kind:
        case "clock":
            return [each.name for score in scores for each in score.clocks]
        case "question":
            return [x.name for each in obstacles for x in each.questions]
        case "approach":
            return [x.name for each in obstacles for x in each.approaches]
        case "secret approach":
            return [x.name for each in obstacles for x in each.approaches if x.secret]
    endings = [each.name for score in scores for each in score.endings if kind != "obstacle"]
    return [*(each.name for each in obstacles), *endings]


def effect_problems(pack: Score, effect: RuleEffect, at: Place) -> Iterator[Problem]:
    verb, kind = effect.do, _NAMED.get(effect.do)
    if kind and not effect.named:
        yield at, f"`{verb}` needs the {kind} as `named`."
    elif effect.named and not kind:
        yield at, f"`{verb}` takes no `named`."
    elif kind and verb != "harm":
        yield from check_known((*at, "named"), kind, effect.named, _names(pack, kind))
    if effect.who == "crew" and verb not in (*_PERSONAL, "worsen", "pay"):
        yield at, f"`{verb}` falls on no scoundrel, so it takes no `who`."
    if effect.hinders and verb != "harm":
        yield at, f"`hinders` is for `harm`, so take it out of `{verb}`."
    if verb in _NO_AMOUNT and (effect.count != 1 or effect.per):
        yield at, f"`{verb}` has no amount, so it takes no `count` or `per`."
    elif verb == "harm" and (effect.per or not 1 <= effect.count <= MOST_HARM):
        yield at, f"The `count` of `harm` is its level, from 1 to {MOST_HARM}, with no `per`."
    elif verb == "dice" and abs(effect.count) > MOST_DICE:
        yield at, f"Rules add up to {MOST_DICE} dice to a roll, or take as many. Lower `count`."
    elif effect.count == 0 or (effect.count < 0 and verb not in _SIGNED):
        yield at, f"`{verb}` needs a `count` {'other than 0' if verb in _SIGNED else 'above 0'}."


def count_problems(pack: Score, count: Count, at: Place) -> Iterator[Problem]:
    kind = _COUNTED.get(count.count)
    if count.count == "ticks" and not count.named:
        yield at, "`ticks` needs the clock as `named`."
    elif kind:
        yield from check_known((*at, "named"), kind, count.named, _names(pack, kind))
    elif count.named:
        yield at, f"`{count.count}` takes no `named`."
    if count.of and count.count not in _PERSONAL:
        yield at, f"`{count.count}` belongs to no scoundrel, so it takes no `of`."
