"""Indulging a vice, overindulging, and going without."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from backroom.games.blades import odds
from backroom.games.blades.content.sheets import ATTRIBUTES
from backroom.games.blades.dice import (
    CRITICAL,
    FOUR_FIVE,
    SIX,
    Part,
    counting_die,
    result_of,
    shifted,
)
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.rules.characters import careers, deeds
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.downtime import records
from backroom.games.blades.rules.downtime.kind import Kind, die_chances
from backroom.games.blades.state import BladesMatch, name_of
from backroom.games.blades.state.downtime import Activity

BRAGGING_HEAT = 2
OVERINDULGENCES = {
    "trouble": "Attract trouble: one more entanglement, after the activities",
    "brag": f"Brag: +{BRAGGING_HEAT} heat",
    "lost": "Get lost for weeks: miss the next score, and come back healed",
    "tapped": "Be cut off: no more indulging until you find a new purveyor",
}


def _marked(m: BladesMatch, seat: str, a: Activity) -> int:
    """The stress on the sheet when the dice fall."""
    return m.state.sheets[seat].stress + a.strain * (a.stage == "choosing")


def _moved(die: int, result: int, shift: int, stress: int) -> int:
    """The die that stands for another result level. A 4/5 is whichever suits (DT19)."""
    if (level := shifted(result, shift)) == result:
        return die
    return 6 if level >= SIX else 3 if level < FOUR_FIVE else 5 if stress >= 5 else 4


def _result(die: int) -> int:
    return result_of((die,), 1)


def tapped(m: BladesMatch, seat: str) -> bool:
    return name_of(m, seat) in m.state.downtime.tapped


def craving(m: BladesMatch, seat: str) -> int:
    """The stress that the end of downtime will bring, as things stand."""
    sheet = m.state.sheets[seat]
    return 0 if records.of(m, seat).indulged or sheet.vice_met else len(sheet.traumas)


class Indulge(Kind):
    """Its level is the stress that it clears."""

    name = "vice"
    occasion = "vice"
    reads_die = True

    def choices(self, m: BladesMatch, seat: str) -> Iterator[Activity]:
        if m.state.sheets[seat].stress or craving(m, seat):
            yield Activity(self.name)

    def title(self, m: BladesMatch, seat: str, a: Activity) -> str:
        vice = m.state.sheets[seat].vice
        return f"Indulge a vice ({vice})" if vice else "Indulge a vice"

    def obstacle(self, m: BladesMatch, seat: str, a: Activity) -> str | None:
        return "Your purveyor has cut you off. Find a new one first." if tapped(m, seat) else None

    def dice(self, m: BladesMatch, seat: str, a: Activity) -> Part:
        sheet = m.state.sheets[seat]
        lowest = min(ATTRIBUTES, key=lambda each: m.pack.rating(sheet, each))
        return lowest.capitalize(), m.pack.rating(sheet, lowest)

    def chances(
        self, m: BladesMatch, seat: str, a: Activity, dice: int, shift: int
    ) -> dict[int, Fraction]:
        critical, stress = odds.levels(dice)[CRITICAL], _marked(m, seat, a)
        found = dict.fromkeys(range(1, 7), Fraction())
        found[_moved(6, CRITICAL, shift, stress)] = critical
        for die, chance in die_chances(dice).items():
            found[_moved(die, _result(die), shift, stress)] += chance - critical * (die == 6)
        return found

    def read(
        self, m: BladesMatch, seat: str, a: Activity, faces: tuple[int, ...], dice: int, shift: int
    ) -> int:
        return _moved(counting_die(faces, dice), result_of(faces, dice), shift, _marked(m, seat, a))

    def for_coin(self, m: BladesMatch, seat: str, a: Activity) -> Iterator[tuple[int, int]]:
        stress, result = _marked(m, seat, a), _result(a.level)
        for price in range(1, SIX - result + 1):
            if (die := _moved(a.level, result, price, stress)) <= stress:
                yield die, price

    def outcome(self, m: BladesMatch, seat: str, a: Activity, level: int) -> str:
        return "Overindulge" if level > _marked(m, seat, a) else f"Clear {level} stress"

    def stake(self, m: BladesMatch, seat: str, a: Activity, level: int) -> tuple[str, bool]:
        return "to overindulge", level > _marked(m, seat, a)

    def apply(self, m: BladesMatch, seat: str, a: Activity, level: int) -> Activity | None:
        stress = m.state.sheets[seat].stress
        records.write(m, seat, indulged=True)
        bookkeeping.mark_stress(m, seat, -min(level, stress), "rest")
        return replace(a, stage="overindulged") if level > stress else None


def overindulgences(m: BladesMatch, *, flashback: bool) -> list[str]:
    """Nobody vanishes from a score that they are on, nor is healed for free without a GM (DT20)."""
    return [x for x in OVERINDULGENCES if x != "lost" or (m.options.gm and not flashback)]


def overindulge(m: BladesMatch, seat: str, how: str) -> None:
    d, sheet = m.state.downtime, m.state.sheets[seat]
    m.tell("overindulged", seat=seat, who=sheet.name, how=how, purveyor=sheet.purveyor)
    deeds.note(m, seat, "struggle")
    if how == "trouble":
        records.amend(m, troubles=d.troubles + 1)
    elif how == "brag":
        standing.gain_heat(m, BRAGGING_HEAT, "bragging")
    elif how == "tapped":
        records.amend(m, tapped=(*d.tapped, sheet.name))
        bookkeeping.amend(m, seat, purveyor=None)
    else:
        careers.send_away(m, seat, "vice")


def find_purveyor(m: BladesMatch, seat: str, name: str | None) -> None:
    who = name_of(m, seat)
    records.amend(m, tapped=tuple(each for each in m.state.downtime.tapped if each != who))
    bookkeeping.amend(m, seat, purveyor=name)
    m.tell("purveyor", who=who, name=name)


class FindPurveyor(Kind):
    """With a GM the player may simply name one, if the story allows (DT20)."""

    name = "purveyor"

    def choices(self, m: BladesMatch, seat: str) -> Iterator[Activity]:
        if tapped(m, seat):
            yield Activity(self.name)

    def title(self, m: BladesMatch, seat: str, a: Activity) -> str:
        return "Search for a new purveyor"

    def outcome(self, m: BladesMatch, seat: str, a: Activity, level: int) -> str:
        return "The vice can be indulged again"

    def apply(self, m: BladesMatch, seat: str, a: Activity, level: int) -> None:
        find_purveyor(m, seat, None)
