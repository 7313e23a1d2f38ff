"""How the Crew's bots weigh giving up Crimes, and their chances of clearing the table."""

from backroom.engine import Move
from backroom.games.violet.bots import needs
from backroom.games.violet.state import Heist


def sacrifice_gain(m: Heist, wanted: needs.Needs, chosen: Move) -> float:
    """For `sacrifice`, `weaken` or `sneak`: the harm to the Threats, less the Crime's worth."""
    s = m.state
    crime = s.crimes[chosen.args[0]]
    cost = wanted.crime_worth(crime) + 0.02 * crime.set.width
    if chosen.verb == "sneak":
        return sum(min(crime.set.width, t.set.width) for t in s.threats.values()) - cost
    threat = s.threats[chosen.args[1]]
    gain = wanted.threat_worth(threat)
    if s.bail and not gain and chosen.verb == "weaken" and threat.set.width > 1:
        return 0.5 - cost  # the Threat stays, to take another Crime
    if chosen.verb == "weaken" and threat.set.width > 1:
        gain *= (1 if s.bail else 0.6) / threat.set.width
    return gain - cost


def flashes_suffice(m: Heist) -> bool:
    """Whether the Bail needs no more Actions: Flashes could finish it, or they are all there is."""
    s = m.state
    living = s.living()
    if not any(map(s.can_act, living)):
        return True
    spare = sum(needs.flash_hits(m, rogue) for rogue in living) - len(s.crimes)
    return spare >= needs.widths(s.threats.values()) and not any(
        needs.stranded(m, r) for r in living
    )
