"""Gaining special abilities, and marking upgrade boxes."""

from typing import ClassVar

from backroom.engine import Ask, Move, as_key, move, plural
from backroom.games.blades.content.abilities import Ability, Upgrade
from backroom.games.blades.rules.crew import claims, cohorts, recruiting, standing
from backroom.games.blades.rules.crew.decisions import LATER, Decision, Option
from backroom.games.blades.rules.crew.standing import amend, crew_of
from backroom.games.blades.state import BladesMatch

MOST_ABILITIES, MOST_UPGRADES = 40, 80
# Each bears only on what a GM judges or brings about.
_NEED_A_GM = frozenset(("quality", "hidden-lair", "workshop", "cohort-scale", "cohort-armor"))


def helps(m: BladesMatch, upgrade: Ability) -> bool:
    """Without a GM, words alone do nothing, and nor do some gifts (CR3)."""
    return m.options.gm or any(each.gives not in _NEED_A_GM for each in upgrade.grants)


def ability_options(m: BladesMatch) -> list[Option]:
    """Its type's that it lacks. A crew of the table's own type may have any type's."""
    every = standing.type_of(m).abilities or [x for t in m.pack.crew_types for x in t.abilities]
    had = claims.keys(crew_of(m).abilities)
    fresh = {as_key(x.name): x for x in every if as_key(x.name) not in had}
    return [Option(move("crew-ability", key), x.name, ability=x) for key, x in fresh.items()]


def chosen_ability(m: BladesMatch, chosen: Move) -> Ability:
    return next(x.ability for x in ability_options(m) if x.move == chosen and x.ability)


def gain_ability(m: BladesMatch, ability: Ability) -> None:
    amend(m, abilities=(*crew_of(m).abilities, claims.kept(m, ability)))
    m.tell("crew_ability", name=ability.name)
    standing.strengthen(m)


def catalog(m: BladesMatch) -> dict[str, Upgrade]:
    """By key: those that are part paid, its type's, and those of any crew."""
    every = (*standing.type_of(m).upgrades, *m.pack.upgrades)
    started = {as_key(each.name): each for each, _ in crew_of(m).part_paid}
    return started | {as_key(each.name): each for each in every if helps(m, each)}


def times_taken(m: BladesMatch, name: str) -> int:
    return [as_key(each.name) for each in crew_of(m).upgrades].count(as_key(name))


def marked(m: BladesMatch, name: str) -> int:
    return sum(n for each, n in crew_of(m).part_paid if as_key(each.name) == as_key(name))


def gain_upgrade(m: BladesMatch, upgrade: Ability, *, quietly: bool = False) -> None:
    crew, key = crew_of(m), as_key(upgrade.name)
    unfinished = tuple(each for each in crew.part_paid if as_key(each[0].name) != key)
    amend(m, upgrades=(*crew.upgrades, claims.kept(m, upgrade)), part_paid=unfinished)
    if not quietly:
        m.tell("crew_upgrade", name=upgrade.name, times=times_taken(m, upgrade.name))


def mark_box(m: BladesMatch, upgrade: Upgrade) -> None:
    """An upgrade gives nothing until its last box is marked."""
    amend(m, boxes=crew_of(m).boxes - 1)
    boxes = marked(m, upgrade.name) + 1
    if boxes >= upgrade.boxes:
        gain_upgrade(m, upgrade)
        return
    others = [x for x in crew_of(m).part_paid if as_key(x[0].name) != as_key(upgrade.name)]
    amend(m, part_paid=(*others, (upgrade, boxes)))
    m.tell("crew_box", name=upgrade.name, marked=boxes, boxes=upgrade.boxes)


class MarkBoxes(Decision, Ask[BladesMatch], frozen=True, tag="crew_upgrades"):
    """One box at a time, or two for a cohort. Boxes that are not marked now are kept."""

    topic: ClassVar[str] = "choose upgrades"
    of_taste: ClassVar[bool] = True

    def options(self, m: BladesMatch) -> list[Option]:
        crew, found = crew_of(m), []
        if crew.boxes <= 0:
            return []
        taken = [as_key(each.name) for each in crew.upgrades]
        for key, each in catalog(m).items():
            if taken.count(key) >= each.times:
                continue
            label = f"{each.name}{', again' * (key in taken)}"
            if each.boxes > 1:
                label += f" (box {marked(m, key) + 1} of {each.boxes})"
            found.append(Option(move("crew-upgrade", key), label, ability=each))
        if crew.boxes >= recruiting.BOXES:
            found += _cohort_options(m)
        return [*found, Option(LATER, "Keep the rest for later")]

    def take(self, m: BladesMatch, chosen: Move) -> None:
        if chosen.verb == "crew-train":
            m.push(SecondType(chosen.args[0] - 1))
            return
        m.push(self)
        if chosen.verb == "crew-upgrade":
            mark_box(m, catalog(m)[chosen.args[0]])
        else:
            amend(m, boxes=crew_of(m).boxes - recruiting.BOXES)
            recruiting.recruit(m, chosen.args[0])

    def question(self, m: BladesMatch) -> str:
        boxes = plural(crew_of(m).boxes, "box", "boxes")
        return f"Choose an upgrade. The crew has {boxes} to mark."

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        verb, _, key = text.partition(" ")
        if verb in ("crew-recruit", "crew-train") and crew_of(m).boxes < recruiting.BOXES:
            return f"That takes {recruiting.BOXES} boxes, and the crew has {crew_of(m).boxes}."
        if verb == "crew-upgrade" and key in catalog(m):
            return f"The crew has taken {catalog(m)[key].name} as often as it can."
        idle = m.pack.ability_by_key.get(key) if verb == "crew-upgrade" else None
        if idle and not helps(m, idle):
            return f"{idle.name} would do nothing without a GM."
        return None


def _cohort_options(m: BladesMatch) -> list[Option]:
    every, found = crew_of(m).cohorts, []
    if len(every) < cohorts.MOST_COHORTS:
        gang = "Its quality and its scale are the crew’s Tier."
        expert = "One person, whose quality is the crew’s Tier +1."
        found.append(Option(move("crew-recruit", "gang"), "Recruit a gang (2 boxes)", gang))
        found.append(Option(move("crew-recruit", "expert"), "Recruit an expert (2 boxes)", expert))
    for number, each in enumerate(every, 1):
        if len(each.types) < cohorts.MOST_TYPES and each.harm < cohorts.DESTROYED:
            label = f"{each.name}: a second type (2 boxes)"
            text = "A cohort has its quality only in the work of its types."
            found.append(Option(move("crew-train", number), label, text))
    return found


class SecondType(Decision, Ask[BladesMatch], frozen=True, tag="cohort_training"):
    """The boxes are paid once the type is chosen."""

    index: int
    topic: ClassVar[str] = "choose a cohort’s second type"
    of_taste: ClassVar[bool] = True

    def options(self, m: BladesMatch) -> list[Option]:
        crew = crew_of(m)
        cohort = crew.cohorts[self.index]
        can = crew.boxes >= recruiting.BOXES and len(cohort.types) < cohorts.MOST_TYPES
        return recruiting.second_types(cohort) if can else []

    def take(self, m: BladesMatch, chosen: Move) -> None:
        self.teach(m, self.label(m, "", chosen))

    def teach(self, m: BladesMatch, name: str) -> None:
        amend(m, boxes=crew_of(m).boxes - recruiting.BOXES)
        recruiting.add_type(m, self.index, name)
        m.push(MarkBoxes())

    def question(self, m: BladesMatch) -> str:
        return f"{crew_of(m).cohorts[self.index].name}: which second type?"
