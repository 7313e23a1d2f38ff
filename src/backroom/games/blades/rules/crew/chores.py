"""Downtime activities that are spent on the crew: its cohorts, and a lair that has been found."""

from typing import NamedTuple

from backroom.games.blades.rules.crew import cohorts, standing
from backroom.games.blades.rules.crew.standing import crew_of
from backroom.games.blades.state import BladesMatch, name_of

LAIR = "lair"
TO_RELOCATE = 2  # activities


class Chore(NamedTuple):
    """One activity's work. `coin` is paid with it."""

    key: str
    label: str
    coin: int


def pending(m: BladesMatch) -> list[Chore]:
    """Work that takes two activities is paid for with the first. Anyone may do either."""
    if (crew := m.state.crew_sheet) is None:
        return []
    found = []
    for number, cohort in enumerate(crew.cohorts, 1):
        if cohort.harm == cohorts.DESTROYED:
            label = f"Replace {cohort.name}: activity {cohort.recruiting + 1} of 2"
            coin = 0 if cohort.recruiting else cohorts.replacement_cost(m)
            found.append(Chore(f"cohort-{number}", label, coin))
    if crew.lair_found:
        done = TO_RELOCATE - crew.lair_found
        label = f"Move the lair and hide it again: activity {done + 1} of {TO_RELOCATE}"
        found.append(Chore(LAIR, label, 0 if done else standing.tier(m)))
    return found


def work(m: BladesMatch, seat: str, key: str) -> None:
    """The caller has spent the activity, and has checked that `standing.funds` cover the coin."""
    chore = next(each for each in pending(m) if each.key == key)
    m.tell("chore", who=name_of(m, seat), label=chore.label)
    standing.pay(m, seat, chore.coin, "moving the lair" if key == LAIR else "replacing a cohort")
    if key == LAIR:
        standing.amend(m, lair_found=crew_of(m).lair_found - 1)
        if not crew_of(m).lair_found:
            m.tell("lair_hidden")
        return
    index = int(key.removeprefix("cohort-")) - 1
    if crew_of(m).cohorts[index].recruiting:
        cohorts.restore(m, index)
    else:
        cohorts.amend(m, index, recruiting=1)
