"""Each effect, `who` and standing field, with its rules text (docs/games/shuffle-rulings.md)."""

from pathlib import Path
from typing import get_args

import pytest

from backroom.games.shuffle import wording
from backroom.games.shuffle.content.cards import STANDING, Bonus
from backroom.games.shuffle.content.rule_types import Verb
from tests.games.shuffle.table import ALIBI, DULL_DEAL, Table, card, does, trick

DRAW, AGAIN = does("draw"), does("extra_play")
THREE = "knuckles knuckles safe"


def holding(*effects, hand="", others=("",), cards=(), **more):
    """Ada holds Trick, an Action with these effects."""
    return Table(f"trick {hand}", *others, cards=[trick(*effects), *cards], **more)


TRYING = ("cards", "attempts", "grammar")


def test_the_whole_vocabulary_is_tried():
    here = Path(__file__).parent
    tests = "".join((here / f"test_{x}.py").read_text("utf-8") for x in TRYING)
    assert [verb for verb in get_args(Verb) if f'does("{verb}"' not in tests] == []
    assert [x for x in STANDING if f'"{x}":' not in tests and f"{x}=" not in tests] == []


# Who


@pytest.mark.ruling("C35")
@pytest.mark.parametrize(
    ("who", "move", "drawers", "text"),
    [
        (None, "play trick", "p2", "Draw 1 card."),
        ("you", "play trick", "p2", "Draw 1 card."),
        ("active", "play trick", "p2", "The active player draws 1 card."),
        ("rival", "play trick p1", "p1", "A rival draws 1 card."),
        ("rivals", "play trick", "p3 p1", "Each rival draws 1 card."),
        ("everyone", "play trick", "p2 p3 p1", "Everyone draws 1 card."),
    ],
)
def test_an_effect_falls_on_whom_it_names_in_player_order(who, move, drawers, text):
    table = Table("", "trick", "", cards=[trick(does("draw", who=who))], deck="dud " * 4)
    table.play("pass", "skip", draws="dud")
    table.play(move, draws="dud " * len(drawers.split()))
    drew = [x["data"]["seat"] for x in table.match.events(None) if x["kind"] == "draw"]
    assert (drew[1:], table.text("trick")) == (drawers.split(), text)


@pytest.mark.ruling("C40")
def test_one_rival_takes_all_of_a_cards_effects_and_is_named_before_reactions():
    effects = does("see_hand"), does("steal_card")
    table = holding(*effects, others=("dud", "thug"), cards=[ALIBI])
    table.play("play trick p3")
    assert table.match.prompt("p2") == "Ada plays Trick on Cy. You hold no Reaction to this."
    table.play("pass")
    assert table.match.prompt("p3") == "Ada plays Trick on you. You hold no Reaction to this."
    table.play("pass", draws="thug")
    assert table.hand("p1") == "thug"
    assert table.text("trick") == (
        "Look at a rival’s hand; then steal a random card from that rival."
    )


@pytest.mark.ruling("C33", "C40")
def test_an_ability_asks_for_its_rival_only_where_there_is_a_choice():
    texts = {"ada": {"ability": (does("steal_card"),)}}
    table = Table("", "dud", "", "thug", texts=texts, ability=True)
    table.play("ability ada")
    assert table.moves == {"target p2", "target p4"}
    table = Table("", "", "thug", texts=texts, ability=True)
    table.play("ability ada", draws="thug dud")
    assert table.log()[-3:-1] == ["Ada uses their ability.", "Ada steals a card from Cy."]


@pytest.mark.ruling("C52")
def test_what_cannot_be_done_is_skipped_and_the_rest_happens():
    table = holding(does("discard", 2), does("lose_loot"), DRAW, hand="thug")
    table.play("play trick", "discard thug", draws="dud")
    assert (table.hand("p1"), table.discards) == ("dud", "thug trick")
    assert table.text("trick") == (
        "Discard 2 cards; then lose a Loot of your choice; then draw 1 card."
    )


def test_each_discard_names_the_card_that_asks_for_it():
    table = holding(does("discard", 2), hand="dud thug")
    table.play("play trick")
    assert table.match.prompt("p1") == "Trick: discard 2 cards."
    table.play("discard thug")
    assert table.match.prompt("p1") == "Trick: discard 1 card."


# Hands and decks


def test_others_learn_how_many_cards_are_drawn_and_never_which():
    table = holding(does("draw", 2))
    table.play("play trick", draws="thug dud")
    assert "Ada draws 2 cards: Thug and Dud." in table.log("p1")
    assert "Ada draws 2 cards." in table.log("p2")


@pytest.mark.ruling("C36")
def test_an_empty_deck_is_made_of_the_discards_without_the_card_being_played():
    table = holding(does("draw", 3), deck="dud", discards="thug")
    table.play("play trick", draws="dud thug")
    assert (table.hand("p1"), table.discards) == ("dud thug", "trick")
    table = holding(DRAW, deck="")
    table.play("play trick")
    assert "Ada finds no card to draw." in table.log()


@pytest.mark.ruling("C33")
def test_a_stolen_card_is_random_and_only_the_two_learn_its_name():
    table = holding(does("steal_card", 2), others=("dud thug safe", ""))
    assert {x for x in table.moves if "trick" in x} == {"play trick p2"}
    table.play("play trick p2", draws="safe dud")
    assert (table.hand("p1"), table.hand("p2")) == ("dud safe", "thug")
    told = "Ada steals a card from Bo: Safe."
    assert [told in table.log(x) for x in ("p1", "p2", "p3", None)] == [True, True, False, False]
    assert table.text("trick") == "Steal 2 random cards from a rival."


def test_a_seen_hand_is_remembered_by_the_one_who_looked_until_it_changes():
    table = holding(does("see_hand"), others=("knuckles thug", ""))

    def known(seat):
        return [x["key"] for x in table.match.view(seat)["players"][1]["known"]]

    table.play("play trick p2")
    assert (known("p1"), known("p3")) == (["knuckles", "thug"], [])
    table.play("skip", "play knuckles", draws="dud")
    assert known("p1") == ["thug"]


@pytest.mark.ruling("C50")
def test_a_search_of_the_top_cards_shows_them_to_the_searcher_alone():
    table = holding(does("search_deck", kind="goon", top=2))
    table.play("play trick", draws="dud bruiser")
    assert [x["key"] for x in table.match.view("p1")["searched"]] == ["bruiser", "dud"]
    assert table.match.view("p2")["searched"] == []
    assert table.moves == {"take bruiser", "nothing"}
    table.play("take bruiser")
    assert "Ada searches 2 cards, and takes one: Bruiser." in table.log("p1")
    assert "Ada searches 2 cards, and takes one." in table.log("p2")
    assert (table.hand("p1"), len(table.match.state.deck)) == ("bruiser", 7)
    assert table.text("trick") == "Search the top 2 Noir cards for a Goon card."


@pytest.mark.ruling("C50")
def test_a_search_is_asked_even_if_nothing_fits():
    table = holding(does("search_deck", kind="reaction"))
    table.play("play trick")
    assert (table.moves, len(table.match.view("p1")["searched"])) == ({"nothing"}, 8)
    assert table.text("trick") == "Search the Noir deck for a Reaction card."


@pytest.mark.ruling("C50")
def test_a_card_from_the_discards_is_seen_by_all():
    table = holding(does("search_discards", kind="action"), discards="dud thug")
    table.play("play trick")
    assert table.moves == {"take dud", "nothing"}
    table.play("take dud")
    assert "Ada takes Dud from the discards." in table.log()
    assert table.text("trick") == "Search the discards for an Action card."


@pytest.mark.parametrize(
    ("more", "draws", "text"),
    [
        (1, "dud dud", "Draw 1 more card on your turn."),
        (-2, "", "Draw 2 fewer cards on your turn."),
    ],
)
def test_a_card_changes_the_turns_draw(more, draws, text):
    table = Table(texts={"cook": {"draws": more}}, ability=True)
    table.play("skip", draws=draws)
    assert (table.hand("p1"), table.text("cook")) == (draws, text)


def test_what_happens_as_a_turn_begins_comes_before_the_ability():
    table = Table(texts={"cook": {"each_turn": (DRAW,)}})
    table.play("pass", draws="thug")
    assert (table.hand("p2"), table.question) == ("thug", "p2 ability")
    assert table.text("cook") == "As your turn begins: draw 1 card."


# Loot


@pytest.mark.ruling("C31")
def test_loot_stays_face_up_unless_it_has_one_use():
    cards = [card("Hat", "loot", DRAW, AGAIN, influence=1), card("Gin", "loot", DRAW)]
    table = Table("hat gin", cards=cards)
    table.play("play hat", "play gin", draws="dud dud")
    assert (table.loot("p1"), table.discards) == ("hat", "gin")
    assert table.text("gin") == "Draw 1 card."
    assert table.text("hat") == (
        "When played: draw 1 card; then you have 1 more play this turn. +1 influence. "
        "Keep it after an attempt."
    )


@pytest.mark.ruling("C32")
def test_a_fourth_loot_played_forces_a_discard_of_any_of_them():
    """The new one does what it says even so."""
    table = Table("hat", cards=[card("Hat", "loot", DRAW, influence=1)], loot={"p1": THREE})
    table.play("play hat")
    assert table.moves == {"discard hat", "discard knuckles", "discard safe"}
    table.play("discard hat", draws="dud")
    assert (table.loot("p1"), table.discards) == (THREE, "hat")


@pytest.mark.ruling("C32")
def test_loot_gained_by_an_ability_passes_the_limit_until_more_is_played():
    texts = {"ada": {"ability": (does("play_loot"),)}}
    table = Table("safe", texts=texts, loot={"p1": THREE}, ability=True)
    table.play("ability ada", "play safe", draws="knuckles")
    assert (table.question, table.loot("p1")) == ("p1 play", f"{THREE} safe")
    table.play("play knuckles", "discard safe", "discard safe")
    assert table.loot("p1") == "knuckles knuckles knuckles"


@pytest.mark.ruling("C32", "C42")
def test_loot_gained_by_a_played_card_brings_the_limit_and_no_reaction():
    veto = card("Veto", "reaction", does("cancel"), against=("loot",))
    table = holding(
        does("play_loot"), hand="safe dud", others=("veto",), cards=[veto], loot={"p1": THREE}
    )
    table.play("play trick")
    assert table.moves == {"play safe", "nothing"}
    table.play("play safe")
    assert table.question == "p1 lose_loot"
    assert table.text("trick") == "You may put a Loot from your hand into play."


@pytest.mark.ruling("C32", "C33")
def test_stolen_loot_is_random_and_brings_the_limit_even_by_an_ability():
    """What it did when it was played does not happen again."""
    table = Table(
        cards=[card("Hat", "loot", DRAW, influence=1)],
        texts={"barber": {"ability": (does("steal_loot"),)}},
        loot={"p1": THREE, "p2": "hat knuckles"},
        ability=True,
    )
    table.play("ability barber", "discard safe", draws="hat dud")
    assert (table.loot("p1"), table.loot("p2")) == ("hat knuckles knuckles", "knuckles")
    assert table.text("barber") == "Ability: steal a random Loot from a rival."


def test_discarding_what_raised_the_limit_lowers_it_again():
    bag = card("Bag", "loot", loot_limit=1)
    table = Table("knuckles", cards=[bag], loot={"p1": f"bag {THREE}"})
    table.play("play knuckles")
    assert table.match.prompt("p1") == "You may keep 4 Loot. Discard one."
    table.play("discard bag", "discard safe")
    assert table.loot("p1") == "knuckles knuckles knuckles"
    assert table.text("bag") == "Your Loot limit is 1 higher."


@pytest.mark.parametrize(
    ("who", "move", "chooser", "text"),
    [
        ("rival", "play trick p2", "p1", "A rival loses a Loot of your choice."),
        ("rivals", "play trick", "p2", "Each rival loses a Loot of their choice."),
    ],
)
def test_loot_is_lost_even_by_the_guarded(who, move, chooser, text):
    table = holding(does("lose_loot", who=who), loot={"p2": "knuckles safe"})
    table.play(move)
    assert table.asked == chooser
    table.play("discard safe")
    assert (table.loot("p2"), table.text("trick")) == ("knuckles", text)


@pytest.mark.ruling("C18", "C43")
@pytest.mark.parametrize(
    ("attempt", "draws", "left"),
    [
        ("who midtown up", "two widow", ""),
        ("who midtown down", "minus", ""),
        ("what midtown up", "zero", "bribe"),
        ("who midtown up", f"shuffle {DULL_DEAL}", "bribe"),
    ],
)
def test_spent_loot_goes_when_it_counts_in_a_result(attempt, draws, left):
    bribe = card("Bribe", "loot", bonuses=(Bonus(3, "who"),), spent=True)
    table = Table(cards=[bribe], loot={"p1": "bribe"})
    table.attempt(attempt, draws)
    assert table.loot("p1") == left
    assert table.text("bribe").endswith("Discard it when it counts in a result.")


@pytest.mark.ruling("C36", "C43")
def test_loot_spent_on_its_ability_cannot_fetch_itself():
    ticket = card("Ticket", "loot", ability=(does("search_discards"),), spent=True)
    table = Table(cards=[ticket], loot={"p1": "ticket"}, discards="thug", ability=True)
    table.play("ability ticket")
    assert table.moves == {"take thug", "nothing"}
    table.play("take thug", draws="dud")
    assert (table.loot("p1"), table.discards) == ("", "ticket")
    assert table.text("ticket").endswith("Discard it when you use its ability.")


@pytest.mark.ruling("C33")
@pytest.mark.parametrize("verb", ["steal_card", "steal_loot", "steal_informant"])
@pytest.mark.parametrize("guard", ["bo", "cabbie", "cook"])
def test_nothing_is_stolen_from_the_guarded(verb, guard):
    texts = {guard: {"guarded": True}}
    table = holding(does(verb), others=("dud",), loot={"p2": "knuckles"}, texts=texts)
    assert "is not guarded" in table.refusal("play trick p2")
    assert table.text("safe") == "Nothing can be stolen from you."


@pytest.mark.ruling("C40")
def test_a_guard_that_arrives_after_the_aim_foils_the_theft():
    """The card is not aimed again."""
    stash = card("Stash", "reaction", does("play_loot"))
    table = holding(does("steal_card"), DRAW, others=("stash safe thug", "dud"), cards=[stash])
    table.play("play trick p2", "react stash", "play safe", draws="bruiser")
    assert [table.hand(x) for x in table.match.seats] == ["bruiser", "thug", "dud"]


# Informants and agendas


@pytest.mark.ruling("C37")
def test_a_lost_informant_is_replaced_before_it_is_discarded():
    table = holding(does("new_informant", 2), informants=3)
    table.play("play trick", draws="fence barber")
    assert (table.informant("p1"), table.match.state.informant_discards) == ("barber", ("fence",))
    assert table.text("trick") == "Swap your informant for a new one, twice."


@pytest.mark.ruling("C37")
def test_with_no_other_informant_the_old_one_stays():
    table = holding(does("new_informant"), informants=2)
    table.play("play trick")
    assert table.informant("p1") == "barber"


@pytest.mark.ruling("C37")
@pytest.mark.parametrize(
    ("informants", "draws", "left"), [(3, "fence", "fence"), (2, "", "barber")]
)
def test_a_thief_keeps_one_informant_and_the_victim_draws_another(informants, draws, left):
    table = holding(does("steal_informant"), informants=informants)
    table.play("play trick p2", draws=draws)
    assert [x["informant"]["key"] for x in table.match.view(None)["players"]] == ["cabbie", left]
    assert table.text("trick") == "Steal a rival’s informant."


def test_an_informant_can_be_chosen_from_the_deck():
    table = holding(does("search_informants"), informants=4)
    table.play("play trick")
    assert table.moves == {"take fence", "take porter", "nothing"}
    table.play("take porter")
    assert (table.informant("p1"), table.match.state.informant_discards) == ("porter", ("barber",))
    assert table.text("trick") == "You may swap your informant for any in the deck."


@pytest.mark.ruling("C48")
def test_an_old_agenda_returns_to_the_deck_after_the_new_one_is_drawn():
    table = holding(does("new_agenda"))
    with pytest.raises(AssertionError, match="cannot draw alpha"):
        table.play("play trick", draws="alpha")
    table = holding(does("new_agenda"))
    table.play("play trick", draws="cold7")
    assert (table.match.state.players["p1"].agenda, "alpha" in table.match.state.agendas) == (
        "cold7",
        True,
    )
    assert table.text("trick") == "Swap your personal agenda for a new one."


@pytest.mark.ruling("C48")
def test_a_seen_agenda_stays_known_until_it_is_swapped():
    texts = {"bo": {"ability": (does("new_agenda"),)}}
    table = holding(does("see_agenda"), others=("", ""), texts=texts)
    table.play("play trick p2")
    assert table.match.view("p1")["players"][1]["agenda"]["key"] == "cold0"
    assert table.match.view("p3")["players"][1]["agenda"] is None
    table.play("ability bo", draws="cold7 dud")
    assert table.match.view("p1")["players"][1]["agenda"] is None
    assert table.text("trick") == "Look at a rival’s personal agenda."


# The city


@pytest.mark.ruling("C47")
def test_a_card_moves_a_scene_past_patrols_goons_and_triggers():
    table = holding(
        does("move_scene", column="who", level="midtown", direction="down"),
        others=("thug",),
        cards=[card("Cop", "patrol", DRAW, after_success=(DRAW,))],
        patrols={"who": "cop"},
        who="widow / cook /",
    )
    table.play("play trick")
    assert table.moves == {"move who midtown down", "nothing"}
    table.play("move who midtown down", draws="judge")
    assert (table.column("who"), table.question) == ("widow / judge / cook", "p2 ability")
    assert table.text("trick") == "You may move a Who scene down from Midtown, with no attempt."


def test_a_card_orders_the_big_shuffle():
    table = holding(does("big_shuffle"))
    table.play("play trick", draws=DULL_DEAL)
    assert table.column("where") == "pier / bank / club"
    assert table.text("trick") == "Do the Big Shuffle."


def test_cards_post_and_remove_patrols():
    effects = does("remove_patrol"), does("patrol")
    table = holding(*effects, hand="escort", patrols={"who": "roadblock"})
    table.play("play trick", "remove who", "patrol escort downtown")
    assert (table.patrols, table.discards) == ({"downtown": "escort"}, "roadblock trick")
    assert table.text("trick") == (
        "You may discard a posted Patrol; then you may post a Patrol from your hand, or move one."
    )


# More plays


def test_influence_goes_to_the_next_attempt_alone():
    table = holding(does("influence", 1), does("extra_attempt", 2))
    table.play("play trick")
    table.attempt("who midtown up", "zero")
    assert table.tally == (1, False)
    table.attempt("who midtown up", "zero")
    assert (table.tally, table.question) == ((0, False), "p2 ability")
    assert table.text("trick") == (
        "The next attempt this turn has +1 influence; then you may make 2 free attempts this turn."
    )


def test_unused_influence_and_plays_end_with_the_turn():
    table = holding(does("influence", 2), does("extra_play", 3))
    table.play("play trick", "pass", "skip", draws="dud")
    table.attempt("who midtown up", "zero")
    assert (table.tally, table.question) == ((0, False), "p1 ability")


def test_a_goons_influence_goes_to_the_attempt_in_hand():
    table = Table("", "lou", cards=[card("Lou", "goon", does("influence", -2), strength=1)])
    table.play("attempt who midtown up", "goon lou against", draws="three")
    assert table.tally == (0, False)
    assert table.text("lou") == "±1 influence. The attempt has −2 influence."


@pytest.mark.ruling("C45")
def test_extra_plays_allow_one_attempt_among_them():
    table = holding(does("extra_play", 2), hand="knuckles")
    table.play("play trick")
    table.attempt("who midtown up", "zero")
    assert table.moves == {"play knuckles", "pass"}
    assert table.refusal("attempt who midtown up") == "You can try one Scene Change a turn."
    assert table.text("trick") == "You have 2 more plays this turn."


@pytest.mark.ruling("C45")
def test_a_free_attempt_is_no_play():
    table = holding(does("extra_attempt"), hand="knuckles")
    table.play("play trick")
    assert table.refusal("play knuckles") == "You have made this turn’s play."


@pytest.mark.ruling("C45")
def test_a_turn_has_six_plays_at_most():
    table = holding(AGAIN, hand="trick " * 6)
    table.play(*["play trick"] * 6)
    assert (table.hand("p1"), table.question) == ("trick", "p2 ability")


@pytest.mark.ruling("C45")
def test_loot_that_plays_itself_again_comes_to_a_stop():
    effects = does("lose_loot"), does("search_discards"), does("play_loot")
    table = Table("coin", cards=[card("Coin", "loot", *effects, influence=1)])
    table.play(*["play coin", "discard coin", "take coin"] * 13)
    assert table.question == "p2 ability"


@pytest.mark.ruling("C45")
@pytest.mark.parametrize("verb", ["extra_play", "extra_attempt"])
def test_a_rivals_card_gives_the_active_player_no_more_plays(verb):
    lou = card("Lou", "goon", does(verb), strength=1)
    table = Table("", "lou", cards=[lou])
    table.play("attempt who midtown up", "goon lou for", draws="zero")
    assert table.question == "p2 ability"
    assert "If it is your turn, you " in table.text("lou")
    cash = card("Cash", "loot", does(verb))
    table = holding(does("play_loot", who="rivals"), others=("cash",), cards=[cash])
    table.play("play trick", "play cash")
    assert table.question == "p2 ability"


# Reactions


@pytest.mark.ruling("C16", "C34")
def test_reactions_are_asked_for_clockwise_of_everyone_with_a_card():
    table = Table("dud alibi", "thug", "", "alibi", cards=[ALIBI])
    table.play("play dud")
    assert (table.question, table.moves) == ("p2 react", {"pass"})
    table.play("pass")
    assert (table.question, table.moves) == ("p4 react", {"pass", "react alibi"})
    table.play("pass", draws="thug")
    assert table.hand("p1") == "alibi thug"


@pytest.mark.ruling("C34")
def test_the_first_reaction_is_the_only_one_and_a_cancelled_action_is_spent():
    table = Table("dud alibi", "alibi", "alibi", cards=[ALIBI])
    table.play("play dud", "react alibi")
    assert (table.question, table.discards) == ("p2 ability", "alibi dud")
    assert table.text("alibi") == "Against an Action: cancel it."


@pytest.mark.ruling("C34")
def test_a_reaction_resolves_first_and_need_not_cancel():
    cross = card("Cross", "reaction", does("steal_card", who="active"))
    table = Table("dud safe", "cross", cards=[cross])
    table.play("play dud", "react cross", draws="safe thug")
    assert (table.hand("p1"), table.hand("p2")) == ("thug", "safe")
    assert table.text("cross") == "Against an Action: steal a random card from the active player."


@pytest.mark.ruling("C34", "C42")
@pytest.mark.parametrize("move", ["play knuckles", "patrol escort who"])
def test_a_window_opens_only_for_what_some_card_in_the_set_answers(move):
    """Wherever that card is."""
    veto = card("Veto", "reaction", does("cancel"), against=("loot", "patrol"), expansion=True)
    for cards, question in (([ALIBI], "p2 ability"), ([ALIBI, veto], "p2 react")):
        table = Table("knuckles escort", "alibi", cards=cards)
        table.play(move)
        assert table.question == question
    assert table.moves == {"pass"}
    table = Table("knuckles", "dud", cards=[veto], deck="", above_the_law=False)
    table.play("play knuckles")
    assert table.question == "p2 ability"


@pytest.mark.ruling("C34")
@pytest.mark.parametrize(
    ("move", "prompt"),
    [
        ("play hat", "Ada plays Hat. Do you react?"),
        ("patrol escort who", "Ada plays Escort at the Who. Do you react?"),
    ],
)
def test_cancelled_loot_or_a_cancelled_patrol_never_arrives(move, prompt):
    veto = card("Veto", "reaction", does("cancel"), against=("loot", "patrol"))
    cards = [veto, card("Hat", "loot", DRAW, influence=1)]
    table = Table(
        "hat escort", "veto", cards=cards, loot={"p1": THREE}, patrols={"who": "roadblock"}
    )
    table.play(move)
    assert table.match.prompt("p2") == prompt
    table.play("react veto")
    assert (table.loot("p1"), table.patrols) == (THREE, {"who": "roadblock"})
    assert table.discards == f"{move.split()[1]} veto"
    assert table.text("veto") == "Against Loot or a Patrol: cancel it."


def test_loot_that_is_being_played_cannot_be_stolen():
    grab = card("Grab", "reaction", does("steal_loot", who="active"), against=("loot",))
    table = Table("knuckles", "grab", cards=[grab])
    table.play("play knuckles", "react grab")
    assert (table.loot("p1"), table.loot("p2")) == ("knuckles", "")


@pytest.mark.ruling("C49")
def test_a_cancelled_attempt_is_used_up_and_nothing_else_happens():
    cards = [
        card("Veto", "reaction", does("cancel"), against=("attempt",)),
        card("Cop", "patrol", DRAW, after_failure=(DRAW,)),
        card("Bribe", "loot", influence=3, spent=True),
    ]
    table = Table("thug", "veto", cards=cards, patrols={"who": "cop"}, loot={"p1": "bribe"})
    table.play("attempt who midtown up", "react veto")
    assert (table.question, table.loot("p1")) == ("p2 ability", "bribe")
    assert table.match.state.change_discards == ()


@pytest.mark.parametrize(
    ("holder", "draws", "question", "text"),
    [
        ("cook", "dud", "p2 ability", "No Reactions can be played."),
        ("barber", "dud", "p2 ability", "No Reactions can be played on your turn."),
        ("cabbie", "", "p2 react", "No Reactions can be played on your turn."),
    ],
)
def test_a_card_can_forbid_reactions(holder, draws, question, text):
    table = Table("dud", "alibi", cards=[ALIBI], texts={holder: {"no_reactions": True}})
    table.play("play dud", draws=draws)
    assert (table.question, table.text(holder)) == (question, text)


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        (does("search_deck", top=1), "search the top Noir card for any card"),
        (does("search_discards", who="rivals"), "each rival searches the discards for any card"),
        (does("patrol", who="rival"), "a rival may post a Patrol from their hand, or move one"),
        (
            does("new_agenda", who="everyone"),
            "everyone swaps their personal agenda for a new one",
        ),
        (does("see_hand", who="rivals"), "look at each rival’s hand"),
        (does("move_scene", 3), "you may move a scene, with no attempt, 3 times"),
    ],
)
def test_rules_text_agrees_with_its_subject(effect, text):
    assert wording.effects((effect,)) == text
