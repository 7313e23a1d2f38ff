"""What is true of every heist between moves."""

from collections.abc import Iterator

from backroom.games.violet.rules import crew
from backroom.games.violet.sets import FACES, WIDEST
from backroom.games.violet.state import FULL_POOL, MOST_EVER, MOST_LIVING, Heist


def broken(m: Heist) -> Iterator[str]:
    s = m.state
    rogues, crimes, threats = s.rogues.values(), s.crimes.values(), s.threats.values()
    living = {rogue.id for rogue in s.living()}
    stacks = {each.id: each for each in s.objectives if each.id not in s.done}
    sets = [each.set for each in crimes] + [each.set for each in threats]
    sets += [bonus for rogue in rogues for bonus in rogue.bonuses] + [s.payout] * bool(s.payout)  # type: ignore[list-item]
    held = {
        "the House's pool is never negative": s.house_pool >= 0,
        "Actions are never overdrawn": s.shared_actions >= 0
        and all(r.actions >= 0 for r in rogues),
        "a pool holds 1 to 6 dice": all(1 <= rogue.pool <= FULL_POOL for rogue in rogues),
        "a Rogue has three different traits": all(len(set(r.traits)) == 3 for r in rogues),
        "a Crew is at most 8 living and 12 in all": len(living) <= MOST_LIVING
        and len(rogues) <= MOST_EVER,
        "a set is 1 to 6 dice of one face": all(1 <= w <= WIDEST and p in FACES for w, p in sets),
        "every Crime has a living owner": all(crime.owner in living for crime in crimes),
        "a Threat never grows": all(each.set.width <= each.full_width for each in threats),
        "only the living are Pressured": s.pressured() <= living,
        "a staked Crime is in play and fits an unfinished Objective": all(
            key in s.crimes and stack in stacks and s.crimes[key].set.pips in stacks[stack].pips
            for key, stack in s.stakes.items()
        ),
        "no Objective is done twice": len(set(s.done)) == len(s.done),
        "the Bail has no Objectives": not (s.bail and s.objectives),
        "only the Bail protects Crimes": bool(s.bail or not s.protected),
        "no hand holds fewer than no dice": not s.hand or min(s.hand.dice) >= 0,
        "the House makes no more Threats than it destroys Crimes": not s.turn
        or s.turn.threats <= s.turn.kills,
        "no dice are out between Actions": not isinstance(m.step, crew.CrewTurn)
        or not (s.hand or s.turn or s.fresh),
        "a finished heist has an ending": not (m.result and m.result.finished) or bool(s.ending),
    }
    return (name for name, holds in held.items() if not holds)
