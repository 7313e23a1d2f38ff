"""The grants on a roll that the crew makes: an incarceration roll, or a cohort's."""

from collections.abc import Iterable, Sequence

from backroom.engine import move
from backroom.games.blades.content import ability_text
from backroom.games.blades.dice import Part
from backroom.games.blades.rules import abilities, bookkeeping
from backroom.games.blades.rules.abilities import Held
from backroom.games.blades.rules.crew.decisions import Option
from backroom.games.blades.state import BladesMatch

USE = "bonus"


def applied(grants: Iterable[Held], used: Sequence[str], gift: str) -> list[Part]:
    """Those of this gift that apply by themselves, or that the player has said apply."""
    return abilities.parts((x for x in grants if x.grant.gives == gift), used)


def offered(m: BladesMatch, seat: str, grants: Iterable[Held], used: Sequence[str]) -> list[Option]:
    """Without a GM to hear it, nothing can be had for the saying."""
    found = {}
    for each in grants:
        grant = each.grant
        can = (m.options.gm or not grant.when) and (not grant.stress or seat in m.state.sheets)
        if each.optional and can and each.key not in used:
            price = f", for {grant.stress} stress" if grant.stress else ""
            label = f"{each.source}: {ability_text.gain(grant)}{price}"
            when = f"When {ability_text.when(grant)}." if grant.when else ""
            found[each.key] = Option(move(USE, each.key), label, when)
    return list(found.values())


def pay(m: BladesMatch, seat: str, grants: Iterable[Held], used: Sequence[str]) -> None:
    """Stress can bring a question, so push the roll before calling this."""
    if stress := sum({x.key: x.grant.stress for x in grants if x.key in used}.values()):
        bookkeeping.mark_stress(m, seat, stress, "push")
