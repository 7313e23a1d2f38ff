"""The city, attempts, goons and Patrols (docs/games/shuffle-rulings.md)."""

import pytest

from backroom.games.shuffle.content.cards import Bonus, Change
from tests.games.shuffle.table import DULL_DEAL, Table, card, does, trick

DRAW = (does("draw"),)


def ways(table, verb="attempt who"):
    return {x.removeprefix(verb).strip() for x in table.moves if x.startswith(verb)}


# The city


@pytest.mark.ruling("C5")
@pytest.mark.parametrize(
    ("draws", "after"), [("zero", "title"), ("one widow", "/ widow /")], ids=["fails", "succeeds"]
)
def test_a_title_comes_off_at_difficulty_one(draws, after):
    table = Table(who="title")
    assert ways(table) == {"title"}
    table.attempt("who title", draws)
    assert table.column("who") == after


@pytest.mark.ruling("C5")
def test_goons_have_their_say_over_a_title():
    table = Table("", "thug", who="title")
    table.play("attempt who title", "goon thug against", draws="one")
    assert (table.tally, table.column("who")) == ((0, False), "title")


@pytest.mark.ruling("C5")
def test_no_card_moves_a_scene_from_under_a_title():
    table = Table("trick", cards=[trick(does("move_scene"))], who="title")
    table.play("play trick")
    assert {x.split()[1] for x in table.moves - {"nothing"}} == {"what", "where"}


@pytest.mark.ruling("C41")
def test_a_title_lies_in_midtown_and_goes_neither_up_nor_down():
    bonuses = (Bonus(1, level="midtown"), Bonus(10, direction="up"), Bonus(10, direction="down"))
    patrols = {"midtown": "escort", "uptown": "roadblock"}
    table = Table(who="title", patrols=patrols, texts={"ada": {"bonuses": bonuses}})
    table.attempt("who title", "zero widow")
    assert table.tally == (3, True)


@pytest.mark.ruling("C9")
def test_a_scene_moves_one_level_with_no_wrapping():
    assert ways(Table()) == {"midtown up", "midtown down"}
    assert ways(Table(who="widow / cook / judge")) == {
        "uptown down",
        "midtown up",
        "midtown down",
        "downtown up",
    }


@pytest.mark.ruling("C9")
def test_the_moving_scene_sets_the_difficulty_for_each_direction():
    table = Table(who="widow / cook / judge", texts={"widow": {"down": 7}, "judge": {"up": 5}})
    found = {
        k: x["difficulty"] for k, x in table.match.view("p1")["prospects"].items() if "who" in k
    }
    assert found == {
        "attempt who uptown down": 7,
        "attempt who midtown up": 2,
        "attempt who midtown down": 3,
        "attempt who downtown up": 5,
    }


@pytest.mark.ruling("C8")
def test_only_the_top_card_moves_and_it_covers_the_active_scene():
    table = Table(who="judge widow / cook /")
    table.attempt("who uptown down", "three")
    assert table.column("who") == "judge / cook widow /"


@pytest.mark.ruling("C8", "C10")
def test_leaving_midtown_uncovers_a_known_scene_or_turns_a_new_one():
    """No option is needed, since a face-up stack would show the same card."""
    known, unseen = Table(who="judge / widow cook /"), Table()
    known.attempt("who midtown up", "two")
    unseen.attempt("who midtown down", "three butler")
    assert known.column("who") == "judge cook / widow /"
    assert unseen.column("who") == "/ butler / cook"


@pytest.mark.ruling("C7")
def test_everyone_sees_each_stacks_top_and_size_and_nothing_unturned():
    levels = Table(who="widow / cook /").match.view(None)["city"][0]["levels"]
    assert [(x["size"], [y["key"] for y in x["seen"]]) for x in levels] == [
        (1, ["widow"]),
        (4, ["cook"]),
        (0, []),
    ]


@pytest.mark.ruling("C4", "C7", "C11")
def test_all_three_midtown_scenes_apply_and_no_other():
    texts = {key: {"influence": 10} for key in ("widow", "rope", "will", "pier")}
    texts |= {"cook": {"influence": -1}, "bank": {"influence": 2}}
    table = Table(who="widow / cook /", what="title", where="/ pier bank /", texts=texts)
    table.attempt("who midtown down", "zero")
    assert table.tally == (1, False)


@pytest.mark.ruling("C11")
def test_the_scenes_of_an_attempt_are_those_active_when_it_was_declared():
    texts = {"cook": {"after_success": DRAW}, "widow": {"after_success": (does("draw", 3),)}}
    table = Table(texts=texts)
    table.attempt("who midtown up", "two widow thug")
    assert table.hand("p1") == "thug"
    assert table.text("cook") == "After you succeed in an attempt: draw 1 card."


# The Big Shuffle


@pytest.mark.ruling("C23")
def test_a_revealed_shuffle_ends_the_attempt_before_any_goon_or_trigger():
    texts = {"ada": {"after_success": DRAW, "after_failure": DRAW}}
    table = Table("thug", "thug", texts=texts)
    table.play("attempt who midtown up", draws=f"shuffle {DULL_DEAL}")
    assert table.question == "p2 ability"
    assert table.match.state.change_discards == ("shuffle",)
    assert table.text("shuffle") == "The attempt is over. Do the Big Shuffle."


@pytest.mark.ruling("C6", "C20", "C25")
def test_each_column_is_dealt_again_and_all_else_stays():
    city = {"who": "title", "what": "will gun / rope / ring"}
    table = Table("thug", patrols={"what": "escort"}, shuffle_removes_titles=True, **city)
    before = table.match.view("p1")
    table.attempt("where midtown up", f"shuffle {DULL_DEAL}")
    assert table.column("who") == "widow / cook / judge"
    assert table.column("what") == "will / rope / ring"
    after = table.match.view("p1")
    assert [[x["size"] for x in each["levels"]] for each in after["city"]] == [[1, 3, 1]] * 3
    assert all(before[key] == after[key] for key in ("players", "shared", "patrols"))
    assert table.hand("p1") == "thug"


@pytest.mark.ruling("C5", "C6")
def test_a_title_outlasts_a_big_shuffle_and_still_holds_its_column():
    table = Table("", "trick", cards=[trick(does("move_scene"))], who="title")
    table.attempt("where midtown up", "shuffle widow judge  rope ring will  bank club pier")
    assert (table.winners, table.column("who")) == ([], "title")
    assert [x["size"] for x in table.match.view(None)["city"][0]["levels"]] == [1, 3, 1]
    table.play("skip", draws="dud")
    assert {x for x in table.moves if " who " in x} == {"attempt who title"}
    table.play("play trick")
    assert not [x for x in table.moves if " who " in x]
    table.play("nothing", "skip", draws="dud")
    table.attempt("who title", "one butler")
    assert (table.winners, table.column("who")) == (["p1"], "widow / butler / judge")


@pytest.mark.ruling("C24")
def test_an_empty_midtown_is_shuffled_before_any_trigger():
    table = Table(who="widow judge / cook / butler nobody", texts={"ada": {"after_success": DRAW}})
    table.attempt("who midtown up", f"two {DULL_DEAL} thug")
    assert (
        "Midtown is empty in the Who. The Big Shuffle! Every scene is dealt again." in table.log()
    )
    assert table.hand("p1") == "thug"


# The tally


@pytest.mark.ruling("C17")
def test_the_active_players_cards_count_and_nobody_elses():
    texts = {key: {"influence": 1} for key in ("ada", "barber", "cook")}
    texts |= {key: {"influence": 10} for key in ("bo", "cabbie")}
    loot = {"p1": "knuckles", "p2": "knuckles"}
    table = Table("", "bruiser", texts=texts, loot=loot, patrols={"who": "escort"})
    table.play("attempt who midtown down", "goon bruiser against", draws="minus widow")
    assert table.tally == (1 + 1 + 1 + 1 + 2 - 1 - 2, True)  # equal to the difficulty
    assert table.text("knuckles") == "+1 influence. Keep it after an attempt."


@pytest.mark.ruling("C17")
def test_a_total_can_be_negative():
    table = Table(texts={"cook": {"up": 0}})
    table.attempt("who midtown up", "minus")
    assert (table.tally, table.column("who")) == ((-1, False), "/ cook /")


@pytest.mark.parametrize(
    ("bonus", "counts", "text"),
    [
        (Bonus(1, column="who"), True, "+1 influence to move a Who scene."),
        (Bonus(1, column="what"), False, "+1 influence to move a What scene."),
        (Bonus(1, level="uptown"), True, "+1 influence to move a scene from Uptown."),
        (Bonus(1, level="midtown"), False, "+1 influence to move a scene from Midtown."),
        (Bonus(1, direction="down"), True, "+1 influence to move a scene down."),
        (Bonus(1, "who", direction="up"), False, "+1 influence to move a Who scene up."),
    ],
)
def test_a_bonus_counts_where_it_fits(bonus, counts, text):
    table = Table(who="widow / cook /", texts={"barber": {"bonuses": (bonus,)}})
    table.attempt("who uptown down", "zero")
    assert (table.tally[0], table.text("barber")) == (counts, text)


@pytest.mark.ruling("C18")
@pytest.mark.parametrize("draws", ["zero", "two widow"])
def test_goons_and_the_revealed_card_are_discarded_and_loot_stays(draws):
    table = Table("", "thug", loot={"p1": "knuckles"})
    table.play("attempt who midtown up", "goon thug against", draws=draws)
    assert (table.discards, table.loot("p1")) == ("thug", "knuckles")
    assert table.match.state.change_discards == (draws.split()[0],)


@pytest.mark.ruling("C19")
def test_a_declared_attempt_cannot_be_called_off():
    table = Table("dud")
    table.play("attempt who midtown up", draws="minus")
    assert table.moves == {"pass"}
    table.play("pass")
    assert (table.tally, table.question) == ((-1, False), "p2 ability")


@pytest.mark.ruling("C36")
def test_the_scene_change_deck_is_made_again_and_a_missing_card_counts_nothing():
    table = Table(changes=[Change(name="One", modifier=1)])
    table.attempt("who midtown up", "one")
    table.play("skip", draws="dud")
    table.attempt("who midtown up", "one")
    assert "The Scene Change discards are shuffled into a new deck." in table.log()
    table = Table(changes=[], loot={"p1": "knuckles"})
    table.attempt("who midtown up", "")
    assert table.tally == (1, False)


@pytest.mark.ruling("C15")
def test_a_revealed_cards_text_resolves_before_the_goons():
    table = Table(changes=[Change(name="Tip", modifier=1, effects=DRAW)])
    table.play("attempt who midtown up", "goon thug for", draws="tip thug widow")
    assert (table.tally, table.text("tip")) == ((2, True), "+1 influence. Draw 1 card.")


@pytest.mark.ruling("C44")
def test_triggers_come_in_a_fixed_order_and_then_strong_goons():
    keys = ("ada", "barber", "cook", "rope", "bank")
    cards = [card(x, kind, after_failure=DRAW) for x, kind in [("Hat", "loot"), ("Cop", "patrol")]]
    table = Table(
        "sarge",
        cards=[*cards, card("Beat", "patrol", after_failure=DRAW)],
        texts={key: {"after_failure": DRAW} for key in (*keys, "bo")},
        loot={"p1": "hat"},
        patrols={"who": "cop", "midtown": "beat"},
        deck="dud " * 8,
    )
    table.play("attempt who midtown up", "goon sarge against", draws="zero " + "dud " * 8)
    fired = [x["data"]["card"] for x in table.match.events(None) if x["kind"] == "trigger"]
    assert fired == ["ada", "barber", "hat", "cook", "rope", "bank", "cop", "beat"]
    assert table.question == "p1 dispatch"
    assert table.text("cop") == "After you fail an attempt here: draw 1 card."


# Goons


@pytest.mark.ruling("C14", "C35")
def test_goons_go_round_until_all_have_passed_and_a_pass_is_final():
    table = Table("thug thug", "thug", "thug thug thug dud")
    table.play("pass", "skip", "attempt who midtown up", draws="dud zero")
    order = []
    for move in ["pass", "goon thug for", "goon thug against", "goon thug for", "pass"]:
        order.append(table.asked)
        table.play(move)
    assert order == ["p2", "p3", "p1", "p3", "p1"]
    table.play("goon thug for")  # the last one in goes on alone
    assert table.question == "p3 hire"
    table.play("pass", draws="widow")
    assert table.tally == (2, True)


@pytest.mark.ruling("C15")
def test_a_goons_text_resolves_at_once_and_a_goon_drawn_meanwhile_can_be_hired():
    table = Table("", "lou", cards=[card("Lou", "goon", *DRAW, strength=1)])
    table.play("attempt who midtown up", draws="minus")
    assert table.moves == {"pass", "goon lou for", "goon lou against"}
    table.play("goon lou for", "goon bruiser for", draws="bruiser widow")
    assert (table.tally, table.text("lou")) == ((2, True), "±1 influence. Draw 1 card.")


@pytest.mark.ruling("C16")
def test_everyone_with_any_card_is_asked_for_goons():
    table = Table("", "dud", "", "safe")
    table.play("attempt who midtown up", draws="zero")
    assert (table.question, table.moves) == ("p2 hire", {"pass"})
    table.play("pass")
    assert table.question == "p4 hire"


@pytest.mark.ruling("C17")
def test_a_goon_that_steals_loot_changes_the_tally():
    """The cards count as they lie when the round is over."""
    fingers = card("Fingers", "goon", does("steal_loot"), strength=1)
    table = Table("", "fingers", cards=[fingers], loot={"p1": "knuckles"})
    table.play("attempt who midtown up", "goon fingers against", draws="two knuckles")
    assert (table.tally, table.loot("p2")) == ((1, False), "knuckles")


def test_a_players_cards_strengthen_their_own_goons_and_a_scene_everyones():
    table = Table("thug", "bruiser", texts={"ada": {"goons": 3}, "cook": {"goons": -1}})
    table.play("attempt who midtown down", "goon thug for", "goon bruiser against", draws="zero")
    assert table.tally == (3 - 1, False)
    assert table.question == "p2 ability"  # only a printed 3 posts a Patrol
    assert table.text("ada").endswith("Your goons have +3 strength.")
    assert table.text("cook") == "Goons have −1 strength."


def test_a_weakened_goon_never_changes_sides():
    table = Table("thug", texts={"cook": {"goons": -3}})
    table.play("attempt who midtown up", "goon thug against", draws="zero")
    assert table.tally == (0, False)


@pytest.mark.parametrize(
    ("holder", "question", "text"),
    [
        ("cook", "p2 ability", "No goons can be hired."),
        ("barber", "p2 ability", "No goons can be hired in your attempts."),
        ("cabbie", "p1 hire", "No goons can be hired in your attempts."),
    ],
)
def test_a_card_can_keep_goons_away(holder, question, text):
    table = Table("thug", "thug", texts={holder: {"no_goons": True}})
    table.play("attempt who midtown up", draws="zero")
    assert (table.question, table.text(holder)) == (question, text)


# Patrols


@pytest.mark.ruling("C20")
def test_a_patrol_goes_to_any_of_six_places_and_discards_the_one_there():
    table = Table("escort", patrols={"who": "roadblock"})
    assert ways(table, "patrol escort") == {"who", "what", "where", "uptown", "midtown", "downtown"}
    table.play("patrol escort who")
    assert (table.patrols, table.discards) == ({"who": "escort"}, "roadblock")
    assert table.text("escort") == "+2 influence here."


@pytest.mark.ruling("C20", "C21")
def test_patrols_of_the_column_and_of_the_row_left_count_and_stay():
    patrols = {"who": "escort", "uptown": "escort", "midtown": "roadblock", "what": "roadblock"}
    table = Table(who="widow / cook /", patrols=patrols)
    table.attempt("who uptown down", "zero")
    assert (table.tally, table.patrols) == ((4, True), patrols)


@pytest.mark.ruling("C21")
def test_the_columns_patrol_fires_and_then_the_rows_before_the_reveal():
    """On the player who posted one, too."""
    cards = [card("Tip", "patrol", *DRAW), card("Frisk", "patrol", does("discard"))]
    table = Table(
        "frisk",
        cards=cards,
        patrols={"who": "tip"},
        texts={"ada": {"ability": (does("extra_play"),)}},
        ability=True,
    )
    table.play("ability ada", "patrol frisk midtown", "attempt who midtown up", draws="dud thug")
    assert table.moves == {"discard dud", "discard thug"}
    table.play("discard dud", draws="zero")
    assert table.text("frisk") == "As you begin an attempt here: discard 1 card."


@pytest.mark.ruling("C20", "C22")
@pytest.mark.parametrize(("draws", "total"), [("zero", 0), ("two widow", 2)])
def test_strong_goons_post_or_move_patrols_after_the_result_in_player_order(draws, total):
    table = Table("thug sarge escort", "sarge thug", patrols={"what": "roadblock"})
    table.play(
        "attempt who midtown up",
        *["goon thug for", "goon sarge against", "goon sarge for", "goon thug against", "pass"],
        draws=draws,
    )
    assert (table.question, "nothing" in table.moves) == ("p1 dispatch", True)
    table.play("patrol escort who")
    assert table.question == "p2 dispatch"
    table.play("reassign what who")
    assert (table.patrols, table.tally[0]) == ({"who": "roadblock"}, total)
    assert "Bo moves Roadblock from the What to the Who, in place of Escort." in table.log()
    assert table.text("sarge") == "±3 influence. After the result, you may post or move a Patrol."


@pytest.mark.ruling("C21")
def test_a_patrol_removed_during_an_attempt_still_counts_in_it():
    table = Table(
        "lou",
        cards=[card("Lou", "goon", does("remove_patrol"), strength=1)],
        patrols={"who": "roadblock"},
    )
    table.play("attempt who midtown up", "goon lou for", "remove who", draws="two")
    assert (table.tally, table.patrols) == ((1, False), {})
