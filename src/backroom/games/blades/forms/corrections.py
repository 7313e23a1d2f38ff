"""The GM corrects the roll in progress, or the scene. Each correction is logged."""

from collections.abc import Iterator

from msgspec.structs import replace

from backroom.engine import Form, IllegalMove, Values
from backroom.games.blades import words
from backroom.games.blades.dice import RESULT_KEYS
from backroom.games.blades.forms import calls
from backroom.games.blades.forms.offers import Offer, choice, correct, flag
from backroom.games.blades.rules import action, attempts, blows, bookkeeping, danger, effect, gm
from backroom.games.blades.rules.prepare import Prepare, Resume
from backroom.games.blades.state import GM, Attempt, BladesMatch, attempt_of, name_of

_SCENE = {  # as it is offered, and as it is logged
    "locks": ("Open what was abandoned", "what was abandoned is open again"),
    "pressed": ("Lift worse positions", "worse positions are lifted"),
    "setup": ("End the set-up", "the set-up is over"),
    "opening": ("End the follow-up opportunity", "the chance to follow up is gone"),
    "bargains": ("Turn down the bargains on offer", "the bargains are off"),
    "hired": ("Dismiss the hired gang", "the hired gang is dismissed"),
}


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    s = m.state
    if seat != GM:
        return
    if blow := danger.pending(m.step):
        fields = (
            *calls.danger_fields(m, blow.danger, own=blow.actor is not None),
            flag("waive", "Waive it"),
        )
        yield Form("amend", "Change this danger", fields), _amend
    if s.attempt and not any(isinstance(step, bookkeeping.Trauma | Resume) for step in m.stack):
        if s.attempt.result is not None:
            yield _overruling(m, s.attempt), _overrule
        stays = "Stress, harm and segments that are already marked stay."
        yield Form("cancel", "Call off this attempt", (), stays), _cancel
    elif s.ended and isinstance(m.step, gm.Floor):
        yield _overruling(m, s.ended), _overrule
    if standing := [flag(name, label) for name, (label, _) in _SCENE.items() if getattr(s, name)]:
        yield Form("scene", "Correct the scene", tuple(standing)), _correct_scene


def _amend(m: BladesMatch, seat: str, values: Values) -> None:
    step = m.stack.pop()
    assert isinstance(step, danger.Face | danger.Price | Prepare)
    assert step.blow is not None
    before = step.blow.danger
    which = f"the danger {words.quoted(before.name)}"
    if values["waive"]:
        correct(m, seat, f"{which}: waived")
        return
    blow = replace(step.blow, danger=calls.read_danger(m, values, before.edge))
    if blow.actor:
        m.state.secrets = replace(m.state.secrets, danger=calls.hidden_danger(m, values))
    correct(m, seat, f"{which}: now {words.quoted(blow.danger.name)}, {blows.describe(m, blow)}")
    if isinstance(step, Prepare):
        m.push(replace(step, blow=blow, revision=step.revision + 1))
    else:
        m.push(replace(step, blow=blow))


def _unwind(m: BladesMatch) -> None:
    while not isinstance(m.step, attempts.Finish):
        m.stack.pop()


def _overruling(m: BladesMatch, attempt: Attempt) -> Form:
    ended = attempt is m.state.ended
    fields = [choice("result", "It was", zip(RESULT_KEYS, words.RESULTS, strict=True))]
    if attempt.marked:
        fields.append(flag("unmark", "Take back the segments that its success marked", ended))
    title = (
        f"Overrule {name_of(m, attempt.seat)}’s last roll" if ended else "Overrule the action roll"
    )
    return Form("result", title, tuple(fields), "Stress, harm and other consequences stay.")


def _overrule(m: BladesMatch, seat: str, values: Values) -> None:
    if ended := m.state.ended:
        m.stack.pop()  # the floor, which opens again afterwards
        attempts.reopen(m, ended)
    attempt, result = attempt_of(m), RESULT_KEYS.index(values["result"])
    if any(isinstance(step, gm.Judge) for step in m.stack):  # a bigger risk is taken back too
        attempt.risks -= attempt.position == "desperate"
        attempt.fixed = None
    _unwind(m)
    attempt.answered = False
    correct(m, seat, f"the action roll: it counts as {words.A_RESULT[result]}")
    if values.get("unmark"):
        effect.unmark(m)
    action.follow(m, result)


def _cancel(m: BladesMatch, seat: str, values: Values) -> None:
    _unwind(m)
    m.stack.pop()
    attempts.clear(m)
    correct(m, seat, "the attempt: called off")


def _correct_scene(m: BladesMatch, seat: str, values: Values) -> None:
    chosen = [name for name, on in values.items() if on]
    if not chosen:
        raise IllegalMove("Choose something to correct.")
    blank = type(m.state)(m.state.seats)
    for name in chosen:
        setattr(m.state, name, getattr(blank, name))
    if (attempt := m.state.attempt) and not attempt.rolled:
        attempt.pressed &= "pressed" not in chosen
        attempt.fixed = None if "opening" in chosen else attempt.fixed
    correct(m, seat, f"the scene: {'; '.join(_SCENE[name][1] for name in chosen)}")
