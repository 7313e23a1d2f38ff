"""The entanglement roll, and each of the twelve with its ways out."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.content.crews import Cohort
from backroom.games.blades.rules.downtime import entanglements, troubles, ways_out
from backroom.games.blades.state.job import Trouble
from tests.games.blades.job.table import JobTable

THUGS = (Cohort("The Thugs", flaws=("Wild",)),)


def rolling(**crew):
    table = JobTable(**crew)
    return table.begin(entanglements.steps(table.match))


def every_roll(dice):
    """The die that counts, for each way that the pool can fall, and whether it is a critical."""
    for faces in product(range(1, 7), repeat=max(dice, 0) or 2):
        yield (max(faces), faces.count(6) > 1) if dice > 0 else (min(faces), False)


@pytest.mark.ruling("SC13")
@pytest.mark.parametrize(
    ("heat", "rows"),
    [
        (3, "Gang Trouble/The Usual Suspects, Rivals/Unquiet Dead, Cooperation"),
        (4, "Gang Trouble/Questioning, Reprisals/Unquiet Dead, Show of Force"),
        (5, "Gang Trouble/Questioning, Reprisals/Unquiet Dead, Show of Force"),
        (6, "Flipped/Interrogation, Demonic Notice/Show of Force, Arrest"),
        (8, "Flipped/Interrogation, Demonic Notice/Show of Force, Arrest"),
    ],
)
def test_the_column_is_the_heat_and_the_dice_are_the_wanted_level(heat, rows):
    found = []
    for faces in ("31", "15", "66"):
        table = rolling(heat=heat, wanted=2)
        table.play("entangle", dice=faces)
        found.append("/".join(table.told("entanglement_dice", "names")[0]))
    assert ", ".join(found) == rows


@pytest.mark.parametrize("wanted", range(5))
def test_the_odds_are_those_of_every_roll_counted(wanted):
    counted = Counter("6" if x == 6 else "4/5" if x > 3 else "1–3" for x, _ in every_roll(wanted))
    odds = {x["label"]: Fraction(x["exact"]) for x in rolling(wanted=wanted).job["roll"]["odds"]}
    assert odds == {label: Fraction(n, counted.total()) for label, n in counted.items()}


@pytest.mark.ruling("SC13")
def test_the_gm_chooses_between_two_and_names_the_faction():
    table = rolling()
    table.play("entangle", dice="46")
    assert (table.waiting, table.moves()[:2]) == (["GM"], ["bring rivals", "bring unquiet_dead"])
    table.play("bring rivals", "about 2")
    assert "Guild" in table.job["trouble"]["text"]
    assert table.waiting == ["Ann", "Bo", "GM"]


@pytest.mark.ruling("SC13")
def test_without_a_gm_chance_chooses_both():
    table = rolling(gm=False)
    with table.chance("46", "0 2"):
        table.move("entangle")
    assert table.story[-1].startswith("Rivals.")
    assert "Rats" in table.story[-1]


@pytest.mark.ruling("SC14")
def test_one_that_cannot_happen_gives_way_to_the_other_or_to_nothing():
    table = rolling()
    table.play("entangle", dice="16")
    assert table.job["trouble"]["name"] == "The Usual Suspects"
    table = rolling()
    table.play("entangle", dice="66")
    assert table.story[-1] == "Cooperation comes to nothing: the crew has no allies at +3."
    assert table.stage == "floor"


@pytest.mark.ruling("SC19")
def test_the_gm_can_roll_again_choose_or_skip():
    table = rolling()
    table.play("entangle", "reroll", dice="16 44")
    assert table.stage == "entanglement_pick"
    assert "no faction has a grudge" in table.refused_form("GM", "entanglement", name="reprisals")
    table.submit("GM", "entanglement", name="reprisals", any_faction=True)
    table.play("about 1", "skip")
    assert (table.stage, table.crew.coin) == ("floor", 2)


@pytest.mark.ruling("SC19")
def test_one_can_be_held_off_and_brought_in_later():
    table = JobTable().entangle("Demonic Notice")
    table.play("later")
    assert table.match.label("gm", "bring 1") == "Bring in the entanglement: Demonic Notice"
    table.play("bring 1")
    assert (table.job["trouble"]["name"], table.state.dues.held) == ("Demonic Notice", ())


@pytest.mark.ruling("SC15")
def test_a_way_must_be_paid_in_full_from_the_coffers_and_then_the_purse():
    table = JobTable(coin=2, rep=2).entangle("Arrest")
    assert table.ways("Ann")["pay"] == "Pay them off: 3 coin (1 of it Ann’s own)"
    assert "more than you and the crew have" in table.refusal("Bo", "way pay")
    table.play("way pay", by="Ann")
    assert (table.crew.coin, table.sheet("Ann").coin) == (0, 0)
    assert "hide" not in table.entangle("Demonic Notice").ways()


@pytest.mark.parametrize(
    ("name", "about", "way", "coin", "rep", "status"),
    [
        ("Arrest", "", "pay", 5, 0, 0),
        ("Arrest", "", "evade", 0, 0, 0),
        ("Cooperation", "Guild", "agree", 0, 0, 0),
        ("Cooperation", "Guild", "excuse", 0, 2, 0),
        ("Cooperation", "Guild", "refuse", 0, 0, -1),
        ("Demonic Notice", "", "accept", 0, 0, 0),
        ("Demonic Notice", "", "hide", 0, 3, 0),
        ("Demonic Notice", "", "face", 0, 0, 0),
        ("Gang Trouble", "The Thugs", "lose-face", 0, 2, 0),
        ("Gang Trouble", "The Thugs", "example", 0, 0, 0),
        ("Interrogation", "Ann", "pay", 3, 0, 0),
        ("Questioning", "Moll", "pay", 2, 0, 0),
        ("Reprisals", "Guild", "pay", 2, 2, 0),
        ("Reprisals", "Guild", "allow", 0, 0, 0),
        ("Reprisals", "Guild", "fight", 0, 0, 0),
        ("Rivals", "Guild", "pay-2", 2, 0, 0),
        ("Rivals", "Guild", "pay-1", 1, 1, 0),
        ("Rivals", "Guild", "pay-0", 0, 2, 0),
        ("Rivals", "Guild", "stand", 0, 0, -1),
        ("Show of Force", "Guild", "war", 0, 0, -3),
        ("The Usual Suspects", "Moll", "pay", 1, 0, 0),
        ("Unquiet Dead", "", "face", 0, 0, 0),
    ],
)
def test_what_each_plain_way_costs_a_crew_of_tier_1_and_wanted_level_2(
    name, about, way, coin, rep, status
):
    table = JobTable(tier=1, wanted=2, coin=8, rep=6, cohorts=THUGS).entangle(name, about)
    table.play(f"way {way}", by="Ann")
    crew = table.crew
    assert (8 - crew.coin, 6 - crew.rep, table.standing("Guild").status) == (coin, rep, status)
    assert (table.stage, table.stress(), crew.heat) == ("floor", 0, 0)


@pytest.mark.parametrize(("way", "stage"), [("surrender", "incarceration"), ("scapegoat", "floor")])
def test_handing_someone_over_clears_heat_and_a_wanted_level(way, stage):
    table = JobTable(heat=7, wanted=2).entangle("Arrest")
    assert "surrender" not in table.ways("GM")
    table.play(f"way {way}", by="Bo")
    assert (table.crew.heat, table.crew.wanted, table.stage) == (0, 1, stage)


def test_a_flipped_contact_leaves_the_sheets():
    table = rolling(contact="Moll")
    table.set("Ann", friends=("Moll", "Tam"))
    table.submit("GM", "entanglement", name="flipped")
    assert [table.label(x) for x in table.moves()[:2]] == ["Moll", "Tam"]
    table.play("about 1", "way accept")
    assert (table.sheet("Ann").friends, table.crew.contact) == (("Tam",), "")


def test_gang_trouble_can_become_reprisals():
    table = JobTable(cohorts=THUGS).entangle("Gang Trouble", "The Thugs")
    assert "Wild" in table.job["trouble"]["text"]
    table.play("way reprisals", "about 1")
    assert table.job["trouble"]["name"] == "Reprisals"


@pytest.mark.ruling("SC17")
def test_each_consequence_of_an_interrogation_is_resisted_by_itself_and_alone():
    table = JobTable().entangle("Interrogation", "Bo")
    assert table.waiting == ["Bo", "GM"]
    table.play("way endure")
    assert table.moves() == ["resist", "accept"]  # Bo has armor, and Ann is free
    table.play("resist", dice="4")
    assert (table.harm("Bo"), table.stress("Bo"), table.crew.heat) == ([("Beaten", 1)], 2, 0)
    table.play("resist", dice="5")
    assert (table.stress("Bo"), table.crew.heat) == (3, 2)


@pytest.mark.ruling("SC17")
def test_an_interrogation_that_is_not_resisted_costs_level_2_harm_and_3_heat():
    table = JobTable().entangle("Interrogation", "Ann")
    table.play("way endure", "accept", "accept")
    assert (table.harm(), table.crew.heat) == ([("Beaten", 2)], 3)


@pytest.mark.parametrize(
    ("name", "faces", "heat", "said"),
    [
        ("Questioning", "31", 2, "everything"),
        ("Questioning", "41", 1, "slip"),
        ("Questioning", "61", 0, "nothing"),
        ("The Usual Suspects", "31", 2, "everything"),
        ("The Usual Suspects", "51", 0, "level 2 harm"),
        ("The Usual Suspects", "66", 0, "nothing"),
    ],
)
def test_how_much_they_talk(name, faces, heat, said):
    table = JobTable().entangle(name, "Moll")
    assert [x["exact"] for x in table.job["trouble"]["ways"]["p1"][0]["odds"]] == [
        "11/36",
        "4/9",
        "1/4",
    ]
    table.play("way risk", dice=faces)
    assert (table.crew.heat, table.harm()) == (heat, [])
    assert said in table.told("way_dice", "text")[0]


def test_a_player_volunteers_the_usual_suspect():
    table = rolling()
    table.set("Ann", friends=("Moll",), purveyor="Old Tam")
    table.play("entangle", dice="11")
    table.play("about 2", by="Bo")
    assert "Old Tam" in table.job["trouble"]["text"]


def test_a_show_of_force_takes_a_claim_or_with_none_a_level_of_hold():
    table = JobTable(claims=(Ability("Mill"), Ability("Dock"))).entangle("Show of Force", "Guild")
    assert [*table.ways()] == ["yield-1", "yield-2", "war"]
    table.play("way yield-2")
    assert (table.crew.claims, table.crew.hold) == ((Ability("Mill"),), "strong")
    table = JobTable().entangle("Show of Force", "Guild")
    table.play("way yield")
    assert table.crew.hold == "weak"


@pytest.mark.ruling("SC18")
def test_an_occultist_is_an_asset_whose_quality_is_rolled():
    table = JobTable(tier=1).entangle("Unquiet Dead")
    table.play("way hire-coin", dice="6 35", by="Bo")
    assert table.told("way_dice", "text") == [
        "The occultist has quality 2.",
        "The ghost is driven off, for now.",
    ]
    assert table.crew.coin == 1


@pytest.mark.ruling("SC18")
def test_hiring_can_use_one_of_the_activities_to_come():
    table = JobTable(tier=1).score()
    table.play("settle", "settle")
    table.submit("GM", "entanglement", name="unquiet_dead")
    table.play("way hire-time", dice="4 6", by="Ann")
    assert [x.spent for x in table.state.downtime.records.values()] == [1, 0]


@pytest.mark.parametrize("tier", [0, 1, 2])
def test_the_odds_of_an_occultist_are_those_of_both_rolls_counted(tier):
    expected, firsts = Counter(), [*every_roll(tier)]
    for die, critical in firsts:
        quality = tier + (2 if critical else 1 if die == 6 else 0 if die > 3 else -1)
        seconds = [*every_roll(quality)]
        for second, _ in seconds:
            label = "6" if second == 6 else "4/5" if second > 3 else "1–3"
            expected[label] += Fraction(1, len(firsts) * len(seconds))
    way = JobTable(tier=tier).entangle("Unquiet Dead").job["trouble"]["ways"]["p1"][1]
    assert {x["label"]: Fraction(x["exact"]) for x in way["odds"]} == expected


@pytest.mark.ruling("SC16")
@pytest.mark.parametrize("name", troubles.KINDS)
@pytest.mark.parametrize("grudge", [-1, -3])
def test_without_a_gm_no_way_is_free_and_a_penniless_crew_has_one(name, grudge):
    table = JobTable(gm=False, coin=0, cohorts=THUGS)
    table.shift("Rats", {"Cooperation": 3, "Rivals": 0}.get(name, grudge))
    about = {"Interrogation": "p2", "Flipped": troubles.SOMEONE}.get(name, table.keys["Rats"])
    m, trouble = table.match, Trouble(name, about)
    assert ways_out.open_to(m, trouble, "p2")
    for way in ways_out.every(m, trouble, "p2"):
        risked = way.gamble and way.gamble.costs[0] != ways_out.FREE
        assert (way.then != "story" and ways_out.price(m, "p2", way)) or risked, way


@pytest.mark.ruling("SC16")
def test_without_a_gm_evading_arrest_is_a_roll_that_costs_stress():
    table = JobTable(gm=False).entangle("Arrest")
    table.play("way evade", dice="21", by="Ann")
    table.play("accept")
    assert (table.stress(), table.harm(), table.crew.heat) == (1, [("Clubbed", 2)], 2)
