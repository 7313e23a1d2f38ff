"""The round of goons: one each or a pass, round and round, and a pass is final (C14, C15)."""

from functools import cache

from backroom.engine import SHARED_BUDGET, Ask, Auto, Interrupt, Move, QuestionKind, move
from backroom.games.shuffle import wording
from backroom.games.shuffle.rules import city, costs, effects, hands, modifiers
from backroom.games.shuffle.rules.question import Question
from backroom.games.shuffle.rules.reactions import PASS
from backroom.games.shuffle.state import Attempt, ShuffleMatch, attempt_of, clockwise, name_of, plus

SIGNS = {"for": 1, "against": -1}


class Round(Auto[ShuffleMatch], frozen=True, tag="round"):
    """Finds who is next after `last`, or with none begins at the active player."""

    last: str | None = None

    def run(self, m: ShuffleMatch) -> None:
        ask_after(m, attempt_of(m), self.last)


def ask_after(m: ShuffleMatch, attempt: Attempt, last: str | None) -> None:
    s = m.state
    for seat in _round_from(m.seats, s.active, last):
        if seat not in attempt.passed:
            player = s.players[seat]
            if player.hand and not player.passing:  # as for Reactions (C16)
                m.stack.append(Hire(seat))
                return
            attempt.passed += (seat,)


@cache
def _round_from(seats: tuple[str, ...], active: str, last: str | None) -> tuple[str, ...]:
    """The last one in may go on alone."""
    return (*clockwise(seats, last)[1:], last) if last else clockwise(seats, active)


@SHARED_BUDGET.cache(lambda moves, _: 8 * len(moves))
def _hirings(key: str) -> tuple[Move, ...]:
    return tuple(move("goon", key, side) for side in SIGNS)


class Hire(Question, Ask[ShuffleMatch], frozen=True, tag="hire"):
    seat: str

    doing = "hire a goon or pass"

    small_kind = QuestionKind(
        "goons",
        "Hiring goons in a rival’s attempt",
        {"bot": "Let a bot answer", PASS: "Always pass"},
        "bot",
    )

    def seats(self, m: ShuffleMatch) -> tuple[str, ...]:
        return (self.seat,)

    def moves(self, m: ShuffleMatch, seat: str) -> list[Move]:
        goons, found, last = m.pack.of_kind["goon"], [PASS], ""
        for key in m.state.players[seat].hand:  # sorted, so copies lie together
            if key in goons and key != last:
                found += _hirings(last := key)
        return costs.payable(m, seat, found) if m.pack.restricted else found

    def play(self, m: ShuffleMatch, seat: str, move: Move) -> None:
        attempt = m.state.attempt
        assert attempt
        if move == PASS:
            m.reveals += 1
            attempt.passed += (seat,)
            ask_after(m, attempt, seat)
            return
        key, card = move.args[0], m.pack.card[move.args[0]]
        points = SIGNS[move.args[1]] * modifiers.goon_strength(m, attempt, seat, card.strength)
        hands.show(m, seat, key)
        m.state.resolving = plus(m.state.resolving, key)
        attempt.goons += ((seat, key),)
        who = name_of(m, seat)
        attempt.lines += ((f"{card.name} ({who})", points),)
        m.tell("goon", seat=seat, who=who, card=key, name=card.name, points=points)
        if card.effects or key in m.pack.eventful:
            m.stack.append(Round(seat))
            effects.resolve(m, seat, key, card.effects)
            if key in m.pack.eventful:
                costs.pay(m, seat, key)
        else:
            ask_after(m, attempt, seat)

    def interrupt(self, m: ShuffleMatch, seat: str) -> Interrupt | None:
        """Whether a person is asked by default goes only by what everyone can see (C54)."""
        s, attempt = m.state, attempt_of(m)
        failing = modifiers.total(modifiers.tally(m, attempt)) < attempt.difficulty
        routine = city.only_uncovers(m, attempt)
        if seat != s.active:
            given_up = failing and s.active in attempt.passed
            # The next player would win as their turn began, before anyone could move the scene.
            may_win = seat == clockwise(m.seats, s.active)[1] and city.may_complete(m, attempt)
            return Interrupt(PASS, urgent=may_win or not (routine or given_up))
        opposed = any(x.hand for at, x in s.players.items() if at not in (seat, *attempt.passed))
        return None if failing or (opposed and not routine) else Interrupt(PASS, urgent=False)

    def is_small(self, m: ShuffleMatch, seat: str) -> bool:
        return seat != m.state.active

    def prompt(self, m: ShuffleMatch, seat: str) -> str:
        attempt = attempt_of(m)
        total = modifiers.total(modifiers.tally(m, attempt))
        outcome = "succeed" if total >= attempt.difficulty else "fail"
        able = len(m.moves(seat)) > 1  # this depends on the hand, so only this seat is told
        ask = "Hire a goon, or pass on this attempt?" if able else "You hold no goon to hire."
        return f"At {wording.against(total, attempt.difficulty)}, it would {outcome}. {ask}"

    def label(self, m: ShuffleMatch, seat: str, move: Move) -> str:
        if move == PASS:
            return "Pass"
        card, side = m.pack.card[move.args[0]], move.args[1]
        points = SIGNS[side] * modifiers.goon_strength(m, attempt_of(m), seat, card.strength)
        extra = f"; then {wording.on_play(card)}" if card.effects else ""
        extra += "".join(f". {each}" for each in wording.terms_of_play(card))
        return f"{card.name} {side} it: {wording.signed(points)}{extra}"

    def why_not_card(self, m: ShuffleMatch, seat: str, key: str) -> str | None:
        how = f"Hire it with `goon {key} for` or `goon {key} against`."
        return how if key in m.pack.of_kind["goon"] else None
