"""Why a move that is not listed cannot be made, where a rule says so."""

from backroom.engine import plural
from backroom.games.angels import routes
from backroom.games.angels.content.cards import HAND_LIMIT
from backroom.games.angels.rules import actions, aftermath, bag, muster, parts, turns
from backroom.games.angels.state import AngelsMatch, action_of, board_of, hero_of
from backroom.games.angels.view import wording

_NOT_YOURS = "That hero is another player’s."


def why_not(m: AngelsMatch, seat: str, text: str) -> str | None:
    verb, _, rest = text.partition(" ")
    match m.step, verb:
        case turns.Who(), "go" if rest in m.state.heroes:
            if m.state.heroes[rest].seat != seat:
                return _NOT_YOURS
            return "Every hero takes a turn before anyone takes a second."
        case turns.Act(), "play":
            return _card(m, rest)
        case actions.Commit(card=key), "slot":
            return _slot(m, key, boosted=rest.endswith("boost"))
        case actions.Dice(), "reroll":
            if not hero_of(m).focus:
                return "A reroll costs 1 focus, and you have none."
            listed = any(each.verb == "reroll" for each in m.moves(seat))
            return "No die shows that face." if listed else "A drawback forbids rerolls."
        case parts.Walk() | parts.Aim() | parts.Lead(), "move":
            return _square(m, rest)
        case parts.Aim(index=index), _ if rest:
            return _target(m, index, rest)
        case bag.Luck(draws=0), "draw":
            return "There are no draws left."
        case bag.Luck(), "stop":
            return "Name a colour that you hold. It stays, with any whites."
        case muster.Muster() as step, "take" | "leave" | "place":
            return _muster(m, step, seat, verb, rest)
        case aftermath.Regroup(), "repeat":
            return f"In a match that must end, a mission has {aftermath.MOST_REPEATS} repeats."
        case aftermath.TakeScar(), "scar":
            return "Name a scar, and a hero who does not have it yet."
    return None


def _muster(m: AngelsMatch, step: muster.Muster, seat: str, verb: str, rest: str) -> str | None:
    """A card that the team has yet to earn gets the same answer as one that does not exist."""
    key, _, what = rest.partition(" ")
    if (hero := m.state.heroes.get(key)) is None:
        return None
    if hero.seat != seat:
        return _NOT_YOURS
    if verb == "place":
        if key in step.done:
            return "In a match that must end, each hero changes their square once."
        return "A hero starts on a free square of the team’s area."
    if not muster.offers_cards(m):
        return "Hands stay as they are until the team has earned a card."
    if rest in step.done:
        return "In a match that must end, a hero takes or leaves each card once."
    if verb == "leave":
        if what not in hero.cards:
            return f"{hero.name} has no such card."
        return "Basic cards stay, and a companion leaves only when another hero takes them."
    if what in hero.cards:
        return f"{hero.name} has that card already."
    if what not in muster.spare_cards(m, hero):
        return "A hero takes only their own cards and those that the team has earned."
    return f"A hand holds {HAND_LIMIT} cards at most. Leave one first."


def _card(m: AngelsMatch, key: str) -> str:
    hero = hero_of(m)
    if key not in hero.cards:
        return f"{hero.name} has no such card."
    card = m.pack.card[key]
    if key in hero.track:
        return f"{card.name} is cooling down. It comes back when it leaves the track."
    return f"{card.name} needs {wording.slots(card.cooldown)} to be free. Rest to make room."


def _slot(m: AngelsMatch, key: str, *, boosted: bool) -> str:
    card, hero = m.pack.card[key], hero_of(m)
    if boosted and not actions.can_boost(m, hero, key):
        if card.boost is None:
            return f"{card.name} has no boost."
        if card.boost.colour in hero.tokens:
            return "A drawback forbids boosts."
        return f"This boost costs a {card.boost.colour} personality token."
    if card.cooldown == 0:
        return f"{card.name} has cooldown 0, so it stays in the hand: that is slot 0."
    return f"{card.name} goes in {wording.slots(card.cooldown)}, which must be free."


def _square(m: AngelsMatch, name: str) -> str:
    board, step = board_of(m), m.step
    hero = m.state.heroes[step.hero] if isinstance(step, parts.Lead) else hero_of(m)
    if isinstance(step, parts.Aim) and not action_of(m).movement:
        return f"{hero.name} has no movement to spend."
    if name not in board.names:
        return f"The squares are A1 to {board.names[-1]}."
    spot = board.names.index(name)
    if spot == hero.at:
        return f"{hero.name} is there already."
    if spot in m.state.taken() or board.solid(spot):
        return f"{name} is not free."
    cost = routes.flood(board.steps, hero.at, m.state.taken())[0][spot]
    if cost == routes.FAR:
        return f"Walls, closed doors or figures block every way to {name}."
    steps = plural(cost // routes.STEP, "step")
    return f"{name} is {steps} away, which is more than {hero.name} can move."


def _target(m: AngelsMatch, index: int, key: str) -> str | None:
    s, board, hero, action = m.state, board_of(m), hero_of(m), action_of(m)
    part = parts.parts_of(m, action)[index]
    reach, thing = parts.reach_of(part, action), s.things.get(key)
    piece = s.enemies.get(key) or s.heroes.get(key) or thing
    if piece is None or key in parts.targets(m, hero, hero.at, part, reach):
        return None
    if thing and thing.sealed:
        return f"{piece.name} is sealed. Something else must open it."
    if thing and thing.kind == "door":
        far = board.door_range(hero.at, thing.door)
    else:
        far = board.offsets(hero.at, piece.at)[0] if board.clear(hero.at, piece.at) else None
    name = wording.thing(piece.name)
    if far is None:
        return f"{hero.name} cannot see {name}."
    if far > reach:
        return f"The range to {name} is {far}, and this card reaches {reach}."
    return f"This card cannot target {name}."
