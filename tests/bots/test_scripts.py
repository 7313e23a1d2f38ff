"""Nothing that a seat is told, and no bot, depends on what a script has yet to show."""

from random import Random

import pytest
from msgspec.structs import replace

import backroom
from backroom import advise, new_bot, new_match
from backroom.engine import as_key
from backroom.engine.packs.loader import pack_names
from backroom.engine.saves.history import branch
from backroom.games.angels.content.behaviour import Line
from backroom.games.angels.content.campaign import Goal
from backroom.games.angels.content.effects import Effect, Happening, Object, Rule, Spawn
from backroom.games.blades.content.rule_types import Rule as ScoreRule
from backroom.games.blades.content.rule_types import RuleEffect

AMBUSH = Happening(enemies=(Spawn("Repossessor", "orange", "T"),), turns=-9)
TRAP = Rule(on="enters", at="L2", hidden=True, effects=(Effect(do="lose"),))


def with_mission(**changes):
    pack = new_match("angels").pack
    return replace(pack, missions=(replace(pack.missions[0], **changes), *pack.missions[1:]))


def with_stage(number, **changes):
    stages = [*new_match("angels").pack.missions[0].stages]
    stages[number] = replace(stages[number], **changes)
    return with_mission(stages=tuple(stages))


def angels_twin(what):
    """The first mission, with one thing changed that its players have not seen at the start."""
    pack = new_match("angels").pack
    first, second, last = pack.missions[0].stages
    match what:
        case "a later stage":
            return with_stage(2, turns=1, turns_per_hero=0)
        case "the number of stages":
            return with_mission(stages=(first, second, last, replace(second, name="More")))
        case "a trigger":
            trigger = replace(second.triggers[0], enemies=AMBUSH.enemies, turns=-9)
            return with_stage(1, triggers=(trigger,))
        case "an answer":
            answers = (
                replace(last.decision.answers[0], then=(AMBUSH,)),
                *last.decision.answers[1:],
            )
            return with_stage(2, decision=replace(last.decision, answers=answers))
        case "a crate":
            things = tuple(replace(x, then=(AMBUSH,)) for x in first.start[0].objects[1:])
            start = replace(first.start[0], objects=first.start[0].objects[:1] + things)
            return with_stage(0, start=(start,))
        case "a hidden rule":
            return with_mission(rules=(TRAP,))
        case "an enemy":
            kinds = (replace(x, damage=9) if x.name == "Hound" else x for x in pack.enemies)
            return replace(pack, enemies=tuple(kinds))
        case "a card's far side":
            cards = (replace(x, red=(Line("attack", range=9, damage=5),)) for x in pack.behaviours)
            return replace(pack, behaviours=tuple(cards))
    raise AssertionError(what)


def blades_twin(what):
    """The Late Witness, with one thing changed that the crew has not seen at the start."""
    pack = new_match("blades", pack="the-late-witness").pack
    first, *middle, last = pack.obstacles
    match what:
        case "a later obstacle":
            doom = ScoreRule(on="begins", effects=(RuleEffect(do="stress", count=8, who="crew"),))
            return replace(pack, obstacles=(first, *middle, replace(last, rules=(doom,))))
        case "the number of obstacles":
            more = replace(last, name="One more door")
            return replace(pack, obstacles=(first, *middle, replace(last, next=(more.name,)), more))
        case "a way at a fork":
            ways = tuple(replace(x, position="desperate", tough=True) for x in middle[0].approaches)
            other = replace(middle[0], approaches=ways)
            return replace(pack, obstacles=(first, other, *middle[1:], last))
        case "a secret approach":
            way = replace(first.approaches[0], name="Walk in", level="great", secret=True)
            return replace(
                pack, obstacles=(replace(first, approaches=(*first.approaches, way)), *middle, last)
            )
        case "an ending":
            return replace(pack, endings=tuple(replace(x, text="Rain.") for x in pack.endings))
    raise AssertionError(what)


def alike(one, other, until=lambda match: False):
    """Both play the same game. Each position is given, until a seat could tell them apart."""
    bot = new_bot("normal", 1)
    while not (one.result or until(one)):
        seat = one.waiting[0]
        if one.events(seat) != other.events(seat):
            return
        yield seat
        chosen = bot.choose(one, seat)
        one.play(seat, chosen)
        other.play(seat, chosen)


def check_alike(one, other, until=lambda match: False):
    """The last position is nearest to the reveal, so that is where advice is compared."""
    assert one.pack != other.pack
    last = None
    for seat in alike(one, other, until):
        assert one.view(seat) == other.view(seat)  # which holds the main button
        worlds = one.imagine(seat, 1), other.imagine(seat, 1)
        assert (worlds[0].pack, worlds[0].state) == (worlds[1].pack, worlds[1].state)
        if one.moves(seat)[1:]:
            last = one.clone(), other.clone(), seat
    *matches, seat = last
    assert len({str(advise(x, seat, 5, iterations=12)) for x in matches}) == 1
    assert len({new_bot("hard", 5, iterations=12).choose(x, seat) for x in matches}) == 1
    return matches[0]


@pytest.mark.parametrize(
    "what",
    [
        *("a later stage", "the number of stages", "a trigger", "an answer", "a crate"),
        *("a hidden rule", "an enemy", "a card's far side"),
    ],
)
def test_missions_that_differ_only_in_what_is_unseen_give_the_same_advice(what):
    one, other = (new_match("angels", 1, 2, pack=x) for x in (None, angels_twin(what)))

    def shown(match):
        if what == "a card's far side" and match.state.behaviour:
            return match.view("p1")["mission"]["behaviour"]["showing"]["side"] == "red"
        return what == "an enemy" and match.state.stage == 2

    assert check_alike(one, other, shown).state.map


@pytest.mark.parametrize(
    "what",
    [
        *("a later obstacle", "the number of obstacles", "a way at a fork", "a secret approach"),
        "an ending",
    ],
)
def test_scores_that_differ_only_in_what_is_unseen_give_the_same_advice(what):
    one, other = (
        new_match("blades", 2, 3, pack=x) for x in ("the-late-witness", blades_twin(what))
    )
    final = as_key(one.pack.obstacles[-1].name)

    def shown(match):
        if what == "a way at a fork":
            return match.state.place == as_key(one.pack.obstacles[1].name)
        return what == "a later obstacle" and match.state.place == final

    assert check_alike(one, other, shown).state.place


def test_a_campaigns_later_scores_are_unseen_too():
    one = new_match("blades", 1, 3, {"campaign": True})
    easy = (replace(x, obstacles=x.obstacles[-1:], clocks=()) for x in one.pack.other_scores)
    other = new_match("blades", 1, 3, {"campaign": True}, replace(one.pack, other_scores=(*easy,)))
    assert check_alike(one, other, lambda m: m.moves_made > 40).state.place


TABLES = [
    *(("angels", None, {"mission": x}) for x in ("2", "4", "5", "7", "campaign")),
    *(("blades", x, {"edition": "srd"}) for x in pack_names(new_match("blades").game)),
    ("blades", None, {"campaign": True}),
]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "pack", "options"), TABLES)
def test_a_stand_in_looks_the_same_and_can_be_saved_and_played_out(game, pack, options):
    match, bot, rng = new_match(game, 2, 1, options, pack), new_bot("normal", 1), Random(1)
    scout = match.game.scout
    while not match.result and match.moves_made < 250:
        seat = rng.choice(match.waiting)
        world = match.imagine(seat, 1)
        assert (world.view(seat), world.broken()) == (match.view(seat), [])
        assert new_bot("normal", 2).choose(world, seat) == new_bot("normal", 2).choose(match, seat)
        again = world.imagine(seat, 1)
        assert (again.pack, again.state, again.stack) == (world.pack, world.state, world.stack)
        if match.moves_made % 100 == 20:
            assert world.guide() == match.guide()
            world = backroom.load_match(world.save())
            while not world.result:
                world.play(world.waiting[0], bot.choose(world, world.waiting[0]))
        before = match.clone()
        match.play(seat, bot.choose(match, seat))
        if not match.result and scout.lull(match, before) and scout.verdict(match, seat) is None:
            assert scout.measures(match, seat) == scout.measures(match.imagine(seat, 1), seat)


@pytest.mark.parametrize(
    ("game", "secrets"),
    [
        ("angels", ["Clamp Control", "The Counting House", "Open the debtors", "Forged Pass"]),
        ("blades", None),
    ],
)
def test_an_imagined_match_has_no_word_of_the_script_but_a_game_played_on_has(game, secrets):
    match, bot = new_match(game, 1, 1), new_bot("normal", 1)
    for _ in range(3):
        match.play("p1", bot.choose(match, "p1"))
    secrets = secrets or [x.name for x in (*match.pack.obstacles[1:], *match.pack.endings)]
    saved = match.imagine("p1", 1).save().decode()
    assert [x for x in secrets if f'"{x}' in saved or f"“{x}" in saved] == []
    assert all(x in match.save().decode() for x in secrets)
    assert branch(match, "p1", "Again.").pack is match.pack


def test_a_goal_behind_a_sealed_door_is_not_taken_to_be_hopeless():
    opens = Happening(open=("Berth Nine", "Cargo Ramp"))
    lever = Object("console", "C5", "Lever", then=(opens,))
    goal = Goal("Pull the lever, and get aboard.", open=("Lever",), reach="The Overdraft")
    stage = new_match("angels").pack.missions[0].stages[0]
    stage = replace(stage, goal=goal, turns=30, start=(Happening(objects=(lever,)),))
    match, bot = new_match("angels", 1, 1, pack=with_mission(stages=(stage,))), new_bot("normal", 1)
    while not match.state.things:
        match.play("p1", bot.choose(match, "p1"))
    world = match.imagine("p1", 1)
    while not world.result:
        world.play("p1", bot.choose(world, "p1"))
    assert world.result.winners == ["p1"]


def test_the_rules_of_an_ally_on_the_map_still_act_in_a_stand_in():
    match, bot = new_match("angels", 1, 1, {"mission": "5"}), new_bot("normal", 1)
    while not match.state.allies:
        match.play("p1", bot.choose(match, "p1"))
    world, spots = match.imagine("p1", 1), set()
    while not world.result:
        spots |= {ally.at for ally in world.state.allies.values()}
        world.play("p1", bot.choose(world, "p1"))
    assert len(spots) > 2


def test_a_heist_has_no_script_since_its_guide_shows_every_phase():
    match = new_match("violet", seed=1)
    guide = match.guide()
    assert [x["name"] for x in guide["phases"]] == [x.name for x in match.pack.phases]
    assert [len(x["objectives"]) for x in guide["phases"]] == [
        len(x.objectives) for x in match.pack.phases
    ]
    assert match.imagine("p1", 1).pack is match.pack
