"""The crew's numbers: Tier, hold, rep, turf, heat and coin."""

from typing import Any

from msgspec.structs import replace

from backroom.engine import as_key
from backroom.games.blades.content.crews import CrewType
from backroom.games.blades.content.factions import Hold
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.crew import Crew

MOST_HEAT, MOST_WANTED, MOST_REP, MOST_TURF, MOST_TIER = 9, 4, 12, 6, 6
COIN_LIMITS = (4, 8, 16)  # by the number of vaults
COIN_A_TIER = 8
TRADE, ODDS, REPUTATION, NATURE = range(4)  # the XP questions


def crew_of(m: BladesMatch) -> Crew:
    assert m.state.crew_sheet is not None
    return m.state.crew_sheet


def type_of(m: BladesMatch) -> CrewType:
    """A type that the pack lacks has only its name."""
    name = crew_of(m).type
    return m.pack.crew_type_by_key.get(as_key(name)) or CrewType(name)


def amend(m: BladesMatch, **changes: Any) -> None:
    m.state.crew_sheet = replace(crew_of(m), **changes)


def note_deed(m: BladesMatch, question: int, times: int = 1) -> None:
    """Count something towards one of the XP questions at the end of this session."""
    deeds = list(crew_of(m).deeds)
    deeds[question] = min(2, deeds[question] + times)
    amend(m, deeds=tuple(deeds))


def strained_by_war(m: BladesMatch) -> bool:
    """Whether a war costs the crew a level of hold, and each scoundrel an activity."""
    return factions.at_war(m) and not abilities.amount(m, None, "war-ready")


def tier(m: BladesMatch) -> int:
    """As it counts now. A weak hold in a war is one Tier less."""
    if (crew := m.state.crew_sheet) is None:
        return 0
    return max(0, crew.tier - (crew.hold == "weak" and strained_by_war(m)))


def hold(m: BladesMatch) -> Hold:
    """As it counts now."""
    return "weak" if strained_by_war(m) else crew_of(m).hold


def lair_threatened(m: BladesMatch) -> bool:
    """Hold was lost with none left to lose, for good or for the length of a war."""
    crew = crew_of(m)
    at_the_bottom = crew.tier == 0 and crew.hold == "weak"
    return not crew.lair_lost and (crew.lair_threatened or (at_the_bottom and strained_by_war(m)))


def lose_hold(m: BladesMatch, why: str) -> None:
    """Strong becomes weak, and weak costs a Tier. At Tier 0 the lair comes under threat."""
    crew = crew_of(m)
    if crew.hold == "strong":
        lost = "hold"
        amend(m, hold="weak")
    elif crew.tier:
        lost = "tier"
        amend(m, tier=crew.tier - 1)
    else:
        lost = "safety"
        amend(m, lair_threatened=True)
    m.tell("hold_lost", lost=lost, tier=crew_of(m).tier, why=why)


def turf(m: BladesMatch) -> int:
    """Its claims, and whatever its abilities count as turf, up to 6."""
    pieces = abilities.amount(m, None, "turf")
    if abilities.amount(m, None, "wanted-as-turf"):
        pieces += crew_of(m).wanted
    if most := abilities.amount(m, None, "allies-as-turf"):
        statuses = [each.status for each in m.state.desk.factions.values()]
        pieces += min(most, statuses.count(factions.ALLIES))
    return max(0, min(pieces, MOST_TURF))


def rep_needed(m: BladesMatch) -> int:
    return MOST_REP - turf(m)


def gain_rep(m: BladesMatch, amount: int, why: str) -> None:
    """Or lose it. A full track takes no more, and makes a weak hold strong (CR7)."""
    before, needed = crew_of(m).rep, rep_needed(m)
    rep = max(0, min(before + amount, max(before, needed)))
    amend(m, rep=rep)
    m.tell("rep", amount=amount, change=rep - before, rep=rep, needed=needed, why=why)
    if amount > 0:
        strengthen(m)


def strengthen(m: BladesMatch) -> None:
    """With a full rep track, a weak hold becomes strong. It costs nothing, so nobody is asked."""
    crew = crew_of(m)
    if crew.hold == "weak" and crew.rep >= rep_needed(m):
        amend(m, hold="strong", rep=0, lair_threatened=False)
        note_deed(m, NATURE)
        m.tell("hold_gained")


def tier_cost(m: BladesMatch) -> int:
    """Of the next Tier. It is halved before any coin comes off (CR8)."""
    cost = (crew_of(m).tier + 1) * COIN_A_TIER
    if abilities.amount(m, None, "half-tier-cost"):
        cost //= 2
    return max(0, cost + abilities.amount(m, None, "tier-cost"))


def gain_heat(m: BladesMatch, amount: int, why: str) -> None:
    """Or lose it. A full track is a wanted level, and the rest rolls over.

    At the last wanted level the track fills and stays full (CR10).
    """
    crew = crew_of(m)
    total = max(0, crew.heat + amount)
    levels = min(total // MOST_HEAT, MOST_WANTED - crew.wanted)
    heat = min(total - levels * MOST_HEAT, MOST_HEAT)
    amend(m, heat=heat, wanted=crew.wanted + levels)
    m.tell("heat", amount=amount, heat=heat, wanted=crew.wanted + levels, raised=levels, why=why)
    if levels:  # which may count as turf
        strengthen(m)


def coin_limit(m: BladesMatch) -> int:
    vaults = abilities.amount(m, None, "vault")
    return COIN_LIMITS[max(0, min(vaults, len(COIN_LIMITS) - 1))]


def surplus(m: BladesMatch) -> int:
    """The coin that the lair cannot hold."""
    return max(0, crew_of(m).coin - coin_limit(m))


def gain_coin(m: BladesMatch, amount: int, why: str) -> None:
    """Into the crew's coffers. What they cannot hold must be spent before the next score."""
    amount = max(amount, -crew_of(m).coin)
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


def in_bounds(crew: Crew) -> bool:
    """Whether every number fits its track."""
    most_heat = MOST_HEAT - (crew.wanted < MOST_WANTED)
    tops = (MOST_TIER, MOST_REP, most_heat, MOST_WANTED)
    marked = zip((crew.tier, crew.rep, crew.heat, crew.wanted), tops, strict=True)
    owned = (crew.coin, crew.xp, crew.advances, crew.boxes)
    return all(0 <= number <= top for number, top in marked) and min(owned) >= 0
