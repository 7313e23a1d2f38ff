"""Overruling the books between Actions. The table must agree, and the log says what changed."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from backroom.engine import Choice, Field, Form, IllegalMove, Values
from backroom.games.violet.rules import bookkeeping
from backroom.games.violet.sets import FACES, WIDEST, DiceSet, in_words
from backroom.games.violet.state import FULL_POOL, MOST_LIVING, Crime, Heist, Threat

NEW = "new"
_MOST = 999


def choices(things: Iterable[Crime | Threat]) -> tuple[Choice, ...]:
    return tuple(Choice(each.id, f"{each.name} ({in_words(*each.set)})") for each in things)


def _number(name: str, label: str, low: int, high: int, help: str = "") -> Field:
    return Field(name, label, "number", help, low=low, high=high, optional=True)


def _form(name: str, title: str, *fields: Field) -> Form:
    return Form(name, title, fields, "What you leave empty stays as it is.", overrules=True)


_SET = (_number("width", "Dice", 0, WIDEST, "0 removes it."), _number("pips", "Face", 1, FACES[-1]))


def forms(m: Heist) -> Iterator[Form]:
    s = m.state
    rogues = tuple(Choice(rogue.id, rogue.name) for rogue in s.rogues.values())
    new_crimes = tuple(Choice(rogue.id, f"A new Crime for {rogue.name}") for rogue in s.living())
    threats = (*choices(s.threats.values()), Choice(NEW, "A new Threat"))
    yield _form(
        "correct_table",
        "Correct the House's pool or the Actions",
        _number("house_pool", "The House's pool", 0, _MOST),
        _number("shared_actions", "Shared Actions", 0, _MOST),
    )
    yield _form("correct_payout", "Correct the Payout", *_SET)
    yield _form(
        "correct_rogue",
        "Correct a Rogue",
        Field("id", "Rogue", "choice", choices=rogues),
        _number("pool", "Pool", 1, FULL_POOL),
        _number("actions", "Own Actions", 0, _MOST),
        Field("free", "End the Pressure on them", "flag", default=False),
        Field("revive", "Bring them back to life", "flag", default=False),
    )
    if crimes := choices(s.crimes.values()) + new_crimes:
        which = Field("id", "Crime", "choice", choices=crimes)
        yield _form("correct_crime", "Correct or add a Crime", which, *_SET)
    which = Field("id", "Threat", "choice", choices=threats)
    yield _form("correct_threat", "Correct or add a Threat", which, *_SET)


def submit(m: Heist, name: str, values: Values) -> None:
    correct = {
        "correct_table": _table,
        "correct_payout": _payout,
        "correct_rogue": _rogue,
        "correct_crime": _crime,
        "correct_threat": _threat,
    }[name]
    if not (changes := list(correct(m, values))):
        raise IllegalMove("This correction changes nothing.")
    m.tell("correction", text=" ".join(changes))


def _numbers(owner: object, values: Values, **labels: str) -> Iterator[str]:
    for key, label in labels.items():
        if values[key] not in (None, was := getattr(owner, key)):
            setattr(owner, key, values[key])
            yield f"{label}: {values[key]}, not {was}."


def _set(values: Values, was: DiceSet | None) -> DiceSet | None:
    width = was.width if was and values["width"] is None else values["width"]
    pips = was.pips if was and values["pips"] is None else values["pips"]
    if width == 0:
        return None
    if width is None or pips is None:
        raise IllegalMove("Give both the number of dice and the face.")
    return DiceSet(width, pips)


def _now(name: str, dice: DiceSet | None) -> str:
    return f"{name} is {in_words(*dice) if dice else 'gone'}."


def _table(m: Heist, values: Values) -> Iterator[str]:
    return _numbers(m.state, values, house_pool="The House's pool", shared_actions="Shared Actions")


def _payout(m: Heist, values: Values) -> Iterator[str]:
    s = m.state
    if (dice := _set(values, s.payout)) != s.payout:
        s.payout = dice
        yield _now("The Payout", dice)


def _rogue(m: Heist, values: Values) -> Iterator[str]:
    s, rogue = m.state, m.state.rogues[values["id"]]
    if values["revive"] and not rogue.alive:
        if len(s.living()) >= MOST_LIVING:
            raise IllegalMove(f"A Crew has at most {MOST_LIVING} living Rogues.")
        rogue.alive = True
        yield f"{rogue.name} is alive."
    if not rogue.alive:
        raise IllegalMove(f"{rogue.name} is dead. Bring them back to life first.")
    if values["pool"] not in (None, rogue.pool):
        rogue.owed = 0
    yield from _numbers(
        rogue, values, pool=f"{rogue.name}'s pool", actions=f"{rogue.name}'s Actions"
    )
    if values["free"] and rogue.id in s.pressured():
        bookkeeping.lift_pressure(m, rogue.id)
        yield f"{rogue.name} is free of Pressure."


def _crime(m: Heist, values: Values) -> Iterator[str]:
    s, crime = m.state, m.state.crimes.get(values["id"])
    dice = _set(values, crime.set if crime else None)
    if crime and dice != crime.set:
        bookkeeping.lose_crime(m, crime)  # which takes it off its stack
        if dice:
            s.crimes[crime.id] = replace(crime, set=dice)
        yield _now(crime.name, dice)
    elif dice and not crime:
        crime = bookkeeping.new_crime(m, s.rogues[values["id"]], dice)
        s.crimes[crime.id] = crime
        yield _now(f"{s.rogues[crime.owner].name}'s new {crime.name}", dice)


def _threat(m: Heist, values: Values) -> Iterator[str]:
    s, threat = m.state, m.state.threats.get(values["id"])
    dice = _set(values, threat.set if threat else None)
    if threat and dice != threat.set:
        if dice:
            s.threats[threat.id] = replace(threat, set=dice, full_width=dice.width)
        else:
            del s.threats[threat.id]
        yield _now(threat.name, dice)
    elif dice and not threat:
        yield _now(bookkeeping.make_threat(m, dice, "threat").name, dice)
