"""Why a move that is not listed cannot be made. Only the seat's own hand is ever looked at."""

from backroom.games.shuffle.cards import COLUMNS
from backroom.games.shuffle.rules import goons, reactions, turns
from backroom.games.shuffle.state import Game

_WHEN = {
    "goon": "A goon is hired during an attempt, and is never the turn’s play.",
    "reaction": "A Reaction answers another player’s play.",
    "patrol": "A Patrol is posted on your turn, at a column or a level.",
    "action": "An Action is your turn’s play.",
    "loot": "Loot is your turn’s play.",
}


def why_not(m: Game, seat: str, text: str) -> str | None:
    verb, *words = text.split(" ")
    if verb == "attempt" and isinstance(m.step, turns.Play):
        return _attempt(m, words)
    if verb not in ("play", "goon", "react", "patrol") or not words:
        return None
    if words[0] not in m.state.players[seat].hand:
        return "You hold no such card."
    card = m.pack.card[words[0]]
    match m.step, card.kind:
        case turns.Play(), "action" | "loot" if m.state.plays:
            return f"{card.name} needs a rival who has something to lose, or else takes no target."
        case turns.Play(), "action" | "loot" | "patrol" if not m.state.plays:
            return "You have made this turn’s play."
        case goons.Hire(), "goon":
            return "Say whether the goon is `for` or `against` the attempt."
        case reactions.React(), "reaction":
            return f"{card.name} does not answer this kind of play."
    return _WHEN[card.kind]


def _attempt(m: Game, words: list[str]) -> str:
    if not turns.may_attempt(m):
        return "You can try one Scene Change a turn."
    if not words or words[0] not in COLUMNS:
        return "Name a column: who, what or where."
    if m.state.city[COLUMNS.index(words[0])].title:
        return "That column’s title must be removed first."
    return "The top scene of a stack moves one level: down from Uptown, up from Downtown."
