"""The log as a story: a line for each event, and the recap."""

from collections.abc import Callable, Sequence
from typing import Any

from backroom.engine import Data, Event, listed, plural, plural_dice
from backroom.games.violet.sets import faces_in_words, in_words
from backroom.games.violet.state import Heist


def _epilogue(data: Data) -> str:
    take = f"The take is {plural_dice(data['width'])} for a Crew of {data['rogues']}."
    return f"{data.get('why', take)} {data['scene']}".strip()


def record(pulled: int, won: int, take: int) -> str:
    return f"{plural(pulled, 'heist')}, {won} won, and a take of {plural_dice(take)}"


def _returns(data: Data) -> str:
    past = record(data["pulled"], data["won"], data["take"])
    return f"{data['who']} is back, after {past}." if data["pulled"] else f"{data['who']} is here."


# A Crime or a Threat is told by its name, or with `_set` by its name and dice.
LINES: dict[str, str | Callable[[Data], str]] = {
    "cast": "{who} is in: {traits}.",
    "recruit": "{who} joins the Crew: {traits}.",
    "partner": "{mate} brings in {who}: {traits}.",
    "recast": "{was} makes way for {who}: {traits}.",
    "returns": _returns,
    "retrained": "This heist has no {was}, so {who} is {trait} instead.",
    "known": "The House knows {who} of old.{gains}",
    "promoted": "{crime} steps out of the background.",
    "phase": "{name}. {scene}",
    "action": "{who} takes an Action.",
    "forfeit": "{who} is pinned down, and lets an Action go.",
    "roll": "{who} rolls {faces}.",
    "reroll": "{who} rerolls {picked} and gets {faces}.{gains}",
    "chase": "{who} rerolls a {picked} {times} and gets a {faces}.{gains}",
    "explode": "The {face}s add more dice: {faces}.",
    "crime": "{who} lines up {crime_set}.",
    "payout": "The Payout rises to {set}.",
    "stake": "{who} stakes {crime} on {objective}.",
    "objective_done": "Done: {objective}.",
    "objective_failed": "The Crew falls short: {objective}.",
    "shortfall": "{objective} was left undone, and brings {threat_set}.",
    "strike": "{who} goes after {threat} with {set}.",
    "sacrifice": "{who} gives up {crime} against {threat}.",
    "spend_die": "{who} spends a die of {crime} against {threat}.",
    "weakened": "{threat} is down to {threat_dice}.",
    "threat_gone": "{who} puts an end to {threat}.",
    "house_roll": "The House rolls {faces}{fixed}{remainder}.",
    "bonus_objective": "The House rolls {faces} and sets a new Objective. {objective}: "
    "{need} dice of {pips}.",
    "aim_crime": "{by} aims {set} at {who}'s {crime}.",
    "aim_rogue": "{by} aims {set} at {who}, who has no Crime to hide behind.",
    "destroyed": "{who} loses {crime}.",
    "threat": "Trouble: {threat_set}.",
    "threat_roll": "{threat} rolls {faces}.",
    "pressure": "{threat} puts {who} under Pressure.",
    "squeeze": "{rule}: the opposition closes in.",
    "squeezed": "{who} loses {crime} to {rule}.",
    "worn": "{rule} wears {who}'s {crime} down to {crime_dice}.",
    "squeeze_gain": "{rule} gives the House {dice}.",
    "compromised": "{who} is compromised.{gains}",
    "killed": "{threat} kills {who}.",
    "house_missed": "The House comes up empty and gains {cost}. Its pool is {pool}.",
    "house_done": "The House's pool is {pool}.",
    "noticed": "That is one Flash too many: the House takes a turn after it.",
    "flash": "Flash! {who} burns down to {pool}: {trait}.",
    "set_aside": "{who} holds on to their dice.",
    "follow_up": "{who} goes again, with {dice}.",
    "more_dice": "{trait} adds {dice}.",
    "borrow": "{who} borrows {mate}'s pool of {dice}.",
    "bribe": "{who} cuts a deal behind the Crew's back.{gains}",
    "calm": "{who} keeps a cool head, and all Pressure lifts.",
    "extend": "{who} builds {crime} up to {crime_dice}.",
    "fire": "{who} fires at {threat}: {faces}.",
    "form": "{trait}: {who} makes it {set}.",
    "innocent": "{who} looks so harmless that the attack comes to nothing.",
    "kindly": "{mate} will not forget it: {who} may act with {dice}.",
    "laid_back": "{who} shrugs, and the House's pool falls to {pool}.",
    "name_face": "{who} is counting on {face}s.",
    "scrap": "{who} scraps {crime} for parts.",
    "sneak": "{who} gives up {crime} to undermine every Threat.",
    "swap": "{who} takes {set} from the Payout, and leaves {payout}.",
    "chase_threat": "The Payout draws a tail: {threat_set}.",
    "burn": "{who} gets rid of {crime}.",
    "protect": "{who} covers {crime} for this turn.",
    "bonus": "{who} pockets a Bonus of {set}.",
    "pay_payout": "{who} buys their way out with a die of the Payout.{left}",
    "pay_bonus": "{who} buys their way out with a Bonus of {set}.",
    "escaped": "No Crime is left to trace and nobody is following. The Crew is away.",
    "caught": lambda data: data.get("why", "The Crew does not get away."),
    "epilogue": _epilogue,
    "since": "Since then, {who} has been busy: {crimes}.",
    "no_twist": "The House rolls {faces}. That is the end of it.",
    "twist": "The House rolls {faces}. {scene}",
    "the_end": lambda data: f"{data['summary']} {data.get('why', '')}".strip(),
    "scene_rule": "{text}",
    "route": "{text}",
    "fewer_dice": "{trait} takes away {dice}.",
    "burnt": "{rule} burns {who} down to {pool}.",
    "given": "{rule}: {who} gains {crime_set}.",
    "brought": "{rule} brings {threat_set}.",
    "relieved": "{rule} takes the Pressure off {who}.",
    "house_loses": "{rule} costs the House {dice}.",
    "actions_gained": "{rule} gives the Crew {actions}.",
    "actions_lost": "{rule} costs the Crew {actions}.",
    "payout_lost": "{rule} leaves the Payout with {width}.",
    "easier": "{rule}: {objective} needs {number} less.",
    "harder": "{rule}: {objective} needs {number} more.",
    "mark": "{rule}: {mark} is now {number}.",
    "renamed": "{was} is now called {name}.",
    "correction": "Correction: {text}",
}
_BOOKKEEPING = {
    "action",
    "aim_crime",
    "aim_rogue",
    "chase",
    "explode",
    "fewer_dice",
    "follow_up",
    "form",
    "house_done",
    "house_missed",
    "house_roll",
    "more_dice",
    "name_face",
    "renamed",
    "reroll",
    "roll",
    "scene_rule",
    "set_aside",
    "squeeze_gain",
    "stake",
    "threat_roll",
}


def line_values(data: Data) -> Data:
    said = {"left": "", **data}
    for key, value in data.items():
        said |= _phrases(key, value)
    return said


def _phrases(key: str, value: Any) -> dict[str, str]:
    match key:
        case "crime" | "threat":
            name, dice = value["name"], in_words(*value["set"])
            return {key: name, f"{key}_set": f"{name} ({dice})", f"{key}_dice": dice}
        case "by":
            return {key: value["name"] if value else "The House"}
        case "set" | "payout":
            return {key: in_words(*value)}
        case "faces" | "picked":
            return {key: faces_in_words(value) or "no dice"}
        case "fixed":
            return {key: f", with {faces_in_words(value)} fixed" if value else ""}
        case "remainder":
            return {key: f", and adds the leftover {faces_in_words(value)}" if value else ""}
        case "cost":
            return {"gains": f" The House gains {value}." if value else ""}
        case "left":
            return {key: f" It is down to {plural_dice(value)}."}
        case "tries":
            return {"times": "once" if value == 1 else f"{value} times"}
        case "dice" | "width":
            return {key: plural_dice(value)}
        case "actions":
            return {key: plural(value, "Action")}
        case "traits":
            return {key: listed(value)}
        case "crimes":
            return {key: listed(crime["name"] for crime in value)}
        case "pips":
            return {key: listed((f"{face}s" for face in value), "or")}
    return {}


def recap(m: Heist, events: Sequence[Event]) -> str:
    """The story without its dice, with each Crime and Threat under the last name it was given."""
    names = {e["data"]["id"]: e["data"]["name"] for e in events if e["kind"] == "renamed"}
    lines = [m.pack.name, "=" * len(m.pack.name), "", m.pack.premise, ""]
    for event in events:
        kind, data = event["kind"], event["data"]
        if kind == "phase":
            lines += ["", data["name"], "-" * len(data["name"]), data["scene"], ""]
        elif kind == "note":
            lines.append(f"[{event['text']}]")
        elif kind not in _BOOKKEEPING:
            renamed = {
                key: value | {"name": names[value["id"]]}
                for key, value in data.items()
                if isinstance(value, dict) and value["id"] in names
            }
            lines.append(m.game.describe(kind, data | renamed))
    return "\n".join([*lines, ""])
