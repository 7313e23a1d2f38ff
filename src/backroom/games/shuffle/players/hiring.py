"""Goons: hired when they decide an attempt that matters, or make a vital one safe."""

from backroom.engine import Move, move
from backroom.games.shuffle.players import worth
from backroom.games.shuffle.players.outlook import Outlook
from backroom.games.shuffle.players.worth import POINT
from backroom.games.shuffle.rules import standing
from backroom.games.shuffle.rules.reactions import PASS
from backroom.games.shuffle.state import Attempt, Game, attempt_of

FADE = 0.65  # each point of margin leaves this much of the chance of being outbid
OUTBID_BY_ACTIVE, OUTBID_BY_OTHER = 0.7, 0.1  # those chances, with no margin


def strengths(m: Game, attempt: Attempt, seat: str) -> dict[int, int]:
    """Of the seat's goons in this attempt, by their places in its hand."""
    cards = m.pack.card
    return {
        n: standing.goon_strength(m, attempt, seat, cards[key].strength)
        for n, key in enumerate(m.state.players[seat].hand)
        if cards[key].strength
    }


def margin(m: Game, attempt: Attempt) -> int:
    """From 0 upwards, the attempt succeeds."""
    return standing.total(standing.tally(m, attempt)) - attempt.difficulty


def choose(outlook: Outlook) -> Move:
    m, seat = outlook.m, outlook.seat
    attempt, hand = attempt_of(m), m.state.players[seat].hand
    over = margin(m, attempt)
    if over < 0 and seat != m.state.active and m.state.active in attempt.passed:
        return PASS  # its own player has given it up
    stake = outlook.gain(attempt.column, attempt.level, attempt.direction)
    lead = over if stake > 0 else -over - 1
    goons = {hand[n]: points for n, points in strengths(m, attempt, seat).items() if points}
    if not goons or lead + sum(goons.get(key, 0) for key in hand) < 0:
        return PASS
    risk = _risk(m, attempt, seat, helping=stake > 0)

    def profit(key: str) -> float:
        after = lead + goons[key]
        holds = 1 - risk * FADE ** max(0, after)
        held = 1 - risk * FADE**lead if lead >= 0 else 0.0
        card = m.pack.card[key]
        cost = card.strength - worth.effects(card.effects) / 2 + 1.1 * max(0, -after)
        return abs(stake) * (holds - held) - cost * POINT

    best = max(goons, key=profit)
    return move("goon", best, "for" if stake > 0 else "against") if profit(best) > 0 else PASS


def _risk(m: Game, attempt: Attempt, seat: str, *, helping: bool) -> float:
    """A pass is final, so it matters who could still answer."""
    s = m.state
    others = [x for x in m.seats if x != seat and x not in attempt.passed and s.players[x].hand]
    if helping:
        return OUTBID_BY_OTHER * sum(x != s.active for x in others)
    return OUTBID_BY_ACTIVE * (s.active in others)
