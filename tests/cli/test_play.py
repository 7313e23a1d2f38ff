from pathlib import Path

import pytest

from backroom import load_match
from backroom.bots import turn_policy
from tests.engine.toy.game import Haggle, Lead, Prefers

PLAY = "play haggle --seed 1 --save game.json"
TAXED = f"{PLAY} --bot bank=normal"
TWO_PEOPLE = f"{PLAY} --seat p1 --seat p2"


def saved():
    return load_match(Path("game.json").read_bytes())


def story():
    """What has happened since the deal."""
    return [event["text"] for event in saved().events(None) if event["kind"] != "dealt"]


def test_a_whole_game_by_numbers(backroom):
    status, out, err = backroom(f"{PLAY} --option head_start=99", *["1"] * 99)
    assert (status, err) == (0, "")
    assert "The Bank: easy bot. Player 1: you. Player 2: normal bot." in out
    assert "  2  Pick die 1  [pick 1]\n" in out
    assert "The traders win." in out
    assert saved().result.winners == ["p1", "p2"]


def test_bots_alone_play_to_the_end(backroom):
    assert "p1>" not in backroom(f"{PLAY} --bot p1=normal").out
    assert saved().result.finished


def test_a_person_can_take_any_seat(backroom):
    out = backroom(f"{PLAY} --seat bank --bots normal", "tax").out
    assert "The Bank: you. Player 1: normal bot." in out
    assert "tax bank" in story()


@pytest.mark.parametrize("line", ["pick 1, pick 3, reroll", "PICK  1,4 , Reroll,", "2, 4, reroll"])
def test_several_parts_are_typed_with_commas(backroom, line):
    backroom(PLAY, "lead", line)
    assert len(saved().events(None)[-1]["data"]["faces"]) == 2


def test_numbers_need_no_commas(backroom):
    backroom(PLAY, "lead", "2 4")
    assert saved().step.picked == (0, 2)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("pick 1, pick 1", "'pick 1' is not a move now"),
        ("pick 1, reroll, sell", "must come last"),
        ("reroll", "Pick some dice first."),
        ("0", "Choose from 1 to 4."),
        ("9" * 5_000, "Choose from 1 to 4."),
        ("x" * 67_000, "at most 66,000"),
        ("", "Type the number of a move"),
        (",", "empty"),
        ("go", "No bot can answer"),
        ("seat bank", "No person's seat 'bank'"),
        ("form sai", "did you mean 'say'?"),
        ("log x", "log and a number"),
        ("interrupts often", "No setting 'often'"),
        ("help zzz", "No term 'zzz'"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refused_line_says_why_and_changes_nothing(backroom, line, reason):
    assert reason in backroom(PLAY, "lead", line).out
    assert saved().moves_made == 1


def test_help_terms_log_recap_and_look(backroom, monkeypatch):
    def answer(line):
        return backroom(PLAY, line).out.split("p1> ")[1].partition("\n")[2]

    backroom(PLAY, "lead")
    assert "take back the last move" in answer("help")
    assert answer("terms") == "Takings, Secret card\n"
    assert answer("help CARD") == answer("secret card") == "Secret card: Counts at the end.\n"
    assert answer("log 1") == f"{story()[-1]}\n"
    assert answer("recap") == saved().recap("p1")
    assert "Takings 0, dice" in answer("look")
    assert answer("rules") == "Sell what you roll.\n"
    monkeypatch.setattr(Haggle, "guide", lambda *_: {"premise": "Dusk.", "how_to_play": ["Sell."]})
    assert answer("rules") == "Dusk.\n\n- Sell.\n"
    assert answer("terms") == "This game lists no terms.\n"


class TestForms:
    def test_fields_are_asked_in_turn_until_each_is_good(self, backroom):
        out = backroom(PLAY, "forms", "form say", "", "Hello, 1, undo", "loud", "1").out
        assert "form say        Say something" in out
        assert "Words is missing." in out
        assert story() == ["say p1 Hello, 1, undo shout"]

    def test_they_are_pointed_out_where_there_is_only_one_move(self, backroom):
        assert "[form" not in backroom(PLAY, "lead").out
        out = backroom(PLAY, "pick 1, reroll", "").out
        assert "Say something  [form say]" in out
        assert "[form fix]" not in out
        assert "sold p1" in story()

    def test_words_stay_plain_text(self, backroom):
        out = backroom(PLAY, "say", "\x1b[2J", "[red]x[/] :smile:", "").out
        assert "say p1 [red]x[/] :smile: mutter" in out
        assert "\x1b" not in out

    def test_ctrl_c_leaves_the_form_and_not_the_game(self, backroom):
        backroom(PLAY, "say", KeyboardInterrupt(), "lead")
        assert story()[0] == "lead p1"

    def test_a_correction_is_confirmed_and_logged(self, backroom):
        backroom(PLAY, "fix", "8", "n", "fix", "13", "y", "fix", "9", "y")
        assert story() == [
            "Correction: Player 1 overruled the rules (Set the takings).",
            "fix p1 9",
        ]

    def test_real_dice_are_typed_at_the_prompt(self, backroom):
        out = backroom(PLAY, "real_dice", "y", "lead", "1", "6 5 4", "pick 1, reroll", "1").out
        assert "This roll is 3 dice, not 1." in out
        assert saved().state.dice == [1, 5, 4]

    def test_enter_lets_the_table_roll(self, backroom):
        backroom(PLAY, "real_dice", "y", "lead", "")
        assert "sell" in saved().moves("p1")


class TestUndo:
    def test_a_move_without_chance_goes_back_quietly(self, backroom):
        backroom(PLAY, "lead", "pick 1", "pick 2", "undo", "undo")
        assert saved().step.picked == ()
        assert len(story()) == 2

    def test_the_bots_moves_go_back_too_and_the_story_is_told_again(self, backroom):
        out = backroom(PLAY, "lead", "sell", "undo", "sell").out
        assert out.count("waive bank") == 2
        assert story().count("waive bank") == 1

    def test_across_chance_it_asks_takes_a_new_seed_and_is_logged(self, backroom):
        backroom(PLAY, "lead", "undo", "n")
        key = saved().key
        assert len(story()) == 2
        backroom(PLAY, "pick 1", "reroll", "undo", "y")
        assert saved().key != key
        assert story()[2:] == [
            "Undo: Player 1 took back the choice that led to “rolled p1 [4]”. "
            "Rolls and draws start afresh."
        ]

    def test_a_second_undo_neither_hides_the_first_nor_restores_the_seed(self, backroom):
        backroom(PLAY)
        key = saved().key
        backroom(PLAY, "lead", "pick 1", "reroll", "undo", "y", "undo")
        assert saved().step.picked == ()
        assert story()[-1].startswith("Undo:")
        assert saved().key != key

    def test_there_may_be_nothing_to_take_back(self, backroom):
        assert "nothing to take back" in backroom(PLAY, "undo").out


class TestInterrupts:
    @pytest.mark.parametrize(
        ("flags", "lines", "windows"),
        [
            ("", ["lead", "sell"], 1),
            ("", ["go"], 0),
            ("--interrupts never", ["lead", "sell"], 0),
            ("--interrupts always", ["go"], 1),
            ("", ["interrupts always", "go"], 1),
            ("", ["cut", "go", "", "go"], 1),
        ],
    )
    def test_a_window_is_offered_as_the_person_wants(self, backroom, flags, lines, windows):
        assert backroom(f"{TAXED} {flags}", *lines).out.count("Window?") == windows
        assert "tax bank" in story()

    def test_a_window_that_was_offered_is_still_there_after_a_restart(self, backroom):
        backroom(TAXED, "cut", "go")
        backroom(PLAY, "grumble")
        assert "grumble p1" in story()


class TestBots:
    def test_they_wait_on_a_shared_question_until_let_go(self, backroom):
        assert "Let a bot answer first  [go]" in backroom(PLAY).out
        assert story() == []
        backroom(PLAY, "go")
        assert story()[0] == "lead p2"

    def test_they_never_bind_a_person(self, backroom, monkeypatch):
        monkeypatch.setattr(Lead, "seats", lambda *_: ("p2",))
        backroom(f"{PLAY} --bots easy")
        assert story().count("lead p2") == 3

    def test_they_may_bind_a_team_of_bots(self, backroom):
        backroom(f"{PLAY} --seat bank")
        assert story()[0].startswith("fold")

    def test_a_team_of_bots_keeps_to_the_moves_of_a_bounded_match(self, backroom, monkeypatch):
        monkeypatch.setattr(Haggle, "player", lambda *_: Prefers("dawdle"))
        assert "without you" not in backroom(f"{PLAY} --seat bank").out
        assert not saved().options.bounded
        assert story()[0].startswith("lead")

    def test_they_rest_when_they_go_round_in_circles(self, backroom, monkeypatch):
        monkeypatch.setattr(Lead, "seats", lambda *_: ("p2",))  # beside a person, it may dawdle
        monkeypatch.setattr(Haggle, "player", lambda *_: Prefers("dawdle"))
        monkeypatch.setattr(turn_policy, "LONGEST_STREAK", 10)
        assert "without you" in backroom(PLAY, "go").out
        assert len(story()) == 21


class TestSeveralPeople:
    def test_each_sees_their_own_card_only_after_the_keyboard_is_passed(self, backroom):
        out = backroom(TWO_PEOPLE, "", "seat p2", "", "", "lead").out
        before, first, second = out.split("Pass the keyboard to Player ")
        one, two = (f"dealt {seat} {card}" for seat, card in saved().state.cards.items())
        assert [one in part for part in (before, first, second)] == [False, True, False]
        assert [two in part for part in (before, first, second)] == [False, False, True]
        assert story()[0] == "lead p2"

    def test_a_move_that_binds_the_team_needs_agreement(self, backroom):
        assert "Do you all agree?" in backroom(TWO_PEOPLE, "", "fold", "").out
        assert saved().result is None
        backroom(TWO_PEOPLE, "", "fold", "maybe", "y")
        assert saved().result.winners == ["bank"]


class TestSaving:
    @pytest.mark.parametrize("stop", [[], [KeyboardInterrupt()], ["quit"]])
    def test_stopping_after_every_move_gives_the_same_game(self, backroom, stop):
        flags = "--bot bank=random --bot p2=random"
        lines = ["lead", "pick 2", "reroll", "sell"]
        backroom(f"play haggle --seed 1 --save whole.json {flags}", *lines)
        backroom(f"{PLAY} {flags}")
        for line in lines:
            status, out, _ = backroom("play haggle --save game.json", line, *stop)
            assert status == 0
            assert out.endswith("Saved. To go on: backroom play haggle --save game.json\n")
        assert Path("game.json").read_bytes() == Path("whole.json").read_bytes()

    def test_ctrl_c_while_a_bot_thinks_keeps_the_persons_move(self, backroom, monkeypatch):
        def interrupted(*_):
            raise KeyboardInterrupt

        monkeypatch.setattr(Haggle, "player", interrupted)
        assert backroom(PLAY, "lead", "sell").status == 0
        assert story()[-1] == "sold p1"

    def test_a_failed_write_leaves_the_old_save_and_no_litter(self, backroom, monkeypatch):
        def disk_full(_):
            raise OSError(28, "No space left on device")

        def fill_the_disk():
            monkeypatch.setattr("os.fsync", disk_full)
            return "sell"

        status, _, err = backroom(PLAY, "lead", fill_the_disk)
        assert (status, err) == (1, "Error: Cannot save to game.json: No space left on device.\n")
        assert saved().moves_made == 1
        assert not list(Path().glob(".backroom-*"))

    def test_another_terminals_progress_is_not_overwritten(self, backroom):
        def play_elsewhere():
            Path("other").write_text("theirs")
            Path("other").replace("game.json")
            return "lead"

        assert "changed by another program" in backroom(PLAY, play_elsewhere).err
        assert Path("game.json").read_text() == "theirs"

    def test_a_file_with_something_else_in_it_is_left_alone(self, backroom):
        Path("game.json").write_text("My diary")
        assert "not a save" in backroom(PLAY).err
        assert Path("game.json").read_text() == "My diary"

    def test_new_does_not_overwrite_a_game(self, backroom):
        backroom(PLAY, "lead")
        assert "already holds a game" in backroom(f"{PLAY} --new").err
        assert saved().moves_made == 1

    def test_a_save_made_from_python_can_be_played_on(self, backroom):
        backroom(PLAY, "lead")
        Path("game.json").write_bytes(saved().save())
        backroom(PLAY, "sell")
        assert story()[-1] == "waive bank"

    def test_the_last_unfinished_game_is_offered(self, backroom):
        backroom("play haggle", "lead")
        resumed = backroom("play haggle", "").out
        assert resumed.startswith("Resume your game of")
        assert "Keep?" in resumed
        assert "Keep?" not in backroom("play haggle", "n", "fold", "y").out
        assert "Resume" not in backroom("play haggle").out
        assert "Resume" not in backroom("play haggle --new").out
        assert len(list(Path("data/terminal/haggle").iterdir())) == 4

    def test_a_damaged_last_game_is_kept_and_a_new_one_begins(self, backroom):
        backroom("play haggle")
        (damaged,) = Path("data/terminal/haggle").iterdir()
        damaged.write_text("{")
        out = backroom("play haggle").out
        assert "cannot be resumed" in out
        assert "Lead?" in out
        assert damaged.read_text() == "{"
