"""Taking an advance, changing scoundrels, and retiring."""

from collections.abc import Iterator

from backroom.engine import Form, IllegalMove, Values
from backroom.games.blades.forms.offers import Offer, choice, correct
from backroom.games.blades.rules import casting
from backroom.games.blades.rules.characters import advances, careers, moments
from backroom.games.blades.state import GM, BladesMatch


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    if not moments.quiet(m):
        return
    asked = isinstance(m.step, advances.Advancing) and seat in m.waiting
    if not asked and (ways := advances.moves(m, seat)):
        labels = [(str(each), advances.label(m, seat, each)) for each in ways]
        yield Form("advance", "Take an advance", (choice("take", "Advance", labels),)), _advance
    if moments.may_recast(m, seat):
        others = enumerate(careers.reserve(m, seat), 1)
        if free := [(str(number), sheet.name) for number, sheet in others if sheet.active]:
            field = choice("to", "Scoundrel", free, free[0][0])
            yield Form("switch", "Go back to another scoundrel", (field,)), _switch
        if m.options.gm and careers.tracked(m, seat) and (sheet := m.state.sheets[seat]).active:
            fate = f"With a stash of {sheet.stash}, they retire {careers.retirement(sheet.stash)}."
            form = Form("retire", f"Retire {sheet.name}", (), fate)
            yield form, lambda m, seat, _: careers.retire(m, seat)
    waiting = [
        (f"{owner}.{number}", sheet.name)
        for owner, others in m.state.roster.reserve.items()
        for number, sheet in enumerate(others, 1)
        if seat in (GM, owner)
    ]
    if waiting:
        changes = [("dismiss", "Parts ways with the crew"), ("recall", "Comes back early")]
        fields = (choice("which", "Scoundrel", waiting), choice("change", "Change", changes))
        yield (
            Form("reserve", "Change a scoundrel in reserve", fields, "", not m.options.gm),
            _change,
        )


def _advance(m: BladesMatch, seat: str, values: Values) -> None:
    advances.take(m, seat, next(x for x in advances.moves(m, seat) if x == values["take"]))


def _switch(m: BladesMatch, seat: str, values: Values) -> None:
    casting.resume(m, seat, int(values["to"]) - 1)


def _change(m: BladesMatch, seat: str, values: Values) -> None:
    owner, number = values["which"].split(".")
    others, at = careers.reserve(m, owner), int(number) - 1
    if values["change"] == "dismiss":
        m.tell("dismissed", who=careers.take_from_reserve(m, owner, at).name)
        return
    if others[at].active:
        raise IllegalMove(f"{others[at].name} is not away.")
    correct(m, seat, f"{others[at].name}’s absence: it ends now")
    careers.keep(m, owner, (*others[:at], careers.returned(m, others[at]), *others[at + 1 :]))
