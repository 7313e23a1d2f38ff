"""Who plays which scoundrel."""

from typing import Any

from msgspec.structs import replace

from backroom.engine import NAME_LENGTH, Ask, Move, Step, as_key, move
from backroom.games.blades import words
from backroom.games.blades.content.sheets import Sheet
from backroom.games.blades.state import BladesMatch


def uncast(m: BladesMatch, seat: str) -> bool:
    sheets = m.state.sheets
    return seat not in sheets or not sheets[seat].active


def moves(m: BladesMatch) -> list[Move]:
    """The ready-made scoundrels that nobody plays, or all of them if none is left."""
    taken = {sheet.name for sheet in m.state.sheets.values()}
    free = [each for each in m.pack.characters if each.name not in taken] or m.pack.characters
    return [move("be", as_key(each.name)) for each in free]


def ready_made(m: BladesMatch, key: str) -> Sheet:
    return next(each for each in m.pack.characters if as_key(each.name) == key)


def label(m: BladesMatch, move: Move) -> str:
    sheet = ready_made(m, move.args[0])
    return f"Play {sheet.name}: {sheet.look}" if sheet.look else f"Play {sheet.name}"


def cast(m: BladesMatch, seat: str, sheet: Sheet, *, own: bool = False) -> None:
    """A name that is taken gets a number, so that the log tells the two apart.

    A player's `own` sheet may have been given its effect dots, and then the log says so (B38).
    """
    s = m.state
    taken = {each.name for other, each in s.sheets.items() if other != seat}
    name, number = sheet.name, 1
    while name in taken:
        number += 1
        name = f"{sheet.name[: NAME_LENGTH - 2]} {number}"
    actions, effects = _by_key(sheet.actions), _by_key(sheet.effects)
    s.sheets[seat] = replace(sheet, name=name, actions=actions, effects=effects)
    if s.opening == seat:
        s.opening = None
    if s.ended and seat in (s.ended.seat, *s.ended.group):
        s.ended = None
    s.out = tuple(each for each in s.out if each != seat)
    s.pressed = tuple(each for each in s.pressed if each != seat)
    given = own and not m.options.srd and effects == effects_from_actions(m, actions)
    dots = [(m.pack.effect_by_key[key].name, n) for key, n in effects.items()] if given else []
    lacking = not m.options.srd and not any(effects.values())
    m.tell("cast", seat=seat, who=name, look=sheet.look, effects=dots, no_effects=lacking)


def effects_from_actions(m: BladesMatch, actions: dict[str, int]) -> dict[str, int]:
    """Each effect gets the dots of the best action that usually has it (B38)."""
    effects: dict[str, int] = {}
    for key, dots in _by_key(actions).items():
        effect = as_key(m.pack.action_by_key[key].effect)
        if dots > effects.get(effect, 0):
            effects[effect] = dots
    return effects


def _by_key(ratings: dict[str, int]) -> dict[str, int]:
    """A file may spell a rating as its name, `Prowl`."""
    return {as_key(name): dots for name, dots in ratings.items()}


class Cast(Ask[BladesMatch], frozen=True, tag="cast"):
    """An authored score waits until every seat has a scoundrel."""

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return tuple([seat for seat in m.state.seats if seat not in m.state.sheets])

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        return moves(m)

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        cast(m, seat, ready_made(m, move.args[0]))
        m.push(self)

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, Cast)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        return "Pick a scoundrel, or make your own."

    waiting_prompt = words.waiting_to("pick a scoundrel")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        return label(m, move)
