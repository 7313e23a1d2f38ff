"""The reference for a heist: its story, and what each term and trait means."""

from msgspec import Struct

from backroom.engine import picture_id
from backroom.games.violet.content.scenario import (
    Epilogue,
    Getaway,
    Phase,
    Scenario,
    Theme,
    goal_id,
)
from backroom.games.violet.effects import wording
from backroom.games.violet.options import NO_LIMIT, Options
from backroom.games.violet.rules import recruiting
from backroom.games.violet.traits import character_traits, scenario_traits, trait_word

HOW_TO_PLAY = (
    "You are a Crew of Rogues, and the House is everything that stands in your way.",
    "Take an Action and roll. Dice that match make a set, and a set becomes a Crime: something "
    "that you have lined up for the job. More dice and higher faces make it safer.",
    "In an Action you may reroll freely, but each rerolled die is one more for the House.",
    "Then the House rolls, with any dice that you left. It can destroy Crimes and send Threats.",
    "Crimes that survive count towards the Objectives. Meet the ones that you must before the "
    "phase's Actions run out.",
    "In trouble? Flash: give up a die for good, fire your next trait, and roll with no answer from "
    "the House.",
    "Finish the Caper, then Bail by getting rid of every Crime and Threat. You win if the Payout, "
    "the best set rolled along the way, then has more dice than there are Rogues.",
)


class GoalGuide(Struct):
    id: str
    name: str
    pips: tuple[int, ...]
    optional: bool
    discount: str | None
    widest: bool
    outcome: str  # its reward and its penalty


class PhaseGuide(Struct):
    name: str
    act: str
    scene: str
    threats: tuple[str, ...]
    objectives: list[GoalGuide]
    rules: list[str]  # what happens as it begins and while it lasts, and where it leads
    standing: list[str]  # of those, what holds while it lasts
    actions: str
    leads_to: tuple[int, ...]


class BailGuide(Struct):
    name: str
    scene: str
    threats: tuple[str, ...]
    actions: str
    rules: list[str]
    standing: list[str]


class GalleryRogue(Struct):
    key: str
    name: str
    traits: tuple[str, ...]
    picture: str  # its id


class Guide(Struct):
    name: str
    premise: str
    assumptions: tuple[str, ...]
    how_to_play: tuple[str, ...]
    themes: tuple[Theme, ...]  # for faces 1 to 6, each with names to suggest
    phases: list[PhaseGuide]
    bails: dict[str, BailGuide]  # by the view's `bail`
    epilogue: Epilogue
    pressure_rule: str
    gallery: list[GalleryRogue]
    traits: dict[str, str]
    scenario_traits: dict[str, str]
    terms: dict[str, str]
    rules: list[str]  # for the whole heist
    trait_words: dict[str, str]  # what stands for each character trait in a move


def guide(options: Options, pack: Scenario) -> Guide:
    traits = {name: trait.text for name, trait in character_traits(pack).items()}
    fixed = {trait.name: trait.text for trait in scenario_traits(pack)}
    gallery = recruiting.gallery(pack)
    return Guide(
        name=pack.name,
        premise=pack.premise,
        assumptions=pack.assumptions,
        how_to_play=HOW_TO_PLAY,
        themes=pack.themes,
        phases=[
            _phase(number, phase, pack.leads_to[number]) for number, phase in enumerate(pack.phases)
        ],
        bails={"glory": _bail(pack.bail), "bust": _bail(pack.failed_bail)},
        epilogue=pack.epilogue,
        pressure_rule=pack.pressure.name,
        gallery=[
            GalleryRogue(k, x.name, x.traits, picture_id(x.picture)) for k, x in gallery.items()
        ],
        traits=traits,
        scenario_traits=fixed,
        terms=_terms(options)
        | {pack.pressure.name: wording.pressure(pack.pressure)}
        | traits
        | fixed,
        rules=wording.rules(pack.rules),
        trait_words={name: trait_word(name) for name in traits},
    )


def _phase(number: int, phase: Phase, leads_to: tuple[int, ...]) -> PhaseGuide:
    goals = [
        GoalGuide(
            goal_id(number, at),
            goal.name,
            goal.pips,
            goal.optional,
            goal.discount,
            goal.count == "widest_set",
            wording.goal(goal),
        )
        for at, goal in enumerate(phase.objectives)
    ]
    rules, standing = scene_rules(phase), wording.rules(phase.rules)
    return PhaseGuide(
        phase.name,
        phase.act,
        phase.scene,
        phase.threats,
        goals,
        rules,
        standing,
        phase.actions,
        leads_to,
    )


def _bail(bail: Getaway) -> BailGuide:
    rules, standing = scene_rules(bail), wording.rules(bail.rules)
    return BailGuide(bail.name, bail.scene, bail.threats, bail.actions, rules, standing)


def scene_rules(scene: Phase | Getaway) -> list[str]:
    return [*filter(None, [wording.opening(scene)]), *wording.scene(scene)]


def _terms(options: Options) -> dict[str, str]:
    rolls = ", any roll of the opposition" if options.payout_from == "all_sets" else ""
    prize = " for the best epilogue" if options.success == "job" else " to win. Six always do"
    last = ", and the last when you choose to Bail" if options.last_objective == "chosen" else ""
    match_what = "began with" if options.weakened_threat == "original" else "has now"
    cost = "a whole Crime" if options.weakening == "per_crime" else "one die of a Crime"
    blocked = "nobody can" if options.pressure_blocks == "everyone" else "that Rogue cannot"
    whose = "one of your Crimes" if options.bail_dice == "own" else "any Crime"
    joins = "its roll" if options.remainder == "attack" else "the Threats that it makes"
    when = "once it has survived the House" if options.stake_timing == "after_house" else "at once"
    run = f", unless the Crew takes more than {options.free_flashes} in a row when not in trouble"
    run = run if options.free_flashes < NO_LIMIT else ""
    return {
        "Rogue": "One of the Crew, with a pool of dice and a loadout of five traits.",
        "House": "The opposition. It rolls after every Action, to destroy Crimes and make Threats.",
        "Set": "Dice that show the same face. One set beats another if it has at least as many "
        "dice and at least as high a face. Seven alike count as six of any face.",
        "Action": "Roll your pool, reroll if you like, and turn sets into Crimes. Then the House "
        "rolls. Each phase has only so many Actions: some shared, some a Rogue's own.",
        "Pool": "How many dice a Rogue rolls. It starts at six, and each Flash burns one for good.",
        "Reroll": f"Roll any of your dice again: up to {options.reroll_limit} in an Action, and "
        f"{min(options.reroll_limit, options.flash_rerolls)} in a Flash. "
        "Each gives the House a die.",
        "Borrowing limit": "Between two turns of the House, the Crew's traits may borrow at most "
        f"{options.borrow_limit} of its dice.",
        "Crime": "A set that you keep: something lined up for the job. Crimes meet Objectives, "
        "fight Threats, and shield their owner.",
        "Remainder": f"Dice that you leave unused in an Action. The House adds them to {joins}.",
        "House's pool": "The House rolls this many dice: at least one for each Rogue, and at most "
        "11. It grows with your rerolls and its own misses, and shrinks when it does harm.",
        "Fixed dice": "With more than 11 in its pool, the House may pay 2 to choose a die's face.",
        "Bonus Objective": "With 16 in its pool, the House may pay 5 and, instead of attacking, "
        "set the Crew one more optional Objective.",
        "Threat": "A set that the House keeps after destroying a Crime. It rolls its own dice "
        f"every turn. Destroy it with a set or a Crime that beats the set it {match_what}.",
        "Weaken": f"Take one die off a Threat, with a rolled die or {cost} of the same face.",
        "Sacrifice": "Give up a Crime of yours to destroy or weaken a Threat. It needs no Action.",
        "Pressure": "A Threat that destroys your Crime stays on you until it is destroyed. Your "
        f"Actions lose as many dice as it has, your staked Crimes do not count, and {blocked} "
        "stake more.",
        "Compromised": "The House may spend a set on a Rogue with no Crimes, to add that Rogue's "
        "pool to its own. A Threat that does the same kills them.",
        "Flash": "Burn a die from your pool for good, fire the trait at your new pool, and roll. "
        "It takes no Action, ignores Pressure, and can cut into an Action or the House's turn. "
        f"The House does not answer it{run}.",
        "Loadout": "Your five traits, in the order in which your Flashes fire them. You choose "
        "those at pools 5, 4 and 2; the scenario sets 3 and 1.",
        "Objective": "Needs so many dice of Crimes with the right faces. Fail a required one and "
        "the job is off. Fail an optional one and the shortfall becomes a Threat.",
        "Stake": f"A Crime counts towards one Objective at a time, {when}. It is not used up. The "
        "table stakes your Crimes where they do most, and you may move them.",
        "Payout": f"The best set that any Action's Crime{rolls} or any Threat has shown since the "
        f"scheming began. End with more dice in it than there are Rogues{prize}.",
        "Caper": "The job itself: Objectives that must be met in order. Each locks once it is met"
        f"{last}.",
        "Bail": "The getaway. A copy of the Payout chases you, and you are clear when no Crime and "
        f"no Threat is left. A rolled 6 destroys {whose}, and a 1 protects one for a turn.",
        "Bonus": "In the Bail after a finished job, you keep a copy of each set that you destroy. "
        "One can buy off an attack on you, and the rest colour your epilogue.",
        "Career": "A Rogue's record of heists. Whoever got away with Bonuses begins the next with "
        "one Crime of two dice, and the House with a die for it.",
        "Recruit": "Before the Bail, a new Rogue may join between Actions. Targets grow to match.",
    }
