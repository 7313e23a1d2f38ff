"""When a bot moves, among which moves, and when a person's interrupt is declined for them.

The online table and the terminal both follow this policy. `bots` is the seats that bots play, and
every other seat is a person's.
"""

from collections.abc import Container, Sequence
from hashlib import blake2b
from random import Random

import msgspec

from backroom.engine import AnyMatch, Interrupt, Move

LONGEST_STREAK = 2_000  # automatic moves in a row, after which the bots are surely in a loop


def streak_limit(match: AnyMatch, *, watched: bool) -> int:
    """How many automatic moves may be made in a row. With nobody watching, a whole game's worth."""
    return LONGEST_STREAK if watched else match.game.move_cap


def asked_people(match: AnyMatch, bots: Container[str]) -> list[str]:
    return [seat for seat in match.waiting if seat not in bots]


def able_bots(match: AnyMatch, bots: Container[str]) -> list[str]:
    """The asked bots, except those that must leave the answer to a person who is also asked."""
    game, people = match.game, asked_people(match, bots)
    if any(match.interrupt(seat) for seat in people):
        return []
    teams = set(map(game.team, people))
    return [
        seat
        for seat in match.waiting
        if seat in bots
        and (game.team(seat) not in teams or not all(map(game.binds_team, match.moves(seat))))
    ]


def choices(match: AnyMatch, seat: str, bots: Container[str]) -> list[Move]:
    """The moves that a bot chooses among: all of them only if these rules would leave it none.

    Beside a person, none that binds the team. On a team of bots, those that a bounded match would
    list: the extra moves that people get would let bots pass a turn back and forth for ever.
    """
    game, moves = match.game, match.moves(seat)
    if any(each not in bots and game.team(each) == game.team(seat) for each in match.seats):
        return [move for move in moves if not game.binds_team(move)] or moves
    bounded = match.redealt(seat, 0)
    bounded.options = msgspec.structs.replace(bounded.options, bounded=True)
    listed = set(bounded.moves(seat))
    return [move for move in moves if move in listed] or moves


def pick_bot(match: AnyMatch, ready: Sequence[str]) -> tuple[str, Random]:
    """Which of these bots moves, and the generator to seed it from.

    Both depend only on the match, so that a restart changes nothing.
    """
    rng = Random(blake2b(b"%d" % match.moves_made, key=match.key, person=b"bots").digest())
    return rng.choice(ready), rng


def offers_interrupt(window: Interrupt, setting: str, *, armed: bool) -> bool:
    """Whether an interrupt is put to the seat's person. If not, it is declined for them.

    Any `setting` but "always" or "never" offers the urgent ones. `armed` overrides the setting.
    """
    return armed or setting == "always" or (setting != "never" and window.urgent)
