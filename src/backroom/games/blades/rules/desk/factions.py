"""The city's factions, and the crew's status with each."""

from msgspec.structs import replace

from backroom.engine import as_key
from backroom.games.blades.dice import clamp
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.desk import Standing

WAR, ALLIES = -3, 3


def known(m: BladesMatch) -> dict[str, Standing]:
    """Every faction by key: the pack's, as play has left them, and those that the GM has added."""
    written = {as_key(x.name): Standing(x.name, x.tier, x.hold) for x in m.pack.factions}
    return written | m.state.desk.factions


def at_war(m: BladesMatch) -> bool:
    return any(each.status == WAR for each in m.state.desk.factions.values())


def shift_status(m: BladesMatch, key: str, by: int) -> None:
    before, desk = known(m)[key], m.state.desk
    after = replace(before, status=clamp(before.status + by, WAR, ALLIES))
    if after != before:
        m.state.desk = replace(desk, factions=desk.factions | {key: after})
        m.tell("status", name=after.name, before=before.status, status=after.status)
