"""Cohorts that roll beside a scoundrel."""

from msgspec.structs import replace

from backroom.engine import Move, move
from backroom.games.blades import words
from backroom.games.blades.rules import abilities, pools, uses
from backroom.games.blades.rules.crew import cohorts, standing
from backroom.games.blades.rules.extras import Extras, Led
from backroom.games.blades.state import BladesMatch, attempt_of


def moves(m: BladesMatch, extras: Extras) -> list[Move]:
    """`cohort 2 1` brings the second cohort, for work of its first type, and `cohort 2 0` for other
    work. Without a GM its types are taken to fit, at a price (AB12)."""
    found, there = [], [each.place for each in extras.cohorts]
    for place in cohorts.able(m):
        types = len(standing.crew_of(m).cohorts[place].types)
        numbers = [*range(1, types + 1), *[0] * (m.options.gm or not types)]
        found += [move("cohort", place + 1, n) for n in numbers if place not in there]
    return found


def led_by(m: BladesMatch, chosen: Move) -> Led:
    place, number = chosen.args[0] - 1, chosen.args[1]
    return Led(place, standing.crew_of(m).cohorts[place].types[number - 1] if number else None)


def still_able(m: BladesMatch, extras: Extras) -> tuple[Led, ...]:
    return tuple(each for each in extras.cohorts if each.place in cohorts.able(m))


def label(m: BladesMatch, extras: Extras, chosen: Move) -> str:
    led, seat = led_by(m, chosen), attempt_of(m).seat
    cohort = standing.crew_of(m).cohorts[led.place]
    dice = pools.total(pools.cohort_pool(m, led, replace(extras, cohorts=(*extras.cohorts, led))))
    work = f"as {led.using}" if led.using else "outside its types"
    text = f"Lead {cohort.name}, {work}: {words.dice(dice)}{', less effect' * bool(cohort.harm)}"
    if m.options.gm:
        return text
    return f"{text} ({words.stress(m, seat, abilities.CLAIM_STRESS, uses.owed(m, seat, extras))})"
