"""The crew's numbers: Tier, hold, rep, heat and coin."""

from typing import Any

from msgspec.structs import replace

from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.crew import Crew

MOST_HEAT, MOST_WANTED, MOST_REP = 9, 4, 12


def crew_of(m: BladesMatch) -> Crew:
    assert m.state.crew_sheet is not None
    return m.state.crew_sheet


def amend(m: BladesMatch, **changes: Any) -> None:
    m.state.crew_sheet = replace(crew_of(m), **changes)


def strained_by_war(m: BladesMatch) -> bool:
    """Whether a war costs the crew a level of hold, and each scoundrel an activity."""
    return factions.at_war(m) and not abilities.amount(m, None, "war-ready")


def tier(m: BladesMatch) -> int:
    """As it counts now. A weak hold in a war is one Tier less."""
    if (crew := m.state.crew_sheet) is None:
        return 0
    return max(0, crew.tier - (crew.hold == "weak" and strained_by_war(m)))


def gain_heat(m: BladesMatch, amount: int, why: str) -> None:
    """Or lose it. A full track is a wanted level, and the rest rolls over."""
    crew = crew_of(m)
    levels, heat = divmod(max(0, crew.heat + amount), MOST_HEAT)
    amend(m, heat=heat, wanted=min(crew.wanted + levels, MOST_WANTED))
    m.tell("heat", amount=amount, heat=heat, wanted=crew_of(m).wanted, raised=levels, why=why)


def gain_rep(m: BladesMatch, amount: int, why: str) -> None:
    """Or lose it."""
    amend(m, rep=min(max(0, crew_of(m).rep + amount), MOST_REP))
    m.tell("rep", amount=amount, rep=crew_of(m).rep, why=why)


def gain_coin(m: BladesMatch, amount: int, why: str) -> None:
    """Into the crew's coffers. What they cannot hold must be spent before the next score."""
    amend(m, coin=crew_of(m).coin + amount)
    m.tell("crew_coin", amount=amount, coin=crew_of(m).coin, why=why)


def funds(m: BladesMatch, seat: str | None) -> int:
    """What a scoundrel can pay, with the crew's coin. With None, what the crew can."""
    s = m.state
    own = s.sheets[seat].coin if seat in s.sheets else 0
    return own + (s.crew_sheet.coin if s.crew_sheet else 0)


def pay(m: BladesMatch, seat: str | None, coin: int, why: str) -> None:
    """From the scoundrel's own coin first, and then from the crew's."""
    s = m.state
    if seat in s.sheets and (own := min(coin, s.sheets[seat].coin)):
        s.sheets[seat] = replace(s.sheets[seat], coin=s.sheets[seat].coin - own)
        m.tell("paid", who=s.sheets[seat].name, coin=own, why=why)
        coin -= own
    if coin:
        gain_coin(m, -coin, why)
