"""With a GM: flashbacks, giving up, overruling the engagement roll, and rolls in downtime."""

from collections.abc import Iterator

from backroom.engine import Field, Form, Values
from backroom.games.blades import words
from backroom.games.blades.dice import RESULT_KEYS
from backroom.games.blades.forms import play
from backroom.games.blades.forms.offers import Offer, choice
from backroom.games.blades.rules import attempts, engagement, flashbacks, gm
from backroom.games.blades.rules.downtime import entanglements, sequence
from backroom.games.blades.state import GM, Attempt, BladesMatch

MOST_STRESS, MOST_DICE = 9, 6


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    s, step = m.state, m.step
    if isinstance(step, gm.Floor):
        if seat == GM:
            if s.job and s.job.position and not s.job.acted:
                yield _overruling(), _overrule
        elif seat in m.waiting and s.able(seat):
            what = Field("what", "What you did beforehand", "name", optional=True)
            yield Form("flashback", "Call for a flashback", (what,), _FLASHBACK), _ask
            if s.job:
                yield _giving_up(m), _give_up
    elif isinstance(step, flashbacks.Price) and seat == GM:
        yield _pricing(m), _price
    elif s.able(seat) and _at_liberty(m):
        yield play.declaration(m), _declare


_FLASHBACK = "It cannot undo what has happened. The GM names the price, and you may then drop it."


def _at_liberty(m: BladesMatch) -> bool:
    """Only activities are limited in downtime, and an entanglement may be played out."""
    between_scores = sequence.part(m) is not None or isinstance(m.step, entanglements.WayOut)
    return between_scores and gm.between_rolls(m) and not gm.spent(m)


def _declare(m: BladesMatch, seat: str, values: Values) -> None:
    """The question that was standing is asked again afterwards."""
    attempt = Attempt(seat, values["purpose"], values["action"], values["goal"] or "")
    play.refuse_if_abandoned(m, attempt, None)
    attempts.begin(m, attempt)


def _overruling() -> Form:
    result = choice("result", "It was", zip(RESULT_KEYS, words.RESULTS, strict=True))
    return Form("engagement-result", "Overrule the engagement roll", (result,))


def _overrule(m: BladesMatch, seat: str, values: Values) -> None:
    result = RESULT_KEYS.index(values["result"])
    engagement.start(m, result)
    m.tell("engagement_set", result=result)


def _giving_up(m: BladesMatch) -> Form:
    price = "There will be no payoff, but heat and an entanglement all the same."
    text = price if gm.has_crew(m) else "The score ends here."
    return Form("give-up", "Give up on the score", (), text, overrules=True)


def _give_up(m: BladesMatch, seat: str, values: Values) -> None:
    m.stack.pop()
    gm.end_score(m, won=False)


def _ask(m: BladesMatch, seat: str, values: Values) -> None:
    m.stack.pop()
    flashbacks.ask(m, seat, values["what"] or "")


def _pricing(m: BladesMatch) -> Form:
    scale = "0 if it was easy to arrange, 1 if tricky or unlikely, 2 or more if elaborate."
    thens = [(x, text.capitalize()) for x, text in flashbacks.THEN.items()]
    fields = (
        Field("stress", "Stress", "number", scale, high=MOST_STRESS, default=1),
        choice("then", "It takes", thens if gm.has_crew(m) else thens[:-1], "action"),
        Field("dice", "Dice for the fortune roll", "number", high=MOST_DICE, default=1),
    )
    return Form("flashback-price", "Price the flashback", fields)


def _price(m: BladesMatch, seat: str, values: Values) -> None:
    asked, then = m.stack.pop(), values["then"]
    assert isinstance(asked, flashbacks.Price)
    stress = 0 if then == "activity" else values["stress"]
    flashbacks.name_price(m, asked, flashbacks.Terms(stress, then, values["dice"]))
