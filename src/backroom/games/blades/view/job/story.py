"""The events of a score's plan and what follows it, as lines of the story."""

from collections.abc import Callable

from backroom.engine import Data
from backroom.games.blades import tables, words
from backroom.games.blades.dice import CRITICAL, total
from backroom.games.blades.rules.desk.factions import tier_name
from backroom.games.blades.words import sentence


def _job(d: Data) -> str:
    against = f" against {d['target']} ({tier_name(d['tier'])})" if d["target"] else ""
    told = sentence(f"The crew plans a score{against}" + f": {d['goal']}" * bool(d["goal"]))
    told += f" It is after a claim: {sentence(d['claim'])}" if d["claim"] else ""
    return told + " It means to weaken their hold." * bool(d["weakens"])


def _rolled(d: Data, what: str) -> str:
    faces = words.faces(d["faces"], total(d["pool"]))
    return f"{d['who']} rolls {faces} {what} ({words.parts(d['pool'])})"


def start(result: int) -> str:
    """What an engagement roll's result means."""
    if result == CRITICAL:
        return "The crew is past the first obstacle, and in a controlled position."
    return f"The crew starts in a {tables.ENGAGEMENT[result]} position."


def _engagement_roll(d: Data) -> str:
    moved = f", after {words.shifts(d['shifts'])}" * bool(d["shifts"])
    result = f"{words.A_RESULT[d['result']]}{moved}"
    return f"{_rolled(d, 'for the engagement')}: {result}. {start(d['result'])}"


def _sum(parts: list[tuple[str, int]], unit: str) -> str:
    total = max(0, sum(amount for _, amount in parts))
    return f"{total} {unit}" + f" ({words.parts(parts)})" * (len(parts) > 1)


def _flashback(d: Data) -> str:
    return sentence(f"{d['who']} calls for a flashback" + f": {d['what']}" * bool(d["what"]))


def _entanglement_roll(d: Data) -> str:
    names = " or ".join(d["names"])
    return f"{_rolled(d, 'for an entanglement')}, at {d['heat']} heat: {names}."


def _way_roll(d: Data) -> str:
    return f"{_rolled(d, d['what'])}: {words.A_RESULT[d['result']]}. {d['text']}"


LINES: dict[str, Callable[[Data], str]] = {
    "job": _job,
    "plan": lambda d: sentence(f"The plan is {d['plan']}" + f": {d['detail']}" * bool(d["detail"])),
    "plan_called_off": lambda d: "The score is called off before it begins.",
    "engagement_reason": lambda d: sentence(
        f"{d['who']} gives the engagement roll {d['dice']:+}d: {d['reason']}"
    ),
    "engagement": _engagement_roll,
    "engagement_set": lambda d: f"The GM overrules the engagement roll. {start(d['result'])}",
    "skipped": lambda d: f"The GM skips {d['what']}.",
    "flashback": _flashback,
    "flashback_price": lambda d: f"The GM prices it at {d['terms']}.",
    "flashback_refused": lambda d: "The GM rules the flashback out.",
    "flashback_dropped": lambda d: f"{d['who']} drops the flashback.",
    "flashback_taken": lambda d: f"{d['who']} takes the flashback.",
    "score_given_up": lambda d: "The crew comes away with nothing.",
    "payoff": lambda d: f"The payoff is {_sum(d['coin'], 'coin')} and {_sum(d['rep'], 'rep')}.",
    "tithe_withheld": lambda d: sentence(f"The crew pays no tithe to {d['name']}"),
    "score_heat": lambda d: f"The score draws {_sum(d['parts'], 'heat')}.",
    "entanglement_dice": _entanglement_roll,
    "entanglement": lambda d: f"{d['name']}. {d['text']}",
    "entanglement_avoided": lambda d: f"{d['name']} comes to nothing: {d['why']}.",
    "entanglement_held": lambda d: f"The GM holds off an entanglement until later: {d['name']}.",
    "way_out": lambda d: sentence(
        f"{d['who']} chooses: {d['name']}" + f" ({d['price']})" * bool(d["price"])
    ),
    "entanglement_rerolled": lambda d: "The GM sets that aside, and rolls for another.",
    "entanglement_chosen": lambda d: f"The GM chooses the entanglement: {d['name']}.",
    "way_dice": _way_roll,
    "contact_lost": lambda d: sentence(f"The crew can no longer call on {d['name']}"),
    "free_play": lambda d: "Downtime is over, and the crew is at large again.",
}
