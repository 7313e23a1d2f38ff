"""The attack that a Flash has interrupted, and the moves that would stop it."""

from backroom.engine import Move
from backroom.games.violet.rules import attacks, flash, windows
from backroom.games.violet.sets import beats
from backroom.games.violet.state import HOUSE, Attack, Heist

# The moves that change a Crime or a Threat. None of them turns on a roll, so they can be tried.
TRIED = (
    "crime",
    "extend",
    "protect",
    "burn",
    "strike",
    "chip",
    "sacrifice",
    "weaken",
    "sneak",
    "gain",
)


def standing(m: Heist) -> Attack | None:
    """The attack that is about to land, or that still could once the Flash is over."""
    if isinstance(m.step, windows.Window | attacks.BuyOff):
        return m.step.attack
    attack = _interrupted(m)
    return attack if attack and not _is_lost(m, attack) and not _stopped(m, attack) else None


def averted(m: Heist) -> str | None:
    """How this Flash has stopped the attack that it interrupted, if it has."""
    attack = _interrupted(m)
    return _stopped(m, attack) if attack else None


def answering(m: Heist, seat: str, listed: list[Move]) -> list[Move]:
    """Those of a Flash's moves that stop the attack by themselves."""
    attack = m.state.hand and standing(m)
    if not attack:
        return []

    def stops(chosen: Move) -> bool:
        trial = m.clone()
        trial.play(seat, chosen)
        return _stopped(trial, attack) is not None

    return [each for each in listed if each.verb in TRIED and stops(each)]


def _interrupted(m: Heist) -> Attack | None:
    s = m.state
    if s.turn is None:
        return None
    if s.hand and not s.hand.lending:
        return s.hand.attack
    # A Romantic is asked, and rolls, before the Flash has a hand of its own.
    return next((step.attack for step in m.stack if isinstance(step, flash.Trigger)), None)


def _is_lost(m: Heist, attack: Attack) -> bool:
    """Whether the Crew has itself given up the Crime that was aimed at."""
    return attack.crime is not None and attack.crime not in m.state.crimes


def _stopped(m: Heist, attack: Attack) -> str | None:
    s = m.state
    if attack.source != HOUSE and attack.source not in s.threats:
        return "The Threat is gone, and its attack with it."
    afresh = "After the Flash, the set may be aimed afresh."
    if attack.crime is None:
        victim = s.rogues[attack.victim]
        hidden = bool(s.crimes_of(victim.id))
        return f"{victim.name} has a Crime to hide behind. {afresh}" if hidden else None
    crime = s.crimes.get(attack.crime)
    if crime and (crime.id in s.protected or not beats(attack.set, crime.set)):
        return f"{crime.name} is safe from that attack. {afresh}"
    return None
