"""What advice says that a move does, and which events a review names as the cause of a swing."""

from collections.abc import Iterator

from backroom.engine import Data, plural
from backroom.games.angels.bots import goals
from backroom.games.angels.state import AngelsMatch, Hero

_GAINS = {
    "mission_over": 4,
    **dict.fromkeys(("success", "removed"), 3),
    **dict.fromkeys(("explosion", "stands", "acquired"), 2),
    **dict.fromkeys(("hit", "move", "gain", "stun"), 1),
}
_SETBACKS = {
    "mission_over": 4,
    "down": 3,
    **dict.fromkeys(
        ("wound", "bust", "spawn", "enemy_scatters", "enemy_jams", "harmed", "ally_hit"), 2
    ),
    **dict.fromkeys(("rest", "concentrate"), 2),  # the turns run out with the goal no nearer
}


def impact(kind: str, data: Data, *, rising: bool) -> int:
    if (kind == "hit" and not data["left"]) or (kind == "stage" and data["number"] > 1):
        return 2 * rising
    return (_GAINS if rising else _SETBACKS).get(kind, 0)


def effects(before: AngelsMatch, after: AngelsMatch) -> Iterator[str]:
    was, now = before.state, after.state
    for key, old in was.heroes.items() if was.active and was.active == now.active else ():
        if spent := max(0, old.focus - now.heroes[key].focus):
            yield f"it spends {spent} focus"
        if len(now.heroes[key].tokens) < len(old.tokens):
            yield "it spends a personality token"
    if was.action and was.action.faces:  # once its dice are placed, the rest is the card's doing
        return
    if ended := now.results[len(was.results) :]:
        yield (
            "it completes this stage" if ended[0][1] else "it loses the mission"
        )  # more may follow
    elif was.active and now.stage > was.stage:
        yield "it completes this stage"
    elif was.active:
        yield from _on_the_map(before, after)


def _on_the_map(before: AngelsMatch, after: AngelsMatch) -> Iterator[str]:
    was, now = before.state, after.state
    for key, enemy in was.enemies.items():
        name = f"{enemy.name} ({enemy.colour} {enemy.initiative})"
        if key not in now.enemies:
            yield f"it gets rid of {name}"
        elif (health := now.enemies[key].health) < enemy.health:
            yield f"it brings {name} down to {health} health"
    for key, old in was.heroes.items():
        new = now.heroes[key]
        if new.at != old.at:
            yield from _walk(before, old, new.at)
        if change := new.shields - old.shields:
            verb = "gives" if change > 0 else "costs"
            yield f"it {verb} {old.name} {plural(abs(change), 'shield')}"
        if new.focus > old.focus:
            yield f"it gives {old.name} {new.focus - old.focus} focus"


def _walk(m: AngelsMatch, hero: Hero, to: int) -> Iterator[str]:
    tasks = goals.tasks(m, None, together=True)
    length = tasks.ways[hero.key].length
    if (tasks.wanted or tasks.arriving) and length[to] != length[hero.at]:
        way = "nearer to" if length[to] < length[hero.at] else "further from"
        yield f"it takes {hero.name} {way} the goal"
