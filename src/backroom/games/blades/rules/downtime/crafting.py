"""Crafting an item from a design or from common knowledge, and modifying one."""

from collections.abc import Iterator

from msgspec.structs import replace

from backroom.games.blades.dice import Part
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.downtime import assets, records
from backroom.games.blades.rules.downtime.kind import Kind, rating
from backroom.games.blades.state import BladesMatch, name_of
from backroom.games.blades.state.downtime import Activity, Asset, Design

MOST_DESIGNS = 20
MODIFICATIONS = {"simple": 1, "significant": 2, "special": 3}  # the least quality, above the Tier


def base_quality(m: BladesMatch) -> int:
    return standing.tier(m) + abilities.amount(m, None, "workshop")


def item_of(design: Design) -> Asset:
    drawbacks = tuple(each for each in design.drawbacks if each not in ("complex", "rare"))
    return Asset(design.name, "item", design.minimum, "kept", design.uses, drawbacks)


class Craft(Kind):
    """`subject` is the id of a design, or empty for something that needs none."""

    name = "craft"
    occasion = "craft"

    def choices(self, m: BladesMatch, seat: str) -> Iterator[Activity]:
        for key, design in m.state.downtime.designs.items():
            if name_of(m, seat) in design.known_by:
                yield Activity(self.name, key, action="tinker")

    def _item(self, m: BladesMatch, a: Activity) -> Asset:
        design = m.state.downtime.designs.get(a.subject)
        return a.wanted or (item_of(design) if design else Asset("a forgotten design"))

    def _stages(self, m: BladesMatch, a: Activity) -> int:
        design = m.state.downtime.designs.get(a.subject)
        return design.stages if design else 1

    def title(self, m: BladesMatch, seat: str, a: Activity) -> str:
        stages, done = self._stages(m, a), len(records.stages_done(m, a.subject))
        return f"Craft “{self._item(m, a).name}”" + f", stage {done + 1} of {stages}" * (stages > 1)

    def obstacle(self, m: BladesMatch, seat: str, a: Activity) -> str | None:
        if a.subject and a.subject not in m.state.downtime.designs:
            return "That design is gone."
        return None if assets.has_room(m) else assets.FULL

    def dice(self, m: BladesMatch, seat: str, a: Activity) -> Part:
        return rating(m, seat, a.action)

    def for_coin(self, m: BladesMatch, seat: str, a: Activity) -> Iterator[tuple[int, int]]:
        levels = assets.levels_above(base_quality(m), a.level, self._item(m, a).quality)
        return ((level, level - a.level) for level in levels)

    def will_do(self, m: BladesMatch, a: Activity, level: int) -> bool:
        return assets.quality(base_quality(m), level) >= self._item(m, a).quality

    def outcome(self, m: BladesMatch, seat: str, a: Activity, level: int) -> str:
        found = assets.quality(base_quality(m), level)
        return assets.quality_words(found, self._item(m, a).quality)

    def stake(self, m: BladesMatch, seat: str, a: Activity, level: int) -> tuple[str, bool]:
        least = self._item(m, a).quality or max(1, base_quality(m))
        return f"to get quality {least} or better", assets.quality(base_quality(m), level) >= least

    def apply(self, m: BladesMatch, seat: str, a: Activity, level: int) -> None:
        """Every stage must reach the minimum, and the worst sets the quality (DT23)."""
        item, found = self._item(m, a), assets.quality(base_quality(m), level)
        if found < item.quality or (a.subject and a.subject not in m.state.downtime.designs):
            return
        if results := records.advance_stage(m, a.subject, self._stages(m, a), found):
            assets.add(m, replace(item, quality=min(results)))
            m.tell("crafted", who=name_of(m, seat), name=item.name, quality=min(results))
