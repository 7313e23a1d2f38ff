"""How abilities are offered on a roll, what they cost, and what the table shows of them."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from backroom.games.blades.content.abilities import Ability, Grant
from backroom.games.blades.content.crews import Cohort
from backroom.games.blades.content.playbooks import Item
from backroom.games.blades.state.job import Job
from tests.games.blades.abilities.table import Gifted, hurt, knack
from tests.games.blades.table import Table

PORTERS = Cohort("The Porters", types=("Thugs",))


def climbing(*abilities, **options):
    """With no GM: Ann is about to roll Prowl 2, from a risky position."""
    table = Gifted(*abilities, gm=False, **options)
    table.play("act 1", by="Ann")
    return table


# Offers


@pytest.mark.ruling("AB1")
def test_an_offer_is_chosen_and_taken_back_and_the_odds_follow():
    table = Gifted("Ambush").attempt()
    assert table.label("use ambush-1") == "Ambush: +1d, when you strike unseen or with a trap"
    assert table.odds[0] == "1/4"
    table.play("use ambush-1")
    assert (table.odds[0], table.offers("use", "drop")) == ("1/8", ["drop ambush-1"])
    assert "in use already" in table.refusal("Ann", "use ambush-1")
    table.play("drop ambush-1")
    assert table.pool == {"Prowl": 2}


@pytest.mark.ruling("AB1")
def test_what_has_no_price_and_no_when_applies_by_itself():
    table = Gifted(knack("dice", actions=("Prowl",))).attempt()
    assert table.offers("use", "drop") == []
    table.roll("611")
    assert "Ann rolls 6 1 1 for the action (Prowl 2, Knack +1): a 6." in table.story


def test_a_bounded_match_takes_nothing_back():
    table = climbing("Ambush", bounded=True)
    table.play("use ambush-1")
    assert "bounded" in table.refusal("Ann", "drop ambush-1")


def test_a_chosen_ability_lapses_with_its_condition():
    table = Gifted("Daredevil").attempt("desperate")
    table.play("use daredevil-1", "trade effect")
    table.roll("41")
    assert table.resistance == {"Prowess": 3}


def test_a_choice_outlasts_a_change_of_call():
    table = Gifted("Ambush").attempt()
    table.play("use ambush-1")
    table.submit("GM", "call", position="desperate")
    assert table.pool == {"Prowl": 2, "Ambush": 1}


@pytest.mark.parametrize(("plan", "dice"), [("stealth", 3), ("assault", 2)])
def test_a_grant_can_depend_on_the_plan(plan, dice):
    table = Gifted(knack("dice", plans=("stealth",))).with_crew()
    table.state.job = Job(plan=plan, engaged=True)
    assert table.attempt().view["roll"]["dice"] == dice


@pytest.mark.ruling("AB2")
@pytest.mark.parametrize(
    ("to", "position", "dice"),
    [("action", "risky", 2), ("gather", "risky", 2), ("action", "safe", 1), ("gather", "safe", 2)],
)
def test_a_dangerous_question_is_an_action_roll_too(to, position, dice):
    table = Gifted(knack("dice", to=(to,))).attempt(position, action="survey", purpose="gather")
    assert table.view["roll"]["dice"] == dice


@pytest.mark.ruling("AB3")
def test_effect_moves_the_result_of_a_fortune_roll():
    table = Gifted(knack("effect", to=("gather",))).ask()
    assert table.odds == ["0", "1/2", "1/3", "1/6"]
    table.roll("1")
    assert "a 1–3, which counts as a 4/5 (Knack +1)." in table.story[-2]


def test_a_result_level_moves_an_action_roll():
    table = Gifted(knack("result")).attempt()
    table.roll("41")
    assert (table.stage, table.ticks(), table.ticks("Alarm")) == ("floor", 2, 0)
    assert table.view["thrown"][0]["label"] == "Risky 6"


def test_the_hunting_grounds_offer_a_die_to_gather():
    table = Gifted().with_crew(hunting_grounds="The docks").ask()
    table.play("use hunting_grounds-1")
    assert table.pool == {"Survey": 1, "Hunting grounds": 1}


@pytest.mark.parametrize(("lost", "dice"), [(False, 3), (True, 2)])
def test_a_claim_gives_its_die_while_the_crew_has_a_lair(lost, dice):
    table = Gifted().with_crew(claims=(knack("dice"),), lair_lost=lost)
    assert table.attempt().view["roll"]["dice"] == dice


def test_no_sheet_makes_a_pool_too_large_to_throw():
    table = Gifted(Ability("Too much", grants=(Grant("dice", 9),) * 6)).attempt()
    table.roll("1" * 20)
    assert table.stage == "face"


def test_the_quick_start_sheet_has_no_abilities_and_no_adjustments():
    table = Table()
    table.set("Ann", abilities=(knack("dice"),))
    assert table.attempt().pool == {"Prowl": 2}
    assert "adjust" not in table.forms("GM")


# Prices


@pytest.mark.ruling("AB4")
def test_without_a_gm_a_when_costs_1_stress():
    table = climbing("Ambush")
    assert table.label("use ambush-1").endswith("(1 stress)")
    table.play("use ambush-1", "push die")
    assert table.view["roll"]["costs"] == ["3 stress from Ann for pushing and Ambush"]
    table.roll("6111")
    assert table.stress() == 3


@pytest.mark.ruling("AB4")
def test_the_odds_of_resisting_count_the_price_of_an_ability():
    table = climbing(knack("dice", to=("resist",), when="it is dark"))
    table.roll("11")
    table.play("use knack-1")
    assert table.view["blow"]["resistance"]["odds"][1]["text"] == "1 stress."
    table.play("resist", dice="6111")
    assert table.stress() == 1


def test_all_of_a_rolls_stress_goes_into_one_trauma():
    table = Gifted("Rook’s gambit")
    table.set("Ann", stress=7)
    table.attempt(action="sway").play("push die")
    assert "brings trauma" in table.label("use rook’s_gambit-1")
    table.play("use rook’s_gambit-1", "roll", "trauma cold", dice="611")
    assert table.stress() == 0


@pytest.mark.ruling("AB5")
def test_a_feat_rides_on_a_push_that_is_already_made():
    table = Gifted("Sharpshooter").attempt()
    assert table.label("use sharpshooter-1").endswith(", and push for +1d (2 stress)")
    table.play("push effect", "use sharpshooter-1")
    assert (table.pool, table.view["roll"]["stress"]) == ({"Prowl": 2}, 2)
    assert table.view["roll"]["abilities"] == ["Sharpshooter: hit something far out of range"]
    table.play("clear")
    assert "abilities" not in table.view["roll"]


@pytest.mark.ruling("AB5")
def test_without_a_gm_a_feat_is_a_level_of_effect():
    table = climbing("Sharpshooter")
    table.play("use sharpshooter-1")
    assert (table.level, table.view["roll"]["dice"], table.view["roll"]["stress"]) == (
        "great",
        3,
        3,
    )


# Special armor


@pytest.mark.ruling("AB6")
def test_special_armor_pays_for_one_push_and_is_one_box_for_every_ability():
    table = Gifted("Shadow", "Warded").attempt()
    table.play("push effect shadow-2")
    assert "one push" in table.refusal("Ann", "push die warded-2")
    assert not table.sheet("Ann").special_armor_used
    table.play("push die")
    table.roll("411")
    assert (table.stress(), table.offers("special")) == (2, [])


def test_special_armor_lets_someone_badly_hurt_act():
    table = Gifted("Shadow")
    table.set("Ann", harm=hurt(3))
    table.attempt().play("push on shadow-2")
    table.roll("61")
    assert (table.stress(), table.ticks()) == (0, 2)


def test_a_push_that_is_taken_back_marks_no_armor():
    table = Gifted("Shadow").attempt()
    table.play("push die shadow-2", "clear", "push die")
    table.roll("611")
    assert (table.stress(), table.sheet("Ann").special_armor_used) == (2, False)


@pytest.mark.ruling("AB7")
def test_special_armor_can_follow_the_roll_to_resist():
    table = Gifted("Battleborn").inflict(severity="3")
    table.play("resist", "special battleborn-1", dice="611")
    assert table.harm() == [("Trouble", 1)]


def test_with_nothing_on_offer_resisting_is_one_press():
    table = Gifted("Iron will", "Ambush").inflict(resist="resolve")
    table.play("resist", dice="6")
    assert table.stage == "floor"


@pytest.mark.ruling("AB8")
def test_a_teammate_who_is_out_of_the_scene_can_still_spare_another():
    table = Gifted("Mastermind")
    table.break_down("Ann")
    table.inflict("Bo", severity="4").play("ask Ann")
    assert table.moves("Ann") == ["special mastermind-1", "refuse"]
    table.play("refuse")
    table.submit("Ann", "spare")
    assert (table.stage, table.status("Bo")) == ("floor", "active")


def test_special_armor_is_back_after_the_score():
    table = Gifted("Shadow").with_crew().inflict()
    table.play("special shadow-1", "end-score")
    assert not table.sheet("Ann").special_armor_used


# Group actions


def test_a_follower_brings_their_own_abilities_and_pays_for_them():
    table = (
        Gifted().give("Bo", "Daredevil", "Shadow", knack("dice")).attempt("desperate", kind="harm")
    )
    table.play("lead", "use daredevil-1", "join push shadow-2")
    pool = dict(table.view["roll"]["group"][0]["pool"])
    assert pool == {"Prowl": 1, "Pushing": 1, "Daredevil": 1, "Knack": 1}
    table.roll("41 4111")
    assert (table.stress("Bo"), table.sheet("Bo").special_armor_used) == (0, True)
    assert table.resistance == {"Prowess": 3}
    table.play("accept")
    assert table.resistance == {"Prowess": 1, "Daredevil": -1}


def test_whoever_chooses_an_ability_and_stays_out_pays_nothing():
    table = climbing().give("Bo", "Ambush")
    table.play("lead", "use ambush-1", "refuse")
    table.roll("61")
    assert table.stress("Bo") == 0


def test_only_the_leader_adds_effect():
    table = Gifted().give("Bo", knack("effect")).attempt()
    table.play("lead", "join")
    assert table.level == "standard"


def counted(pools, shifts, shared):
    """By throwing every combination of faces."""

    def read(faces, dice):
        if dice <= 0:
            faces = [min(faces)]
        return 3 if faces.count(6) > 1 else {6: 2, 5: 1, 4: 1}.get(max(faces), 0)

    each = [
        [min(3, read(faces, n) + by) for faces in product(range(1, 7), repeat=n or 2)]
        for n, by in zip(pools, shifts, strict=True)
    ]
    found = Counter(3 if shared and x.count(2) > 1 else max(x) for x in product(*each))
    return [str(Fraction(found[result], found.total())) for result in range(4)]


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize("shift", [0, 1])
def test_the_odds_of_a_group_are_exact(shift, shared):
    table = Gifted().with_crew(*["Synchronized"] * shared, cohorts=(PORTERS,))
    table.give("Bo", *[knack("result")] * shift).attempt().play("lead", "join", "cohort 1 1")
    assert table.odds == counted([2, 1, 0], [0, shift, 0], shared)


@pytest.mark.ruling("AB11")
@pytest.mark.parametrize(("dice", "ticks", "stress"), [("61 11", 2, 0), ("11 61", 2, 1)])
def test_a_cohort_rolls_its_quality_and_its_failure_costs_nothing(dice, ticks, stress):
    table = Gifted().with_crew(tier=2, cohorts=(PORTERS,)).attempt()
    assert table.label("cohort 1 1") == "Lead The Porters, as Thugs: 2 dice"
    assert "no dice" in table.label("cohort 1 0")
    table.play("cohort 1 1")
    table.roll(dice)
    assert (table.ticks(), table.stress()) == (ticks, stress)
    assert table.told("action_roll", "who") == ["Ann", "The Porters"]


@pytest.mark.ruling("AB11")
@pytest.mark.parametrize(("harm", "dice"), [(1, 3), (2, 2)])
def test_a_harmed_cohort_lowers_the_effect_and_an_elite_one_has_its_die(harm, dice):
    elite = knack("dice", to=("cohort",), kinds=("Thugs",))
    cohort = Cohort("The Porters", types=("Thugs",), harm=harm)
    table = Gifted().with_crew(elite, tier=2, cohorts=(cohort,)).attempt()
    table.play("cohort 1 1")
    assert (table.view["roll"]["group"][0]["dice"], table.level) == (dice, "limited")


def test_a_broken_cohort_cannot_follow():
    table = Gifted().with_crew(cohorts=(Cohort("The Porters", harm=3),)).attempt()
    assert "able to act" in table.refusal("Ann", "cohort 1 0")


@pytest.mark.ruling("AB12")
def test_without_a_gm_leading_a_cohort_costs_1_stress():
    table = climbing().with_crew(tier=1, cohorts=(PORTERS,))
    assert table.offers("cohort") == ["cohort 1 1"]
    table.play("cohort 1 1")
    table.roll("61 1")
    assert table.stress() == 1


@pytest.mark.parametrize(("position", "xp"), [("desperate", 1), ("risky", 0)])
def test_each_scoundrel_in_a_desperate_group_marks_xp_once(position, xp):
    table = Gifted().with_crew(tier=1, cohorts=(PORTERS,)).attempt(position)
    table.play("lead", "join", "cohort 1 1")
    table.roll("61 6 6")
    assert [table.sheet(name).xp.prowess for name in ("Ann", "Bo")] == [xp, xp]


# By hand


@pytest.mark.ruling("AB13")
def test_anyone_adds_or_takes_a_die_or_a_level_with_a_reason():
    table = Gifted().attempt()
    table.submit("GM", "adjust", change="dice+1", reason="Fog")
    table.submit("Bo", "adjust", change="effect-1", reason="Wet slates")
    table.submit("Ann", "adjust", change="result+1", reason="A blessing")
    assert (table.pool, table.level) == ({"Prowl": 2, "Fog": 1}, "limited")
    assert table.story[-3:] == [
        "The GM puts +1d on Ann’s roll: Fog.",
        "Bo puts −1 effect on Ann’s roll: Wet slates.",
        "Ann puts +1 result level on their own roll: A blessing.",
    ]
    table.roll("411")
    assert (table.stage, table.ticks()) == ("floor", 1)


def test_an_adjustment_needs_a_reason_and_only_the_form_takes_it_back():
    table = Gifted().attempt()
    assert "Say why" in table.refused_form("GM", "adjust", change="dice-1")
    table.submit("GM", "adjust", change="dice-1", reason="Fog")
    table.play("push effect", "clear")
    assert table.pool == {"Prowl": 2, "Fog": -1}
    table.submit("GM", "adjust", change="undo-1")
    assert table.pool == {"Prowl": 2}
    assert table.story[-1] == "The GM takes back −1d on Ann’s roll: Fog."


def test_a_roll_takes_eight_adjustments():
    table = Gifted().attempt()
    for _ in range(8):
        table.submit("GM", "adjust", reason="Luck")
    assert "8 such changes" in table.refused_form("GM", "adjust", reason="Luck")


def test_an_adjustment_can_go_to_a_follower_while_another_is_deciding():
    table = Gifted(who="Ann Bo Cy").attempt()
    table.play("lead", "join")
    table.submit("GM", "adjust", reason="Soft shoes", who="Bo")
    assert (table.waiting, table.view["roll"]["group"][0]["dice"]) == (["Cy"], 2)


@pytest.mark.ruling("AB13")
def test_a_resistance_roll_takes_dice_alone_and_only_before_it_is_made():
    table = Gifted().inflict("Bo", severity="3")
    assert "No choice" in table.refused_form("GM", "adjust", change="effect+1", reason="Luck")
    table.submit("GM", "adjust", reason="A charm")
    table.play("resist", dice="16")
    assert (table.stress("Bo"), table.stage) == (0, "face")
    assert "adjust" not in table.forms("GM")


@pytest.mark.ruling("AB13")
def test_without_a_gm_an_adjustment_needs_the_tables_agreement():
    def overrules(table):
        return next(x.overrules for x in table.match.forms("p1") if x.name == "adjust")

    assert (overrules(climbing()), overrules(Gifted().attempt())) == (True, False)


def test_a_complication_can_be_heat_and_resisting_takes_one_off():
    table = Gifted().with_crew().inflict(kind="complication", danger_clock="the heat")
    assert table.view["blow"]["text"] == "+2 heat"
    table.play("resist", dice="611")
    assert table.crew.heat == 1


def test_a_bargain_can_be_heat():
    table = Gifted().with_crew().attempt()
    table.submit("GM", "bargain", price="A witness", clock="the heat", ticks=2)
    assert table.label("bargain 1").endswith("A witness (+2 heat)")
    table.play("bargain 1")
    table.roll("611")
    assert table.crew.heat == 2


def test_the_gm_is_shown_the_quality_of_declared_items():
    table = Gifted().with_crew(upgrades=(knack("quality", kinds=("Gear",)),))
    table.set("Ann", load="light", carried=(Item("Picks", fine=True, kind="Gear"), Item("Rope")))
    table.state.job = Job(tier=2, engaged=True)
    table.play("act prowl", by="Ann")
    call = next(form for form in table.match.forms("gm") if form.name == "call")
    shown = next(field.help for field in call.fields if field.name == "level")
    assert shown == "Ann’s items are quality 0, but 2 for Picks. The target is Tier II."


# Bots and the main button


@pytest.mark.ruling("AB14")
def test_with_a_gm_no_when_is_suggested():
    assert Gifted("Shadow").inflict(severity="3").match.view("p1")["suggested"] == "resist"


def test_special_armor_is_suggested_against_severe_harm():
    table = Gifted(knack("armor-avoid")).inflict(severity="3")
    assert table.match.view("p1")["suggested"] == "special knack-1"


@pytest.mark.slow
@pytest.mark.parametrize("gm", [False, True])
@pytest.mark.parametrize("seed", range(2))
def test_play_with_every_ability_ends_and_can_always_be_shown(seed, gm):
    table, rng = Gifted(who="Ann Bo Cy", gm=gm, bounded=True), Random(seed)
    m = table.match
    for name in ("Ann", "Bo", "Cy"):
        table.give(name, *rng.sample(m.pack.playbooks[0].abilities, 25))
    table.with_crew(*m.pack.crew_types[0].abilities, tier=1, cohorts=(PORTERS,))
    bot = m.game.player("normal", rng)
    while not m.result:
        seat = rng.choice([each for each in m.waiting if each != "gm"] or m.waiting)
        moves = m.moves(seat)
        m.play(seat, rng.choice(moves) if rng.random() < 0.6 else bot.choose(m, seat, moves))
        table.check()
        assert m.game.view_text(m.view(seat))
    assert all(table.story)
