"""Incarceration: the sentence, the roll, and the claims that are won inside."""

from typing import ClassVar

from msgspec.structs import replace

from backroom.engine import Ask, Auto, Chance, Move, Outcome, Roll, as_key, move
from backroom.games.blades import words
from backroom.games.blades.content.abilities import Ability, Gift
from backroom.games.blades.content.sheets import Harm
from backroom.games.blades.dice import (
    CRITICAL,
    ONE_TO_THREE,
    SIX,
    Part,
    result_of,
    shifted,
    to_roll,
    total,
)
from backroom.games.blades.rules import abilities, bookkeeping
from backroom.games.blades.rules.abilities import Held, Situation
from backroom.games.blades.rules.characters import careers
from backroom.games.blades.rules.crew import bonuses, claims, standing
from backroom.games.blades.rules.crew.decisions import LATER, SKIP, Decision, Option
from backroom.games.blades.rules.crew.standing import amend, crew_of
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.state import GM, BladesMatch, Steps, name_of

SENTENCES = ("a few weeks", "a month or two", "several months", "a year or two", "life")
SCORES_MISSED = (1, 2, 3, 6, None)  # (CR17)
SERVE, BEATING = move("serve"), move("beating")
CRITICAL_REP, BEATING_HARM = 3, 3
_GIFTS: tuple[Gift, ...] = ("dice", "result")


def steps(m: BladesMatch, seat: str | None, name: str = "") -> Steps:
    """Someone serves time for the crew: this scoundrel, or with None a friend or an enemy."""
    return [Convict(seat, name)] if m.state.crew_sheet else []


def sentence(m: BladesMatch, seat: str | None) -> int:
    """A place in `SENTENCES`, for someone who is convicted now."""
    level = crew_of(m).wanted - abilities.amount(m, seat, "parole")
    return max(0, min(level, len(SENTENCES) - 1))


def safe(m: BladesMatch, seat: str | None) -> bool:
    return bool(abilities.amount(m, seat, "prison-safety"))


def grants(m: BladesMatch, seat: str | None) -> list[Held]:
    inside = Situation("incarceration")
    return [x for gift in _GIFTS for x in abilities.held(m, seat, gift, inside)]


def pool(m: BladesMatch, seat: str | None, used: tuple[str, ...] = ()) -> list[Part]:
    return [("Tier", standing.tier(m)), *bonuses.applied(grants(m, seat), used, "dice")]


class Convict(Auto[BladesMatch], frozen=True, tag="convict"):
    """Only a scoundrel makes the roll (CR16)."""

    seat: str | None
    name: str = ""

    def run(self, m: BladesMatch) -> None:
        wanted, level = crew_of(m).wanted, sentence(m, self.seat)
        amend(m, heat=0, wanted=max(0, wanted - 1))
        standing.note_deed(m, standing.NATURE)
        who = name_of(m, self.seat) if self.seat else self.name or "Someone else"
        m.tell("convicted", who=who, sentence=SENTENCES[level], before=wanted)
        if self.seat:
            m.push(Serve(self.seat, level, may_be_beaten=not wanted))


class Serve(Ask[BladesMatch], frozen=True, tag="incarceration"):
    """At wanted level 0 a beating can take the place of the sentence: a GM's choice, if any."""

    seat: str
    level: int
    may_be_beaten: bool = False
    used: tuple[str, ...] = ()

    def pool(self, m: BladesMatch) -> list[Part]:
        return pool(m, self.seat, self.used)

    def shifts(self, m: BladesMatch) -> list[Part]:
        return bonuses.applied(grants(m, self.seat), self.used, "result")

    def options(self, m: BladesMatch) -> list[Option]:
        dice = total(self.pool(m))
        found = [Option(SERVE, f"Serve the time, and roll {max(0, dice)}d")]
        found += bonuses.offered(m, self.seat, grants(m, self.seat), self.used)
        sheet = m.state.sheets[self.seat]
        if self.may_be_beaten and sheet.active:
            fatal = bookkeeping.level_with_room(sheet.harm, BEATING_HARM) == bookkeeping.FATAL
            harm = "their level 3 row is full, so it is fatal" if fatal else "level 3 harm"
            text = "No time inside and no roll. It cannot be resisted."
            found.append(Option(BEATING, f"A beating instead: {harm}", text))
        return [*found, Option(SKIP, "Serve it with no roll")] if m.options.gm else found

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return (self.seat, *[GM] * m.options.gm)

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        judges = seat == GM or not m.options.gm
        return [x.move for x in self.options(m) if judges or x.move not in (BEATING, SKIP)]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move.verb == bonuses.USE:
            m.push(replace(self, used=(*self.used, move.args[0])))
        elif move == BEATING:
            m.tell("beaten", who=name_of(m, self.seat))
            bookkeeping.mark_harm(m, self.seat, Harm("Beaten by the law", BEATING_HARM))
        elif move == SKIP:
            careers.send_away(m, self.seat, "prison", SCORES_MISSED[self.level])
        else:
            parts, shifts = tuple(self.pool(m)), tuple(self.shifts(m))
            m.push(PrisonRoll(self.seat, seat, self.level, parts, shifts))
            bonuses.pay(m, self.seat, grants(m, self.seat), self.used)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        term = SENTENCES[self.level]
        if load := abilities.amount(m, self.seat, "prison-load"):
            term += f", and can have {load} load smuggled in"
        return f"{name_of(m, self.seat)} is sentenced to {term}. How does the time inside go?"

    waiting_prompt = words.waiting_to("make the incarceration roll")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        return next(each.label for each in self.options(m) if each.move == move)

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        if text != BEATING:
            return None
        return "That is the GM’s choice." if self.may_be_beaten else "That is for wanted level 0."


class PrisonRoll(Chance[BladesMatch], frozen=True, tag="incarceration_roll"):
    seat: str
    roller: str
    level: int
    pool: tuple[Part, ...]
    shifts: tuple[Part, ...]

    def question(self, m: BladesMatch) -> Roll:
        return Roll(to_roll(total(self.pool)), self.roller)

    def purpose(self, m: BladesMatch) -> str:
        return "for the time in prison"

    def resolve(self, m: BladesMatch, outcome: Outcome) -> None:
        rolled = result_of(outcome, total(self.pool))
        result, protected = shifted(rolled, total(self.shifts)), safe(m, self.seat)
        m.tell(
            "incarceration_roll",
            seat=self.seat,
            who=name_of(m, self.seat),
            pool=self.pool,
            faces=outcome,
            result=result,
            shifts=self.shifts,
            safe=protected,
        )
        careers.send_away(m, self.seat, "prison", SCORES_MISSED[self.level])
        if result == CRITICAL:
            standing.gain_rep(m, CRITICAL_REP, "a name made in prison")
        if result >= SIX:
            m.push(PrisonClaim(), Assisted())
        elif result == ONE_TO_THREE and not protected:
            bookkeeping.take_trauma(m, self.seat)


def gain_claim(m: BladesMatch, claim: Ability) -> None:
    amend(m, prison_claims=(*crew_of(m).prison_claims, claims.kept(m, claim)))
    m.tell("prison_claim", name=claim.name)
    if any(grant.gives == "allied-claim" for grant in abilities.defined(m, claim).grants):
        m.push(AlliedClaim())


class PrisonClaim(Decision, Ask[BladesMatch], frozen=True, tag="prison_claim"):
    topic: ClassVar[str] = "choose a prison claim"
    of_taste: ClassVar[bool] = True

    def options(self, m: BladesMatch) -> list[Option]:
        near = claims.within_reach(m.pack.prison_claims, crew_of(m).prison_claims)
        found = [Option(move("crew-claim", as_key(x.name)), x.name, ability=x) for x in near]
        return found or [Option(LATER, "Go without one")]

    def take(self, m: BladesMatch, chosen: Move) -> None:
        gain_claim(m, next(x.ability for x in self.options(m) if x.move == chosen and x.ability))

    def question(self, m: BladesMatch) -> str:
        return "The crew has won a claim inside the prison. Which?"


class AlliedClaim(Decision, Ask[BladesMatch], frozen=True, tag="allied_claim"):
    topic: ClassVar[str] = "choose a claim of another crew type"
    of_taste: ClassVar[bool] = True

    def options(self, m: BladesMatch) -> list[Option]:
        barred = claims.keys((*crew_of(m).claims, *claims.on_map(m)))
        every = {as_key(x.name): x for kind in m.pack.crew_types for x in kind.claims}
        return [
            Option(move("crew-claim", key), each.name, ability=each)
            for key, each in every.items()
            if key not in barred and not claims.is_turf(each)
        ]

    def take(self, m: BladesMatch, chosen: Move) -> None:
        claims.take(m, next(x.ability for x in self.options(m) if x.move == chosen and x.ability))

    def question(self, m: BladesMatch) -> str:
        return "A friend inside arranges a claim from another kind of crew. Which?"


class Assisted(Decision, Ask[BladesMatch], frozen=True, tag="prison_faction"):
    topic: ClassVar[str] = "name the faction that was helped in prison"
    of_taste: ClassVar[bool] = True

    def options(self, m: BladesMatch) -> list[Option]:
        return [
            Option(move("crew-faction", key), each.name, factions.STATUSES[each.status + 3])
            for key, each in factions.known(m).items()
            if each.status < factions.ALLIES
        ]

    def take(self, m: BladesMatch, chosen: Move) -> None:
        factions.shift_status(m, chosen.args[0], 1)

    def question(self, m: BladesMatch) -> str:
        return "Which faction was done a good turn inside? The crew gains +1 status with it."
