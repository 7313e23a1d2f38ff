"""Forms for an activity's roll: real dice, a die or a level by hand, and the minimum quality."""

from collections.abc import Iterator

from msgspec.structs import replace

from backroom.engine import Field, Form, IllegalMove, Values, plural_dice
from backroom.games.blades.dice import to_roll, total
from backroom.games.blades.forms.downtime import fields
from backroom.games.blades.forms.offers import Offer, choice, correct, who
from backroom.games.blades.rules.downtime import carrying_out, records
from backroom.games.blades.rules.downtime.kinds import KINDS
from backroom.games.blades.state import GM, BladesMatch, name_of

MOST_BY_HAND = 6
_CHANGES = {
    "die": ("+1d", "added_dice", 1),
    "less-die": ("−1d", "added_dice", -1),
    "level": ("+1 result level", "added_levels", 1),
    "less-level": ("−1 result level", "added_levels", -1),
}


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    if not fields.step_of(m):
        return
    seats = [each for each in m.waiting if each != GM and seat in (each, GM)]
    begun = {each: a for each in seats if (a := records.of(m, each).activity)}
    if (own := begun.get(seat)) and own.stage == "typing":
        count = to_roll(total(own.pool))
        faces = Field("faces", "Faces", "dice", count=count, high=6)
        yield Form("activity-dice", f"Roll {plural_dice(count)}", (faces,)), _type_dice
    if rolling := [
        each
        for each, a in begun.items()
        if a.stage == "choosing" and KINDS[a.kind].takes_help and KINDS[a.kind].dice(m, each, a)
    ]:
        asked = (
            *[who(m, rolling)] * (seat == GM),
            choice("change", "Change", [(key, x[0]) for key, x in _CHANGES.items()], "die"),
            Field("reason", "Why", "name"),
        )
        title = "Add or take a die or a level"
        yield Form("activity-bonus", title, asked, overrules=not m.options.gm), _adjust
    if seat == GM and (wanting := [each for each, a in begun.items() if a.wanted]):
        minimum = fields.quality("minimum", "Minimum quality")
        yield Form("activity-minimum", "Set a minimum quality", (who(m, wanting), minimum)), _demand


def _type_dice(m: BladesMatch, seat: str, values: Values) -> None:
    m.reveal()
    carrying_out.rolled(m, seat, values["faces"])


def _adjust(m: BladesMatch, seat: str, values: Values) -> None:
    whose = values.get("who", seat)
    a, (label, name, amount) = carrying_out.pending(m, whose), _CHANGES[values["change"]]
    if len(a.added_dice) + len(a.added_levels) >= MOST_BY_HAND:
        raise IllegalMove(f"A roll takes {MOST_BY_HAND} such changes at most.")
    added = (*getattr(a, name), (values["reason"], amount))
    records.write(m, whose, activity=replace(a, **{name: added}))
    correct(m, seat, f"{name_of(m, whose)}’s downtime roll: {label}, for “{values['reason']}”")


def _demand(m: BladesMatch, seat: str, values: Values) -> None:
    a = carrying_out.pending(m, values["who"])
    assert a.wanted is not None
    wanted = replace(a.wanted, quality=values["minimum"])
    records.write(m, values["who"], activity=replace(a, wanted=wanted))
    correct(m, seat, f"the minimum quality of “{wanted.name}”: {wanted.quality}")
