"""What a session is remembered for, picked from its events."""

from collections.abc import Callable, Iterable

from backroom.engine import Data
from backroom.games.blades.state import BladesMatch

MOST_LINES = 16
Told = tuple[str, Data]

_GREAT, _NOTABLE, _SMALL = 3, 2, 1
WEIGHTS: dict[str, int | Callable[[Data], int]] = {
    **dict.fromkeys(("payoff", "score_given_up", "ending", "finale"), _GREAT),
    **dict.fromkeys(("crew_founded", "tier_gained", "lair_lost", "convicted"), _GREAT),
    **dict.fromkeys(("war", "peace", "faction_removed", "claim_seized", "claim_lost"), _GREAT),
    **dict.fromkeys(("trauma", "scarred", "retired", "advance"), _GREAT),
    **dict.fromkeys(("hold_gained", "hold_lost", "crew_ability", "crew_upgrade"), _NOTABLE),
    **dict.fromkeys(("score_ended", "away", "returned", "project_done"), _NOTABLE),
    **dict.fromkeys(("cast", "entanglement", "overindulged", "cohort_joined"), _SMALL),
    **dict.fromkeys(("crafted", "ritual", "rumor", "maneuver", "faction_hold"), _SMALL),
    "job": lambda d: _GREAT * bool(d["goal"] or d["target"]),
    "heat": lambda d: _GREAT * bool(d["raised"]),
    "harm": lambda d: _GREAT if d["level"] > 3 else _SMALL * (d["level"] == 3),
    "faction_goal": lambda d: _NOTABLE * (d["ticks"] == d["segments"]),
    "tick": lambda d: _NOTABLE * (d["ticks"] == d["segments"]),
}
_GAINS = ("crew_ability", "crew_upgrade", "cohort_joined", "advance")
# Where the story's line says more than a recap needs.
_BRIEF = {
    "cast": "{who} joins the crew.",
    "war": "The crew goes to war with {name}.",
    "peace": "The war with {name} ends.",
    "tick": "The clock “{name}” fills.",
}


def events_of(m: BladesMatch, number: int) -> list[Told]:
    """One session's, in order. It reads no further back than that session's start."""
    session, found = m.state.desk.session, []
    for _, kind, data in m.latest_events():
        if session == number:
            found.append((kind, data))
        if kind == "session" and (session := session - 1) < number:
            break
    return found[::-1]


def by_session(m: BladesMatch) -> list[list[Told]]:
    """Every event, in order."""
    sessions: list[list[Told]] = [[]]
    for _, kind, data in reversed([*m.latest_events()]):
        if kind == "session":
            sessions.append([])
        sessions[-1].append((kind, data))
    return sessions


def pick(m: BladesMatch, events: Iterable[Told]) -> list[str]:
    """The weightiest of these events as sentences, in the order that they came (GM9)."""
    weighed: list[tuple[int, int, str, Data]] = []
    for at, (kind, data) in enumerate(events):
        if kind == "crew_founded":  # what it began with is no news
            weighed = [each for each in weighed if each[2] not in _GAINS]
        # Without a GM, a clock fills at every obstacle.
        weight = 0 if kind == "tick" and not m.options.gm else WEIGHTS.get(kind, 0)
        if weight := weight(data) if callable(weight) else weight:
            weighed.append((weight, at, kind, data))
    kept = sorted(sorted(weighed)[-MOST_LINES:], key=lambda each: each[1])
    return [
        _BRIEF[kind].format_map(data) if kind in _BRIEF else m.game.describe(kind, data)
        for _, _, kind, data in kept
    ]
