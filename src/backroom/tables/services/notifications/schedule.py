"""Which messages a destination is owed, and when. These functions only edit a `Destination`."""

from collections.abc import Collection, Sequence

from backroom.tables.commands import waits
from backroom.tables.commands.drafts import TableSnapshot
from backroom.tables.commands.waits import Wait
from backroom.tables.model.destinations import TABLE, Destination, Progress, Unanswered
from backroom.tables.model.table import Table
from backroom.tables.services.notifications.delivery import Outcome

SETTLE = 3.0  # seconds that a wait must last, so that a reload or a quick undo sends nothing
TIME_TO_COME = 120.0  # to a rematch, for those who are still looking at the game before
AFTER_LOOKING = 300.0  # at most so long after someone who saw a wait has left, they are told of it
QUIET = 900.0  # for so long after a turn that went unanswered, others’ play brings no new message
MOST_UNANSWERED = 5  # messages to a seat, after which each further one waits for `QUIET`
MOST_REMINDERS = 3
FIRST_RETRY, SLOWEST_RETRY = 5.0, 3_600.0
MOST_FAILURES = 33  # about a day of retries
_HOUR = 3_600
_ANSWERABLE = ("turn", "proposal", "request", "rematch")  # the rest is only news


def stands(destination: Destination, table: Table) -> bool:
    """Whether its seat is still in the same hands."""
    if destination.owner == TABLE:
        return True
    seat = table.room.seats.get(destination.owner)
    return seat is not None and destination.holder == (seat.token_hash or seat.kept_for)


def waits_for(
    destination: Destination, everyone: Sequence[Destination], now: TableSnapshot
) -> list[Wait]:
    """A URL that several have named is told once, and only what is public."""
    owners = [each.owner for each in everyone if each.url == destination.url]
    if destination.owner != owners[0]:
        return []
    if len(owners) == 1:
        return waits.current(now.table, now.states, destination.owner or None)
    public = waits.current(now.table, now.states, None)
    return [each for each in public if TABLE in owners or each.seat in owners]


def follow(
    destination: Destination, current: Sequence[Wait], looking: Collection[str], now: float
) -> list[Wait]:
    """Forget the waits that have ended, take up new ones, and give those to tell of now."""
    known = destination.waits
    destination.waits = {
        each.key: known.get(each.key)
        or Progress(now + (TIME_TO_COME if each.reason == "rematch" else SETTLE))
        for each in current
    }
    for seat in looking:
        destination.unanswered.pop(seat, None)
    due = []
    for wait in current:
        progress = destination.waits[wait.key]
        if progress.due is None:
            continue
        if wait.seat not in looking:
            due += [wait] * (progress.due <= now)
        elif wait.reason not in _ANSWERABLE:
            progress.due = None
        elif progress.due < now + AFTER_LOOKING / 2:
            progress.due = now + AFTER_LOOKING
    ready = not destination.given_up and destination.not_before <= now
    return due if ready else []


def repeats(destination: Destination, wait: Wait, table: Table, now: float) -> bool:
    """Whether its seat was lately told of a turn, and has made no move since.

    Where a team shares its questions, one who plays on alone brings the others a turn at each step.
    """
    at, move = destination.told.get(wait.seat, (0.0, 0))
    return wait.reason == "turn" and now < at + QUIET and move == _last_move(table, wait.seat)


def hold_back(
    destination: Destination, due: Sequence[Wait], table: Table, now: float
) -> list[Wait]:
    """Put off the waits of a seat that has left many messages unanswered, and give the rest.

    Otherwise, proposing and withdrawing would ring a phone every few seconds, and soon use up the
    messages that ntfy allows the whole server in a day.
    """
    free = []
    for wait in due:
        run = _unanswered(destination, table, wait.seat)
        if run.count >= MOST_UNANSWERED and now < run.at + QUIET and wait.reason in _ANSWERABLE:
            destination.waits[wait.key].due = run.at + QUIET
        else:
            free.append(wait)
    return free


def _unanswered(destination: Destination, table: Table, seat: str) -> Unanswered:
    run, move = destination.unanswered.get(seat), _last_move(table, seat)
    return run if run and run.move == move else Unanswered(0, 0.0, move)


def _last_move(table: Table, seat: str) -> int:
    return last.revision if (last := table.room.last_moves.get(seat)) else 0


def record_sent(destination: Destination, told: Sequence[Wait], table: Table, now: float) -> None:
    """Set each wait's reminder. The first comes early enough to beat a long turn timer."""
    deadline = table.room.deadline.at.timestamp() if table.room.deadline else None
    for seat in {wait.seat for wait in told}:
        run = _unanswered(destination, table, seat)
        destination.unanswered[seat] = Unanswered(run.count + 1, now, run.move)
    for wait in told:
        if wait.reason == "turn":
            destination.told[wait.seat] = now, _last_move(table, wait.seat)
        if progress := destination.waits.get(wait.key):
            progress.sent += 1
            delay = float(destination.remind * _HOUR)
            if progress.sent == 1 and deadline and deadline - now >= _HOUR:
                delay = min(delay, 0.75 * (deadline - now))
            again = delay and wait.reason in _ANSWERABLE and progress.sent <= MOST_REMINDERS
            progress.due = now + delay if again else None


def set_reminder(destination: Destination, hours: int, now: float) -> None:
    destination.remind = hours
    for key, progress in destination.waits.items():
        if 0 < progress.sent <= MOST_REMINDERS and key.startswith(_ANSWERABLE):
            progress.due = now + hours * _HOUR if hours else None


def record_outcome(destination: Destination, outcome: Outcome, now: float) -> None:
    destination.problem, pause = outcome.problem, outcome.pause
    if outcome.problem is None:
        destination.failures, destination.given_up = 0, False
    elif not outcome.limited:
        pause = max(pause, min(FIRST_RETRY * 2**destination.failures, SLOWEST_RETRY))
        destination.failures = min(destination.failures + 1, MOST_FAILURES)
        destination.given_up |= outcome.permanent or destination.failures == MOST_FAILURES
    destination.not_before = now + pause
