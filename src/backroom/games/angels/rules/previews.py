"""What a card could do from here, with exact odds, before it is played and as it is aimed."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec import UNSET, Struct, UnsetType

from backroom.engine import Move, grammar, percent
from backroom.games.angels import odds, wording
from backroom.games.angels.content.cards import Part, Verb
from backroom.games.angels.content.effects import HURTING
from backroom.games.angels.rules import actions, bag, hazards, parts, strikes, track
from backroom.games.angels.state import (
    WHITE,
    Action,
    AngelsMatch,
    Hero,
    Thing,
    action_of,
    board_of,
    hero_of,
)

Uses = tuple[tuple[int, str], ...]  # the face of each die that offers a choice, and its use; sorted


class Target(Struct):
    """An attack has `hit` to `blocked`, and an interaction the bag's three chances."""

    id: str
    hit: float | UnsetType = UNSET
    defeat: float | UnsetType = UNSET
    damage: int | UnsetType | None = UNSET  # before any dice still to be rolled; None for a barrel
    also: list[str] | UnsetType = UNSET  # other enemies that are hit
    endangers: list[str] | UnsetType = UNSET  # heroes in a barrel's blast
    blocked: int | UnsetType = UNSET  # what an enemy's shields take off
    success: float | UnsetType = UNSET
    bust: float | UnsetType = UNSET
    neither: float | UnsetType = UNSET

    def outlook(self) -> str:
        """Its odds in words, if it has any."""
        if self.success is not UNSET and self.bust is not UNSET:
            return f"{percent(self.success)} to open, {percent(self.bust)} to bust"
        if self.hit is UNSET or self.defeat is UNSET:
            return ""
        if self.damage is None:
            return f"{percent(self.hit)} to set it off"
        return f"{percent(self.hit)} to hurt, {percent(self.defeat)} to destroy"


class PartPreview(Struct):
    do: Verb
    verb: str  # of the move that aims it
    amount: int
    range: int
    squares: list[str] = []
    risky_squares: list[str] = []  # of these or the lucky ones: the way there enters a hazard
    lucky_squares: list[str] = []  # those that need help from the dice
    targets: list[Target] = []
    text: str | UnsetType = UNSET  # of the card in play


class Preview(Struct):
    dice: int
    parts: list[PartPreview]
    idle: bool  # it needs a target, and has none from here


class Way(Struct):
    uses: Uses
    texts: list[str]
    movement: int
    squares: list[str]
    aim: PartPreview | None
    risky_squares: list[str]


def card(m: AngelsMatch, hero: Hero, key: str, *, boosted: bool) -> Preview:
    """A card's preview. Each part's chances assume no reroll, and that it gets every die."""
    action, dice = actions.prepared(m, key, track.modifiers(m, hero), boosted=boosted)
    shown = [part(m, hero, action, n, dice) for n in range(len(action.amounts))]
    own = m.pack.card[key]
    idle = not (own.lasts or own.effects) and all(x.range and not x.targets for x in shown)
    return Preview(dice, shown, idle)


def part(m: AngelsMatch, hero: Hero, action: Action, index: int, dice: int = 0) -> PartPreview:
    """A part's preview, from where the hero stands. `dice` are those still to be rolled."""
    what, amount = parts.parts_of(m, action)[index], action.amounts[index]
    reach = parts.reach_of(what, action)
    shown = PartPreview(what.do, parts.verb_of(what), amount, reach)
    if what.do == "move":
        shown.squares = _squares(m, hero, amount + action.movement)
        lucky = _squares(m, hero, amount + action.movement + 2 * dice) if dice else []
        shown.lucky_squares = [x for x in lucky if x not in shown.squares]
        shown.risky_squares = risky(m, hero, amount + action.movement, shown.squares)
        shown.risky_squares += risky(
            m, hero, amount + action.movement + 2 * dice, shown.lucky_squares
        )
    elif reach:
        ids = parts.targets(m, hero, hero.at, what, reach)
        shown.targets = [target(m, what, x, amount, dice * what.brackets) for x in ids]
    return shown


def texts(m: AngelsMatch, action: Action) -> list[str]:
    """Each part's rules text, with the amount and the range that are in play."""
    return [
        wording.part(what, amount, parts.reach_of(what, action))
        for what, amount in zip(parts.parts_of(m, action), action.amounts, strict=True)
    ]


def ways(m: AngelsMatch) -> list[Way]:
    """What keeping the rolled dice leads to, for each way to use those that offer a choice."""
    return list(_ways(m, actions.KEEP, (), set()))


def _ways(m: AngelsMatch, move: Move, uses: Uses, seen: set[Uses]) -> Iterator[Way]:
    """Only the step itself is played, so nothing is rolled or drawn and no enemy acts."""
    world = m.clone()
    hero, action = hero_of(world), action_of(world)
    world.stack.pop()
    (actions.ASSIGN if uses else actions.DICE).play(world, hero.seat, move)
    step = world.step
    if isinstance(step, actions.Assign):
        for use in step.moves(world, hero.seat):
            if (more := tuple(sorted((*uses, (action.faces[0], str(use)))))) not in seen:
                seen.add(more)
                yield from _ways(world, use, more, seen)
        return
    moves = step.moves(world, hero.seat) if isinstance(step, parts.Walk | parts.Aim) else []
    squares = [each.args[0] for each in moves if each.verb == "move"]
    aim = part(world, hero, action, step.index) if isinstance(step, parts.Aim) else None
    yield Way(uses, texts(m, action), action.movement, squares, aim, risky_now(world))


def risky(m: AngelsMatch, hero: Hero, steps: int, squares: list[str]) -> list[str]:
    if not (squares and "enters" in m.pack.awaited):
        return []
    detours, spots = hazards.Detours(m, hero.at, steps), board_of(m).spots()
    return [name for name in squares if detours.entered(spots[name])]


def risky_now(m: AngelsMatch) -> list[str]:
    """Of the squares that the open question offers."""
    if "enters" not in m.pack.awaited:
        return []
    match m.step:
        case parts.Walk(steps=steps):
            hero, steps = hero_of(m), steps + action_of(m).movement
        case parts.Aim():
            hero, steps = hero_of(m), action_of(m).movement
        case parts.Lead(hero=key, steps=steps):
            hero = m.state.heroes[key]
        case _:
            return []
    return risky(m, hero, steps, _squares(m, hero, steps))


def _squares(m: AngelsMatch, hero: Hero, steps: int) -> list[str]:
    return [each.args[0] for each in parts.destinations(m, hero, steps)]


def target(m: AngelsMatch, what: Part, key: str, amount: int, dice: int = 0) -> Target:
    s = m.state
    if what.do == "interact":
        return _opening(m, s.things[key], amount, dice)
    if what.do != "attack":
        return Target(key)
    if (enemy := s.enemies.get(key)) is None:
        return _blast(m, s.things[key], float(odds.at_least(dice, 1 - amount)))
    if any(each.do in HURTING for each in grammar.every_effect(what.effects)):
        return Target(key)  # the attack's odds would leave that damage out
    damage = amount - (0 if what.unblockable else m.pack.enemy[enemy.kind].shields)
    hit, defeat = (float(odds.at_least(dice, needed - damage)) for needed in (1, enemy.health))
    also = [x.id for x in strikes.struck(m, enemy.at, blast=what.blast) if x is not enemy]
    return Target(key, hit, defeat, max(0, damage), also, blocked=amount - damage)


def _blast(m: AngelsMatch, barrel: Thing, sets_off: float) -> Target:
    """The heroes and enemies that a barrel would hit, and those of the barrels that it sets off."""
    s, areas = m.state, [area for _, area in strikes.chain(m, barrel)]
    enemies = {x.id: x for area in areas for x in s.enemies.values() if x.at in area}
    heroes = {x.key: x for area in areas for x in s.heroes.values() if x.at in area and not x.down}
    allies = [x.key for x in s.allies.values() if any(x.at in area for area in areas)]
    return Target(barrel.id, sets_off, sets_off, None, [*enemies], [*heroes, *allies])


def _opening(m: AngelsMatch, thing: Thing, draws: int, dice: int) -> Target:
    """The bag's odds for a whole action, drawing on to the end."""
    world = m.clone()
    bag.replenish(world, thing)
    inside, total = world.state.bag, [Fraction()] * 3
    for bonus, chance in odds.bonus(dice).items():
        found = odds.bag(inside[:WHITE], inside[WHITE], draws + bonus, thing.tokens)
        total = [so_far + chance * each for so_far, each in zip(total, found.values(), strict=True)]
    success, bust, neither = map(float, total)
    return Target(thing.id, success=success, bust=bust, neither=neither)
