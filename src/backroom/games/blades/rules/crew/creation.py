"""Making a crew, in six steps. It is on the table from the first, so that all can see it grow."""

from typing import ClassVar, Literal

from backroom.engine import Ask, Auto, Move, as_key, move
from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.content.crews import CrewType
from backroom.games.blades.rules.characters import experience
from backroom.games.blades.rules.crew import claims, recruiting, standing, upgrades
from backroom.games.blades.rules.crew.decisions import LATER, Decision, Option
from backroom.games.blades.rules.crew.history import Intensity, Involve
from backroom.games.blades.rules.crew.standing import amend, crew_of
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.state import BladesMatch, Steps
from backroom.games.blades.state.crew import Crew

Blank = Literal["name", "reputation", "lair", "hunting_grounds", "operation", "contact"]

UNNAMED = "The crew"
BOXES, STARTING_UPGRADES = 2, 2
OWN = move("crew-own")
PARTS = ("Type", "Reputation and lair", "Hunting grounds", "Ability", "Upgrades", "Contact")
_NAMES = ("The Late Shift", "The Short Candles", "Low Water Company")
# What the sheet calls each blank, and the question that fills it.
BLANKS: dict[Blank, tuple[str, str]] = {
    "name": ("Name", "What is the crew called?"),
    "reputation": ("Reputation", "What does the underworld say of the crew?"),
    "lair": ("Lair", "Where is the crew’s lair?"),
    "hunting_grounds": ("Hunting grounds", "Where does the crew look for its scores?"),
    "operation": ("Favored operation", "Which kind of operation do those grounds suit?"),
    "contact": ("Favorite contact", "Who is the crew’s closest contact?"),
}


def steps(m: BladesMatch) -> Steps:
    """From the choice of its type to its favorite contact."""
    return [ChooseType()]


def under_way(m: BladesMatch) -> bool:
    return any(isinstance(step, ChooseType | Founded) for step in m.stack)


def part(m: BladesMatch) -> int | None:
    """Which of the six steps the table has reached, from 1."""
    if not under_way(m):
        return None
    ahead = [step.number for step in m.stack if isinstance(step, Part)]
    return 1 if m.state.crew_sheet is None else min(ahead, default=len(PARTS) + 1) - 1


def begin(m: BladesMatch, kind: CrewType, trigger: str = "") -> None:
    """A type that names no upgrades to start with has the choice of two more (CR1)."""
    known = m.pack.ability_by_key
    starting = [known.get(as_key(name)) or Ability(name) for name in kind.starts_with]
    m.state.crew_sheet = Crew(
        name=UNNAMED,
        type=kind.name,
        trigger=trigger,
        boxes=BOXES + (0 if starting or kind.cohorts else STARTING_UPGRADES),
        upgrades=tuple(claims.kept(m, each) for each in starting if upgrades.helps(m, each)),
        cohorts=kind.cohorts,
        history=(),
    )
    m.tell("crew_begun", type=kind.name)
    m.push(Describe("name"), *map(Part, range(2, len(PARTS) + 1)), Founded())


def call_off(m: BladesMatch) -> None:
    """No status has changed yet, so nothing is left behind."""
    while not isinstance(m.stack.pop(), ChooseType | Founded):
        pass
    m.state.crew_sheet = None
    m.tell("crew_called_off")


class ChooseType(Decision, Ask[BladesMatch], frozen=True, tag="crew_type"):
    topic: ClassVar[str] = "choose the crew’s type"
    of_taste: ClassVar[bool] = True

    def options(self, m: BladesMatch) -> list[Option]:
        written = m.pack.crew_type_by_key.items()
        found = [Option(move("crew-type", key), x.name, x.text) for key, x in written]
        own = "It chooses all four upgrades, and draws its own claim map."
        return [*found, Option(OWN, "No set type", own)]

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        return [each.move for each in self.options(m)]

    def take(self, m: BladesMatch, chosen: Move) -> None:
        begin(m, CrewType("") if chosen == OWN else m.pack.crew_type_by_key[chosen.args[0]])

    def question(self, m: BladesMatch) -> str:
        return "What kind of crew is this?"


class Part(Auto[BladesMatch], frozen=True, tag="crew_part"):
    """Opens one of the steps after the first."""

    number: int

    def run(self, m: BladesMatch) -> None:
        starting = enumerate(crew_of(m).cohorts)
        outfits = [recruiting.Outfit(n) for n, x in starting if not (x.types and x.flaws)]
        parts: dict[int, Steps] = {
            2: [Describe("reputation"), Describe("lair")],
            3: [Describe("hunting_grounds"), Involve("grounds"), Describe("operation")],
            4: [FirstAbility()],
            5: [*outfits, upgrades.MarkBoxes(), Involve("helped"), Involve("harmed")],
            6: [Describe("contact"), Involve("friendly"), Involve("unfriendly"), Intensity()],
        }
        m.push(*parts[self.number])


def fill(m: BladesMatch, blank: Blank, text: str) -> None:
    amend(m, **{blank: text})
    m.tell("crew_described", blank=BLANKS[blank][0], text=text)


class Describe(Decision, Ask[BladesMatch], frozen=True, tag="crew_blank"):
    """One line of the sheet: from the pack's list, or through a form in the table's own words."""

    blank: Blank
    topic: ClassVar[str] = "describe the crew"
    of_taste: ClassVar[bool] = True

    def suggestions(self, m: BladesMatch) -> dict[str, str]:
        kind = standing.type_of(m)
        if self.blank in ("lair", "hunting_grounds"):
            return {each.name: each.text for each in m.pack.districts}
        after_type = [f"The {kind.name.removeprefix('The ')[:76]}"] if kind.name else []
        names = {
            "name": (*after_type, *_NAMES),
            "reputation": m.pack.reputations,
            "operation": kind.operations,
            "contact": kind.contacts,
        }
        return dict.fromkeys(names[self.blank], "")

    def options(self, m: BladesMatch) -> list[Option]:
        numbered = enumerate(self.suggestions(m).items(), 1)
        found = [Option(move("crew-pick", n), name, text) for n, (name, text) in numbered]
        return [*found, Option(LATER, "Decide later")]

    def take(self, m: BladesMatch, chosen: Move) -> None:
        fill(m, self.blank, self.label(m, "", chosen))

    def question(self, m: BladesMatch) -> str:
        return BLANKS[self.blank][1]


class FirstAbility(Decision, Ask[BladesMatch], frozen=True, tag="crew_first_ability"):
    topic: ClassVar[str] = "choose a special ability"

    def options(self, m: BladesMatch) -> list[Option]:
        return upgrades.ability_options(m) or [Option(LATER, "Go without one")]

    def take(self, m: BladesMatch, chosen: Move) -> None:
        upgrades.gain_ability(m, upgrades.chosen_ability(m, chosen))

    def question(self, m: BladesMatch) -> str:
        return "Choose the crew’s special ability."


class Founded(Auto[BladesMatch], frozen=True, tag="crew_founded"):
    def run(self, m: BladesMatch) -> None:
        crew = crew_of(m)
        amend(m, history=None)
        m.tell("crew_founded", name=crew.name, type=crew.type)
        for tie in crew.history or ():
            if tie.faction in factions.known(m):
                factions.shift_status(m, tie.faction, tie.status)
        m.push(*experience.granted_dot_steps(m))
