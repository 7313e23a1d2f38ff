"""The three by three city: moving a scene, removing a title, and the Big Shuffle."""

from functools import cache, lru_cache

from backroom.engine import Ask, Chance, Draw, Move, Outcome, move
from backroom.games.shuffle import wording
from backroom.games.shuffle.content.grid import (
    COLUMNS,
    DOWNTOWN,
    LEVELS,
    MIDTOWN,
    SCENE_MOVES,
    UPTOWN,
    Direction,
    Way,
)
from backroom.games.shuffle.content.rule_types import Effect
from backroom.games.shuffle.rules.question import Question
from backroom.games.shuffle.state import Attempt, Lock, ShuffleMatch, Stacks, less, one_of, tell

Shift = tuple[int, int, Direction]  # a column, the level that its top card leaves, and which way


def shifts(m: ShuffleMatch) -> list[Shift]:
    return allowed(m, Effect(do="move_scene"))


@cache
def shift_move(verb: str, shift: Shift) -> Move:
    return move(verb, COLUMNS[shift[0]], LEVELS[shift[1]], shift[2])


def shift_of(chosen: Move) -> Shift:
    return COLUMNS.index(chosen.args[0]), LEVELS.index(chosen.args[1]), chosen.args[2]


def destination(level: int, direction: Direction) -> int:
    return level - 1 if direction == "up" else level + 1


def barring(locks: tuple[Lock, ...], way: Way) -> Lock | None:
    """The lock on the scene that would move, or on the one that it would cover (C60)."""
    column, level, direction = way
    levels = (level, destination(level, direction)) if direction else ()
    return next((x for x in locks if x.column == column and x.level in levels), None)


def shift_label(m: ShuffleMatch, chosen: Move) -> str:
    column, level, direction = shift_of(chosen)
    scene = m.pack.scene[m.state.city[column].levels[level][-1]]
    return f"Move {scene.name} {direction} to {LEVELS[destination(level, direction)].capitalize()}"


def _set(m: ShuffleMatch, column: int, stacks: Stacks) -> None:
    city = m.state.city
    m.state.city = (*city[:column], stacks, *city[column + 1 :])


def _tell_scene(m: ShuffleMatch, key: str, column: int, level: int) -> None:
    m.tell("scene", name=m.pack.scene[key].name, column=COLUMNS[column], level=LEVELS[level])


def move_scene(m: ShuffleMatch, seat: str, shift: Shift) -> None:
    """The top card moves, and lands on top (C8). An empty Midtown shuffles at once (C24)."""
    column, level, direction = shift
    stacks, to = m.state.city[column], destination(level, direction)
    levels, key = list(stacks.levels), stacks.levels[level][-1]
    levels[level], levels[to] = levels[level][:-1], (*levels[to], key)
    _set(m, column, Stacks(tuple(levels), stacks.unseen))
    m.state.lucky = False
    name = m.pack.scene[key].name
    tell(m, "scene_moved", seat, name=name, column=COLUMNS[column], to=LEVELS[to])
    if levels[MIDTOWN]:
        if level == MIDTOWN:
            _tell_scene(m, levels[MIDTOWN][-1], column, MIDTOWN)
    elif stacks.unseen:
        m.push(TurnScene(column, MIDTOWN))
    else:
        big_shuffle(m, emptied=COLUMNS[column])


def remove_title(m: ShuffleMatch, column: int) -> None:
    stacks = m.state.city[column]
    _set(m, column, Stacks(stacks.levels, stacks.unseen))
    m.state.lucky = False
    m.tell("title", column=COLUMNS[column])
    if key := opener(m, stacks):
        _turn_up(m, key, column, MIDTOWN)
    else:
        m.push(TurnScene(column, MIDTOWN))


def opener(m: ShuffleMatch, stacks: Stacks) -> str | None:
    """The scene that lies first under this column's title, if one is sure to (C53)."""
    return min(m.pack.openers.intersection(stacks.unseen), default=None)


def only_uncovers(m: ShuffleMatch, attempt: Attempt) -> bool:
    """Whether success would take a title or an opening scene off Midtown, and could not win."""
    covered = [_covered(m, x) for x in m.state.city]
    stacks = m.state.city[attempt.column]
    if attempt.level != MIDTOWN or not covered[attempt.column]:
        return False
    return sum(covered) > 1 or (stacks.title and opener(m, stacks) is not None)


def may_complete(m: ShuffleMatch, attempt: Attempt) -> bool:
    """Whether success would bring a scene into Midtown, with no title or opening scene left."""
    others = [x for column, x in enumerate(m.state.city) if column != attempt.column]
    return attempt.level != MIDTOWN and not any(_covered(m, x) for x in others)


def _covered(m: ShuffleMatch, stacks: Stacks) -> bool:
    return stacks.title or stacks.active in m.pack.openers


def _turn_up(m: ShuffleMatch, key: str, column: int, level: int) -> None:
    stacks = m.state.city[column]
    levels = list(stacks.levels)
    levels[level] = (key,)
    _set(m, column, Stacks(tuple(levels), less(stacks.unseen, key), stacks.title))
    _tell_scene(m, key, column, level)


def keeps_title(m: ShuffleMatch, stacks: Stacks) -> bool:
    """A title is no scene, so a Big Shuffle leaves it on Midtown (C6)."""
    return stacks.title and not m.options.shuffle_removes_titles


def big_shuffle(m: ShuffleMatch, emptied: str | None = None) -> None:
    """Each column by itself: one card up, one down, the rest in Midtown (C25)."""
    s = m.state
    gathered = [(tuple(sorted(sum(x.levels, x.unseen))), keeps_title(m, x)) for x in s.city]
    s.city, s.lucky = tuple([Stacks(((), (), ()), *each) for each in gathered]), True
    s.locks = ()
    m.tell("big_shuffle", emptied=emptied)
    m.push(*[x for x in _DEALS if x.level != MIDTOWN or not s.city[x.column].title])


class TurnScene(Chance[ShuffleMatch], frozen=True, tag="turn_scene"):
    """The next of a column's unseen cards is turned up on a level."""

    column: int
    level: int

    def question(self, m: ShuffleMatch) -> Draw:
        return one_of(len(m.state.city[self.column].unseen))

    def resolve(self, m: ShuffleMatch, outcome: Outcome) -> None:
        _turn_up(m, m.state.city[self.column].unseen[outcome[0]], self.column, self.level)


_DEALS = [TurnScene(column, level) for column in range(3) for level in (UPTOWN, DOWNTOWN, MIDTOWN)]


def allowed(m: ShuffleMatch, effect: Effect) -> list[Shift]:
    """One level at a time, with no wrapping (C9), and not in a column under its title (C5)."""
    found = []
    for shift in _fitting(effect.column, effect.level, effect.direction):
        stacks = m.state.city[shift[0]]
        if stacks.levels[shift[1]] and not stacks.title:
            found.append(shift)
    if held := m.state.locks:
        return [shift for shift in found if not barring(held, shift)]
    return found


@lru_cache(maxsize=64)
def _fitting(column: str | None, level: str | None, direction: str | None) -> tuple[Shift, ...]:
    return tuple(
        (number, origin, way)
        for number, name in enumerate(COLUMNS)
        for origin, way in SCENE_MOVES
        if column in (None, name) and level in (None, LEVELS[origin]) and direction in (None, way)
    )


class MoveScene(Question, Ask[ShuffleMatch], frozen=True, tag="move_scene"):
    """A card moves a scene with no attempt, so no Patrol and no goon has a say (C47)."""

    seat: str
    effect: Effect

    asks = "You may move a scene, with no attempt."

    def seats(self, m: ShuffleMatch) -> tuple[str, ...]:
        return (self.seat,) if allowed(m, self.effect) else ()

    def moves(self, m: ShuffleMatch, seat: str) -> list[Move]:
        return [*[shift_move("move", each) for each in allowed(m, self.effect)], move("nothing")]

    def play(self, m: ShuffleMatch, seat: str, move: Move) -> None:
        if move.args:
            if seat != m.state.active:
                m.reveal()  # whether the active player wins by it
            move_scene(m, seat, shift_of(move))

    def label(self, m: ShuffleMatch, seat: str, move: Move) -> str:
        return shift_label(m, move) if move.args else wording.LEAVE_IT
