"""Performing a ritual: its stress, an action roll if it is dangerous, and a fortune roll."""

from collections.abc import Iterator

from backroom.games.blades import words
from backroom.games.blades.dice import SIX, Part
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.downtime import assets, records
from backroom.games.blades.rules.downtime.kind import Kind, rating
from backroom.games.blades.state import BladesMatch, name_of
from backroom.games.blades.state.downtime import Activity, Asset, Ritual

MOST_RITUALS, MOST_STRESS = 20, 20
_DANGERS = ("It goes wrong, with a consequence", "It works, with a consequence", "It works")
_FORTUNES = ("Little effect", "Partial effect", "Full effect", "Exceptional effect")
_GONE = Ritual("a forgotten ritual")


def can_perform(m: BladesMatch, seat: str) -> bool:
    return bool(abilities.held(m, seat, "rituals"))


def ritual_of(m: BladesMatch, a: Activity) -> Ritual:
    return m.state.downtime.rituals.get(a.subject, _GONE)


def finishing(m: BladesMatch, a: Activity) -> bool:
    """The stress and the rolls come with the last of its activities (DT25)."""
    return len(records.stages_done(m, a.subject)) + 1 >= ritual_of(m, a).stages


def _take_effect(m: BladesMatch, seat: str, ritual: Ritual, magnitude: int) -> None:
    m.tell("ritual", who=name_of(m, seat), name=ritual.name, primed=ritual.primed)
    if ritual.primed:
        assets.add(m, Asset(ritual.name, "ritual", magnitude, "kept", uses=1))


class Perform(Kind):
    name = "ritual"
    occasion = "action"
    any_action = True
    stress_for = "ritual"

    def choices(self, m: BladesMatch, seat: str) -> Iterator[Activity]:
        for key, ritual in m.state.downtime.rituals.items():
            if name_of(m, seat) in ritual.known_by:
                yield Activity(self.name, key, action="attune")

    def title(self, m: BladesMatch, seat: str, a: Activity) -> str:
        ritual, done = ritual_of(m, a), len(records.stages_done(m, a.subject))
        part = f", part {done + 1} of {ritual.stages}" * (ritual.stages > 1)
        return f"Perform “{ritual.name}”{part}"

    def obstacle(self, m: BladesMatch, seat: str, a: Activity) -> str | None:
        if a.subject not in m.state.downtime.rituals:
            return "That ritual is gone."
        if not can_perform(m, seat):
            return "Only a scoundrel with an ability for rituals can perform one."
        return assets.FULL if ritual_of(m, a).primed and not assets.has_room(m) else None

    def dice(self, m: BladesMatch, seat: str, a: Activity) -> Part | None:
        return rating(m, seat, a.action) if ritual_of(m, a).dangerous and finishing(m, a) else None

    def stress(self, m: BladesMatch, seat: str, a: Activity) -> int:
        if not finishing(m, a):
            return 0
        return max(0, ritual_of(m, a).stress + a.power + abilities.amount(m, seat, "ritual-stress"))

    def for_coin(self, m: BladesMatch, seat: str, a: Activity) -> Iterator[tuple[int, int]]:
        """Coin helps the fortune roll, and not this one."""
        return iter(())

    def outcome(self, m: BladesMatch, seat: str, a: Activity, level: int) -> str:
        ritual = ritual_of(m, a)
        if not finishing(m, a):
            return "A part is done"
        if ritual.dangerous:
            return _DANGERS[min(level, SIX)]
        magnitude = ritual.stress + a.power
        if ritual.uncertain:
            return f"Magnitude {magnitude}, then a fortune roll of {words.dice(magnitude)}"
        return f"It works, at magnitude {magnitude}"

    def stake(self, m: BladesMatch, seat: str, a: Activity, level: int) -> tuple[str, bool]:
        return "to avoid a consequence", level >= SIX

    def apply(self, m: BladesMatch, seat: str, a: Activity, level: int) -> Activity | None:
        ritual = ritual_of(m, a)
        if not records.advance_stage(m, a.subject, ritual.stages):
            return None
        if ritual.dangerous and level < SIX:
            m.tell("ritual_danger", who=name_of(m, seat), name=ritual.name)
        if ritual.dangerous and not level:
            return None
        if ritual.uncertain:
            return Activity(Manifest.name, a.subject, power=ritual.stress + a.power)
        _take_effect(m, seat, ritual, ritual.stress + a.power)
        return None


class Manifest(Kind):
    """The fortune roll of a ritual whose effect is uncertain. It is part of the same activity."""

    name = "manifest"
    takes_time = False

    def title(self, m: BladesMatch, seat: str, a: Activity) -> str:
        return f"See how well “{ritual_of(m, a).name}” works"

    def dice(self, m: BladesMatch, seat: str, a: Activity) -> Part:
        return "Magnitude", a.power

    def outcome(self, m: BladesMatch, seat: str, a: Activity, level: int) -> str:
        return _FORTUNES[level]

    def stake(self, m: BladesMatch, seat: str, a: Activity, level: int) -> tuple[str, bool]:
        return "to have full effect", level >= SIX

    def apply(self, m: BladesMatch, seat: str, a: Activity, level: int) -> None:
        _take_effect(m, seat, ritual_of(m, a), a.power)
