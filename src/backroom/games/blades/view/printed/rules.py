"""A page of rules for each edition, and one for the time between scores."""

from collections.abc import Iterator

from backroom.engine import components as c
from backroom.games.blades import tables, words
from backroom.games.blades.content.score import Score
from backroom.games.blades.dice import POSITIONS
from backroom.games.blades.options import Options
from backroom.games.blades.rules.characters.creation import DOTS_AT_FIRST, MOST_AT_FIRST
from backroom.games.blades.rules.crew.standing import COIN_A_TIER
from backroom.games.blades.rules.downtime import heat, payoff
from backroom.games.blades.view.guide import guide

_SAID_ELSEWHERE = (
    "Setback",
    "Action roll",
    "Small crew",
    "Clock",
    "Controlled",
    "Risky",
    "Desperate",
)
_RUNNING = (
    "Show the obstacle’s card, and tell the crew the length of its clock. Name the danger before "
    "each roll. Each question and each bargain can be used once.",
    "A secret approach opens when a question there gets a complete (or standard) answer.",
    "A danger’s severity is 1, 2 or 3, as the position is controlled, risky or desperate: that "
    "level of harm, or that many ticks. A worse position holds for the next attempt. A lost "
    "opportunity, like backing out, closes that action here for the whole crew.",
    "If the crew gives up, or has nobody or no approach left, it fails. Add the unfilled segments "
    "to the next clock, make that obstacle as hard as a full trouble clock would, and tick each "
    "trouble clock once, short of filling it. Giving up never leads to a win.",
    "If that skips part of the shortest way to a win, add those segments too, and tick twice. "
    "Until the crew overcomes an obstacle, each roll below 6 then ticks every trouble clock, and "
    "in the final edition standard or great effect is a level less.",
)
_FINAL_POOL = (
    "A fine item and greater size each add a level of effect. Potent opposition and lesser size "
    "each take one, within limited to great."
)
_WAYS_OUT = {
    "Arrest": "Pay 3 coin plus the wanted level, hand someone over, or evade.",
    "Cooperation": "Do an ally’s favor, or lose their Tier in rep, or 1 status.",
    "Demonic Notice": "Take a demon’s deal, or lose 3 rep, or find another way.",
    "Flipped": "A friend or a contact goes over to a rival.",
    "Gang Trouble": "Lose the crew’s Tier + 1 in rep, punish someone, or face reprisals.",
    "Interrogation": "Pay 3 coin, or a scoundrel takes level 2 harm and the crew 3 heat.",
    "Questioning": "Pay 2 coin, or roll: 2 heat on a 1–3, and 1 on a 4/5.",
    "Reprisals": "Pay an enemy’s Tier in both rep and coin, allow it, or fight.",
    "Rivals": "Pay their Tier in rep or coin, or lose 1 status.",
    "Show of Force": "Give up a claim (with none, a level of hold), or go to war.",
    "The Usual Suspects": "Pay 1 coin, or roll: 2 heat on a 1–3, and on a 4/5 a friend is hurt.",
    "Unquiet Dead": "Hire an occultist, or deal with the ghost yourselves.",
}


def sheets(pack: Score) -> tuple[c.Sheet, ...]:
    editions = (
        _edition(pack, Options(), "How to play: the quick start"),
        _edition(pack, Options(edition="srd"), "How to play: the final edition"),
    )
    between = c.Sheet("Between scores", tuple(_between()), "For a crew, in the final edition")
    reference = c.Sheet(
        "Actions, and running a score", tuple(_reference(pack)), "For both editions"
    )
    return *editions, reference, *[between] * bool(pack.crew_types)


def _edition(pack: Score, options: Options, title: str) -> c.Sheet:
    told = guide(options, pack)
    lines = [x for x in told.how_to_play if x != told.terms.get("Setback")]
    blocks: list[c.Block] = [c.Items(tuple(map(c.Text, lines)), "numbers")]
    for position in POSITIONS:
        blocks.append(c.Table(("Roll", position.capitalize()), tuple(told.outcomes[position])))
    blocks += [c.Text(_FINAL_POOL)] * options.srd
    rated = {x.name for x in pack.actions} | {f"{x.name} (effect)" for x in pack.effects}
    blocks.append(c.Heading("Terms"))
    blocks += [
        c.Text(text, term)
        for term, text in told.terms.items()
        if term not in rated and term not in _SAID_ELSEWHERE
    ]
    return c.Sheet(title, tuple(blocks), "Choose one edition for the whole table.", columns=2)


def _reference(pack: Score) -> Iterator[c.Block]:
    actions = tuple((x.name, x.text, x.attribute.capitalize(), x.effect) for x in pack.actions)
    yield c.Table(("Action", "What it does", "Attribute", "Usual effect"), actions)
    effects = tuple((x.name, x.text, x.attribute.capitalize()) for x in pack.effects)
    yield c.Table(("Effect", "Rolled in the quick start", "Final edition resists with"), effects)
    yield c.Heading("Running a score")
    yield c.Items(tuple(map(c.Text, _RUNNING)))
    yield c.Heading("A new scoundrel")
    yield c.Text(
        f"Take a playbook’s sheet, and fill dots until there are {DOTS_AT_FIRST}, with at most "
        f"{MOST_AT_FIRST} in one action. Tick one ability, and pick a friend and a rival. In the "
        "quick start, an effect has the dots of the best action that usually has it."
    )
    for label in ("backgrounds", "heritages", "vices", "reputations"):
        if names := getattr(pack, label):
            yield c.Text(", ".join(names), label.capitalize(), "aside")


def _between() -> Iterator[c.Block]:
    exposures = "; ".join(f"{n}, {text.lower()}" for n, text in heat.EXPOSURES.items())
    factors = "; ".join(f"{text.lower()}, +{n}" for text, n in heat.FACTORS.values())
    progress = zip(words.RESULTS, tables.PROGRESS, strict=True)
    starts = zip(words.RESULTS, tables.ENGAGEMENT, strict=True)
    steps = {
        "Engagement": "Before a score, choose a plan and loads. Roll a die, with one more or less "
        "for each advantage or disadvantage, for the first position: "
        f"{'; '.join(f'{roll}, {x}' for roll, x in starts)}.",
        "Payoff": f"A success earns its coin, and {payoff.BASE_REP} rep plus the target’s Tier "
        "less the crew’s. It costs 1 status with the target.",
        "Heat": f"{exposures}. Then {factors}; at war, +1. A full track clears, and raises the "
        "wanted level.",
        "Development": "A full rep track clears, and makes a weak hold strong. With a strong hold, "
        f"it buys the next Tier for {COIN_A_TIER} coin times that Tier, and hold becomes weak.",
        "Entanglement": "Roll the wanted level in dice, and read the table below.",
        "Activities": "Each scoundrel has two, or one at war, and more for 1 coin or 1 rep each. "
        "A project, healing and reducing heat each roll for segments: "
        f"{'; '.join(f'{roll}, {n}' for roll, n in progress)}. Training marks 1 XP. An asset rolls "
        "the crew’s Tier. A vice rolls the lowest attribute and clears the highest die in stress: "
        "more than was marked is overindulgence. An ignored vice costs a stress for each trauma.",
        "Experience": "Each trigger earns up to 2 XP. A full track clears, for a dot in that "
        "attribute, or a new ability.",
    }
    yield c.Items(tuple(c.Text(text, label) for label, text in steps.items()), "numbers")
    yield c.Heading("Entanglements")
    rows = tuple(
        (words.RESULTS[n], *(" or ".join(tables.entanglements(x, n)) for x in (0, 4, 6)))
        for n in range(3)
    )
    yield c.Table(("Roll", "Heat 0 to 3", "Heat 4 or 5", "Heat 6 or more"), rows)
    yield c.Items(tuple(c.Text(text, name) for name, text in _WAYS_OUT.items()))
