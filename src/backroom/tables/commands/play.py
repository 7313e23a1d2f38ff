"""What a person does from a seat. Each function edits a draft, or raises."""

from collections.abc import Sequence

from backroom.engine import Field, Form, IllegalMove, Values
from backroom.engine.forms import read_values
from backroom.engine.undo import open_form
from backroom.tables.commands import bot_turns, moves, proposals, seals, standing_orders, undo
from backroom.tables.model.errors import Conflict
from backroom.tables.model.room import Export, InterruptSetting, PlayMove, SubmitForm, TakeBack
from backroom.tables.model.table import Draft


def move(draft: Draft, seat: str, text: str | Sequence[str], question: int | None) -> None:
    """Play a move or several parts of one, or propose it if it binds other people."""
    _check_playing(draft, seat)
    _check_question(draft, seat, question)
    if question is None:
        raise IllegalMove("The game is over." if draft.match.result else "It is not your turn.")
    seals.end_probation(draft, seat)
    draft.seat(seat).skipping = False
    action = PlayMove((text,) if isinstance(text, str) else tuple(text), question)
    if draft.teammates(seat) and (what := _binding(draft, seat, action)):
        proposals.propose(draft, seat, action, what)
    else:
        moves.play(draft, seat, action, agreed=False)
    standing_orders.note_own_move(draft, seat)


def submit(draft: Draft, seat: str, name: str, values: Values, version: str | None = None) -> None:
    """Fill in a form, or propose to if the table must agree. With `version`, only that one."""
    _check_playing(draft, seat)
    action = SubmitForm(name, values)
    seals.end_probation(draft, seat)
    form = open_form(draft.match, seat, name)
    if form and version not in (None, form.version):
        raise Conflict(f"{form.title}: a newer text was saved elsewhere, and is not written over.")
    if form and (form.overrules or form.needs_agreement):
        draft.match.clone().submit(seat, name, values)  # nobody is asked about what cannot be done
        proposals.propose(draft, seat, action, _filled_in(form, values))
    else:
        moves.submit(draft, seat, action, agreed=False)


def take_back(draft: Draft, seat: str, label: str | None = None) -> None:
    """Undo the seat's last move or form, or propose to. With `label`, only the one so named."""
    _check_playing(draft, seat)
    if (target := undo.shown(draft, seat)) is None:
        raise Conflict("You have no move to take back.")
    if label not in (None, target.label):
        raise Conflict(f"Nothing was taken back, since Undo would now take back “{target.label}”.")
    if entry := undo.last_entry(draft, seat):
        undo.take_back_entry(draft, entry)
    elif undo.kind(draft, seat) == "quiet":
        undo.take_back_move(draft, seat, agreed=False)
    else:
        proposals.propose(draft, seat, TakeBack(), undo.request(draft, seat))


def ask_to_export(draft: Draft, seat: str) -> None:
    """Propose an export, where it would show this seat what the others have a right to hide."""
    if not draft.match.game.keeps_secrets(draft.match):
        raise Conflict("This game hides nothing now, so anyone at the table can export it.")
    draft.check_begun()
    for name, each in draft.room.seats.items():
        if each.away:
            raise Conflict(f"{each.person} is away, and an export would show their secrets.")
        if not each.person and not each.bot:
            title = draft.match.game.seat_title(name)
            raise Conflict(f"{title}’s seat is empty, and an export would show its secrets.")
    what = f"Let {draft.seat(seat).person} export the game, with everyone’s secrets in it"
    proposals.propose(draft, seat, Export(), what)


def let_bots_go(draft: Draft, seat: str, question: int | None = None) -> None:
    _check_playing(draft, seat)
    if question is not None:
        _check_question(draft, seat, question)
    asked = bot_turns.question(draft, seat)
    if asked is None and not bot_turns.at_streak_limit(draft.base) and not draft.base.room.jammed:
        raise Conflict("No bot is waiting for you.")
    draft.seat(seat).released = asked
    draft.room.followed = draft.log_length


def skip_ahead(draft: Draft, seat: str, *, on: bool) -> None:
    """Give up the pace until the seat's next decision. If that has just come, nothing changes."""
    _check_playing(draft, seat)
    draft.seat(seat).skipping = on and bot_turns.question(draft, seat) is None


def set_interrupts(draft: Draft, seat: str, setting: InterruptSetting) -> None:
    draft.seat(seat).interrupts = setting


def arm(draft: Draft, seat: str, *, on: bool) -> None:
    """Have the next interrupt window put to this seat, whatever its setting."""
    draft.seat(seat).armed = on


def _check_playing(draft: Draft, seat: str) -> None:
    draft.check_begun()
    if draft.seat(seat).away:
        raise Conflict("You are marked away, and a bot is standing in. Come back first.")


def _check_question(draft: Draft, seat: str, question: int | None) -> None:
    if question != bot_turns.question(draft, seat):
        prompt = draft.match.prompt(seat)
        raise Conflict(f"That answers a question that no longer stands. {prompt}")


def _binding(draft: Draft, seat: str, action: PlayMove) -> str | None:
    """The move in the players' words, if it is legal and any part of it binds the team."""
    trial, labels, binds = draft.match.clone(), [], False
    for number, part in enumerate(action.parts):
        if number:
            trial.play(seat, action.parts[number - 1])
        listed = next((each for each in trial.moves(seat) if each == part), None)
        if listed is None or trial.reveals != draft.match.reveals:
            return None  # playing it gives the reason, without telling what chance would bring
        binds |= trial.game.binds_team(listed)
        labels.append(trial.label(seat, part))
    return "; ".join(labels) if binds else None


def _filled_in(form: Form, values: Values) -> str:
    checked = read_values(form.fields, values, IllegalMove)
    entries = [
        f"{field.label}: {_shown(field, checked[field.name])}"
        for field in form.fields
        if checked[field.name] is not None
    ]
    return f"{form.title} ({'; '.join(entries)})" if entries else form.title


def _shown(field: Field, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return " ".join(map(str, value))
    return next((choice.label for choice in field.choices if choice.value == value), str(value))
