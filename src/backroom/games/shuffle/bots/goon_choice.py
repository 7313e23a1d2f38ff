"""When to hire a goon: if it decides an attempt that matters, or makes a vital one safe."""

from backroom.engine import Move, move
from backroom.games.shuffle.bots import card_values
from backroom.games.shuffle.bots.outlook import Outlook
from backroom.games.shuffle.rules import modifiers
from backroom.games.shuffle.rules.reactions import PASS
from backroom.games.shuffle.state import Attempt, ShuffleMatch, attempt_of

FADE = 0.65  # each point of margin leaves this much of the chance of being outbid
OUTBID_BY_ACTIVE, OUTBID_BY_OTHER = 0.7, 0.15  # those chances, with no margin


def strengths(m: ShuffleMatch, attempt: Attempt, seat: str) -> list[tuple[str, int]]:
    """Each goon in the seat's hand that would count in this attempt, and for how much."""
    cards, found = m.pack.card, []
    bonus = modifiers.summed(m, "goons", modifiers.keys_in(m, attempt, seat))
    for key in m.state.players[seat].hand:
        if (printed := cards[key].strength) and printed + bonus > 0:
            found.append((key, printed + bonus))
    return found


def margin(m: ShuffleMatch, attempt: Attempt) -> int:
    """Influence less difficulty. The attempt succeeds at 0 or more."""
    return modifiers.total(modifiers.tally(m, attempt)) - attempt.difficulty


def choose(outlook: Outlook) -> Move:
    m, seat = outlook.m, outlook.seat
    attempt = attempt_of(m)
    over = margin(m, attempt)
    if over < 0 and seat != m.state.active and m.state.active in attempt.passed:
        return PASS  # its own player has given it up
    stake = outlook.stake(attempt)
    lead = over if stake > 0 else -over - 1
    hand = strengths(m, attempt, seat)
    if not hand or lead + sum([points for _, points in hand]) < 0:
        return PASS
    goons, risk = dict(hand), _risk(m, attempt, seat, helping=stake > 0)

    def profit(key: str) -> float:
        after = lead + goons[key]
        holds = 1 - risk * FADE ** max(0, after)
        held = 1 - risk * FADE**lead if lead >= 0 else 0.0
        card = m.pack.card[key]
        cost = card.strength - card_values.when_played(card) / 2 + 1.1 * max(0, -after)
        return abs(stake) * (holds - held) - cost * outlook.price

    best = max(goons, key=profit)
    return move("goon", best, "for" if stake > 0 else "against") if profit(best) > 0 else PASS


def _risk(m: ShuffleMatch, attempt: Attempt, seat: str, *, helping: bool) -> float:
    """The chance of being outbid. A pass is final, so it depends on who could still answer."""
    s = m.state
    others = [x for x in m.seats if x != seat and x not in attempt.passed and s.players[x].hand]
    if helping:
        return OUTBID_BY_OTHER * sum(x != s.active for x in others)
    return OUTBID_BY_ACTIVE * (s.active in others)
