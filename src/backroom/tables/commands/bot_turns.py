"""Automatic moves at a table: `bots.turn_policy`, plus pacing and the state of the room.

An empty seat is treated as a person who has yet to arrive, so that freeing a seat for another
device never lets the bots run off with the game. For the same reason, nothing moves while every
person at the table is away.

A standing order is carried out as a bot's move is, so it takes the same time whatever the hand.
"""

import logging
from collections.abc import Container
from random import Random

from backroom.bots import LEVELS, Bot, levels, turn_policy
from backroom.engine import Move
from backroom.engine.steps import BOT
from backroom.tables.commands import standing_orders
from backroom.tables.model.table import Draft, Table

log = logging.getLogger(__name__)

BotMove = tuple[str, Move]  # a bot's seat, and its move


LEAST_DELAY_SHARE, LEAST_DELAY = 0.2, 0.01  # as a share of the pace, and in seconds
SKIPPING_DELAY = 0.05  # seconds for a move while skipping ahead: far more than a heuristic needs
OVER_DAYS_DELAY = 0.2  # the same, at a table that plays over days


def question(table: Table, seat: str) -> int | None:
    """The id of the question that the seat's person has to answer, if there is one."""
    if table.room.begun and table.seat(seat).present and seat not in declining(table):
        return None if standing_orders.order_for(table, seat) else table.match.question(seat)
    return None


def pace(table: Table) -> float:
    """Over days nobody is watching, so nothing pauses."""
    return 0.0 if table.room.over_days else table.room.pace


def answering(table: Table) -> list[str]:
    """The seats whose question a standing order is going to answer next."""
    if not table.room.over_days or declining(table):
        return []
    return [name for name in _asked_people(table) if standing_orders.order_for(table, name)]


def declining(table: Table) -> list[str]:
    """The seats whose interrupt window the table is going to decline."""
    match, seats = table.match, table.room.seats
    return [
        name
        for name in (match.waiting if table.room.begun else ())
        if seats[name].bot_level is None
        if match.interrupt(name) and seats[name].window != match.question(name)
    ]


def at_streak_limit(table: Table) -> bool:
    """Whether automatic play has gone on for so long that it is surely going round in circles."""
    watched = any(seat.present for seat in table.room.seats.values())
    limit = turn_policy.streak_limit(table.match, watched=watched)
    return table.room.streak >= limit and not table.match.result


def ready_bots(table: Table) -> list[str]:
    """The seats whose bots may move now."""
    if not _bots(table) or _halted(table) or declining(table) or answering(table):
        return []
    people = _asked_people(table)
    released = any(table.seat(name).released == table.match.question(name) for name in people)
    return _able_bots(table) if released or table.room.over_days or not people else []


def bots_wait_for(table: Table, seat: str) -> bool:
    """Whether play would go on by itself if this seat's person let it."""
    if table.room.proposal or table.room.jammed or not table.seat(seat).present:
        return False
    if at_streak_limit(table):
        return True
    if table.room.over_days or not _bots(table):
        return False
    return question(table, seat) is not None and bool(_able_bots(table)) and not ready_bots(table)


def is_due(table: Table) -> bool:
    """Whether the table has something to do without waiting for anyone."""
    return bool(declining(table) or answering(table) or ready_bots(table)) and not _halted(table)


def pause(table: Table) -> float:
    """How long to wait before doing it: only what shows in the log needs time to be read."""
    unread = table.log_length != table.room.followed
    return pace(table) if unread and not _skipping(table) else 0.0


def step_time(table: Table) -> float:
    """The least time that the next automatic step takes, thinking included.

    Where a person could read a bot's hand from its speed, even a move that logs nothing takes a
    while that depends only on the pace, and on whether people are skipping ahead.
    """
    if _has_people(table) and table.match.game.hides:
        least = max(table.room.pace * LEAST_DELAY_SHARE, LEAST_DELAY)
        if table.room.over_days:
            least = OVER_DAYS_DELAY
        elif _skipping(table):
            least = min(least, SKIPPING_DELAY)
        return max(pause(table), least, fixed_think_time(table))
    return pause(table)


def fixed_think_time(table: Table) -> float:
    """The time that a `hard` bot is to take now, whether it has anything to think about or not."""
    searching = any(table.seat(seat).bot_level == "hard" for seat in ready_bots(table))
    return levels.fixed_think_time(table.match) if searching and _has_people(table) else 0.0


def choices(table: Table, seat: str) -> list[Move]:
    return turn_policy.choices(table.match, seat, _bots(table))


def choose_bot_move(table: Table) -> BotMove | None:
    """The next bot's move, if it is a bot's turn. The same table always gives the same one.

    For a `hard` bot it is only the heuristic move that its search starts from. For an
    installed bot, only the seat is used.
    """
    if not _halted(table) and (seats := answering(table)):
        return _follow_order(table, seats[0])
    if not (ready := ready_bots(table)):
        return None
    match = table.match.clone()
    seat, rng = turn_policy.pick_bot(match, ready)
    level, moves = table.seat(seat).bot_level, choices(table, seat)
    assert level is not None
    try:
        bot = Bot(level if level in LEVELS and level != "hard" else "normal", rng.getrandbits(64))
        return seat, moves[moves.index(bot.choose(match, seat, moves))]
    except Exception:  # a bug in a game's player must not stall the table
        log.exception("Table %s: the %s bot failed, so %s moves at random.", table.id, level, seat)
        return seat, rng.choice(moves)


def _follow_order(table: Table, seat: str) -> BotMove | None:
    """None leaves it to the person: their move is never random, and never binds the team."""
    match, order = table.match.clone(), standing_orders.order_for(table, seat)
    try:
        moves, (_, rng) = choices(table, seat), turn_policy.pick_bot(match, [seat])
        if order == BOT:
            order = Bot("normal", rng.getrandbits(64)).choose(match, seat, moves)
        move = next(each for each in match.moves(seat) if each == order)
        return None if match.game.binds_team(move) else (seat, move)
    except Exception:
        log.exception("Table %s: the standing order of %s failed.", table.id, seat)
        return None


def random_bot_move(table: Table, tried: Container[BotMove | None]) -> BotMove | None:
    """Any move of any bot whose turn it is: one that has been tried only if all have."""
    bot_moves = [(seat, move) for seat in ready_bots(table) for move in choices(table, seat)]
    untried = [each for each in bot_moves if each not in tried]
    return Random().choice(untried or bot_moves) if bot_moves else None


def step(draft: Draft, bot_move: BotMove | None) -> None:
    """End the pause, and make the bot's move if there is one. Declines follow on settling."""
    draft.room.followed, draft.room.streak = draft.log_length, draft.base.room.streak
    if bot_move:
        if order := standing_orders.order_for(draft, bot_move[0]):
            standing_orders.record_move(draft, *bot_move, order)
        _play(draft, *bot_move)
    else:  # no order could be carried out
        for name in answering(draft):
            standing_orders.keep(draft, name)


def give_up(draft: Draft) -> None:
    """Make no automatic move until a person changes something."""
    draft.room.jammed = True


def settle_windows(draft: Draft) -> None:
    """Put each interrupt window to those who want it, and decline it for the rest unless paced."""
    while True:
        if not (unoffered := declining(draft)):
            return
        for name in unoffered:
            _offer_window(draft, name)
        if _halted(draft) or pause(draft) or not (seats := declining(draft)):
            return
        window = draft.match.interrupt(seats[0])
        assert window is not None
        _play(draft, seats[0], window.decline)


def end_skips(draft: Draft) -> None:
    """End the skip of each person who has reached a decision, or left.

    Who is skipping is public, and whether an interrupt was put to a seat is not. So at an
    interrupt, the skip ends only with the person's move.
    """
    match = draft.match
    for name, seat in draft.room.seats.items():
        if seat.skipping:
            asked = name in match.waiting and not match.interrupt(name)
            seat.skipping = seat.present and not asked and not match.result


def _skipping(table: Table) -> bool:
    """Whether every person who is present has asked to skip ahead."""
    present = [seat for seat in table.room.seats.values() if seat.present]
    return bool(present) and all(seat.skipping for seat in present)


def _offer_window(draft: Draft, name: str) -> None:
    seat, window = draft.seat(name), draft.match.interrupt(name)
    assert window is not None
    if turn_policy.offers_interrupt(window, seat.interrupts, armed=seat.armed):
        if seat.armed or seat.interrupts == "always":
            standing_orders.keep(draft, name)
        seat.window, seat.armed = draft.match.question(name), False


def _play(draft: Draft, seat: str, move: Move) -> None:
    draft.match.play(seat, move)
    draft.room.streak += 1


def _has_people(table: Table) -> bool:
    return any(seat.person for seat in table.room.seats.values())


def _halted(table: Table) -> bool:
    room = table.room
    people = [seat for seat in room.seats.values() if seat.person]
    deserted = bool(people) and all(seat.away for seat in people)
    stopped = not room.begun or room.jammed or room.proposal is not None
    return stopped or deserted or at_streak_limit(table)


def _bots(table: Table) -> set[str]:
    return {name for name, seat in table.room.seats.items() if seat.bot_level is not None}


def _asked_people(table: Table) -> list[str]:
    return turn_policy.asked_people(table.match, _bots(table)) if table.room.begun else []


def _able_bots(table: Table) -> list[str]:
    return turn_policy.able_bots(table.match, _bots(table))
