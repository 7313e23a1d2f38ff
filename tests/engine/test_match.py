import json

import pytest

from backroom import IllegalMove, SetupError, new_match
from backroom.engine.saves.replay import replay
from tests.engine.toy import after_rolling, at_the_window, haggle, play_out, start


def refusal(match, *args, **kwargs):
    """Why the move is refused, having made sure that the refusal changes nothing."""
    before = match.save()
    with pytest.raises(IllegalMove) as error:
        match.play(*args, **kwargs)
    assert match.save() == before
    return str(error.value)


def test_a_game_is_played_to_its_result():
    match = start(head_start=99)
    assert (match.seats, match.waiting) == (("bank", "p1", "p2"), ("p1", "p2"))
    play_out(match)
    assert match.waiting == ()
    assert match.result.winners == ["p1", "p2"]
    assert match.prompt(None) == "The traders win."
    assert refusal(match, "p1", "lead") == "The game is over."


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        ("p2", "sell", "It is not your turn. Keep?"),
        ("p1", "lead", "'lead' is not a move now. Keep?"),
        ("p1", "reroll", "Pick some dice first."),
        ("P1", "sell", "No seat 'P1'; did you mean 'p1'?"),
        ("p1", None, "A move is a text, or a list of texts."),
        ("p1", ["sell", 3], "A move is a text, or a list of texts."),
        ("p1", [], "The list of moves is empty."),
    ],
)
def test_a_refusal_gives_its_reason(seat, move, reason):
    assert refusal(after_rolling(1, 2, 3), seat, move) == reason


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": 0}, "takes 1 to 3 players, not 0"),
        ({"players": True}, "not True"),
        ({"players": "2"}, "not '2'"),
        ({"options": {"headstart": 1}}, "did you mean 'head_start'"),
        ({"options": {"head_start": 100}}, "from 0 to 99"),
        ({"options": ["bounded"]}, "Give each option by name"),
        ({"pack": "markt"}, "did you mean 'market'"),
    ],
)
def test_a_match_that_cannot_be_set_up_says_why(arguments, message):
    with pytest.raises(SetupError, match=message):
        new_match(haggle, **arguments)


def test_looking_through_an_unknown_seat_is_refused():
    match = start()
    for look in (match.moves, match.view, match.events, match.forms, match.prompt):
        with pytest.raises(SetupError, match="No seat 'p9'"):
            look("p9")


def test_changing_what_was_handed_out_leaves_the_match_alone():
    match = after_rolling(1, 2, 3)
    before = match.save(), match.moves("p1")
    match.moves("p1").clear()
    match.view("p1")["dice"].clear()
    match.events("p1")[-1]["data"]["faces"].clear()
    assert (match.save(), match.moves("p1")) == before


class TestQuestions:
    def test_only_an_asked_seat_has_a_question(self):
        match = after_rolling(1, 2, 3)
        assert match.question("p1") is not None
        assert (match.question("p2"), match.moves("p2")) == (None, [])

    def test_an_answer_to_an_old_question_is_refused(self):
        match = after_rolling(1, 2, 3)
        asked = match.question("p1")
        match.play("p1", "pick 1", question=asked)
        assert "no longer stands" in refusal(match, "p1", "pick 2", question=asked)

    def test_answers_that_cross_both_count(self):
        match = at_the_window()
        asked = {seat: match.question(seat) for seat in match.waiting}
        for seat, question in asked.items():
            match.play(seat, "grumble", question=question)
        assert [event["kind"] for event in match.events(None)[-3:]] == ["grumble"] * 3

    def test_a_question_asked_again_has_a_new_id_for_whoever_answered(self):
        match = start(bounded=False)
        mine, theirs = match.question("p1"), match.question("p2")
        match.play("p1", "dawdle")
        assert match.question("p1") > mine
        assert match.question("p2") == theirs

    def test_an_id_does_not_count_other_seats_questions(self):
        quick, slow = after_rolling(1, 2, 3), after_rolling(1, 2, 3)
        slow.play("p1", ["pick 1", "pick 2", "reroll"])
        for match in (quick, slow):
            match.play("p1", "sell")
        assert quick.question("bank") == slow.question("bank") == 1

    def test_a_form_leaves_the_question_standing(self):
        match = after_rolling(1, 2, 3)
        asked = match.question("p1")
        for seat in ("p1", "p2"):
            match.submit(seat, "say", {"text": "Hm."})
        assert match.question("p1") == asked

    def test_a_window_says_how_to_decline_and_for_whom_it_is_urgent(self):
        match = at_the_window()
        assert match.interrupt("p1").decline == "pass"
        assert [match.interrupt(seat).urgent for seat in match.waiting] == [True, False, False]
        assert match.interrupt("bank") is None
        assert start().interrupt("p1") is None


class TestParts:
    def test_parts_at_once_equal_parts_one_by_one(self):
        together, apart = after_rolling(1, 2, 3), after_rolling(1, 2, 3)
        together.play("p1", ["pick 1", "pick 3", "reroll"])
        for part in ("pick 1", "pick 3", "reroll"):
            apart.play("p1", part)
        assert together.save() == apart.save()

    def test_one_bad_part_undoes_the_rest(self):
        assert "'pick 1' is not" in refusal(after_rolling(1, 2, 3), "p1", ["pick 1", "pick 1"])

    def test_going_on_past_a_roll_is_refused_the_same_way_whatever_would_follow(self):
        match = after_rolling(1, 2, 3)
        reasons = {refusal(match, "p1", ["pick 1", "reroll", last]) for last in ("sell", "fly")}
        assert reasons == {"'reroll' leads to a roll, a draw or a reveal: it must come last."}


class TestSecrets:
    def test_an_event_has_a_private_half_for_its_seat_alone(self):
        match = start()
        card = match.state.cards["p1"]
        assert match.events("p1")[0]["data"] == {"seat": "p1", "card": card}
        assert match.events("p2")[0] == match.events(None)[0]
        assert match.events(None)[0]["text"] == "dealt p1"

    def test_the_latest_events_can_be_of_some_kinds_only(self):
        events = list((match := start()).latest_events())
        dealt = [each for each in events if each[1] == "dealt"]
        assert [] != dealt == list(match.latest_events(["dealt"]))
        assert list(match.latest_events(["no such kind"])) == []

    def test_the_latest_events_are_public_and_shared_by_copies(self):
        match = start()
        public = [(each["n"], each["kind"], each["data"]) for each in match.events(None)]
        assert match.events("p1") != match.events(None)
        assert json.dumps(list(match.latest_events())) == json.dumps(public[::-1])
        assert next(match.imagine("p1", 1).latest_events())[2] is next(match.latest_events())[2]

    def test_events_are_numbered_from_one(self):
        match = after_rolling(1, 2, 3)
        assert [event["n"] for event in match.events("p1")] == [1, 2, 3, 4]
        assert match.events("p1", since=3) == match.events("p1")[3:]
        assert match.events("p1", since=99) == []
        assert match.events("p1", since=-5) == match.events("p1")

    def test_an_imagined_world_holds_no_seed_script_or_other_seats_secrets(self):
        match = start(players=3)
        match.script = [(6, 6, 6)]
        world = match.imagine("p1", seed=1)  # even the match's own seed
        saved = json.loads(world.save())
        assert world.key != match.key
        assert world.script == []
        assert list(saved["log"]["secrets"]) == ["p1"]
        assert saved["log"]["inputs"] == []

    def test_matches_that_look_alike_to_a_seat_give_it_the_same_imagined_world(self):
        one = start(players=3, seed=0)
        others = (start(players=3, seed=seed) for seed in range(1, 99))
        other = next(m for m in others if m.view("p1") == one.view("p1") and m.state != one.state)
        assert one.imagine("p1", 5).save() == other.imagine("p1", 5).save()

    def test_each_imagined_world_has_other_hands_and_other_dice(self):
        match, hands, rolls = start(), set(), set()
        for seed in range(40):
            world = match.imagine("p1", seed)
            world.play("p1", "lead")
            hands.add(world.state.cards["p2"])
            rolls.add(tuple(world.state.dice))
        assert hands == set(range(6)) - {match.state.cards["p1"]}
        assert len(rolls) > 30


class TestUndo:
    def test_no_question_id_is_used_again(self):
        match = after_rolling(1, 2, 3)
        earlier = match.clone()
        match.play("p1", "pick 1")
        assert match.rewound(earlier).question("p1") > match.question("p1")

    def test_the_future_is_kept_unless_chance_lies_between(self):
        match = after_rolling(1, 2, 3)
        earlier = match.clone()
        match.play("p1", "pick 1")
        assert match.rewound(earlier).key == match.key
        match.play("p1", "reroll")
        assert match.rewound(earlier).key != match.key


def test_a_bounded_game_stops_unfinished_at_its_cap(monkeypatch):
    monkeypatch.setattr(haggle, "move_cap", 4)
    stopped = play_out(start()).result
    assert (stopped.finished, stopped.winners) == (False, [])
    assert play_out(start(bounded=False)).result.finished


def test_a_new_seat_joins_the_standing_question():
    match = start()
    asked = match.question("p1")
    assert match.add_seat() == "p3"
    assert match.waiting == ("p1", "p2", "p3")
    assert match.question("p1") == asked
    with pytest.raises(IllegalMove, match="over"):
        play_out(match).add_seat()


def test_replay_follows_forms_notes_seats_and_real_dice():
    match = start()
    match.submit("p1", "real_dice", {"on": True})
    match.add_seat()
    match.play("p1", "lead")
    match.submit("p1", "dice", {"faces": "6 5 4"})
    match.note("A pause for tea.")
    match.play("p1", ["pick 3", "reroll", "roll"])
    match.submit("p2", "fix", {"takings": 7})
    *_, last = replay(match)
    assert (last.state, last.stack) == (match.state, match.stack)
    assert last.events("p1") == match.events("p1")


def test_a_very_long_log_is_copied_read_and_saved():
    match = start(bounded=False)
    for _ in range(20_000):
        match.play("p1", "dawdle")
    assert len(match.clone().events("p1")) == 20_002
    assert match.save().count(b"dawdle") == 40_000


def test_a_second_undo_does_not_bring_back_a_seed_whose_roll_was_seen():
    first = after_rolling(1, 2, 3)
    picked = first.clone()
    picked.play("p1", "pick 1")
    rolled = picked.clone()
    rolled.play("p1", "reroll")
    once = rolled.rewound(picked)
    twice = once.rewound(first)
    assert twice.key != rolled.key
