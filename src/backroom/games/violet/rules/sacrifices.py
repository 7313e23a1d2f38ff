"""Fighting Threats: destroying them outright, or wearing them down."""

from msgspec.structs import replace

from backroom.engine import Move, move
from backroom.games.violet import words
from backroom.games.violet.rules import bookkeeping
from backroom.games.violet.sets import DiceSet, beats, with_width
from backroom.games.violet.state import Heist, Rogue, Threat

LABELS = {"sacrifice": "Sacrifice {0} to destroy {1}", "weaken": "Spend {0} to weaken {1}"}
VERBS = tuple(LABELS)


def to_match(m: Heist, threat: Threat) -> DiceSet:
    """What destroys this Threat outright: the set that it was made with (ruling 32)."""
    if threat.set.width == threat.full_width or m.options.weakened_threat == "current":
        return threat.set
    return with_width(threat.set, threat.full_width)


def moves(m: Heist, seat: str) -> list[Move]:
    """Only its owner gives up a Crime (ruling 33)."""
    s = m.state
    found: list[Move] = []
    if not s.threats:
        return found
    locked, rogues, own = s.hand.locked if s.hand else (), s.rogues, []
    for crime in s.crimes.values():
        if rogues[crime.owner].seat == seat and crime.id not in locked:
            own.append(crime)
    if not own:
        return found
    for threat in s.threats.values():
        width, pips = to_match(m, threat)
        for crime in own:
            dice = crime.set
            if dice.pips < pips:
                continue
            if outright := dice.width >= width:
                found.append(move("sacrifice", crime.id, threat.id))
            # A Crime that could end the Threat is only worth chipping in with if it survives.
            if dice.pips == pips and (not outright or m.options.weakening == "per_die"):
                found.append(move("weaken", crime.id, threat.id))
    return found


def refusal(m: Heist, verb: str, dice: DiceSet | None, threat: Threat) -> str | None:
    """Why this set, of a Crime or of a hand, may not be used against the Threat."""
    target = to_match(m, threat)
    if verb in ("sacrifice", "strike") and dice and not beats(dice, target):
        return words.too_weak(dice, threat.name, target)
    if verb == "chip" or (verb == "weaken" and dice and dice.pips != target.pips):
        return f"Only {target.pips}s weaken {threat.name}."
    if verb in VERBS and m.state.turn and not m.state.hand:
        return "During the House's turn, Threats can only be fought in a Flash."
    return None


def play(m: Heist, chosen: Move, *, full_width: bool = False) -> None:
    """With `full_width` a Crime weakens by all its dice, not by one (ruling 30)."""
    s = m.state
    crime, threat = s.crimes[chosen.args[0]], s.threats[chosen.args[1]]
    owner = s.rogues[crime.owner]
    by_the_die = chosen.verb == "weaken" and m.options.weakening == "per_die" and not full_width
    bookkeeping.resize_crime(m, crime, crime.set.width - 1 if by_the_die else 0)
    m.tell("spend_die" if by_the_die else "sacrifice", who=owner.name, crime=crime, threat=threat)
    if chosen.verb == "sacrifice":
        bookkeeping.end_threat(m, threat, owner)
    else:
        weaken(m, threat, crime.set.width if full_width else 1, owner)


def weaken(m: Heist, threat: Threat, dice: int, rogue: Rogue) -> None:
    if dice >= threat.set.width:
        bookkeeping.end_threat(m, threat, rogue)
        return
    weaker = replace(threat, set=DiceSet(threat.set.width - dice, threat.set.pips))
    m.state.threats[threat.id] = weaker
    m.tell("weakened", threat=weaker)
