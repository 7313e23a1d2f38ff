"""Keeping the books: Crimes and Threats come and go, and the Payout follows."""

from msgspec.structs import replace

from backroom.games.violet.sets import WIDEST, DiceSet, plus
from backroom.games.violet.state import (
    Crime,
    Happening,
    Heist,
    Rogue,
    Threat,
    phase_of,
    scene_of,
    turn_of,
)


def note(
    m: Heist, event: str, rogue: str | None = None, dice: DiceSet | None = None, objective: str = ""
) -> None:
    """Keep an event for `triggers`, if any rule of the pack waits for it."""
    if event in m.pack.awaited:
        s, hand = m.state, m.state.hand
        slot = hand.slot if hand and hand.rogue == rogue else 0
        s.happenings += (Happening(event, rogue, dice, objective, slot),)


def borrowable(m: Heist) -> int:
    """How many of the House's dice a trait would borrow now (house rule H10)."""
    return min(m.state.house_pool, m.options.borrow_limit - m.state.lent)


def change_house_pool(m: Heist, dice: int) -> int:
    """For a trait or an effect. It stops at 0, so this gives the change that was made."""
    dice = max(dice, -m.state.house_pool)
    m.state.house_pool += dice
    return dice


def new_id(m: Heist, letter: str) -> str:
    m.state.serial += 1
    return f"{letter}{m.state.serial}"


def crime_name(m: Heist, pips: int) -> str:
    """The name that the next Crime of this face will be given."""
    names = m.pack.themes[pips - 1].crimes
    return names[m.state.names_used[pips] % len(names)]


def new_crime(m: Heist, owner: Rogue, dice: DiceSet) -> Crime:
    crime = Crime(new_id(m, "c"), owner.id, crime_name(m, dice.pips), dice)
    m.state.names_used = plus(m.state.names_used, (dice.pips,))
    return crime


def gain_crime(
    m: Heist, owner: Rogue, dice: DiceSet, name: str | None = None, source: str | None = None
) -> Crime:
    """With a `source`, the story puts it down to that and not to the Rogue."""
    crime = Crime(new_id(m, "c"), owner.id, name, dice) if name else new_crime(m, owner, dice)
    m.state.crimes[crime.id] = crime
    if source is None:
        m.tell("crime", who=owner.name, crime=crime)
    else:
        m.tell("given", rule=source, who=owner.name, crime=crime)
    return crime


def lose_crime(m: Heist, crime: Crime) -> None:
    s = m.state
    del s.crimes[crime.id]
    if crime.id in s.stakes:
        s.stakes = {key: stack for key, stack in s.stakes.items() if key != crime.id}
        s.pinned = tuple(key for key in s.pinned if key != crime.id)


def resize_crime(m: Heist, crime: Crime, width: int) -> None:
    if width > 0:
        m.state.crimes[crime.id] = replace(crime, set=DiceSet(width, crime.set.pips))
    else:
        lose_crime(m, crime)


def widen_crime(m: Heist, by: Rogue, crime: Crime, dice: int, source: str) -> None:
    resize_crime(m, crime, min(WIDEST, crime.set.width + dice))
    m.tell("extend", who=by.name, trait=source, crime=m.state.crimes[crime.id])


def threat_names(m: Heist, pips: int) -> tuple[str, ...]:
    """Trouble comes from the scene at home and on the run, and from the face's theme between."""
    if m.state.bail or phase_of(m).act == "opening":
        return scene_of(m).threats
    return m.pack.themes[pips - 1].threats


def make_threat(
    m: Heist, dice: DiceSet, event: str, name: str | None = None, **details: object
) -> Threat:
    s = m.state
    names = threat_names(m, dice.pips)
    name = name or names[s.names_used[0] % len(names)]
    threat = Threat(new_id(m, "t"), name, dice, dice.width)
    s.names_used = plus(s.names_used, (0,))
    s.threats[threat.id] = threat
    m.tell(event, threat=threat, **details)
    raise_payout(m, dice)
    note(m, "threat_made", None, dice)
    return threat


def end_threat(m: Heist, threat: Threat, destroyer: Rogue) -> None:
    s = m.state
    del s.threats[threat.id]
    s.recent = replace(s.recent, threat_width=threat.set.width)
    m.tell("threat_gone", who=destroyer.name, threat=threat)
    earn_bail_bonus(m, destroyer, threat.set)
    note(m, "threat_destroyed", destroyer.id, threat.set)


def move_on(m: Heist) -> None:
    """Something else has happened since a Threat was destroyed: too late for Optimist."""
    if m.state.recent.threat_width:
        m.state.recent = replace(m.state.recent, threat_width=0)


def earn_bail_bonus(m: Heist, rogue: Rogue, dice: DiceSet) -> None:
    """After a finished job, whoever destroys a set keeps a copy (ruling 62)."""
    if m.state.bail == "glory":
        earn_bonus(m, rogue, dice)


def earn_bonus(m: Heist, rogue: Rogue, dice: DiceSet) -> None:
    rogue.bonuses += (dice,)
    m.tell("bonus", who=rogue.name, set=dice)


def tracks_payout(m: Heist) -> bool:
    return m.state.bail is not None or phase_of(m).payout


def raise_payout(m: Heist, dice: DiceSet) -> None:
    """A tie changes nothing (ruling 57)."""
    s = m.state
    if (s.payout is None or dice > s.payout) and tracks_payout(m):
        s.payout = dice
        if s.payout_before is not None:
            s.recent = replace(s.recent, payout_gain=max(0, dice.width - s.payout_before))
        m.tell("payout", set=dice)


def opposition_shows(m: Heist, dice: DiceSet) -> None:
    """The best set of a roll of the House or a Threat counts for Hot Pursuit and the Payout."""
    turn = turn_of(m)
    turn.top = max(turn.top or dice, dice)
    if m.options.payout_from == "all_sets":
        raise_payout(m, dice)


def deny_gain(m: Heist, *, by_house: bool) -> None:
    """A Crime was destroyed, or could have been: the House may not have missed (ruling 15)."""
    if by_house or m.options.house_gain == "all_miss":
        turn_of(m).missed = False


def pressure_stands(m: Heist) -> bool:
    """Whether there is Pressure that may strike at the end of this turn (ruling 38)."""
    if m.options.pressure_strikes == "same_turn":
        return bool(m.state.pressured())
    return any(threat in m.state.threats for threat, _ in turn_of(m).old_pressure)


def pressure(m: Heist, threat: Threat, rogue: Rogue) -> None:
    if rogue.id not in threat.pressures:
        m.state.threats[threat.id] = replace(threat, pressures=(*threat.pressures, rogue.id))
        m.tell("pressure", who=rogue.name, threat=threat)
        note(m, "pressure_lands", rogue.id, threat.set)


def lift_pressure(m: Heist, rogue: str) -> None:
    s = m.state
    for threat in s.threats.values():
        if rogue in threat.pressures:
            others = tuple(each for each in threat.pressures if each != rogue)
            s.threats[threat.id] = replace(threat, pressures=others)
    if s.turn:
        s.turn.old_pressure = tuple(pair for pair in s.turn.old_pressure if pair[1] != rogue)
