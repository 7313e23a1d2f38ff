"""Play without a GM: an authored score leads from obstacle to obstacle."""

from functools import lru_cache
from typing import Any

from backroom.engine import Ask, Auto, Move, Step, as_key, move, percent, plural
from backroom.games.blades import words
from backroom.games.blades.content.score import DangerClock, Ending, Obstacle
from backroom.games.blades.dice import ONE_TO_THREE
from backroom.games.blades.rules import (
    approaches,
    attempts,
    casting,
    endings,
    group,
    planning,
    pools,
    scenes,
    setbacks,
    terms,
    triggers,
)
from backroom.games.blades.state import (
    GOAL,
    BladesMatch,
    Clock,
    Setback,
    attempt_of,
    call_of,
    obstacle_of,
)
from backroom.games.blades.state.campaign import score_of
from backroom.games.blades.state.memory import NOTHING_YET

WAIT, GIVE_UP, WALK_AWAY = move("wait"), move("give-up"), move("walk-away")
MOST_BEATS = 24  # attempts at an obstacle of up to 8 segments, in a bounded match
_FAILURES = {  # by the `how` of the event `left`
    "gave_up": "The crew gave up on {obstacle}",
    "nobody_left": "Nobody was left standing at {obstacle}",
    "no_approach": "The crew ran out of approaches to {obstacle}",
    "out_of_attempts": "The crew used every attempt that is allowed at {obstacle}",
}


class Opening(Auto[BladesMatch], frozen=True, tag="opening"):
    def run(self, m: BladesMatch) -> None:
        draw_clocks(m)
        m.tell("score", name=m.pack.name, premise=m.pack.premise)
        m.push(casting.Cast(), first_arrival(m))


def draw_clocks(m: BladesMatch) -> None:
    for each in score_of(m).clocks:
        m.state.clocks[as_key(each.name)] = Clock(each.name, each.segments, 0, True)


def first_arrival(m: BladesMatch) -> "Arrive":
    return Arrive(as_key(score_of(m).obstacles[0].name))


def pass_first_obstacle(m: BladesMatch) -> None:
    """After a critical engagement roll. It never wins a score outright (CA6)."""
    s, first = m.state, score_of(m).obstacles[0]
    if any(isinstance(score_of(m).places[as_key(name)], Ending) for name in first.next):
        m.push(first_arrival(m))
        return
    s.place, s.route = as_key(first.name), ((first.name, True),)
    segments = setbacks.segments_of(m, first)
    s.clocks[GOAL] = Clock(first.name, segments, segments)
    m.tell("passed", name=first.name, scene=first.scene)
    _depart(m, "overcome")


def clear_away(m: BladesMatch) -> None:
    """Nothing of a score's scenes lasts into downtime."""
    s = m.state
    scenes.new_scene(m)
    for key in (GOAL, *(as_key(each.name) for each in score_of(m).clocks)):
        s.clocks.pop(key, None)
    s.place = s.setback = s.opening = None
    s.answers, s.bargains, s.memory = (), (), NOTHING_YET


def _depart(m: BladesMatch, how: str, to: str | None = None) -> None:
    """The rules for leaving have their say first. `to` is where the crew is forced to go."""
    m.push(Depart(how, to))
    triggers.happened(m, "passed" if m.state.route[-1][1] else "failed")


class Depart(Auto[BladesMatch], frozen=True, tag="depart"):
    how: str
    to: str | None

    def run(self, m: BladesMatch) -> None:
        ways = obstacle_of(m).next
        if bound := m.state.memory.bound:
            terms.remember(m, bound=None)
            ways = bound[:1]
        if self.to:
            _divert(m, self.to, gave_up=self.how == "gave_up")
        else:
            m.push(Fork() if len(ways) > 1 else Arrive(as_key(ways[0])))


class Arrive(Auto[BladesMatch], frozen=True, tag="arrive"):
    place: str
    setback: Setback | None = None

    def run(self, m: BladesMatch) -> None:
        s, place = m.state, score_of(m).places[self.place]
        if isinstance(place, Ending):
            s.place = self.place
            endings.end(m, place)
            return
        scenes.new_scene(m)
        s.place, s.beats, s.answers, s.bargains = self.place, 0, (), place.bargains
        s.setback, carried = self.setback, self.setback.segments if self.setback else 0
        s.clocks[GOAL] = Clock(place.name, setbacks.segments_of(m, place) + carried)
        m.reveal()
        m.tell("obstacle", name=place.name, scene=place.scene)
        if s.setback:
            setbacks.suffer(m, s.setback)
        m.push(Review())
        triggers.happened(m, "begins")


class Review(Auto[BladesMatch], frozen=True, tag="review", omit_defaults=True):
    """Between attempts: has anything moved the score on?"""

    spent: tuple[str, ...] = ()  # the clocks whose rules have acted since the last attempt (B42)

    def run(self, m: BladesMatch) -> None:
        s, obstacle = m.state, obstacle_of(m)
        overcome, filled = s.clocks[GOAL].full, _filled(m)
        sprung = springing(m) if filled else None
        # Nothing undoes the success that ends the score (B29).
        done = overcome and all(
            isinstance(score_of(m).places[as_key(name)], Ending) for name in obstacle.next
        )
        if filled and self._spring_in_place(m, filled, done=done):
            return
        if done and s.memory.bound:
            terms.remember(m, bound=None)
        crew = s.crew()
        if not done and not crew and not any(sheet.active for sheet in s.sheets.values()):
            s.why = f"The last scoundrel was lost at {words.quoted(obstacle.name)}."
            endings.end(m, endings.NOBODY_LEFT if m.options.campaign else endings.WIPED_OUT)
        elif sprung and not done:
            _leave(m, "overcome" if overcome else "clock")
            _spring(m, sprung)
            name, where = words.quoted(sprung.name), words.quoted(obstacle.name)
            s.why = f"The clock {name} filled while the crew was at {where}."
            _depart(m, "clock", sprung.then)
            triggers.happened(m, "fills", (sprung.name,))
        elif overcome:
            _leave(m, "overcome")
            s.why = f"{endings.crew_names(m)} got past {words.quoted(obstacle.name)}."
            _depart(m, "overcome")
        elif bound := s.memory.bound:
            _leave(m, "clock")
            source, where = words.quoted(bound[1]), words.quoted(obstacle.name)
            s.why = f"{source} took the crew away from {where}."
            _depart(m, "clock", bound[0])
        elif not crew:
            _fail(m, "nobody_left")
        elif not approaches.open_approaches(m):
            _fail(m, "no_approach")
        elif m.options.bounded and s.beats >= MOST_BEATS * max(1, s.clocks[GOAL].segments / 8):
            _fail(m, "out_of_attempts")
        else:
            m.push(Turn(s.scene), Review() if self.spent else self)

    def _spring_in_place(self, m: BladesMatch, filled: list[DangerClock], *, done: bool) -> bool:
        """The clocks with no `then`. Gives whether they have rules, which must act first."""
        names: tuple[str, ...] = ()
        for clock in filled:
            if clock.hardens:
                _spring(m, clock)
            elif not (clock.then or done or clock.name in self.spent):
                _spring(m, clock)
                names += (clock.name,)
        if names:
            m.push(Review(self.spent + names))
            triggers.happened(m, "fills", names)
        return bool(names)


def _filled(m: BladesMatch) -> list[DangerClock]:
    s, found = m.state, []
    for key, each in score_of(m).clock_by_key.items():
        clock = s.clocks[key]
        if clock.ticks >= clock.segments and each.name not in s.sprung:
            found.append(each)
    return found


def springing(m: BladesMatch) -> DangerClock | None:
    """A clock that has just filled, and sends the crew elsewhere."""
    for clock in _filled(m):
        if clock.then:
            return clock
    return None


def _spring(m: BladesMatch, clock: DangerClock) -> None:
    m.state.sprung += (clock.name,)
    m.tell("sprung", name=clock.name, text=clock.text)


def hardened(m: BladesMatch) -> bool:
    sprung = m.state.sprung
    return bool(sprung) and any(x.hardens and x.name in sprung for x in score_of(m).clocks)


def on_guard(m: BladesMatch) -> bool:
    """After a full trouble clock (B29), and at the obstacle that a failure leads to (B36)."""
    return m.state.setback is not None or hardened(m)


def _leave(m: BladesMatch, how: str, *, going_on: bool = True) -> None:
    obstacle, overcome = obstacle_of(m), how == "overcome"
    m.state.route += ((obstacle.name, overcome),)
    if m.state.job:
        planning.end_first_actions(m)
    if not overcome:
        m.state.opening = None
    failed = obstacle.failed if going_on and how != "clock" else None
    text = obstacle.overcome if overcome else failed
    m.tell("left", name=obstacle.name, overcome=overcome, text=text, how=how)


def _fail(m: BladesMatch, how: str) -> None:
    obstacle = obstacle_of(m)
    _leave(m, how)
    m.state.why = f"{_FAILURES[how].format(obstacle=words.quoted(obstacle.name))}."
    _depart(m, how, obstacle.otherwise)


def _divert(m: BladesMatch, name: str, *, gave_up: bool = False) -> None:
    """Send the crew somewhere that it did not earn. That is never a short cut (B36)."""
    place = score_of(m).places[as_key(name)]
    if isinstance(place, Obstacle):
        m.push(Arrive(as_key(name), setbacks.setback(m, name)))
    elif place.won and setbacks.forfeits(m, gave_up=gave_up):
        endings.end(m, endings.EMPTY_HANDED)
    else:
        m.push(Arrive(as_key(name)))


class Fork(Ask[BladesMatch], frozen=True, tag="fork"):
    """The crew picks its way on."""

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return m.state.seats

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        return [move("go", n + 1) for n in range(len(obstacle_of(m).next))]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        m.push(Arrive(as_key(obstacle_of(m).next[move.args[0] - 1])))

    def is_routine(self, m: BladesMatch, seat: str, move: Move) -> bool:
        return True

    def prompt(self, m: BladesMatch, seat: str) -> str:
        return "Which way does the crew go?"

    waiting_prompt = words.waiting_to("choose the way on", "or")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        place = score_of(m).places[as_key(obstacle_of(m).next[move.args[0] - 1])]
        hint = place.hint if isinstance(place, Obstacle) else None
        return f"{place.name}: {hint}" if hint else place.name


def attempt_moves(m: BladesMatch) -> list[Move]:
    """What anyone can try at this obstacle."""
    s, numbers = m.state, approaches.open_approaches(m)
    found = [*_numbered("act", numbers)]
    if questions := obstacle_of(m).questions:
        found += _unasked(len(questions), s.answers)
    if m.options.srd and s.setup is None:
        found += _numbered("setup", numbers)
    return found


@lru_cache(maxsize=1 << 8)
def _numbered(verb: str, numbers: tuple[int, ...]) -> tuple[Move, ...]:
    return tuple([move(verb, n) for n in numbers])


@lru_cache(maxsize=1 << 8)
def _unasked(questions: int, answers: tuple[tuple[int, int], ...]) -> tuple[Move, ...]:
    asked = [n for n, _ in answers]
    return tuple([move("gather", n) for n in range(1, questions + 1) if n not in asked])


class Turn(Ask[BladesMatch], frozen=True, tag="turn"):
    """Any scoundrel may take the next step, or leave it to the others."""

    scene: int
    waited: tuple[str, ...] = ()

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        s = m.state
        if s.opening and s.able(s.opening):
            return (s.opening,)
        crew = s.crew()
        return tuple([seat for seat in crew if seat not in self.waited] if self.waited else crew)

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        s, found = m.state, attempt_moves(m)
        if (hiring := scenes.hire_moves(m, seat)) and approaches.scale_matters(m):
            found += hiring
        if s.opening == seat:
            found.append(scenes.PASS)
        elif len(m.waiting) > 1:
            found.append(WAIT)
        may_leave = m.options.campaign and not setbacks.last_chance(m)
        return [*found, GIVE_UP, WALK_AWAY] if may_leave else [*found, GIVE_UP]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move.args:
            attempts.begin(m, approaches.attempt_at(m, seat, move.verb, move.args[0]))  # type: ignore[arg-type]
        elif move == WAIT:
            m.push(Turn(self.scene, (*self.waited, seat)))
        elif move == scenes.PASS:
            m.state.opening = None
        elif move == scenes.HIRE:
            scenes.hire(m, seat)
            m.push(self)
        elif move == GIVE_UP:
            m.stack.pop()  # the review of this obstacle
            _fail(m, "gave_up")
        elif move == WALK_AWAY:
            m.stack.pop()
            _leave(m, "gave_up", going_on=False)
            m.state.why = f"The crew walked away at {words.quoted(obstacle_of(m).name)}."
            endings.end(m, endings.EMPTY_HANDED)

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, Turn) and earlier.scene == self.scene

    def prompt(self, m: BladesMatch, seat: str) -> str:
        return scenes.prompt(m, seat)

    waiting_prompt = words.waiting_to("act", "or")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if move == GIVE_UP:
            if setbacks.last_chance(m):
                return "Give up, and end the score"
            if taken := setbacks.setback(m, obstacle_of(m).otherwise):
                more = plural(taken.segments, "more segment")
                return f"Give up on this obstacle (the next is harder, with {more})"
            return "Give up on this obstacle"
        if move == WALK_AWAY:
            return "Walk away from the whole score"
        if not move.args:
            return "Leave it to the others" if move == WAIT else scenes.LABELS[move]
        world = approaches.foreseen(m, seat, move.verb, move.args[0])  # type: ignore[arg-type]
        pool = pools.first_pool(world)
        dice, odds = pools.total(pool), "safe"
        if call_of(world).danger:
            position = pools.position(world, pools.Extras())
            if m.options.srd:  # an ability may raise the result
                chance = 1 - group.chances(world, pools.Extras())[ONE_TO_THREE]
            else:
                chance = pools.success(m, position, [dice])
            odds = f"{position}, {percent(float(chance))} to succeed"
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
                if any(str(n) == number for n, _ in approaches.known_approaches(m)):
                    return "That approach is lost at this obstacle. Try another way."
                return "The crew knows no such approach."
            case "gather", number:
                if any(str(n) == number for n, _ in m.state.answers):
                    return "That has been answered."
                return f"{obstacle_of(m).name} has no such question."
            case "wait", _:
                return "Nobody else is left to act."
        return None
