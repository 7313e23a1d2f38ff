"""How the Crew's bots weigh giving up Crimes, and their chances of clearing the table."""

from backroom.engine import Move
from backroom.games.violet.players import needs
from backroom.games.violet.state import Heist, Rogue


def sacrifice_gain(m: Heist, chosen: Move) -> float:
    """For `sacrifice`, `weaken` or `sneak`: the harm to the Threats, less the Crime's worth."""
    s = m.state
    crime = s.crimes[chosen.args[0]]
    cost = needs.crime_worth(m, crime) + 0.02 * crime.set.width
    if chosen.verb == "sneak":
        return sum(min(crime.set.width, t.set.width) for t in s.threats.values()) - cost
    threat = s.threats[chosen.args[1]]
    gain = needs.threat_worth(m, threat)
    if chosen.verb == "weaken" and threat.set.width > 1:
        gain *= (1 if s.bail else 0.6) / threat.set.width
    return gain - cost


def flash_dice(rogue: Rogue) -> int:
    """The dice in all the Flashes that a Rogue has left, before traits."""
    return sum(range(rogue.next_slot + 1))


def flashes_suffice(m: Heist) -> bool:
    """Whether Flashes could finish the Bail, if every die came up as wanted."""
    s, spare = m.state, 0
    for rogue in s.living():
        dice = flash_dice(rogue) - len(s.crimes_of(rogue.id))
        if s.hand and s.hand.rogue == rogue.id:
            dice += s.hand.count
        if dice < 0 and m.options.bail_dice == "own":
            return not any(map(s.can_act, s.living()))
        spare += dice
    return spare >= needs.widths(s.threats.values()) or not any(map(s.can_act, s.living()))
