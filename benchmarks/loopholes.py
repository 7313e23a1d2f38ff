"""Searches every shipped pack for loopholes, and two games whose fixes are switched off.

    python benchmarks/loopholes.py --workers 2
    python benchmarks/loopholes.py --only blades --games 3000 --players 1 6

The exit status is 1 if a shipped pack has a loophole, or if a known one is missed.
"""

import argparse
import sys
from typing import NamedTuple

from violet_tricks import UNGUARDED

from backroom.engine import find_game, load_pack, pack_names
from backroom.games.violet.options import FORMER
from backroom.lab import find_loopholes


class Case(NamedTuple):
    name: str
    game: str
    pack: str | None
    options: dict
    players: int | None = None
    flawed: bool = False


def cases():
    yield Case("known: blades, free setbacks", "blades", None, {"setbacks": False}, 3, True)
    yield Case("known: violet, first release", "violet", None, FORMER, 1, True)
    lone = UNGUARDED | {"smallest_crew": 1}
    yield Case("known: violet, no house rules", "violet", None, lone, 1, True)
    for pack in pack_names(find_game("blades")):
        for edition in ("quickstart", "srd"):
            yield Case(f"shipped: blades {pack} {edition}", "blades", pack, {"edition": edition})
    for edition in ("quickstart", "srd"):
        starter = str(find_game("blades").folder / "starter.yaml")
        yield Case(f"shipped: blades starter {edition}", "blades", starter, {"edition": edition})
    starter = str(find_game("shuffle").folder / "starter.yaml")
    yield Case("shipped: shuffle starter", "shuffle", starter, {})
    starter = str(find_game("violet").folder / "starter.yaml")
    yield Case("shipped: violet starter", "violet", starter, {})
    base = {"above_the_law": False}
    yield Case("shipped: shuffle mirage-county, base game", "shuffle", "mirage-county", base)
    for pack in pack_names(angels := find_game("angels")):
        for n in range(1, len(load_pack(angels, pack).missions) + 1):
            yield Case(f"shipped: angels {pack} {n}", "angels", pack, {"mission": str(n)})
    for game in ("shuffle", "violet"):
        for pack in pack_names(find_game(game)):
            yield Case(f"shipped: {game} {pack}", game, pack, {})


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, help="the budget of each search")
    parser.add_argument("--players", type=int, nargs="+", help="for the shipped packs")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--only", default="", help="the cases whose names hold this text")
    given, as_expected = parser.parse_args(), True
    for case in cases():
        counts = find_game(case.game).player_counts
        sizes = case.players or [n for n in given.players or () if n in counts] or None
        if given.only in case.name:
            report = find_loopholes(
                case.game,
                pack=case.pack,
                options=case.options,
                players=sizes,
                games=given.games,
                seed=given.seed,
                workers=given.workers,
            )
            print(case.name, *report.findings(), sep="\n  ", flush=True)
            as_expected &= bool(report.loopholes) == case.flawed
    sys.exit(0 if as_expected else 1)


if __name__ == "__main__":
    main()
