"""The factions in a new crew's past. A GM names each, and without one they are drawn (CR2)."""

from typing import ClassVar

from msgspec.structs import replace

from backroom.engine import Ask, Auto, Chance, Draw, Move, Outcome, as_key, listed, move
from backroom.games.blades.dice import signed
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.crew.decisions import Decision, Option
from backroom.games.blades.rules.crew.standing import amend, crew_of
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.state import GM, BladesMatch
from backroom.games.blades.state.crew import Role, Tie

# What each faction did, and the status that 0, 1 or 2 coin would bring.
ROLES: dict[Role, tuple[str, tuple[int, ...]]] = {
    "grounds": ("had the crew’s hunting grounds first", (-1, 0, 1)),
    "helped": ("helped the crew to get an upgrade", (1, 2)),
    "harmed": ("lost out when the crew got an upgrade", (-2, -1)),
    "friendly": ("took a liking to the crew’s contact", (1,)),
    "unfriendly": ("fell out with the crew’s contact", (-1,)),
}


def ties(m: BladesMatch) -> tuple[Tie, ...]:
    return crew_of(m).history or ()


def faction_name(m: BladesMatch, key: str) -> str:
    found = factions.known(m).get(key)
    return found.name if found else "A faction that is gone"


def status_text(status: int) -> str:
    return f"{signed(status)} status" if status else "no change of status"


def candidates(m: BladesMatch) -> list[str]:
    """Each faction has one part at most, so that no crew begins at war."""
    named = [each.faction for each in ties(m)]
    return [key for key in factions.known(m) if key not in named]


def local(m: BladesMatch) -> list[str]:
    """The factions whose district holds the hunting grounds."""
    grounds, free = crew_of(m).hunting_grounds.casefold(), candidates(m)
    near = [x for x in m.pack.factions if x.district and x.district.casefold() in grounds]
    return [as_key(x.name) for x in near if as_key(x.name) in free]


def involve(m: BladesMatch, role: Role, key: str) -> None:
    did, statuses = ROLES[role]
    amend(m, history=(*ties(m), Tie(role, key, statuses[0])))
    m.tell("crew_tie", name=faction_name(m, key), did=did)
    if role == "grounds":
        amend(m, landlord=key)
    if len(statuses) > 1:
        m.push(Terms(role))


class Involve(Auto[BladesMatch], frozen=True, tag="crew_tie"):
    role: Role

    def run(self, m: BladesMatch) -> None:
        if m.options.gm:
            m.push(NameFaction(self.role))
        elif candidates(m):
            m.push(DrawFaction(self.role))


class DrawFaction(Chance[BladesMatch], frozen=True, tag="crew_tie_drawn"):
    role: Role

    def among(self, m: BladesMatch) -> list[str]:
        return (local(m) if self.role == "grounds" else []) or candidates(m)

    def question(self, m: BladesMatch) -> Draw:
        return Draw((1,) * len(self.among(m)))

    def resolve(self, m: BladesMatch, outcome: Outcome) -> None:
        involve(m, self.role, self.among(m)[outcome[0]])


class NameFaction(Decision, Ask[BladesMatch], frozen=True, tag="crew_faction"):
    """The GM is asked even in a city with no factions, since a form can add one."""

    role: Role
    topic: ClassVar[str] = "name a faction"

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return (GM,)

    def options(self, m: BladesMatch) -> list[Option]:
        known, written = factions.known(m), {as_key(x.name): x for x in m.pack.factions}
        found = []
        for key in dict.fromkeys([*local(m) * (self.role == "grounds"), *candidates(m)]):
            district = written[key].district if key in written else None
            text = f"Tier {factions.TIERS[known[key].tier]}" + (f", {district}" if district else "")
            found.append(Option(move("crew-faction", key), known[key].name, text))
        return found

    def take(self, m: BladesMatch, chosen: Move) -> None:
        involve(m, self.role, chosen.args[0])

    def question(self, m: BladesMatch) -> str:
        return f"Which faction {ROLES[self.role][0]}?"


class Terms(Decision, Ask[BladesMatch], frozen=True, tag="crew_terms"):
    """What the crew pays the faction that has just been named. A skip pays nothing."""

    role: Role
    topic: ClassVar[str] = "settle with a faction"

    def options(self, m: BladesMatch) -> list[Option]:
        return [
            Option(
                move("crew-pay", coin),
                f"Pay {f'{coin} coin' if coin else 'nothing'}: {status_text(status)}",
            )
            for coin, status in enumerate(ROLES[self.role][1])
            if coin <= crew_of(m).coin
        ]

    def take(self, m: BladesMatch, chosen: Move) -> None:
        *earlier, tie = ties(m)
        coin = chosen.args[0]
        amend(m, history=(*earlier, replace(tie, status=ROLES[self.role][1][coin])))
        standing.pay(m, None, coin, f"to {faction_name(m, tie.faction)}")

    def question(self, m: BladesMatch) -> str:
        name, coin = faction_name(m, ties(m)[-1].faction), crew_of(m).coin
        return f"{name} {ROLES[self.role][0]}. The crew has {coin} coin. What does it pay?"

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        if text in [f"crew-pay {coin}" for coin in range(len(ROLES[self.role][1]))]:
            return f"The crew has only {crew_of(m).coin} coin."
        return None


class Intensity(Decision, Ask[BladesMatch], frozen=True, tag="crew_intensity"):
    """The crew may double both of its contact's statuses."""

    topic: ClassVar[str] = "say how much its contact matters"

    def concerned(self, m: BladesMatch) -> list[Tie]:
        return [each for each in ties(m) if each.role in ("friendly", "unfriendly")]

    def options(self, m: BladesMatch) -> list[Option]:
        both = [(faction_name(m, x.faction), x.status) for x in self.concerned(m)]
        return [
            Option(
                move("crew-intensity", times),
                label,
                listed([f"{status_text(status * times)} with {name}" for name, status in both]),
            )
            for times, label in ((1, "A little"), (2, "A great deal"))
            if both
        ]

    def take(self, m: BladesMatch, chosen: Move) -> None:
        both, times = self.concerned(m), chosen.args[0]
        after = (replace(x, status=x.status * times) if x in both else x for x in ties(m))
        amend(m, history=tuple(after))

    def question(self, m: BladesMatch) -> str:
        return "How much do these factions care about the crew’s contact?"
