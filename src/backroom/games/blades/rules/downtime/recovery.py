"""Recovering from harm: with a hired healer, with a scoundrel who is one, or with none."""

from collections.abc import Iterator

from backroom.engine import as_key, plural
from backroom.games.blades.dice import Part
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.rules.downtime import allowances
from backroom.games.blades.rules.downtime.kind import Kind, filling, rating
from backroom.games.blades.state import BladesMatch, name_of
from backroom.games.blades.state.downtime import Activity
from backroom.games.blades.tables import PROGRESS

ALONE = "alone"
ALONE_STRESS, OWN_HEALER_STRESS = 1, 2


def healers(m: BladesMatch) -> dict[str, str]:
    """The action of each scoundrel who can treat harm, by seat. Hired healers have none."""
    found = {key: "" for key, x in m.state.downtime.assets.items() if x.kind == "healer"}
    for seat in m.state.playing():
        for each in allowances.gifted(m, seat, "healer"):
            found[seat] = as_key(each.grant.actions[0]) if each.grant.actions else "tinker"
    return found


def progress(m: BladesMatch, seat: str, level: int) -> tuple[int, int]:
    """The levels that all harm would drop by, and the segments then marked on a clock."""
    sheet, segments = m.state.sheets[seat], bookkeeping.healing_segments(m, seat)
    worst = max((each.level for each in sheet.harm), default=0)
    drops, ticks = divmod(sheet.healing + PROGRESS[level], segments)
    return (worst, 0) if drops >= worst else (drops, ticks)


class Recover(Kind):
    """`subject` is the healer: a seat, an asset's id, or nobody."""

    name = "recover"
    occasion = "recover"
    stress_for = "treatment"

    def choices(self, m: BladesMatch, seat: str) -> Iterator[Activity]:
        if m.state.sheets[seat].harm:
            for healer, action in (healers(m) | {ALONE: ""}).items():
                yield Activity(self.name, healer, action=action)

    def title(self, m: BladesMatch, seat: str, a: Activity) -> str:
        if a.subject in (ALONE, seat):
            return "Recover with no treatment" if a.subject == ALONE else "Treat your own harm"
        hired = m.state.downtime.assets.get(a.subject)
        if hired is None and a.subject not in m.state.sheets:
            return "Recover"
        return f"Recover, treated by {hired.name if hired else name_of(m, a.subject)}"

    def obstacle(self, m: BladesMatch, seat: str, a: Activity) -> str | None:
        if not m.state.sheets[seat].harm:
            return "There is no harm to heal."
        return None if a.subject in (ALONE, *healers(m)) else "That healer is no longer there."

    def dice(self, m: BladesMatch, seat: str, a: Activity) -> Part:
        if hired := m.state.downtime.assets.get(a.subject):
            return "Healer’s quality", hired.quality
        if a.subject not in m.state.sheets:
            return "No treatment", 0
        action, dots = rating(m, a.subject, a.action)
        return action if a.subject == seat else f"{name_of(m, a.subject)}’s {action}", dots

    def stress(self, m: BladesMatch, seat: str, a: Activity) -> int:
        return {ALONE: ALONE_STRESS, seat: OWN_HEALER_STRESS}.get(a.subject, 0)

    def outcome(self, m: BladesMatch, seat: str, a: Activity, level: int) -> str:
        drops, ticks = progress(m, seat, level)
        if all(each.level <= drops for each in m.state.sheets[seat].harm):
            return "All harm heals"
        if not drops:
            return plural(PROGRESS[level], "segment")
        eased = "Harm drops a level" if drops == 1 else f"Harm drops {drops} levels"
        return eased + f", with {plural(ticks, 'segment')} over" * bool(ticks)

    def stake(self, m: BladesMatch, seat: str, a: Activity, level: int) -> tuple[str, bool]:
        room = bookkeeping.healing_segments(m, seat) - m.state.sheets[seat].healing
        return filling("healing clock", room, level)

    def apply(self, m: BladesMatch, seat: str, a: Activity, level: int) -> None:
        bookkeeping.tick_healing(m, seat, PROGRESS[level])
