"""Costs, conditions, choices, amounts, rules and the verbs that came with them."""

import re
from pathlib import Path
from random import Random

import msgspec
import pytest

from backroom import IllegalMove, PackError, new_bot
from backroom.engine.packs.loader import read_pack
from backroom.games.shuffle import game, resample, wording
from backroom.games.shuffle.content.cards import Bonus
from backroom.games.shuffle.content.rule_types import Condition, Count, Rule
from backroom.games.shuffle.rules.triggers import Trigger
from tests.games.shuffle.table import ALIBI, NEARLY, Table, card, does, trick

DOCS = Path(__file__).parents[3] / "docs"
LOOT = Count(count="loot")
DISCARD = (does("discard"),)
A_GOON = (Condition(count="in_hand", named="goon"),)
AGAIN = does("extra_play")


def holding(*effects, hand="", others=("",), cards=(), **more):
    return Table(f"trick {hand}", *others, cards=[trick(*effects), *cards], **more)


def best(table):
    return str(new_bot("normal", 1).choose(table.match, table.asked))


def story(table, seat):
    return " ".join(each["text"] for each in table.match.events(seat))


# Costs and conditions


@pytest.mark.ruling("C55")
def test_a_card_cannot_pay_for_itself():
    dear = card("Dear", "action", does("draw", 2), cost=DISCARD)
    table = Table("dear", cards=[dear])
    assert "play dear" not in table.moves
    assert "Cost: discard 1 card" in table.refusal("play dear")
    table = Table("dear thug", cards=[dear])
    table.play("play dear", "discard thug", draws="dud dud")
    assert (table.hand("p1"), table.discards) == ("dud dud", "dear thug")
    assert table.text("dear") == "Cost: discard 1 card. Draw 2 cards."


@pytest.mark.ruling("C55")
def test_a_cost_is_paid_before_reactions_and_is_not_returned():
    dear = card("Dear", "action", does("draw"), cost=(does("lose_loot"),))
    table = Table("dear", "alibi", cards=[dear, ALIBI], loot={"p1": "safe"})
    table.play("play dear", "discard safe", "react alibi")
    assert (table.hand("p1"), table.discards) == ("", "alibi dear safe")


def test_a_goon_that_costs_a_goon_takes_no_other_card():
    boss = card("Boss", "goon", strength=2, cost=(does("discard_kind", kind="goon"),))
    table = Table("boss dud", "boss dud thug", cards=[boss])
    table.play("attempt who midtown up", draws="two")
    assert (table.question, table.moves) == ("p1 hire", {"pass"})
    table.play("pass", "goon boss against")
    assert table.moves == {"discard thug"}
    table.play("discard thug")
    table.all_pass()
    assert table.tally == (0, False)


@pytest.mark.parametrize(("loot", "playable"), [("", False), ("safe", True)])
def test_a_card_with_a_condition_is_played_only_while_it_holds(loot, playable):
    rich = card("Rich", "action", does("draw"), if_=(Condition(count="loot"),))
    table = Table("rich", cards=[rich], loot={"p1": loot})
    assert ("play rich" in table.moves) == playable


@pytest.mark.parametrize(
    ("answers", "draws", "hand"),
    [(["accept", "discard thug"], "dud dud", "dud dud"), (["decline"], "", "thug")],
)
def test_a_cost_inside_an_effect_can_be_declined(answers, draws, hand):
    table = holding(does("draw", 2, cost=DISCARD), hand="thug")
    table.play("play trick", *answers, draws=draws)
    assert table.hand("p1") == hand


def test_an_ability_that_cannot_be_paid_for_is_not_offered():
    texts = {"ada": {"ability": (does("draw", cost=(does("lose_loot"),)),)}}
    texts["barber"] = {"ability": (does("draw"),)}
    assert Table(texts=texts, ability=True).moves == {"ability barber", "skip"}
    assert "ability ada" in Table(texts=texts, ability=True, loot={"p1": "safe"}).moves


@pytest.mark.parametrize(
    ("count", "number"),
    [
        (Count(count="loot"), 2),
        (Count(count="loot", of="rivals"), 1),
        (Count(count="cards"), 1),
        (Count(count="cards", of="rivals"), 3),
        (Count(count="discards"), 3),
        (Count(count="discards", named="goon"), 2),
        (Count(count="patrols"), 1),
        (Count(count="titles"), 1),
        (Count(count="in_midtown", named="Cook"), 1),
        (Count(count="in_midtown", named="Widow"), 0),
        (Count(count="round"), 1),
    ],
)
def test_an_amount_is_for_each_thing_counted(count, number):
    table = holding(
        does("influence", 2, per=count),
        AGAIN,
        hand="dud",
        others=("thug", "dud dud"),
        loot={"p1": "knuckles safe", "p3": "safe"},
        discards="dud thug thug",
        patrols={"uptown": "escort"},
        where="title",
    )
    table.play("play trick")
    assert sum(points for _, points in table.match.state.edge) == 2 * number


# Choices


@pytest.mark.ruling("C58")
def test_a_choice_names_its_rival_only_if_it_needs_one():
    deal = does("choose", options=(does("draw"), does("steal_card")))
    table = holding(deal, others=("thug", "dud"))
    assert {x for x in table.moves if x.startswith("play")} == {"play trick"}
    table.play("play trick", "option 2", "target p3", draws="dud")
    assert (table.hand("p1"), table.hand("p3")) == ("dud", "")
    assert table.text("trick") == "Choose one: draw 1 card; or steal a random card from a rival."


def test_a_condition_on_a_rival_is_about_the_one_who_is_named():
    rich = (Condition(count="cards", of="rival", at_least=2),)
    table = holding(does("discard", 1, "rival", if_=rich), others=("thug", "dud thug"))
    table.play("play trick p3", "discard dud")
    assert table.hand("p3") == "thug"
    assert table.text("trick") == (
        "If a rival has at least 2 cards in hand, that rival discards 1 card."
    )


@pytest.mark.parametrize("order", [1, -1])
def test_a_bot_takes_the_option_that_does_most_here(order):
    options = (does("draw", per=LOOT), does("draw", 2))[::order]
    for loot, wanted in (("safe", 1), ("safe safe safe safe", 0)):
        table = holding(does("choose", options=options), loot={"p1": loot})
        table.play("play trick")
        assert best(table) == f"option {(1, 2)[::order][wanted]}"
        assert table.match.view("p1")["main_move"] == best(table)


@pytest.mark.parametrize(("city", "answer"), [(NEARLY, "accept"), ({"who": "title"}, "decline")])
def test_a_bot_pays_dearly_only_to_win(city, answer):
    effect = does("move_scene", column="who", cost=(does("skip_turn"),))
    table = holding(effect, **city)
    table.play("play trick")
    assert best(table) == answer


# Bonuses


@pytest.mark.ruling("C57")
@pytest.mark.parametrize(
    ("loot", "bonus", "odds"), [("", 0, 3), ("safe", 1, 4), ("safe " * 3, 2, 6)]
)
def test_a_bonus_for_each_loot_is_in_the_tally_and_in_the_odds(loot, bonus, odds):
    texts = {"ada": {"bonuses": (Bonus(1, per=LOOT, most=2),)}}
    table = Table(texts=texts, loot={"p1": loot})
    shown = table.match.view("p1")["prospects"]["attempt who midtown up"]
    assert (shown["total"], shown["odds"]["success"]) == (bonus, odds / 8)
    table.attempt("who midtown up", draws="minus")
    assert table.tally[0] == bonus - 1
    assert "+1 influence for each Loot that you have, up to 2 in all." in table.text("ada")


@pytest.mark.ruling("C57")
def test_there_are_no_odds_for_a_bonus_that_the_attempt_can_change():
    broke = Bonus(2, if_=(Condition(count="cards", at_most=0),))
    table = Table("thug", texts={"ada": {"bonuses": (broke,)}})
    assert table.match.view("p1")["prospects"]["attempt who midtown up"]["odds"] is None
    table.play("attempt who midtown up", "goon thug against", draws="zero")
    assert table.tally == (1, False)


def test_a_search_for_loopholes_names_an_option_by_its_words():
    table = holding(does("choose", options=(does("draw", 2), does("extra_play"))))
    table.play("play trick")
    (name,) = game.move_kinds.names(table.match, "p1", table.match.moves("p1")[0])
    assert name == "choose “Draw 2 cards” for Trick"


# Rules


@pytest.mark.ruling("C56")
def test_rules_act_after_the_shorthands_and_rivals_last():
    draw = (does("draw"),)
    texts = {
        "ada": {"after_failure": draw, "rules": (Rule(on="fails", effects=draw),)},
        "bo": {"rules": (Rule(on="fails", whose="rival", effects=(does("steal_card"),)),)},
    }
    table = Table(texts=texts)
    table.attempt("who midtown up", draws="zero dud thug thug")
    assert (table.hand("p1"), table.hand("p2")) == ("dud", "thug")
    assert "After a rival fails an attempt: steal a random card from that rival." in table.text(
        "bo"
    )


@pytest.mark.parametrize(
    "text",
    [
        {"after_failure": (does("draw"),)},
        {"rules": (Rule(on="fails", effects=(does("draw"),)),)},
    ],
)
def test_a_shorthand_and_its_rule_are_each_told_just_before_they_act(text):
    table = Table(texts={"ada": text, "cook": text})
    table.attempt("who midtown up", draws="zero dud thug")
    events = [x for x in table.match.events(None) if x["kind"] in ("trigger", "draw")]
    told = [x["data"].get("card", "a draw") for x in events]
    assert told[-4:] == ["ada", "a draw", "cook", "a draw"]


def test_a_shorthand_that_a_stored_game_left_waiting_still_acts():
    table = Table(texts={"ada": {"after_failure": (does("draw"),)}}, deck="thug")
    match, stored = table.match, {"card": "ada", "when": "after_failure"}
    match.stack.insert(-1, msgspec.convert(stored, Trigger))
    match.play("p1", "pass")
    assert match.state.players["p1"].hand == ("thug",)


@pytest.mark.ruling("C56")
def test_two_players_who_steal_back_stop_after_once_each():
    back = {"rules": (Rule(on="robbed", effects=(does("steal_card"),)),)}
    table = holding(does("steal_card"), others=("thug",), texts={"ada": back, "bo": back})
    table.play("play trick p2", draws="thug thug thug")
    assert (table.hand("p1"), table.question) == ("thug", "p2 ability")


def test_a_rule_can_wait_for_one_kind_of_play_and_have_a_limit():
    rule = Rule(on="plays", kind="goon", limit=1, effects=(does("draw"),))
    table = Table("thug thug", texts={"ada": {"rules": (rule,)}})
    table.play("attempt who midtown up", "goon thug for", "goon thug for", draws="minus dud")
    assert table.hand("p1") == "dud"


def test_rules_as_a_turn_begins_and_ends():
    ends = Rule(on="turn_ends", effects=(does("draw"),))
    table = Table(
        texts={"bo": {"rules": (ends, Rule(on="turn_begins", effects=(does("draw", 2),)))}}
    )
    table.play("pass", draws="dud dud")
    table.play("skip", draws="dud")
    table.play("pass", draws="thug")
    assert (table.hand("p2"), table.question) == ("dud dud dud thug", "p1 ability")


# Hands, turns and locks


@pytest.mark.ruling("C62")
def test_only_those_who_swap_hands_learn_what_they_held():
    table = holding(does("swap_hands"), hand="thug", others=("bruiser dud", ""))
    table.play("play trick p2")
    assert (table.hand("p1"), table.hand("p2")) == ("bruiser dud", "thug")
    known = {
        seat: [[x["key"] for x in each["known"]] for each in table.match.view(seat)["players"]]
        for seat in ("p1", "p2", "p3")
    }
    assert known == {"p1": [[], ["thug"], []], "p2": [["bruiser", "dud"], [], []], "p3": [[]] * 3}
    assert "You now hold Bruiser and Dud" in story(table, "p1")
    assert "now hold" not in story(table, "p3")


@pytest.mark.ruling("C62")
def test_a_guarded_hand_cannot_be_swapped():
    table = holding(does("swap_hands"), others=("dud", "dud"), loot={"p2": "safe"})
    assert {x for x in table.moves if x.startswith("play")} == {"play trick p3"}


@pytest.mark.ruling("C59")
def test_missed_turns_do_not_add_up_and_nobody_wins_on_one():
    miss = does("skip_turn", 1, "rival")
    table = holding(
        miss, miss, who="/ judge /", what="/ ring /", where="/ nowhere /"
    )  # Bo has all three
    table.play("play trick p2")
    assert (table.question, table.winners) == ("p1 ability", [])
    table.play("skip", "pass", draws="dud")
    assert table.winners == ["p2"]


@pytest.mark.ruling("C60")
def test_a_locked_scene_is_neither_moved_nor_covered_until_its_lockers_turn():
    table = holding(does("lock_scene"), who="widow / cook / judge")
    table.play("play trick", "lock who midtown", "skip", draws="dud")
    assert not [x for x in table.moves if x.startswith("attempt who")]
    assert "Cook is locked" in table.refusal("attempt who uptown down")
    table.play("pass", "skip", draws="dud")
    assert len([x for x in table.moves if x.startswith("attempt who")]) == 4


@pytest.mark.ruling("C60")
def test_a_lock_stops_a_cards_move_but_not_a_big_shuffle():
    effects = does("lock_scene"), does("move_scene", column="who"), does("big_shuffle")
    table = holding(*effects, who="widow / cook /")
    table.play("play trick", "lock who uptown")
    assert table.moves == {"move who midtown down", "nothing"}
    table.play("nothing", draws="widow judge cook  will ring rope  pier club bank")
    assert table.match.state.locks == ()


# Secrets


def after_a_look(top, *more):
    table = holding(does("see_changes", 2), *more, AGAIN, hand="thug")
    table.play("play trick", draws=top)
    return table


@pytest.mark.ruling("C61")
def test_the_cards_that_are_seen_come_next_and_decide_the_odds():
    table = after_a_look("three minus")
    view = table.match.view("p1")
    assert [x["key"] for x in view["upcoming"]] == ["three", "minus"]
    assert view["prospects"]["attempt who midtown up"]["odds"]["success"] == 1
    table.attempt("who midtown up", draws="three judge")
    assert [x["key"] for x in table.match.view("p1")["upcoming"]] == ["minus"]
    table.play("skip", draws="dud")
    assert (
        table.match.view("p2")["prospects"]["attempt what midtown up"]["odds"]["success"] == 2 / 7
    )


@pytest.mark.ruling("C61")
def test_a_look_is_hidden_from_the_others_and_from_their_bots():
    one, other = after_a_look("three minus").match, after_a_look("shuffle zero").match
    for seat in ("p2", None):
        assert (one.view(seat), one.events(seat)) == (other.view(seat), other.events(seat))
        assert one.imagine(seat, 3).state == other.imagine(seat, 3).state
    assert game.masked(one, "p2") == game.masked(other, "p2")
    assert resample.guessed(one, "p2", 3).state == resample.guessed(other, "p2", 3).state
    assert len({one.imagine("p2", seed).state.upcoming for seed in range(9)}) > 1
    assert {one.imagine("p1", seed).state.upcoming for seed in range(9)} == {("three", "minus")}


@pytest.mark.ruling("C61")
@pytest.mark.parametrize(("top", "answer"), [("minus three", "accept"), ("three minus", "decline")])
def test_a_bot_discards_a_bad_card_that_it_has_seen(top, answer):
    table = holding(does("see_changes", 2), does("discard_change", may=True), AGAIN, **NEARLY)
    table.play("play trick", draws=top)
    assert best(table) == answer
    table.play(answer)
    assert table.match.state.upcoming[0] == "three"


@pytest.mark.parametrize(
    "effect",
    [
        does("draw", if_=A_GOON),
        does("draw", per=Count(count="in_hand", named="goon")),
        does("draw", cost=(does("discard_kind", kind="goon"),)),
        does("choose", options=(does("draw", if_=A_GOON), does("draw", 2, if_=A_GOON))),
    ],
)
def test_one_who_will_not_looks_like_one_who_cannot(effect):
    able = holding(effect, hand="thug", deck="dud")
    unable = holding(effect, hand="dud", deck="thug")
    for move in ("play trick", "decline"):
        assert move == "play trick" or (len(able.moves) > 1 and unable.moves == {"decline"})
        for table in (able, unable):
            table.play(move)
        for seat in ("p2", None):
            assert able.match.view(seat) == unable.match.view(seat)
            assert able.match.events(seat)[-4:] == unable.match.events(seat)[-4:]


def test_a_secret_amount_is_as_much_as_its_player_reveals():
    table = holding(does("draw", per=Count(count="matches")), **NEARLY)
    table.play("play trick")
    assert table.moves == {"reveal 2", "reveal 1", "decline"}
    table.play("reveal 1", draws="dud")
    assert table.hand("p1") == "dud"


def test_a_try_at_swapping_hands_does_not_see_the_rivals():
    effect = does("choose", options=(does("swap_hands"), does("draw")))
    cards = ["bruiser", "sarge", "sarge", "dud", "dud", "dud", "roadblock", "thug"]
    shown = set()
    for seed in range(6):
        Random(seed).shuffle(cards)
        table = holding(effect, hand="dud", others=(" ".join(cards[:2]),), deck=" ".join(cards[2:]))
        table.play("play trick")
        shown.add((best(table), table.match.view("p1")["main_move"]))
    assert len(shown) == 1


# By hand


def test_a_card_is_settled_by_hand_with_open_effects():
    table = holding(does("by_hand", text="The tallest draws two."))
    table.play("play trick")
    table.submit("p2", "apply_by_hand", draws="dud thug", do="draw", count="2")
    with pytest.raises(IllegalMove, match="is done to a rival"):
        table.submit("p1", "apply_by_hand", do="see_hand", who="you")
    table.play("settled")
    assert (table.hand("p2"), table.question) == ("dud thug", "p2 ability")


def test_no_scene_moves_by_hand_during_an_attempt():
    odd = card("Odd", "goon", does("by_hand", text="Shuffle."), strength=1)
    table = Table("odd", cards=[odd])
    table.play("attempt who midtown up", "goon odd for", draws="zero")
    table.submit("p1", "apply_by_hand", do="big_shuffle")
    table.play("settled")
    assert (table.column("who"), table.tally) == ("/ cook /", (1, False))


# Packs


@pytest.mark.slow
@pytest.mark.parametrize("page", ["effects.md", "games/shuffle-packs.md"])
def test_the_examples_load_and_have_words(page):
    blocks = re.findall(
        r"```yaml\n(game: shuffle.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL
    )
    assert blocks
    for text in blocks:
        assert all(map(wording.text, read_pack(game, text.encode(), "x.yaml").lasting.values()))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ("kind: loot, bonuses: [{influence: 1, per: matches}]", "would betray a secret"),
        ("kind: loot, bonuses: [{influence: 1, if: matches}]", "would betray a secret"),
        ("kind: action, effects: [{do: draw, if: [{count: matches, of: rival}]}]", "only your own"),
        ("kind: action, effects: [{do: discard_kind, kind: goon}]", "can only be a cost"),
        ("kind: action, cost: draw, effects: [draw]", "cannot be a cost"),
        ("kind: action, cost: [{do: discard, who: rival}], effects: [draw]", "Take out `who`"),
        (
            "kind: action, effects: [{do: draw, if: [{count: in_midtown, named: The Widw}]}]",
            "Widow",
        ),
        ("kind: action, effects: [{do: draw, per: {count: in_hand, named: gon}}]", "goon"),
        ("kind: goon, strength: 1, effects: [{do: draw, also: [lock_scene]}]", "No scene can move"),
        ("kind: loot, rules: [{on: robbed, effects: [move_scene]}]", "No scene can move"),
        ("kind: patrol, rules: [{on: turn_ends, effects: [draw]}]", "bears only on attempts"),
    ],
)
def test_a_faulty_card_is_refused(keys, problem):
    with pytest.raises(PackError, match=problem):
        read_pack(game, f"extends: rain-city\nnoir: [{{name: Odd, {keys}}}]".encode(), "x.yaml")


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("do: draw, who: rival, also: discard", "a rival draws 1 card and you discard 1 card"),
        (
            "do: nothing, cost: discard, otherwise: skip_turn",
            "you may discard 1 card; otherwise miss your next turn",
        ),
        ("do: draw, count: 2; discard", "draw 2 cards; then discard 1 card"),
        ("do: by_hand, text: 'Don''t; ever'", "settle this by hand: “Don't; ever”"),
    ],
)
def test_a_cell_of_effects_reads_as_it_was_meant(cell, text):
    sheet = f'Name,Kind,Effects\nDeal,action,"{cell}"'.encode()
    pack = read_pack(game, "extends: rain-city\nnoir: c.csv", "p.yaml", {"c.csv": sheet})
    assert wording.on_play(pack.card["deal"]) == text
