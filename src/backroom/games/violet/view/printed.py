"""A scenario as it is printed: its story, its cards, and sheets for the Rogues and the House."""

from collections.abc import Iterator

from backroom.engine import components as c
from backroom.engine import listed, picture_url, plural
from backroom.games.violet.content.scenario import Getaway, Goal, Phase, Regular, Scenario, count
from backroom.games.violet.effects import wording
from backroom.games.violet.rules import recruiting
from backroom.games.violet.traits import character_traits, scenario_traits
from backroom.games.violet.view import guide, printed_rules

_LOOK = c.Look("#23103a", "#6a2fb5", "sans", "rings")
_CREDIT = (
    "Violet Tangerine is a game by Cybernetic Coven. This unofficial set uses its rules and "
    "numbers, and none of its text or art. Please buy the game."
)
_ROGUE_SHEETS = 4
_MOST_ACTION_TOKENS = 48


def components(pack: Scenario) -> c.Components:
    rogues = (c.Card(_rogue_face(pack, x)) for x in recruiting.gallery(pack).values())
    traits = (
        c.Card(c.Face(name, "Trait", text=(c.Text(trait.text),), colour="orange"))
        for name, trait in character_traits(pack).items()
    )
    goals = (
        c.Card(_goal_face(goal, phase, number))
        for number, phase in enumerate(pack.phases, 1)
        for goal in phase.objectives
    )
    decks = (
        c.Deck("Rogues", tuple(rogues)),
        c.Deck("Traits", tuple(traits), "orange"),
        c.Deck("Objectives", tuple(goals)),
    )
    return c.Components(
        title=pack.name,
        premise=pack.premise,
        look=_LOOK,
        needs=("1 to 8 Rogues, and someone to be the House", "About 30 six-sided dice", "Pencils"),
        credit=_CREDIT,
        rules=printed_rules.sheets(pack),
        scenario=(c.Sheet(pack.name, tuple(_story(pack)), "The scenario"), _house_notes(pack)),
        sheets=(_rogue_sheet(pack), _house_sheet(pack)),
        tokens=(_tokens(pack),),
        decks=tuple(each for each in decks if each.cards),
    )


def _rogue_face(pack: Scenario, rogue: Regular) -> c.Face:
    text = tuple(c.Text(character_traits(pack)[name].text, name) for name in rogue.traits)
    footer, picture = "Put these traits in any order", picture_url(rogue.picture)
    return c.Face(rogue.name, "Rogue", text=text, footer=footer, picture=picture)


def _faces(goal: Goal) -> str:
    return "any" if len(set(goal.pips)) == 6 else listed(sorted(set(goal.pips)), "or")


def _need(goal: Goal) -> str:
    need = count(goal.need)
    each = need.shared + need.personal
    parts = [str(need.fixed)] * bool(need.fixed) + [f"{each} for each Rogue"] * bool(each)
    kinds = {"dice": "", "distinct_faces": " different faces", "widest_set": " in one Crime"}
    return " + ".join(parts) + kinds[goal.count]


def _goal_notes(goal: Goal, phase: Phase) -> Iterator[str]:
    yield "Optional." if goal.optional else "Required."
    if goal.discount:
        yield f"Needs only {phase.discounted_need} if {goal.discount} was met."
    yield from filter(None, [wording.goal(goal)])


def _goal_face(goal: Goal, phase: Phase, number: int) -> c.Face:
    stats = (
        c.Stat("Faces", _faces(goal)),
        c.Stat("Four Rogues need", str(count(goal.need).total(4))),
    )
    text = c.Text(_need(goal), "Need"), c.Text(" ".join(_goal_notes(goal, phase)))
    colour: c.Colour | None = "orange" if goal.optional else None
    footer = f"Phase {number}: {phase.name}"
    return c.Face(goal.name, "Objective", stats, text, footer=footer, colour=colour)


def _actions(written: str) -> str:
    actions = count(written)
    shared = [str(actions.fixed)] * bool(actions.fixed)
    shared += [f"{actions.shared} for each Rogue"] * bool(actions.shared)
    parts = [f"the Crew shares {' + '.join(shared)}"] * bool(shared)
    parts += [f"each Rogue has {actions.personal} of their own"] * bool(actions.personal)
    return f"{', and '.join(parts) or 'none'}."


def _story(pack: Scenario) -> Iterator[c.Block]:
    yield c.Text(pack.premise, style="story")
    if pack.assumptions:
        yield c.Items(tuple(map(c.Text, pack.assumptions)))
    if pack.rules:
        yield c.Heading("Rules of this heist")
        yield from _rules(wording.rules(pack.rules))
    yield c.Heading("What each face stands for")
    themes = enumerate(pack.themes, 1)
    rows = tuple((str(face), x.name, ", ".join(x.crimes)) for face, x in themes)
    yield c.Table(("Face", "Theme", "Crimes to borrow"), rows)
    for number, phase in enumerate(pack.phases, 1):
        yield from _phase(phase, number)
    for getaway, when in ((pack.bail, "the job is done"), (pack.failed_bail, "it goes wrong")):
        yield c.Heading(f"The Bail, if {when}: {getaway.name}")
        yield c.Text(getaway.scene, style="story")
        yield c.Text(_actions(getaway.actions), "Actions, on top of those left")
        yield from _rules(guide.scene_rules(getaway))
    yield c.Heading("Epilogue")
    yield c.Text(pack.epilogue.better, "A Payout wider than the Crew")
    yield c.Text(pack.epilogue.same, "As wide")
    yield c.Text(pack.epilogue.worse, "Narrower")


def _rules(lines: list[str]) -> Iterator[c.Block]:
    if lines:
        yield c.Items(tuple(map(c.Text, lines)))


def _phase(phase: Phase, number: int) -> Iterator[c.Block]:
    yield c.Heading(f"Phase {number}, {phase.act}: {phase.name}")
    yield c.Text(phase.scene, style="story")
    notes = [_actions(phase.actions)]
    notes += ["Play them all."] * phase.play_every_action
    notes += ["The Payout is not tracked."] * (not phase.payout)
    notes += ["Meet the required Objectives in order: each locks when met."] * phase.sequential
    notes += ["Finishing it finishes the job."] * phase.ends_job
    yield c.Text(" ".join(notes), "Actions")
    if phase.objectives:
        rows = tuple(
            (x.name, _faces(x), _need(x), " ".join(_goal_notes(x, phase)), "")
            for x in phase.objectives
        )
        yield c.Table(("Objective", "Faces", "Need", "Notes", "Met"), rows)
    yield from _rules(guide.scene_rules(phase))


def _house_notes(pack: Scenario) -> c.Sheet:
    scenes: tuple[Phase | Getaway, ...] = (*pack.phases, pack.bail, pack.failed_bail)
    themes = enumerate(pack.themes, 1)
    blocks = (
        c.Heading("Threats to borrow, by scene"),
        c.Table(("Scene", "Threats"), tuple((x.name, ", ".join(x.threats)) for x in scenes)),
        c.Heading("By face"),
        c.Table(
            ("Face", "Theme", "Threats"),
            tuple((str(face), x.name, ", ".join(x.threats)) for face, x in themes),
        ),
        c.Heading("The twist"),
        c.Text(
            "After the epilogue, roll as many dice as the Payout has. With a set as wide as the "
            "number of living Rogues, read this out."
        ),
        c.Text(pack.epilogue.twist, style="story"),
    )
    return c.Sheet("Notes for the House", blocks, pack.name, secret=True)


def _empty(header: tuple[str, ...], rows: int) -> c.Table:
    return c.Table(header, (("",) * len(header),) * rows)


def _rogue_sheet(pack: Scenario) -> c.Sheet:
    written = dict(zip("31", (f"{x.name}. {x.text}" for x in scenario_traits(pack)), strict=True))
    pool = c.Track("Pool", 6, marks=tuple("654321"), note="Cross one off, from 6, for each Flash.")
    blocks = (
        c.Blanks(("Rogue", "Player")),
        c.Tracks((pool,), "spaces"),
        c.Heading("Loadout"),
        c.Table(("Pool", "The trait that fires"), tuple((x, written.get(x, "")) for x in "54321")),
        c.Heading("Crimes"),
        _empty(("What you have lined up for the job", "Dice", "Face", "Staked on Objective"), 12),
        c.Blanks(("Under Pressure from", "Bonuses, in the Bail")),
    )
    return c.Sheet("Rogue", blocks, pack.name, copies=_ROGUE_SHEETS)


def _house_sheet(pack: Scenario) -> c.Sheet:
    note = "Roll at least one die for each Rogue, and at most 11."
    pool = c.Track("The House’s pool", 20, marks=tuple(map(str, range(20))), note=note)
    blocks: tuple[c.Block, ...] = (
        c.Tracks((pool,), "spaces"),
        c.Blanks(
            ("Pool, past 19", "Payout: dice", "Payout: face", "Flashes since the House rolled")
        ),
        *([c.Blanks(tuple(pack.marks.values()))] if pack.marks else []),
        c.Heading("Threats"),
        _empty(
            ("What stands in the Crew’s way", "Dice at first", "Face", "Dice now", "Pressures"), 12
        ),
        c.Heading(pack.pressure.name),
        c.Text(wording.pressure(pack.pressure)),
    )
    return c.Sheet("The House", blocks, pack.name)


def _tokens(pack: Scenario) -> c.TokenSet:
    most = max(count(x.actions).total(_ROGUE_SHEETS) for x in pack.phases)
    most += count(pack.bail.actions).total(_ROGUE_SHEETS)
    tokens = (
        c.Token("Action", "!", min(max(most, 1), _MOST_ACTION_TOKENS)),
        c.Token("Pressure", copies=8, colour="orange"),
        c.Token("House", "H"),
    )
    note = f"Deal the Actions as each phase begins. These serve {plural(_ROGUE_SHEETS, 'Rogue')}."
    return c.TokenSet("Markers", tokens, note, small=True)
