"""Adding a die or a level to a roll by hand, and sparing a teammate with special armor."""

from collections.abc import Iterator

from msgspec.structs import replace

from backroom.engine import Field, Form, IllegalMove, Values
from backroom.games.blades import words
from backroom.games.blades.forms.offers import Offer, choice
from backroom.games.blades.forms.play import place_of_roll
from backroom.games.blades.rules import ability_moves, danger, resistance
from backroom.games.blades.rules.danger import Face
from backroom.games.blades.rules.extras import Adjusted, Adjustment
from backroom.games.blades.rules.prepare import Prepare
from backroom.games.blades.state import BladesMatch, attempt_of, name_of

MOST_ADJUSTMENTS = 8


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    step = m.stack[place_of_roll(m)]
    if isinstance(step, Prepare) or (isinstance(step, Face) and not step.blow.resisted):
        yield _adjusting(m, step), _adjust
    if isinstance(m.step, Face) and (armors := resistance.safeguards(m, seat, m.step.blow)):
        title = f"Spare {name_of(m, m.step.blow.seat)} {ability_moves.with_armor(armors[0])}"
        yield Form("spare", title, ()), lambda m, seat, _: danger.spare(m, seat, armors[0])


def _rollers(step: Prepare | Face) -> tuple[str, ...]:
    return (step.blow.seat,) if isinstance(step, Face) else (step.seat, *step.extras.group)


def _made(step: Prepare | Face) -> tuple[Adjustment, ...]:
    return step.blow.adjustments if isinstance(step, Face) else step.extras.adjustments


def _kinds(m: BladesMatch, step: Prepare | Face) -> tuple[Adjusted, ...]:
    """A resistance roll has no levels, and a fortune roll or a set-up has one kind (AB13)."""
    if isinstance(step, Face):
        return ("dice",)
    if step.roll == "fortune":
        return ("dice", "effect")
    return ("dice", "result") if attempt_of(m).purpose == "setup" else ("dice", "effect", "result")


def _adjusting(m: BladesMatch, step: Prepare | Face) -> Form:
    kinds, rollers = _kinds(m, step), _rollers(step)
    changes = [(f"{what}{by:+}", words.change(what, by)) for what in kinds for by in (1, -1)]
    for n, each in enumerate(_made(step), 1):
        changes.append(
            (f"undo-{n}", f"Take back {words.change(each.what, each.by)}: {each.reason}")
        )
    fields = [
        choice("change", "Change", changes, "dice+1"),
        Field(
            "reason", "Why", "name", "Everyone sees this, in the pool and the story.", optional=True
        ),
    ]
    if len(rollers) > 1:
        names = [(seat, name_of(m, seat)) for seat in rollers]
        fields.append(choice("who", "On whose roll", names, rollers[0], "Effect is the group’s."))
    title = "Add or take a die" + " or a level" * (len(kinds) > 1)
    return Form("adjust", title, tuple(fields), overrules=not m.options.gm)


def _adjust(m: BladesMatch, seat: str, values: Values) -> None:
    step = m.stack[place_of_roll(m)]
    assert isinstance(step, Prepare | Face)
    made = list(_made(step))
    if undone := values["change"].startswith("undo-"):
        changed = made.pop(int(values["change"].removeprefix("undo-")) - 1)
    else:
        changed = _read(step, values)
        made.append(changed)
    if isinstance(step, Face):
        m.stack[place_of_roll(m)] = Face(replace(step.blow, adjustments=tuple(made)))
    else:
        m.stack[place_of_roll(m)] = step.having(adjustments=tuple(made))
    m.tell(
        "adjustment",
        seat=seat,
        who=name_of(m, seat),
        whom=name_of(m, changed.seat),
        change=words.change(changed.what, changed.by),
        reason=changed.reason,
        undone=undone,
    )


def _read(step: Prepare | Face, values: Values) -> Adjustment:
    what, by, leader = values["change"][:-2], int(values["change"][-2:]), _rollers(step)[0]
    if not values["reason"]:
        raise IllegalMove("Say why, so that the table can see where it came from.")
    if len(_made(step)) == MOST_ADJUSTMENTS:
        raise IllegalMove(f"A roll takes {MOST_ADJUSTMENTS} such changes at most. Take one back.")
    seat = leader if what == "effect" else values.get("who", leader)
    return Adjustment(seat, what, by, values["reason"])
