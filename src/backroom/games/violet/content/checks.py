"""The checks of a scenario that its types cannot express."""

from collections.abc import Iterator

from backroom.engine import Place, Problem, as_key, did_you_mean
from backroom.games.violet.content.scenario import COUNT, Goal, Phase, Scenario, count
from backroom.games.violet.state import FULL_POOL, MOST_LIVING
from backroom.games.violet.traits import CHARACTER_TRAITS, SLOTS, TRAIT_NAMES

USUAL_CREW = 3


def problems(pack: Scenario) -> Iterator[Problem]:
    yield from _rules(pack)
    yield from _phases(pack)
    yield from _count(("bail", "actions"), pack.bail.actions)
    yield from _count(("failed_bail", "actions"), pack.failed_bail.actions)
    yield from _gallery(pack)


def _count(at: Place, text: str) -> Iterator[Problem]:
    if not COUNT.fullmatch(text):
        yield at, f"{text!r} is not a count. Write a number, letters R or C, or a sum like 3+CC."


def _rules(pack: Scenario) -> Iterator[Problem]:
    """The table explains each trait and the Pressure rule under its name."""
    taken = set(TRAIT_NAMES)
    named: list[tuple[Place, str]] = [(("traits", n), x.name) for n, x in enumerate(pack.traits)]
    for at, name in (*named, (("pressure",), pack.pressure.name)):
        if as_key(name) in taken:
            yield (*at, "name"), f"There is already a trait called {name}. Choose another name."
        taken.add(as_key(name))
    rule = pack.pressure
    losses = {rule.pressured_lose, rule.cornered_lose if rule.spreads else "nothing"}
    if rule.dice_lost and losses == {"nothing"}:
        yield ("pressure", "dice_lost"), "No Crime loses dice. Name one with `pressured_lose`."


def _phases(pack: Scenario) -> Iterator[Problem]:
    earlier: dict[str, tuple[Goal, int]] = {}
    rolled = USUAL_CREW * sum(SLOTS)  # every Flash
    for p, phase in enumerate(pack.phases):
        yield from _count(("phases", p, "actions"), phase.actions)
        actions = count(phase.actions).total(USUAL_CREW) if COUNT.fullmatch(phase.actions) else 99
        rolled += FULL_POOL * actions
        for g, goal in enumerate(phase.objectives):
            at = ("phases", p, "objectives", g)
            yield from _need(goal, rolled, (*at, "need"))
            yield from _discount(goal, phase, p, earlier, (*at, "discount"))
            if as_key(goal.name) in earlier:
                yield (
                    (*at, "name"),
                    f"There is already an Objective called {goal.name}. Rename one.",
                )
            earlier[as_key(goal.name)] = goal, p


def _need(goal: Goal, rolled: int, at: Place) -> Iterator[Problem]:
    if not COUNT.fullmatch(goal.need):
        yield from _count(at, goal.need)
        return
    most, usual = map(count(goal.need).total, (MOST_LIVING, USUAL_CREW))
    faces = len(set(goal.pips))
    if most == 0:
        yield at, f"{goal.name} must need at least 1 die."
    elif goal.count == "distinct_faces" and most > faces:
        advice = f"Make `need` a number up to {faces}, or add to `pips`."
        yield at, f"{goal.name} can need more faces than it accepts. {advice}"
    elif usual > rolled:
        cause = f"{USUAL_CREW} Rogues roll only {rolled} by then, Flashes included"
        yield at, f"{goal.name} needs {usual} dice, and {cause}. Lower `need`, or add `actions`."


def _discount(
    goal: Goal, phase: Phase, number: int, earlier: dict[str, tuple[Goal, int]], at: Place
) -> Iterator[Problem]:
    if goal.discount is None:
        return
    if as_key(goal.discount) not in earlier:
        yield (
            at,
            did_you_mean("earlier Objective", goal.discount, (x.name for x, _ in earlier.values())),
        )
        return
    source, its_phase = earlier[as_key(goal.discount)]
    if its_phase == number and (source.optional or not phase.sequential):
        cause = f"{source.name} is judged as this phase ends, too late to help {goal.name}"
        yield at, f"{cause}. Move it to an earlier phase."


def _gallery(pack: Scenario) -> Iterator[Problem]:
    called = set()
    for r, regular in enumerate(pack.gallery):
        at = ("gallery", r)
        if as_key(regular.name) in called:
            yield (*at, "name"), f"There is already a Rogue called {regular.name}. Rename one."
        called.add(as_key(regular.name))
        for t, trait in enumerate(regular.traits):
            if as_key(trait) not in TRAIT_NAMES:
                yield (*at, "traits", t), did_you_mean("trait", trait, CHARACTER_TRAITS)
        if len(set(map(as_key, regular.traits))) < len(regular.traits):
            yield (*at, "traits"), f"{regular.name} needs three different traits."
