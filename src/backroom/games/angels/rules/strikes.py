"""What heroes do to enemies and to barrels."""

from collections.abc import Collection

from backroom.games.angels.content.cards import Part
from backroom.games.angels.rules import scenery, track
from backroom.games.angels.state import AngelsMatch, Enemy, Hero, Thing, board_of

BARREL_DAMAGE = 3


def hurt(
    m: AngelsMatch, enemy: Enemy, hits: int, by: str | None, *, unblockable: bool = False
) -> None:
    """An enemy's shields come off every attack, and are never used up (A32)."""
    blocked = 0 if unblockable else min(hits, m.pack.enemy[enemy.kind].shields)
    enemy.health = max(0, enemy.health - (hits - blocked))
    m.tell(
        "hit", by=by, enemy=enemy.id, name=enemy.name, hits=hits, blocked=blocked, left=enemy.health
    )
    if enemy.health == 0:
        del m.state.enemies[enemy.id]


def struck(m: AngelsMatch, part: Part, at: int) -> list[Enemy]:
    """The enemies that an attack on this spot hits."""
    area = board_of(m).within(at, 1) if part.blast else (at,)
    return [enemy for enemy in m.state.enemies.values() if enemy.at in area]


def attack(m: AngelsMatch, hero: Hero, part: Part, hits: int, target: Enemy | Thing) -> None:
    for enemy in struck(m, part, target.at):
        hurt(m, enemy, hits, hero.name, unblockable=part.unblockable)
    if isinstance(target, Thing) and hits:
        explode(m, target)


def chain(m: AngelsMatch, barrel: Thing) -> list[tuple[Thing, Collection[int]]]:
    """The barrel and those that it sets off, in order, each with the spots that it hits (A68)."""
    board, found = board_of(m), [barrel]
    barrels = [x for x in m.state.things.values() if x.kind == "barrel"]
    for each in found:  # it grows as it is read
        found += [x for x in barrels if x.at in board.within(each.at, 1) and x not in found]
    return [(each, board.within(each.at, 1)) for each in found]


def explode(m: AngelsMatch, barrel: Thing) -> None:
    s, blasts = m.state, chain(m, barrel)
    owed = dict.fromkeys(s.heroes, 0)
    for each, area in blasts:
        scenery.remove(m, each.id)
        m.tell("explosion", name=each.name, at=board_of(m).names[each.at])
        for enemy in [x for x in s.enemies.values() if x.at in area]:
            hurt(m, enemy, BARREL_DAMAGE, each.name)
        for hero in s.heroes.values():
            if hero.at in area and not hero.down:
                spent, cards = track.absorb(m, hero, BARREL_DAMAGE, unblockable=False)
                m.tell("caught", hero=hero.key, who=hero.name, shields=spent, cards=cards)
                owed[hero.key] += cards
    for each, _ in blasts:
        scenery.happen(m, each.then)
    track.wound(m, tuple(owed.items()))


def push(m: AngelsMatch, hero: Hero, enemy: Enemy, squares: int) -> None:
    """Straight away from the hero, in one of the eight directions, until it is stopped (A69)."""
    board, taken = board_of(m), m.state.taken()
    (hx, hy), (ex, ey) = board.square(hero.at), board.square(enemy.at)
    far = max(abs(ex - hx), abs(ey - hy))
    dx, dy = ((2 * d >= far) - (-2 * d >= far) for d in (ex - hx, ey - hy))
    route = [enemy.at]
    for _ in range(squares):
        ahead = enemy.at + dy * board.width + dx
        if ahead in taken or ahead not in board.steps[enemy.at][bool(dx and dy)]:
            break
        enemy.at = ahead
        route.append(ahead)
    names = [board.names[spot] for spot in route]
    m.tell("pushed", who=hero.name, enemy=enemy.id, name=enemy.name, route=names)
