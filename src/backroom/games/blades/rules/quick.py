"""A quick roll, or fortune roll: some dice, read as usual, with nothing owed and nothing marked."""

from backroom.engine import Chance, Outcome, Roll
from backroom.games.blades.dice import Part, result_of, to_roll
from backroom.games.blades.rules import pools
from backroom.games.blades.state import BladesMatch, name_of


class QuickRoll(Chance[BladesMatch], frozen=True, tag="quick_roll"):
    seat: str
    pool: tuple[Part, ...]
    about: str | None = None

    def question(self, m: BladesMatch) -> Roll:
        return Roll(to_roll(pools.total(self.pool)), self.seat)

    def resolve(self, m: BladesMatch, outcome: Outcome) -> None:
        m.tell(
            "quick_roll",
            seat=self.seat,
            who=name_of(m, self.seat),
            pool=self.pool,
            faces=outcome,
            result=result_of(outcome, pools.total(self.pool)),
            about=self.about,
        )
