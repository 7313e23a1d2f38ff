"""The events of the crew's sheet, as lines of the story."""

from collections.abc import Callable

from backroom.engine import Data
from backroom.games.blades.rules.crew.cohorts import CONDITIONS, PENALTIES
from backroom.games.blades.rules.crew.standing import MOST_HEAT
from backroom.games.blades.words import sentence

_TIERS = ("0", "I", "II", "III", "IV", "V", "VI")


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _heat(d: Data) -> str:
    told = f"Heat {_signed(d['amount'])} ({d['why']})"
    if d["raised"]:
        return f"{told}: the wanted level rises to {d['wanted']}, and heat is now {d['heat']}."
    full = " The law could not want the crew more." * (d["heat"] == MOST_HEAT)
    return f"{told}: now {d['heat']}.{full}"


def _rep(d: Data) -> str:
    full = " The track is full." * (d["rep"] >= d["needed"])
    return f"Rep {_signed(d['amount'])} ({d['why']}): now {d['rep']} of {d['needed']}.{full}"


def _hold_lost(d: Data) -> str:
    after = {
        "hold": "it is weak now",
        "tier": f"it falls to Tier {_TIERS[d['tier']]}",
        "safety": "it has none left, and its lair is under threat",
    }[d["lost"]]
    return f"The crew loses hold ({d['why']}): {after}."


def _xp(d: Data) -> str:
    told = f"The crew marks {d['amount']} XP ({d['why']})"
    if d["earned"]:
        return f"{told}, which fills its track and earns an advance."
    return f"{told}: {d['xp']} of {d['track']}."


def _cohort_harmed(d: Data) -> str:
    armor = " Armor takes a level off." * d["armored"]
    if d["level"] == d["before"]:
        return f"{d['name']}: no harm done.{armor}"
    return f"{d['name']}: {CONDITIONS[d['level']]} ({PENALTIES[d['level']]}).{armor}"


LINES: dict[str, Callable[[Data], str]] = {
    "heat": _heat,
    "rep": _rep,
    "crew_coin": lambda d: f"The crew’s coin {_signed(d['amount'])} ({d['why']}): now {d['coin']}.",
    "paid": lambda d: f"{d['who']} pays {d['coin']} coin ({d['why']}).",
    "hold_lost": _hold_lost,
    "hold_gained": lambda d: "The crew’s hold is strong now, and its rep starts again at 0.",
    "crew_xp": _xp,
    "claim_seized": lambda d: sentence(
        f"The crew gains {'turf' if d['turf'] else 'a claim'}: {d['name']}"
    ),
    "claim_lost": lambda d: sentence(f"The crew loses a claim: {d['name']}"),
    "lair_lost": lambda d: "The crew loses its lair. Its claims give nothing until it has another.",
    "lair_restored": lambda d: "The crew has a lair again, and the use of its claims.",
    "lair_hidden": lambda d: "The lair has been moved, and is hidden again.",
    "chore": lambda d: f"{d['who']} works for the crew. {d['label']}.",
    "cohort_harmed": _cohort_harmed,
    "cohort_healed": lambda d: f"Rest does {d['name']} good: now {CONDITIONS[d['level']]}.",
    "cohort_replaced": lambda d: f"{d['name']}: replaced, and ready for work.",
}
