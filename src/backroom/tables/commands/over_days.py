"""The host's switch between play in one sitting and play over days."""

from backroom.tables.commands import bot_turns, standing_orders, turn_timer
from backroom.tables.model.table import Draft

USUAL_TIMER = 24 * 3600  # seconds: it replaces a timer that is too short for this pace


def switch(draft: Draft, *, on: bool) -> None:
    """A question that somebody may be reading stays theirs.

    Once play is under way, no order applies to a person who has yet to see it. Otherwise a host
    could have bots answer for their rivals, just as they try to win.
    """
    room = draft.room
    if room.over_days == on:
        return
    asked = [seat for seat in room.seats if bot_turns.question(draft, seat) is not None]
    room.over_days = on
    for place in room.seats.values():
        place.orders.held = on and draft.match.moves_made > 0 and not place.orders.briefed
    for seat in asked:
        standing_orders.keep(draft, seat)
    if on and 0 < room.timer < turn_timer.SHORTEST_OVER_DAYS:
        turn_timer.set_timer(draft, USUAL_TIMER)
