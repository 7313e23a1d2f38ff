"""Sending a cohort to do something by itself."""

from msgspec.structs import replace

from backroom.engine import Ask, Chance, Move, Outcome, Roll, move
from backroom.games.blades import words
from backroom.games.blades.content.abilities import Gift
from backroom.games.blades.content.crews import Cohort
from backroom.games.blades.dice import Part, result_of, shifted, to_roll, total
from backroom.games.blades.rules.abilities import Held
from backroom.games.blades.rules.crew import bonuses, cohorts
from backroom.games.blades.rules.crew.decisions import Option
from backroom.games.blades.rules.crew.standing import crew_of
from backroom.games.blades.state import GM, BladesMatch

STAY = move("send", "nobody")
_GIFTS: tuple[Gift, ...] = ("dice", "result", "effect")


class Send(Ask[BladesMatch], frozen=True, tag="cohort_errand"):
    """Whoever sends it says which of its types the work calls for, if any, and rolls."""

    seat: str
    index: int
    goal: str = ""
    used: tuple[str, ...] = ()

    def cohort(self, m: BladesMatch) -> Cohort:
        return crew_of(m).cohorts[self.index]

    def grants(self, m: BladesMatch, types: tuple[str, ...]) -> list[Held]:
        return [each for gift in _GIFTS for each in cohorts.grants(m, None, gift, types)]

    def using(self, m: BladesMatch, chosen: Move) -> tuple[str, ...]:
        """The type that a `send` names: none for 0."""
        return self.cohort(m).types[chosen.args[0] - 1 :][:1] if chosen.args[0] else ()

    def pool(self, m: BladesMatch, chosen: Move) -> list[Part]:
        using = self.using(m, chosen)
        said = [each for each in self.grants(m, using) if each.optional]
        own = cohorts.pool(m, self.index, using[0] if using else None)
        return own + bonuses.applied(said, self.used, "dice")

    def shifts(self, m: BladesMatch, chosen: Move, gift: Gift) -> list[Part]:
        found = bonuses.applied(self.grants(m, self.using(m, chosen)), self.used, gift)
        weakened = gift == "effect" and self.cohort(m).harm >= cohorts.WEAKENED
        return found + [("Weakened", -1)] * weakened

    def rolls(self, m: BladesMatch) -> list[Option]:
        works = [*enumerate((f"as {x}" for x in self.cohort(m).types), 1), (0, "outside its types")]
        found = []
        for number, work in works:
            dice = total(self.pool(m, move("send", number)))
            found.append(Option(move("send", number), f"Roll {max(0, dice)}d, {work}"))
        return found

    def options(self, m: BladesMatch) -> list[Option]:
        more = bonuses.offered(m, self.seat, self.grants(m, self.cohort(m).types), self.used)
        return [*self.rolls(m), *more, Option(STAY, "Do not send it")]

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        asked = dict.fromkeys((self.seat, *[GM] * m.options.gm))
        return tuple(asked) if self.index in cohorts.able(m) else ()

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        return [each.move for each in self.options(m)]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move.verb == bonuses.USE:
            m.push(replace(self, used=(*self.used, move.args[0])))
        elif move != STAY:
            pool, name = tuple(self.pool(m, move)), self.cohort(m).name
            result, effect = (tuple(self.shifts(m, move, gift)) for gift in _GIFTS[1:])
            m.push(CohortRoll(seat, name, self.goal, pool, result, effect))
            bonuses.pay(m, self.seat, self.grants(m, self.using(m, move)), self.used)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        goal = f": {self.goal}" * bool(self.goal)
        sent = words.sentence(f"The crew sends {self.cohort(m).name}{goal}")
        return f"{sent} Which of its types does the work call for?"

    waiting_prompt = words.waiting_to("roll for a cohort")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        return next(each.label for each in self.options(m) if each.move == move)


class CohortRoll(Chance[BladesMatch], frozen=True, tag="cohort_roll"):
    seat: str
    name: str
    goal: str
    pool: tuple[Part, ...]
    shifts: tuple[Part, ...]
    effect: tuple[Part, ...]

    def question(self, m: BladesMatch) -> Roll:
        return Roll(to_roll(total(self.pool)), self.seat)

    def purpose(self, m: BladesMatch) -> str:
        return f"for {self.name}"

    def resolve(self, m: BladesMatch, outcome: Outcome) -> None:
        rolled = result_of(outcome, total(self.pool))
        m.tell(
            "cohort_roll",
            seat=self.seat,
            who=self.name,
            goal=self.goal,
            pool=self.pool,
            faces=outcome,
            result=shifted(rolled, total(self.shifts)),
            shifts=self.shifts,
            effect=self.effect,
        )
