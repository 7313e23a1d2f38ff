"""How often scripted tricks win Violet Tangerine, beside honest play by a Crew of the same size.

    python benchmarks/violet_tricks.py --games 200 --house normal
    python benchmarks/violet_tricks.py --games 200 --house normal --unguarded

Each trick is a `normal` bot with some habits that people have and bots lack. `--unguarded` turns
off the house rules that are there to stop them (H1, H3, H10, H12 and ruling 71).
"""

import argparse
from dataclasses import dataclass
from random import Random
from unittest.mock import patch

import backroom
from backroom.games.violet.bots import dice
from backroom.games.violet.rules import crew, objectives, recruiting, rolling
from backroom.games.violet.state import HOUSE, phase_of
from backroom.games.violet.traits import trait_of

HOARD = 150
WIDE_SETS = {"first": "Determined", "second": "Creative", "fourth": "Deceitful"}
UNGUARDED = {
    "flash_rerolls": 200,
    "borrow_limit": 9999,
    "free_flashes": 9999,
    "extra_rogues": 8,
    "promotion": "leaves_play",
    "success": "payout",
}


@dataclass(frozen=True)
class Trick:
    rogues: int = 1  # at the start, all in one seat
    hoards: bool = False  # keeps no Crimes, feeds the House in Flashes, and borrows its pool
    endless: bool = False  # rerolls in a Flash until the dice are right
    always: bool = False  # and in an Action too
    recruits: int = 0  # in the last phase, up to a Crew of this size, promoting spare Crimes
    bails: bool = False  # gives up the job as soon as the Payout is six wide
    flashes: bool = False  # after the opening, Flashes in place of Actions, and recruits for more


TRICKS = {
    "hoard, borrow, promote": Trick(hoards=True, endless=True, recruits=8),
    "the same, up to three Rogues": Trick(hoards=True, endless=True, recruits=3),
    "hoard and borrow, with three": Trick(3, hoards=True, endless=True),
    "endless rerolls, with three": Trick(3, endless=True),
    "endless in Actions too, with three": Trick(3, always=True),
    "three, then promote five": Trick(3, recruits=8),
    "Bail on a wide Payout, with three": Trick(3, endless=True, bails=True),
    "Flash only, and recruit for more": Trick(3, endless=True, recruits=8, flashes=True),
}


def play(trick, seed, house="normal", options=None, pack=None):
    """One heist, to its end."""
    options = (options or {}) | {"smallest_crew": trick.rogues}
    m = backroom.new_match("violet", 1, seed, options, pack)
    opponent, player = backroom.new_bot(house, seed), m.game.player("normal", Random(seed))
    honest = dice.last_roll
    if trick.flashes:
        m.submit("p1", "own_rogue", {"name": "Ann", **WIDE_SETS})
        for partner in list(m.state.rogues)[1:]:
            m.submit("p1", "recast", {"id": partner, "name": "Ann", **WIDE_SETS})

    def careless(m):
        return honest(m) or trick.always or (trick.endless and m.state.hand.flash)

    while not m.result:
        if HOUSE in m.waiting:
            m.play(HOUSE, opponent.choose(m, HOUSE))
        elif not _recruit(m, trick):
            moves = m.moves("p1")
            with patch.object(dice, "last_roll", careless):
                m.play("p1", _scripted(m, trick, moves) or player.choose(m, "p1", moves))
    return m


def _recruit(m, trick):
    s = m.state
    if not isinstance(m.step, crew.CrewTurn):
        return False
    if not recruiting.may_recruit(m, "p1") or len(s.living()) >= trick.recruits:
        return False
    if trick.flashes:
        if spent := _work_for_flashes(m) and all(rogue.pool <= 3 for rogue in s.living()):
            m.submit("p1", "recruit_own", {"name": "Ann", **WIDE_SETS})
        return spent
    if s.phase + 1 < len(m.pack.phases):
        return False
    wanted = {face for each in s.objectives if each.id not in s.done for face in each.pips}
    spare = [crime.id for crime in s.crimes.values() if crime.set.pips not in wanted]
    promoted = {"crime": spare[0]} if spare else {}
    m.submit("p1", "recruit", {"rogue": recruiting.unclaimed(m)[0], **promoted})
    return True


def _work_for_flashes(m):
    s = m.state
    unmet = not all(objectives.is_met(s, each) for each in s.objectives)
    return unmet and phase_of(m).act != "opening" and not s.pressured()


def _scripted(m, trick, moves):
    s, by_verb = m.state, {each.verb: each for each in reversed(moves)}
    if trick.bails and s.payout and s.payout.width == 6 and "bail" in by_verb:
        return by_verb["bail"]
    if trick.flashes and isinstance(m.step, crew.CrewTurn) and _work_for_flashes(m):
        fullest = max(s.living(), key=lambda rogue: rogue.pool, default=None)
        return f"flash {fullest.id}" if fullest and fullest.pool > 3 else None
    if not trick.hoards or s.bail or s.phase < 0:
        return None
    if (attack := getattr(m.step, "attack", None)) and attack.source == HOUSE and "pass" in by_verb:
        return by_verb["pass"]  # a compromise feeds the hoard
    if isinstance(m.step, crew.CrewTurn):
        if all(objectives.is_met(s, each) for each in s.objectives):
            return by_verb.get("leave")
        if any(verb in by_verb for verb in ("sacrifice", "weaken")) and s.pressured():
            return None
        flashes = [each for each in moves if each.verb == "flash"]
        return min(flashes, key=lambda each: s.rogues[each.args[0]].pool, default=None)
    hand = s.hand
    if not hand or trait_of(m, hand).uses_every_die or phase_of(m).act == "caper":
        return None
    if hand.flash and s.house_pool < HOARD and isinstance(m.step, rolling.Reroll):
        feeding = not trait_of(m, hand).free_rerolls
        if feeding and (again := by_verb.get("reroll") or by_verb.get("roll")):
            return again
    return by_verb.get("done")


def wins(trick, games, **setup):
    return sum(HOUSE not in play(trick, seed, **setup).result.winners for seed in range(games))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--house", default="normal")
    parser.add_argument("--pack")
    parser.add_argument("--unguarded", action="store_true")
    parser.add_argument("--only", default="", help="the tricks whose names hold this text")
    given = parser.parse_args()
    setup = {
        "house": given.house,
        "pack": given.pack,
        "options": UNGUARDED if given.unguarded else {"extra_rogues": 8},
    }
    honest = {}
    for name, trick in TRICKS.items():
        if given.only in name:
            won = wins(trick, given.games, **setup)
            size = max(trick.rogues, trick.recruits)
            if size not in honest:
                honest[size] = wins(Trick(size), given.games, **setup)
            print(
                f"{name}: {won} of {given.games}; honest Crew of {size}: {honest[size]}", flush=True
            )


if __name__ == "__main__":
    main()
