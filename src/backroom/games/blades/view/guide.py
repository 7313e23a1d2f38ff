"""The reference for a table: how to play, and what each term means. It holds no spoilers."""

from backroom.engine import as_key
from backroom.games.blades import words
from backroom.games.blades.content.score import Score
from backroom.games.blades.dice import POSITIONS
from backroom.games.blades.options import Options
from backroom.games.blades.rules.characters import careers
from backroom.games.blades.view import types
from backroom.games.blades.view.campaign import seat_view as campaign
from backroom.games.blades.view.characters import seat_view as characters
from backroom.games.blades.view.crew import seat_view as crew
from backroom.games.blades.view.desk import seat_view as desk
from backroom.games.blades.view.downtime import seat_view as downtime
from backroom.games.blades.view.job import seat_view as job

_READING = (
    "Only the highest die counts: 6 is best, 4 or 5 is mixed, 1 to 3 is bad. Two 6s are a critical."
)
_WITH_A_SCORE = (
    "You are a crew of scoundrels on a job. Fill each obstacle’s clock to get past it, before the "
    "trouble clocks fill. Failing one sends you another way, until no way is left.",
    "Pick an approach that suits your ratings. Asking a question first may open a better one.",
)
_SETBACK = (
    "Giving up or failing saves no work. What is left undone is added to the next obstacle, which "
    "is also harder, and the trouble clocks tick."
)
_WITH_A_GM = (
    "The GM sets the scene. When your scoundrel tries something dangerous, state a goal and pick "
    "an action, and the GM says how exposed you are and what could go wrong.",
)
_WITH_A_CREW = (
    "Make a crew, and the table also leads you through each score’s plan and engagement roll, and "
    "the payoff, heat, entanglement and downtime after it. Without one, it only runs the rolls."
)
_IN_A_CAMPAIGN = (
    "The crew plays its scores in turn, and must win enough of them. Stress and harm carry over, "
    "so spend the downtime between scores, and your coin, on getting ready for the next."
)
_QUICK_START = (
    "After a success, an effect roll says how many segments it marks.",
    "When a danger strikes, roll to resist. Then pay that much stress to avoid it, or suffer it.",
)
_FINAL_EDITION = (
    "A success marks 1, 2 or 3 segments, as its effect is limited, standard or great.",
    "When a consequence comes you may resist it, for 6 stress less your highest die.",
)


def guide(options: Options, pack: Score) -> types.Guide:
    srd = options.srd
    effects = {} if srd else pack.effect_by_key
    story = pack.campaign if options.series else pack
    return types.Guide(
        name="A table with a GM" if options.gm else story.name or pack.name,
        premise=None if options.gm else story.premise,
        how_to_play=[
            *(_WITH_A_GM if options.gm else _WITH_A_SCORE),
            *[_IN_A_CAMPAIGN] * options.series,
            *[_WITH_A_CREW] * (srd and options.gm),
            *[_SETBACK] * _has_setbacks(options),
            f"Roll a die for each dot in the action. {_READING}",
            *(_FINAL_EDITION if srd else _QUICK_START),
            f"Stress buys a lot, but box {options.stress_boxes} brings a trauma and puts you out "
            "of the scene.",
        ],
        actions=[
            types.Rating(key, x.name, x.text, x.attribute) for key, x in pack.action_by_key.items()
        ],
        effects=[types.Rating(key, x.name, x.text) for key, x in effects.items()],
        backgrounds=list(pack.backgrounds),
        characters=[
            types.ReadyMade(as_key(x.name), x if careers.whole_sheets(options) else x.plain())
            for x in pack.characters
        ],
        creation=characters.guide(options, pack) if srd else None,
        crew_sheet=crew.guide(options, pack) if srd else None,
        job=job.guide(options, pack) if srd else None,
        downtime=downtime.guide(options, pack) if srd else None,
        desk=desk.guide(options, pack) if srd else None,
        campaign=campaign.guide(options, pack) if srd else None,
        outcomes={
            position: list(zip(words.RESULTS, words.outcomes(position, srd=srd), strict=True))[::-1]
            for position in POSITIONS
        },
        terms={f"{x.name} (effect)": x.text for x in effects.values()}
        | {x.name: x.text for x in pack.actions}
        | _terms(options)
        | ({"Setback": _SETBACK} if _has_setbacks(options) else {})
        | (_final_terms(options) if srd else _QUICK_START_TERMS),
    )


def _has_setbacks(options: Options) -> bool:
    return options.setbacks and not options.gm


def _final_terms(options: Options) -> dict[str, str]:
    terms = dict(_FINAL_TERMS)
    if options.resisting == "reduces":
        terms["Resistance"] += " Harm usually drops one level, and a complication one tick."
    if options.helper_chooses:
        terms["Assist"] += " In a group action, the helper chooses who gets it."
    return terms


def _terms(options: Options) -> dict[str, str]:
    return {
        "Action roll": "A die for each dot in the action, with whatever the table adds. "
        f"{_READING}",
        "Critical": "Two or more 6s in one pool. A pool of no dice cannot roll one.",
        "No dice": "With a pool of nothing or less, roll two dice and keep the worse.",
        "Position": "How exposed you are: controlled, risky or desperate. It decides what each "
        "result brings, and how hard the danger hits.",
        "Controlled": "You have the upper hand, and can back out if it goes wrong.",
        "Risky": "An even match, where a poor roll will cost you.",
        "Desperate": "You are out of your depth, and the danger hits hardest.",
        "Danger": "What goes wrong on a poor roll. It is named before the dice are thrown.",
        "Devil’s Bargain": "One more die, for a price that is owed however the roll goes.",
        "Stress": "What you spend to help, or to escape a danger. You have "
        f"{options.stress_boxes} boxes.",
        "Trauma": "Marking your last stress box leaves a trauma, clears your stress and puts you "
        f"out of the scene. With {options.traumas}, a scoundrel retires.",
        "Clock": "A circle of segments that tracks an obstacle, or trouble on its way."
        + " An obstacle’s is longer for a larger crew." * (not options.gm),
        "Small crew": "Dice that a score without a GM may give to a crew with few to help it.",
        "Gather information": "Ask a question. The answer is always true, and a better roll "
        "makes it fuller.",
    }


_QUICK_START_TERMS = {
    "Effect roll": "Made after a success. Weak marks 1 segment, diminished 2, complete 4, "
    "extreme 6.",
    "Resistance": "An effect roll against a danger. It sets the stress that avoids it: 4 if "
    "weak, 2 if diminished, 1 if complete, none if extreme. You see the price before you choose.",
    "Backup": "One teammate takes 1 stress to add a die to your roll.",
    "Background": "Where you come from. When it matches the target, every roll gains a die.",
    "Fine item": "Gear of quality. When it applies, an effect or resistance roll gains a die.",
    "Lasting effect": "An injury or a shock. While it bears on an action, that roll loses a die. "
    "It has its own recovery clock.",
    "Tough opposition": "Veteran, elite or well prepared: the action roll loses a die.",
    "Potent opposition": "Especially strong against this kind of effect: that roll loses a die.",
    "Overreach": "On a risky 6, take the danger after all, for one more level of effect.",
    "Scale": "One size apart is a die more or less on effect rolls. Two is a result level. At "
    "three there is no roll: the larger side’s effect is extreme, and the smaller’s weak.",
    "Coin": "One coin makes an answer a level better, or hires a gang one size larger for a score.",
}
_FINAL_TERMS = {
    "Effect": "How much a success does. Limited marks 1 segment, standard 2, great 3, extreme 5.",
    "Resistance": "Roll an attribute to reduce or avoid a consequence. It always works, and costs "
    "6 stress less the highest die. A critical clears 1.",
    "Attribute": "Insight, Prowess or Resolve: a die for each of its actions that has a dot.",
    "Push": "Take 2 stress for a die, for a level of effect, or to act despite level 3 harm. A "
    "push and a bargain cannot both give a die.",
    "Assist": "One teammate takes 1 stress to add a die to your roll.",
    "Trade": "Take a worse position for more effect, or less effect for a better position.",
    "Group action": "Everyone who joins rolls the same action, and all share the best roll. "
    "The leader takes 1 stress for each 1–3.",
    "Set up": "An action that marks nothing itself. If it succeeds, the crew has more effect or a "
    "better position for the rest of the scene.",
    "Protect": "Face a consequence in a teammate’s place. You may resist it as usual.",
    "Armor": "Mark a box to make harm to the body one level less. It returns between scores.",
    "Harm": "Where it applies, level 1 lessens effect and level 2 costs a die. With level 3 you "
    "need help or a push to act. Harm moves up past a full row, and level 4 is fatal.",
    "Fortune roll": "A roll that leaves something to chance, with no danger and no stress.",
    "Coin": "Money. Some bargains ask for it.",
}
