"""Carrying out effects: the condition, then the cost, then the amount, then the verb.

Whether a seat is asked never depends on a secret. So a condition on hidden cards is a question
that is always put, and its seat may decline to reveal that it holds.
"""

from typing import Any, Generic

from msgspec.structs import replace

from backroom.engine.forms import Form, Values
from backroom.engine.grammar import by_hand, evaluate, text
from backroom.engine.grammar.terms import E
from backroom.engine.grammar.types import MOST_AMOUNT, MOST_PARTS, Effect, Scope
from backroom.engine.moves import Move, move
from backroom.engine.steps import Ask, Auto
from backroom.engine.words import as_sentence

RULE = "rule"  # the kind of event that tells how a question of the grammar was answered
ACCEPT, DECLINE, SETTLED = move("accept"), move("decline"), move("settled")
# Every move of the grammar's questions, for a game's `Vocabulary`.
MOVES: tuple[str, ...] = (
    *(ACCEPT, DECLINE, SETTLED),
    *(move("option", n + 1) for n in range(MOST_PARTS)),
    *(move("reveal", n + 1) for n in range(MOST_AMOUNT)),
)


def resolve(m: Any, scope: Scope, effects: tuple[Effect, ...]) -> None:
    """Have these effects carried out next, in order."""
    if effects:
        m.stack.append(Resolve(scope.seat, scope.source, effects, scope.target, scope.played))


class Resolve(Auto[Any], Generic[E], frozen=True, tag="resolve"):
    """Effects that are yet to happen. Its other fields are those of a `Scope`."""

    seat: str
    source: str
    effects: tuple[E, ...]
    target: str | None
    played: bool

    def run(self, m: Any) -> None:
        scope = Scope(self.seat, self.source, self.target, self.played)
        if (aimed := m.game.grammar.prepare(m, scope, self.effects)) is None:
            return
        if rest := self.effects[1:]:
            resolve(m, aimed, rest)
        if (effect := self.effects[0]).plain:
            m.game.grammar.verbs[effect.do].apply(m, aimed, effect, effect.count)
        else:
            _test(m, aimed, effect)


class Allowance(Auto[Any], frozen=True, tag="allowance"):
    """It lies under the offer of a rule with a `limit`, which is counted only if it is taken up."""

    key: str
    limit: int

    def run(self, m: Any) -> None:
        """The offer was declined, or could not be made."""


def _is_used_up(m: Any) -> bool:
    """Another offer of the same rule, on the same event, may have taken its last use."""
    step = m.step
    return type(step) is Allowance and m.game.grammar.times(m, step.key) >= step.limit


def _use_allowance(m: Any) -> None:
    if type(m.step) is Allowance:
        m.game.grammar.count_time(m, m.stack.pop().key)


def _test(m: Any, scope: Scope, effect: Effect) -> None:
    if _is_used_up(m):
        return
    if not evaluate.may_hold(m, scope, effect):
        resolve(m, scope, effect.otherwise)
    elif evaluate.is_secret(m.game.grammar, effect.if_ + effect.if_any):
        m.stack.append(Claim(scope, effect))
    else:
        _offer(m, scope, replace(effect, if_=(), if_any=()))


def _offer(m: Any, scope: Scope, effect: Effect) -> None:
    if not evaluate.may_afford(m, scope, effect.cost):
        resolve(m, scope, effect.otherwise)
    elif effect.cost or effect.may:
        m.stack.append(Offer(scope, effect))
    else:
        _use_allowance(m)
        _find_amount(m, scope, effect)


def _find_amount(m: Any, scope: Scope, effect: Effect) -> None:
    if effect.per and evaluate.is_secret(m.game.grammar, [effect.per]):
        m.stack.append(Claim(scope, effect))
    else:
        _carry_out(m, scope, effect, evaluate.amount(m, scope, effect.count, effect))


def _carry_out(m: Any, scope: Scope, effect: Effect, count: int) -> None:
    resolve(m, scope, effect.also)
    if effect.do == "choose":
        _offer_options(m, scope, replace(effect, also=()))
    elif effect.do == "by_hand":
        m.stack.append(SettleByHand(scope, effect))
        tell(m, scope, as_sentence(text.outcome_text(m.game.grammar, replace(effect, also=()))))
    elif effect.do != "nothing" and count:
        m.game.grammar.verbs[effect.do].apply(m, scope, effect, count)


def _offer_options(m: Any, scope: Scope, effect: Effect) -> None:
    if effect.count > 0 and any(_may_choose(m, scope, each) for each in effect.options):
        m.stack.append(Choose(scope, effect))


def _may_choose(m: Any, scope: Scope, option: Effect) -> bool:
    """As far as the other seats can tell."""
    return evaluate.may_hold(m, scope, option) and evaluate.may_afford(m, scope, option.cost)


def _pay(m: Any, scope: Scope, effect: Effect) -> None:
    paid = replace(effect, if_=(), if_any=(), may=False, cost=(), otherwise=())
    resolve(m, scope, (*effect.cost, paid))


def tell(m: Any, scope: Scope, sentence: str) -> None:
    source = m.game.grammar.source_name(m, scope)
    named = sentence.startswith(f"{source} ")  # the card is the player's own character
    m.tell(RULE, seat=scope.seat, text=sentence if named else f"{source}: {sentence}")


class Question(Ask[Any], Generic[E], frozen=True):
    """A question about one effect, put to the seat whose effect it is."""

    scope: Scope
    effect: E

    def seats(self, m: Any) -> tuple[str, ...]:
        return (self.scope.seat,)

    def waiting_prompt(self, m: Any) -> str:
        source = m.game.grammar.source_name(m, self.scope)
        return f"Waiting for {m.game.grammar.actor_name(m, self.scope)} to settle {source}."

    def _asks(self, m: Any, words: str) -> str:
        return f"{m.game.grammar.source_name(m, self.scope)}: {words}"

    def _tell(self, m: Any, words: str) -> None:
        tell(m, self.scope, f"{m.game.grammar.actor_name(m, self.scope)} {words}.")


class Offer(Question[E], frozen=True, tag="offer_effect"):
    """An effect that is optional, or has a cost."""

    def moves(self, m: Any, seat: str) -> list[Move]:
        able = evaluate.affordable(m, self.scope, self.effect.cost)
        return [ACCEPT, DECLINE] if able else [DECLINE]

    def play(self, m: Any, seat: str, move: Move) -> None:
        if move == ACCEPT:
            self._tell(m, "pays" if self.effect.cost else "accepts")
            _use_allowance(m)
            _pay(m, self.scope, self.effect)
        else:
            self._tell(m, "declines")
            resolve(m, self.scope, self.effect.otherwise)

    def prompt(self, m: Any, seat: str) -> str:
        return self._asks(m, f"{text.effects_text(m.game.grammar, [self.effect])}.")

    def label(self, m: Any, seat: str, move: Move) -> str:
        if move == ACCEPT:
            return _as_label(text.option_text(m.game.grammar, replace(self.effect, otherwise=())))
        instead = text.effects_text(m.game.grammar, self.effect.otherwise)
        return f"Decline, and {instead}" if instead else "Decline"

    def why_not(self, m: Any, seat: str, text: str) -> str | None:
        return "You cannot pay for it." if text == ACCEPT else None


class Claim(Question[E], frozen=True, tag="claim_secret"):
    """Whether to reveal that a secret condition holds, or else how many of a secret count."""

    @property
    def _is_condition(self) -> bool:
        return bool(self.effect.if_ or self.effect.if_any)

    def moves(self, m: Any, seat: str) -> list[Move]:
        effect = self.effect
        if self._is_condition:
            return [ACCEPT, DECLINE] if evaluate.holds(m, self.scope, effect) else [DECLINE]
        assert effect.per
        of_use = -(-effect.most // max(1, abs(effect.count)))
        most = min(evaluate.counted(m, self.scope, effect.per), of_use)
        return [*(move("reveal", n) for n in range(most, 0, -1)), DECLINE]

    def play(self, m: Any, seat: str, move: Move) -> None:
        effect = self.effect
        if move == DECLINE:
            self._tell(m, "reveals nothing")
            resolve(m, self.scope, effect.otherwise if self._is_condition else effect.also)
            return
        m.reveal()
        self._tell(m, f"reveals {self._revealed(m, move)}")
        if self._is_condition:
            _offer(m, self.scope, replace(effect, if_=(), if_any=()))
        else:
            count = evaluate.scaled(effect.count, move.args[0], effect.most)
            _carry_out(m, self.scope, effect, count)

    def prompt(self, m: Any, seat: str) -> str:
        return self._asks(m, f"{text.effects_text(m.game.grammar, [self.effect])}.")

    def label(self, m: Any, seat: str, move: Move) -> str:
        return "Reveal nothing" if move == DECLINE else f"Reveal {self._revealed(m, move)}"

    def why_not(self, m: Any, seat: str, text: str) -> str | None:
        return "You can reveal only what is true." if text.startswith((ACCEPT, "reveal")) else None

    def _revealed(self, m: Any, chosen: Move) -> str:
        grammar, per = m.game.grammar, self.effect.per
        if self._is_condition:
            return f"that this holds: “{text.conditions_text(grammar, self.effect)}”"
        assert per
        return f"{chosen.args[0]} × {grammar.quantities[per.count].each(per)}"


class Choose(Question[E], frozen=True, tag="choose_option"):
    """One of `options`. With a `count` over 1 it is asked again, among the others."""

    def moves(self, m: Any, seat: str) -> list[Move]:
        scope, options = self.scope, self.effect.options
        able = [
            move("option", n)
            for n, each in enumerate(options, 1)
            if evaluate.holds(m, scope, each) and evaluate.affordable(m, scope, each.cost)
        ]
        sure = (x for x in options if _may_choose(m, scope, x) and not _hangs_on_a_secret(m, x))
        return able if any(sure) else [*able, DECLINE]

    def play(self, m: Any, seat: str, move: Move) -> None:
        if move == DECLINE:
            self._tell(m, "chooses none")
            return
        effect, n = self.effect, move.args[0] - 1
        chosen, others = effect.options[n], effect.options[:n] + effect.options[n + 1 :]
        if _hangs_on_a_secret(m, chosen):
            m.reveal()
        self._tell(m, f"chooses “{text.option_text(m.game.grammar, chosen)}”")
        if effect.count > 1 and others:
            resolve(m, self.scope, (replace(effect, count=effect.count - 1, options=others),))
        _pay(m, self.scope, chosen)

    def prompt(self, m: Any, seat: str) -> str:
        more = f", then {self.effect.count - 1} more" if self.effect.count > 1 else ""
        return self._asks(m, f"choose one{more}.")

    def label(self, m: Any, seat: str, move: Move) -> str:
        if move == DECLINE:
            return "None of them"
        return _as_label(text.option_text(m.game.grammar, self.effect.options[move.args[0] - 1]))

    def why_not(self, m: Any, seat: str, text: str) -> str | None:
        numbers = range(1, len(self.effect.options) + 1)
        is_option = text in [move("option", n) for n in numbers]
        return "Its condition does not hold, or you cannot pay for it." if is_option else None


class SettleByHand(Question[E], frozen=True, tag="settle_by_hand"):
    """The card's words stand, and its seat applies effects with a form until it is settled."""

    applied: int = 0

    def moves(self, m: Any, seat: str) -> list[Move]:
        return [SETTLED]

    def play(self, m: Any, seat: str, move: Move) -> None:
        self._tell(m, "has settled it")

    def prompt(self, m: Any, seat: str) -> str:
        return self._asks(m, f"“{self.effect.text}” Apply it by hand, then say that it is settled.")

    def waiting_prompt(self, m: Any) -> str:
        who = m.game.grammar.actor_name(m, self.scope)
        return self._asks(m, f"“{self.effect.text}” {who} is settling it by hand.")

    def label(self, m: Any, seat: str, move: Move) -> str:
        return "It is settled"

    def forms(self, m: Any, seat: str) -> list[Form]:
        """Anyone may apply it, since a card can name them. The table must agree."""
        return [by_hand.form(m, self.scope._replace(seat=seat))] * (self.applied < by_hand.MOST)

    def submit(self, m: Any, seat: str, values: Values) -> None:
        scope, effect = by_hand.read(m, self.scope._replace(seat=seat), values)
        m.stack[-1] = replace(self, applied=self.applied + 1)
        words = text.outcome_text(m.game.grammar, effect)
        tell(m, scope, f"{m.game.grammar.actor_name(m, scope)} applies by hand “{words}”.")
        resolve(m, scope, (effect,))


def _hangs_on_a_secret(m: Any, option: Effect) -> bool:
    grammar = m.game.grammar
    secret_cost = any(grammar.verbs[each.do].secret_cost for each in option.cost)
    return secret_cost or evaluate.is_secret(grammar, option.if_ + option.if_any)


def _as_label(clause: str) -> str:
    return as_sentence(clause).removesuffix(".")
