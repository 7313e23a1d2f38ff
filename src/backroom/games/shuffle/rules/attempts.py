"""A Scene Change attempt: Patrols, the reveal, goons, the result, and what comes after."""

from functools import cache

from backroom.engine import Auto, Chance, Draw, Move, Outcome, move
from backroom.games.shuffle.content.cards import PATROL_GOON
from backroom.games.shuffle.content.grid import COLUMNS, LEVELS, MIDTOWN, SCENE_MOVES, WAYS, Way
from backroom.games.shuffle.rules import (
    agendas,
    city,
    effects,
    goons,
    hands,
    locks,
    loot,
    modifiers,
    patrols,
    reactions,
    scene_changes,
    triggers,
)
from backroom.games.shuffle.state import (
    Attempt,
    Pile,
    ShuffleMatch,
    attempt_of,
    in_order,
    less,
    name_of,
    one_of,
    plus,
)
from backroom.games.shuffle.wording import place

TITLE_DIFFICULTY = 1
MOVE_OF: dict[Way, Move] = {
    (column, level, direction): city.shift_move("attempt", (column, level, direction))
    if direction
    else move("attempt", COLUMNS[column], "title")
    for column, level, direction in WAYS
}
_WAY_OF = {chosen: way for way, chosen in MOVE_OF.items()}


def moves(m: ShuffleMatch) -> list[Move]:
    found: list[Move] = []
    for column, stacks in enumerate(m.state.city):
        uptown, midtown, downtown = stacks.levels
        found += _moves_in(column, not uptown, not midtown, not downtown)
    if held := m.state.locks:
        return [each for each in found if not city.barring(held, _WAY_OF[each])]
    return found


@cache
def _moves_in(column: int, *empty: bool) -> tuple[Move, ...]:
    """Midtown shows no scene only while its title is on it."""
    if empty[MIDTOWN]:
        return (move("attempt", COLUMNS[column], "title"),)
    ways = (way for way in SCENE_MOVES if not empty[way[0]])
    return tuple(city.shift_move("attempt", (column, *way)) for way in ways)


def why_not(m: ShuffleMatch, words: list[str]) -> str:
    """Why the words after `attempt` name none of `moves`."""
    if not words or words[0] not in COLUMNS:
        return "Name a column: who, what or where."
    stacks, level = m.state.city[COLUMNS.index(words[0])], "".join(words[1:2])
    if stacks.title:
        return f"That column’s title must be removed first: `attempt {words[0]} title`."
    way = next((x for x, each in MOVE_OF.items() if list(each.args) == words), None)
    if way and (lock := city.barring(m.state.locks, way)):
        return locks.refusal(m, lock)
    if level == "title":
        return "That column’s title is gone."
    if level in LEVELS and not stacks.levels[LEVELS.index(level)]:
        return f"No scene of {place(words[0])} lies {place(level)}."
    return (
        "The top scene of a stack moves one level: down from Uptown, up from Downtown, or either "
        "way from Midtown."
    )


def planned(m: ShuffleMatch, chosen: Move) -> Attempt:
    way, scenes = _WAY_OF[chosen], modifiers.active_scenes(m)
    return Attempt(*way, difficulty(m, way), scenes, crossed(m, way), None, m.state.edge)


def difficulty(m: ShuffleMatch, way: Way) -> int:
    """A title is a full attempt at difficulty 1 (C5). A scene has its own, each way (C9)."""
    column, level, direction = way
    if direction is None:
        return TITLE_DIFFICULTY
    scene = m.pack.scene[m.state.city[column].levels[level][-1]]
    return scene.up if direction == "up" else scene.down


def crossed(m: ShuffleMatch, way: Way) -> Pile:
    """The Patrols that an attempt meets: the column's, then that of the row being left (C21)."""
    patrols = m.state.patrols
    first, second = patrols[way[0]], patrols[len(COLUMNS) + way[1]]
    if first:
        return (first, second) if second else (first,)
    return (second,) if second else ()


def subject(m: ShuffleMatch, attempt: Attempt) -> str | None:
    """The scene that would move, or None for a title."""
    return m.state.city[attempt.column].levels[attempt.level][-1] if attempt.direction else None


def declare(m: ShuffleMatch, chosen: Move) -> None:
    """There is no backing out (C19)."""
    s = m.state
    attempt = s.attempt = planned(m, chosen)
    s.edge, key = (), subject(m, attempt)
    m.reveals += 1
    name, column = key and m.pack.scene[key].name, COLUMNS[attempt.column]
    to = attempt.direction and LEVELS[city.destination(attempt.level, attempt.direction)]
    seat, who, needs = s.active, name_of(m, s.active), attempt.difficulty
    m.tell("attempt", seat=seat, who=who, name=name, column=column, to=to, difficulty=needs)
    m.stack.append(BEGIN)
    reactions.window(m, "attempt", None, None)


class Begin(Auto[ShuffleMatch], frozen=True, tag="begin_attempt"):
    """Patrols fire before the reveal: the column's, then that of the row being left (C21)."""

    def run(self, m: ShuffleMatch) -> None:
        if reactions.cancelled(m):
            _clear(m, attempt_of(m))
            return
        m.stack.append(REVEAL)
        for key in reversed(attempt_of(m).patrols):
            m.stack.append(Fire(key))


class Fire(Auto[ShuffleMatch], frozen=True, tag="fire"):
    patrol: str

    def run(self, m: ShuffleMatch) -> None:
        card = m.pack.card[self.patrol]
        m.tell("patrol_fires", name=card.name)
        effects.resolve(m, m.state.active, self.patrol, card.effects, played=False)


class Reveal(Chance[ShuffleMatch], frozen=True, tag="reveal"):
    """With no Scene Change card to be had, the modifier is 0 (C36)."""

    def question(self, m: ShuffleMatch) -> Draw:
        s = m.state
        return one_of(1 if s.upcoming else len(s.changes or s.change_discards))

    def resolve(self, m: ShuffleMatch, outcome: Outcome) -> None:
        s, attempt = m.state, attempt_of(m)
        if not s.changes:
            scene_changes.restock(m)
        if not s.changes:
            m.stack.append(GOONS)
            return
        key = attempt.revealed = (
            scene_changes.take_upcoming(s) if s.upcoming else s.changes[outcome[0]]
        )
        s.changes, card = less(s.changes, key), m.pack.change[key]
        attempt.lines += ((card.name, card.modifier),)
        m.tell("reveal", card=key, name=card.name, modifier=card.modifier, shuffles=card.shuffles)
        if card.shuffles:  # at once: the attempt is over before any goons (C23)
            _clear(m, attempt)
        else:
            m.stack.append(GOONS)
        effects.resolve(m, s.active, key, card.effects, played=False)


def goons_barred(m: ShuffleMatch, attempt: Attempt) -> str | None:
    """The card that forbids goons in this attempt, if one does."""
    barring = modifiers.having(m, "no_goons", modifiers.keys_in(m, attempt, m.state.active))
    return m.pack.lasting[barring[0]].name if barring else None


class Goons(Auto[ShuffleMatch], frozen=True, tag="goons"):
    def run(self, m: ShuffleMatch) -> None:
        m.stack.append(SETTLE)
        if name := goons_barred(m, attempt := attempt_of(m)):
            m.tell("no_goons", name=name)
        else:
            goons.ask_after(m, attempt, None)


def _clear(m: ShuffleMatch, attempt: Attempt) -> None:
    """Goons and the revealed card are discarded, whatever the result (C18)."""
    s = m.state
    for _, key in attempt.goons:
        s.resolving = less(s.resolving, key)
        hands.discard(m, key)
    if attempt.revealed:
        s.change_discards = plus(s.change_discards, attempt.revealed)
    s.attempt = None
    for player in s.players.values():
        if player.passing == "attempt":
            player.passing = ""


class Settle(Auto[ShuffleMatch], frozen=True, tag="settle"):
    """Equal succeeds (C17). The scene moves and a win is checked, before any trigger (C29)."""

    def run(self, m: ShuffleMatch) -> None:
        s, attempt = m.state, attempt_of(m)
        lines = modifiers.tally(m, attempt)
        total = modifiers.total(lines)
        success = total >= attempt.difficulty
        needs = attempt.difficulty
        m.tell("result", seat=s.active, lines=lines, total=total, difficulty=needs, success=success)
        _queue_triggers(m, attempt, success=success)
        counting = m.pack.influences[attempt.column, attempt.level, attempt.direction]
        if m.pack.scaling:
            counting = modifiers.counting(m, attempt.way, s.players[s.active].loot)
        for key in s.players[s.active].loot:
            if m.pack.card[key].spent and key in counting:
                loot.lose(m, s.active, key)
        _clear(m, attempt)
        m.stack.append(agendas.CHECK)
        if success and attempt.direction:
            city.move_scene(m, s.active, (attempt.column, attempt.level, attempt.direction))
        elif success:
            city.remove_title(m, attempt.column)


def _queue_triggers(m: ShuffleMatch, attempt: Attempt, *, success: bool) -> None:
    """The active player's cards, the scenes and the Patrols; then strong goons, in player order."""
    active = m.state.active
    strong = []
    for seat, key in attempt.goons:
        if m.pack.card[key].strength >= PATROL_GOON:
            strong.append(seat)
    if strong:  # (C22)
        m.push(*[patrols.Dispatch(seat) for seat in sorted(strong, key=in_order(m).index)])
    cards = modifiers.keys_in(m, attempt, active)
    triggers.happen(m, "succeeds" if success else "fails", active, cards)


BEGIN, REVEAL, GOONS, SETTLE = Begin(), Reveal(), Goons(), Settle()
