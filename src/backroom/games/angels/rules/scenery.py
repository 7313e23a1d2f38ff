"""Changes to the map: happenings, and the enemies and objects that they place or remove."""

from collections.abc import Iterable

from msgspec.structs import replace

from backroom.engine import as_key
from backroom.games.angels import routes
from backroom.games.angels.content.behaviour import COLOURS
from backroom.games.angels.content.campaign import Happening, Object, Spawn
from backroom.games.angels.rules import bag, strikes, track
from backroom.games.angels.state import AngelsMatch, Enemy, Thing, board_of


def applies(m: AngelsMatch, what: Happening | Spawn) -> bool:
    flags = m.state.story.flags
    if what.when and as_key(what.when) not in flags:
        return False
    return not (what.unless and as_key(what.unless) in flags)


def set_flag(m: AngelsMatch, flag: str | None) -> None:
    story = m.state.story
    if flag and as_key(flag) not in story.flags:
        m.state.story = replace(story, flags=(*story.flags, as_key(flag)))


def happen(m: AngelsMatch, happenings: Iterable[Happening]) -> None:
    for each in happenings:
        if applies(m, each):
            _happen(m, each)


def _happen(m: AngelsMatch, what: Happening) -> None:
    s = m.state
    m.reveal()
    set_flag(m, what.flag)
    for line in what.cutscene:
        m.tell("cutscene", text=line)
    for name in (*what.remove, *what.open):
        _take_away(m, as_key(name))
    for placed in what.objects:
        _place_object(m, placed)
    for spawn in sorted(what.enemies, key=lambda x: (COLOURS.index(x.colour), x.initiative)):
        _place_enemy(m, spawn)
    if what.behaviour:
        s.behaviour = as_key(what.behaviour)
        m.tell("behaviour", name=m.pack.behaviour[s.behaviour].name)
    if what.first:
        s.side = "yellow" if what.first == "red" else "red"
    for enemy in list(s.enemies.values()) if what.damage_enemies else ():
        strikes.hurt(m, enemy, what.damage_enemies, None, unblockable=True)
    if what.turns:
        s.turns = max(0, s.turns + what.turns)
        m.tell("turns", change=what.turns, left=s.turns)
    for hero in s.heroes.values() if what.shields or what.focus else ():
        track.gain(m, hero, what.shields, what.focus)


def _take_away(m: AngelsMatch, key: str) -> None:
    s = m.state
    for thing in [each for each in s.things.values() if as_key(each.name) == key]:
        remove(m, thing.id)
        m.tell("removed", name=thing.name, door=thing.kind == "door")
    for enemy in [each for each in s.enemies.values() if as_key(each.name) == key]:
        del s.enemies[enemy.id]
        m.tell("removed", name=enemy.name, door=False)


def remove(m: AngelsMatch, key: str) -> None:
    """A door is gone for good (A51). Tokens beside what is removed go back (A52)."""
    s = m.state
    bag.sweep(m, s.things[key])
    if (thing := s.things.pop(key)).kind == "door":
        s.opened = tuple(sorted((*s.opened, thing.door)))


def free_square(m: AngelsMatch, spot: int) -> int | None:
    """That spot, or else the nearest free one, and then by reading order (A31)."""
    taken = m.state.taken()
    if spot not in taken:
        return spot
    distances = enumerate(board_of(m).distances(spot))
    free = [(cost, each) for each, cost in distances if cost < routes.FAR and each not in taken]
    return min(free)[1] if free else None


def _place_object(m: AngelsMatch, placed: Object) -> None:
    s = m.state
    for wanted in board_of(m).find(placed.at) if placed.team <= len(s.heroes) else ():
        if (spot := free_square(m, wanted)) is not None:
            s.things_placed += 1
            key, name = f"{placed.kind}-{s.things_placed}", placed.name or placed.kind.capitalize()
            s.things[key] = Thing(key, placed.kind, name, spot, text=placed.text, then=placed.then)


def _place_enemy(m: AngelsMatch, spawn: Spawn) -> None:
    s, board, kind = m.state, board_of(m), m.pack.enemy[as_key(spawn.kind)]
    if spawn.team > len(s.heroes) or not applies(m, spawn):
        return
    health = kind.health + spawn.health_per_hero * (len(s.heroes) - 2)
    for wanted in board.find(spawn.at):
        if (spot := free_square(m, wanted)) is None:
            return
        number = spawn.initiative
        while (key := f"{spawn.colour}-{number}") in s.enemies:
            number += 1
        name = spawn.name or kind.name
        enemy = Enemy(key, as_key(kind.name), name, spawn.colour, number, spot, health, health)
        last = next(reversed(s.enemies.values()), None)
        s.enemies[key] = enemy
        if last and _order(last) > _order(enemy):
            s.enemies = {each.id: each for each in sorted(s.enemies.values(), key=_order)}
        m.tell("spawn", enemy=key, name=name, at=board.names[spot])


def _order(enemy: Enemy) -> tuple[int, int]:
    return COLOURS.index(enemy.colour), enemy.initiative
