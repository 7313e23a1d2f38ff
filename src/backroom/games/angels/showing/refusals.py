"""Why a move that is not listed cannot be made, where a rule says so."""

from backroom.games.angels import routes
from backroom.games.angels.cards import HAND_LIMIT
from backroom.games.angels.rules import actions, muster, parts, turns
from backroom.games.angels.state import Game, action_of, board_of, hero_of


def why_not(m: Game, seat: str, text: str) -> str | None:
    verb, _, rest = text.partition(" ")
    match m.step, verb:
        case turns.Who(), "go" if rest in m.state.heroes:
            if m.state.heroes[rest].seat != seat:
                return "That hero is another player’s."
            return "Every hero takes a turn before anyone takes a second."
        case turns.Act(), "play":
            return _card(m, rest)
        case actions.Commit(card=key), "slot":
            if rest.endswith("boost") and not actions.can_boost(m, hero_of(m), key):
                return (
                    "A boost needs a personality token of its colour, and no drawback against it."
                )
            return f"The card goes in a free slot from {m.pack.card[key].cooldown} to 4."
        case actions.Dice(), "reroll":
            if not hero_of(m).focus:
                return "A reroll costs 1 focus, and you have none."
            listed = any(each.verb == "reroll" for each in m.moves(seat))
            return "No die shows that face." if listed else "A drawback forbids rerolls."
        case parts.Walk() | parts.Aim() | parts.Lead(), "move":
            return _square(m, rest)
        case parts.Aim(index=index), _ if rest:
            return _target(m, index, rest)
        case muster.Muster(), "take":
            return f"A hand holds {HAND_LIMIT} cards at most, of the hero’s own and the team’s."
        case muster.Muster(), "leave":
            return "Basic cards stay, and a companion leaves only when another hero takes them."
        case muster.Muster(), "place":
            return "A hero starts on a free square of the team’s area."
    return None


def _card(m: Game, key: str) -> str:
    hero = hero_of(m)
    if key not in hero.cards:
        return f"{hero.name} has no such card."
    card = m.pack.card[key]
    if key in hero.track:
        return f"{card.name} is cooling down. It comes back when it leaves the track."
    return f"{card.name} needs a free slot from {card.cooldown} to 4. Rest to make room."


def _square(m: Game, name: str) -> str:
    board, step = board_of(m), m.step
    hero = m.state.heroes[step.hero] if isinstance(step, parts.Lead) else hero_of(m)
    if name not in board.names:
        return f"The squares are A1 to {board.names[-1]}."
    spot = board.names.index(name)
    if spot in m.state.taken() or board.solid(spot):
        return f"{name} is not free."
    cost = routes.flood(board, hero.at, m.state.taken())[0][spot]
    if cost == routes.FAR:
        return f"Walls, closed doors or figures block every way to {name}."
    return f"{name} is {cost // routes.STEP} steps away, which is more than {hero.name} can move."


def _target(m: Game, index: int, key: str) -> str | None:
    s, board, hero, action = m.state, board_of(m), hero_of(m), action_of(m)
    part = parts.parts_of(m, action)[index]
    reach, thing = parts.reach_of(part, action), s.things.get(key)
    piece = s.enemies.get(key) or s.heroes.get(key) or thing
    if piece is None or key in parts.targets(m, hero, hero.at, part, reach):
        return None
    if thing and thing.sealed:
        return f"{thing.name} is sealed. Something else must open it."
    if thing and thing.kind == "door":
        near = parts.in_reach(m, hero.at, thing, reach)
    elif not board.clear(hero.at, piece.at):
        return f"{piece.name} is out of sight."
    else:
        near = board.offsets(hero.at, piece.at)[0] <= reach
    return (
        f"This card cannot target {piece.name}."
        if near
        else f"{piece.name} is beyond range {reach}."
    )
