"""When to hire a goon: if it decides an attempt that matters, or makes a vital one safe."""

from backroom.engine import Move, move
from backroom.games.shuffle.bots.outlook import Outlook
from backroom.games.shuffle.rules import costs, modifiers
from backroom.games.shuffle.rules.reactions import PASS
from backroom.games.shuffle.state import Attempt, ShuffleMatch

FADE = 0.65  # each point of margin leaves this much of the chance of being outbid
OUTBID_BY_ACTIVE, OUTBID_BY_OTHER = 0.7, 0.15  # those chances, with no margin


def strengths(m: ShuffleMatch, attempt: Attempt, seat: str) -> list[tuple[str, int]]:
    """Each goon in the seat's hand that would count in this attempt, and for how much."""
    printed, found = m.pack.strengths, []
    bonus = modifiers.summed(m, "goons", modifiers.keys_in(m, attempt, seat))
    for key in m.state.players[seat].hand:
        if key in printed and printed[key] + bonus > 0:
            found.append((key, printed[key] + bonus))
    return [x for x in found if costs.allowed(m, seat, x[0])] if m.pack.restricted else found


def margin(m: ShuffleMatch, attempt: Attempt) -> int:
    """Influence less difficulty. The attempt succeeds at 0 or more."""
    return modifiers.total(modifiers.tally(m, attempt)) - attempt.difficulty


def choose(outlook: Outlook) -> Move:
    m, seat = outlook.m, outlook.seat
    attempt = m.state.attempt
    assert attempt
    over = margin(m, attempt)
    if over < 0 and seat != m.state.active and m.state.active in attempt.passed:
        return PASS  # its own player has given it up
    goons = strengths(m, attempt, seat)
    strength = modifiers.total(goons)
    if over >= strength and _is_safe(outlook, attempt, goons):
        return PASS  # whichever result the seat wants, so there is no need for a forecast
    stake = outlook.stake(attempt)
    lead = over if stake > 0 else -over - 1
    if lead + strength < 0:
        return PASS
    risk = _risk(m, attempt, seat, helping=stake > 0)
    held = 1 - risk * FADE**lead if lead >= 0 else 0.0
    best, most = PASS, 0.0
    for key, points in goons:
        after, cost = lead + points, outlook.points.hiring[key]
        if after < 0:
            holds, cost = 1 - risk, cost + 1.1 * -after
        else:
            holds = 1 - risk * FADE**after
        if (profit := abs(stake) * (holds - held) - cost * outlook.price) > most:
            best, most = move("goon", key, "for" if stake > 0 else "against"), profit
    return best


def _is_safe(outlook: Outlook, attempt: Attempt, goons: list[tuple[str, int]]) -> bool:
    """Whether nobody is left to oppose the attempt, and no goon pays for itself by its effects."""
    if _risk(outlook.m, attempt, outlook.seat, helping=True):
        return False
    return all(outlook.points.hiring[key] >= 0 for key, _ in goons)


def _risk(m: ShuffleMatch, attempt: Attempt, seat: str, *, helping: bool) -> float:
    """The chance of being outbid. A pass is final, so it depends on who could still answer."""
    s, others = m.state, 0
    for rival, player in s.players.items():
        if player.hand and rival != seat and rival not in attempt.passed:
            others += (rival != s.active) == helping
    return others * (OUTBID_BY_OTHER if helping else OUTBID_BY_ACTIVE)
