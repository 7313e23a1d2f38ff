"""Phrases that several steps share, and the reading of a move that was refused."""

import re
from collections.abc import Callable, Mapping
from typing import ClassVar, NamedTuple

from backroom.engine import Move, listed
from backroom.games.violet.sets import DiceSet, in_words
from backroom.games.violet.state import HOUSE, Attack, Crime, Heist, Objective, Rogue, Threat

# By verb: a template over a move's parts, or a function of the match and those parts.
Labels = Mapping[str, str | Callable[..., str]]


class Worded:
    """A mixin for `Ask`, by which wording that is fixed can be a class attribute."""

    __slots__ = ()
    labels: ClassVar[Labels]
    question: ClassVar[str]
    meanwhile: ClassVar[str] = "It is the House's turn."

    def prompt(self, m: Heist, seat: str) -> str:
        return self.question

    def label(self, m: Heist, seat: str, move: Move) -> str:
        return label(m, self.labels, move)

    def waiting_prompt(self, m: Heist) -> str:
        if hand := m.state.hand:
            return f"{name_of(m, hand.rogue)} is {'in a Flash' if hand.flash else 'rolling'}."
        return self.meanwhile


def label(m: Heist, labels: Labels, move: Move) -> str:
    found = labels[move.verb]
    if isinstance(found, str):
        return found.format(*(name_of(m, part) for part in move.args))
    return found(m, *move.args)


def name_of(m: Heist, part: object) -> str:
    """A set, a number or an id, as people would say it."""
    s = m.state
    if isinstance(part, DiceSet):
        return in_words(*part)
    if not isinstance(part, str):
        return str(part)
    if part in s.rogues:
        return s.rogues[part].name
    if thing := s.crimes.get(part) or s.threats.get(part):
        return f"{thing.name} ({in_words(*thing.set)})"
    return next(each.name for each in (*s.objectives, *s.failed) if each.id == part)


def asked(m: Heist) -> str:
    return listed([rogue.name for rogue in m.state.living() if rogue.seat in m.waiting], "or")


def source_name(m: Heist, source: str) -> str:
    threat = m.state.threats.get(source)
    return "The House" if source == HOUSE else threat.name if threat else "The Threat"


def aiming(m: Heist, attack: Attack) -> str:
    aims = f"{source_name(m, attack.source)} aims {in_words(*attack.set)}"
    victim = name_of(m, attack.victim)
    if attack.crime:
        return f"{aims} at {victim}'s {m.state.crimes[attack.crime].name}."
    return f"{aims} to {'compromise' if attack.source == HOUSE else 'kill'} {victim}."


def too_weak(dice: DiceSet, name: str, target: DiceSet) -> str:
    return (
        f"{in_words(*dice).capitalize()} cannot destroy {name} ({in_words(*target)}): "
        "it takes at least as many dice, and at least as high a face."
    )


class Attempt(NamedTuple):
    """A refused move, read as far as it makes sense."""

    verb: str
    dice: DiceSet | None
    crime: Crime | None
    threat: Threat | None
    rogue: Rogue | None
    objective: Objective | None


def read(m: Heist, text: str) -> Attempt:
    s = m.state
    verb, *parts = text.split() or [""]
    sets = (DiceSet(int(p[0]), int(p[2])) for p in parts if re.fullmatch("[1-6]x[1-6]", p))
    return Attempt(
        verb,
        next(sets, None),
        next((s.crimes[p] for p in parts if p in s.crimes), None),
        next((s.threats[p] for p in parts if p in s.threats), None),
        next((s.rogues[p] for p in parts if p in s.rogues), None),
        next((each for each in s.objectives if each.id in parts), None),
    )
