"""Generated missions: their maps, plots and dials, and the runs that they form."""

from itertools import pairwise
from random import Random

import msgspec
import pytest

from backroom import PackError, SetupError, load_match, new_bot, new_match
from backroom.engine import Specification, as_key, find_game
from backroom.engine.generating import next_spec
from backroom.engine.packs.loader import read_pack
from backroom.engine.packs.yaml_writer import as_written, write_yaml
from backroom.games.angels.board import board_for
from backroom.games.angels.content.run import MOST_MARKS, Run
from backroom.games.angels.generation import forces, plots, sites, stages, twists
from backroom.games.angels.generation.floor_plan import floor_plan, square_name
from backroom.games.angels.routes import FAR
from backroom.games.angels.rules import aftermath
from backroom.games.angels.rules.hazards import is_hazard
from backroom.testing import CHECKS, Trial

ANGELS = find_game("angels")


def layout(seed, players=2):
    return ANGELS.generator.layout(Specification(seed, players, "normal"), 0)


def text_of(spec, share=0.3):
    made = ANGELS.generator.layout(spec, 0)
    return write_yaml(as_written(made.pack(int(share * (made.steps - 1)))))


def pack_of(spec, share=0.3):
    return read_pack(ANGELS, text_of(spec, share), "generated")


def spawns(stage):
    return [
        x for each in stage["start"] + stage.get("triggers", []) for x in each.get("enemies", [])
    ]


def play_out(match, *, until=lambda m: m.result):
    bot = new_bot("normal", 1)
    while not until(match):
        match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
    return match


def ended(pack, how, players=2):
    """A match whose mission ends like this as soon as the heroes are chosen."""
    match = play_out(new_match("angels", players, 1, pack=pack), until=lambda m: m.state.map)
    aftermath.end_mission(match, how)
    match.advance(None, None)
    return play_out(match)


@pytest.mark.parametrize("seed", range(12))
def test_a_map_has_rooms_cover_and_a_way_round_every_passage(seed):
    plan = floor_plan(Random(seed))
    assert len(plan.rooms) >= 5
    assert sum(map(plan.has_cover, plan.rooms)) > len(plan.rooms) / 2
    assert all(len(x.edges) <= 3 for x in plan.passages)
    floor = [x for room in plan.rooms for x in plan.floor(room)]
    board = board_for(plan.text()).without_doors
    (start,) = board.find(square_name(floor[0]))
    assert sum(x < FAR for x in board.distances(start)) == len(floor)
    passages = plan.passages
    for n in range(len(passages)):
        plan.passages = passages[:n] + passages[n + 1 :]
        assert len(plan.distances(floor[0])) == len(floor)


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 40))]
)
def test_a_mission_is_a_sound_pack_that_needs_both_a_fight_and_a_walk(seed):
    mission = pack_of(Specification(seed, 1 + seed % 4, "normal"), seed % 2).missions[0]
    goals = [stage.goal for stage in mission.stages]
    assert any(goal.defeat or goal.clear for goal in goals)
    assert any(goal.reach or goal.open or goal.escort for goal in goals)
    assert any(stage.triggers for stage in mission.stages)


@pytest.mark.parametrize("seed", range(6))
def test_each_step_of_the_dial_is_a_little_harder_than_the_last(seed):
    made = layout(seed, 1 + seed % 4)
    assert made.steps >= 20
    for easier, harder in pairwise(map(made.pack, range(made.steps))):
        assert easier != harder
        kinds = {x["name"]: x for x in harder["enemies"]}
        for key in ("health", "damage"):
            assert all(x[key] <= kinds[x["name"]][key] for x in easier["enemies"])
        for a, b in zip(*(x["missions"][0]["stages"] for x in (easier, harder)), strict=True):
            assert all(each in spawns(b) for each in spawns(a))
            extra = max(0, seed % 4 - 1)
            turns = [x["turns"] + extra * x["turns_per_hero"] for x in (a, b)]
            assert turns[0] - turns[1] in (0, 1)


@pytest.mark.parametrize("seed", range(3))
def test_a_step_can_be_given_other_neighbours_and_the_dial_still_only_rises(seed):
    made = layout(seed)
    assert ANGELS.generator.around(made, 0) is None
    assert ANGELS.generator.around(made, made.steps - 1) is None
    for step in (1, made.guess, made.steps - 2):
        other = ANGELS.generator.around(made, step)
        packs = [*map(other.pack, range(other.steps))]
        assert packs[other.guess] == made.pack(step)
        assert made.pack(step - 1) not in packs
        assert made.pack(step + 1) not in packs
        stages = [x["missions"][0]["stages"] for x in packs]
        for easier, harder in pairwise(stages):
            for a, b in zip(easier, harder, strict=True):
                assert a["turns"] >= b["turns"]
                assert len(spawns(a)) <= len(spawns(b))


@pytest.mark.parametrize("seed", range(10))
def test_the_brief_is_true_even_at_the_easiest_step(seed):
    made = layout(seed)
    mission = made.pack(0)["missions"][0]
    opening = [x["kind"] for x in mission["stages"][0]["start"][0]["enemies"]]
    assert opening[-2:] == [x.name for x in made.design.force.kinds[:2]]
    hazards = [x for x in mission.get("places", []) if "rules" in x and "when" not in x]
    assert (made.design.site.hazard.warning in mission["brief"]) == bool(hazards)
    for stage in mission["stages"]:
        goal, brief = stage["goal"], mission["brief"].lower()
        for way in goal.get("any_of", [goal]):
            named = way.get("defeat", []) + way.get("open", [])
            assert all(name.lower().removesuffix(" lock") in brief for name in named)
        assert goal.get("reach", "The way in") == "The way in" or goal["reach"].lower() in brief


@pytest.mark.slow
@pytest.mark.parametrize("twist", twists.TWISTS, ids=lambda x: x.__name__)
def test_each_turn_of_events_happens_in_play(twist, monkeypatch):
    monkeypatch.setattr(twists, "_choices", lambda d: [twist])
    monkeypatch.setattr(plots, "PLOTS", ((stages.raid, stages.go_back),))
    monkeypatch.setattr(plots, "_HAZARD_SHARE", 0)
    pack = pack_of(Specification(4, 1, "easy"), 0.2)
    (trigger,) = [x for stage in pack.missions[0].stages for x in stage.triggers]
    match = play_out(new_match("angels", 1, 1, pack=pack))
    assert trigger.cutscene[0] in str(match.log.told())
    assert not match.broken()


@pytest.mark.slow
@pytest.mark.parametrize("site", sites.SITES, ids=lambda x: x.hazard.name)
def test_each_sites_hazard_is_shown_as_one(site, monkeypatch):
    monkeypatch.setattr(plots, "SITES", (site,))
    monkeypatch.setattr(plots, "_HAZARD_SHARE", 1)
    monkeypatch.setattr(plots, "PLOTS", ((stages.raid, stages.go_back),))
    pack = pack_of(Specification(4, 1, "easy"))
    assert [x.name for x in pack.missions[0].places if is_hazard(pack, x)] == [site.hazard.name]


@pytest.mark.parametrize("seed", range(4))
def test_what_is_bolted_to_the_floor_never_arrives_as_a_reinforcement(seed, monkeypatch):
    monkeypatch.setattr(plots, "FORCES", [x for x in forces.FORCES if forces.TOLL_GUN in x.kinds])
    monkeypatch.setattr(plots, "PLOTS", ((stages.hunt, stages.hold_out),))
    later = [x for stage in layout(seed).design.stages for x in stage.groups[1:]]
    kinds = {kind.name for group in later for kind, _ in group.guards}
    assert kinds == {"Temp", "Tallybot", "Shredder"}


def test_a_boss_that_is_beaten_by_sabotage_leaves(monkeypatch):
    monkeypatch.setattr(plots, "PLOTS", ((stages.either, stages.blockade),))
    first, second = pack_of(Specification(1, 1, "easy")).missions[0].stages
    assert second.start[0].remove == first.goal.any_of[0].defeat


@pytest.mark.parametrize("seed", range(4))
def test_an_exit_is_a_real_walk_away(seed, monkeypatch):
    monkeypatch.setattr(plots, "PLOTS", ((stages.hunt, stages.free_captive, stages.escort),))
    d = layout(seed).design
    assert d.plan.distances(d.came_from[0])[d.team[0]] >= 8


def test_a_team_that_has_won_meets_tougher_enemies():
    new, old = (
        ANGELS.generator.layout(Specification(1, 1, "easy", 7, Run(1, won=won)), 0)
        for won in (0, 6)
    )
    for a, b in zip(*(x.pack(x.steps - 1)["enemies"] for x in (new, old)), strict=True):
        assert a["name"] == b["name"]
        assert a["health"] < b["health"]


def test_a_run_does_not_repeat_its_site_or_its_plot():
    designs = [
        ANGELS.generator.layout(Specification(1, 1, "easy", n), 0).design for n in range(1, 5)
    ]
    assert len({x.site.name for x in designs}) == 4
    assert len({tuple(stage.name for stage in x.stages) for x in designs}) == 4


def test_the_design_is_the_seeds_whatever_the_team():
    maps = {layout(5, players).pack(0)["missions"][0]["map"] for players in (1, 4)}
    assert len(maps) == 1
    assert layout(6).pack(0)["missions"][0]["map"] not in maps


@pytest.mark.slow
@pytest.mark.parametrize("plot", plots.PLOTS, ids=lambda x: "-".join(y.__name__ for y in x))
def test_bots_can_win_every_plot_at_its_easiest(plot, monkeypatch):
    monkeypatch.setattr(plots, "PLOTS", (plot,))
    pack = pack_of(Specification(3, 1, "easy"), 0)
    assert any(play_out(new_match("angels", 1, n, pack=pack)).result.winners for n in range(3))


def test_a_win_brings_its_reward_and_a_loss_its_scar_to_the_next_mission():
    first = ended(pack_of(Specification(7, 2, "hard")), "won")
    story = first.state.story
    assert (story.won, len(story.marks), len(story.companions + story.shared)) == (1, 1, 1)

    spec = next_spec(load_match(first.save()))
    assert (spec.seed, spec.players, spec.difficulty, spec.number) == (7, 2, "hard", 2)
    second = ended(pack_of(spec), "time")
    assert second.pack.missions[0].map != first.pack.missions[0].map
    assert not second.result.winners

    third = new_match("angels", 2, 5, pack=pack_of(next_spec(second)))
    assert third.view(None)["mission"]["number"] == 3
    assert third.state.story == story
    for before, now in zip(second.state.heroes.values(), third.state.heroes.values(), strict=True):
        assert (now.key, now.seat, now.cards) == (before.key, before.seat, before.cards)
        assert now.scars == before.scars
        assert as_key(third.pack.hero[now.key].locked[0]) in now.cards + before.cards
    assert sum(len(x.scars) for x in third.state.heroes.values()) == 1
    assert sum(len(x.tokens) for x in third.state.heroes.values()) == 1


@pytest.mark.slow
@pytest.mark.parametrize("how", ["won", "down"])
def test_a_run_goes_on_once_every_reward_or_scar_is_taken(how):
    spec = Specification(11, 1, "normal")
    for _ in range(12):
        match = ended(pack_of(spec), how, 1)
        assert not match.broken()
        spec = next_spec(match)
    run = spec.carried
    assert max(len(x.marks) for x in run.heroes) == (MOST_MARKS if how == "won" else 0)
    assert sum(len(x.scars) for x in run.heroes) == 2 * len(match.pack.scars) * (how == "down")


@pytest.mark.slow
@pytest.mark.parametrize("check", CHECKS)
def test_a_later_mission_of_a_run_passes_the_shared_suite(check):
    spec = next_spec(ended(pack_of(Specification(2, 2, "normal")), "won"))
    check(Trial("angels", 2, seed=1, style="skilled", pack=pack_of(spec)))


def test_what_a_run_cannot_do_is_refused_with_the_reason():
    first = pack_of(Specification(7, 3, "easy"))
    with pytest.raises(SetupError, match="once this one is over"):
        next_spec(new_match("angels", 3, pack=first))
    with pytest.raises(SetupError, match="not part of a run"):
        next_spec(new_match("angels"))
    spec = next_spec(ended(first, "won", 3))
    with pytest.raises(SetupError, match="has 3 heroes, so it takes 3 players"):
        new_match("angels", 2, pack=pack_of(spec))
    name = spec.carried.heroes[0].name
    with pytest.raises(PackError, match=f"did you mean '{name}'"):
        read_pack(ANGELS, text_of(spec).replace(f"name: {name}\n", f"name: {name}x\n"), "mine")
    strangers = tuple(msgspec.structs.replace(x, name=f"Old {x.name}") for x in first.heroes)
    with pytest.raises(SetupError, match=r"cannot go on with Old .*has no such hero"):
        next_spec(ended(msgspec.structs.replace(first, heroes=strangers), "won", 3))
