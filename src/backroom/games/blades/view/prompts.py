"""What is being asked, and of whom."""

from backroom.engine import listed
from backroom.games.blades.dice import LEVELS
from backroom.games.blades.rules import (
    action,
    bookkeeping,
    casting,
    danger,
    effect,
    gm,
    information,
    prepare,
    scores,
)
from backroom.games.blades.state import GM, BladesMatch, attempt_of, name_of
from backroom.games.blades.view import words

_ROLLS = {"action": "the action roll", "fortune": "a fortune roll", "effect": "the effect roll"}


def prompt(m: BladesMatch, seat: str | None) -> str:
    if seat is not None and seat in m.waiting:
        return _to_the_asked(m, seat)
    names = [name_of(m, each) for each in m.waiting if each != GM]
    if isinstance(m.step, gm.Judge) or not names:
        names = ["the GM"]
    joint = "or" if isinstance(m.step, scores.Turn | scores.Fork | gm.Floor) else "and"
    return f"Waiting for {listed(names, joint)} to {_doing(m)}."


def _doing(m: BladesMatch) -> str:
    match m.step:
        case casting.Cast():
            return "pick a scoundrel"
        case gm.Judge():
            return "name the danger" if attempt_of(m).fixed else "set the position and the danger"
        case prepare.Prepare(roll=roll):
            return "roll to resist" if roll == "resist" else f"make {_ROLLS[roll]}"
        case prepare.Favour() | prepare.Rally() | danger.Shield():
            return "say yes or no"
        case danger.Price() | danger.Face():
            return "face the danger"
        case bookkeeping.Trauma():
            return "name a trauma"
        case gm.Respite():
            return "begin the next score" if m.waiting == (GM,) else "finish recovering"
        case gm.Floor() if m.waiting == (GM,):
            return "end the match" if gm.spent(m) else "begin a new scene"
        case scores.Fork():
            return "choose the way on"
        case scores.Turn() | gm.Floor():
            return "act"
    return "choose"


def _to_the_asked(m: BladesMatch, seat: str) -> str:
    you = name_of(m, seat)
    match m.step:
        case casting.Cast():
            return "Pick a scoundrel, or make your own."
        case gm.Floor() if gm.spent(m):
            return f"This match has had its {gm.MOST_BEATS} turns. Bring the story to an end."
        case gm.Floor() if m.waiting == (GM,):
            return "Nobody is left in this scene. Begin a new one, or end the score."
        case gm.Floor() if seat == GM:
            return "Set the scene. A player’s next action will come to you for a call."
        case gm.Floor() if casting.uncast(m, seat):
            return "Pick a scoundrel, make your own, or bring one from a file."
        case gm.Floor() | scores.Turn() if m.state.opening == seat:
            return f"{you}, follow up from a controlled position, or let the chance go."
        case gm.Floor() | scores.Turn():
            return f"What does {you} do?"
        case gm.Judge():
            return _to_the_gm(m)
        case gm.Respite() if seat == GM:
            return "The score is over. Let the crew recover, then begin the next or end the match."
        case gm.Respite():
            return f"The score is over. How does {you} recover?"
        case scores.Fork():
            return "Which way does the crew go?"
        case prepare.Prepare() as step:
            return _to_the_roller(m, step)
        case prepare.Favour():
            whom = name_of(m, prepare.beneath(m, prepare.Prepare).seat)
            return f"{whom} asks for help. Will {you} take 1 stress to give them +1d?"
        case prepare.Rally():
            whom = name_of(m, attempt_of(m).seat)
            return f"{whom} leads a group action. Does {you} roll too, and share the result?"
        case action.Choose():
            attempt = attempt_of(m)
            result = words.A_RESULT[attempt.result or 0]
            return f"That is {result} from a {attempt.position} position. What does {you} do?"
        case danger.Price(blow=blow, stress=stress):
            return f"Take {stress} stress to avoid {words.quoted(blow.danger.name)}, or suffer it?"
        case danger.Face(blow=blow):
            return f"{you} faces {words.quoted(blow.danger.name)}: {words.blow(m, blow)}. What now?"
        case danger.Shield():
            blow = prepare.beneath(m, danger.Face).blow
            what = words.quoted(blow.danger.name)
            return f"Will {you} face {what} in {name_of(m, blow.seat)}’s place?"
        case bookkeeping.Trauma():
            return f"{you} has marked the last stress box. Which trauma does it leave?"
        case information.Bribe(level=level):
            return f"The answer will be {LEVELS[level]}. A coin would make it {LEVELS[level + 1]}."
        case effect.SetUp():
            return "The set-up works. What do those who follow through get?"
    raise AssertionError(m.step)


def _to_the_gm(m: BladesMatch) -> str:
    attempt = attempt_of(m)
    who, how = name_of(m, attempt.seat), m.pack.action_by_key[attempt.action].name
    if attempt.rolled:
        return f"{who} takes a bigger risk. Name the danger of this {attempt.fixed} roll."
    aim = {"act": "", "gather": " to gather information", "setup": " as a set-up"}[attempt.purpose]
    wish = words.sentence(
        f"{who} wants to roll {how}{aim}" + f": {attempt.goal}" * bool(attempt.goal)
    )
    if attempt.fixed:
        return f"{wish} It is a follow-up, so it is {attempt.fixed}. Name the danger."
    return f"{wish} Set the position and name the danger."


def _to_the_roller(m: BladesMatch, step: prepare.Prepare) -> str:
    if step.needs_help(m):
        return f"{name_of(m, step.seat)} is too badly hurt to act without help or a push."
    if step.blow:
        what = words.quoted(step.blow.danger.name)
        return f"Roll to resist {what}. You will see the price before you pay."
    return f"Add what you can to {_ROLLS[step.roll]}, then roll."
