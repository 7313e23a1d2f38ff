"""Why a move that is not listed cannot be made. Only the seat's own hand is ever looked at."""

from backroom.engine import listed
from backroom.games.shuffle.content.cards import COLUMNS, LEVELS, Noir
from backroom.games.shuffle.rules import effects, goons, loot, patrols, reactions, turns
from backroom.games.shuffle.state import PLACES, ShuffleMatch, name_of
from backroom.games.shuffle.view.wording import place

_WHEN = {
    "goon": "A goon is hired during an attempt, and is never the turn’s play.",
    "reaction": "A Reaction answers another player’s play.",
    "patrol": "A Patrol is posted as your turn’s play.",
    "action": "An Action can only be your turn’s play.",
    "loot": "Loot is played as your turn’s play.",
}


def why_not(m: ShuffleMatch, seat: str, text: str) -> str | None:
    verb, *words = text.split(" ")
    if isinstance(m.step, turns.Ability) and verb in ("attempt", "play", "patrol", "pass"):
        return "First use an ability or `skip` it. Then you draw, and then you play."
    if verb == "attempt":
        playing = isinstance(m.step, turns.Play)
        return _attempt(m, words) if playing else "A Scene Change is tried as your turn’s play."
    if verb == "ability":
        return _ability(m, seat)
    if verb not in ("play", "goon", "react", "patrol") or not words:
        return None
    if words[0] not in m.state.players[seat].hand:
        return "You hold no such card."
    key, card = words[0], m.pack.card[words[0]]
    match m.step, card.kind:
        case turns.Play(), "action" | "loot" | "patrol" if not m.state.plays:
            return "You have made this turn’s play."
        case turns.Play(), "action" | "loot":
            return _aim(m, seat, key, card)
        case turns.Play() | patrols.Dispatch(), "patrol":
            return f"Post it with `patrol {key}` and a place: {listed(PLACES, 'or')}."
        case loot.PlayLoot(), "loot":
            return f"Put it into play with `play {key}`."
        case goons.Hire(), "goon":
            return f"Hire it with `goon {key} for` or `goon {key} against`."
        case reactions.React(occasion=occasion), "reaction":
            if occasion in card.against:
                return f"React with `react {key}`."
            return f"{card.name} does not answer this kind of play."
    return _WHEN[card.kind]


def _aim(m: ShuffleMatch, seat: str, key: str, card: Noir) -> str:
    if rivals := effects.targets(m, seat, card.effects):
        named = listed((f"{name_of(m, x)} (`play {key} {x}`)" for x in rivals), "or")
        return f"{card.name} can be aimed at {named}."
    if rivals is None or card.lasts:
        return f"{card.name} is aimed at nobody: `play {key}`."
    return f"{card.name} needs a rival who has something to lose, and is not guarded against it."


def _ability(m: ShuffleMatch, seat: str) -> str:
    if not isinstance(m.step, turns.Ability):
        return "You can use one ability a turn, before you draw."
    usable = (f"`ability {key}`" for key in turns.abilities(m, seat))
    return f"You have no such ability, or no rival for it. You can use {listed(usable, 'or')}."


def _attempt(m: ShuffleMatch, words: list[str]) -> str:
    if not turns.may_attempt(m):
        return "You can try one Scene Change a turn."
    if not words or words[0] not in COLUMNS:
        return "Name a column: who, what or where."
    stacks, level = m.state.city[COLUMNS.index(words[0])], "".join(words[1:2])
    if stacks.title:
        return f"That column’s title must be removed first: `attempt {words[0]} title`."
    if level == "title":
        return "That column’s title is gone."
    if level in LEVELS and not stacks.levels[LEVELS.index(level)]:
        return f"No scene of {place(words[0])} lies {place(level)}."
    return (
        "The top scene of a stack moves one level: down from Uptown, up from Downtown, or either "
        "way from Midtown."
    )
