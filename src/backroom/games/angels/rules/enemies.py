"""The enemies' turn: flip the card, then each enemy of that colour follows it line by line."""

from backroom.engine import Auto, as_key, grammar
from backroom.games.angels import reasons, tactics
from backroom.games.angels.content.behaviour import Line, side_to_act
from backroom.games.angels.rules import bag, events, figures, parts, scenery, strikes, track
from backroom.games.angels.state import NO_TOKENS, AngelsMatch, Enemy, Friend, Hero, Hits, board_of

Quarry = Hero | Friend


class EnemyPhase(Auto[AngelsMatch], frozen=True, tag="enemy_phase"):
    def run(self, m: AngelsMatch) -> None:
        s = m.state
        if not s.enemies or not s.behaviour:
            return
        colours = {enemy.colour for enemy in s.enemies.values()}
        s.side = side_to_act(s.side, colours)
        m.reveal()  # nobody has seen this side during their own turn (A26)
        acting = [colour for colour in (s.side, "orange") if colour in colours]
        m.tell("enemy_phase", side=s.side, name=m.pack.behaviour[s.behaviour].name, acting=acting)
        for enemy in reversed(s.enemies.values()):
            if enemy.colour in acting:
                m.stack.append(Activate(enemy.id))


ENEMY_PHASE = EnemyPhase()


def quarry(m: AngelsMatch) -> list[Quarry]:
    """Who can be targeted (A42), in the order that breaks ties (A18), with allies last (A94)."""
    s = m.state
    order = s.acted if len(s.acted) == len(s.heroes) else dict.fromkeys((*s.acted, *s.heroes))
    found: list[Quarry] = []
    for key in order:
        if not (hero := s.heroes[key]).down:
            found.append(hero)
    return [*found, *s.allies.values()] if s.allies else found


def call_off(m: AngelsMatch, key: str) -> None:
    m.stack[:] = [step for step in m.stack if not (type(step) is Activate and step.enemy == key)]


class Activate(Auto[AngelsMatch], frozen=True, tag="activate"):
    """Each line is worked out afresh (A24). It pauses for damage cards and for effects."""

    enemy: str
    line: int = 0
    standing: int | None = None  # the heroes who were conscious as it began

    def run(self, m: AngelsMatch) -> None:
        s, heroes, stack = m.state, quarry(m), m.stack
        if (enemy := s.enemies.get(self.enemy)) is None:
            return
        depth, standing, ruled = (
            len(stack),
            self.standing or len(heroes),
            events.is_heeded(m, enemy),
        )
        if ruled and self.standing is None:
            events.happened(m, "turn_begins", enemy)
            if len(stack) > depth:
                events.put_off(m, depth, Activate(enemy.id, 0, standing))
                return
        if enemy.stunned:
            m.tell("stunned", enemy=enemy.id, name=enemy.name)
            events.happened(m, "turn_ends", enemy)
            enemy.stunned = False
            return
        lines = m.pack.enemy[enemy.kind].lines or m.pack.behaviour[s.behaviour].lines(s.side)
        for index in range(self.line, len(lines)):
            line, allied = lines[index], bool(s.allies)
            if not (line.for_all or _follows(m, enemy, line)):
                continue
            among = _among(line, heroes) if allied else heroes
            if line.do == "move":
                route = _move(m, enemy, line, among)
                if ruled:
                    events.happened(m, "enters", enemy, route=route)
            elif line.do != "attack":
                _interact(m, enemy, line, among)
            elif len(heroes) >= standing and (wounds := _attack(m, enemy, line, among)):  # A64
                track.wound(m, wounds)
            if len(stack) > depth:
                events.put_off(m, depth, Activate(enemy.id, index + 1, standing))
                return
            if allied:
                heroes = quarry(m)
        if ruled:
            events.happened(m, "turn_ends", enemy)


def _follows(m: AngelsMatch, enemy: Enemy, line: Line) -> bool:
    if line.only and {enemy.kind, as_key(enemy.name)}.isdisjoint(map(as_key, line.only)):
        return False
    return grammar.holds(m, figures.scope_of(m, enemy.id, enemy.name), line)


def _among(line: Line, quarry: list[Quarry]) -> list[Quarry]:
    if line.among == "heroes" or line.do == "jam":
        return [each for each in quarry if isinstance(each, Hero)]
    return [x for x in quarry if isinstance(x, Friend)] if line.among == "allies" else quarry


def _then(m: AngelsMatch, enemy: Enemy, line: Line, target: str | None = None) -> None:
    grammar.resolve(m, figures.scope_of(m, enemy.id, enemy.name, target), line.afterwards)


def _reach(m: AngelsMatch, enemy: Enemy, line: Line) -> int:
    return max(1, m.pack.enemy[enemy.kind].range + line.range)


def _strict(m: AngelsMatch) -> bool:
    return m.options.second_nearest == "other"


def _aim(
    m: AngelsMatch, enemy: Enemy, line: Line, heroes: list[Quarry]
) -> tactics.Ranking[Quarry] | None:
    reach = _reach(m, enemy, line)
    return tactics.aim(board_of(m), enemy.at, heroes, line.target, reach, strict=_strict(m))


def _move(m: AngelsMatch, enemy: Enemy, line: Line, heroes: list[Quarry]) -> list[int]:
    s, board, reach = m.state, board_of(m), _reach(m, enemy, line)
    steps = m.pack.enemy[enemy.kind].steps + line.steps
    plan = tactics.advance(
        board, enemy.at, s.taken(), heroes, line.target, max(0, steps), reach, strict=_strict(m)
    )
    enemy.at, name_of = plan.route[-1], board.names.__getitem__
    m.tell(
        "enemy_move",
        enemy=enemy.id,
        name=enemy.name,
        route=[*map(name_of, plan.route)],
        tied=[*map(name_of, plan.tied)] if plan.tied else [],
        outcome=plan.outcome,
        why=reasons.record(plan.ranking, line.target, "steps", s.acted),
    )
    if line.effects:
        _then(m, enemy, line, plan.ranking.chosen.key)
    return plan.route


def _attack(m: AngelsMatch, enemy: Enemy, line: Line, heroes: list[Quarry]) -> Hits:
    """Enemy damage is fixed (A32). Gives each hero who has damage cards to draw, and how many."""
    kind = m.pack.enemy[enemy.kind]
    ranking = _aim(m, enemy, line, heroes)
    if ranking is None:
        return ()
    damage, unblockable = max(0, kind.damage + line.damage), kind.unblockable or line.unblockable
    why, wounds = reasons.record(ranking, line.target, "range", m.state.acted), []
    for hero in tactics.victims(ranking, line.target):
        if line.effects:
            _then(m, enemy, line, hero.key)
        if m.pack.awaited:
            events.happened(m, "attacks", enemy, hero.key)
            events.happened(m, "attacked", hero, enemy.id)
        if isinstance(hero, Friend):
            strikes.hurt_ally(m, hero, damage, enemy.name, (enemy.id, why))
            continue
        spent, cards = track.absorb(m, hero, damage, unblockable=unblockable)
        m.tell(
            "enemy_attack",
            enemy=enemy.id,
            name=enemy.name,
            hero=hero.key,
            who=hero.name,
            damage=damage,
            unblockable=unblockable,
            shields=spent,
            cards=cards,
            why=why,
        )
        if cards:
            wounds.append((hero.key, cards))
    return tuple(wounds)


def _interact(m: AngelsMatch, enemy: Enemy, line: Line, heroes: list[Quarry]) -> None:
    """A door or an object must be within the line's own range, which is at least 1."""
    s, board, reach = m.state, board_of(m), max(1, line.range)
    if line.do == "act":
        _then(m, enemy, line)
    elif line.do == "open":
        doors = {x.door: x for x in s.things.values() if x.kind == "door" and not x.sealed}
        if door := tactics.nearest_door(board, enemy.at, list(doors), reach):
            scenery.remove(m, doors[door].id)
            m.tell("enemy_opens", enemy=enemy.id, name=enemy.name, what=doors[door].name)
            _then(m, enemy, line)
    elif line.do == "scatter":
        worked = [x for x in s.things.values() if x.tokens != NO_TOKENS]
        if near := [x for x in worked if parts.in_reach(board, enemy.at, x, reach)]:
            thing = min(near, key=lambda x: (board.offsets(enemy.at, x.at), x.at))
            bag.sweep(m, thing)
            m.tell("enemy_scatters", enemy=enemy.id, name=enemy.name, what=thing.name)
            _then(m, enemy, line)
    elif ranking := _aim(m, enemy, line, heroes):
        why = reasons.record(ranking, line.target, "range", s.acted)
        for hero in tactics.victims(ranking, line.target):
            m.tell(
                "enemy_jams", enemy=enemy.id, name=enemy.name, hero=hero.key, who=hero.name, why=why
            )
            track.gain(m, s.heroes[hero.key], focus=-max(1, line.damage))
            _then(m, enemy, line, hero.key)
