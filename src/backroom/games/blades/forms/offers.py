"""An open form with what applies it, and the fields that several forms share."""

from collections.abc import Callable, Iterable

from backroom.engine import Choice, Field, Form, Values
from backroom.games.blades.state import GM, BladesMatch, name_of

Offer = tuple[Form, Callable[[BladesMatch, str, Values], None]]
NONE = "none"


def choice(
    name: str,
    label: str,
    labels: Iterable[tuple[str, str]],
    default: str | None = None,
    help: str = "",
) -> Field:
    choices = tuple(Choice(value, text) for value, text in labels)
    return Field(name, label, "choice", help, choices, default=default)


def worded(values: Iterable[str]) -> list[tuple[str, str]]:
    return [(value, value.capitalize()) for value in values]


def flag(name: str, label: str, default: bool = False) -> Field:
    return Field(name, label, "flag", default=default)


def who(m: BladesMatch, seats: list[str]) -> Field:
    names = [(seat, name_of(m, seat)) for seat in seats]
    return choice("who", "Scoundrel", names, seats[0] if len(seats) == 1 else None)


def clock_field(
    m: BladesMatch, name: str, label: str, default: str | None, *, hidden: bool
) -> Field:
    """The clocks that can still be ticked. Hidden ones are for the GM's forms alone."""
    s = m.state
    known = [(key, x.name) for key, x in s.clocks.items() if not x.full]
    if hidden:
        known += [(key, f"{x.name} (hidden)") for key, x in s.secrets.clocks.items() if not x.full]
    standing = default if any(key == default for key, _ in known) else NONE
    return choice(name, label, [(NONE, "No clock"), *known], standing)


def referees(m: BladesMatch, seat: str) -> bool:
    """Whether the seat may correct the table: the GM, or with none any player, by agreement."""
    return seat == GM or not m.options.gm


def correct(m: BladesMatch, seat: str, what: str) -> None:
    """Every change by hand goes into the log."""
    m.tell("correction", seat=seat, who=name_of(m, seat), what=what)
