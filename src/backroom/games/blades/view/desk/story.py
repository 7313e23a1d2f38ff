"""The events of the GM's desk, as lines of the story."""

from collections.abc import Callable

from backroom.engine import Data
from backroom.games.blades.rules.desk import factions


def status(value: int) -> str:
    signed = f"{value:+}".replace("-", "−") if value else "0"
    return f"{signed} ({factions.STATUSES[value - factions.WAR].lower()})"


def rank(tier: int, hold: str) -> str:
    return f"Tier {factions.TIERS[tier]}, {hold} hold"


def _tier(tier: int) -> str:
    return f"Tier {factions.TIERS[tier]}" if tier < len(factions.TIERS) else f"Tier {tier}"


def _war(d: Data) -> str:
    told = f"The crew is at war with {d['name']}."
    if not d["crew"]:
        return told
    if not d["alone"]:
        return f"{told} One more war costs no more than the first."
    if d["ready"]:
        return f"{told} While it lasts, each score brings 1 more heat."
    tier, hold = d["crew"]
    if hold == "strong":
        cost = "the crew’s hold is weak"
    else:
        cost = f"the crew counts as {_tier(tier - 1)}" if tier else "the lair is under threat"
    return (
        f"{told} While it lasts, each score brings 1 more heat, each scoundrel has one downtime "
        f"activity fewer, and {cost}."
    )


def _peace(d: Data) -> str:
    told = f"The war with {d['name']} is over."
    if not d["alone"]:
        return f"{told} Another goes on."
    if not d["crew"] or d["ready"]:
        return told
    tier, hold = d["crew"]
    return f"{told} The crew is {_tier(tier)} with a {hold} hold, and has its full downtime again."


def _hold(d: Data) -> str:
    now = rank(d["tier"], d["hold"])
    if not d["changed"]:
        return f"{d['name']} can {'rise no higher' if d['gained'] else 'sink no lower'}: {now}."
    return f"{d['name']} {'gains' if d['gained'] else 'loses'} hold: {now}."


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
    "session_ended": lambda d: f"Session {d['number']} ends.",
    "session": _session,
}
