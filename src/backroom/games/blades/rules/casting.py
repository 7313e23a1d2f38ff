"""Who plays which scoundrel."""

from typing import Any

from msgspec.structs import replace

from backroom.engine import NAME_LENGTH, Ask, Move, Step, as_key, move
from backroom.games.blades import words
from backroom.games.blades.content.sheets import Sheet
from backroom.games.blades.rules.characters import careers, creation
from backroom.games.blades.state import BladesMatch, Steps


def uncast(m: BladesMatch, seat: str) -> bool:
    sheets = m.state.sheets
    return seat not in sheets or not sheets[seat].active


def moves(m: BladesMatch, seat: str | None = None) -> list[Move]:
    """The seat's own other scoundrels, and the ready-made ones that nobody has, or else all."""
    taken = careers.names(m)
    free = [each for each in m.pack.characters if each.name not in taken] or m.pack.characters
    own = resume_moves(m, seat) if seat and m.state.roster.reserve else []
    return own + [move("be", as_key(each.name)) for each in free]


def resume_moves(m: BladesMatch, seat: str) -> list[Move]:
    others = enumerate(careers.reserve(m, seat), 1)
    return [move("resume", number) for number, sheet in others if sheet.active]


def ready_made(m: BladesMatch, key: str) -> Sheet:
    plain, whole = m.pack.character_by_key[key]
    return whole if careers.whole_sheets(m.options) else plain


def play(m: BladesMatch, seat: str, move: Move) -> None:
    """One of `moves`."""
    if move.verb == "resume":
        resume(m, seat, move.args[0] - 1)
    else:
        cast(m, seat, ready_made(m, move.args[0]))


def label(m: BladesMatch, move: Move, seat: str = "") -> str:
    if move.verb == "resume":
        return f"Go back to {careers.reserve(m, seat)[move.args[0] - 1].name}"
    sheet = ready_made(m, move.args[0])
    return f"Play {sheet.name}: {sheet.look}" if sheet.look else f"Play {sheet.name}"


def resume(m: BladesMatch, seat: str, index: int) -> None:
    """Take up one of the seat's other scoundrels."""
    sheet = careers.take_from_reserve(m, seat, index)
    careers.set_aside(m, seat)
    _seat(m, seat, sheet)
    m.tell("resumed", seat=seat, who=sheet.name)


def _seat(m: BladesMatch, seat: str, sheet: Sheet) -> None:
    """Nothing that hung over the last scoundrel passes to this one."""
    s = m.state
    s.sheets[seat] = sheet
    if s.opening == seat:
        s.opening = None
    if s.ended and seat in (s.ended.seat, *s.ended.group):
        s.ended = None
    if s.out or s.pressed:
        s.out = tuple(each for each in s.out if each != seat)
        s.pressed = tuple(each for each in s.pressed if each != seat)


def cast(m: BladesMatch, seat: str, sheet: Sheet, *, own: bool = False) -> None:
    """A name that is taken gets a number, so that the log tells the two apart.

    A player's `own` sheet may have been given its effect dots, and then the log says so (B38).
    It also says whatever the sheet has beyond a new scoundrel's (PC20).
    """
    s = m.state
    if seat in s.sheets and not (s.sheets[seat].active and s.sheets[seat].name == sheet.name):
        careers.set_aside(m, seat)
    taken = careers.names(m, but=seat)
    name, number = sheet.name, 1
    while name in taken:
        number += 1
        name = f"{sheet.name[: NAME_LENGTH - 1 - len(str(number))]} {number}"
    actions, effects = _by_key(sheet.actions), _by_key(sheet.effects)
    _seat(m, seat, replace(sheet, name=name, actions=actions, effects=effects))
    given = own and not m.options.srd and effects == effects_from_actions(m, actions)
    dots = [(m.pack.effect_by_key[key].name, n) for key, n in effects.items()] if given else []
    lacking = not m.options.srd and not any(effects.values())
    extras = creation.extras(m.pack, sheet) if own and careers.tracked(m, seat) else []
    brings = {"brings": extras} if extras else {}
    m.tell("cast", seat=seat, who=name, look=sheet.look, effects=dots, no_effects=lacking, **brings)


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
        return moves(m, seat)

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        play(m, seat, move)
        m.push(self)

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, Cast)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        return "Pick a scoundrel, or make your own."

    waiting_prompt = words.waiting_to("pick a scoundrel")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        return label(m, move, seat)


def replacement_steps(m: BladesMatch) -> Steps:
    """Without a GM: whoever has lost a scoundrel, for now or for good, takes up another."""
    return [Recast()]


class Recast(Cast, Ask[BladesMatch], frozen=True, tag="recast"):
    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return tuple([seat for seat in m.state.seats if uncast(m, seat)])

    def prompt(self, m: BladesMatch, seat: str) -> str:
        return "The crew is a hand short. Pick another scoundrel, or make your own."
