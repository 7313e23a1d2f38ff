"""The events of the GM's desk, as lines of the story."""

from collections.abc import Callable, Sequence

from backroom.engine import Data, plural
from backroom.games.blades import words
from backroom.games.blades.dice import signed
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.tables import PROGRESS

_MANEUVERS = {  # alone, and with another faction
    "hold": ("a tighter grip", "a tighter grip, at the cost of {}"),
    "weaken": ("a blow at an enemy", "a blow at {}"),
    "expose": ("an enemy laid open", "{} laid open to attack"),
    "claim": ("a claim seized", "a claim seized from {}"),
    "spy": ("questions asked", "questions asked about {}"),
    "goal": ("a goal reached", "a goal reached, against {}"),
    "asset": ("a new asset", "a new asset, from {}"),
    "favor": ("a favor called in", "a favor called in from {}"),
    "pressure": ("pressure applied", "pressure on {}"),
}


def status(value: int) -> str:
    return f"{signed(value) if value else 0} ({factions.STATUSES[value - factions.WAR].lower()})"


def rank(tier: int, hold: str) -> str:
    return f"Tier {factions.TIERS[tier]}, {hold} hold"


def _war(d: Data) -> str:
    told = f"The crew is at war with {d['name']}."
    if not d["crew"]:
        return told
    if not d["alone"]:
        return f"{told} One more war costs no more than the first."
    return f"{told} {war_cost(d['crew'][0], d['crew'][1], ready=d['ready'])}"


def war_cost(tier: int, hold: str, *, ready: bool) -> str:
    """For a crew that has this Tier and hold in peace."""
    heat = "While it lasts, each score brings 1 more heat"
    if ready:
        return f"{heat}."
    if hold == "strong":
        cost = "the crew’s hold is weak"
    else:
        lower = factions.tier_name(max(0, tier - 1))
        cost = f"the crew counts as {lower}" if tier else "the lair is under threat"
    return f"{heat}, each scoundrel has one downtime activity fewer, and {cost}."


def _peace(d: Data) -> str:
    told = f"The war with {d['name']} is over."
    if not d["alone"]:
        return f"{told} Another goes on."
    if not d["crew"] or d["ready"]:
        return told
    tier, hold = d["crew"]
    restored = f"{factions.tier_name(tier)} with a {hold} hold"
    return f"{told} The crew is {restored}, and has its full downtime again."


def _hold(d: Data) -> str:
    now = rank(d["tier"], d["hold"])
    if not d["changed"]:
        return f"{d['name']} can {'rise no higher' if d['gained'] else 'sink no lower'}: {now}."
    return f"A level of hold is {'gained' if d['gained'] else 'lost'} by {d['name']}: {now}."


def _changed(d: Data) -> str:
    feud = {None: "", True: "A war with another faction begins. ", False: "A war ends. "}
    return f"{feud[d['feuding']]}{d['name']}: now {rank(d['tier'], d['hold'])}."


def roll(pool: int, faces: Sequence[int], result: int) -> str:
    marked = plural(PROGRESS[result], "segment")
    return f"{words.faces(faces, pool)}, {words.A_RESULT[result]}: {marked}"


def _goal(d: Data) -> str:
    if d["ticks"] == d["segments"]:
        return words.sentence(f"A goal is reached by {d['name']}: {d['goal']}")
    return f"The goal of {d['name']}, {words.quoted(d['goal'])}: {d['ticks']} of {d['segments']}."


def _maneuver(d: Data) -> str:
    if d["maneuver"] not in _MANEUVERS:
        against = f" against {d['target']}" * bool(d["target"])
        return words.sentence(f"A move by {d['name']}{against}: {d['text']}")
    what = _MANEUVERS[d["maneuver"]][bool(d["target"])].format(d["target"])
    return words.sentence(f"A move by {d['name']}: {what}. {d['text'] or ''}".strip())


def _rumor(d: Data) -> str:
    source = f"Word from {d['source']}" if d["source"] else "Word on the street"
    return words.sentence(f"{source}: {d['text']}")


def _session(d: Data) -> str:
    recap = " ".join(d["recap"])
    return f"Session {d['number']} begins." + f" Last time: {recap}" * bool(recap)


LINES: dict[str, Callable[[Data], str]] = {
    "status": lambda d: f"The crew’s status with {d['name']} is now {status(d['status'])}.",
    "war": _war,
    "peace": _peace,
    "faction_added": lambda d: f"A new faction: {d['name']}, {rank(d['tier'], d['hold'])}.",
    "faction_removed": lambda d: f"The city has seen the last of {d['name']}.",
    "faction_hold": _hold,
    "faction_changed": _changed,
    "faction_renamed": lambda d: words.sentence(f"The city now knows {d['old']} as {d['name']}"),
    "faction_dice": lambda d: f"For {d['name']}: {roll(d['pool'], d['faces'], d['result'])}.",
    "faction_goal": _goal,
    "maneuver": _maneuver,
    "rumor": _rumor,
    "campaign_named": lambda d: f"This campaign is called “{d['name']}”.",
    "session_ended": lambda d: f"Session {d['number']} ends.",
    "session": _session,
}
