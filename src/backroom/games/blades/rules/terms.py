"""What each quantity of a score's rules counts, what each verb does, and how they read."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from backroom.engine import (
    Choice,
    Field,
    Place,
    Problem,
    as_key,
    as_sentence,
    grammar,
    listed,
    plural,
)
from backroom.engine.grammar import Quantity, Scope, Verb, so_many
from backroom.games.blades import words
from backroom.games.blades.content import rule_checks
from backroom.games.blades.content.rule_checks import MOST_DICE
from backroom.games.blades.content.rule_types import Count, Rule, RuleEffect
from backroom.games.blades.content.score import RESULT_NUMBERS, Score
from backroom.games.blades.content.sheets import Harm, Sheet
from backroom.games.blades.dice import clamp, signed, total
from backroom.games.blades.rules import attempts, bookkeeping
from backroom.games.blades.rules.characters import money
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.state import GOAL, BladesMatch, Lock, obstacle_of
from backroom.games.blades.state.campaign import score_of


def remember(m: BladesMatch, **changes: Any) -> None:
    m.state.memory = replace(m.state.memory, **changes)


# Quantities


def _ticks_on(m: BladesMatch, key: str) -> int:
    return clock.ticks if (clock := m.state.clocks.get(key)) else 0


def _on_sheets(read: Callable[[Sheet], int], one: str, many: str) -> Quantity[BladesMatch]:
    def count(m: BladesMatch, scope: Scope, what: Count) -> int:
        seats = m.state.playing() if what.of == "crew" else [scope.seat]
        return sum(read(m.state.sheets[seat]) for seat in seats)

    def holder(what: Count) -> str:
        return "the crew has" if what.of == "crew" else "you have"

    return Quantity(
        count,
        lambda what: f"{one} that {holder(what)}",
        lambda what, n: f"{holder(what)} {so_many(n, one, many)}",
    )


def _done(keys: Callable[[BladesMatch], Iterable[str]], noun: str, how: str) -> Quantity[Any]:
    """Things that the crew has done. One that is `named` counts 1 or 0."""

    def count(m: BladesMatch, scope: Scope, what: Count) -> int:
        done = set(keys(m))
        return int(as_key(what.named) in done) if what.named else len(done)

    def has(what: grammar.Condition, how_many: str) -> str:
        if what.named:
            return f"the crew has {'' if what.allows(1) else 'not '}{how} {_it(what)}"
        return f"the crew has {how} {so_many(how_many, noun)}"

    def each(what: Count) -> str:
        return f"time that the crew has {how} {_it(what)}" if what.named else f"{noun} {how}"

    return Quantity(count, each, has)


def _left_behind(*, overcome: bool) -> Callable[[BladesMatch], Iterable[str]]:
    return lambda m: (as_key(name) for name, won in m.state.route if won == overcome)


def _it(what: grammar.Count | RuleEffect) -> str:
    return f"“{what.named}”"


_QUANTITIES: dict[str, Quantity[BladesMatch]] = {
    "ticks": Quantity(
        lambda m, _, what: _ticks_on(m, as_key(what.named)),
        lambda what: f"tick on {_it(what)}",
        lambda what, n: f"{_it(what)} has {so_many(n, 'tick')}",
    ),
    "progress": Quantity(
        lambda m, *_: _ticks_on(m, GOAL),
        lambda _: "segment of progress",
        lambda _, n: f"the crew has marked {so_many(n, 'segment')} of progress",
    ),
    "stress": _on_sheets(lambda sheet: sheet.stress, "stress", "stress"),
    "harm": _on_sheets(lambda sheet: len(sheet.harm), "harm", "harms"),
    "coin": _on_sheets(lambda sheet: sheet.coin, "coin", "coin"),
    "crew": Quantity(
        lambda m, *_: len(m.state.seats),
        lambda _: "scoundrel in the crew",
        lambda _, n: f"the crew has {so_many(n, 'scoundrel')}",
    ),
    "passed": _done(_left_behind(overcome=True), "obstacle", "overcome"),
    "failed": _done(_left_behind(overcome=False), "obstacle", "failed"),
    "answered": _done(lambda m: m.state.memory.answered, "question", "fully answered"),
}


# Verbs


def _whom(m: BladesMatch, scope: Scope, effect: RuleEffect) -> list[str]:
    return m.state.crew() if effect.who == "crew" else [scope.seat]


def _personal(
    apply: Callable[[BladesMatch, Scope, str, RuleEffect, int], None],
    phrase: Callable[[RuleEffect, int], tuple[str, str]],
    can_pay: Callable[[BladesMatch, str, int], bool] | None,
    label: str,
) -> Verb[BladesMatch, RuleEffect]:
    """A verb that falls on one scoundrel, or on each who is in the scene."""

    def for_each(m: BladesMatch, scope: Scope, effect: RuleEffect, n: int) -> None:
        for seat in _whom(m, scope, effect):
            apply(m, scope, seat, effect, n)

    def clause(effect: RuleEffect, n: int) -> str:
        verb, rest = phrase(effect, n)
        return f"have everyone {verb} {rest}" if effect.who == "crew" else f"{verb} {rest}"

    def all_can_pay(m: BladesMatch, scope: Scope, effect: RuleEffect, n: int) -> bool:
        seats = _whom(m, scope, effect)
        return bool(seats) and all(can_pay and m.state.able(x) and can_pay(m, x, n) for x in seats)

    return Verb(for_each, clause, all_can_pay if can_pay else None, label=label)


def _survives(m: BladesMatch, seat: str, level: int) -> bool:
    harm = m.state.sheets[seat].harm
    return not m.options.srd or bookkeeping.level_with_room(harm, level) < bookkeeping.FATAL


def _harm(m: BladesMatch, scope: Scope, seat: str, effect: RuleEffect, level: int) -> None:
    bookkeeping.mark_harm(m, seat, Harm(effect.named or "", level, effect.hinders))


def _harm_words(effect: RuleEffect, level: int) -> tuple[str, str]:
    hinders = f" that hinders {effect.hinders.capitalize()}" if effect.hinders else ""
    return "suffer", f"{_it(effect)} as level {level} harm{hinders}"


def _worsen(m: BladesMatch, scope: Scope, seat: str, effect: RuleEffect, n: int) -> None:
    if seat not in m.state.pressed:
        m.state.pressed += (seat,)


def _tick(m: BladesMatch, scope: Scope, effect: RuleEffect, n: int) -> None:
    bookkeeping.tick(m, as_key(effect.named or ""), n)


def _has_room(m: BladesMatch, scope: Scope, effect: RuleEffect, n: int) -> bool:
    clock = m.state.clocks.get(as_key(effect.named or ""))
    return clock is not None and clock.ticks + n <= clock.segments


def _clear(m: BladesMatch, scope: Scope, effect: RuleEffect, n: int) -> None:
    """The clock can then fill again, but a `then` is followed only once (B42)."""
    s, clock = m.state, score_of(m).clock_by_key.get(key := as_key(effect.named or ""))
    if clock and bookkeeping.tick(m, key, -n) and not clock.then:
        s.sprung = tuple(name for name in s.sprung if name != clock.name)


def _progress(m: BladesMatch, scope: Scope, effect: RuleEffect, n: int) -> None:
    bookkeeping.tick(m, GOAL, n)


def _heat(m: BladesMatch, scope: Scope, effect: RuleEffect, n: int) -> None:
    if m.state.crew_sheet:
        standing.gain_heat(m, n, words.quoted(scope.source))


def _reveal(m: BladesMatch, scope: Scope, effect: RuleEffect, n: int) -> None:
    known, key = m.state.memory.revealed, as_key(effect.named or "")
    if key not in known:
        remember(m, revealed=(*known, key))
        m.tell("discovery", name=effect.named)


def _close(m: BladesMatch, scope: Scope, effect: RuleEffect, n: int) -> None:
    """A danger names none, and closes the one that is being tried (B11)."""
    if effect.named is None:
        attempts.abandon(m, goal=False)
        return
    for each in obstacle_of(m).approaches:
        if as_key(each.name) == as_key(effect.named):
            attempts.add_lock(m, Lock(GOAL, as_key(each.action)))


def _dice(m: BladesMatch, scope: Scope, effect: RuleEffect, n: int) -> None:
    before, parts = total(m.state.memory.dice), dict(m.state.memory.dice)
    added = clamp(before + n, -MOST_DICE, MOST_DICE) - before
    parts[scope.source] = parts.get(scope.source, 0) + added
    remember(m, dice=tuple((source, dice) for source, dice in parts.items() if dice))


def _go(m: BladesMatch, scope: Scope, effect: RuleEffect, n: int) -> None:
    """Only ever onward, so that a score ends. The first `go` stands (B43)."""
    order, key = list(score_of(m).places), as_key(effect.named or "")
    if key in order[order.index(m.state.place or "") + 1 :] and not m.state.memory.bound:
        remember(m, bound=(key, scope.source))


_VERBS: dict[str, Verb[BladesMatch, RuleEffect]] = {
    "tick": Verb(
        _tick,
        lambda x, n: f"mark {plural(n, 'tick')} on {_it(x)}",
        _has_room,
        label="Tick a clock",
    ),
    "clear": Verb(
        _clear, lambda x, n: f"clear {plural(n, 'tick')} from {_it(x)}", label="Clear a clock"
    ),
    "progress": Verb(
        _progress,
        lambda _, n: f"{'mark' if n > 0 else 'lose'} {plural(abs(n), 'segment')} of progress",
        label="Mark progress",
    ),
    "stress": _personal(
        lambda m, _, seat, __, n: bookkeeping.mark_stress(m, seat, n, "rule"),
        lambda _, n: ("take" if n > 0 else "clear", f"{abs(n)} stress"),
        lambda m, seat, n: not bookkeeping.breaks(m, seat, n),
        "Take stress",
    ),
    "harm": _personal(_harm, _harm_words, _survives, "Suffer harm"),
    "worsen": _personal(
        _worsen,
        lambda *_: ("take", "a worse position on the next attempt"),
        None,
        "Take a worse position",
    ),
    "coin": _personal(
        lambda m, _, seat, __, n: money.gain_coin(m, seat, n, ""),
        lambda _, n: ("gain", f"{n} coin"),
        None,
        "Gain coin",
    ),
    "pay": _personal(
        lambda m, _, seat, __, n: bookkeeping.spend_coin(m, seat, n),
        lambda _, n: ("pay", f"{n} coin"),
        lambda m, seat, n: m.state.sheets[seat].coin >= n,
        "Pay coin",
    ),
    "heat": Verb(
        _heat,
        lambda _, n: f"{'take' if n > 0 else 'lose'} {abs(n)} heat in a campaign",
        label="Take heat",
    ),
    "reveal": Verb(_reveal, lambda x, _: f"open the approach {_it(x)}", label="Open an approach"),
    "close": Verb(_close, lambda x, _: f"lose the approach {_it(x)}", label="Lose an approach"),
    "dice": Verb(
        _dice,
        lambda _, n: f"take {signed(n)}d on the crew’s next action roll",
        label="Add dice to the next action roll",
    ),
    "go": Verb(_go, lambda x, _: f"go to {_it(x)}", label="Go to an obstacle or an ending"),
}


def _after_an_attempt(rule: Rule) -> str:
    results = [words.A_RESULT[n] for name, n in RESULT_NUMBERS.items() if name in rule.results]
    return (
        f"after an attempt that ends on {listed(results, 'or')}"
        if results
        else "after each attempt"
    )


_EVENTS: dict[str, Callable[[Any], str]] = {
    "begins": lambda _: "on arrival",
    "passed": lambda _: "on getting past",
    "failed": lambda _: "on failing",
    "attempt": _after_an_attempt,
    "fills": lambda _: "when it fills",
}


class ScoreGrammar(grammar.Grammar[BladesMatch, RuleEffect]):
    effect_type = RuleEffect
    events, quantities, verbs = _EVENTS, _QUANTITIES, _VERBS
    limit_span = "score"

    def source_name(self, m: BladesMatch, scope: Scope) -> str:
        return scope.source.rstrip(".")

    def counter(self, scope: Scope, number: int) -> str:
        """The crew shares each count, and a score numbers all of its rules together."""
        return str(number)

    def times(self, m: BladesMatch, key: str) -> int:
        return dict(m.state.memory.times).get(key, 0)

    def count_time(self, m: BladesMatch, key: str) -> None:
        counts = dict(m.state.memory.times) | {key: self.times(m, key) + 1}
        remember(m, times=tuple(counts.items()))

    def announce(self, m: BladesMatch, scope: Scope, rule: grammar.Rule) -> None:
        """A question speaks for itself."""
        first = rule.effects[0]
        if rule.effects[1:] or not (first.do in ("choose", "by_hand") or first.may or first.cost):
            why, text = (
                grammar.conditions_text(self, rule),
                grammar.effects_text(self, rule.effects),
            )
            text = f"{why}, so {text}" if why else text
            m.tell(
                "rule", seat=scope.seat, text=as_sentence(f"{self.source_name(m, scope)}: {text}")
            )

    def fields_by_hand(self, m: BladesMatch, scope: Scope) -> Iterable[Field]:
        whom = (Choice("you", "You"), Choice("crew", "Everyone in the scene"))
        return (
            Field("named", "The clock, harm, approach or place", "name", optional=True),
            Field("who", "Whom it falls on", "choice", choices=whom, default="you"),
        )

    def effect_problems(self, pack: Score, effect: RuleEffect, at: Place) -> Iterable[Problem]:
        return rule_checks.effect_problems(pack, effect, at)

    def is_yes_or_no(self, count: grammar.Count) -> bool:
        return count.count in ("passed", "failed", "answered") and count.named is not None

    def count_problems(self, pack: Score, count: Any, at: Place) -> Iterable[Problem]:
        return rule_checks.count_problems(pack, count, at)


GRAMMAR = ScoreGrammar()


def apply(m: BladesMatch, scope: Scope, effect: RuleEffect) -> None:
    """Carry out a plain effect at once, ahead of any that wait on the stack."""
    _VERBS[effect.do].apply(m, scope, effect, effect.count)
