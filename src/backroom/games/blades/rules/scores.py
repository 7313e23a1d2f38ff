"""Play without a GM: an authored score makes the calls, and leads from obstacle to obstacle."""

from collections.abc import Iterable
from typing import Any

from backroom.engine import Ask, Auto, Move, Result, Step, as_key, move, percent
from backroom.games.blades import words
from backroom.games.blades.content import score
from backroom.games.blades.content.score import Approach, DangerClock, Ending, Obstacle
from backroom.games.blades.content.sheets import Sheet
from backroom.games.blades.dice import EFFECT_LEVELS, clamp, worse
from backroom.games.blades.rules import attempts, casting, information, pools, scenes
from backroom.games.blades.state import (
    GOAL,
    Attempt,
    BladesMatch,
    Call,
    Clock,
    Danger,
    Edge,
    Purpose,
    attempt_of,
    call_of,
    obstacle_of,
)

WAIT, GIVE_UP = move("wait"), move("give-up")
MOST_BEATS = 24  # attempts at one obstacle, in a bounded match
WIPED_OUT = Ending("The end of the crew", "Nobody is left to finish the score.", won=False)


class Opening(Auto[BladesMatch], frozen=True, tag="opening"):
    def run(self, m: BladesMatch) -> None:
        m.state.clocks = {as_key(x.name): Clock(x.name, x.segments, 0, True) for x in m.pack.clocks}
        m.tell("score", name=m.pack.name, premise=m.pack.premise)
        m.push(casting.Cast(), Arrive(as_key(m.pack.obstacles[0].name)))


class Arrive(Auto[BladesMatch], frozen=True, tag="arrive"):
    place: str

    def run(self, m: BladesMatch) -> None:
        s, place = m.state, m.pack.places[self.place]
        if isinstance(place, Ending):
            s.place = self.place
            _end(m, place)
            return
        scenes.new_scene(m)
        s.place, s.beats, s.answers, s.bargains = self.place, 0, (), place.bargains
        s.clocks[GOAL] = Clock(place.name, place.segments)
        m.reveal()
        m.tell("obstacle", name=place.name, scene=place.scene)
        m.push(Review())


class Review(Auto[BladesMatch], frozen=True, tag="review"):
    """Between attempts: has anything moved the score on?"""

    def run(self, m: BladesMatch) -> None:
        s, obstacle = m.state, obstacle_of(m)
        overcome, sprung = s.clocks[GOAL].full, springing(m)
        ahead = [m.pack.places[as_key(name)] for name in obstacle.next] if overcome else []
        # Nothing undoes the success that ends the score (B29).
        done = overcome and all(isinstance(each, Ending) for each in ahead)
        _harden(m)
        if not done and not any(sheet.active for sheet in s.sheets.values()):
            _end(m, WIPED_OUT)
        elif sprung and not done:
            _leave(m, overcome=overcome, quietly=not overcome)
            _spring(m, sprung)
            m.push(Arrive(as_key(sprung.then or "")))
        elif overcome:
            _leave(m, overcome=True)
            m.push(Fork() if len(obstacle.next) > 1 else Arrive(as_key(obstacle.next[0])))
        elif (
            not s.crew() or not open_approaches(m) or (m.options.bounded and s.beats >= MOST_BEATS)
        ):
            _fail(m)
        else:
            m.push(Turn(s.scene), self)


def _filled(m: BladesMatch) -> list[DangerClock]:
    s = m.state
    return [x for x in m.pack.clocks if s.clocks[as_key(x.name)].full and x.name not in s.sprung]


def springing(m: BladesMatch) -> DangerClock | None:
    """A clock that has just filled, and sends the crew elsewhere."""
    return next((clock for clock in _filled(m) if clock.then), None)


def _spring(m: BladesMatch, clock: DangerClock) -> None:
    m.state.sprung += (clock.name,)
    m.tell("sprung", name=clock.name, text=clock.text)


def _harden(m: BladesMatch) -> None:
    for clock in _filled(m):
        if clock.then is None:
            _spring(m, clock)


def hardened(m: BladesMatch) -> bool:
    sprung = m.state.sprung
    return bool(sprung) and any(x.then is None and x.name in sprung for x in m.pack.clocks)


def _leave(m: BladesMatch, *, overcome: bool, quietly: bool = False) -> None:
    obstacle = obstacle_of(m)
    m.state.route += ((obstacle.name, overcome),)
    if not overcome:
        m.state.opening = None
    text = obstacle.overcome if overcome else None if quietly else obstacle.failed
    m.tell("left", name=obstacle.name, overcome=overcome, text=text)


def last_chance(m: BladesMatch) -> bool:
    """Whether failing this obstacle ends the score."""
    return isinstance(m.pack.places[as_key(obstacle_of(m).otherwise)], Ending)


def _fail(m: BladesMatch) -> None:
    _leave(m, overcome=False)
    m.push(Arrive(as_key(obstacle_of(m).otherwise)))


def _end(m: BladesMatch, ending: Ending) -> None:
    """A win is worth most. The rest rewards obstacles overcome and coming home whole."""
    s = m.state
    progress = sum(overcome for _, overcome in s.route) / max(1, len(s.route))
    whole = sum(x.active and not x.traumas for x in s.sheets.values()) / len(s.sheets)
    value = round(0.7 * ending.won + 0.2 * progress + 0.1 * whole, 4)
    m.tell("ending", name=ending.name, text=ending.text, won=ending.won)
    summary = f"{'The crew pulls it off' if ending.won else 'The score is lost'}: {ending.name}."
    m.finish(Result(list(s.seats) if ending.won else [], dict.fromkeys(s.seats, value), summary))


class Fork(Ask[BladesMatch], frozen=True, tag="fork"):
    """The crew picks its way on."""

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return m.state.seats

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        return [move("go", n + 1) for n in range(len(obstacle_of(m).next))]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        m.push(Arrive(as_key(obstacle_of(m).next[move.args[0] - 1])))

    def prompt(self, m: BladesMatch, seat: str) -> str:
        return "Which way does the crew go?"

    waiting_prompt = words.waiting_to("choose the way on", "or")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        place = m.pack.places[as_key(obstacle_of(m).next[move.args[0] - 1])]
        hint = place.hint if isinstance(place, Obstacle) else None
        return f"{place.name}: {hint}" if hint else place.name


def known_approaches(m: BladesMatch) -> list[tuple[int, Approach]]:
    knows = information.knows_secrets(m)
    return [(n, x) for n, x in enumerate(obstacle_of(m).approaches, 1) if knows or not x.secret]


def open_approaches(m: BladesMatch) -> list[int]:
    s = m.state
    return [n for n, x in known_approaches(m) if not (s.locks and s.locked(GOAL, as_key(x.action)))]


class Turn(Ask[BladesMatch], frozen=True, tag="turn"):
    """Any scoundrel may take the next step, or leave it to the others."""

    scene: int
    waited: tuple[str, ...] = ()

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        s = m.state
        if s.opening and s.able(s.opening):
            return (s.opening,)
        return tuple([seat for seat in s.crew() if seat not in self.waited])

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        s, obstacle, numbers = m.state, obstacle_of(m), open_approaches(m)
        found = [move("act", n) for n in numbers]
        asked = [n for n, _ in s.answers]
        found += [
            move("gather", n) for n in range(1, len(obstacle.questions) + 1) if n not in asked
        ]
        if m.options.srd and s.setup is None:
            found += [move("setup", n) for n in numbers]
        if any(each.size is not None for _, each in known_approaches(m)):
            found += scenes.hire_moves(m, seat)
        if s.opening == seat:
            found.append(scenes.PASS)
        elif len(m.waiting) > 1:
            found.append(WAIT)
        return [*found, GIVE_UP]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move == WAIT:
            m.push(Turn(self.scene, (*self.waited, seat)))
        elif move == scenes.PASS:
            m.state.opening = None
        elif move == scenes.HIRE:
            scenes.hire(m, seat)
            m.push(self)
        elif move == GIVE_UP:
            m.stack.pop()  # the review of this obstacle
            _fail(m)
        else:
            attempts.begin(m, attempt_at(m, seat, move.verb, move.args[0]))  # type: ignore[arg-type]

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, Turn) and earlier.scene == self.scene

    def prompt(self, m: BladesMatch, seat: str) -> str:
        return scenes.prompt(m, seat)

    waiting_prompt = words.waiting_to("act", "or")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if move == GIVE_UP:
            return "Give up, and end the score" if last_chance(m) else "Give up on this obstacle"
        if not move.args:
            return "Leave it to the others" if move == WAIT else scenes.LABELS[move]
        world = foreseen(m, seat, move.verb, move.args[0])  # type: ignore[arg-type]
        pool = pools.first_pool(world)
        dice, odds = pools.total(pool), "safe"
        if call_of(world).danger:
            position = pools.position(world, pools.Extras())
            odds = f"{position}, {percent(float(pools.success(m, position, [dice])))} to succeed"
        facts = f"{pool[0][0]}, {words.dice(dice).split(' (')[0]}, {odds}"
        return f"{'As a set-up: ' * (move.verb == 'setup')}{attempt_of(world).goal} ({facts})"

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        """A secret approach is refused like one that is not there."""
        match text.partition(" ")[::2]:
            case "hire", _:
                return scenes.why_not_hire(m, seat) or "Scale plays no part at this obstacle."
            case "setup", _ if m.state.setup:
                return "This obstacle is already set up."
            case "act" | "setup", number:
                if any(str(n) == number for n, _ in known_approaches(m)):
                    return "That approach is lost at this obstacle. Try another way."
                return "The crew knows no such approach."
            case "gather", number:
                if any(str(n) == number for n, _ in m.state.answers):
                    return "That has been answered."
                return f"{obstacle_of(m).name} has no such question."
            case "wait", _:
                return "Nobody else is left to act."
        return None


def _approach(m: BladesMatch, purpose: Purpose, number: int) -> Approach:
    obstacle = obstacle_of(m)
    return (obstacle.questions if purpose == "gather" else obstacle.approaches)[number - 1]


def attempt_at(m: BladesMatch, seat: str, purpose: Purpose, number: int) -> Attempt:
    approach = _approach(m, purpose, number)
    return Attempt(seat, purpose, as_key(approach.action), approach.name, number)


def _among(name: str | None, names: Iterable[str]) -> bool:
    return name is not None and as_key(name) in map(as_key, names)


def _danger(m: BladesMatch, sheet: Sheet, danger: score.Danger, edge: Edge) -> Danger:
    item = _among(danger.item, sheet.fine_items)
    resist = Edge(
        as_key(danger.resist), edge.background, item, danger.potent, edge.size, edge.size_hinders
    )
    clock = danger.clock and as_key(danger.clock)
    attribute = m.pack.effect_by_key[resist.effect].attribute
    return Danger(danger.name, danger.kind, resist, attribute, 0, clock, danger.kind != "harm")


def call_for(m: BladesMatch, attempt: Attempt) -> Call:
    """The score's data as a GM's call, in either edition (S10)."""
    approach, sheet = _approach(m, attempt.purpose, attempt.number), m.state.sheets[attempt.seat]
    action = m.pack.action_by_key[attempt.action]
    edge = Edge(
        as_key(approach.effect or action.effect),
        _among(approach.background, [sheet.background or ""]),
        _among(approach.item, sheet.fine_items),
        approach.potent,
        approach.size,
        approach.size_hinders,
    )
    danger = approach.worse if attempt.fixed == "desperate" and approach.worse else approach.danger
    position, level, hard = approach.position, EFFECT_LEVELS.index(approach.level), hardened(m)
    if m.options.srd:
        position = worse(position, hard)
        level = clamp(level + edge.item - edge.potent + clamp(pools.scale(m, edge), -1, 1), 1, 3)
    return Call(
        position,
        _danger(m, sheet, danger, edge) if danger else None,
        edge,
        level,
        approach.tough or hard,
        sheet.hindering(action.attribute),
        None if attempt.purpose == "gather" else GOAL,
    )


def foreseen(m: BladesMatch, seat: str, purpose: Purpose, number: int) -> BladesMatch:
    """A copy of the match in which this attempt is about to be rolled, for odds and for bots."""
    world = m.clone()
    attempt = attempt_at(m, seat, purpose, number)
    attempts.take_up(world, attempt)
    attempt.call = call_for(world, attempt)
    return world
