"""Making a crew."""

from random import Random

import pytest

from backroom import load_match
from backroom.games.blades.bots import Heuristic
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.abilities import Situation
from backroom.games.blades.rules.crew import creation
from tests.games.blades.crew.table import CrewTable, crew
from tests.games.blades.table import Table, small_job

TO_THE_GROUNDS = ("The Thieves", "Daring", "Docks", "Hill")


def begun(kind="Thieves", **options):
    table = CrewTable(**options)
    table.do(creation.steps)
    table.pick(kind)
    return table


def at_upgrades(kind="Thieves"):
    table = begun(kind)
    while table.stage not in ("crew_upgrades", "cohort_making"):
        table.play(table.moves()[0])
    return table


def test_the_six_steps_make_a_crew_and_its_history():
    table = CrewTable()
    table.play("make-crew")
    assert (table.waiting, table.asked["part"]) == (["Ann", "Bo", "GM"], 1)
    table.pick("Thieves", *TO_THE_GROUNDS)
    assert (table.waiting, table.asked["part"], table.labels()[0]) == (["GM"], 3, "Lords")
    table.pick("Lords", "Pay nothing", "Fraud", "Quiet", "Vault", "Boat")
    table.pick("Guild", "Pay 1", "Rats", "Pay 1", "Fence", "Cult", "Watch")
    assert (table.statuses, table.asked["part"]) == ({}, 6)
    table.pick("A great deal")
    made = table.crew
    assert table.stage == "floor"
    assert (made.name, made.reputation, made.lair) == ("The Thieves", "Daring", "Docks")
    assert (made.hunting_grounds, made.operation, made.contact) == ("Hill", "Fraud", "Fence")
    assert (made.tier, made.hold, made.rep, made.coin, made.landlord) == (
        0,
        "strong",
        0,
        0,
        "lords",
    )
    assert table.names("abilities") == ["Quiet"]
    assert table.names("upgrades") == ["Quarters", "Boat", "Vault", "Boat"]
    assert table.statuses == {"lords": -1, "guild": 2, "rats": -1, "cult": 2, "watch": -2}


@pytest.mark.parametrize(("paid", "status"), [(0, {"lords": -1}), (1, {}), (2, {"lords": 1})])
def test_what_the_hunting_grounds_cost(paid, status):
    table = begun()
    table.pick(*TO_THE_GROUNDS, "Lords")
    table.play(f"crew-pay {paid}")
    while table.stage != "floor":
        table.play(table.moves("GM")[-1], by="GM")
    assert (table.crew.coin, table.statuses) == (2 - paid, status)


def test_with_no_coin_left_the_other_factions_get_the_usual_statuses():
    table = begun()
    table.pick(*TO_THE_GROUNDS, "Lords", "Pay 2", "Fraud", "Quiet", "Vault", "Boat", "Guild")
    assert table.refusal("Ann", "crew-pay 1") == "The crew has only 0 coin."
    table.pick("Pay nothing", "Rats", "Pay nothing", "Fence", "Cult", "Watch", "A little")
    assert table.statuses == {"lords": 1, "guild": 1, "rats": -2, "cult": 1, "watch": -1}


@pytest.mark.ruling("CR2")
def test_without_a_gm_five_different_factions_are_drawn():
    table = begun(gm=False)
    table.pick(*TO_THE_GROUNDS, draws="lords")
    table.pick("Pay nothing", "Fraud", "Quiet", "Vault", "Elite thugs", draws="press")
    table.pick("Pay nothing", draws="rats")
    assert table.match.step.role == "harmed"
    table.pick("Pay nothing", "Fence", "A little", draws="cult guild")
    assert table.statuses == {"lords": -1, "press": 1, "rats": -2, "cult": 1, "guild": -1}


@pytest.mark.ruling("CR2")
def test_a_faction_has_one_part_and_the_gm_can_write_a_new_one():
    table = begun()
    table.pick(*TO_THE_GROUNDS)
    table.submit("GM", "crew-words", text="Night Ferry", tier=3)
    table.pick("Pay 1", "Fraud", "Quiet", "Vault", "Boat")
    assert "Night Ferry" not in table.labels()
    assert "has a part" in table.refused_form("GM", "crew-words", text="night ferry")


def test_a_cohort_has_a_type_and_as_many_flaws_as_edges():
    table = at_upgrades()
    table.pick("Recruit a gang", "Skulks", "Loyal")
    assert table.labels() == ["Principled", "Savage", "Unreliable", "Wild"]
    table.pick("Wild")
    assert "Loyal" not in table.labels()
    table.pick("Fearsome", "Savage")
    (gang,) = table.crew.cohorts
    assert (gang.name, gang.types) == ("The skulks", ("Skulks",))
    assert (gang.edges, gang.flaws) == (("Loyal", "Fearsome"), ("Wild", "Savage"))
    assert (table.crew.boxes, table.stage) == (0, "crew_faction")


def test_an_expert_can_be_anything():
    table = at_upgrades()
    table.pick("Recruit an expert")
    table.submit("Bo", "crew-words", text="Mrs Ash", type="Forger")
    table.pick("Loyal", "Wild", "One of each")
    assert table.story[-1] == "An expert joins the crew: Mrs Ash (Forger, Loyal, Wild)."


def test_a_cohort_takes_two_boxes():
    table = at_upgrades()
    table.pick("Vault")
    assert table.refusal("Ann", "crew-recruit gang") == "That takes 2 boxes, and the crew has 1."
    assert "as often as it can" in table.refusal("Ann", "crew-upgrade quarters")


def test_a_starting_cohort_is_given_its_edges_and_flaws():
    table = at_upgrades("Brutes")
    table.pick("Tenacious", "Savage", "One of each")
    assert (table.crew.cohorts[0].edges, table.crew.boxes) == (("Tenacious",), 2)


@pytest.mark.ruling("CR1")
def test_a_pack_with_no_crew_types_lets_the_table_write_everything():
    table = CrewTable(pack=small_job())
    table.play("make-crew")
    table.submit("Ann", "crew-words", text="Poachers", trigger="You took game.")
    for text in ("The Hares", "Quick", "A barn", "The park"):
        table.submit("Bo", "crew-words", text=text)
    table.submit("GM", "crew-words", text="Keepers", tier=2)
    table.pick("Pay nothing", "Decide later")
    table.submit("GM", "crew-write", name="Snares", gives="engagement")
    assert table.crew.boxes == 4
    for name, boxes in (("Dogs", 1), ("Tough", 3), ("Tough", 3), ("Tough", 3)):
        table.submit("GM", "crew-write", name=name, text="Ours.", boxes=boxes)
    table.pick("Skip", "Skip", "Decide later", "Skip", "Skip")
    assert (table.stage, table.statuses) == ("floor", {"keepers": -1})
    assert (table.shown["type"], table.shown["trigger"]) == ("Poachers", "You took game.")
    assert table.names("upgrades") == ["Dogs", "Tough"]
    assert abilities.amount(table.match, "p1", "dice", Situation("engagement")) == 1


def test_it_can_be_called_off_and_leaves_nothing():
    table = begun()
    table.pick(*TO_THE_GROUNDS, "Lords", "Pay 2", "Fraud", "Quiet", "Recruit a gang")
    assert "crew-call-off" not in table.forms("Ann")
    table.submit("GM", "crew-call-off")
    assert (table.stage, table.view["crew_sheet"], table.statuses) == ("floor", None, {})
    assert "make-crew" in table.moves("GM")


def test_a_running_group_types_in_its_crew():
    table = CrewTable()
    table.play("make-crew")
    given = {"name": "Owls", "type": "thieves", "tier": 2, "hold": "weak", "rep": 7, "wanted": 1}
    assert "wanted level" in table.refused_form("GM", "crew-existing", **given, heat=9)
    table.submit("GM", "crew-existing", **given, heat=3, coin=6, xp=4)
    for what, name in (("abilities", "Quiet"), ("upgrades", "vault"), ("claims", "Alley")):
        table.submit("GM", "crew-add", what=what, name=name)
    table.submit("GM", "crew-cohort", name="Lads", types="Thugs, Rovers", edges="Loyal")
    shown = table.shown
    assert (table.stage, table.statuses, shown["type"]) == ("floor", {}, "Thieves")
    assert (shown["tier"], shown["hold"], shown["rep"], shown["rep_needed"]) == (2, "weak", 7, 11)
    assert (shown["coin"], shown["coin_limit"], shown["cohorts"][0]["quality"]) == (6, 8, 2)


def test_an_ability_that_gives_a_dot_asks_each_player_once_the_crew_is_made():
    table = begun()
    table.pick(*TO_THE_GROUNDS, "Skip", "Fraud", "Nimble")
    while creation.under_way(table.match):
        table.play(table.moves("GM")[-1], by="GM")
    before = sum(table.sheet("Ann").actions.values())
    table.play(table.moves("Ann")[0], by="Ann")
    assert sum(table.sheet("Ann").actions.values()) == before + 1


@pytest.mark.ruling("CR4")
def test_hunting_grounds_offer_a_die_to_gather_information():
    table = crew(hunting_grounds="Hill", operation="Fraud")
    (offer,) = abilities.held(table.match, "p1", "dice", Situation("gather"))
    assert (offer.source, offer.optional) == ("Hunting grounds", True)
    assert abilities.held(table.match, "p1", "dice", Situation("action")) == []
    assert len(abilities.held(table.match, None, "activities")) == 1


def test_the_quick_start_sheet_has_no_crew():
    table = Table()
    assert table.view["crew_sheet"] is None
    assert not [name for name in table.forms("GM") if name.startswith("crew")]


@pytest.mark.parametrize("gm", [True, False])
def test_bots_make_a_crew_that_is_not_at_war(gm):
    table, bot = CrewTable(gm=gm), Heuristic("normal", Random(1))
    table.do(creation.steps)
    m = table.match
    while creation.under_way(m):
        seat = m.waiting[0]
        m.play(seat, bot.choose(m, seat, m.moves(seat)))
    assert (table.crew.boxes, len(table.crew.abilities), bool(table.crew.type)) == (0, 1, True)
    assert min(table.statuses.values()) > -3


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_any_listed_moves_finish_it_across_saves(seed):
    table, rng = CrewTable(gm=seed % 2 == 0), Random(seed)
    table.do(creation.steps)
    for _ in range(60):
        m = table.match = load_match(table.match.save())
        if not creation.under_way(m):
            break
        table.check()
        assert m.game.view_text(m.view(None))
        seat = rng.choice(m.waiting)
        m.play(seat, rng.choice(m.moves(seat)))
    assert table.crew.history is None
    assert table.crew.coin >= 0
