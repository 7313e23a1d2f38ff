"""Each listed move in the players' words."""

from backroom.engine import Move, percent, plural, plural_dice
from backroom.games.angels.dice import FACES
from backroom.games.angels.rules import actions, bag, decisions, parts
from backroom.games.angels.state import TOKENS, WHITE, AngelsMatch, action_of, board_of, hero_of
from backroom.games.angels.view import previews, wording

_PLAIN = {
    "ready": "Ready",
    "rest": "Rest: every card on the track moves down one slot",
    "concentrate": "Concentrate: gain 2 focus",
    "keep": "Use these dice",
    "use shield": "Gain 1 shield",
    "use move": "Gain 1 movement",
    "stay": "Stay here",
    "skip": "No target",
    "repeat": "Try the mission again",
    "retire": "End the campaign here",
    "onward": "On to the next mission",
}
_HELPS = {
    "shield": "Give shields to",
    "focus": "Give focus to",
    "heal": "Heal",
    "refresh": "Give a Rest to",
    "lead": "Give a move to",
}
_HEADINGS = {"move": "Move to a square", "drop": "Leave a die unused"}


def heading(move: Move) -> str | None:
    """The heading for a long run of similar moves. Each hero's squares have their own."""
    if move.verb == "place":
        return f"Start {wording.from_key(move.args[0])} on another square"
    return _HEADINGS.get(move.verb)


def label(m: AngelsMatch, seat: str, move: Move) -> str:
    s, pack = m.state, m.pack
    if move in _PLAIN:
        return _PLAIN[move]
    match move.verb, move.args:
        case "hero", (key,):
            x = pack.hero[key]
            return f"{x.name}, {x.role}: {plural(x.shields, 'shield')}, {x.focus} focus"
        case "place", (key, square):
            return f"Start {s.heroes[key].name} on {square}"
        case "take" | "leave", (key, card):
            return f"{s.heroes[key].name} {move.verb}s {pack.card[card].name}"
        case "go", (key,):
            return (
                f"{s.heroes[key].name} goes next"
                + " (and spends the turn getting up)" * s.heroes[key].down
            )
        case "decide" | "answer", (number, key):
            assert isinstance(m.step, decisions.Decide)
            answer = m.step.decision(m).answers[number - 1]
            return f"{s.heroes[key].name}: {answer.text}" + f" ({answer.mark} mark)" * bool(
                answer.mark
            )
        case "scar", (scar, key):
            taken = pack.scar[scar]
            return f"{s.heroes[key].name} takes {taken.name}: {wording.scar(taken)}"
        case "move", (square,):
            return f"Move to {square}"
        case "play", (key,):
            return _play(m, key)
        case "reroll", (face,):
            return f"Reroll “{FACES[face].name}” for 1 focus"
        case "drop", (face,):
            return f"Leave “{FACES[face].name}” unused"
        case "use", (_, number):
            action = action_of(m)
            part = parts.parts_of(m, action)[number - 1]
            plus = FACES[action.faces[0]].plus
            raised = action.amounts[number - 1] + plus
            return f"+{plus}: {wording.part(part, raised, parts.reach_of(part, action))}"
    match m.step:
        case actions.Commit(card=key):
            boost = pack.card[key].boost
            where = f"Slot {move.args[0]}" if move.args[0] else "Play it from the hand"
            if boost is None or len(move.args) == 1:
                return where
            extra = wording.boost(boost, pack.card[key].parts)
            return f"{where}, with a {boost.colour} token: {extra}"
        case bag.Luck() as step:
            return _luck(m, step, move)
        case parts.Aim(index=index):
            return _aim(m, index, move)
    raise AssertionError(move)


def _play(m: AngelsMatch, key: str) -> str:
    card = m.pack.card[key]
    seen = previews.card(m, hero_of(m), key, boosted=False)
    facts = [f"cooldown {card.cooldown}"] + [plural_dice(seen["dice"])] * bool(seen["dice"])
    first = seen["parts"][0] if seen["parts"] else None
    if first and first["do"] != "move" and first["range"]:
        facts += [_outlook(m, each) for each in first["targets"] if len(each) > 1]
        facts += ["no target from here"] * (not first["targets"])
    return f"{card.name}: {wording.card(card)} ({'; '.join(facts)})"


def _named(m: AngelsMatch, key: str) -> str:
    s = m.state
    if key in s.enemies:
        return wording.figure(key, s.enemies[key].name)
    if key in s.things:
        thing, names = s.things[key], board_of(m).names
        if thing.beyond is None:
            return f"{wording.thing(thing.name)} at {names[thing.at]}"
        return f"{wording.thing(thing.name)} between {names[thing.at]} and {names[thing.beyond]}"
    return s.heroes[key].name


def _outlook(m: AngelsMatch, target: dict[str, float]) -> str:
    name = _named(m, str(target["id"]))
    if "success" in target:
        return f"{name}: {_odds(target)}"
    if str(target["id"]) in m.state.things:
        return f"{name}: {percent(target['hit'])} to set it off"
    return f"{name}: {percent(target['hit'])} to hurt, {percent(target['defeat'])} to destroy"


def _odds(seen: dict[str, float]) -> str:
    return f"{percent(seen['success'])} to open, {percent(seen['bust'])} to bust"


def _aim(m: AngelsMatch, index: int, move: Move) -> str:
    (key,) = move.args
    name = _named(m, key)
    if move.verb in _HELPS:
        return f"{_HELPS[move.verb]} {name}"
    seen = next(
        x for x in previews.part(m, hero_of(m), action_of(m), index)["targets"] if x["id"] == key
    )
    if move.verb == "interact":
        return f"Work on {name}: {_odds(seen)}"
    if move.verb != "attack":
        return f"{move.verb.capitalize()} {name}"
    if key in m.state.things:
        caught = " and ".join(m.state.heroes[x].name for x in seen["endangers"])
        return f"Blow up {name}" + f", which also hits {caught}" * bool(caught)
    result = f"{seen['damage']} damage" + ", which destroys it" * bool(seen["defeat"])
    others = " and ".join(_named(m, each) for each in seen["also"])
    return f"Attack {name}: {result}" + f"; also hits {others}" * bool(others)


def _luck(m: AngelsMatch, step: bag.Luck, move: Move) -> str:
    seen = previews.luck(m, step)
    if move == bag.DRAW:
        opens, busts = percent(seen["next"]["success"]), percent(seen["next"]["bust"])
        return f"Draw: {opens} to open it now, {busts} to bust"
    held = bag.plus(seen["kept"], seen["drawn"])
    kinds = (*map(TOKENS.index, move.args), WHITE)
    kept = tuple(n if kind in kinds else 0 for kind, n in enumerate(held))
    return f"{'Stop, and keep' if step.draws else 'Keep'} {wording.tokens(kept)}"
