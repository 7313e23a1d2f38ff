"""What a card could do from here, with exact odds, before it is played and as it is aimed."""

from collections.abc import Iterator
from fractions import Fraction

from backroom.engine import Data, Move
from backroom.games.angels import odds
from backroom.games.angels.content.cards import Part
from backroom.games.angels.rules import actions, bag, parts, strikes, track
from backroom.games.angels.state import WHITE, Action, AngelsMatch, Hero, Thing, action_of, hero_of
from backroom.games.angels.view import wording

Uses = tuple[tuple[int, str], ...]  # the face of each die that offers a choice, and its use; sorted


def card(m: AngelsMatch, hero: Hero, key: str, *, boosted: bool) -> Data:
    """A card's preview. Each part's chances assume no reroll, and that it gets every die."""
    action, dice = actions.prepared(m, key, track.modifiers(m, hero), boosted=boosted)
    return {
        "dice": dice,
        "parts": [part(m, hero, action, n, dice) for n in range(len(action.amounts))],
    }


def part(m: AngelsMatch, hero: Hero, action: Action, index: int, dice: int = 0) -> Data:
    """A part's preview, from where the hero stands. `dice` are those still to be rolled."""
    what, amount = parts.parts_of(m, action)[index], action.amounts[index]
    reach, raising = parts.reach_of(what, action), dice * what.brackets
    shown: Data = {
        "do": what.do,
        "verb": "refresh" if what.do == "rest" else what.do,  # of the move that aims it
        "amount": amount,
        "range": reach,
        "squares": [],
        "lucky_squares": [],
        "targets": [],
    }
    if what.do == "move":
        sure = _squares(m, hero, amount + action.movement)
        lucky = _squares(m, hero, amount + action.movement + 2 * dice) if dice else []
        return shown | {"squares": sure, "lucky_squares": [x for x in lucky if x not in sure]}
    ids = parts.targets(m, hero, hero.at, what, reach) if reach else []
    return shown | {"targets": [{"id": x, **_chances(m, what, x, amount, raising)} for x in ids]}


def texts(m: AngelsMatch, action: Action) -> list[str]:
    """Each part's rules text, with the amount and the range that are in play."""
    return [
        wording.part(what, amount, parts.reach_of(what, action))
        for what, amount in zip(parts.parts_of(m, action), action.amounts, strict=True)
    ]


def ways(m: AngelsMatch) -> list[Data]:
    """What keeping the rolled dice leads to, for each way to use those that offer a choice."""
    return list(_ways(m, actions.KEEP, (), set()))


def _ways(m: AngelsMatch, move: Move, uses: Uses, seen: set[Uses]) -> Iterator[Data]:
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
    yield {
        "uses": uses,
        "texts": texts(m, action),
        "movement": action.movement,
        "squares": [each.args[0] for each in moves if each.verb == "move"],
        "aim": part(world, hero, action, step.index) if isinstance(step, parts.Aim) else None,
    }


def _squares(m: AngelsMatch, hero: Hero, steps: int) -> list[str]:
    return [each.args[0] for each in parts.destinations(m, hero, steps)]


def _chances(m: AngelsMatch, what: Part, target: str, amount: int, dice: int) -> Data:
    s = m.state
    if what.do == "interact":
        return opening(m, s.things[target], amount, dice)
    if what.do != "attack":
        return {}
    if (enemy := s.enemies.get(target)) is None:
        sets_off = float(odds.at_least(dice, 1 - amount))
        return {
            "hit": sets_off,
            "defeat": sets_off,
            "damage": None,
            **_blast(m, s.things[target]),
        }
    damage = amount - (0 if what.unblockable else m.pack.enemy[enemy.kind].shields)
    return {
        "hit": float(odds.at_least(dice, 1 - damage)),
        "defeat": float(odds.at_least(dice, enemy.health - damage)),
        "damage": max(0, damage),  # before any dice still to be rolled
        "also": [x.id for x in strikes.struck(m, what, enemy.at) if x is not enemy],
    }


def _blast(m: AngelsMatch, barrel: Thing) -> Data:
    """The heroes and enemies that a barrel would hit, and those of the barrels that it sets off."""
    after = m.clone()
    mark = after.log.mark.events
    strikes.explode(after, barrel)
    told = [(kind, data) for _, kind, data in after.log.read(None, mark)]
    heroes = [data["hero"] for kind, data in told if kind == "caught"]
    enemies = [data["enemy"] for kind, data in told if kind == "hit" and data["by"]]
    return {"endangers": list(dict.fromkeys(heroes)), "also": list(dict.fromkeys(enemies))}


def opening(m: AngelsMatch, thing: Thing, draws: int, dice: int) -> Data:
    """The bag's odds for a whole action, drawing on to the end."""
    world = m.clone()
    bag.replenish(world, thing)
    inside, total = world.state.bag, dict.fromkeys(("success", "bust", "neither"), Fraction())
    for bonus, chance in odds.bonus(dice).items():
        for name, each in odds.bag(
            inside[:WHITE], inside[WHITE], draws + bonus, thing.tokens
        ).items():
            total[name] += chance * each
    return {name: float(each) for name, each in total.items()}


def luck(m: AngelsMatch, step: bag.Luck) -> Data:
    """The odds of the next token alone, and of drawing on to the end."""
    inside, thing = m.state.bag, m.state.things[step.thing]
    held = bag.plus(thing.tokens, step.drawn)

    def chances(draws: int) -> Data:
        found = odds.bag(inside[:WHITE], inside[WHITE], draws, held, step.drawn[WHITE])
        return {name: float(each) for name, each in found.items()}

    return {
        "thing": thing.id,
        "name": thing.name,
        "kept": thing.tokens,
        "drawn": step.drawn,
        "draws": step.draws,
        "next": chances(min(1, step.draws)),
        "to_the_end": chances(step.draws),
    }
