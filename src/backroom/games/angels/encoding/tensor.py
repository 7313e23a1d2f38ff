"""A mission's observation. Like the view, it hides the script and the behaviour card's back."""

from collections.abc import Iterable, Iterator
from typing import get_args

from msgspec.structs import asdict

from backroom.engine import Piece, Tensor
from backroom.games.angels.board import Board
from backroom.games.angels.content.behaviour import COLOURS, Deed, Priority, side_to_act
from backroom.games.angels.content.campaign import Campaign
from backroom.games.angels.content.cards import MOST_HEROES, SLOTS, Modifiers, Personality, Verb
from backroom.games.angels.content.maps import WALL
from backroom.games.angels.dice import FACES
from backroom.games.angels.encoding.actions import door_side, grid_size
from backroom.games.angels.options import Options
from backroom.games.angels.rules import (
    actions,
    bag,
    decisions,
    figures,
    hazards,
    missions,
    parts,
    scenery,
    track,
)
from backroom.games.angels.state import (
    TOKENS,
    AngelsMatch,
    Figure,
    board_of,
    mission_of,
    stage_of,
)

_ENEMIES, _THINGS, _LINES, _PARTS, _ANSWERS, _STAGES = 16, 8, 6, 4, 4, 12
_MARKS = get_args(Personality)
_PLANES = """floor east_wall south_wall east_door south_door sealed console crate barrel hazard goal
    hero active enemy ally"""


def pieces(seats: tuple[str, ...], options: Options, pack: Campaign) -> Iterator[Piece]:
    width, height = grid_size(pack)
    team, statuses = min(MOST_HEROES, max(2, len(seats))), _statuses(pack.status)
    yield Piece("mission", [len(pack.missions)], "The mission")
    yield Piece("stage", [_STAGES], "Its stage")
    progress = "turns next_trigger actions won lost clear survive everyone"
    yield Piece("progress", [progress], "The turn track, the campaign and the kind of goal", 40)
    yield Piece("map", [_PLANES, height, width], "Planes by row and column")
    yield Piece("heroes", [team, pack.hero], "Who each hero is")
    hero = "column row own active ready down shields most_shields focus most_focus wounds acted"
    hero_keys = [*hero.split(), "asked_about", *_MARKS, *statuses]
    yield Piece("hero_state", [team, hero_keys], "Each hero, with tokens and statuses", 64)
    yield Piece("modifiers", [team, Modifiers.__struct_fields__], "What bears on each", 12, -12)
    text = "Where each holds a card: 1 in hand, or 1 more than its slot"
    yield Piece("cards", [team, [*pack.card, *pack.wound]], text, SLOTS + 1)
    yield Piece("track", [team, SLOTS], "Which slots are taken: 1 by a card, 2 by damage", 2)
    yield Piece("scars", [team, pack.scar], "Each one's scars")
    figure = "column row health goal shields steps range damage unblockable stunned ally"
    figure_keys = [*figure.split(), *COLOURS, *statuses]
    yield Piece("figures", [_ENEMIES, figure_keys], "Allies, then enemies in their order", 99)
    text = "Doors and objects with tokens beside them"
    yield Piece("things", [_THINGS, ["column", "row", *TOKENS]], text, 64)
    line = [*get_args(Deed), "act", *get_args(Priority), "steps", "range", "damage", "unblockable"]
    text = "The lines of the side that acts next, if it can be seen"
    yield Piece("behaviour", [_LINES, line], text, 12, -9)
    yield Piece("side", ["red yellow hidden"], "Which side that is")
    yield Piece("tokens", ["bag held drawn", TOKENS], "The bag, and a test of luck", 30)
    yield Piece("card", [pack.card], "The card that is being played")
    part = [*get_args(Verb), "amount", "range", "unblockable", "blast", "now"]
    yield Piece("parts", [_PARTS, part], "Its parts, with the dice used so far", 40)
    yield Piece("dice", [FACES], "Dice not yet used, by face", 8)
    yield Piece("action", ["boosted movement steps draws"], "The rest of the action", 40)
    yield Piece("answers", [_ANSWERS, _MARKS], "The mark that each answer of a decision earns")


def write(m: AngelsMatch, seat: str, out: Tensor) -> None:
    s = m.state
    won = sum(result for _, result in s.results)
    out.put("progress", won=won, lost=len(s.results) - won)
    if s.heroes and (s.map or s.results):
        out.add("mission", s.mission)
    _heroes(m, seat, out)
    _question(m, out)
    if s.map:
        board = board_of(m)
        goals = _stage(m, board, out)
        _map(m, board, out)
        _things(m, board, out)
        _figures(m, board, goals, out)
        _behaviour(m, out)
        _tokens(out, "tokens", "bag", s.bag)


def _statuses(keys: Iterable[str]) -> list[str]:
    """Named apart from the other columns, whatever a pack calls them."""
    return [f"status {key}" for key in keys]


def _mark(out: Tensor, board: Board, plane: str, spot: int) -> None:
    out.add("map", plane, *divmod(spot, board.width))


def _tokens(out: Tensor, piece: str, row: int | str, tokens: tuple[int, ...]) -> None:
    out.put(piece, row, **dict(zip(TOKENS, tokens, strict=True)))


def _stands(out: Tensor, board: Board, piece: str, row: int, spot: int) -> None:
    """Columns and rows count from 1, as in a square's name."""
    x, y = board.square(spot)
    out.put(piece, row, column=x + 1, row=y + 1)


def _heroes(m: AngelsMatch, seat: str, out: Tensor) -> None:
    s, about = m.state, getattr(m.step, "hero", None)
    for n, x in enumerate(s.heroes.values()):
        out.add("heroes", n, x.key)
        out.put("hero_state", n, own=x.seat == seat, active=x.key == s.active, ready=x.ready)
        out.put("hero_state", n, down=x.down, shields=x.shields, most_shields=x.most_shields)
        out.put("hero_state", n, focus=x.focus, most_focus=x.most_focus, wounds=x.wounds)
        recency = s.acted.index(x.key) + 1 if x.key in s.acted else 0
        out.put("hero_state", n, acted=recency, asked_about=x.key == about)
        out.count("hero_state", n, [*x.tokens, *_statuses(x.statuses)])
        out.put("modifiers", n, **asdict(track.modifiers(m, x)))
        out.count("scars", n, x.scars)
        slots = {key: slot for slot, key in enumerate(x.track, 1)}
        for key in dict.fromkeys((*x.cards, *x.track)):
            out.add("cards", n, key, amount=1 + slots.get(key, 0))
        for slot, key in enumerate(x.track):
            out.add("track", n, slot, amount=bool(key) + (key in m.pack.wound))
        if s.map:
            _stands(out, board := board_of(m), "hero_state", n, x.at)
            _mark(out, board, "hero", x.at)
            if x.key == s.active:
                _mark(out, board, "active", x.at)


def _question(m: AngelsMatch, out: Tensor) -> None:
    step, action = m.step, m.state.action
    if isinstance(step, actions.Commit):
        out.add("card", step.card)
    elif action:
        out.add("card", action.card)
        out.count("dice", action.faces)
        out.put("action", boosted=action.boosted, movement=action.movement)
        now = step.index if isinstance(step, parts.Walk | parts.Aim) else None
        for n, x in enumerate(parts.parts_of(m, action)):
            out.add("parts", n, x.do)
            out.put("parts", n, amount=action.amounts[n], range=parts.reach_of(x, action))
            out.put("parts", n, unblockable=x.unblockable, blast=x.blast, now=n == now)
    if isinstance(step, parts.Walk | parts.Lead):
        out.put("action", steps=step.steps)
    elif isinstance(step, bag.Luck):
        out.put("action", draws=step.draws)
        _tokens(out, "tokens", "held", m.state.things[step.thing].tokens)
        _tokens(out, "tokens", "drawn", step.drawn)
    elif isinstance(step, decisions.Decide):
        for n, answer in enumerate(step.decision(m).answers):
            out.add("answers", n, answer.mark)


def _stage(m: AngelsMatch, board: Board, out: Tensor) -> set[str]:
    """Gives the ids of the pieces that the goal names."""
    s, stage = m.state, stage_of(m)
    ways, ids, spots = stage.goal.ways, set[str](), set[int]()
    triggers = [x.at for n, x in enumerate(stage.triggers) if n not in s.fired]
    out.add("stage", s.stage)
    out.put("progress", turns=s.turns, next_trigger=max(triggers, default=0), actions=s.actions)
    out.put("progress", clear=any(x.clear for x in ways), survive=any(x.survive for x in ways))
    out.put("progress", everyone=any(x.everyone for x in ways))
    for way in ways:
        foes, allies = [*s.enemies.values()], missions.outstanding(way.escort, s.allies.values())
        foes = foes if way.clear else missions.outstanding(way.defeat, foes)
        things = missions.outstanding(way.open, s.things.values())
        for piece in (*foes, *allies, *things):
            ids.add(piece.id)  # type: ignore[attr-defined]
            spots.add(piece.at)  # type: ignore[attr-defined]
        for place in filter(None, [way.reach, *(x.goes_to for x in allies)]):
            spots.update(figures.area(m, place))
    for spot in spots:
        _mark(out, board, "goal", spot)
    return ids


def _map(m: AngelsMatch, board: Board, out: Tensor) -> None:
    width = board.width
    for y in range(board.height):
        out.count("map", "floor", y, [x for x in range(width) if not board.solid(y * width + x)])
    for near, beyond in board.edges(WALL):
        _mark(out, board, "south_wall" if beyond - near == width else "east_wall", near)
    places = (x for x in mission_of(m).places if scenery.applies(m, x))
    for spot in {at for x in places if hazards.is_hazard(m.pack, x) for at in board.find(x.at)}:
        _mark(out, board, "hazard", spot)


def _things(m: AngelsMatch, board: Board, out: Tensor) -> None:
    things = m.state.things.values()
    for x in things:
        plane = x.kind if x.beyond is None else f"{door_side(x, board.width)}_door"
        _mark(out, board, plane, x.at)
        if x.sealed:
            _mark(out, board, "sealed", x.at)
    for n, x in enumerate(x for x in things if any(x.tokens)):
        _stands(out, board, "things", n, x.at)
        _tokens(out, "things", n, x.tokens)


def _figures(m: AngelsMatch, board: Board, goals: set[str], out: Tensor) -> None:
    s = m.state

    def figure(n: int, x: Figure, plane: str, health: int) -> None:
        _mark(out, board, plane, x.at)
        _stands(out, board, "figures", n, x.at)
        out.put("figures", n, health=health, goal=x.id in goals, ally=plane == "ally")
        out.count("figures", n, _statuses(x.statuses))

    for n, ally in enumerate(s.allies.values()):
        figure(n, ally, "ally", ally.health)
    for n, x in enumerate(s.enemies.values(), len(s.allies)):
        kind = m.pack.enemy[x.kind]
        figure(n, x, "enemy", x.health)
        out.add("figures", n, x.colour)
        out.put("figures", n, shields=kind.shields, steps=kind.steps, range=kind.range)
        out.put("figures", n, damage=kind.damage, unblockable=kind.unblockable, stunned=x.stunned)


def _behaviour(m: AngelsMatch, out: Tensor) -> None:
    """With one colour on the map the card does not flip (A25). Otherwise its back is next (A26)."""
    s = m.state
    if not s.behaviour:
        return
    colours = {enemy.colour for enemy in s.enemies.values()}
    coming = side_to_act(s.side, colours)
    out.add("side", coming)
    if not (m.options.preview or side_to_act(coming, colours) == coming):
        out.add("side", "hidden")
        return
    for n, x in enumerate(m.pack.behaviour[s.behaviour].lines(coming)):
        out.count("behaviour", n, (x.do, x.target))
        out.put("behaviour", n, steps=x.steps, range=x.range, damage=x.damage)
        out.put("behaviour", n, unblockable=x.unblockable)
