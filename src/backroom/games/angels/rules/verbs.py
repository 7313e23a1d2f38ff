"""What each verb does. It passes by a figure to whom it means nothing, as `stun` does a hero."""

from collections.abc import Callable

from msgspec.structs import replace

from backroom.engine import as_key
from backroom.engine.grammar import Scope
from backroom.games.angels.content.effects import Doing, Effect
from backroom.games.angels.rules import (
    aftermath,
    bag,
    enemies,
    events,
    figures,
    hazards,
    parts,
    scenery,
    strikes,
    track,
)
from backroom.games.angels.state import AngelsMatch, Enemy, Friend, Hero, board_of, hero_of

MOST_OF_A_STATUS = 9
MOST_TURNS_ADDED = 99  # in one stage, so that no rule can keep it going for ever
TURNS_ADDED = "turns added"  # its key among the state's counts
MOST_ACTIVATIONS = 96  # that effects give from the start of one hero's turn to the next (A96)
ACTIVATIONS = "activations"
STEPS_GIVEN = "steps given"  # in a bot's copy, which counts them and walks nowhere

Apply = Callable[[AngelsMatch, Scope, Effect, int], None]


def _doer(m: AngelsMatch, scope: Scope) -> str:
    who = figures.figure(m.state, figures.owner_of(scope))
    return who.name if who else figures.title_of(scope) or "Something"


def _heroes(m: AngelsMatch, scope: Scope, effect: Effect) -> list[Hero]:
    return [x for x in figures.chosen(m, scope, effect) if isinstance(x, Hero)]


def _move(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    s, heroes = m.state, _heroes(m, scope, effect)
    if s.trial:
        s.times = s.times | {STEPS_GIVEN: s.times.get(STEPS_GIVEN, 0) + n * len(heroes)}
    elif not s.over:
        m.push(*[parts.Lead(hero.key, n) for hero in heroes])


def _attack(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    s = m.state
    if (you := figures.figure(s, figures.owner_of(scope))) is None:
        return
    if effect.to == "target" and (thing := s.things.get(scope.target or "")):
        if thing.kind == "barrel":
            strikes.attack(m, you, effect, n, thing)
        return
    for who in figures.chosen(m, scope, effect):
        if isinstance(who, Enemy) and who.id in s.enemies:  # a blast may have destroyed it
            strikes.attack(m, you, effect, n, who)


def _interact(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    """Only the hero whose turn it is can draw from the bag."""
    s = m.state
    if figures.owner_of(scope) != s.active or (hero := hero_of(m)).down:
        return
    if effect.to:  # a card's part, which has been aimed
        bag.begin(m, s.things[scope.target or ""], n)
    elif near := parts.workable(m, hero.at, effect.within or 1):
        bag.begin(m, min(near, key=lambda x: (board_of(m).offsets(hero.at, x.at), x.at)), n)


def _damage(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    by, owed = figures.title_of(scope) or None, []
    for who in figures.chosen(m, scope, effect):
        if isinstance(who, Enemy):
            strikes.hurt(m, who, n, by, unblockable=effect.unblockable)
        elif isinstance(who, Friend):
            strikes.hurt_ally(m, who, n, by)
        elif not m.state.over:
            spent, cards = track.absorb(m, who, n, unblockable=effect.unblockable)
            m.tell(
                "harmed", by=by, hero=who.key, who=who.name, damage=n, shields=spent, cards=cards
            )
            owed.append((who.key, cards))
    track.wound(m, tuple(owed))


def _heal(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    for who in figures.chosen(m, scope, effect):
        if isinstance(who, Hero):
            track.heal(m, who, n)
        elif gain := min(n, who.most_health - who.health):
            who.health += gain
            by = _doer(m, scope)
            m.tell("healed", by=by, piece=who.id, name=who.name, gain=gain, left=who.health)


def _shield(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    for hero in _gainers(m, scope, effect):
        track.gain(m, hero, n, effect.with_focus)


def _focus(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    for hero in _gainers(m, scope, effect):
        track.gain(m, hero, focus=n)


def _gainers(m: AngelsMatch, scope: Scope, effect: Effect) -> list[Hero]:
    """What every hero gains, those who are down gain too."""
    if effect.to == "heroes" and not effect.pick:
        return figures.narrowed(m, scope, m.state.heroes.values(), effect, effect.at)
    return _heroes(m, scope, effect)


def _rest(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    for hero in _heroes(m, scope, effect):
        m.tell("rest", hero=hero.key, who=hero.name, times=n)
        for _ in range(n):
            track.rest(m, hero)


def _stun(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    for enemy in figures.chosen(m, scope, effect):
        if isinstance(enemy, Enemy):
            enemy.stunned = True
            m.tell("stun", who=_doer(m, scope), enemy=enemy.id, name=enemy.name)


def _shove(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    centre, shove = figures.origin(m.state, scope), getattr(strikes, effect.do)
    for who in figures.chosen(m, scope, effect):
        if centre is not None and who.at != centre and not (type(who) is Friend and who.fixed):
            route = shove(m, centre, who, n)
            names, by = [board_of(m).names[spot] for spot in route], _doer(m, scope)
            if effect.do == "push" and isinstance(who, Enemy):
                m.tell("pushed", who=by, enemy=who.id, name=who.name, route=names)
            else:
                m.tell("shoved", who=by, piece=who.id, name=who.name, route=names, how=effect.do)
            events.happened(m, "enters", who, route=route)


def _give(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    key = as_key(effect.status or "")
    for who in figures.chosen(m, scope, effect):
        had = who.statuses.count(key)
        if (has := max(0, min(had + n, MOST_OF_A_STATUS))) != had:
            who.statuses = tuple(sorted([*(x for x in who.statuses if x != key), *[key] * has]))
            status = m.pack.status[key].name
            m.tell("status", piece=who.id, name=who.name, status=status, change=has - had, left=has)


def _advance(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    for who in figures.chosen(m, scope, effect):
        route = hazards.route_towards(m, who, effect.at or "", n)
        if len(route) > 1:
            who.at, names = route[-1], [board_of(m).names[spot] for spot in route]
            m.tell("advances", piece=who.id, name=who.name, route=names)
            events.happened(m, "enters", who, route=route)


def _activate(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    if m.state.behaviour and not (m.state.over or m.state.trial):
        m.reveal()
        s, given = m.state, m.state.times.get(ACTIVATIONS, 0)
        acting = [x for x in figures.chosen(m, scope, effect) if isinstance(x, Enemy)]
        acting = acting[: MOST_ACTIVATIONS - given]
        s.times = s.times | {ACTIVATIONS: given + len(acting)}
        m.push(*[enemies.Activate(x.id) for x in acting])


def _summon(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    s = m.state
    spots = figures.area(m, effect.at) if effect.at else [figures.origin(s, scope)]
    shade = figures.owner_of(scope).partition("-")
    colour = effect.colour or (shade[0] if shade[1] and shade[0] in scenery.COLOURS else "red")
    for number in range(n if spots else 0):
        if (spot := spots[number % len(spots)]) is not None:
            scenery.summon(m, effect.named or "", colour, spot)


def _place(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    scenery.place(m, effect, scripted=not figures.title_of(scope))


def _remove(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    scenery.take_away(m, as_key(effect.named or ""))


def _flag(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    story, key = m.state.story, as_key(effect.named or "")
    if n > 0:
        scenery.set_flag(m, key)
    else:
        m.state.story = replace(story, flags=tuple(x for x in story.flags if x != key))


def _say(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    for line in effect.lines:
        m.tell("cutscene", text=line)


def _behaviour(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    s = m.state
    if effect.named:
        s.behaviour = as_key(effect.named)
        m.tell("behaviour", name=m.pack.behaviour[s.behaviour].name)
    if effect.first:
        s.side = "yellow" if effect.first == "red" else "red"


def _turns(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    s = m.state
    if n > 0:
        added = s.times.get(TURNS_ADDED, 0)
        n = min(n, MOST_TURNS_ADDED - added)
        s.times = s.times | {TURNS_ADDED: added + n}
    if n:
        s.turns = max(0, s.turns + n)
        m.tell("turns", change=n, left=s.turns)


def _lose(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    s, owner, name = m.state, figures.owner_of(scope), figures.title_of(scope)
    if not s.over:
        fallen = owner.startswith("ally-") and owner not in s.allies
        cause = f"{name} has fallen" if fallen else "it can no longer be won"
        aftermath.end_mission(m, "lost", cause)


def _payer(m: AngelsMatch, scope: Scope) -> Hero | None:
    """The hero whose effect it is, or else the one at whom it is aimed."""
    heroes = m.state.heroes
    return heroes.get(figures.owner_of(scope)) or heroes.get(scope.target or "")


def _spend(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> None:
    if hero := _payer(m, scope):
        track.gain(m, hero, **{effect.do.removeprefix("spend_"): -n})


def can_pay(m: AngelsMatch, scope: Scope, effect: Effect, n: int) -> bool:
    return getattr(_payer(m, scope), effect.do.removeprefix("spend_"), 0) >= n


APPLY: dict[Doing, Apply] = {
    "move": _move,
    "attack": _attack,
    "interact": _interact,
    "damage": _damage,
    "heal": _heal,
    "shield": _shield,
    "focus": _focus,
    "rest": _rest,
    "stun": _stun,
    "push": _shove,
    "pull": _shove,
    "give": _give,
    "advance": _advance,
    "activate": _activate,
    "summon": _summon,
    "place": _place,
    "remove": _remove,
    "flag": _flag,
    "say": _say,
    "behaviour": _behaviour,
    "turns": _turns,
    "lose": _lose,
    "spend_focus": _spend,
    "spend_shields": _spend,
}
