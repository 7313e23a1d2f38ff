"""Blows to enemies, allies and barrels, and pushing and pulling."""

from collections.abc import Collection

from backroom.games.angels.content.effects import Effect
from backroom.games.angels.reasons import Why
from backroom.games.angels.rules import events, scenery, track
from backroom.games.angels.state import AngelsMatch, Enemy, Figure, Friend, Thing, board_of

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
        scenery.lift(m, enemy)
        events.happened(m, "defeated", enemy)


def hurt_ally(
    m: AngelsMatch, ally: Friend, damage: int, by: str | None, attack: tuple[str, Why] | None = None
) -> None:
    """An enemy's `attack` is told with its id, and why it chose the ally."""
    ally.health = max(0, ally.health - damage)
    if attack:
        blow = {"by": by, "damage": damage, "left": ally.health}
        m.tell("ally_hit", ally=ally.key, who=ally.name, enemy=attack[0], why=attack[1], **blow)
    else:
        m.tell("ally_hit", ally=ally.key, who=ally.name, by=by, damage=damage, left=ally.health)
    if ally.health == 0:
        scenery.lift(m, ally)
        events.happened(m, "defeated", ally)


def struck(m: AngelsMatch, at: int, *, blast: bool) -> list[Enemy]:
    """The enemies that an attack on this spot hits."""
    area = board_of(m).within(at, 1) if blast else (at,)
    return [enemy for enemy in m.state.enemies.values() if enemy.at in area]


def attack(m: AngelsMatch, who: Figure, effect: Effect, hits: int, target: Enemy | Thing) -> None:
    events.happened(m, "attacks", who, target.id)
    for enemy in struck(m, target.at, blast=effect.blast):
        events.happened(m, "attacked", enemy, who.id)
        hurt(m, enemy, hits, who.name, unblockable=effect.unblockable)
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
        for ally in [x for x in s.allies.values() if x.at in area]:
            hurt_ally(m, ally, BARREL_DAMAGE, each.name)
        for hero in s.heroes.values():
            if hero.at in area and not hero.down:
                spent, cards = track.absorb(m, hero, BARREL_DAMAGE, unblockable=False)
                m.tell("caught", hero=hero.key, who=hero.name, shields=spent, cards=cards)
                owed[hero.key] += cards
    m.push(track.Wounds(tuple(owed.items())))
    for each, _ in reversed(blasts):
        events.happened(m, "opened", each, s.active)
        scenery.happen(m, each.then, each.id)


def push(m: AngelsMatch, centre: int, who: Figure, squares: int) -> list[int]:
    """Straight away, in one of the eight directions, until it is stopped (A69). Gives its route."""
    board, taken = board_of(m), m.state.taken()
    (hx, hy), (ex, ey) = board.square(centre), board.square(who.at)
    far = max(abs(ex - hx), abs(ey - hy))
    dx, dy = ((2 * d >= far) - (-2 * d >= far) for d in (ex - hx, ey - hy))
    route = [who.at]
    for _ in range(squares):
        ahead = who.at + dy * board.width + dx
        if ahead in taken or ahead not in board.steps[who.at][bool(dx and dy)]:
            break
        who.at = ahead
        route.append(ahead)
    return route


def pull(m: AngelsMatch, centre: int, who: Figure, squares: int) -> list[int]:
    """Each step is to the free square nearest the puller, while that shortens the range (A97)."""
    board, taken, route = board_of(m), m.state.taken(), [who.at]
    for _ in range(squares):
        free = [(board.offsets(x, centre), x) for x in board.neighbours()[who.at] if x not in taken]
        if not free or min(free)[0][0] >= board.offsets(who.at, centre)[0]:
            break
        who.at = min(free)[1]
        route.append(who.at)
    return route
