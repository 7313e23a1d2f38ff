"""Each check of the shared suite passes a sound game, and catches one that is broken on purpose."""

import itertools
from dataclasses import replace

import msgspec
import pytest

from backroom import testing
from backroom.engine import Interrupt, Result, move
from backroom.engine.hooks.encoding import Encoding
from backroom.testing import CHECKS, STYLES, Trial
from tests.engine.toy import game as toy
from tests.engine.toy.game import Haggle, Keep, Lead, State, Tax, Throw, Window, haggle

TICKS = itertools.count()


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("check", CHECKS)
def test_a_sound_game_passes(check, style):
    for players in haggle.player_counts:
        check(Trial(haggle, players, seed=players, style=style))


def unrepeatable_throw(self, m, outcome):
    m.state.dice = [next(TICKS)] * 3


def throw_from_the_seed(self, m, outcome):
    m.state.dice = list(m.key[:3])


def throw_outside_the_state(self, m, outcome):
    m.state.dice = Unsaved(outcome)


class Unsaved(list):
    """Dice that sell for more than a save can record."""

    def copy(self):
        return Unsaved(self[:])


def view_of_unsaved(self, m, seat):
    return {"lucky": isinstance(m.state.dice, Unsaved)}


def counting_view(self, m, seat):
    m.state.takings += 1
    return {"takings": 0, "dice": [], "card": None}


def counting_refusal(self, m, seat, text):
    m.state.takings += 1


def ask_the_richest(self, m):
    return (max(m.state.cards, key=m.state.cards.get),)


def redraw_everything(self, m, seat, seed):
    m.state.cards = {each: (card + 1) % 6 for each, card in m.state.cards.items()}


def finish_with(winners, scores, summary="Over."):
    return lambda m, folded: m.finish(Result(winners, dict.fromkeys(m.seats, scores), summary))


def write_every_card(self, m, seat, out):
    for n, card in enumerate(m.state.cards.values()):
        out.add("view", n, amount=card)


def odd_cards(m):
    return sum(card % 2 for card in m.state.cards.values()) % 2


class Picks:
    def __init__(self, choose):
        self.choose = choose


FAULTS = {
    "endless": ("ending", {(Haggle, "watch"): lambda *_: None}, "did not end"),
    "unknown winner": ("ending", {(toy, "close"): finish_with(["p9"], 1)}, "not all seats"),
    "wild score": ("ending", {(toy, "close"): finish_with([], 7)}, "from 0 to 1"),
    "no summary": ("ending", {(toy, "close"): finish_with([], 0, "")}, "no summary"),
    "crash": ("ending", {(Tax, "play"): lambda *_: 1 / 0}, "ZeroDivisionError"),
    "named invariant": (
        "invariants",
        {(Haggle, "broken"): lambda _, m: ["nothing is sold"] * (m.state.takings > 0)},
        "Broken invariants: nothing is sold",
    ),
    "no move": ("invariants", {(Tax, "moves"): lambda *_: []}, "every asked seat has a move"),
    "listed but unplayable": (
        "moves",
        {(Keep, "moves"): lambda *_: [move("sell"), move("pick")]},
        "listed move 'pick' failed",
    ),
    "listed twice": ("moves", {(Tax, "moves"): lambda *_: [move("tax")] * 2}, "listed twice"),
    "bare text": ("moves", {(Tax, "moves"): lambda *_: ["tax"]}, r"with move\(\)"),
    "unlisted decline": (
        "moves",
        {(Window, "interrupt"): lambda *_: Interrupt(move("skip"), False)},
        "'skip', is not listed",
    ),
    "refusal with an effect": ("moves", {(Haggle, "why_not"): counting_refusal}, "refused move"),
    "refusal that crashes": (
        "moves",
        {(Haggle, "why_not"): lambda _, m, seat, text: text.split()[0]},
        "raised IndexError",
    ),
    "dice of its own": ("seed", {(Throw, "resolve"): unrepeatable_throw}, r"state\.dice\[0\]"),
    "unsaved state": (
        "saves",
        {(Throw, "resolve"): throw_outside_the_state, (Haggle, "view"): view_of_unsaved},
        r"view\.lucky is True in one and False",
    ),
    "unlisted step": ("saves", {(Haggle, "steps"): (Lead,)}, "SaveError"),
    "shallow copy": (
        "clones",
        {(Haggle, "copy"): lambda _, s: State(s.takings, s.round, s.dice, s.cards)},
        "changed the original",
    ),
    "forgetful copy": (
        "clones",
        {(Haggle, "copy"): lambda _, s: State(0, s.round, s.dice.copy(), s.cards.copy())},
        "went another way",
    ),
    "view shows every hand": (
        "imagined_worlds",
        {(Haggle, "view"): lambda _, m, seat: {"cards": m.state.cards}},
        r"cannot know\. view\.cards",
    ),
    "moves show a hand": (
        "imagined_worlds",
        {(Tax, "moves"): lambda _, m, seat: [move("tax", m.state.cards["p1"])]},
        r"cannot know\. moves",
    ),
    "label shows a hand": (
        "imagined_worlds",
        {(Haggle, "label"): lambda _, m, *rest: str(m.state.cards)},
        "cannot know",
    ),
    "being asked shows a hand": ("imagined_worlds", {(Lead, "seats"): ask_the_richest}, "Who is"),
    "own card redrawn": ("imagined_worlds", {(Haggle, "redraw"): redraw_everything}, "view.card"),
    "a mask hides nothing": (
        "imagined_worlds",
        {(Haggle, "masked"): lambda self, m, seat: self.copy(m.state)},
        "state masked for",
    ),
    "no label": ("words", {(Haggle, "label"): lambda *_: ""}, "'lead' has no label"),
    "no event text": ("words", {(Haggle, "describe"): lambda *_: None}, "'dealt' has no text"),
    "no prompt": ("words", {(Haggle, "prompt"): lambda *_: ""}, "prompt for bank is empty"),
    "view text fails": ("words", {(Haggle, "view_text"): lambda _, v: v["hand"]}, "KeyError"),
    "view of another type": (
        "words",
        {(Haggle, "view_type"): msgspec.defstruct("View", [("card", str)])},
        "Expected `str`, got",
    ),
    "undeclared key": (
        "words",
        {(Haggle, "view_type"): msgspec.defstruct("View", [])},
        "differs from its type, View",
    ),
    "no recap": ("words", {(Haggle, "recap"): lambda *_: ""}, "recap"),
    "bare term": ("words", {(Haggle, "guide"): lambda *_: {"terms": {"Tax": ""}}}, "'Tax' has no"),
    "looking has an effect": ("words", {(Haggle, "view"): counting_view}, "Looking at the match"),
    "unlogged chance": ("replay", {(Throw, "resolve"): throw_from_the_seed}, "replay differs"),
    "bot invents a move": (
        "bots",
        {(Haggle, "player"): lambda *_: Picks(lambda *_: move("steal"))},
        "easy bot chose 'steal'",
    ),
    "secret in the tensor": (
        "observations",
        {(Encoding, "write"): write_every_card},
        r"What \w+ observes depends on something that it cannot know. view\[\d\] is",
    ),
    "secret in the view that is hashed": (
        "observations",
        {(Haggle, "view"): lambda _, m, seat: {"cards": m.state.cards}},
        "observes depends on something",
    ),
    "secret in the mask": (
        "observations",
        {(Lead, "moves"): lambda _, m, seat: [move("lead")] + [move("fold")] * odd_cards(m)},
        "actions depend on something",
    ),
    "tensor that is no number": (
        "observations",
        {(Encoding, "write"): lambda _, m, seat, out: out.add("view", 3, amount=float("nan"))},
        r"view\[3\] is not a number",
    ),
    "move that no actions make": (
        "observations",
        {
            (Encoding, "actions"): lambda *_: ["go"],
            (Encoding, "split"): lambda _, m, moves: [
                ("go",) * n for n in range(1, len(moves) + 1)
            ],
        },
        "as the start of another move",
    ),
    "bot with dice of its own": (
        "bots",
        {(Haggle, "player"): lambda *_: Picks(lambda m, seat, moves: moves[next(TICKS) % 2])},
        "disagree",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_caught_and_named(fault, monkeypatch):
    check, patches, message = FAULTS[fault]
    for (owner, name), broken in patches.items():
        monkeypatch.setattr(owner, name, broken)
    with pytest.raises(AssertionError, match=message):
        getattr(testing, f"check_{check}")(Trial(Haggle(), players=3, style="first"))


@pytest.mark.parametrize("fault", [x for x in FAULTS if FAULTS[x][0] in ("ending", "invariants")])
def test_one_playing_catches_what_either_check_of_a_whole_game_does(fault, monkeypatch):
    _, patches, message = FAULTS[fault]
    for (owner, name), broken in patches.items():
        monkeypatch.setattr(owner, name, broken)
    with pytest.raises(AssertionError, match=message):
        testing.check_whole_game(Trial(Haggle(), players=3, style="first"))


def test_every_check_has_a_fault_to_catch():
    assert {f"check_{check}" for check, *_ in FAULTS.values()} == {c.__name__ for c in CHECKS}


def test_a_failure_says_how_to_play_the_game_again(monkeypatch):
    monkeypatch.setattr(Tax, "play", lambda *_: 1 / 0)
    trial = Trial(haggle, players=1, seed=4, style="first")
    with pytest.raises(AssertionError) as failure:
        testing.check_invariants(trial)
    assert str(failure.value).splitlines()[1] == (
        "In Trial('haggle', players=1, seed=4, style='first'), "
        "at move 3 (the last were p1: lead; p1: sell; bank: tax)."
    )
    testing.check_words(replace(trial, longest=2))  # stops short of the fault
