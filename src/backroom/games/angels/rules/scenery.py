"""Changes to the map: happenings, and the enemies and objects that they place or remove."""

from msgspec.structs import replace

from backroom.engine import Auto, as_key, grammar
from backroom.games.angels import routes
from backroom.games.angels.content.behaviour import COLOURS as COLOURS
from backroom.games.angels.content.effects import (
    Ally,
    Colour,
    Effect,
    Flagged,
    Happening,
    Object,
    Spawn,
    flag_tests,
    settled,
)
from backroom.games.angels.rules import bag, difficulty, enemies, figures
from backroom.games.angels.state import AngelsMatch, Enemy, Friend, Thing, board_of

MOST_OF_A_COLOUR = 16  # past which no more are summoned (A96)
MOST_ALLIES = 4


def applies(m: AngelsMatch, what: Flagged) -> bool:
    if not (what.when or what.unless):
        return True
    return grammar.holds(m, figures.scope_of(m), flag_tests(what.when, what.unless))


def set_flag(m: AngelsMatch, flag: str | None) -> None:
    story = m.state.story
    if flag and as_key(flag) not in story.flags:
        m.state.story = replace(story, flags=(*story.flags, as_key(flag)))


def happen(m: AngelsMatch, happenings: tuple[Happening, ...], owner: str = "") -> None:
    """Have these happen next. `owner` is the object whose they are."""
    if happenings and not m.state.trial:
        m.push(Happen(happenings, owner))


class Happen(Auto[AngelsMatch], frozen=True, tag="happen"):
    happenings: tuple[Happening, ...]
    owner: str

    def run(self, m: AngelsMatch) -> None:
        happen(m, self.happenings[1:], self.owner)
        if applies(m, what := self.happenings[0]):
            m.reveal()
            target = m.state.active if self.owner else None
            grammar.resolve(m, figures.scope_of(m, self.owner, "", target), what.every_effect)


def place(m: AngelsMatch, effect: Effect, *, scripted: bool) -> None:
    """A rule, line or card can act again and again, so it is limited as a summons is (A96)."""
    for placed in effect.objects:
        _place_object(m, placed)
    for ally in effect.allies:
        _place_ally(m, ally)
    board, team = board_of(m), len(m.state.heroes)
    for spawn in effect.spawns:
        if spawn.team <= team and applies(m, spawn):
            for spot in board.find(spawn.at):
                if scripted or _has_room(m, spawn.colour):
                    _place_enemy(m, spawn, spot)


def _has_room(m: AngelsMatch, colour: Colour) -> bool:
    return sum(each.colour == colour for each in m.state.enemies.values()) < MOST_OF_A_COLOUR


def summon(m: AngelsMatch, kind: str, colour: Colour, spot: int) -> None:
    if _has_room(m, colour):
        _place_enemy(m, Spawn(kind, colour, ""), spot)


def take_away(m: AngelsMatch, key: str) -> None:
    s = m.state
    for thing in [each for each in s.things.values() if as_key(each.name) == key]:
        remove(m, thing.id)
        m.tell("removed", name=thing.name, door=thing.kind == "door")
    for enemy in [each for each in s.enemies.values() if as_key(each.name) == key]:
        lift(m, enemy)
        m.tell("removed", name=enemy.name, door=False)
    for ally in [each for each in s.allies.values() if as_key(each.name) == key]:
        lift(m, ally)
        m.tell("removed", name=ally.name, door=False)


def lift(m: AngelsMatch, who: Enemy | Friend) -> None:
    """Take a figure off the map, noting where it stood for effects of its own that are to come."""
    s = m.state
    s.gone = s.gone | {who.id: who.at}
    if isinstance(who, Enemy):
        del s.enemies[who.id]
    else:
        s.allies = {key: each for key, each in s.allies.items() if each is not who}


def remove(m: AngelsMatch, key: str) -> None:
    """A door is gone for good (A51). Tokens beside what is removed go back (A52)."""
    s = m.state
    bag.sweep(m, s.things[key])
    if (thing := s.things.pop(key)).kind == "door":
        s.opened = tuple(sorted((*s.opened, thing.door)))
    else:
        s.gone = s.gone | {key: thing.at}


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
            rules = settled(placed.rules, "object")
            s.things[key] = Thing(
                key, placed.kind, name, spot, text=placed.text, then=placed.then, rules=rules
            )


def _place_ally(m: AngelsMatch, ally: Ally) -> None:
    s, board = m.state, board_of(m)
    health = difficulty.health(m, ally)
    for wanted in board.find(ally.at):
        if len(s.allies) < MOST_ALLIES and (spot := free_square(m, wanted)) is not None:
            key = f"ally-{1 + sum(each.startswith('ally-') for each in (*s.allies, *s.gone))}"
            about = ally.goes_to, ally.escort, ally.text, ally.every_rule()
            friend = Friend(key, ally.name, spot, health, health, *about, fixed=ally.fixed)
            s.allies = s.allies | {key: friend}
            m.tell("ally", ally=key, name=ally.name, at=board.names[spot])


def _place_enemy(m: AngelsMatch, spawn: Spawn, wanted: int) -> None:
    s, kind = m.state, m.pack.enemy[kind_key := as_key(spawn.kind)]
    if (spot := free_square(m, wanted)) is None:
        return
    number, name = spawn.initiative, spawn.name or kind.name
    while (key := f"{spawn.colour}-{number}") in s.enemies:
        number += 1
    if key in s.gone:  # it inherits neither the counts nor the activation of the last on its base
        s.times = {each: n for each, n in s.times.items() if not each.startswith(f"{key} ")}
        enemies.call_off(m, key)
    health = kind.health + spawn.health_per_hero * (len(s.heroes) - 2)
    enemy = Enemy(key, kind_key, name, spawn.colour, number, spot, health, health)
    last = next(reversed(s.enemies.values()), None)
    s.enemies[key] = enemy
    if last and _order(last) > _order(enemy):
        s.enemies = {each.id: each for each in sorted(s.enemies.values(), key=_order)}
    m.tell("spawn", enemy=key, name=name, at=board_of(m).names[spot])


def _order(enemy: Enemy) -> tuple[int, int]:
    return COLOURS.index(enemy.colour), enemy.initiative
