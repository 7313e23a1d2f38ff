"""Each event as a line of the story."""

from collections.abc import Callable

from backroom.engine import Data, listed, plural
from backroom.games.angels import reasons, wording
from backroom.games.angels.dice import FACES
from backroom.games.angels.rules.strikes import BARREL_DAMAGE
from backroom.games.angels.wording import thing

_CAUSES = {"time": "time ran out", "down": "every hero is down"}  # for events stored without one


def _enemy(d: Data) -> str:
    return wording.figure(d["enemy"], d["name"])


def _opening(name: str) -> str:
    """A name, capitalized for the start of a sentence."""
    said = thing(name)
    return said[:1].upper() + said[1:]


def _enemy_phase(d: Data) -> str:
    side = f", by the card’s {d['side']} side" * (d["side"] not in d["acting"])
    return f"The {' and '.join(d['acting'])} enemies act{side}."


def _refilled(d: Data) -> str:
    others = " and those beside other things" * d["swept"]
    return f"No set can be made, so the spent tokens{others} go back in the bag."


def _play(d: Data) -> str:
    return f"{d['who']} plays {d['name']}{', boosted' * d['boosted']}."


def _roll(d: Data) -> str:
    faces = "; ".join(FACES[face].name for face in d["faces"])
    return (
        f"{d['who']} rerolls “{FACES[d['again']].name}”: {faces}."
        if d["again"]
        else f"{d['who']} rolls: {faces}."
    )


def _gain(d: Data) -> str:
    changes = [
        (d["shields"], plural(abs(d["shields"]), "shield")),
        (d["focus"], f"{abs(d['focus'])} focus"),
    ]
    told = (f"{'gains' if by > 0 else 'loses'} {what}" for by, what in changes if by)
    return f"{d['who']} {' and '.join(told)}."


def _hit(d: Data) -> str:
    blow = f"{_opening(d['by'])} hits {_enemy(d)} for" if d["by"] else f"{_enemy(d)} takes"
    blocked = f", less {d['blocked']} for its shields" * bool(d["blocked"])
    left = f"{d['left']} health left" if d["left"] else "destroyed"
    return f"{blow} {d['hits']}{blocked}: {left}."


def _caught(d: Data) -> str:
    toll = reasons.toll(BARREL_DAMAGE, d["shields"], d["cards"])
    return f"The blast catches {d['who']} for {BARREL_DAMAGE}: {toll}."


def _mission_over(d: Data) -> str:
    if d["how"] == "won":
        return "The team completes its mission."
    told = f"The team fails its mission: {d.get('cause') or _CAUSES[d['how']]}."
    if lost := d.get("taken_back"):
        told += f" What this attempt earned is taken back: {listed(lost)}."
    return told + " The campaign goes on without its rewards." * bool(d.get("forfeits"))


def _enemy_move(d: Data) -> str:
    went = reasons.movement(d["route"], d["outcome"], reasons.chosen(d["why"]))
    return f"{_enemy(d)} {went} ({reasons.explain(d['why'])})."


def _enemy_attack(d: Data) -> str:
    blow = reasons.attack(d["who"], d["damage"], d["unblockable"], d["shields"], d["cards"])
    return f"{_enemy(d)} {blow} ({reasons.explain(d['why'])})."


def _decision(d: Data) -> str:
    mark = f" {d['who']} earns a {d['mark']} mark." * bool(d["mark"])
    return f"{d['question']} {d['who']}: {d['answer']} {d['result']}{mark}"


def _pushed(d: Data) -> str:
    if len(d["route"]) == 1:
        return f"{d['who']} shoves {_enemy(d)}, which has nowhere to go."
    return f"{d['who']} pushes {_enemy(d)} to {d['route'][-1]}."


def _turns(d: Data) -> str:
    verb = "gains" if d["change"] > 0 else "loses"
    return f"The team {verb} {plural(abs(d['change']), 'turn')}: {d['left']} left."


def _piece(d: Data) -> str:
    return wording.any_figure(d["piece"], d["name"])


def _blow(d: Data) -> str:
    if d.get("enemy"):
        return f"{wording.figure(d['enemy'], d['by'])} attacks {d['who']} for {d['damage']}"
    hits = f"{_opening(d['by'])} hits {d['who']} for" if d["by"] else f"{d['who']} takes"
    return f"{hits} {d['damage']}"


def _ally_hit(d: Data) -> str:
    left = f"{d['left']} health left" if d["left"] else "no health left"
    return f"{_blow(d)}: {left}" + (f" ({reasons.explain(d['why'])})." if "why" in d else ".")


def _shoved(d: Data) -> str:
    verb = "pulls" if d["how"] == "pull" else "pushes"
    where = f" to {d['route'][-1]}" if d["route"][1:] else ", to no effect"
    return f"{d['who']} {verb} {_piece(d)}{where}."


def _status(d: Data) -> str:
    if not d["left"]:
        return f"{_piece(d)} is rid of {d['status']}."
    change = f"{'gains' if d['change'] > 0 else 'loses'} {abs(d['change'])} {d['status']}"
    total = "" if d["left"] == d["change"] else f", and has {d['left']}"
    return f"{_piece(d)} {change}{total}."


LINES: dict[str, str | Callable[[Data], str]] = {
    "campaign": "{name}. {premise}",
    "recruit": "{who}, {role}, joins the team.",
    "mission": "Mission {number}: {name}. {brief}",
    "eased": lambda d: (
        f"The team knows this ground by now, so the mission is {plural(d['steps'], 'step')} easier."
    ),
    "stage": "{name}. {goal} Turns: {turns}.",
    "cutscene": "{text}",
    "correction": "{what}",
    "behaviour": "The enemies now follow “{name}”.",
    "round": "A new round: every hero is ready.",
    "concentrate": "{who} concentrates.",
    "stands": "{who} gets back up.",
    "recovered": "{who} shakes off {name}.",
    "wound": "{who} draws {name}, which takes slot {slot}.",
    "down": "{who} has no slot for {name}, and goes down.",
    "token": "{who} draws {colour}.",
    "bust": "A second white: this action’s tokens go back in the bag.",
    "no_damage_cards": "No damage card is left to draw, so the rest does no harm.",
    "unlocked": "{who} unlocks {name}.",
    "scar": "{who} takes a scar: {name}.",
    "turn": lambda d: d["who"] + (" spends the turn getting up." if d["down"] else "’s turn."),
    "enemy_phase": _enemy_phase,
    "refilled": _refilled,
    "explosion": lambda d: f"{_opening(d['name'])} at {d['at']} explodes.",
    "play": _play,
    "roll": _roll,
    "gain": _gain,
    "rest": lambda d: f"{d['who']} rests" + f" {d['times']} times" * (d["times"] != 1) + ".",
    "move": lambda d: (
        f"{d['who']} moves {plural(len(d['route']) - 1, 'step')} to {d['route'][-1]}."
    ),
    "hit": _hit,
    "pushed": _pushed,
    "stun": lambda d: f"{d['who']} stuns {_enemy(d)}.",
    "stunned": lambda d: f"{_enemy(d)} is stunned, and misses its activation.",
    "caught": _caught,
    "interact": lambda d: (
        f"{d['who']} works on {thing(d['name'])}, with up to {plural(d['draws'], 'draw')}."
    ),
    "stopped": lambda d: (
        f"{d['who']} leaves {wording.tokens(d['kept'])} beside {thing(d['name'])}."
    ),
    "success": lambda d: (
        f"Three of a kind: {d['who']} {'cracks' if d['what'] == 'console' else 'opens'} "
        f"{thing(d['name'])}."
    ),
    "removed": lambda d: f"{_opening(d['name'])} {'opens' if d['door'] else 'is gone'}.",
    "spawn": lambda d: f"{_enemy(d)} appears at {d['at']}.",
    "turns": _turns,
    "enemy_move": _enemy_move,
    "enemy_attack": _enemy_attack,
    "enemy_opens": lambda d: f"{_enemy(d)} opens {thing(d['what'])}.",
    "enemy_scatters": lambda d: f"{_enemy(d)} scatters the tokens beside {thing(d['what'])}.",
    "enemy_jams": lambda d: f"{_enemy(d)} jams {d['who']} ({reasons.explain(d['why'])}).",
    "decision": _decision,
    "acquired": lambda d: (
        f"{d['name']} joins the team." if d["companion"] else f"The team gains a card: {d['name']}."
    ),
    "kit": lambda d: f"{d['who']} {'takes' if d['taken'] else 'leaves'} {d['name']}.",
    "mission_over": _mission_over,
    "rule": "{text}",
    "goal_met": "Done: {text}",
    "ally": "{name} is at {at}, on the team’s side.",
    "ally_hit": _ally_hit,
    "harmed": lambda d: f"{_blow(d)}: {reasons.toll(d['damage'], d['shields'], d['cards'])}.",
    "healed": lambda d: f"{d['by']} heals {_piece(d)} by {d['gain']}: {d['left']} health.",
    "shoved": _shoved,
    "status": _status,
    "advances": lambda d: f"{_piece(d)} walks to {d['route'][-1]}.",
}
