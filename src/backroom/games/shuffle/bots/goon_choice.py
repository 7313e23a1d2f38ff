"""When to hire a goon: if it decides an attempt that matters, or makes a vital one safe."""

from backroom.engine import Move, move
from backroom.games.shuffle.bots.outlook import Outlook
from backroom.games.shuffle.rules import agendas, costs, modifiers
from backroom.games.shuffle.rules.reactions import PASS
from backroom.games.shuffle.state import Attempt, ShuffleMatch

FADE = 0.65  # each point of margin leaves this much of the chance of being outbid
OUTBID_BY_ACTIVE, OUTBID_BY_OTHER = 0.7, 0.15  # those chances, with no margin
# A rival's attempt that leads by this much is seldom worth a goon to a seat with none of its scenes
# in Midtown, and with one. Each title that still stands counts as a further lead.
IGNORED_LEADS, TITLE_LEAD = (1, 3), 2


def strengths(m: ShuffleMatch, attempt: Attempt, seat: str) -> list[tuple[str, int]]:
    """Each goon in the seat's hand that would count in this attempt, and for how much."""
    printed, found = m.pack.strengths, []
    bonus = modifiers.summed(m, "goons", modifiers.keys_in(m, attempt, seat))
    for key in m.state.players[seat].hand:
        if key in printed and (points := printed[key] + bonus) > 0:
            found.append((key, points))
    return [x for x in found if costs.allowed(m, seat, x[0])] if m.pack.restricted else found


def margin(m: ShuffleMatch, attempt: Attempt) -> int:
    """Influence less difficulty. The attempt succeeds at 0 or more."""
    return modifiers.influence(m, attempt) - attempt.difficulty


def choose(outlook: Outlook) -> Move:
    m, seat = outlook.m, outlook.seat
    attempt = m.state.attempt
    assert attempt
    over = margin(m, attempt)
    if over < 0 and seat != m.state.active and m.state.active in attempt.passed:
        return PASS  # its own player has given it up
    ignored = _ignored_lead(outlook)
    if ignored is not None and over >= ignored:
        return PASS
    goons = strengths(m, attempt, seat)
    strength = modifiers.total(goons)
    if over >= strength and (ignored is not None or _is_safe(outlook, attempt, goons)):
        return PASS  # whichever result the seat wants, so there is no need for a forecast
    stake = outlook.stake(attempt)
    lead = over if stake > 0 else -over - 1
    if lead + strength < 0:
        return PASS
    risk = _risk(m, attempt, seat, helping=stake > 0)
    held = 1 - risk * FADE**lead if lead >= 0 else 0.0
    best, most, hiring, price = PASS, 0.0, outlook.points.hiring, outlook.price
    if abs(stake) * (1 - held) <= outlook.points.cheapest_hiring * price:
        return PASS  # no goon would pay, even if it settled the attempt
    for key, points in goons:
        after, cost = lead + points, hiring[key]
        if after < 0:
            holds, cost = 1 - risk, cost + 1.1 * -after
        else:
            holds = 1 - risk * FADE**after
        if (profit := abs(stake) * (holds - held) - cost * price) > most:
            best, most = move("goon", key, "for" if stake > 0 else "against"), profit
    return best


def _ignored_lead(outlook: Outlook) -> int | None:
    """None if the attempt is the seat's own, or if much may be at stake or is known of its aim."""
    m, seat = outlook.m, outlook.seat
    s, wants = m.state, m.pack.wants
    if seat == s.active or m.options.open_agendas or (seat, s.active) in s.spied:
        return None
    if outlook.points.cheapest_hiring < 0:  # a goon may pay for itself by its effects
        return None
    own, left, right = agendas.held(m, seat)
    wanted, shown, titles = wants[own] + wants[left] + wants[right], 0, 0
    for stacks in s.city:
        titles += stacks.title
        shown += stacks.active in wanted
    return IGNORED_LEADS[shown] - TITLE_LEAD * titles if shown < len(IGNORED_LEADS) else None


def _is_safe(outlook: Outlook, attempt: Attempt, goons: list[tuple[str, int]]) -> bool:
    """Whether nobody is left to oppose the attempt, and no goon pays for itself by its effects."""
    if _risk(outlook.m, attempt, outlook.seat, helping=True):
        return False
    points = outlook.points
    return points.cheapest_hiring >= 0 or all(points.hiring[key] >= 0 for key, _ in goons)


def _risk(m: ShuffleMatch, attempt: Attempt, seat: str, *, helping: bool) -> float:
    """The chance of being outbid. A pass is final, so it depends on who could still answer."""
    s, others = m.state, 0
    for rival, player in s.players.items():
        if player.hand and rival != seat and rival not in attempt.passed:
            others += (rival != s.active) == helping
    return others * (OUTBID_BY_OTHER if helping else OUTBID_BY_ACTIVE)
