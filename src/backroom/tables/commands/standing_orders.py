"""Play over days: each person's orders for small questions and routine proposals.

Whether an order applies depends on the step's `is_small`, which goes by no secret, and on the
person's settings. Only the move itself may depend on their hand. `bot_turns` makes that move.
"""

from collections.abc import Mapping
from functools import cache

from backroom.engine import Ask, Move, QuestionKind, SetupError
from backroom.engine.errors import did_you_mean
from backroom.engine.game import AnyGame
from backroom.engine.steps import ASK, BOT
from backroom.tables.model.errors import Conflict
from backroom.tables.model.orders import Answered, OrderChoice, OrdersState, OrderState, Read
from backroom.tables.model.room import PlayMove, Proposal
from backroom.tables.model.table import Draft, Table

MOST_ANSWERED = 20  # kept for each seat
AGREE = "agree"
PROPOSALS = QuestionKind(
    "proposals",
    "A teammate’s routine proposal, such as moving on once I have acted",
    {AGREE: "Agree"},
    AGREE,
)


@cache
def kinds(game: AnyGame) -> dict[str, QuestionKind]:
    asks = [step for step in game.steps if issubclass(step, Ask)]
    found = [step.small_kind for step in asks if step.small_kind]
    if any(step.is_routine is not Ask.is_routine for step in asks):
        found.append(PROPOSALS)
    return {kind.name: kind for kind in found}


def order_for(table: Table, seat: str) -> str | None:
    """The order that answers the seat's question. None if that is left to its person."""
    match, place = table.match, table.seat(seat)
    if not (table.room.over_days and place.present and seat in match.waiting):
        return None
    kind = match.asking.small_kind
    if kind is None or place.orders.held or place.orders.kept == match.question(seat):
        return None
    order = _order(table, seat, kind)
    if match.asking.follows_up and not (order == BOT and place.orders.bot_chose):
        return None
    return order if order != ASK and match.asking.is_small(match, seat) else None


def keep(draft: Draft, seat: str) -> None:
    """Leave the seat's present question to its person."""
    if draft.room.over_days:
        draft.seat(seat).orders.kept = draft.match.question(seat)


def give(draft: Draft, seat: str, orders: Mapping[str, str]) -> None:
    if not draft.room.over_days:
        raise Conflict("Standing orders are for a table that plays over days.")
    known, own = kinds(draft.match.game), draft.seat(seat).orders
    for name, order in orders.items():
        if name not in known:
            raise SetupError(did_you_mean("kind of question", name, known))
        if order not in (choices := _choices(known[name])):
            raise SetupError(did_you_mean("standing order", order, choices))
    own.chosen, own.briefed, own.held = own.chosen | dict(orders), True, False


def record_move(draft: Draft, seat: str, move: Move, order: str) -> None:
    """Call it before the move is played."""
    match = draft.match
    draft.seat(seat).orders.bot_chose = order == BOT
    if match.interrupt(seat) and len(match.moves(seat)) == 1:
        return  # a pass with nothing to play would crowd out the answers that matter
    _record(draft, seat, match.prompt(seat), match.label(seat, move), by_bot=order == BOT)


def note_own_move(draft: Draft, seat: str) -> None:
    """Whoever moves has seen the story so far, and what follows from their move is theirs."""
    own = draft.seat(seat).orders
    own.bot_chose = own.held = False
    mark_read(draft, seat, draft.log_length, 0)


def agree(draft: Draft, proposal: Proposal, voters: list[str]) -> None:
    """Only to a routine move: never to an undo, a correction or an export."""
    match, action = draft.match, proposal.action
    if not (draft.room.over_days and isinstance(action, PlayMove) and len(action.parts) == 1):
        return
    move = next(each for each in match.moves(proposal.by) if each == action.parts[0])
    for seat in voters:
        if draft.seat(seat).orders.held:
            continue
        if _order(draft, seat, PROPOSALS) == AGREE and match.asking.is_routine(match, seat, move):
            proposal.agreed.append(seat)
            asked = f"{draft.seat(proposal.by).person} proposes: {proposal.what}"
            _record(draft, seat, asked, "Agree", by_bot=False)


def mark_read(draft: Draft, seat: str, events: int, answers: int) -> None:
    """The mark only moves forward, so a device that lags behind another cannot put it back."""
    place = draft.seat(seat)
    old = place.read or Read(0, 0)
    place.read = Read(
        max(old.events, min(events, draft.log_length)),
        max(old.answers, min(answers, place.orders.count)),
    )


def forget_undone(draft: Draft) -> None:
    if draft.undoes is None:
        return
    for place in draft.room.seats.values():
        place.orders.bot_chose = False
        place.orders.answered = [each for each in place.orders.answered if each[0] < draft.undoes]
        if place.read:
            place.read = Read(min(place.read.events, draft.log_from.events), place.read.answers)


def shown(table: Table, seat: str) -> OrdersState | None:
    own = table.seat(seat).orders
    if not (table.room.over_days or own.answered):
        return None
    states = [
        OrderState(
            kind.name,
            kind.title,
            _order(table, seat, kind),
            [OrderChoice(*each) for each in _choices(kind).items()],
        )
        for kind in kinds(table.match.game).values()
        if table.room.over_days
    ]
    return OrdersState(states, own.briefed, [answered for _, answered in own.answered])


def _choices(kind: QuestionKind) -> dict[str, str]:
    return {ASK: "Ask me", **kind.orders}


def _order(table: Table, seat: str, kind: QuestionKind) -> str:
    order = table.seat(seat).orders.chosen.get(kind.name, kind.default)
    return order if order in kind.orders else ASK


def _record(draft: Draft, seat: str, question: str, answer: str, *, by_bot: bool) -> None:
    own = draft.seat(seat).orders
    own.count += 1
    entry = draft.revision, Answered(own.count, question, answer, by_bot)
    own.answered = [*own.answered, entry][-MOST_ANSWERED:]
