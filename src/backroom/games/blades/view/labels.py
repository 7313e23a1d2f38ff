"""Each listed move in the players' words, with what it costs."""

from backroom.engine import Move, as_key, percent
from backroom.games.blades.content.score import Obstacle
from backroom.games.blades.dice import LEVELS, worse
from backroom.games.blades.rules import casting, danger, gm, information, pools, prepare, scores
from backroom.games.blades.state import BladesMatch, attempt_of, name_of, obstacle_of
from backroom.games.blades.view import seat_view, words

_PLAIN = {
    "wait": "Leave it to the others",
    "give-up": "Give up on this obstacle",
    "hire": "Hire a larger gang for this score (1 coin)",
    "pass": "Let the chance go",
    "withdraw": "Think again",
    "clear": "Take back what I added",
    "lead": "Lead a group action",
    "join": "Join in",
    "refuse": "No",
    "protect": "Step in and face it",
    "succeed": "Take the clean success",
    "overreach": "Overreach: +1 effect level, and the danger strikes",
    "settle": "Settle for success at −1 effect level",
    "press-on": "Do it, with a minor consequence",
    "abandon approach": "Abandon this approach",
    "abandon goal": "Abandon this goal",
    "follow-up": "Follow up from a controlled position",
    "give effect": "+1 effect level",
    "give position": "A better position",
    "new-scene": "Begin a new scene",
    "end-score": "End the score",
    "next-score": "Begin the next score",
    "end": "End the match",
    "no-roll": "No roll is needed",
    "call safe": "No danger",
    "ready": "Done recovering",
    "clear-stress": "Clear all stress",
    "restore-armor": "Restore armor",
    "recover": "Tick the healing clock",
}
_PUSHES = {
    "die": "Push for +1d",
    "effect": "Push for +1 effect level",
    "on": "Push to act despite the harm",
}


def label(m: BladesMatch, seat: str, move: Move) -> str:
    if move == "give-up" and scores.last_chance(m):
        return "Give up, and end the score"
    if move in _PLAIN:
        return _PLAIN[move]
    match move.verb, move.args:
        case "be", (key,):
            sheet = casting.ready_made(m, key)
            return f"Play {sheet.name}: {sheet.look}" if sheet.look else f"Play {sheet.name}"
        case "act" | "gather" | "setup", _:
            return _attempt(m, seat, move)
        case "call", (position,):
            return str(position).capitalize()
        case "go", (number,):
            place = m.pack.places[as_key(obstacle_of(m).next[number - 1])]
            hint = place.hint if isinstance(place, Obstacle) else None
            return f"{place.name}: {hint}" if hint else place.name
        case "trauma", (key,):
            return next(name for name in m.pack.traumas if as_key(name) == key)
        case "retry", _:
            return f"Take a bigger risk: a {worse(attempt_of(m).position)} roll"
        case "heal", (number,):
            return f"Heal {m.state.sheets[seat].harm[number - 1].name} outright"
        case "recover", (number,):
            return f"Tick the recovery clock of {m.state.sheets[seat].harm[number - 1].name}"
    match m.step:
        case information.Bribe(level=level):
            if move == "coin":
                return f"Spend 1 coin to make it {LEVELS[level + 1]}"
            return f"Take the {LEVELS[level]} answer"
        case danger.Price() | danger.Face() as step:
            return _facing(m, seat, step, move)
        case prepare.Prepare() as step:
            return _preparing(m, step, move)
    if move == prepare.HELP:
        return f"Help ({_stress(m, seat, prepare.HELP_STRESS)})"
    return f"Join in, and push for +1d ({_stress(m, seat, prepare.PUSH_STRESS)})"


def _stress(m: BladesMatch, seat: str, amount: int, already: int = 0) -> str:
    breaks = m.state.sheets[seat].stress + already + amount >= m.options.stress_boxes
    return f"{amount} stress, which brings trauma" if breaks else f"{amount} stress"


def _attempt(m: BladesMatch, seat: str, move: Move) -> str:
    (what,) = move.args
    if isinstance(m.step, gm.Floor):
        name = m.pack.action_by_key[what].name
        rated = f"{name} {m.state.sheets[seat].actions.get(what, 0)}"
        return {"act": "", "gather": "Gather information with ", "setup": "Set up with "}[
            move.verb
        ] + rated
    attempt = scores.attempt_at(m, seat, move.verb, what)  # type: ignore[arg-type]
    seen = seat_view.prospect(m, seat, attempt.purpose, what)
    facts = [seen.pool[0][0], words.dice(seen.dice).split(" (")[0], seen.position]
    if isinstance(seen.success, float):
        facts.append(f"{percent(seen.success)} to succeed")
    return f"{'As a set-up: ' * (move.verb == 'setup')}{attempt.goal} ({', '.join(facts)})"


def _preparing(m: BladesMatch, step: prepare.Prepare, move: Move) -> str:
    match move.verb, move.args:
        case "ask", (other,):
            return f"Ask {name_of(m, other)} for {'help' if m.options.srd else 'backup'}: +1d"
        case "bargain", (number,):
            bargain = m.state.bargains[number - 1]
            price = words.price(m, bargain)
            return f"Devil’s Bargain for +1d: {bargain.name}" + f" ({price})" * bool(price)
        case "push", (what,):
            owed = prepare.PUSH_STRESS * len(step.extras.pushes)
            return f"{_PUSHES[what]} ({_stress(m, step.seat, prepare.PUSH_STRESS, owed)})"
        case "trade", (given,):
            steps = 1 if given == "position" else -1
            position = worse(pools.position(m, step.extras), steps)
            return f"Trade: {position}, for {'+1' if steps > 0 else '−1'} effect level"
    dice = pools.total(step.pool(m))
    return f"Roll {words.dice(dice)}" if dice > 0 else "Roll 2 dice, and keep the worse"


def _facing(m: BladesMatch, seat: str, step: danger.Price | danger.Face, move: Move) -> str:
    blow = step.blow
    if move == danger.ACCEPT:
        return f"Suffer it: {words.blow(m, blow)}"
    if isinstance(step, danger.Price):
        return f"Avoid it: take {_stress(m, seat, step.stress)}"
    if move.verb == "ask":
        return f"Ask {name_of(m, move.args[0])} to protect you"
    left = blow.at(0) if move == danger.RESIST and blow.danger.avoidable else blow.lessened()
    gain = f"to make it {words.blow(m, left)}" if left.danger.severity else "to avoid it"
    if move == danger.ARMOR:
        return f"Mark armor {gain}"
    return f"Resist with {blow.danger.attribute.capitalize()} {gain}"
