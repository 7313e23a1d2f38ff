"""Who may fill in the forms of downtime, and the fields that several of them share."""

from backroom.engine import Field, IllegalMove, Values
from backroom.games.blades.forms.offers import flag, who
from backroom.games.blades.rules.downtime import activities, assets, choices, kinds
from backroom.games.blades.state import GM, BladesMatch
from backroom.games.blades.state.downtime import Activity, Drawback

ANSWER_LENGTH = 300
DRAWBACKS: dict[Drawback, str] = {
    "conspicuous": "Conspicuous: +1 heat in a score that uses it",
    "rare": "Rare: making it needs something hard to get",
    "unreliable": "Unreliable: each use takes a fortune roll",
    "volatile": "Volatile: each use has a side effect",
}


def step_of(m: BladesMatch) -> activities.Activities | None:
    return m.step if isinstance(m.step, activities.Activities) else None


def choosing(m: BladesMatch, seat: str) -> bool:
    """Whether the seat is being asked which activity to take."""
    return bool(step_of(m)) and seat != GM and seat in m.waiting and not activities.busy(m, seat)


def deciding(m: BladesMatch, seat: str) -> bool:
    """A player who is choosing, or the GM for any of them."""
    return choosing(m, seat) or bool(seat == GM and step_of(m) and m.state.playing())


def whose(m: BladesMatch, seat: str) -> list[Field]:
    return [who(m, m.state.playing())] if seat == GM else []


def begin(m: BladesMatch, seat: str, a: Activity) -> None:
    step = step_of(m)
    assert step is not None
    choices.begin(m, seat, a, flashback=step.flashback)


def begin_if_possible(m: BladesMatch, seat: str, a: Activity) -> None:
    """Whoever starts a project usually means to work on it. They can still go back."""
    step = step_of(m)
    if step and choosing(m, seat) and not kinds.refusal(m, seat, a, flashback=step.flashback):
        begin(m, seat, a)


def number(name: str, label: str, low: int, high: int, default: int, help: str = "") -> Field:
    return Field(name, label, "number", help, low=low, high=high, default=default)


def quality(name: str, label: str, default: int = 0) -> Field:
    return number(name, label, 0, assets.MOST_QUALITY, default)


def uses() -> Field:
    return number("uses", "Uses, if it is consumable", 0, 9, 0, "With 0 it is never used up.")


def drawbacks() -> list[Field]:
    return [flag(name, label) for name, label in DRAWBACKS.items()]


def read_drawbacks(values: Values, uses: int) -> tuple[Drawback, ...]:
    chosen = tuple(name for name in DRAWBACKS if values[name])
    return ("consumable", *chosen) if uses else chosen


def answer(name: str, question: str) -> Field:
    return Field(name, question, "note", optional=True)


def read_answer(values: Values, name: str) -> str:
    text: str = values[name] or ""
    if len(text) > ANSWER_LENGTH:
        raise IllegalMove(
            f"An answer is too long: {len(text):,} characters, of {ANSWER_LENGTH} at most. "
            f"It begins “{text[:30]}”."
        )
    return text
