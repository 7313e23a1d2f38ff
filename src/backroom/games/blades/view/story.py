"""Each event as a line of the story."""

from collections.abc import Callable, Sequence

from backroom.engine import Data, listed, plural
from backroom.games.blades import words
from backroom.games.blades.dice import EFFECT_LEVELS, LEVELS, shifted, total
from backroom.games.blades.view.abilities import story as abilities
from backroom.games.blades.view.campaign import story as campaign
from backroom.games.blades.view.characters import story as characters
from backroom.games.blades.view.crew import story as crew
from backroom.games.blades.view.desk import story as desk
from backroom.games.blades.view.downtime import story as downtime
from backroom.games.blades.view.job import story as job
from backroom.games.blades.words import sentence

_PLAIN = {
    "score": "{name}. {premise}",
    "obstacle": "{name}. {scene}",
    "sprung": "{name}! {text}",
    "ending": "{name}. {text}",
    "correction": "{who} changes {what}",
    "withdrawn": "{who} thinks better of it.",
    "no_roll": "The GM says that {who} needs no roll.",
    "refusal": "{who} says no.",
    "offer": "{who} offers a Devil’s Bargain: {name}",
    "bargain": "{who} takes the Devil’s Bargain: {name}",
    "joined": "{who} follows {whom}’s lead.",
    "helped": "{who}’s die goes to {whom}.",
    "setback": "The work left undone makes this obstacle harder: {text}",
    "time_lost": "The crew is behind, and loses more time.",
    "protect": "{who} steps in front of {whom}.",
    "armor": "{who} marks armor.",
    "armor_restored": "{who} restores their armor.",
    "avoided": "{who} avoids it: {name}",
    "lasting_effect": "{who} is left with a lasting effect: {name}",
    "worsened": "{who} suffers it again, and recovery starts over at 0 of {segments}: {name}",
    "no_room": "{who}’s sheet is too full to take any more: {name}",
    "healed": "{who} is healed: {name}",
    "coin": "{who} spends a coin to learn more.",
    "hired": "{who} pays a coin to hire a larger gang for this score.",
    "discovery": "A new way opens: {name}",
    "scene": "A new scene begins.",
    "score_ended": "Score {number} is over, and the crew lies low.",
    "next_score": "Score {number} begins.",
    "closed": "The GM closes the book.",
    "closed_by_all": "The table closes the book.",
}
_TRIES = {"act": "tries to", "gather": "gathers information with", "setup": "sets up with"}
_BENEFITS = {"effect": "more effect", "position": "a better position"}
_WHY = {
    "help": " for helping",
    "push": " for pushing",
    "lead": " for leading",
    "resist": " for resisting",
    "strain": " from the strain",
    "ability": " for an ability",
    "effort": " for the effort",
    "flashback": " for the flashback",
    "entanglement": " from the entanglement",
    "engagement": " for the engagement",
    "vice": " for going without their vice",
    "ritual": " for the ritual",
    "treatment": " for the treatment",
}
_WAYS = {
    "overreach": "{who} overreaches.",
    "settle": "{who} settles for less.",
    "press-on": "{who} presses on.",
    "abandon approach": "{who} abandons that approach.",
    "abandon goal": "{who} abandons the goal.",
    "follow-up": "{who} sees a chance to follow up.",
    "retry": "{who} takes a bigger risk: a {position} roll.",
}


def _ended(template: str) -> Callable[[Data], str]:
    """A line that ends in a user's text gets a full stop only if that has none."""
    return lambda d: sentence(template.format_map(d))


def _cast(d: Data) -> str:
    told = sentence(f"{d['who']} joins the crew. {d['look'] or ''}".strip())
    if extras := d.get("brings"):
        return f"{told} Unlike a new scoundrel, they come with {listed(extras)}."
    if dots := ", ".join(f"{name} {n}" for name, n in d.get("effects", ())):
        return f"{told} Their effect dots follow from their actions: {dots}."
    lacking = " With no effect dots, they roll the worse of two dice for effect and to resist."
    return told + lacking * bool(d.get("no_effects"))


def _attempt(d: Data) -> str:
    goal = f": {d['goal']}" * bool(d["goal"])
    return sentence(f"{d['who']} {_TRIES[d['purpose']]} {d['action']}{goal}")


def _call(d: Data) -> str:
    start = "The GM changes the call" if d["revised"] else "The GM calls it"
    if d["position"] is None:
        return f"{start}: no danger."
    level = "" if d["level"] is None else f", {EFFECT_LEVELS[d['level']]} effect"
    return sentence(f"{start}: {d['position']}{level}. The danger: {d['danger']}")


def _faces(d: Data) -> str:
    return words.faces(d["faces"], total(d["pool"]))


def _rolled(d: Data, what: str) -> str:
    return f"{d['who']} rolls {_faces(d)} {what} ({words.parts(d['pool'])})"


def _levelled(d: Data, what: str, names: Sequence[str] = LEVELS) -> str:
    told = f"{_rolled(d, what)}: {words.A_RESULT[d['result']]}"
    if not d.get("shifts"):
        return f"{told}."
    level = names[shifted(d["result"], total(d["shifts"]))]
    return f"{told}, which counts as {level} ({words.shifts(d['shifts'])})."


def _quick_roll(d: Data) -> str:
    about = f" for “{d['about']}”" * bool(d["about"])
    result = f"{words.A_RESULT[d['result']]}. {words.FORTUNES[d['result']]}"
    return f"{d['who']} rolls {_faces(d)}{about}: {result}"


def _outcome(d: Data) -> str:
    text = words.outcomes(d["position"], srd=d["srd"])[d["result"]]
    return f"{d['position'].capitalize()}, {words.RESULTS[d['result']].lower()}. {text}"


def _stress(d: Data) -> str:
    if d["amount"] < 0:
        return f"{d['who']} clears {-d['amount']} stress."
    why = _WHY.get(d["why"], "")
    return f"{d['who']} takes {d['amount']} stress{why}: {d['total']} of {d['boxes']}."


def _trauma(d: Data) -> str:
    after = "That is one too many: they retire." if d["retires"] else "They are out of this scene."
    return f"{d['who']} suffers a trauma: {d['name']}. {after}"


def _harm(d: Data) -> str:
    moved = " Its row was full, so it moved up." * d["moved_up"]
    if d["level"] > 3:
        return f"{d['who']} suffers fatal harm, and dies: {sentence(d['name'])}{moved}"
    return f"{d['who']} suffers level {d['level']} harm: {sentence(d['name'])}{moved}"


def _consequence(d: Data) -> str:
    after = {
        "complication": "",
        "position": f" {d['who']} is in a worse position for the next attempt.",
        "opportunity": " That approach is lost.",
        "reduced": " The effect is one level less.",
    }[d["what"]]
    return sentence(f"It comes true: {d['name']}") + after


def _tick(d: Data) -> str:
    full = " The clock is full." * (d["ticks"] == d["segments"])
    return f"{d['name']}: {d['ticks']} of {d['segments']}.{full}"


def _answer(d: Data) -> str:
    grade = words.grade(d["level"], srd=d["srd"])
    told = f"{d['who']} gets {'an' if grade[0] in 'aeiou' else 'a'} {grade} answer"
    if d["text"]:
        return f"{told}. {d['text']}"
    return f"{told}, and the GM must be honest. {words.ANSWERS[d['level']]}"


def _left(d: Data) -> str:
    how = "The crew is past" if d["overcome"] else "The crew is beaten by"
    if d.get("how") == "gave_up":
        how = "The crew gives up on"
    return f"{how} “{d['name']}”. {d['text'] or ''}".strip()


def _recovery(d: Data) -> str:
    clock = f"recovery from {d['name']}" if d["name"] else "healing clock"
    eased = " All harm drops a level." * (not d["name"] and d["ticks"] == d["segments"])
    return f"{d['who']}’s {clock}: {d['ticks']} of {d['segments']}.{eased}"


LINES: dict[str, Callable[[Data], str]] = {
    **{kind: _ended(template) for kind, template in _PLAIN.items()},
    "cast": _cast,
    "attempt": _attempt,
    "call": _call,
    "backup": lambda d: f"{d['who']} {'assists' if d['srd'] else 'backs up'} {d['whom']}.",
    "action_roll": lambda d: _levelled(d, "for the action", words.A_RESULT),
    "effect_roll": lambda d: _levelled(d, "for the effect"),
    "fortune_roll": lambda d: _levelled(d, "for fortune", words.A_RESULT),
    "resistance_roll": lambda d: _levelled(d, "to resist"),
    "quick_roll": _quick_roll,
    "outcome": _outcome,
    "outclassed": lambda d: (
        f"One side is outclassed, so {d['who']}’s result is {LEVELS[d['level']]}, with no roll."
    ),
    "choice": lambda d: _WAYS[d["way"]].format_map(d),
    "effect": lambda d: f"{d['who']}’s effect is {d['level']}: {plural(d['segments'], 'segment')}.",
    "set_up": lambda d: f"{d['who']}’s set-up gives the crew {_BENEFITS[d['benefit']]}.",
    "danger": lambda d: sentence(
        f"The danger strikes {d['who']}{', harder than feared' * d['greater']}: {d['name']}"
    ),
    "consequence": _consequence,
    "stress": _stress,
    "trauma": _trauma,
    "harm": _harm,
    "tick": _tick,
    "clock": lambda d: f"A clock goes on the table: {d['name']}, {d['ticks']} of {d['segments']}.",
    "answer": _answer,
    "left": _left,
    "recovery": _recovery,
    **characters.LINES,
    **crew.LINES,
    **job.LINES,
    **downtime.LINES,
    **desk.LINES,
    **campaign.LINES,
    **abilities.LINES,
}
