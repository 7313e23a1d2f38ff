"""The enemies' turn: flip the card, then each enemy of that colour follows it line by line."""

from backroom.engine import Auto
from backroom.games.angels import reasons, tactics
from backroom.games.angels.content.behaviour import Line, side_to_act
from backroom.games.angels.rules import bag, parts, scenery, track
from backroom.games.angels.state import NO_TOKENS, AngelsMatch, Enemy, Hero, Hits, board_of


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
        m.push(*[Activate(key) for key, enemy in s.enemies.items() if enemy.colour in acting])


ENEMY_PHASE = EnemyPhase()


def quarry(m: AngelsMatch) -> list[Hero]:
    """The heroes that can be targeted (A42), in the order that breaks ties (A18)."""
    s = m.state
    order = s.acted if len(s.acted) == len(s.heroes) else dict.fromkeys((*s.acted, *s.heroes))
    return [hero for key in order if not (hero := s.heroes[key]).down]


class Activate(Auto[AngelsMatch], frozen=True, tag="activate"):
    """Each line is worked out afresh (A24). It pauses while damage cards are drawn."""

    enemy: str
    line: int = 0
    standing: int | None = None  # the heroes who were conscious as it began

    def run(self, m: AngelsMatch) -> None:
        s, heroes = m.state, quarry(m)
        enemy, lines = s.enemies[self.enemy], m.pack.behaviour[s.behaviour].lines(s.side)
        if enemy.stunned:
            enemy.stunned = False
            m.tell("stunned", enemy=enemy.id, name=enemy.name)
            return
        standing = self.standing or len(heroes)
        for index in range(self.line, len(lines)):
            line = lines[index]
            if line.do == "move":
                _move(m, enemy, line, heroes)
            elif line.do != "attack":
                _interact(m, enemy, line, heroes)
            elif len(heroes) == standing and (wounds := _attack(m, enemy, line, heroes)):  # A64
                m.push(Activate(enemy.id, index + 1, standing))
                track.wound(m, wounds)
                return


def _reach(m: AngelsMatch, enemy: Enemy, line: Line) -> int:
    return max(1, m.pack.enemy[enemy.kind].range + line.range)


def _strict(m: AngelsMatch) -> bool:
    return m.options.second_nearest == "other"


def _aim(
    m: AngelsMatch, enemy: Enemy, line: Line, heroes: list[Hero]
) -> tactics.Ranking[Hero] | None:
    reach = _reach(m, enemy, line)
    return tactics.aim(board_of(m), enemy.at, heroes, line.target, reach, strict=_strict(m))


def _move(m: AngelsMatch, enemy: Enemy, line: Line, heroes: list[Hero]) -> None:
    s, board, reach = m.state, board_of(m), _reach(m, enemy, line)
    steps = max(0, m.pack.enemy[enemy.kind].steps + line.steps)
    plan = tactics.advance(
        board, enemy.at, s.taken(), heroes, line.target, steps, reach, strict=_strict(m)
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


def _attack(m: AngelsMatch, enemy: Enemy, line: Line, heroes: list[Hero]) -> Hits:
    """Enemy damage is fixed (A32). Gives each hero who has damage cards to draw, and how many."""
    kind = m.pack.enemy[enemy.kind]
    ranking = _aim(m, enemy, line, heroes)
    if ranking is None:
        return ()
    damage, unblockable = max(0, kind.damage + line.damage), kind.unblockable or line.unblockable
    why, wounds = reasons.record(ranking, line.target, "range", m.state.acted), []
    for hero in tactics.victims(ranking, line.target):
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


def _interact(m: AngelsMatch, enemy: Enemy, line: Line, heroes: list[Hero]) -> None:
    """A door or an object must be within the line's own range, which is at least 1."""
    s, board, reach = m.state, board_of(m), max(1, line.range)
    if line.do == "open":
        doors = {x.door: x for x in s.things.values() if x.kind == "door" and not x.sealed}
        if door := tactics.nearest_door(board, enemy.at, list(doors), reach):
            scenery.remove(m, doors[door].id)
            m.tell("enemy_opens", enemy=enemy.id, name=enemy.name, what=doors[door].name)
    elif line.do == "scatter":
        worked = [x for x in s.things.values() if x.tokens != NO_TOKENS]
        if near := [x for x in worked if parts.in_reach(board, enemy.at, x, reach)]:
            thing = min(near, key=lambda x: (board.offsets(enemy.at, x.at), x.at))
            bag.sweep(m, thing)
            m.tell("enemy_scatters", enemy=enemy.id, name=enemy.name, what=thing.name)
    elif ranking := _aim(m, enemy, line, heroes):
        why = reasons.record(ranking, line.target, "range", s.acted)
        for hero in tactics.victims(ranking, line.target):
            m.tell(
                "enemy_jams", enemy=enemy.id, name=enemy.name, hero=hero.key, who=hero.name, why=why
            )
            track.gain(m, hero, focus=-max(1, line.damage))
