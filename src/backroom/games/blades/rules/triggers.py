"""The events of an authored score, the rules that wait for them, and the price of a bargain."""

from collections.abc import Iterator

from backroom.engine import as_key, grammar
from backroom.engine.grammar import Held, Scope
from backroom.games.blades.content.rule_types import Event
from backroom.games.blades.content.score import RESULT_NUMBERS, Bargain, OwnedRule
from backroom.games.blades.rules import information, terms
from backroom.games.blades.rules.characters import deeds
from backroom.games.blades.state import Attempt, BladesMatch, name_of, obstacle_of
from backroom.games.blades.state.campaign import score_of


def actor(m: BladesMatch) -> str:
    """The "you" of a rule: whoever made the last attempt, if they are still in the scene (B41)."""
    s = m.state
    last = s.memory.actor
    return last if last and s.able(last) else (s.crew() or s.playing() or s.seats)[0]


def in_force(m: BladesMatch) -> Iterator[OwnedRule]:
    """The rules of the score, of its clocks and of this obstacle, less those that are used up."""
    for each in score_of(m).every_rule:
        if each.obstacle in (None, m.state.place):
            rule = each.rule
            if not rule.limit or terms.GRAMMAR.times(m, str(each.number)) < rule.limit * rule.every:
                yield each


def happened(m: BladesMatch, event: Event, clocks: tuple[str, ...] = ()) -> None:
    """Push what follows first. `clocks` are the names of those that have filled."""
    if score_of(m).every_rule:
        waiting = (x for x in in_force(m) if x.rule.on == event)
        _fire(m, [x for x in waiting if event != "fills" or x.source in clocks])


def after(m: BladesMatch, attempt: Attempt) -> list[OwnedRule]:
    """The rules that wait for this attempt to end, whatever its result."""
    way = attempt.purpose == "gather", attempt.number
    return [x for x in in_force(m) if x.rule.on == "attempt" and x.way in (None, way)]


def attempted(m: BladesMatch, attempt: Attempt) -> None:
    """An attempt is over, with all of its retries and consequences (B40)."""
    known = m.state.memory.answered
    if attempt.purpose == "gather" and m.state.answers[-1][1] >= information.REVEALING:
        known += (as_key(obstacle_of(m).questions[attempt.number - 1].name),)
    terms.remember(m, actor=attempt.seat, answered=known)
    _fire(m, [x for x in after(m, attempt) if _fits(x, attempt.result)])


def _fits(owned: OwnedRule, result: int | None) -> bool:
    return not owned.rule.results or result in map(RESULT_NUMBERS.get, owned.rule.results)


def _fire(m: BladesMatch, rules: list[OwnedRule]) -> None:
    seat = actor(m)
    grammar.fire(m, [Held(Scope(seat, x.source), x.number, x.rule) for x in rules])


def bargain_stress(m: BladesMatch, seat: str, bargain: Bargain | None) -> int:
    """The stress that a bargain's `effects` give whoever takes it, with no say in the matter."""
    if bargain is None or not bargain.effects:
        return 0
    scope = Scope(seat, bargain.name)
    sure = (x for x in bargain.effects if x.do == "stress" and not (x.may or x.cost))
    amounts = (grammar.amount(m, scope, x.count, x) for x in sure if grammar.holds(m, scope, x))
    return max(0, sum(amounts))


def pay_bargain(m: BladesMatch, seat: str, bargain: Bargain) -> None:
    """It is owed whatever the dice say, and cannot be resisted (B16)."""
    m.state.bargains = tuple([each for each in m.state.bargains if each != bargain])
    m.tell("bargain", seat=seat, who=name_of(m, seat), name=bargain.name, coin=bargain.coin)
    deeds.note(m, seat, "struggle")
    scope = Scope(seat, bargain.name.rstrip("."), played=True)
    grammar.resolve(m, scope, bargain.effects)
    for each in bargain.price():  # at once, before the stress of help and pushes
        terms.apply(m, scope, each)
