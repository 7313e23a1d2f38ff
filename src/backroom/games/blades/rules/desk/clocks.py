"""Drawing clocks, finding them by their group, and the hidden clocks of the factions' goals."""

from msgspec.structs import replace

from backroom.engine import IllegalMove, as_key
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.rules.desk import factions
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
    for key, clock in m.state.clocks.items():
        if (clock.name.casefold(), clock.group.casefold()) == (name.casefold(), group.casefold()):
            return key
    return None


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


def goals(m: BladesMatch) -> dict[str, Clock]:
    """The goals that the pack gives its factions, as hidden clocks that nobody has touched (GM5).

    They take no room in the state until `begin_goal`.
    """
    if not (m.options.srd and m.options.gm and m.pack.factions):
        return {}
    secrets, standing, found = m.state.secrets, factions.known(m), {}
    shown = {(x.name, x.group) for x in m.state.clocks.values()}
    for written in m.pack.factions:
        key = as_key(written.name)
        if written.goal and key in standing and key not in secrets.goals:
            clock = Clock(written.goal, written.segments, group=standing[key].name)
            if (clock.name, clock.group) not in shown:
                found[f"g{secrets.series}.{key}"] = clock
    return found


def hidden(m: BladesMatch) -> dict[str, Clock]:
    """Every clock that the GM alone sees."""
    return m.state.secrets.clocks | goals(m)


def begin_goal(m: BladesMatch, key: str) -> None:
    """If this is one of `goals`, keep it from now on as a hidden clock."""
    if clock := goals(m).get(key):
        secrets = m.state.secrets
        begun = (*secrets.goals, key.partition(".")[2])
        m.state.secrets = replace(secrets, clocks=secrets.clocks | {key: clock}, goals=begun)


def of_factions(m: BladesMatch, clocks: dict[str, Clock]) -> dict[str, str]:
    """For each of these clocks that is a faction's, that faction's key."""
    if not any(clock.group for clock in clocks.values()):
        return {}
    keys = {each.name.casefold(): key for key, each in factions.known(m).items()}
    return {key: keys[name] for key, x in clocks.items() if (name := x.group.casefold()) in keys}
