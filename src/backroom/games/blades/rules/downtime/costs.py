"""What a way out of an entanglement costs: in words, and on the sheets."""

import msgspec

from backroom.engine import listed
from backroom.games.blades import words
from backroom.games.blades.rules import blows, bookkeeping, danger
from backroom.games.blades.rules.blows import Blow
from backroom.games.blades.rules.crew import claims, standing
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.rules.downtime import allowances
from backroom.games.blades.state import HEAT, BladesMatch, Danger, Edge, name_of

WHY = "an entanglement"


class Cost(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """Stress, harm and an activity fall on the scoundrel who takes the way out."""

    coin: int = 0
    rep: int = 0
    heat: int = 0
    talk: int = 0  # heat that may be resisted
    harm: int = 0  # its level. It may be resisted
    stress: int = 0
    activity: bool = False
    faction: str | None = None
    status: int = 0  # levels lost with `faction`
    claim: str | None = None
    hold: bool = False
    contact: str | None = None  # who is lost

    @property
    def personal(self) -> bool:
        return bool(self.talk or self.harm or self.stress or self.activity)


def affordable(m: BladesMatch, seat: str, cost: Cost) -> bool:
    """Rep too must be there to be forfeited (SC15)."""
    return (
        cost.coin <= standing.funds(m, seat)
        and cost.rep <= standing.crew_of(m).rep
        and (not cost.activity or allowances.can_spend(m, seat))
    )


def describe(m: BladesMatch, seat: str, cost: Cost) -> str:
    found = []
    if cost.coin:
        own = cost.coin - standing.crew_of(m).coin
        purse = f" ({own} of it {name_of(m, seat)}’s own)"
        found.append(f"{cost.coin} coin" + purse * (own > 0 and affordable(m, seat, cost)))
    found += [f"{cost.rep} rep"] * bool(cost.rep)
    found += [f"level {cost.harm} harm"] * bool(cost.harm)
    found += [f"+{cost.heat + cost.talk} heat"] * bool(cost.heat + cost.talk)
    if cost.stress:
        found.append(words.stress(m, seat, cost.stress))
    found += ["a downtime activity"] * cost.activity
    if faction := factions.known(m).get(cost.faction or ""):
        war = faction.status - cost.status <= factions.WAR
        change = "war" if war else f"−{cost.status} status"
        found += [f"{change} with {faction.name}"] * (faction.status > factions.WAR)
    found += [f"the claim {cost.claim}"] * bool(cost.claim)
    found += ["a level of hold"] * cost.hold
    found += [f"{cost.contact} is lost"] * bool(cost.contact)
    return listed(found)


def pay(m: BladesMatch, seat: str, cost: Cost, hurt: str) -> None:
    """The coffers pay first, and then the scoundrel's purse (SC15). `hurt` names any harm."""
    if shared := min(cost.coin, standing.crew_of(m).coin):
        standing.pay(m, None, shared, WHY)
    if cost.coin > shared:
        standing.pay(m, seat, cost.coin - shared, WHY)
    if cost.rep:
        standing.gain_rep(m, -cost.rep, WHY)
    if cost.heat:
        standing.gain_heat(m, cost.heat, WHY)
    if cost.activity:
        allowances.spend(m, seat)
    if cost.faction in factions.known(m):
        factions.shift_status(m, cost.faction, -cost.status)
    if cost.claim:
        claims.lose(m, cost.claim)
    if cost.hold:
        standing.lose_hold(m, WHY)
    if cost.contact:
        _lose_contact(m, cost.contact)
    m.push(*map(danger.Strike, threats(m, seat, cost, hurt)))
    if cost.stress:
        bookkeeping.mark_stress(m, seat, cost.stress, "entanglement")


def threats(m: BladesMatch, seat: str, cost: Cost, hurt: str) -> list[Blow]:
    """Each is resisted by itself, with nobody to step in and no armor (SC17)."""
    edge, found = Edge(next(iter(m.pack.effect_by_key))), []
    if cost.harm:
        found.append(Danger(hurt, "harm", edge, "prowess", cost.harm))
    if cost.talk:
        avoidable = blows.usually_avoided(m, "complication")
        found.append(Danger("Talking", "complication", edge, "resolve", cost.talk, HEAT, avoidable))
    return [Blow(seat, each, alone=True) for each in found]


def _lose_contact(m: BladesMatch, name: str) -> None:
    for seat, sheet in [*m.state.sheets.items()]:
        if sheet.active and name in sheet.friends:
            bookkeeping.amend(m, seat, friends=tuple(x for x in sheet.friends if x != name))
    if standing.crew_of(m).contact == name:
        standing.amend(m, contact="")
    m.tell("contact_lost", name=name)
