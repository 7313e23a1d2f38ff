"""Leaded Gasoline's numbers, what a pack may get wrong, and the effects that a pack can choose."""

from pathlib import Path

import pytest

from backroom import PackError, new_bot, new_match
from backroom.games.violet import game
from backroom.games.violet.content.scenario import count
from backroom.games.violet.traits import CHARACTER_TRAITS
from tests.games.violet.table import Table

PACK = new_match("violet").pack
TEXT = (game.folder / "packs" / "leaded-gasoline.yaml").read_text(encoding="utf-8")
OPERA = "bring-the-house-down"
ANY = (1, 2, 3, 4, 5, 6)


def _edited(folder: Path, *edits: tuple[str, str]) -> Path:
    text = TEXT
    for old, new in edits:
        assert old in text
        text = text.replace(old, new, 1)
    (folder / "edited.yaml").write_text(text, encoding="utf-8")
    return folder / "edited.yaml"


def test_the_themes_traits_and_pressure_rule() -> None:
    assert [theme.name for theme in PACK.themes] == [
        "Contacts",
        "Locations",
        "Deception & Infiltration",
        "Cars & Gadgets",
        "Computers & Security",
        "Driving & Scouting",
    ]
    assert [trait.name for trait in PACK.traits] == ["Lead to Gold", "Getaway Drive"]
    assert PACK.pressure.name == "Hot Pursuit"


def test_the_phases() -> None:
    assert [(p.name, p.act, p.actions, p.payout, p.sequential) for p in PACK.phases] == [
        ("Life, Such As It Is", "opening", "1", False, False),
        ("The Job", "opening", "R", False, False),
        ("Securing a Patron", "opening", "C", False, False),
        ("Assembling the Heist", "scheming", "RR", True, False),
        ("Border Crossing", "scheming", "C", True, False),
        ("The Job", "caper", "3+CC", True, True),
    ]
    assert PACK.phases[-1].discounted_need == 2
    assert (PACK.bail.name, PACK.bail.actions) == ("Play Us Out", "R")
    assert PACK.failed_bail.actions == "0"


def test_the_objectives() -> None:
    goals = [(n, goal) for n, phase in enumerate(PACK.phases) for goal in phase.objectives]
    assert [(n, g.name, g.pips, g.need, g.optional, g.discount) for n, g in goals] == [
        (2, "Secure Patronage", ANY, "4", False, None),
        (2, "Keep the Plan Secret", (1, 3), "3", False, None),
        (3, "Obtain Foreign Contacts", (1,), "6", True, None),
        (3, "Secure a Foreign Safehouse", (2,), "6", True, None),
        (3, "Infiltrate Football Supporters", (3,), "6", True, None),
        (3, "Prepare the Getaway Cars", (4,), "6", True, None),
        (3, "Prepare Traffic Disruption", (5,), "6", True, None),
        (3, "Map the Escape Route", (6,), "6", True, None),
        (4, "Cross the Border", ANY, "RRRR", False, None),
        (5, "Lockdown Traffic", (5,), "RR", False, "Prepare Traffic Disruption"),
        (5, "Intercept Convoy", (1,), "RR", False, "Obtain Foreign Contacts"),
        (5, "Handle Security", (3,), "RR", False, "Infiltrate Football Supporters"),
        (5, "Execute Transfer", (2,), "RR", False, "Secure a Foreign Safehouse"),
        (5, "Engine Check", (4,), "RR", False, "Prepare the Getaway Cars"),
        (5, "Pedal to the Metal", (6,), "RR", False, "Map the Escape Route"),
    ]
    assert [g.name for _, g in goals if g.count == "distinct_faces"] == ["Secure Patronage"]


def test_the_gallery() -> None:
    assert {each.name: " ".join(each.traits) for each in PACK.gallery} == {
        "Charlie": "Smartass Deceitful Witty",
        "Lorna": "Planner Cautious Cordial",
        "Henrietta": "Romantic Creative Laid-Back",
        "Nimue": "Determined Specialist Innocent",
        "Rosa Beckerfrau": "Aggressive Vengeful Proud",
        "Butch Bill": "Competitive Speedy Pessimist",
        "Coco": "Thrill-Seeker Optimist Restless",
        "Maggie Peach": "Calm Sneaky Dependable",
        "Dice": "Facets Ruthless Idealist",
        "Vicky Stacks": "Meticulous Expert Kindly",
        "Camp Freda": "Treacherous Greedy Selfish",
    }
    assert sorted(t for each in PACK.gallery for t in each.traits) == sorted(CHARACTER_TRAITS)


def test_every_trait_has_a_file_of_tests() -> None:
    names = [*CHARACTER_TRAITS, *(trait.name for trait in PACK.traits)]
    wanted = {f"test_{name.lower().replace('-', '_').replace(' ', '_')}.py" for name in names}
    assert len(wanted) == 35
    assert wanted == {path.name for path in (Path(__file__).parent / "traits").glob("test_*.py")}


@pytest.mark.ruling(48)
@pytest.mark.parametrize(("text", "total"), [("1", 1), ("RR", 6), ("3+CC", 9), ("2 + r + C", 8)])
def test_counts_add_up(text: str, total: int) -> None:
    assert count(text).total(3) == total


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("actions: RR", "actions: 2R", "'2R' is not a count"),
        ("  actions: R\n  scene", "  actions: lots\n  scene", "'lots' is not a count"),
        ("need: 3}", "need: 0}", "must need at least 1 die"),
        ("need: 4, count", "need: R, count", "more faces than it accepts"),
        ("need: 3}", "need: 99}", "needs 99 dice, and 3 Rogues roll only 87 by then"),
        ("need: 3}", "need: 3, discount: Secure Patronage}", "too late to help"),
        ("name: Lead to Gold", "name: laid back", "already a trait called laid back"),
        ("name: Hot Pursuit", "name: Getaway Drive", "already a trait"),
        (
            "spreads: true\n  pressured_lose: lowest",
            "dice_lost: 1\n  pressured_lose: nothing",
            "No Crime",
        ),
        ("pips: [1, 3]", "pips: [1, 7]", "from 1 to 6"),
        (
            "discount: Map the Escape Route",
            "discount: Map the Escape",
            "Escape Route'",
        ),
        ("name: Engine Check", "name: handle security", "already an Objective"),
        ("[Smartass, Deceitful,", "[Smartas, Deceitful,", "did you mean 'Smartass'"),
        ("[Smartass, Deceitful,", "[Smartass, smartass,", "three different traits"),
        ("{name: Lorna,", "{name: charlie,", "already a Rogue"),
        ("explodes: 6", "explode: 6", "did you mean 'explodes'"),
        ("act: caper", "act: finale", "No choice 'finale'"),
    ],
)
def test_a_problem_is_named_with_its_line(tmp_path: Path, old: str, new: str, problem: str) -> None:
    line = TEXT[: TEXT.index(old)].count("\n") + 1
    with pytest.raises(PackError, match=f"^edited.yaml, line {line}: .*{problem}"):
        new_match("violet", pack=_edited(tmp_path, (old, new)))


def test_a_discount_must_come_from_an_earlier_objective(tmp_path: Path) -> None:
    pack = _edited(tmp_path, ("need: 3}", "need: 3, discount: Engine Check}"))
    with pytest.raises(PackError, match="No earlier Objective 'Engine Check'"):
        new_match("violet", pack=pack)


def test_a_scenario_trait_can_add_dice_and_free_the_rerolls(tmp_path: Path) -> None:
    pack = _edited(tmp_path, ("explodes: 6", "extra_dice: 2\n    free_rerolls: true"))
    table = Table(pack=pack, pools={"Ann": 4})
    table.flash("Ann", 6, 6, 1, 2, 3)
    table.reroll(1, gets=(6,))
    table.make("3x6")
    assert (table.crimes("Ann"), table.house_pool) == ("3x6", 0)


@pytest.mark.parametrize(("loss", "left"), [("highest", "2x2"), ("nothing", "2x2 3x3")])
def test_a_pressure_rule_can_always_fire_without_spreading(
    tmp_path: Path, loss: str, left: str
) -> None:
    pack = _edited(
        tmp_path,
        ("when: outrolled", "when: always"),
        ("spreads: true", "spreads: false"),
        ("pressured_lose: lowest", f"pressured_lose: {loss}"),
    )
    table = Table({"Ann": "2x2 3x3", "Bo": "2x2"}, pack=pack, threats="1x1>Ann")
    table.house_turn(best="6x6").house_rolls(1, 2)
    table.end_turn()
    assert (table.crimes("Ann"), table.crimes("Bo"), table.threats) == (left, "2x2", "1x1>Ann")


def test_a_scenario_trait_can_widen_the_rogues_own_crimes() -> None:
    table = Table({"Ann": "2x2 6x3", "Bo": "2x4"}, phase=1, pack=OPERA, pools={"Ann": 4})
    table.flash("Ann")
    assert (table.crimes("Ann"), table.crimes("Bo"), table.payout) == ("3x2 6x3", "2x4", None)
    assert table.dice_due == 3


def test_a_scenario_trait_can_weaken_every_threat_and_roll_a_die_for_each_crime() -> None:
    crimes = {"Ann": "2x2 1x3", "Bo": "2x4"}
    table = Table(crimes, phase=1, pack=OPERA, pools={"Ann": 2}, threats="2x6>Bo 5x1")
    table.flash("Ann")
    assert (table.threats, table.dice_due) == ("3x1", 1 + 2)


@pytest.mark.ruling(15)
@pytest.mark.parametrize(("held", "left", "pool"), [("5x3", "3x3", 2 + 2), ("2x3", "", 2)])
def test_pressure_can_wear_a_crime_down_and_pay_the_house(held: str, left: str, pool: int) -> None:
    """With `all_miss` the House gains R as well, unless the whole Crime went."""
    table = Table(
        {"Ann": held, "Bo": "4x2"}, phase=1, pack=OPERA, threats="1x1>Ann", house_gain="all_miss"
    )
    table.house_turn(best="6x6").house_rolls(1, 2)
    table.end_turn()
    assert (table.crimes("Ann"), table.crimes("Bo"), table.house_pool) == (left, "4x2", pool)
    assert "Stage Whispers gives the House 2 dice." in [x["text"] for x in table.match.events(None)]
    assert ("Stage Whispers wears Ann's" in table.match.recap(None)) == bool(left)


def test_names_match_in_any_case_and_script(tmp_path: Path) -> None:
    pack = _edited(
        tmp_path,
        ("name: Map the Escape Route", "name: Южный Été"),
        ("discount: Map the Escape Route", "discount: южный-ÉTÉ"),
        (
            "{name: Henrietta, traits: [Romantic, Creative, Laid-Back",
            "{name: No, traits: [ROMANTIC, creative, laid back",
        ),
    )
    assert Table(phase=5, pack=pack, done=["o4f"]).objective("Pedal to the Metal").need == 2
    match = new_match("violet", 1, pack=pack)
    match.play("p1", "rogue no")
    assert match.state.rogues["r1"].traits == ("Romantic", "Creative", "Laid-Back")


def test_a_last_phase_that_is_no_sequence_bails_on_leaving(tmp_path: Path) -> None:
    pack = _edited(tmp_path, ("sequential: true", "sequential: false"))
    table = Table({"Ann": "2x1 2x2 2x3 2x4 2x5 2x6"}, phase=5, pack=pack)
    assert table.completed == []
    table.leave()
    assert table.scene == "Play Us Out"


def test_the_manuals_example_pack_plays_to_the_end(tmp_path: Path) -> None:
    manual = (Path(__file__).parents[3] / "docs/games/violet-packs.md").read_text(encoding="utf-8")
    pack = tmp_path / "night-train.yaml"
    pack.write_text(manual.split("```yaml\n")[1].split("```")[0], encoding="utf-8")
    match, bot = new_match("violet", 3, seed=1, pack=pack), new_bot("random", 1)
    while match.result is None:
        match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
    assert match.result.finished
    assert [rogue.name for rogue in match.state.rogues.values()][2] in ("Ada 2", "Brick 2")
