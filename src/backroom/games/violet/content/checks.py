"""The checks of a scenario that its types cannot express."""

from collections.abc import Iterator

from backroom.engine import Place, Problem, as_key, did_you_mean, grammar
from backroom.games.violet.content.effects import Effects, Rule
from backroom.games.violet.content.scenario import (
    COUNT,
    EFFECT_KEYS,
    Goal,
    Phase,
    Route,
    Scenario,
    ScenarioTrait,
    count,
)
from backroom.games.violet.effects import GRAMMAR, quantities
from backroom.games.violet.sets import WIDEST
from backroom.games.violet.state import FULL_POOL, MOST_LIVING
from backroom.games.violet.traits import CHARACTER_TRAITS, SLOTS, TRAIT_NAMES

USUAL_CREW = 3
_BEFORE_A_ROLL = ("action_begins", "flash_begins")
_ABOUT_A_SET = ("crime_made", "crime_lost", "threat_made", "threat_destroyed", "pressure_lands")
_IN_A_FLASH = ("flash_ends", "crime_made", "threat_destroyed", "objective_met")


def problems(pack: Scenario) -> Iterator[Problem]:
    yield from _rules(pack)
    yield from _phases(pack)
    yield from _count(("bail", "actions"), pack.bail.actions)
    yield from _count(("failed_bail", "actions"), pack.failed_bail.actions)
    yield from _gallery(pack)
    yield from _routes(pack)
    yield from _effects(pack)


def _count(at: Place, text: str) -> Iterator[Problem]:
    if not COUNT.fullmatch(text):
        yield at, f"{text!r} is not a count. Write a number, letters R or C, or a sum like 3+CC."


def _rules(pack: Scenario) -> Iterator[Problem]:
    """The table explains each trait and the Pressure rule under its name."""
    taken = set(TRAIT_NAMES)
    named: list[tuple[Place, str]] = [(("traits", n), x.name) for n, x in enumerate(pack.traits)]
    named += [(("character_traits", n), x.name) for n, x in enumerate(pack.character_traits)]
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
            if goal.penalty and not goal.optional:
                cause = f"Missing {goal.name} ends the job, so its `penalty` never happens"
                yield (*at, "penalty"), f"{cause}. Make it `optional`."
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
    elif goal.count == "widest_set" and most > WIDEST:
        advice = f"Make `need` a number up to {WIDEST}."
        yield at, f"{goal.name} can need a set of {most} dice, and none is that wide. {advice}"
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
    called, known = set(), [*CHARACTER_TRAITS, *(each.name for each in pack.character_traits)]
    keys = set(map(as_key, known))
    for r, regular in enumerate(pack.gallery):
        at = ("gallery", r)
        if as_key(regular.name) in called:
            yield (*at, "name"), f"There is already a Rogue called {regular.name}. Rename one."
        called.add(as_key(regular.name))
        for t, trait in enumerate(regular.traits):
            if as_key(trait) not in keys:
                yield (*at, "traits", t), did_you_mean("trait", trait, known)
        if len(set(map(as_key, regular.traits))) < len(regular.traits):
            yield (*at, "traits"), f"{regular.name} needs three different traits."


def _routes(pack: Scenario) -> Iterator[Problem]:
    """Routes only lead forward, so every heist ends."""
    sound = True
    for p, phase in enumerate(pack.phases):
        for problem in _ways_on(pack, p, phase):
            sound = False
            yield problem
    reached = {0}
    for p, phase in enumerate(pack.phases) if sound else ():
        if p in reached:
            reached.update(pack.leads_to[p])
        else:
            yield ("phases", p), f"No phase leads to {phase.name}. Add it to an earlier `next`."


def _ways_on(pack: Scenario, number: int, phase: Phase) -> Iterator[Problem]:
    at = ("phases", number)
    if phase.crew_chooses and len(phase.next) < 2:
        yield (
            (*at, "crew_chooses"),
            "The Crew needs two routes or more under `next` to choose from.",
        )
    if phase.next and (phase.ends_job or number + 1 == len(pack.phases)):
        yield (*at, "next"), f"{phase.name} ends the job, so it can have no `next`."
        return
    for n, route in enumerate(phase.next):
        if pack.phase_after(number, route.to) is None:
            later = (each.name for each in pack.phases[number + 1 :])
            yield (*at, "next", n, "to"), did_you_mean("later phase", route.to, later)
        always, last = not (route.if_ or route.if_any), n + 1 == len(phase.next)
        if last and not always:
            yield (*at, "next", n), "The last route must always be open. Add one with no `if`."
        elif always and not (last or phase.crew_chooses):
            advice = "Give it an `if`, or the phase `crew_chooses: true`."
            yield (*at, "next", n), f"This route is always taken, so the next never is. {advice}"


def _effects(pack: Scenario) -> Iterator[Problem]:
    for at, entry in pack.entries():
        is_trait = isinstance(entry, ScenarioTrait)
        for key in EFFECT_KEYS:
            effects = getattr(entry, key, ())
            yield from grammar.effect_problems(GRAMMAR, pack, effects, (*at, key))
            yield from _out_of_place(effects, "flash_begins" if is_trait else "", (*at, key))
        if isinstance(entry, Route):
            yield from grammar.condition_problems(GRAMMAR, pack, entry, at)
        rules: tuple[Rule, ...] = getattr(entry, "rules", ())
        yield from grammar.rule_problems(GRAMMAR, pack, rules, (*at, "rules"))
        for n, rule in enumerate(rules):
            place = (*at, "rules", n)
            yield from _out_of_place(rule.effects, rule.on, place, rule)
            if is_trait and rule.on not in _IN_A_FLASH:
                advice = f"Choose from: {', '.join(_IN_A_FLASH)}."
                yield (*place, "on"), f"A trait’s rules last only for its Flash. {advice}"


def _out_of_place(
    effects: Effects, event: str, at: Place, rule: Rule | None = None
) -> Iterator[Problem]:
    """Words that mean nothing at this event."""
    counted: list[grammar.Count | None] = [*rule.if_, *rule.if_any] if rule else []
    for effect in grammar.every_effect(effects):
        counted += [*effect.if_, *effect.if_any, effect.per]
        if effect.do in ("dice", "borrow") and event not in _BEFORE_A_ROLL:
            where = "in a trait’s `effects`, or in a rule on `action_begins` or `flash_begins`"
            yield at, f"`{effect.do}` changes a coming roll. Put it {where}."
    for each in counted:
        if each and each.count in quantities.OF_A_SET and event not in _ABOUT_A_SET:
            yield at, f"`{each.count}` needs a rule on one of: {', '.join(_ABOUT_A_SET)}."
