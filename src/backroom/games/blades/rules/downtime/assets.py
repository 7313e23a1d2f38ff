"""Acquiring an asset, and what the crew holds until it is used up."""

from collections.abc import Iterator

from msgspec.structs import replace

from backroom.games.blades.dice import CRITICAL, Part
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.downtime import records
from backroom.games.blades.rules.downtime.kind import Kind
from backroom.games.blades.rules.quick import QuickRoll
from backroom.games.blades.state import BladesMatch, name_of
from backroom.games.blades.state.downtime import Activity, Asset
from backroom.games.blades.tables import QUALITY

MOST_ASSETS, MOST_QUALITY = 30, 10
LEGENDARY = 6  # coin is offered up to this quality, or up to a higher minimum
RESTRICTED_HEAT, CONSPICUOUS_HEAT, BEYOND_CRITICAL = 2, 1, 2
FULL = f"The crew keeps track of {MOST_ASSETS} assets at most. Strike one off first."
GEAR, HEALER = "Gear for the next score", "A healer"
_REMEMBERED = 20


def quality(base: int, level: int) -> int:
    """A level beyond a critical is one more each. Nothing is worse than poor (DT9)."""
    return max(0, base + QUALITY[min(level, CRITICAL)] + max(0, level - CRITICAL))


def quality_words(found: int, minimum: int) -> str:
    return f"Quality {found}" + ": not good enough" * (found < minimum)


def levels_above(base: int, level: int, minimum: int) -> Iterator[int]:
    while level < CRITICAL or quality(base, level) < max(minimum, LEGENDARY):
        level += 1
        yield level


def has_room(m: BladesMatch) -> bool:
    return len(m.state.downtime.assets) < MOST_ASSETS


def add(m: BladesMatch, asset: Asset) -> None:
    key = records.new_id(m, "a")
    records.amend(m, assets=m.state.downtime.assets | {key: asset})


def holds(m: BladesMatch, name: str) -> bool:
    return any(each.name == name for each in m.state.downtime.assets.values())


def remove(m: BladesMatch, key: str) -> None:
    records.amend(m, assets=records.without(m.state.downtime.assets, key))


def use(m: BladesMatch, seat: str, key: str) -> None:
    """Its drawbacks have their effect, and a use is marked off."""
    asset = m.state.downtime.assets[key]
    m.tell(
        "asset_used",
        who=name_of(m, seat),
        name=asset.name,
        left=asset.uses - 1 if asset.uses else None,
        volatile="volatile" in asset.drawbacks,
    )
    conspicuous = "conspicuous" in asset.drawbacks
    if conspicuous and not asset.noticed and m.state.crew_sheet:
        standing.gain_heat(m, CONSPICUOUS_HEAT, f"using {asset.name}")
    if "unreliable" in asset.drawbacks:
        m.push(QuickRoll(seat, (("Quality", asset.quality),), f"how well {asset.name} works"))
    if asset.uses == 1:
        remove(m, key)
        return
    lasts = "score" if asset.lasts == "standby" else asset.lasts
    used = replace(asset, uses=max(0, asset.uses - 1), noticed=conspicuous, lasts=lasts)
    records.amend(m, assets=m.state.downtime.assets | {key: used})


def expire(m: BladesMatch) -> None:
    """As downtime begins, whatever was had for one score is gone (DT11)."""
    held = m.state.downtime.assets
    if gone := [each.name for each in held.values() if each.lasts == "score"]:
        m.tell("assets_gone", names=gone)
    kept = {key: replace(x, noticed=False) for key, x in held.items() if x.lasts != "score"}
    records.amend(m, assets=kept)


def engagement_dice(m: BladesMatch) -> list[Part]:
    """What preparation adds to an engagement roll, where no GM can weigh it (DT27)."""
    return [(x.name, 1) for x in m.state.downtime.assets.values() if x.kind == "edge"]


def _wanted(a: Activity) -> Asset:
    assert a.wanted is not None
    return a.wanted


class Acquire(Kind):
    name = "asset"
    occasion = "asset"

    def choices(self, m: BladesMatch, seat: str) -> Iterator[Activity]:
        if not m.options.gm:
            gear = Asset(GEAR, "edge", max(1, standing.tier(m)))
            yield Activity(self.name, "gear", gear)
        if any(m.state.sheets[each].harm for each in m.state.playing()):
            yield Activity(self.name, "healer", Asset(HEALER, "healer"))

    def title(self, m: BladesMatch, seat: str, a: Activity) -> str:
        if a.subject == "gear":
            return "Acquire gear, for +1d on the next engagement roll"
        return "Hire a healer for the crew" if a.subject else f"Acquire “{_wanted(a).name}”"

    def obstacle(self, m: BladesMatch, seat: str, a: Activity) -> str | None:
        if a.subject and holds(m, _wanted(a).name):
            return "The crew has that already."
        return None if has_room(m) else FULL

    def dice(self, m: BladesMatch, seat: str, a: Activity) -> Part:
        return "Tier", standing.tier(m)

    def for_coin(self, m: BladesMatch, seat: str, a: Activity) -> Iterator[tuple[int, int]]:
        price = 0
        for level in levels_above(standing.tier(m), a.level, _wanted(a).quality):
            price += 1 if level <= CRITICAL else BEYOND_CRITICAL
            yield level, price

    def will_do(self, m: BladesMatch, a: Activity, level: int) -> bool:
        return quality(standing.tier(m), level) >= _wanted(a).quality

    def outcome(self, m: BladesMatch, seat: str, a: Activity, level: int) -> str:
        found, wanted = quality(standing.tier(m), level), _wanted(a)
        if wanted.kind == "edge":
            return "+1d to engage" if found >= wanted.quality else "Nothing good enough"
        return quality_words(found, wanted.quality)

    def stake(self, m: BladesMatch, seat: str, a: Activity, level: int) -> tuple[str, bool]:
        least = _wanted(a).quality or max(1, standing.tier(m))
        return f"to get quality {least} or better", quality(standing.tier(m), level) >= least

    def apply(self, m: BladesMatch, seat: str, a: Activity, level: int) -> None:
        found, wanted = quality(standing.tier(m), level), _wanted(a)
        if found < wanted.quality:
            return
        if not (a.subject == "gear" and holds(m, GEAR)):
            add(m, replace(wanted, quality=found))
        name, earlier = wanted.name.casefold(), m.state.downtime.acquired
        records.amend(m, acquired=(*[x for x in earlier if x != name], name)[-_REMEMBERED:])
        if a.restricted:
            standing.gain_heat(m, RESTRICTED_HEAT, "restricted goods")
