"""What a scoundrel does for the crew: reducing heat, seeing to cohorts and the lair, and income."""

from collections.abc import Iterator
from fractions import Fraction

from backroom.games.blades.dice import Part, counting_die
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.crew import chores, cohorts, standing
from backroom.games.blades.rules.downtime import allowances, records
from backroom.games.blades.rules.downtime.kind import Kind, best_action, die_chances, worker
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.downtime import Activity
from backroom.games.blades.tables import PROGRESS


def heat_cleared(m: BladesMatch, level: int) -> int:
    return min(PROGRESS[level], standing.crew_of(m).heat)


class ReduceHeat(Kind):
    name = "heat"
    occasion = "reduce-heat"
    any_action = True

    def choices(self, m: BladesMatch, seat: str) -> Iterator[Activity]:
        yield Activity(self.name, action=best_action(m, seat))

    def title(self, m: BladesMatch, seat: str, a: Activity) -> str:
        return "Reduce heat"

    def obstacle(self, m: BladesMatch, seat: str, a: Activity) -> str | None:
        return None if standing.crew_of(m).heat else "The crew has no heat."

    def dice(self, m: BladesMatch, seat: str, a: Activity) -> Part:
        return worker(m, seat, a)

    def outcome(self, m: BladesMatch, seat: str, a: Activity, level: int) -> str:
        return f"Clear {heat_cleared(m, level)} heat"

    def stake(self, m: BladesMatch, seat: str, a: Activity, level: int) -> tuple[str, bool]:
        if standing.crew_of(m).heat > 2:
            return "to clear 2 or more", PROGRESS[level] >= 2
        return "to clear it all", PROGRESS[level] >= standing.crew_of(m).heat

    def apply(self, m: BladesMatch, seat: str, a: Activity, level: int) -> None:
        if cleared := heat_cleared(m, level):
            standing.gain_heat(m, -cleared, "covering its tracks")


class Tend(Kind):
    """A cohort heals a level by itself as downtime ends, and another with this help."""

    name = "tend"

    def _hurt(self, m: BladesMatch) -> dict[str, str]:
        used = m.state.downtime.used
        return {
            str(number): each.name
            for number, each in enumerate(standing.crew_of(m).cohorts, 1)
            if cohorts.WEAKENED < each.harm < cohorts.DESTROYED and f"tend {number}" not in used
        }

    def choices(self, m: BladesMatch, seat: str) -> Iterator[Activity]:
        return (Activity(self.name, number) for number in self._hurt(m))

    def title(self, m: BladesMatch, seat: str, a: Activity) -> str:
        return f"Help {self._hurt(m).get(a.subject, 'a cohort')} to heal"

    def obstacle(self, m: BladesMatch, seat: str, a: Activity) -> str | None:
        return None if a.subject in self._hurt(m) else "That cohort needs no more help."

    def outcome(self, m: BladesMatch, seat: str, a: Activity, level: int) -> str:
        return "One more level of harm heals"

    def apply(self, m: BladesMatch, seat: str, a: Activity, level: int) -> None:
        records.use_up(m, f"tend {a.subject}")
        cohorts.heal(m, int(a.subject) - 1, 1)


class Chore(Kind):
    """Replacing a cohort, or moving the lair."""

    name = "chore"
    tells_itself = True

    def _chore(self, m: BladesMatch, a: Activity) -> chores.Chore | None:
        return next((each for each in chores.pending(m) if each.key == a.subject), None)

    def choices(self, m: BladesMatch, seat: str) -> Iterator[Activity]:
        return (Activity(self.name, each.key) for each in chores.pending(m))

    def title(self, m: BladesMatch, seat: str, a: Activity) -> str:
        chore = self._chore(m, a)
        return chore.label if chore else "Work for the crew"

    def obstacle(self, m: BladesMatch, seat: str, a: Activity) -> str | None:
        return None if self._chore(m, a) else "That has been done."

    def coin(self, m: BladesMatch, a: Activity) -> int:
        chore = self._chore(m, a)
        return chore.coin if chore else 0

    def outcome(self, m: BladesMatch, seat: str, a: Activity, level: int) -> str:
        return "The work goes ahead"

    def apply(self, m: BladesMatch, seat: str, a: Activity, level: int) -> None:
        chores.work(m, seat, a.subject)


def uncollected(m: BladesMatch) -> dict[str, abilities.Held]:
    """Each source of income pays once in a downtime, whoever collects it."""
    used = m.state.downtime.used
    every = [x for seat in (None, *m.state.playing()) for x in allowances.gifted(m, seat, "income")]
    return {each.key: each for each in every if f"income {each.key}" not in used}


def takings(m: BladesMatch, die: int) -> int:
    return max(0, die - standing.crew_of(m).heat)


def collect(m: BladesMatch, key: str, die: int) -> None:
    if source := uncollected(m).get(key):
        records.use_up(m, f"income {key}")
        if coin := takings(m, die):
            standing.gain_coin(m, coin, source.source)


class Income(Kind):
    """Its level is the die that counts."""

    name = "income"
    reads_die = True
    takes_time = takes_help = False

    def choices(self, m: BladesMatch, seat: str) -> Iterator[Activity]:
        return (Activity(self.name, key) for key in uncollected(m))

    def title(self, m: BladesMatch, seat: str, a: Activity) -> str:
        source = uncollected(m).get(a.subject)
        return f"Collect from {source.source}" if source else "Collect income"

    def obstacle(self, m: BladesMatch, seat: str, a: Activity) -> str | None:
        return None if a.subject in uncollected(m) else "That has been collected."

    def dice(self, m: BladesMatch, seat: str, a: Activity) -> Part:
        return "Tier", standing.tier(m)

    def chances(
        self, m: BladesMatch, seat: str, a: Activity, dice: int, shift: int
    ) -> dict[int, Fraction]:
        return die_chances(dice)

    def read(
        self, m: BladesMatch, seat: str, a: Activity, faces: tuple[int, ...], dice: int, shift: int
    ) -> int:
        return counting_die(faces, dice)

    def for_coin(self, m: BladesMatch, seat: str, a: Activity) -> Iterator[tuple[int, int]]:
        return iter(())

    def outcome(self, m: BladesMatch, seat: str, a: Activity, level: int) -> str:
        coin = takings(m, level) if a.subject in uncollected(m) else 0
        return f"{coin} coin" if coin else "No coin"

    def stake(self, m: BladesMatch, seat: str, a: Activity, level: int) -> tuple[str, bool]:
        return "to earn coin", takings(m, level) > 0

    def apply(self, m: BladesMatch, seat: str, a: Activity, level: int) -> None:
        collect(m, a.subject, level)
