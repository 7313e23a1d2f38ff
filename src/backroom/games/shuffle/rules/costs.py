"""What it takes to play a card that has a `cost` or an `if` (C55)."""

from collections.abc import Iterable

from backroom.engine import Move, grammar
from backroom.engine.grammar import Scope
from backroom.games.shuffle import wording
from backroom.games.shuffle.rules.triggers import Happen
from backroom.games.shuffle.state import ShuffleMatch, less

_FROM_THE_HAND = ("play", "goon", "react", "patrol")


def allowed(m: ShuffleMatch, seat: str, key: str) -> bool:
    """The card itself is not counted in the hand, and cannot pay for itself."""
    if key not in m.pack.restricted:
        return True
    world: ShuffleMatch = m.__copy__()  # type: ignore[attr-defined]
    world.state = m.state.copy()
    player, card, scope = world.state.players[seat], m.pack.card[key], Scope(seat, key)
    player.hand = less(player.hand, key)
    return grammar.holds(world, scope, card) and grammar.affordable(world, scope, card.cost)


def payable(m: ShuffleMatch, seat: str, moves: Iterable[Move]) -> list[Move]:
    """Without the moves that play a card which is not allowed now."""
    held = m.pack.restricted.intersection(m.state.players[seat].hand)
    barred = [key for key in held if not allowed(m, seat, key)]
    return [x for x in moves if x.verb not in _FROM_THE_HAND or x.args[0] not in barred]


def refusal(m: ShuffleMatch, seat: str, key: str) -> str | None:
    if allowed(m, seat, key):
        return None
    card = m.pack.card[key]
    return f"You cannot play {card.name} now. {'. '.join(wording.terms_of_play(card))}."


def pay(m: ShuffleMatch, seat: str, key: str) -> None:
    """For a card in `CardSet.eventful`, once all else of its play is on the stack."""
    card = m.pack.card[key]
    if "plays" in m.pack.awaited:
        m.push(Happen("plays", seat, kind=card.kind))
    grammar.resolve(m, Scope(seat, key, played=True), card.cost)
