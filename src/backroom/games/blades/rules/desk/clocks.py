"""Drawing clocks, and finding them by their group."""

from msgspec.structs import replace

from backroom.engine import IllegalMove
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.state import BladesMatch, Clock

MOST_CLOCKS, MOST_QUICK_START_CLOCKS = 200, 40  # of public ones, and as many hidden ones


def check_room(m: BladesMatch, among: dict[str, Clock]) -> None:
    most = MOST_CLOCKS if m.options.srd else MOST_QUICK_START_CLOCKS
    if len(among) >= most:
        raise IllegalMove(f"There is room for {most} clocks. Remove one first.")


def draw(m: BladesMatch, clock: Clock) -> str:
    """Put a clock on the table, and give its key. Only forms are held to the limit."""
    s = m.state
    s.clocks_made += 1
    key = f"c{s.clocks_made}"
    s.clocks[key] = clock
    m.tell("clock", name=clock.name, ticks=clock.ticks, segments=clock.segments)
    return key


def find(m: BladesMatch, name: str, group: str) -> str | None:
    """The key of the public clock that has this name in this group."""
    wanted = (name.casefold(), group.casefold())
    clocks = m.state.clocks.items()
    return next(
        (key for key, x in clocks if (x.name.casefold(), x.group.casefold()) == wanted), None
    )


def advance(m: BladesMatch, clock: Clock, ticks: int) -> str:
    """Tick the public clock that has the name and group of this one, drawing it if need be."""
    key = find(m, clock.name, clock.group) or draw(m, clock)
    bookkeeping.tick(m, key, ticks)
    return key


def empty(m: BladesMatch, key: str) -> None:
    """Clear a public clock that starts again."""
    bookkeeping.tick(m, key, -m.state.clocks[key].ticks)


def regroup(clocks: dict[str, Clock], old: str, new: str) -> dict[str, Clock]:
    folded = old.casefold()
    return {
        key: replace(x, group=new) if x.group.casefold() == folded else x
        for key, x in clocks.items()
    }
