"""The one function that applies a command to a draft."""

from typing import assert_never

from backroom.tables.commands import (
    bot_turns,
    chat,
    new_table,
    over_days,
    play,
    proposals,
    request_rules,
    seals,
    seat_requests,
    seating,
    standing_orders,
    turn_timer,
)
from backroom.tables.commands import types as c
from backroom.tables.model.errors import TableChanged
from backroom.tables.model.table import Draft
from backroom.tables.model.tokens import Caller, hash_token


def apply(draft: Draft, command: c.Command, caller: Caller | None = None) -> None:
    """Edit the draft, or raise, after which the draft must be thrown away.

    The route has checked the caller's role. That it still has its seat is checked here.
    """
    if caller:
        draft.check_seated(caller)
        _check_elected_host(draft, command, caller)
        if not isinstance(command, c.MarkRead):  # a page sends it by itself
            seat_requests.note_activity(draft, caller.seat)
    seat = (caller and caller.seat) or ""  # no seat has that name, so it can do nothing
    match command:
        case c.MoveRequest():
            play.move(draft, seat, command.move, command.question)
        case c.FormRequest():
            play.submit(draft, seat, command.form, command.values, command.version)
        case c.Undo():
            play.take_back(draft, seat, command.label)
        case c.Answer():
            proposals.answer(draft, seat, command.proposal, agree=command.action == "agree")
        case c.Withdraw():
            proposals.withdraw(draft, seat, command.proposal)
        case c.Go():
            play.let_bots_go(draft, seat, command.question)
        case c.Skip():
            play.skip_ahead(draft, seat, on=command.on)
        case c.Interrupts():
            play.set_interrupts(draft, seat, command.setting)
        case c.Arm():
            play.arm(draft, seat, on=command.on)
        case c.GiveOrders():
            standing_orders.give(draft, seat, command.orders)
        case c.MarkRead():
            standing_orders.mark_read(draft, seat, command.events, command.answers)
        case c.Away():
            seating.mark_away(draft, seat, away=command.away)
        case c.StandIn():
            seating.go_on_without(draft, command.seat)
        case c.Say():
            chat.say(draft, seat, command.text)
        case c.AskToExport():
            play.ask_to_export(draft, seat)

        case c.HandToBot():
            holds = map(hash_token, command.holding)
            seating.hand_to_bot(draft, command.seat, command.level, holds)
        case c.Free():
            seating.free(draft, command.seat, map(hash_token, command.holding))
        case c.MarkAway():
            seating.mark_away(draft, command.seat, away=command.away)
        case c.AddSeat():
            seating.add_seat(draft, command.bot)
        case c.Pace():
            seating.set_pace(draft, command.pace)
        case c.OverDays():
            over_days.switch(draft, on=command.on)
        case c.AllowAdvice():
            seating.set_advice(draft, on=command.on)
        case c.SetTimer():
            turn_timer.set_timer(draft, command.seconds)

        case c.Sit():
            seating.sit(draft, command.seat, command.name, command.token_hash, command.remote)
        case c.OpenRematch():
            new_table.open_rematch(draft, seat, command)
            request_rules.keep_limits_in_rematch(draft)
        case c.JoinRematch():
            seating.arrive(draft, command.seat, command.token_hash)
        case seat_requests.MakeRequest():
            seat_requests.make(draft, command)
        case seat_requests.AnswerRequest():
            seat_requests.answer(draft, command)
        case c.AnswerSeal():
            seals.answer(draft, command.seal, command.token_hash, command.answer, command.holds)
        case c.OpenAllSeals():
            seals.open_all(draft)
        case c.BotStep() | c.StopBots() if draft.base is not command.base:
            raise TableChanged
        case c.BotStep():
            bot_turns.step(draft, command.move)
        case c.StopBots():
            bot_turns.give_up(draft)
        case c.ReplaceBot():
            seating.replace_failed_bot(draft, command.seat, command.bot, command.what)
        case c.ExpireTimer():
            turn_timer.expire(draft, command.deadline)
        case c.MoveDeadline():
            if draft.room.deadline == command.old:
                draft.room.deadline = command.new
        case c.NoOp():
            pass
        case _:
            assert_never(command)


def _check_elected_host(draft: Draft, command: c.Command, caller: Caller) -> None:
    match command:
        case c.HandToBot() | c.Free():
            request_rules.check_may_unseat(draft, caller, command.seat)
        case c.MarkAway(away=True) | c.OverDays():
            request_rules.check_may_hurry(draft, caller)
        case c.SetTimer():
            request_rules.check_timer(draft, caller, command.seconds)
