"""Making a cohort: its type, its edges and its flaws, and later a second type."""

from typing import ClassVar

from backroom.engine import Ask, Move, as_key, move
from backroom.games.blades.content.crews import Cohort
from backroom.games.blades.rules.crew import cohorts, standing
from backroom.games.blades.rules.crew.decisions import Decision, Option
from backroom.games.blades.rules.crew.standing import crew_of
from backroom.games.blades.state import BladesMatch

BOXES = 2  # for a cohort, and for its second type
TYPES = {
    "gang": {
        "Adepts": "They know books, engines, chemicals and ghosts.",
        "Rooks": "They lie, listen and get invited.",
        "Rovers": "They handle boats and wagons, and know the ways out of town.",
        "Skulks": "They watch, climb and steal.",
        "Thugs": "They hurt people.",
    },
    "expert": dict.fromkeys(("Doctor", "Investigator", "Occultist", "Assassin", "Spy"), ""),
}
EDGES = {
    "Fearsome": "People are afraid of them on sight.",
    "Independent": "Left without orders, they choose well.",
    "Loyal": "No bribe or threat will turn them.",
    "Tenacious": "They do not give up.",
}
FLAWS = {
    "Principled": "There are things that they will not do.",
    "Savage": "They do more harm than the job needs.",
    "Unreliable": "Sometimes they do not turn up.",
    "Wild": "They drink, brawl and talk.",
}
UNNAMED = {"gang": "A gang", "expert": "An expert"}
ENOUGH = move("crew-enough")


def _offered(verb: str, known: dict[str, str], taken: tuple[str, ...]) -> list[Option]:
    had = [as_key(each) for each in taken]
    fresh = {name: text for name, text in known.items() if as_key(name) not in had}
    return [Option(move(verb, as_key(name)), name, text) for name, text in fresh.items()]


def unused_name(m: BladesMatch, name: str) -> str:
    taken, found, number = {each.name for each in crew_of(m).cohorts}, name, 1
    while found in taken:
        number += 1
        found = f"{name[:76]} {number}"
    return found


def recruit(m: BladesMatch, kind: str) -> None:
    """A blank cohort joins, and the crew is asked about it. Push whatever follows first."""
    every = crew_of(m).cohorts
    blank = Cohort(unused_name(m, UNNAMED[kind]), "expert" if kind == "expert" else "gang")
    standing.amend(m, cohorts=(*every, blank))
    m.push(Outfit(len(every)))


def tell_joined(m: BladesMatch, index: int) -> None:
    x = crew_of(m).cohorts[index]
    m.tell("cohort_joined", name=x.name, what=x.kind, types=x.types, edges=x.edges, flaws=x.flaws)


class Outfit(Decision, Ask[BladesMatch], frozen=True, tag="cohort_making"):
    """A type, and then one or two edges, each with a flaw."""

    index: int
    topic: ClassVar[str] = "describe the cohort"
    of_taste: ClassVar[bool] = True

    def cohort(self, m: BladesMatch) -> Cohort:
        return crew_of(m).cohorts[self.index]

    def options(self, m: BladesMatch) -> list[Option]:
        cohort = self.cohort(m)
        if not cohort.types:
            return _offered("crew-trade", TYPES[cohort.kind], ())
        if len(cohort.flaws) < len(cohort.edges):
            return _offered("crew-flaw", FLAWS, cohort.flaws)
        if len(cohort.edges) == 2:
            return []
        enough = [Option(ENOUGH, "One of each is enough")] * bool(cohort.edges)
        return enough + _offered("crew-edge", EDGES, cohort.edges)

    def take(self, m: BladesMatch, chosen: Move) -> None:
        cohort, name = self.cohort(m), self.label(m, "", chosen)
        if chosen.verb == "crew-trade":
            self.give_type(m, name)
        elif chosen.verb == "crew-edge":
            cohorts.amend(m, self.index, edges=(*cohort.edges, name))
        elif chosen.verb == "crew-flaw":
            cohorts.amend(m, self.index, flaws=(*cohort.flaws, name))
        if chosen == ENOUGH or len(self.cohort(m).flaws) == 2:
            tell_joined(m, self.index)
        else:
            m.push(self)

    def give_type(self, m: BladesMatch, name: str) -> None:
        """Until it has a name of its own, it is known by its type."""
        cohorts.amend(m, self.index, types=(name,))
        if self.cohort(m).name.startswith(tuple(UNNAMED.values())):
            cohorts.amend(m, self.index, name=unused_name(m, f"The {name[:76].lower()}"))

    def question(self, m: BladesMatch) -> str:
        cohort = self.cohort(m)
        if not cohort.types:
            return f"What is the crew’s new {cohort.kind} good at?"
        if len(cohort.flaws) < len(cohort.edges):
            return f"{cohort.name}: each edge comes with a flaw. Which?"
        if cohort.edges:
            return f"{cohort.name}: a second edge, with a second flaw?"
        return f"{cohort.name}: choose an edge."


def second_types(cohort: Cohort) -> list[Option]:
    return _offered("crew-trade", TYPES[cohort.kind], cohort.types)


def add_type(m: BladesMatch, index: int, name: str) -> None:
    cohort = crew_of(m).cohorts[index]
    cohorts.amend(m, index, types=(*cohort.types, name))
    m.tell("cohort_trained", name=cohort.name, type=name)
