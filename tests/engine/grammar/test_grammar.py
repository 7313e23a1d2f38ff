"""Conditions, costs, amounts, choices and triggers, their text and their checks."""

from random import Random

import pytest
from jsonschema import Draft7Validator

from backroom.engine import IllegalMove, PackError, grammar, load_match
from backroom.engine.grammar import Scope
from backroom.engine.grammar.triggers import LONGEST_CHAIN
from backroom.engine.packs import json_schema
from backroom.engine.packs.loader import read_pack
from tests.engine.grammar.duel import deck, duel, match_of

SIX = "[gain, gain, gain, gain, gain, gain]"
CHOICE = "{do: choose, options: [gain, {do: gain, count: 5, cost: {do: spend, count: 2}}, give]}"


def coins(m):
    return m.state.coins["p1"], m.state.coins["p2"]


def seen_by_rival(m):
    return m.waiting, m.prompt("p2"), m.view("p2"), m.events("p2"), m.forms("p2")


@pytest.mark.parametrize(
    ("effects", "after"),
    [
        ("[gain, {do: give, count: 2}]", (4, 5)),
        ("{do: gain, count: 2, per: coins}", (9, 3)),
        ("{do: gain, count: 2, per: coins, most: 5}", (8, 3)),
        ("[{do: spend, count: 3}, {do: gain, per: coins}]", (0, 3)),
        ("{do: gain, if: {count: coins, at_least: 3}, also: give}", (4, 4)),
        ("{do: gain, if: {count: coins, at_least: 4}, also: gain, otherwise: give}", (3, 4)),
        ("{do: gain, if: [coins, {count: coins, of: rival, at_most: 2}]}", (3, 3)),
        ("{do: gain, if_any: [{count: coins, at_most: 0}, {count: coins, of: rival}]}", (4, 3)),
        ("{do: gain, count: 9, cost: {do: spend, count: 4}, otherwise: give}", (3, 4)),
    ],
)
def test_effects_that_ask_nothing(effects, after):
    m = match_of(effects)
    assert (coins(m), m.waiting) == (after, ("p2",))


@pytest.mark.parametrize(
    ("effects", "answers", "after"),
    [
        ("{do: gain, count: 5, cost: {do: spend, count: 2}, also: give}", ["accept"], (6, 4)),
        ("{do: gain, count: 5, cost: spend, otherwise: give}", ["decline"], (3, 4)),
        ("{do: gain, per: coins, cost: spend}", ["accept"], (4, 3)),
        ("{do: gain, may: true}", ["accept"], (4, 3)),
        (CHOICE, ["option 2"], (6, 3)),
        (CHOICE.replace("choose,", "choose, count: 2,"), ["option 3", "option 1"], (4, 4)),
        ("{do: gain, if: gems, cost: spend, count: 4}", ["accept", "accept"], (6, 3)),
        ("{do: gain, if: gems, otherwise: give}", ["decline"], (3, 4)),
        ("{do: gain, count: 3, per: gems}", ["reveal 2"], (9, 3)),
        ("{do: gain, count: 3, per: gems, also: give}", ["decline"], (3, 4)),
    ],
)
def test_effects_that_ask_survive_a_save_at_each_question(effects, answers, after):
    m = match_of(effects)
    for answer in answers:
        m = load_match(m.save(), game=duel)
        assert all(m.label("p1", each) for each in m.moves("p1"))
        assert set(m.moves("p1")) <= set(grammar.MOVES)
        m.play("p1", answer)
    assert (coins(m), m.waiting) == (after, ("p2",))


def test_an_option_that_cannot_be_paid_for_is_not_offered():
    m = match_of(CHOICE, coins=1)
    assert m.moves("p1") == ["option 1", "option 3"]
    with pytest.raises(IllegalMove, match="cannot pay"):
        m.play("p1", "option 2")


@pytest.mark.parametrize(
    "effects",
    [
        "{do: gain, if: gems}",
        "{do: gain, if_any: [{count: gems, at_most: 0}, {count: coins, at_least: 9}]}",
        "{do: gain, per: gems}",
        "{do: gain, cost: sell_gem}",
        "{do: choose, options: [{do: gain, if: gems}, {do: give, cost: sell_gem}]}",
    ],
)
def test_a_rival_cannot_tell_a_player_who_cannot_from_one_who_will_not(effects):
    has, lacks = match_of(effects, gems=2), match_of(effects, gems=0)
    assert has.moves("p1") != lacks.moves("p1")
    assert seen_by_rival(has) == seen_by_rival(lacks)
    for m in (has, lacks):
        m.play("p1", "decline")
    assert seen_by_rival(has) == seen_by_rival(lacks)


def test_every_and_limit_count_the_times_that_the_condition_holds():
    m = match_of(rules="{on: turn begins, every: 2, limit: 2, if: coins, effects: gain}")
    seen = []
    for _ in range(7):
        seen.append(coins(m)[0])
        m.play("p1", "pass")
        m.play("p2", "pass")
    assert seen == [3, 4, 4, 5, 5, 5, 5]


@pytest.mark.parametrize("gate", ["may: true", "cost: spend", "if: gems"])
def test_an_offer_that_is_declined_does_not_use_up_its_limit(gate):
    m = match_of(rules=f"{{on: turn begins, limit: 1, effects: {{do: give, count: 5, {gate}}}}}")
    for seat, answer in [("p1", "decline"), ("p2", "decline"), ("p1", "accept"), ("p2", "decline")]:
        m = load_match(m.save(), duel)
        m.play(seat, answer)
        m.play(seat, "pass")
    assert (coins(m)[1], "accept" in m.moves("p1")) == (8, False)


def test_two_offers_on_one_event_share_their_limit():
    m = match_of(rules="{on: gains, limit: 1, effects: {do: spend, may: true}}")
    held = [grammar.Held(Scope("p1", "Ace", x), 0, m.pack.cards[0].rules[0]) for x in "abc"]
    grammar.fire(m, held)
    m.advance(None, None)
    m.play("p1", "decline")
    m.play("p1", "accept")
    assert (coins(m), "accept" in m.moves("p1")) == ((2, 3), False)


def test_rules_that_trigger_each_other_act_once_each_in_a_chain():
    m = match_of("gain", "[{on: gains, effects: give}, {on: gains, effects: gain}]")
    assert coins(m) == (6, 5)
    m.play("p2", "play ace")  # a new chain
    assert coins(m) == (8, 8)


def test_a_chain_has_a_longest_length():
    m = match_of("gain", f"[{', '.join(['{on: gains, effects: [gain, give]}'] * 300)}]")
    assert sum(coins(m)) == 7 + 2 * LONGEST_CHAIN


@pytest.mark.parametrize("seed", range(20))
def test_any_cards_that_pass_the_checks_play_to_the_end(seed):
    rng = Random(seed)

    def effect(depth):
        keys = [f"do: {rng.choice(['gain', 'give', 'nothing'])}"]
        if depth and rng.random() < 0.3:
            keys = ["do: choose", f"options: [gain, {{do: give, also: {effect(depth - 1)}}}]"]
        keys += rng.sample(["if: gems", "cost: spend", "if_any: coins", "may: yes"], 2)
        keys += [f"{x}: {effect(depth - 1)}" for x in ("also", "otherwise") if depth]
        return f"{{{', '.join(keys)}}}"

    m = match_of(effect(1), f"[{{on: gains, effects: {effect(1)}}}]")
    while not m.result:
        m.play(seat := m.waiting[0], rng.choice(m.moves(seat)))
    assert m.result.finished
    assert all(event["text"] for event in m.events(None))


def test_a_card_settled_by_hand_shows_its_words_and_is_applied_openly():
    m = match_of("{do: by hand, text: Take what you are owed.}")
    assert "Take what you are owed." in m.prompt("p2")
    [form] = m.forms("p1")
    assert form.needs_agreement
    m.submit("p1", form.name, {"do": "gain", "count": 4})
    assert m.events("p2")[-1]["text"] == "Ace: Player 1 applies by hand “gain 4 coins”."
    m = load_match(m.save(), game=duel)
    m.play("p1", "settled")
    assert (coins(m), m.forms("p1")) == ((7, 3), [])


def test_a_bot_judges_by_trying_and_leaves_the_match_as_it_was():
    def value(world):
        return world.state.coins["p1"] - world.state.coins["p2"]

    def answer(world, seat, moves):
        return grammar.best_answer(world, seat, moves, value, answer)

    m = match_of(CHOICE)
    assert answer(m, "p1", m.moves("p1")) == "option 2"
    assert coins(m) == (3, 3)
    m = match_of()
    assert coins(
        grammar.try_effects(m, Scope("p1", "Ace"), deck(CHOICE).cards[0].effects, answer)
    ) == (6, 3)
    assert (coins(m), m.state.turns) == ((3, 3), 1)


@pytest.mark.parametrize(
    ("effects", "text"),
    [
        (
            "{do: gain, count: 8, per: coins}",
            "gain 8 coins for each of your coins, up to 20 in all",
        ),
        ("[gain, give]", "gain 1 coin, then your rival gains 1 coin"),
        ("{do: gain, per: coins, most: 3}", "gain 1 coin for each of your coins, up to 3 in all"),
        (
            "[{do: gain, if: {count: coins, at_most: 0}, otherwise: spend}, give]",
            "if you have no coins, gain 1 coin; otherwise spend 1 coin. "
            "Then your rival gains 1 coin",
        ),
        (
            "{do: gain, if: {count: gems, at_least: 2}, cost: spend, count: 3}",
            "if you reveal that you have at least 2 gems, you may spend 1 coin; "
            "if you do, gain 3 coins",
        ),
        (
            CHOICE,
            "choose one: gain 1 coin; or spend 2 coins, then gain 5 coins; "
            "or your rival gains 1 coin",
        ),
    ],
)
def test_an_effects_text(effects, text):
    assert grammar.effects_text(duel.grammar, deck(effects).cards[0].effects) == text


def test_a_rules_text():
    [rule] = deck(rules="{on: gains, if: coins, every: 3, limit: 1, effects: give}").cards[0].rules
    assert grammar.rule_text(duel.grammar, rule) == (
        "when you gain coins, if you have at least 1 coin (every third time, once a game): "
        "your rival gains 1 coin"
    )


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ({"effects": "gian"}, "line 3: .*did you mean 'gain'"),
        ({"effects": "{do: gain, per: coin}"}, "did you mean 'coins'"),
        ({"effects": "{do: choose, options: gain}"}, "at least two `options`"),
        ({"effects": "{do: gain, options: [gain, give]}"}, "need `do: choose`"),
        ({"effects": "{do: gain, cost: give}"}, "cannot be a cost. Choose from: spend, sell_gem"),
        ({"effects": "{do: gain, cost: [spend, spend]}"}, "twice"),
        ({"effects": "{do: gain, cost: {do: spend, count: -1}}"}, "`count` of 1 or more"),
        ({"effects": "{do: gain, otherwise: give}"}, "never happens"),
        ({"effects": "{do: gain, if: {count: coins, at_least: 3, at_most: 2}}"}, "never holds"),
        ({"effects": "{do: gain, if: {count: gems, of: rival}}"}, "only your own"),
        ({"effects": "{do: gain, if: {count: coins, at_least: 0}}"}, "always holds"),
        ({"effects": f"[{', '.join([f'{{do: gain, also: {SIX}}}'] * 6)}]"}, "up to 40 effects"),
        ({"effects": "by hand"}, "needs the card’s words"),
        ({"effects": "{do: gain, also: " * 4 + "gain" + "}" * 4}, "up to 4 deep"),
        ({"rules": "{on: gains, if: gems, effects: gain}"}, "line 4: .*would betray a secret"),
    ],
)
def test_a_mistake_is_named_with_its_line(written, told):
    with pytest.raises(PackError, match=told):
        deck(**written)


def test_a_spreadsheet_holds_the_same_effects():
    sheet = b'Name,Effects\nAce,"do: gain, per: coins, if: gems; do: give"\nTwo,gain; give\n'
    ace, two = read_pack(duel, "cards: cards.csv", "d.yaml", {"cards.csv": sheet}).cards
    assert ace == deck("[{do: gain, per: coins, if: gems}, give]").cards[0]
    assert [each.do for each in two.effects] == ["gain", "give"]


def test_the_schema_knows_the_games_words_and_the_short_forms():
    schema = Draft7Validator(json_schema.schema(duel))

    def fits(effect):
        return schema.is_valid({"cards": [{"name": "Ace", "effects": [effect]}]})

    assert fits({"do": "gain", "per": "coins", "if": ["gems"], "also": "give"})
    assert not fits({"do": "gain", "per": "cats"})
    assert not fits("steal")
