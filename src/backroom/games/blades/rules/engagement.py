"""The engagement roll: what bears on it, and the position that it sets."""

from fractions import Fraction
from typing import Any, NamedTuple

from backroom.engine import Ask, Chance, Move, Outcome, Roll, Step, move, percent
from backroom.games.blades import odds, tables, words
from backroom.games.blades.dice import CRITICAL, ONE_TO_THREE, Part, result_of, shifted, to_roll
from backroom.games.blades.rules import abilities, bookkeeping, planning, pools
from backroom.games.blades.rules.abilities import Held, Situation
from backroom.games.blades.rules.characters import load
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.rules.downtime import assets
from backroom.games.blades.state import GM, BladesMatch, name_of
from backroom.games.blades.state.job import Job

ENGAGE, SKIP = move("engage"), move("skip")
FACTORS: dict[str, Part] = {
    "bold": ("A daring plan", 1),
    "complex": ("Too many moving parts", -1),
    "weak_spot": ("It hits a weak spot", 1),
    "guarded": ("They are ready for it", -1),
    "friends": ("A friend’s aid", 1),
    "enemies": ("Enemies interfere", -1),
    "lower_tier": ("A target of lower Tier", 1),
    "higher_tier": ("A target of higher Tier", -1),
}
# With no GM to judge them, these are bought (SC3).
BOLD_HEAT, FRIEND_COIN = 2, 1
OUTMATCHED = 2  # Tiers above the crew at which an authored target costs a die


class Offer(NamedTuple):
    """Dice or result levels that a player may add."""

    key: str
    source: str
    dice: int
    levels: int = 0
    when: str | None = None
    stress: int = 0
    coin: int = 0
    heat: int = 0


def factors(m: BladesMatch, job: Job) -> list[str]:
    """The GM's, or with none those that follow from the score and the crew (SC3)."""
    if m.options.gm:
        return [*job.factors]
    above = job.tier - standing.tier(m)
    holds = {
        "weak_spot": job.plan in job.favored,
        "guarded": job.plan in job.guarded,
        "enemies": factions.at_war(m),
        "lower_tier": above < 0,
        "higher_tier": above >= OUTMATCHED,
    }
    return [key for key, held in holds.items() if held]


def _grants(m: BladesMatch, seat: str | None, job: Job) -> list[Held]:
    now = Situation("engagement", plan=job.plan)
    return [*abilities.held(m, seat, "dice", now), *abilities.held(m, seat, "result", now)]


def _all_grants(m: BladesMatch, job: Job) -> list[Held]:
    """An ability that several scoundrels have counts once (SC2)."""
    found = _grants(m, None, job)
    for seat in planning.players(m):
        known = {each.key for each in found}
        found += [each for each in _grants(m, seat, job) if each.key not in known]
    return found


def _as_offer(m: BladesMatch, held: Held) -> Offer:
    grant = held.grant
    dice, levels = (grant.amount, 0) if grant.gives == "dice" else (0, grant.amount)
    return Offer(held.key, held.source, dice, levels, grant.when, abilities.price(m, held))


def offers(m: BladesMatch, job: Job) -> dict[str, Offer]:
    found = {each.key: _as_offer(m, each) for each in _all_grants(m, job) if each.optional}
    if not m.options.gm and m.state.crew_sheet:
        found["bold"] = Offer("bold", *FACTORS["bold"], heat=BOLD_HEAT)
        found["friends"] = Offer("friends", *FACTORS["friends"], coin=FRIEND_COIN)
    return found


def _open_to(m: BladesMatch, seat: str, job: Job) -> list[Offer]:
    """The GM may apply for the crew whatever costs nobody stress."""
    if seat == GM:
        return [each for each in offers(m, job).values() if not each.stress]
    own = {each.key for each in _grants(m, seat, job)} | set(FACTORS)
    return [
        x for x in offers(m, job).values() if x.key in own and x.coin <= standing.funds(m, seat)
    ]


def _applied(m: BladesMatch, job: Job) -> list[Offer]:
    offered = offers(m, job)
    always = [_as_offer(m, each) for each in _all_grants(m, job) if not each.optional]
    return always + [offered[key] for key, _ in job.used if key in offered]


def pool(m: BladesMatch, job: Job) -> list[Part]:
    given = [(each.source, each.dice) for each in _applied(m, job) if each.dice]
    brought = [*assets.engagement_dice(m), *load.engagement_dice(m)]
    return [("Luck", 1), *(FACTORS[x] for x in factors(m, job)), *given, *brought, *job.reasons]


def dice(m: BladesMatch, job: Job) -> int:
    return pools.total(pool(m, job))


def shifts(m: BladesMatch, job: Job) -> list[Part]:
    return [(each.source, each.levels) for each in _applied(m, job) if each.levels]


def chances(m: BladesMatch, job: Job) -> list[Fraction]:
    """Of each result, from 1-3 to critical."""
    return odds.levels(dice(m, job), pools.total(shifts(m, job)))


def start(m: BladesMatch, result: int) -> None:
    planning.amend(
        m, engaged=True, position=tables.ENGAGEMENT[result], head_start=result == CRITICAL
    )


def _price(m: BladesMatch, seat: str, offer: Offer) -> str:
    if offer.stress:
        return f" ({words.stress(m, seat, offer.stress)})"
    if offer.coin:
        return f" ({offer.coin} coin)"
    return f" (+{offer.heat} heat after the score)" if offer.heat else ""


class Engage(Ask[BladesMatch], frozen=True, tag="job_engage"):
    """Players take what is on offer, and the GM or any player rolls."""

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        if not m.options.gm:
            return planning.players(m)
        return (*[seat for seat in planning.players(m) if self._offered(m, seat)], GM)

    def _offered(self, m: BladesMatch, seat: str) -> list[Move]:
        job = planning.job_of(m)
        used = dict(job.used)
        found = [move("use", x.key) for x in _open_to(m, seat, job) if x.key not in used]
        if not m.options.bounded:
            known = offers(m, job)
            found += [move("drop", x) for x, by in job.used if x in known and seat in (by, GM)]
        return found

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        if seat == GM:
            return [ENGAGE, *self._offered(m, seat), SKIP, planning.CALL_OFF]
        return [ENGAGE] * (not m.options.gm) + self._offered(m, seat)

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        job = planning.job_of(m)
        match move.verb, move.args:
            case "use", (key,):
                planning.amend(m, used=(*job.used, (key, seat)))
                m.push(self)
            case "drop", (key,):
                planning.amend(m, used=tuple(each for each in job.used if each[0] != key))
                m.push(self)
            case "skip", _:
                planning.amend(m, engaged=True)
                m.tell("skipped", what="the engagement roll")
            case "call-off", _:
                planning.call_off(m)
            case _:
                self._roll(m, seat, job)

    def _roll(self, m: BladesMatch, seat: str, job: Job) -> None:
        """Everything is paid as the dice are thrown (B27)."""
        m.push(EngagementRoll(seat, tuple(pool(m, job)), tuple(shifts(m, job))))
        offered = offers(m, job)
        for offer, payer in [(offered[key], by) for key, by in job.used if key in offered]:
            planning.amend(m, more_heat=planning.job_of(m).more_heat + offer.heat)
            if coin := min(offer.coin, standing.funds(m, payer)):
                standing.pay(m, payer, coin, "a friend’s aid")
            if offer.stress:
                bookkeeping.mark_stress(m, payer, offer.stress, "engagement")

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, Engage)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        if seat == GM:
            return "Weigh what helps and what hinders, then make the engagement roll."
        if m.options.gm:
            return "Does any of this bear on the engagement roll? The GM will make it."
        return "Add what you will to the engagement roll, then make it."

    def waiting_prompt(self, m: BladesMatch) -> str:
        who = "the GM" if m.options.gm else "the crew"
        return f"Waiting for {who} to make the engagement roll."

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        job = planning.job_of(m)
        if move == ENGAGE:
            desperate = percent(chances(m, job)[ONE_TO_THREE])
            return f"Roll {words.dice(dice(m, job))}: {desperate} to start desperate"
        if not move.args:
            return "Start without a roll" if move == SKIP else planning.CALL_OFF_LABEL
        offer = offers(m, job)[move.args[0]]
        if move.verb == "drop":
            return f"Take back {offer.source}"
        gain = f"{offer.dice:+}d" if offer.dice else f"{offer.levels:+} result level"
        when = f", {offer.when}" if offer.when else ""
        return f"{offer.source}: {gain}{when}{_price(m, seat, offer)}"

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        return {
            "engage": "The GM makes the engagement roll.",
            "use": "Each offer can be taken once, by someone who has it and can pay for it.",
        }.get(text.partition(" ")[0])


class EngagementRoll(Chance[BladesMatch], frozen=True, tag="engagement_roll"):
    seat: str
    pool: tuple[Part, ...]
    shifts: tuple[Part, ...] = ()

    def question(self, m: BladesMatch) -> Roll:
        return Roll(to_roll(pools.total(self.pool)), self.seat)

    def purpose(self, m: BladesMatch) -> str:
        return "for the engagement"

    def resolve(self, m: BladesMatch, outcome: Outcome) -> None:
        result = shifted(result_of(outcome, pools.total(self.pool)), pools.total(self.shifts))
        m.tell(
            "engagement",
            seat=self.seat,
            who=name_of(m, self.seat),
            pool=self.pool,
            faces=outcome,
            result=result,
            shifts=self.shifts,
        )
        start(m, result)
