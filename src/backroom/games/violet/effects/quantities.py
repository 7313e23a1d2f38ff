"""What a heist's conditions and amounts can count. Nothing here is secret."""

from collections.abc import Callable, Iterable, Iterator

from backroom.engine import Place, Problem, as_key, check_known, grammar
from backroom.games.violet.content.effects import Condition, Count
from backroom.games.violet.content.scenario import Scenario
from backroom.games.violet.effects import scopes
from backroom.games.violet.sets import DiceSet
from backroom.games.violet.state import Heist, State

What = Count | Condition

OF_A_SET = ("set_dice", "set_face")
_OF_CRIMES = ("crimes", "crime_dice", "widest_crime")
_TAKEN_BY = {
    "of": _OF_CRIMES,
    "face": (*_OF_CRIMES, "threats", "threat_dice"),
    "named": ("met", "missed", "marks"),
}


def _crimes(m: Heist, scope: grammar.Scope, what: What) -> list[DiceSet]:
    owners = {rogue.id for rogue in scopes.rogues(m, scope, what.of)}
    held = [crime.set for crime in m.state.crimes.values() if crime.owner in owners]
    return [dice for dice in held if what.face in (None, dice.pips)]


def _threats(m: Heist, what: What) -> list[DiceSet]:
    return [x.set for x in m.state.threats.values() if what.face in (None, x.set.pips)]


def _dice(how_many: str) -> str:
    return grammar.so_many(how_many, "die", "dice")


def _of(what: What) -> str:
    return f" of {what.face}s" if what.face else ""


def _your(what: What) -> str:
    return "the Crew’s" if what.of == "crew" else "your"


def _have(what: What) -> str:
    return "the Crew has" if what.of == "crew" else "you have"


def _of_table(
    count: Callable[[State], int], each: str, has: Callable[[str], str]
) -> grammar.Quantity[Heist]:
    return grammar.Quantity(lambda m, *_: count(m.state), lambda _: each, lambda _, n: has(n))


def _pool(m: Heist, scope: grammar.Scope, what: What) -> int:
    return rogue.pool if (rogue := scopes.you(m, scope)) else 0


def _widest(s: State, threats: Iterable[str]) -> int:
    """Among those of them that still stand."""
    return max((s.threats[key].set.width for key in threats if key in s.threats), default=0)


def _wider_threats(m: Heist, scope: grammar.Scope, what: What) -> int:
    pool = _pool(m, scope, what)
    return sum(threat.set.width > pool for threat in m.state.threats.values())


def _pressure(m: Heist, scope: grammar.Scope, what: What) -> int:
    return m.state.pressure_on(rogue.id) if (rogue := scopes.you(m, scope)) else 0


def _under_pressure(what: What, how_many: str) -> str:
    plain = {"at least 1": "you are under Pressure", "no": "you are not under Pressure"}
    return plain.get(how_many, f"the Pressure on you has {_dice(how_many)}")


def _objectives(ids: Callable[[State], list[str]], state: str) -> grammar.Quantity[Heist]:
    def count(m: Heist, scope: grammar.Scope, what: What) -> int:
        found = ids(m.state)
        return found.count(m.pack.goal_ids[as_key(what.named)]) if what.named else len(found)

    def has(what: What, how_many: str) -> str:
        if what.named:
            return f"{what.named} was {'not ' * (how_many == 'no')}{state}"
        return f"the Crew has {state} {grammar.so_many(how_many, 'Objective')}"

    return grammar.Quantity(count, lambda what: f"{what.named or 'Objective'} {state}", has)


QUANTITIES: dict[str, grammar.Quantity[Heist]] = {
    "crimes": grammar.Quantity(
        lambda m, scope, what: len(_crimes(m, scope, what)),
        lambda what: f"of {_your(what)} Crimes{_of(what)}",
        lambda what, n: f"{_have(what)} {grammar.so_many(n, 'Crime')}{_of(what)}",
    ),
    "crime_dice": grammar.Quantity(
        lambda m, scope, what: sum(x.width for x in _crimes(m, scope, what)),
        lambda what: f"die in {_your(what)} Crimes{_of(what)}",
        lambda what, n: f"{_have(what)} {_dice(n)} in Crimes{_of(what)}",
    ),
    "widest_crime": grammar.Quantity(
        lambda m, scope, what: max((x.width for x in _crimes(m, scope, what)), default=0),
        lambda what: f"die in {_your(what)} widest Crime{_of(what)}",
        lambda what, n: f"{_your(what)} widest Crime{_of(what)} has {_dice(n)}",
    ),
    "threats": grammar.Quantity(
        lambda m, _, what: len(_threats(m, what)),
        lambda what: f"Threat{_of(what)}",
        lambda what, n: f"the Crew faces {grammar.so_many(n, 'Threat')}{_of(what)}",
    ),
    "threat_dice": grammar.Quantity(
        lambda m, _, what: sum(x.width for x in _threats(m, what)),
        lambda what: f"die in the Threats{_of(what)}",
        lambda what, n: f"the Threats{_of(what)} have {_dice(n)}",
    ),
    "widest_threat": _of_table(
        lambda s: _widest(s, s.threats),
        "die in the widest Threat",
        lambda n: f"the widest Threat has {_dice(n)}",
    ),
    "wider_threats": grammar.Quantity(
        _wider_threats,
        lambda _: "Threat that is wider than your pool",
        lambda _, n: f"the Crew faces {grammar.so_many(n, 'Threat')} wider than your pool",
    ),
    "destroyed_threat": _of_table(
        lambda s: s.recent.threat_width,
        "die in the Threat that was just destroyed",
        lambda n: f"the Threat that was just destroyed had {_dice(n)}",
    ),
    "striking_threat": _of_table(
        lambda s: _widest(s, s.recent.killers),
        "die in the widest Threat that has just destroyed a Crime",
        lambda n: f"the widest Threat that has just destroyed a Crime has {_dice(n)}",
    ),
    "payout_gain": _of_table(
        lambda s: s.recent.payout_gain,
        "die that the latest Action added to the Payout",
        lambda n: f"the latest Action added {_dice(n)} to the Payout",
    ),
    "house_pool": _of_table(
        lambda s: s.house_pool,
        "die in the House’s pool",
        lambda n: f"the House’s pool has {_dice(n)}",
    ),
    "pool": grammar.Quantity(
        _pool, lambda _: "die in your pool", lambda _, n: f"your pool has {_dice(n)}"
    ),
    "pressure": grammar.Quantity(
        _pressure, lambda _: "die of the Pressure on you", _under_pressure
    ),
    "pressured": _of_table(
        lambda s: len(s.pressured()),
        "Rogue under Pressure",
        lambda n: f"the Crew has {grammar.so_many(n, 'Rogue')} under Pressure",
    ),
    "rogues": _of_table(
        lambda s: len(s.living()), "Rogue", lambda n: f"the Crew has {grammar.so_many(n, 'Rogue')}"
    ),
    "payout": _of_table(
        lambda s: s.payout.width if s.payout else 0,
        "die in the Payout",
        lambda n: f"the Payout has {_dice(n)}",
    ),
    "actions": _of_table(
        lambda s: s.shared_actions + sum(rogue.actions for rogue in s.living()),
        "Action left",
        lambda n: f"the Crew has {grammar.so_many(n, 'Action')} left",
    ),
    "met": _objectives(lambda s: list(s.done), "met"),
    "missed": _objectives(lambda s: [each.id for each in s.failed], "missed"),
    "marks": grammar.Quantity(
        lambda m, _, what: m.state.marks.get(m.pack.marks[as_key(what.named)], 0),
        lambda what: f"point of {what.named}",
        lambda what, n: f"there is {n} {what.named}",
    ),
    "set_dice": grammar.Quantity(
        lambda _, scope, __: scopes.its_set(scope).width,
        lambda _: "of its dice",
        lambda _, n: f"it has {_dice(n)}",
    ),
    "set_face": grammar.Quantity(
        lambda _, scope, __: scopes.its_set(scope).pips,
        lambda _: "pip of its face",
        lambda _, n: f"its face is {n.removeprefix('exactly ')}",
    ),
}


def problems(pack: Scenario, what: What, at: Place) -> Iterator[Problem]:
    for key, takers in _TAKEN_BY.items():
        if getattr(what, key) is not None and what.count not in takers:
            yield (*at, key), f"`{what.count}` takes no `{key}`. These do: {', '.join(takers)}."
    if what.count in ("met", "missed"):
        yield from check_known((*at, "named"), "Objective", what.named, pack.goals.values())
    elif what.count == "marks" and what.named is None:
        yield at, "Say which mark to count, with `named`."
    elif what.count == "marks" and not pack.marks:
        yield (*at, "named"), f"Nothing gives {what.named}. Add an effect with `do: mark`."
    elif what.count == "marks":
        yield from check_known((*at, "named"), "mark", what.named, pack.marks.values())
