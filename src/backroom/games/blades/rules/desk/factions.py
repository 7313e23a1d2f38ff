"""The city's factions, and the crew's status with each."""

from msgspec.structs import replace

from backroom.engine import IllegalMove, as_key
from backroom.games.blades.content.factions import Hold
from backroom.games.blades.dice import clamp
from backroom.games.blades.rules import abilities
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.desk import Standing

WAR, ALLIES = -3, 3
TOP_TIER = 6
MOST_ADDED = 200
STATUSES = ("War", "Hostile", "Interfering", "Neutral", "Helpful", "Friendly", "Allies")
TIERS = ("0", "I", "II", "III", "IV", "V", "VI")


def tier_name(tier: int) -> str:
    """In Roman numerals, as far as the city's Tiers go."""
    return f"Tier {TIERS[tier] if tier < len(TIERS) else tier}"


def known(m: BladesMatch) -> dict[str, Standing]:
    """Every faction by key: the pack's, as play has left them, and those that the GM has added."""
    desk = m.state.desk
    written = {as_key(x.name): Standing(x.name, x.tier, x.hold) for x in m.pack.factions}
    return {key: x for key, x in (written | desk.factions).items() if key not in desk.removed}


def named(m: BladesMatch, name: str) -> str | None:
    """The key of the faction that has this name now, or this key."""
    found, folded = known(m), name.casefold()
    by_name = (key for key, each in found.items() if each.name.casefold() == folded)
    return next(by_name, folded if folded in found else None)


def at_war(m: BladesMatch) -> bool:
    return any(each.status == WAR for each in m.state.desk.factions.values())


def weakened(tier: int, hold: Hold) -> tuple[int, Hold]:
    """With one level of hold less: a weak hold costs a Tier, and stays weak."""
    return max(0, tier - (hold == "weak")), "weak"


def rank(faction: Standing) -> tuple[int, Hold]:
    """Tier and hold as they count now: any number of wars costs one level of hold (GM2)."""
    fighting = faction.status == WAR or faction.feuding
    return weakened(faction.tier, faction.hold) if fighting else (faction.tier, faction.hold)


def tier(m: BladesMatch, key: str) -> int:
    """As it counts now."""
    return rank(known(m)[key])[0]


def add(m: BladesMatch, name: str, tier: int, hold: Hold = "strong") -> str:
    """Bring a faction into the city, and give its key."""
    desk = m.state.desk
    if named(m, name):
        raise IllegalMove(f"There is a faction called {name} already.")
    written = {as_key(x.name) for x in m.pack.factions}
    if len(desk.factions.keys() - written) >= MOST_ADDED:
        raise IllegalMove(f"There is room for {MOST_ADDED} factions of your own. Remove one first.")
    key = stem = as_key(name) or "faction"
    number = 1
    while key in written or key in desk.factions:
        number += 1
        key = f"{stem}-{number}"
    keep(m, key, Standing(name, tier, hold))
    m.tell("faction_added", name=name, tier=tier, hold=hold)
    return key


def remove(m: BladesMatch, key: str) -> None:
    """A war ends with the enemy."""
    gone, desk = known(m)[key], m.state.desk
    written = any(as_key(x.name) == key for x in m.pack.factions)
    m.state.desk = replace(
        desk,
        factions={other: x for other, x in desk.factions.items() if other != key},
        removed=desk.removed + (key,) * written,
    )
    m.tell("faction_removed", name=gone.name)
    if gone.status == WAR:
        _tell_war(m, "peace", gone.name, alone=not at_war(m))


def keep(m: BladesMatch, key: str, faction: Standing) -> None:
    m.state.desk = replace(m.state.desk, factions=m.state.desk.factions | {key: faction})


def shift_status(m: BladesMatch, key: str, by: int) -> None:
    """It also tells of a war that begins or ends. A faction that is gone has no status."""
    if (before := known(m).get(key)) is None:
        return
    after, fighting = replace(before, status=clamp(before.status + by, WAR, ALLIES)), at_war(m)
    if after == before:
        return
    keep(m, key, after)
    m.tell("status", name=after.name, before=before.status, status=after.status)
    if WAR in (before.status, after.status):
        kind = "war" if after.status == WAR else "peace"
        _tell_war(m, kind, after.name, alone=fighting != at_war(m))


def _tell_war(m: BladesMatch, kind: str, name: str, *, alone: bool) -> None:
    """`alone` is whether this is the only war, so that the crew's lot changes with it."""
    crew = m.state.crew_sheet
    m.tell(
        kind,
        name=name,
        alone=alone,
        crew=crew and (crew.tier, crew.hold),
        ready=bool(abilities.amount(m, None, "war-ready")),
    )


def lose_hold(m: BladesMatch, key: str) -> None:
    if before := known(m).get(key):
        _rerank(m, key, before, *weakened(before.tier, before.hold), gained=False)


def gain_hold(m: BladesMatch, key: str) -> None:
    """As a crew develops: a weak hold grows strong, and a strong one is a Tier more, weak (GM3)."""
    if before := known(m).get(key):
        rises = before.hold == "strong" and before.tier < TOP_TIER
        _rerank(m, key, before, before.tier + rises, "weak" if rises else "strong", gained=True)


def _rerank(
    m: BladesMatch, key: str, before: Standing, tier: int, hold: Hold, *, gained: bool
) -> None:
    keep(m, key, after := replace(before, tier=tier, hold=hold))
    tier, hold = rank(after)
    changed = after != before
    m.tell("faction_hold", name=after.name, tier=tier, hold=hold, gained=gained, changed=changed)
