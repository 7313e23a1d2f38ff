"""What a heist's effects can do, each with its words (H13 to H15)."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from backroom.engine import Place, Problem, as_key, check_known, grammar, plural, plural_dice
from backroom.games.violet.content.effects import MOST, Effect
from backroom.games.violet.content.scenario import Scenario
from backroom.games.violet.effects import scopes
from backroom.games.violet.rules import bookkeeping, hands, objectives, sacrifices
from backroom.games.violet.sets import WIDEST, DiceSet, in_words
from backroom.games.violet.state import Crime, Heist, Rogue, Threat

T = TypeVar("T", Crime, Threat)
Apply = Callable[[Heist, grammar.Scope, Effect, int], None]

MOST_DICE = 120  # that `dice` can bring a roll to
MOST_ACTIONS = 48  # that effects give in one heist

_SIGNED = ("dice", "house_dice", "payout", "need", "mark")
_UNCOUNTED = ("borrow", "pressure", "calm")
_NEW_SETS = ("gain_crime", "threat", "bonus")
_TAKEN_BY = {
    "who": ("burn", "gain_crime", "lose_crime", "widen", "wear", "pressure", "calm", "bonus"),
    "pick": ("lose_crime", "widen", "wear", "weaken"),
    "face": _NEW_SETS,
    "named": ("gain_crime", "threat", "need", "mark"),
}
_NEEDED_BY = {"face": _NEW_SETS, "named": ("need", "mark")}
_USUAL_PICK = {"lose_crime": "lowest", "wear": "highest", "widen": "each", "weaken": "each"}


def _pick(effect: Effect) -> str:
    return effect.pick or _USUAL_PICK[effect.do]


def _picked(things: list[T], effect: Effect) -> list[T]:
    """All of them, or all that tie for lowest or highest."""
    if not things or _pick(effect) == "each":
        return things
    dice = (min if _pick(effect) == "lowest" else max)(each.set for each in things)
    return [each for each in things if each.set == dice]


def _one_or_each(things: list[T], effect: Effect) -> list[T]:
    return things if _pick(effect) == "each" else things[:1]


def _at_risk(m: Heist, rogue: Rogue, effect: Effect) -> list[Crime]:
    """A protected Crime is spared, and no other is taken in its place (ruling 60)."""
    picked = _picked(m.state.crimes_of(rogue.id), effect)
    return _one_or_each([each for each in picked if each.id not in m.state.protected], effect)


def _new_set(effect: Effect, n: int) -> DiceSet:
    assert effect.face
    return DiceSet(min(n, WIDEST), effect.face)


def _for_each(apply: Callable[[Heist, Rogue, str, Effect, int], None]) -> Apply:
    """The verb that does this to each Rogue of `who`. It is also given the source's name."""

    def to_each(m: Heist, scope: grammar.Scope, effect: Effect, n: int) -> None:
        for rogue in scopes.rogues(m, scope, effect.who):
            apply(m, rogue, scopes.source_name(scope), effect, n)

    return to_each


def _each_can(able: Callable[[Heist, Rogue, Effect, int], bool]) -> Callable[..., bool]:
    def can_pay(m: Heist, scope: grammar.Scope, effect: Effect, n: int) -> bool:
        rogues = scopes.rogues(m, scope, effect.who)
        return bool(rogues) and all(able(m, rogue, effect, n) for rogue in rogues)

    return can_pay


# The roll that is about to be made


def _dice(m: Heist, scope: grammar.Scope, effect: Effect, n: int) -> None:
    if (hand := m.state.hand) and hand.readying:
        n = max(1 - hand.count, min(n, max(0, MOST_DICE - hand.count)))
        hands.add_dice(m, hand, scopes.source_name(scope), n)


def _borrow(m: Heist, scope: grammar.Scope, effect: Effect, n: int) -> None:
    if (hand := m.state.hand) and hand.readying:
        borrowed = bookkeeping.borrowable(m)
        m.state.lent += borrowed
        hands.add_dice(m, hand, scopes.source_name(scope), borrowed)


# A Rogue


def _burn(m: Heist, rogue: Rogue, source: str, effect: Effect, n: int) -> None:
    if rogue.pool > 1:
        rogue.pool = max(1, rogue.pool - n)
        m.tell("burnt", rule=source, who=rogue.name, pool=rogue.pool)


def _gain_crime(m: Heist, rogue: Rogue, source: str, effect: Effect, n: int) -> None:
    bookkeeping.gain_crime(m, rogue, _new_set(effect, n), effect.named, source)


def _lose(m: Heist, rogue: Rogue, source: str, crime: Crime) -> None:
    """Only a Crime that is lost whole is a kill (ruling 15)."""
    bookkeeping.lose_crime(m, crime)
    if m.state.turn and not m.state.hand:
        bookkeeping.deny_gain(m, by_house=False)
    m.tell("squeezed", who=rogue.name, crime=crime, rule=source)


def _lose_crime(m: Heist, rogue: Rogue, source: str, effect: Effect, n: int) -> None:
    for _ in range(n):
        for crime in _at_risk(m, rogue, effect):
            _lose(m, rogue, source, crime)


def _can_lose(m: Heist, rogue: Rogue, effect: Effect, n: int) -> bool:
    own = m.state.crimes_of(rogue.id)
    return len(own) >= n and not any(each.id in m.state.protected for each in own)


def _wear(m: Heist, rogue: Rogue, source: str, effect: Effect, n: int) -> None:
    for crime in _at_risk(m, rogue, effect):
        if n < crime.set.width:
            bookkeeping.resize_crime(m, crime, crime.set.width - n)
            m.tell("worn", who=rogue.name, crime=m.state.crimes[crime.id], rule=source)
        else:
            _lose(m, rogue, source, crime)


def _can_wear(m: Heist, rogue: Rogue, effect: Effect, n: int) -> bool:
    return any(crime.set.width >= n for crime in _at_risk(m, rogue, effect))


def _widen(m: Heist, rogue: Rogue, source: str, effect: Effect, n: int) -> None:
    narrow = [crime for crime in m.state.crimes_of(rogue.id) if crime.set.width < WIDEST]
    for crime in _one_or_each(_picked(narrow, effect), effect):
        bookkeeping.widen_crime(m, rogue, crime, n, source)


def _pressure(m: Heist, rogue: Rogue, source: str, effect: Effect, n: int) -> None:
    if threat := max(m.state.threats.values(), key=lambda each: each.set, default=None):
        bookkeeping.pressure(m, threat, rogue)


def _calm(m: Heist, rogue: Rogue, source: str, effect: Effect, n: int) -> None:
    if m.state.pressure_on(rogue.id):
        bookkeeping.lift_pressure(m, rogue.id)
        m.tell("relieved", rule=source, who=rogue.name)


def _bonus(m: Heist, rogue: Rogue, source: str, effect: Effect, n: int) -> None:
    bookkeeping.earn_bonus(m, rogue, _new_set(effect, n))


# The table


def _threat(m: Heist, scope: grammar.Scope, effect: Effect, n: int) -> None:
    source = scopes.source_name(scope)
    bookkeeping.make_threat(m, _new_set(effect, n), "brought", effect.named, rule=source)


def _weaken(m: Heist, scope: grammar.Scope, effect: Effect, n: int) -> None:
    if rogue := scopes.you(m, scope) or next(iter(m.state.living()), None):
        for threat in _one_or_each(_picked(list(m.state.threats.values()), effect), effect):
            sacrifices.weaken(m, threat, n, rogue)


def _house_dice(m: Heist, scope: grammar.Scope, effect: Effect, n: int) -> None:
    if n := bookkeeping.change_house_pool(m, n):
        source = scopes.source_name(scope)
        m.tell("squeeze_gain" if n > 0 else "house_loses", rule=source, dice=abs(n))


def _gain_actions(m: Heist, scope: grammar.Scope, effect: Effect, n: int) -> None:
    s = m.state
    if n := min(n, MOST_ACTIONS - s.actions_given):
        s.actions_given += n
        _change_actions(m, scope, n)


def _lose_actions(m: Heist, scope: grammar.Scope, effect: Effect, n: int) -> None:
    s = m.state
    if n := n if s.between_phases else min(n, s.shared_actions):
        _change_actions(m, scope, -n)


def _change_actions(m: Heist, scope: grammar.Scope, n: int) -> None:
    """Once a phase has been judged, the change is to the next scene's Actions."""
    s = m.state
    if s.between_phases:
        s.actions_ahead += n
    else:
        s.shared_actions += n
    source = scopes.source_name(scope)
    m.tell("actions_gained" if n > 0 else "actions_lost", rule=source, actions=abs(n))


def _payout(m: Heist, scope: grammar.Scope, effect: Effect, n: int) -> None:
    s = m.state
    was = s.payout or DiceSet(0, 1)
    width = max(0, min(WIDEST, was.width + n))
    if width != was.width and bookkeeping.tracks_payout(m):
        s.payout = DiceSet(width, was.pips) if width else None
        if s.payout and n > 0:
            m.tell("payout", set=s.payout)
        else:
            m.tell("payout_lost", rule=scopes.source_name(scope), width=width)


def _need(m: Heist, scope: grammar.Scope, effect: Effect, n: int) -> None:
    s, key = m.state, m.pack.goal_ids[as_key(effect.named or "")]
    if key not in s.done:
        s.need_changes = {**s.need_changes, key: s.need_changes.get(key, 0) + n}
        objectives.set_targets(m)
        source, name = scopes.source_name(scope), m.pack.goals[key].name
        m.tell("harder" if n > 0 else "easier", rule=source, objective=name, number=abs(n))


def _mark(m: Heist, scope: grammar.Scope, effect: Effect, n: int) -> None:
    s, name = m.state, effect.named or ""
    name = m.pack.marks.get(as_key(name), name)
    was = s.marks.get(name, 0)
    if (now := max(0, min(MOST, was + n))) != was:
        s.marks = {**s.marks, name: now}
        m.tell("mark", rule=scopes.source_name(scope), mark=name, number=now)


# Words


def _does(effect: Effect, verb: str) -> str:
    return verb if effect.who == "you" else f"{_whom(effect)} {verb}s"


def _whom(effect: Effect) -> str:
    return {"you": "you", "crew": "each Rogue", "pressured": "each Pressured Rogue"}[effect.who]


def subject(effect: Effect) -> grammar.Subject | None:
    if effect.do not in VERBS:
        return None
    of_the_table = effect.do in ("weaken", "pressure", "payout", "need")
    house_loses = effect.do == "house_dice" and effect.count < 0
    return "another" if of_the_table or house_loses or effect.who != "you" else "unsaid"


def _which_crime(effect: Effect) -> str:
    whose = "your" if effect.who == "you" else "their"
    return (
        f"each of {whose} Crimes" if _pick(effect) == "each" else f"{whose} {_pick(effect)} Crime"
    )


def _a_set(effect: Effect, n: int, kind: str) -> str:
    """With `per` it ends on the amount, which "for each" follows."""
    named = f"{effect.named}, " if effect.named else ""
    if effect.per:
        return f"{named}a {kind} of {effect.face}s with {plural_dice(n)}"
    return f"{named}a {kind} of {in_words(*_new_set(effect, n))}"


def _more(n: int) -> str:
    return f"{abs(n)} {'more' if n > 0 else 'fewer'} {'die' if abs(n) == 1 else 'dice'}"


def _gains(subject: str, n: int) -> str:
    return f"{subject} {'gains' if n > 0 else 'loses'} {plural_dice(abs(n))}"


def _lose_words(effect: Effect, n: int) -> str:
    again = f" {plural(n, 'time')}" if (n > 1 or effect.per) and _pick(effect) != "each" else ""
    return f"{_does(effect, 'lose')} {_which_crime(effect)}{again}"


def _weaken_words(effect: Effect, n: int) -> str:
    return _gains("every Threat" if _pick(effect) == "each" else f"the {_pick(effect)} Threat", -n)


VERBS: dict[str, grammar.Verb[Heist, Effect]] = {
    "dice": grammar.Verb(
        _dice, lambda _, n: f"roll {_more(n)}", label="Add dice to the coming roll"
    ),
    "borrow": grammar.Verb(
        _borrow, lambda *_: "roll the House’s pool too, up to the borrowing limit"
    ),
    "burn": grammar.Verb(
        _for_each(_burn),
        lambda x, n: f"{_does(x, 'burn')} {plural_dice(n)} for good",
        _each_can(lambda _, rogue, __, n: rogue.pool > n),
        label="Burn dice from a pool",
    ),
    "gain_crime": grammar.Verb(
        _for_each(_gain_crime),
        lambda x, n: f"{_does(x, 'gain')} {_a_set(x, n, 'Crime')}",
        label="Gain a Crime",
    ),
    "lose_crime": grammar.Verb(
        _for_each(_lose_crime), _lose_words, _each_can(_can_lose), label="Lose a Crime"
    ),
    "widen": grammar.Verb(
        _for_each(_widen),
        lambda x, n: f"{_does(x, 'widen')} {_which_crime(x)} by {plural_dice(n)}",
        label="Add dice to a Crime",
    ),
    "wear": grammar.Verb(
        _for_each(_wear),
        lambda x, n: f"{_does(x, 'wear')} {_which_crime(x)} down by {plural_dice(n)}",
        _each_can(_can_wear),
        label="Take dice from a Crime",
    ),
    "threat": grammar.Verb(
        _threat,
        lambda x, n: f"face {_a_set(x, n, 'Threat')}",
        lambda *_: True,
        label="Add a Threat",
    ),
    "weaken": grammar.Verb(_weaken, _weaken_words, label="Weaken Threats"),
    "pressure": grammar.Verb(
        _for_each(_pressure),
        lambda x, _: f"the highest Threat puts {_whom(x)} under Pressure",
        label="Put under Pressure",
    ),
    "calm": grammar.Verb(
        _for_each(_calm), lambda x, _: f"{_does(x, 'shake')} off Pressure", label="End Pressure"
    ),
    "house_dice": grammar.Verb(
        _house_dice,
        lambda _, n: f"give the House {plural_dice(n)}" if n > 0 else _gains("the House", n),
        lambda *_: True,
        label="Change the House’s pool",
    ),
    "gain_actions": grammar.Verb(
        _gain_actions, lambda _, n: f"gain {plural(n, 'shared Action')}", label="Gain Actions"
    ),
    "lose_actions": grammar.Verb(
        _lose_actions,
        lambda _, n: f"lose {plural(n, 'shared Action')}",
        lambda m, _, __, n: m.state.between_phases or m.state.shared_actions >= n,
        label="Lose Actions",
    ),
    "payout": grammar.Verb(
        _payout, lambda _, n: _gains("the Payout", n), label="Change the Payout"
    ),
    "bonus": grammar.Verb(
        _for_each(_bonus),
        lambda x, n: f"{_does(x, 'pocket')} {_a_set(x, n, 'Bonus')}",
        label="Pocket a Bonus",
    ),
    "need": grammar.Verb(
        _need,
        lambda x, n: f"{x.named} needs {abs(n)} {'more' if n > 0 else 'less'}",
        label="Change what an Objective needs",
    ),
    "mark": grammar.Verb(
        _mark,
        lambda x, n: f"{'add' if n > 0 else 'remove'} {abs(n)} {x.named}",
        lambda *_: True,
        label="Add to a mark",
    ),
}


def problems(pack: Scenario, effect: Effect, at: Place) -> Iterator[Problem]:
    verb = effect.do
    for key, takers in _TAKEN_BY.items():
        if getattr(effect, key) not in (None, "you" * (key == "who")) and verb not in takers:
            yield (*at, key), f"`{verb}` takes no `{key}`. These do: {', '.join(takers)}."
    for key, verbs in _NEEDED_BY.items():
        if getattr(effect, key) is None and verb in verbs:
            yield at, f"`{verb}` needs `{key}`."
    if verb in _UNCOUNTED and (effect.count != 1 or effect.per):
        yield at, f"`{verb}` has no amount. Take out `count` and `per`."
    elif effect.count == 0 or (effect.count < 0 and verb not in _SIGNED):
        allowed = "above or below 0" if verb in _SIGNED else "of 1 or more"
        yield (*at, "count"), f"`{verb}` takes a `count` {allowed}."
    elif verb in _NEW_SETS and effect.count > WIDEST:
        yield (*at, "count"), f"A set has at most {WIDEST} dice."
    if verb == "need":
        yield from check_known((*at, "named"), "Objective", effect.named, pack.goals.values())
