"""What every kind of activity has to say for itself. The defaults are those of a usual roll."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import ClassVar

from backroom.games.blades import odds
from backroom.games.blades.content.abilities import Occasion
from backroom.games.blades.dice import CRITICAL, SIX, Part, result_of, shifted
from backroom.games.blades.rules.crew import cohorts, standing
from backroom.games.blades.rules.downtime import allowances
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.state.downtime import Activity
from backroom.games.blades.tables import PROGRESS


class Kind:
    """A roll comes to a `level`, which is its result unless the kind reads the dice otherwise."""

    name: ClassVar[str]
    occasion: ClassVar[Occasion | None] = None  # whose grants bear on its roll
    takes_time: ClassVar[bool] = True  # it costs an activity
    any_action: ClassVar[bool] = False  # the player says which action is rolled
    takes_help: ClassVar[bool] = True  # from a friend or a push
    tells_itself: ClassVar[bool] = False  # its own event says who does what
    reads_die: ClassVar[bool] = False  # its level is the die that counts
    stress_for: ClassVar[str] = "strain"

    def choices(self, m: BladesMatch, seat: str) -> Iterable[Activity]:
        """Those to list. Any with an `obstacle` is left out afterwards."""
        return ()

    def title(self, m: BladesMatch, seat: str, a: Activity) -> str:
        raise NotImplementedError

    def obstacle(self, m: BladesMatch, seat: str, a: Activity) -> str | None:
        """Why it cannot be done now."""
        return None

    def dice(self, m: BladesMatch, seat: str, a: Activity) -> Part | None:
        """What the pool starts from. None if nothing is rolled."""
        return None

    def also(self, m: BladesMatch, a: Activity) -> Occasion | None:
        """A second occasion that the roll counts as."""
        return None

    def stress(self, m: BladesMatch, seat: str, a: Activity) -> int:
        return 0

    def coin(self, m: BladesMatch, a: Activity) -> int:
        return 0

    def chances(
        self, m: BladesMatch, seat: str, a: Activity, dice: int, shift: int
    ) -> dict[int, Fraction]:
        return dict(enumerate(odds.levels(dice, shift)))

    def read(
        self, m: BladesMatch, seat: str, a: Activity, faces: tuple[int, ...], dice: int, shift: int
    ) -> int:
        return shifted(result_of(faces, dice), shift)

    def for_coin(self, m: BladesMatch, seat: str, a: Activity) -> Iterator[tuple[int, int]]:
        """Each level above the one that was rolled, and its whole price."""
        return ((level, level - a.level) for level in range(a.level + 1, CRITICAL + 1))

    def will_do(self, m: BladesMatch, a: Activity, level: int) -> bool:
        """Whether a level reaches any minimum."""
        return True

    def outcome(self, m: BladesMatch, seat: str, a: Activity, level: int) -> str:
        """What a level would bring, in a few words. Levels that bring the same read the same."""
        raise NotImplementedError

    def stake(self, m: BladesMatch, seat: str, a: Activity, level: int) -> tuple[str, bool] | None:
        """What most matters about the roll, as “to ...”, and whether this level brings it."""
        return None

    def apply(self, m: BladesMatch, seat: str, a: Activity, level: int) -> Activity | None:
        """Bring the outcome about. Gives whatever the scoundrel has still to settle."""
        raise NotImplementedError


def rating(m: BladesMatch, seat: str, action: str) -> Part:
    """A pack may lack the action that a rule names, and then nobody has a dot in it."""
    known = m.pack.action_by_key.get(action)
    return known.name if known else action.capitalize(), m.state.sheets[seat].actions.get(action, 0)


def best_action(m: BladesMatch, seat: str) -> str:
    dots = m.state.sheets[seat].actions
    return max(m.pack.action_by_key, key=lambda key: dots.get(key, 0))


def worker(m: BladesMatch, seat: str, a: Activity) -> Part:
    """The scoundrel's action, or the quality of a cohort that does the work."""
    if (at := allowances.cohort_of(m, a.pay)) is None:
        return rating(m, seat, a.action)
    cohort = standing.crew_of(m).cohorts[at]
    return cohort.name, cohorts.quality(m, cohort) - (cohort.harm >= cohorts.IMPAIRED)


def filling(clock: str, room: int, level: int) -> tuple[str, bool]:
    """The stake of a roll that marks a clock. Only a critical would fill one with much room."""
    if room > PROGRESS[SIX]:
        return "to mark 2 segments or more", PROGRESS[level] >= 2
    return f"to fill the {clock}", PROGRESS[level] >= room


def die_chances(dice: int) -> dict[int, Fraction]:
    """The chance that each face is the one that counts."""
    if dice <= 0:
        return {die: Fraction(13 - 2 * die, 36) for die in range(1, 7)}
    return {die: Fraction(die**dice - (die - 1) ** dice, 6**dice) for die in range(1, 7)}
