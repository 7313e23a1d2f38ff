"""What each face of a roll means around a score, in the final edition: for `roll` and `odds`."""

from typing import Any

from backroom.engine import BackroomError, listed, plural
from backroom.games.blades import tables
from backroom.games.blades.dice import CRITICAL

KINDS = ("engagement", "entanglement", "vice", "project", "recover", "reduce-heat", "asset")
# Each flag, and the one kind of roll that it is for.
_FLAGS = {"heat": "entanglement", "tier": "asset", "stress": "vice"}


def check(kind: str | None, given: dict[str, Any]) -> None:
    if kind in KINDS and given["edition"] == "quickstart":
        raise BackroomError(f"The quick-start sheet has no {kind} roll. Use --edition srd.")
    for flag, own in _FLAGS.items():
        if given[flag] is not None and kind != own:
            raise BackroomError(f"--{flag} is for a roll of --kind {own}.")


def meaning(kind: str, pool: int, result: int, die: int, given: dict[str, Any]) -> dict[str, Any]:
    """The keys that this kind of roll adds to the JSON. `meaning` is a sentence."""
    match kind:
        case "engagement":
            position, past = tables.ENGAGEMENT[result], result == CRITICAL
            start = "is past the first obstacle, and goes on from" if past else "starts in"
            text = f"The crew {start} a {position} position."
            return {"position": position, "past_first_obstacle": past, "meaning": text}
        case "entanglement":
            return _entanglement(result, given["heat"])
        case "vice":
            return _vice(die, given["stress"])
        case "asset":
            tier = max(pool, 0) if given["tier"] is None else given["tier"]
            quality = tier + tables.QUALITY[result]
            beside = f"Tier {tables.QUALITY[result]:+}".removesuffix(" +0").replace("-", "−")
            text = f"The asset has quality {quality} ({beside}).".replace("-", "−")
            return {"tier": tier, "quality": quality, "meaning": text}
        case "reduce-heat":
            cleared = tables.PROGRESS[result]
            return {"heat_cleared": cleared, "meaning": f"Clear {cleared} heat."}
    ticks, clock = tables.PROGRESS[result], "healing" if kind == "recover" else "project’s"
    return {"segments": ticks, "meaning": f"Mark {plural(ticks, 'segment')} on the {clock} clock."}


def _entanglement(result: int, heat: int | None) -> dict[str, Any]:
    if heat is not None:
        names = tables.entanglements(heat, result)
        return {"entanglements": names, "meaning": f"{listed(names, 'or')}."}
    columns = {"0 to 3": 0, "4 or 5": 4, "6 or more": 6}
    by_heat = {label: tables.entanglements(low, result) for label, low in columns.items()}
    text = " ".join(f"At heat {label}: {listed(names, 'or')}." for label, names in by_heat.items())
    return {"by_heat": by_heat, "meaning": text}


def _vice(die: int, stress: int | None) -> dict[str, Any]:
    if stress is None:
        text = f"Clear {die} stress. With less than that marked, you overindulge."
        return {"stress_cleared": die, "meaning": text}
    text = (
        f"Clear all {stress} stress, and overindulge." if die > stress else f"Clear {die} stress."
    )
    return {"stress_cleared": min(die, stress), "overindulges": die > stress, "meaning": text}
