"""What advice says that a move does, and which events a review names as the cause of a swing."""

from collections.abc import Iterator

from backroom.engine import Data
from backroom.games.shuffle.bots import beliefs
from backroom.games.shuffle.content.grid import MIDTOWN
from backroom.games.shuffle.rules import agendas, attempts, city, modifiers
from backroom.games.shuffle.state import ShuffleMatch, attempt_of

# Whom a change in the city helps depends on secret agendas, so each can explain either swing.
_IMPACTS = {
    "win": 4,
    "big_shuffle": 3,
    **dict.fromkeys(("scene_moved", "scene"), 2),
    **dict.fromkeys(("result", "steal", "steal_card", "lose_loot", "play", "agenda"), 1),
}


def impact(kind: str, data: Data, *, rising: bool) -> int:
    return _IMPACTS.get(kind, 0)


def effects(before: ShuffleMatch, after: ShuffleMatch, seat: str) -> Iterator[str]:
    was, now = before.state, after.state
    if not was.turn:
        return
    wants, scenes = beliefs.certain(before, agendas.held(before, seat)), before.pack.scene
    for old, new in zip(was.city, now.city, strict=True):
        if new.active != old.active and new.active and wants[new.active]:
            yield f"it puts your scene {scenes[new.active].name} in Midtown"
        elif new.active != old.active and old.active and wants[old.active]:
            yield f"it costs you {scenes[old.active].name} in Midtown"
    if now.attempt and not was.attempt:
        attempt, key = now.attempt, attempts.subject(before, now.attempt)
        if key and attempt.direction:
            into = city.destination(attempt.level, attempt.direction) == MIDTOWN
            whose = f"a scene on {'' if wants[key] else 'none of '}your agendas"
            yield f"it tries to move {whose} {'into' if into else 'out of'} Midtown"
    elif now.attempt and was.attempt and _succeeds(after) != _succeeds(before):
        yield f"the attempt would then {'succeed' if _succeeds(after) else 'fail'}"


def _succeeds(m: ShuffleMatch) -> bool:
    attempt = attempt_of(m)
    return modifiers.total(modifiers.tally(m, attempt)) >= attempt.difficulty
