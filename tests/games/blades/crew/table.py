"""A table with a small city and two crew types of its own, so that no shipped pack bears on it."""

from functools import cache

from msgspec.structs import replace

from backroom.games.blades.content.abilities import Ability, Claim, Grant, Upgrade
from backroom.games.blades.content.crews import Cohort, CrewType
from backroom.games.blades.content.factions import District, Faction
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.state.crew import Crew
from tests.games.blades.table import Table, small_job


def gives(gift, amount=1, **conditions):
    return (Grant(gift, amount, **conditions),)


def having(*grants):
    return tuple(Ability(f"Gift {n}", grants=each) for n, each in enumerate(grants))


def turf(pieces):
    return tuple(Ability(f"Street {n}", grants=gives("turf")) for n in range(pieces))


THUGS = Cohort("Lads", types=("Thugs",), edges=("Loyal",), flaws=("Wild",))
DOCTOR = Cohort("Doc", "expert", ("Doctor",), ("Loyal",), ("Wild",))
THIEVES = CrewType(
    "Thieves",
    trigger="You stole something.",
    operations=("Burglary", "Fraud"),
    contacts=("Fence", "Clerk"),
    abilities=(Ability("Quiet", "Hush."), Ability("Nimble", grants=gives("action-dot"))),
    upgrades=(Upgrade("Elite thugs", grants=gives("dice", to=("cohort",), kinds=("Thugs",))),),
    starts_with=("Quarters", "Boat"),
    claims=(
        Claim("Alley", grants=gives("turf")),
        Claim("Shop", grants=gives("heat", -2)),
        Claim("Wharf", grants=gives("turf"), after=("Alley",)),
        Claim("Tower", "A view.", after=("Wharf",)),
    ),
)
BRUTES = CrewType(
    "Brutes",
    starts_with=("Quarters",),
    cohorts=(Cohort("Lads", types=("Thugs",)),),
    claims=(Claim("Pit", grants=gives("income")), Claim("Yard", grants=gives("turf"))),
)


@cache
def city():
    return replace(
        small_job(),
        crew_types=(THIEVES, BRUTES),
        reputations=("Daring", "Subtle"),
        districts=(District("Docks"), District("Hill")),
        factions=tuple(
            Faction(name, district="Hill" if name == "Lords" else None)
            for name in ("Rats", "Lords", "Guild", "Watch", "Cult", "Press")
        ),
        upgrades=(
            Upgrade("Quarters", "Beds."),
            Upgrade("Boat", "It floats.", times=2),
            Upgrade("Vault", grants=gives("vault"), times=2),
            Upgrade("Mastery", grants=gives("mastery"), boxes=4),
            Upgrade("Hidden lair", grants=gives("hidden-lair")),
        ),
        prison_claims=(
            Claim("Guards", grants=gives("dice", to=("incarceration",))),
            Claim("Ally", grants=gives("allied-claim")),
            Claim("Block", grants=gives("prison-safety"), after=("Guards",)),
        ),
    )


class CrewTable(Table):
    def __init__(self, names="Ann Bo", *, pack=None, **options):
        super().__init__(names, edition="srd", pack=pack or city(), **options)

    def draw(self, m, question, take):
        """A faction is drawn by its key."""
        return (m.step.among(m).index(take()),)

    def give(self, **sheet):
        crew = self.state.crew_sheet or Crew("Cats", "Thieves")
        self.state.crew_sheet = replace(crew, **sheet)
        self.match.advance(None, None)
        return self

    def do(self, rule, *arguments, dice="", draws="", **named):
        """Call a rule, and run any steps that it gives."""
        with self.chance(dice, draws):
            self.match.push(*rule(self.match, *arguments, **named) or ())
            self.match.advance(None, None)

    def pick(self, *labels, dice="", draws=""):
        """Make moves by how their labels begin, each for the first seat that has it."""
        m = self.match
        with self.chance(dice, draws):
            for label in labels:
                listed = [(seat, x) for seat in m.waiting for x in m.moves(seat)]
                found = [each for each in listed if m.label(*each).startswith(label)]
                assert found, f"{label!r} is not among {self.labels()}"
                m.play(*found[0])

    def labels(self):
        return [self.label(each) for each in self.moves()]

    def at_war(self):
        self.do(factions.shift_status, "rats", -6)
        return self

    @property
    def crew(self):
        return standing.crew_of(self.match)

    @property
    def shown(self):
        return self.view["crew_sheet"]["sheet"]

    @property
    def asked(self):
        return self.view["crew_sheet"]["question"]

    @property
    def statuses(self):
        return {key: x.status for key, x in factions.known(self.match).items() if x.status}

    def names(self, part):
        return [each.name for each in getattr(self.crew, part)]


def crew(**sheet):
    """A GM's table with the crew Cats, who are Thieves."""
    return CrewTable().give(**sheet)
