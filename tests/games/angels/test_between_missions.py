"""The draft, the muster, decisions, scars and later starts (docs/games/angels-rulings.md)."""

import pytest

from backroom import load_match
from backroom.games.angels.content.campaign import Answer, Decision, Happening, Spawn, Stage
from tests.games.angels.table import SURVIVE, Table

CAMPAIGN = {"mission": "campaign"}
DASH = "B A *"
STRAY = Decision(
    "A stray?",
    (
        Answer("Keep it.", "It stays.", "green", "kind", companion="Pip"),
        Answer("Sell it.", "It goes.", "red", card="Flare", then=(Happening(turns=-1),)),
    ),
)
WHY = Decision(
    "Why fight?",
    (Answer("No reason.", "So."), Answer("Duty.", "So.", "blue"), Answer("Spite.", "So.", "red")),
    personal=True,
)
REWARDS = {"companions": ("Rook",), "cards": ("Stim",)}


def win(table: Table) -> None:
    if table.step == "muster":
        table.ready()
    if table.step == "who":
        table.play("go ada")
    table.use("step", "move C1")
    table.wait()


def fail(table: Table) -> None:
    if table.step == "muster":
        table.ready()
    table.correct("turns", turns=1)
    table.wait("ada")


@pytest.mark.ruling("A100")
@pytest.mark.parametrize(
    ("eases", "turns", "shields"),
    [(True, [20, 23, 26, 29, 32, 32], [2, 3, 4, 4, 4, 4]), (False, [20] * 6, [2] * 6)],
)
def test_a_mission_gets_easier_from_its_third_try_and_the_next_is_as_written(eases, turns, shields):
    table = Table("A B T T . *", options={"mission": "campaign", "ease_repeats": eases})
    found = []
    for _ in turns:
        fail(table)
        if table.step == "take_scar":
            table.play(table.moves[0])
        table.play("repeat")
        lost = "shaken" in table.hero().scars
        found.append((table.state.turns, table.hero().most_shields + lost))
    assert found == list(zip(turns, shields, strict=True))
    told = [x["text"] for x in table.match.events(None) if x["kind"] == "eased"]
    assert (
        told[-1:]
        == ["The team knows this ground by now, so the mission is 4 steps easier."] * eases
    )
    table.ready()
    table.set("ada", at=5)
    table.wait("ada")
    table.play("onward")
    assert (table.state.mission, table.state.turns) == (1, 20)


def extras(table: Table, key: str = "ada") -> list[str]:
    return list(table.hero(key).cards[7:])


# Heroes


@pytest.mark.ruling("A62")
def test_heroes_are_chosen_freely_each_with_seven_cards():
    table = Table(DASH, until="heroes")
    assert table.match.waiting == ("p1", "p2")
    table.play("hero eve", by="p2")
    assert table.options("hero") == ["ada", "bo", "cy"]
    table.play("hero bo")
    assert {x.name: (x.seat, len(x.cards)) for x in table.state.heroes.values()} == {
        "Bo": ("p1", 7),
        "Eve": ("p2", 7),
    }


def test_one_player_runs_two_heroes():
    table = Table(DASH, players=1, until="who")
    assert table.moves == ["go ada", "go bo"]


@pytest.mark.ruling("A62", "A76")
def test_players_draft_one_after_another_from_three_dossiers():
    """A dossier is drawn by its place among those left."""
    table = Table(DASH, until="heroes", options={"draft": True}, draws="3 0 0")
    assert (table.match.waiting, table.options("hero")) == (("p1",), ["eve", "ada", "bo"])
    table.play("hero ada", draws="0 0 0")
    assert (table.match.waiting, table.options("hero")) == (("p2",), ["bo", "cy", "eve"])


@pytest.mark.ruling("A76")
def test_the_draft_deals_fewer_when_fewer_are_left():
    table = Table("A B C E", until="heroes", options={"draft": True}, draws="0 0 0")
    table.play("hero ada", "hero bo", "hero cy", draws="0 0 0  0 0  0")
    assert table.options("hero") == ["eve"]


# The muster


def test_heroes_start_on_free_squares_of_the_team_area():
    table = Table("A B T .", until="muster")
    assert table.moves == ["ready", "place ada C1"]
    table.play("place ada C1", "place bo A1")
    assert table.picture == "B . A ."


def second_mission(**options) -> Table:
    return Table(DASH, until="muster", aftermath=REWARDS, options={"mission": "2", **options})


@pytest.mark.ruling("A77")
def test_the_default_deal_gives_out_companions_then_unlocked_cards_then_shared_ones():
    table = second_mission()
    assert (extras(table), extras(table, "bo")) == (["rook", "lance"], ["lance", "stim"])


@pytest.mark.ruling("A61")
def test_a_hand_holds_nine_with_companions_and_keeps_its_basic_cards():
    table = second_mission()
    assert table.options("take") == []
    assert table.refusal("take ada stim") == "A hand holds 9 cards at most. Leave one first."
    for fixed in ("step", "hack", "rook"):
        assert table.refusal(f"leave ada {fixed}").startswith("Basic cards stay, and a companion")
    table.play("leave ada shot", "take ada stim")
    assert (extras(table, "bo"), table.hero().cards[-1]) == (["lance"], "stim")


@pytest.mark.ruling("A61", "A77")
def test_a_companion_displaces_a_card_from_a_full_hand():
    table = Table(DASH, options=CAMPAIGN, aftermath={"decisions": (STRAY,), **REWARDS})
    win(table)
    table.play("decide 2 ada", "onward")
    assert extras(table, "bo") == ["lance", "stim"]
    table.set("ada", at=2)
    table.ready()
    table.wait("ada")
    table.play("decide 1 ada", "onward")
    assert extras(table, "bo") == ["lance", "pip"]


@pytest.mark.ruling("A77")
def test_a_ready_player_who_loses_a_card_is_asked_again():
    table = second_mission()
    table.play("ready", by="p1")
    table.play("leave bo stim")
    assert table.match.waiting == ("p2",)
    table.play("take bo rook")
    assert table.match.waiting == ("p1", "p2")
    assert "ada stim" in table.options("take")


@pytest.mark.ruling("A79")
def test_a_bounded_muster_must_end():
    table = Table(
        "A B T", until="muster", aftermath=REWARDS, options={"mission": "2", "bounded": True}
    )
    table.play("place ada C1", "leave ada shot")
    assert "once" in table.refusal("place ada A1")
    assert "once" in table.refusal("take ada shot")
    while table.step == "muster":
        table.play(table.moves[-1], by=table.match.waiting[0])
    assert table.match.moves_made < 40


@pytest.mark.ruling("A77")
def test_a_companion_who_joins_before_the_muster_is_carried():
    table = Table(DASH, until="heroes", stage={"decision": STRAY})
    table.play("hero ada", "hero bo", "decide 1 bo")
    assert (table.step, extras(table)) == ("muster", ["pip"])


# Decisions and the aftermath


@pytest.mark.ruling("A87")
def test_a_decision_must_be_made_before_the_enemies_act_and_its_speaker_earns_the_mark():
    later = [Stage("Second", SURVIVE, 5, decision=STRAY)]
    table = Table("B A * r", later=later)
    win(table)
    assert table.moves == ["decide 1 ada", "decide 1 bo", "decide 2 ada", "decide 2 bo"]
    assert table.told("enemy_phase") == []
    table.play("decide 2 bo")
    assert (table.state.story.marks, table.state.story.shared) == ((("bo", "red"),), ("flare",))
    assert (table.state.turns, len(table.told("enemy_phase"))) == (4, 1)
    assert (table.hero("bo").tokens, extras(table, "bo")) == ((), [])


@pytest.mark.ruling("A60", "A62", "A87")
def test_what_is_earned_carries_to_the_next_mission_through_a_save_and_all_else_is_reset():
    friend = Happening(enemies=(Spawn("Drone", "orange", "D1", when="kind"),))
    aftermath = {"decisions": (STRAY, WHY), "cards": ("Stim",)}
    table = Table("B A * .", options=CAMPAIGN, aftermath=aftermath, start=[friend])
    table.set("bo", shields=0, focus=0, track="limp shot - -", down=True)
    win(table)
    table.play("decide 1 ada", "answer 2 bo")
    assert table.match.waiting == ("p1",)
    table.play("answer 3 ada")
    table.match = load_match(table.match.save())
    table.play("onward")
    ada, bo = table.state.heroes.values()
    assert (ada.tokens, bo.tokens) == (("green", "red"), ("blue",))
    assert (extras(table), extras(table, "bo")) == (["pip", "lance"], ["lance", "stim"])
    assert (bo.shields, bo.focus, bo.down, table.track("bo")) == (2, 2, False, "- - - -")
    assert (table.view["mission"]["name"], table.picture) == ("Two", "A B . o")


@pytest.mark.ruling("A62", "A78")
def test_a_failure_costs_one_scar_and_gives_back_what_the_attempt_earned():
    table = Table(DASH, until="heroes", options=CAMPAIGN, stage={"decision": STRAY})
    table.play("hero ada", "hero bo", "decide 1 ada")
    fail(table)
    assert table.story[-2].endswith(" is taken back: Ada’s green mark and the companion Pip.")
    assert table.options("scar") == ["bad_knee ada", "bad_knee bo", "shaken ada", "shaken bo"]
    table.play("scar shaken bo", "repeat")
    story, bo = table.state.story, table.hero("bo")
    assert (story.marks, story.flags, story.companions, extras(table)) == ((), (), (), [])
    assert (bo.most_shields, bo.most_focus, table.view["mission"]["name"]) == (1, 1, "One")
    table.play("decide 2 ada")
    fail(table)
    assert "shaken bo" not in table.options("scar")


@pytest.mark.ruling("A78")
def test_where_a_mission_is_not_repeated_the_campaign_goes_on_without_its_rewards():
    table = Table("A . . . B *", options=CAMPAIGN, aftermath={"repeat": False, **REWARDS})
    fail(table)
    assert table.story[-2].endswith("at Exit. The campaign goes on without its rewards.")
    table.play("scar bad_knee ada", "onward")
    table.ready()
    table.play("go ada")
    assert (table.view["mission"]["name"], extras(table)) == ("Two", [])
    assert table.preview("step")["squares"] == ["B1", "C1"]


@pytest.mark.ruling("A79")
@pytest.mark.parametrize(("bounded", "moves"), [(True, ["retire"]), (False, ["repeat", "retire"])])
def test_a_bounded_match_allows_two_repeats(bounded, moves):
    table = Table(DASH, options={**CAMPAIGN, "bounded": bounded})
    for scar in ("shaken ada", "shaken bo"):
        fail(table)
        table.play(f"scar {scar}", "repeat")
    fail(table)
    table.play("scar bad_knee bo")
    assert table.moves == moves
    table.play("retire")
    why = "That was the last attempt" if bounded else "The team chose not to try again."
    assert table.match.result.summary.startswith("The campaign ends at One. Time ran out while")
    assert why in table.match.result.summary


@pytest.mark.ruling("A78")
def test_with_every_scar_taken_a_failure_costs_none():
    table = Table(DASH, options=CAMPAIGN)
    for hero in ("ada", "bo"):
        table.set(hero, scars=("bad_knee", "shaken"))
    fail(table)
    assert table.step == "regroup"


@pytest.mark.ruling("A80")
def test_the_campaign_is_won_with_its_last_mission():
    table = Table("A B *", options=CAMPAIGN, aftermath={"decisions": (STRAY,)})
    for mission in range(3):
        if mission:
            table.play("decide 1 ada", "onward")
            table.ready()
        table.set("bo", at=2)
        table.wait("ada")
    assert table.match.result.summary.startswith(
        "The team has won Trial run. The last goal was met"
    )
    assert table.told("unlocked", "name") == ["Lance", "Lance", "Leap", "Leap"]


@pytest.mark.ruling("A80")
@pytest.mark.parametrize(("end", "last_words"), [(win, "Well done."), (fail, "Too bad.")])
def test_a_lone_mission_ends_on_its_closing_scene(end, last_words):
    table = Table(DASH, aftermath={"decisions": (STRAY,), **REWARDS})
    end(table)
    assert (table.step, table.story[-1]) == ("over", last_words)


@pytest.mark.ruling("A82")
@pytest.mark.parametrize(
    ("mission", "name", "ada", "bo", "cards"),
    [
        ("2", "Two", ("green", "red"), ("red",), ["rook", "lance"]),
        ("3", "Three", ("green", "red", "red"), ("green", "red", "red"), ["rook", "leap"]),
    ],
)
def test_a_later_start_counts_the_earlier_missions_as_won(mission, name, ada, bo, cards):
    """Volley has a red boost, so each hero answers with spite."""
    aftermath = {"decisions": (STRAY, WHY), "won": (Happening(flag="famous"),), **REWARDS}
    table = Table(DASH, until="muster", options={"mission": mission}, aftermath=aftermath)
    assert table.view["mission"]["name"] == name
    assert (table.hero().tokens, table.hero("bo").tokens, extras(table)) == (ada, bo, cards)
    assert (table.state.story.flags, table.hero("bo").cards[7]) == (("famous", "kind"), "pip")
