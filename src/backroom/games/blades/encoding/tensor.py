"""The observation of an authored score. Like the view, it hides what the crew has yet to find."""

from collections.abc import Iterator
from typing import get_args

from backroom.engine import Piece, Tensor, as_key
from backroom.games.blades.content.score import Bargain, DangerKind, Obstacle, Score
from backroom.games.blades.content.sheets import ATTRIBUTES
from backroom.games.blades.dice import POSITIONS
from backroom.games.blades.options import Options
from backroom.games.blades.rules import approaches, bookkeeping, danger, pools, scores, setbacks
from backroom.games.blades.rules.blows import Blow
from backroom.games.blades.rules.prepare import Prepare
from backroom.games.blades.state import GOAL, Attempt, BladesMatch, Purpose, call_of
from backroom.games.blades.state.campaign import score_of
from backroom.games.blades.view.seat_view import in_question

_DANGERS = get_args(DangerKind)
_RESULTS = ("one_to_three", "four_five", "six", "critical")
_STAKES = [*POSITIONS, "safe", "level", *_DANGERS]


def pieces(seats: tuple[str, ...], options: Options, pack: Score) -> Iterator[Piece]:
    played = pack.series if options.series else (pack,)
    obstacles = [each for score in played for each in score.obstacles]

    def most(part: str) -> int:
        return max(len(getattr(each, part)) for each in obstacles)

    places = sorted({key for score in played for key in score.places})  # their order is a secret
    text = "The route so far, and at a fork the number of the way to each place"
    yield Piece("places", [places, "here overcome failed way"], text, 6)
    scene = "beats setback behind last_chance hardened hired setup_effect setup_position"
    yield Piece("scene", [scene], "This obstacle", 40)
    clocks = 1 + max(len(score.clocks) for score in played)
    yield Piece(
        "clocks", [clocks, "ticks left"], "The obstacle's clock, then the trouble clocks", 40
    )
    status = "able stress stress_left traumas coin armor pressed opening harm_1 harm_2 harm_3"
    roles = "rolling helping asked following struck"
    yield Piece("scoundrels", [seats, f"{status} {roles}"], "Each scoundrel", 20)
    yield Piece("characters", [seats, pack.character_by_key], "Who each is")
    ratings = [*pack.action_by_key, *(f"{key} effect" for key in pack.effect_by_key), *ATTRIBUTES]
    yield Piece("ratings", [seats, ratings], "Their actions, effects and attributes", 4)
    way = ["known", "closed", "dice", *_STAKES]
    text = "The known approaches, with this seat's pool while the crew is choosing"
    yield Piece("approaches", [most("approaches"), way], text, 12, -4)
    yield Piece("questions", [most("questions"), way], "The same for questions", 12, -4)
    yield Piece("bargains", [most("bargains"), "offered ticks coin harm"], "The bargains", 9)
    attempt = [*get_args(Purpose), "rolled", "risks", *_STAKES, *_RESULTS]
    yield Piece("attempt", [attempt], "The attempt under way, and its last result", 4)
    yield Piece("way", [max(most("approaches"), most("questions"))], "Its approach or question")
    roll = "action fortune effect resist dice shift bargain die effect_push on trade"
    yield Piece("roll", [roll], "The roll that is being prepared", 12, -4)
    blow = [*_DANGERS, "severity", "greater", "resisted", "protected", "failed", "price"]
    yield Piece("danger", [blow], "The danger that is coming true, and its price in stress", 8)


def write(m: BladesMatch, seat: str, out: Tensor) -> None:
    s, about = m.state, in_question(m)
    _scoundrels(m, out)
    if isinstance(place := score_of(m).places.get(s.place or ""), Obstacle) and GOAL in s.clocks:
        _scene(m, place, out)
        _ways(m, seat, place, out)
    for n, key in enumerate((GOAL, *score_of(m).clock_by_key)):
        if clock := s.clocks.get(key):
            out.put("clocks", n, ticks=clock.ticks, left=max(0, clock.segments - clock.ticks))
    for n, bargain in enumerate(s.bargains):
        _bargain(n, bargain, out)
    if s.attempt:
        _attempt(s.attempt, out)
    if isinstance(about, Prepare):
        _roll(m, about, out)
    if blow := danger.pending(about):
        _blow(blow, out)
        out.put("danger", price=about.stress if isinstance(about, danger.Price) else 0)


def _scoundrels(m: BladesMatch, out: Tensor) -> None:
    s, pack = m.state, m.pack
    for seat, x in s.sheets.items():
        left = bookkeeping.stress_boxes(m, seat) - x.stress
        out.put("scoundrels", seat, able=s.able(seat), stress=x.stress, stress_left=left)
        out.put("scoundrels", seat, traumas=len(x.traumas), armor=x.armor - x.armor_used)
        out.put(
            "scoundrels", seat, coin=x.coin, pressed=seat in s.pressed, opening=seat == s.opening
        )
        out.count("scoundrels", seat, [f"harm_{harm.level}" for harm in x.harm])
        if as_key(x.name) in pack.character_by_key:
            out.add("characters", seat, as_key(x.name))
        out.put("ratings", seat, **x.actions)
        if m.options.srd:
            out.put("ratings", seat, **{each: pack.rating(x, each) for each in ATTRIBUTES})
        else:
            out.put("ratings", seat, **{f"{key} effect": n for key, n in x.effects.items()})


def _scene(m: BladesMatch, here: Obstacle, out: Tensor) -> None:
    s = m.state
    out.put("places", as_key(here.name), here=1)
    for name, overcome in s.route:
        out.put("places", as_key(name), overcome=overcome, failed=not overcome)
    for number, name in enumerate(here.next if isinstance(m.step, scores.Fork) else (), 1):
        out.put("places", as_key(name), way=number)
    out.put("scene", beats=s.beats, hardened=scores.hardened(m), hired=s.hired)
    out.put("scene", last_chance=bool(setbacks.last_chance(m)))
    out.add("scene", s.setup and f"setup_{s.setup}")
    if s.setback:
        out.put("scene", setback=s.setback.segments, behind=s.setback.behind)


def _ways(m: BladesMatch, seat: str, here: Obstacle, out: Tensor) -> None:
    s = m.state
    choosing, asked = isinstance(m.step, scores.Turn) and s.able(seat), dict(s.answers)

    def way(piece: str, purpose: Purpose, number: int, closed: bool) -> None:
        out.put(piece, number - 1, known=1, closed=closed)
        if choosing and not closed:
            _prospect(approaches.foreseen(m, seat, purpose, number), piece, number - 1, out)

    for number, each in approaches.known_approaches(m):
        way("approaches", "act", number, s.locked(GOAL, as_key(each.action)))
    for number in range(1, len(here.questions) + 1):
        way("questions", "gather", number, number in asked)


def _prospect(world: BladesMatch, piece: str, row: int, out: Tensor) -> None:
    call, nothing = call_of(world), pools.Extras()
    out.put(piece, row, dice=pools.total(pools.action_pool(world, nothing)))
    if call.danger is None:
        out.add(piece, row, "safe")
    else:
        out.count(piece, row, (pools.position(world, nothing), call.danger.kind))
        out.put(piece, row, level=pools.level(world, nothing) if world.options.srd else 0)


def _bargain(row: int, x: Bargain, out: Tensor) -> None:
    out.put(
        "bargains", row, offered=1, ticks=x.ticks * bool(x.clock), coin=x.coin, harm=bool(x.harm)
    )


def _attempt(x: Attempt, out: Tensor) -> None:
    out.put("scoundrels", x.seat, rolling=1)
    out.put("attempt", rolled=x.rolled, risks=x.risks)
    out.count("attempt", (x.purpose, None if x.result is None else _RESULTS[x.result]))
    out.add("way", x.number - 1)
    if call := x.call:
        position = x.position if x.result is not None else x.fixed or call.position
        out.count("attempt", (position, call.danger.kind) if call.danger else ("safe",))
        out.put("attempt", level=call.level if x.result is None else x.level)


def _roll(m: BladesMatch, step: Prepare, out: Tensor) -> None:
    extras = step.extras
    out.add("roll", step.roll)
    out.put("roll", dice=pools.total(step.pool(m)), shift=pools.total(step.result_shifts(m)))
    out.put("roll", bargain=bool(extras.bargain), trade=extras.trade)
    out.count("roll", ["effect_push" if each == "effect" else each for each in extras.pushes])
    out.put("scoundrels", extras.helper, helping=1)
    for role, seats in (("asked", extras.asked), ("following", extras.group)):
        for seat in seats:
            out.add("scoundrels", seat, role)


def _blow(x: Blow, out: Tensor) -> None:
    out.put("scoundrels", x.seat, struck=1)
    out.add("danger", x.danger.kind)
    out.put("danger", severity=x.danger.severity, greater=x.greater, resisted=x.resisted)
    out.put("danger", protected=x.protected, failed=x.failed)
