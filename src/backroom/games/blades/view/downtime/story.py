"""The events of downtime activities, as lines of the story."""

from collections.abc import Callable

from backroom.engine import Data, listed, plural
from backroom.games.blades import words
from backroom.games.blades.dice import total
from backroom.games.blades.words import sentence

_OVERINDULGED = {
    "trouble": "and attracts trouble: another entanglement is on its way",
    "brag": "and brags about the crew’s work",
    "lost": "and vanishes for weeks",
    "tapped": "and is cut off by their purveyor",
}
_PLAIN = {
    "activity": "{who}: {title}",
    "activity_improved": "That buys {who} a better result: {outcome}",
    "activity_lent": "{who} gives {whom} an activity, with {source}",
    "activities_over": "The crew’s time off is over.",
    "spare_tick": "{who} makes time for a project, with {source}",
    "crafted": "{who} makes “{name}”, of quality {quality}.",
    "ritual_danger": "“{name}” has a consequence for {who}, which the GM names.",
    "craving": "{who} takes {amount} stress for going without their vice.",
    "healer_named": "{who} turns to {name}, a healer of quality {quality}.",
    "recorded": "{who} knows “{name}”.",
}


def _plain(template: str) -> Callable[[Data], str]:
    return lambda d: sentence(template.format_map(d))


def _dice(d: Data) -> str:
    faces = words.faces(d["faces"], total(d["pool"]))
    return f"{faces} ({words.parts(d['pool'])})"


def _roll(d: Data) -> str:
    shifts = f", with result levels from {words.shifts(d['shifts'])}" * bool(d["shifts"])
    return f"{d['who']} rolls {_dice(d)}{shifts}. {d['outcome']}."


def _project(d: Data) -> str:
    which = f", clock {d['clock']} of {d['clocks']}" * (d["clocks"] > 1)
    return f"“{d['name']}”{which}: {d['ticks']} of {d['segments']}."


def _project_begun(d: Data) -> str:
    clocks = "a clock" if len(d["clocks"]) == 1 else "clocks"
    return f"{d['who']} starts the project “{d['name']}”, with {clocks} of {listed(d['clocks'])}."


def _project_done(d: Data) -> str:
    learned = f" {d['who']} now knows “{d['learned']}”." * bool(d["learned"])
    return f"The project “{d['name']}” is finished.{learned}"


def _asset_used(d: Data) -> str:
    left = "" if d["left"] is None else f" {plural(d['left'], 'use')} left."
    left = " It is used up." if d["left"] == 0 else left
    volatile = " It is volatile: the GM names a side effect, which can be resisted." * d["volatile"]
    return f"{d['who']} uses “{d['name']}”.{left}{volatile}"


LINES: dict[str, Callable[[Data], str]] = {
    **{kind: _plain(template) for kind, template in _PLAIN.items()},
    "activities": lambda d: (
        f"Each scoundrel has time for {plural(d['each'], 'activity', 'activities')}"
        + (", since the crew is at war." if d["each"] == 1 else ".")
    ),
    "activity_dice": _roll,
    "income": lambda d: f"{d['name']} rolls {_dice(d)}. Less heat, that is {d['coin']} coin.",
    "project": _project,
    "project_begun": _project_begun,
    "project_done": _project_done,
    "asset_used": _asset_used,
    "assets_gone": lambda d: sentence(f"The crew no longer has: {listed(d['names'])}"),
    "overindulged": lambda d: f"{d['who']} overindulges, {_OVERINDULGED[d['how']]}.",
    "purveyor": lambda d: sentence(
        f"{d['who']} finds a new purveyor" + f": {d['name']}" * bool(d["name"])
    ),
    "ritual": lambda d: (
        f"{d['who']} primes “{d['name']}”, to let loose later."
        if d["primed"]
        else f"{d['who']} completes “{d['name']}”."
    ),
}
