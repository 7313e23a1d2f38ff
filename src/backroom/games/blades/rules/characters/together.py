"""Questions that every player answers at once, and that a GM may cut short."""

from collections.abc import Sequence

from backroom.engine import Ask, listed, move
from backroom.games.blades.state import GM, BladesMatch, name_of

GO_ON = move("go-on")


def with_gm(m: BladesMatch, players: Sequence[str]) -> tuple[str, ...]:
    """The seats to ask. The GM is one only while a player is."""
    return (*players, GM) if players and m.options.gm else tuple(players)


def go_on_label(m: BladesMatch) -> str:
    return f"Stop waiting for {listed(name_of(m, seat) for seat in m.waiting if seat != GM)}"


def go_on(m: BladesMatch, step: Ask[BladesMatch]) -> None:
    m.tell("went_on", names=[name_of(m, seat) for seat in step.seats(m) if seat != GM])
