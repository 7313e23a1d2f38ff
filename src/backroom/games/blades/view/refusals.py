"""Why a move that is not listed cannot be made, where a rule says so."""

from backroom.games.blades.rules import action, attempts, danger, gm, prepare, scores
from backroom.games.blades.state import GM, BladesMatch, attempt_of, obstacle_of
from backroom.games.blades.view import words

_FINAL_ONLY = ("push", "trade", "lead", "setup", "armor", "protect")
_GM_ONLY = ("end", "end-score", "next-score", "new-scene", "call", "no-roll")
_CHOICES = ("succeed", "overreach", "settle", "press-on", "abandon", "retry", "follow-up")


def why_not(m: BladesMatch, seat: str, text: str) -> str | None:
    verb, _, rest = text.partition(" ")
    if verb in _FINAL_ONLY and not m.options.srd:
        return f"`{verb}` belongs to the final edition. This table plays the quick-start sheet."
    if verb in ("hire", "coin") and m.options.srd:
        return f"`{verb}` belongs to the quick-start sheet. This table plays the final edition."
    if verb in _GM_ONLY and m.options.gm and seat != GM:
        return "Only the GM can do that."
    if verb == "coin":
        return "One coin raises only an answer below extreme, once, right after the roll."
    match m.step:
        case scores.Turn() | gm.Floor() if verb == "hire" and seat in m.state.sheets:
            if m.state.hired:
                return "The crew has already hired a gang, and can grow by only one size."
            if not m.state.sheets[seat].coin:
                return "A gang costs 1 coin, and you have none."
            return None if m.options.gm else "Scale plays no part at this obstacle."
        case gm.Floor() if gm.spent(m):
            return f"A bounded match allows {gm.MOST_BEATS} turns. It can now only be ended."
        case gm.Judge() if verb == "no-roll":
            return "A bigger risk has been taken, and must be rolled."
        case scores.Turn():
            return _at_an_obstacle(m, verb, rest)
        case gm.Judge() if verb == "call":
            if fixed := attempt_of(m).fixed:
                return f"The rules make this roll {fixed}."
            return "A position is controlled, risky or desperate. Only a question can be safe."
        case prepare.Prepare() as step:
            return _preparing(m, step, verb, rest)
        case action.Choose() as step if verb in _CHOICES:
            return _choosing(m, step, text)
        case danger.Face():
            if verb == "resist":
                return "A consequence can be resisted only once."
            if verb == "armor":
                return "Armor stops only harm to the body, and needs a box that is not yet marked."
            if verb == "ask":
                return "One able teammate can protect you, before you resist. Ask each only once."
    return None


def _choosing(m: BladesMatch, step: action.Choose, text: str) -> str:
    attempt = attempt_of(m)
    if text not in step.ways:
        result, position = attempt.result or 0, attempt.position
        brings = words.outcomes(position, srd=m.options.srd)[result]
        return f"That is no choice on {words.A_RESULT[result]} from a {position} position. {brings}"
    if not m.state.able(attempt.seat):
        return "Whoever is out of the scene keeps a success, and can do no more."
    if attempts.overtaken(m):
        return "A trouble clock has filled, and leaves no time for that."
    return f"A bounded match allows {action.MOST_RISKS} bigger risks from a desperate position."


def _at_an_obstacle(m: BladesMatch, verb: str, rest: str) -> str | None:
    """A secret approach is refused like one that is not there."""
    if verb == "setup" and m.state.setup:
        return "This obstacle is already set up."
    if verb in ("act", "setup"):
        if any(str(number) == rest for number, _ in scores.known_approaches(m)):
            return "That approach is lost at this obstacle. Try another way."
        return "The crew knows no such approach."
    if verb == "gather":
        asked = any(str(number) == rest for number, _ in m.state.answers)
        return (
            "That has been answered." if asked else f"{obstacle_of(m).name} has no such question."
        )
    return "Nobody else is left to act." if verb == "wait" else None


def _preparing(m: BladesMatch, step: prepare.Prepare, verb: str, rest: str) -> str | None:
    extras = step.extras
    if verb == "roll" and not rest:
        return "With level 3 harm you can act only with help, or by pushing."
    if verb == "ask":
        if extras.helper:
            return "Only one scoundrel can help with a roll."
        return "Ask a teammate who is in the scene and able to help, and ask each only once."
    if verb == "bargain" or (verb, rest) == ("push", "die"):
        if extras.bargain or "die" in extras.pushes:
            both = "A push or a bargain gives a die, once, and never both."
            return both if m.options.srd else "A roll takes one bargain at most."
        return "No such bargain is on offer, or you cannot pay its price."
    if verb == "push" and rest in extras.pushes:
        return "Each kind of push can be made once."
    if (verb, rest) == ("trade", "effect") and attempt_of(m).rolled:
        return "A bigger risk cannot be traded back for a better position."
    if verb == "trade":
        return "Position and effect trade by one step, once, and neither can pass its end."
    if verb == "push" and rest in ("effect", "on"):
        if rest == "on":
            return "Only level 3 harm, with no help, calls for a push to act."
        return "A push adds effect only to an action roll that has one, and not past extreme."
    if verb == "lead":
        return "A group action is called once, for an action roll, and needs a teammate to follow."
    if verb == "withdraw" and step.blow:
        return "The danger has struck. Roll, and then pay to avoid it or suffer it."
    if verb == "withdraw" and attempt_of(m).rolled:
        return "The dice have been thrown, so it is too late."
    if verb in ("withdraw", "clear") and m.options.bounded:
        return "Nothing can be taken back in a bounded match."
    return None
