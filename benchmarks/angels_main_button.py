"""How often a team wins a mission of Rogue Angels by always pressing the highlighted button.

Where the page highlights nothing (which card, which square, what to say), the `easy` bot chooses.
The same seeded games are then played by the `easy` bot alone.
"""

import argparse
from itertools import product
from random import Random

import backroom
from backroom.games.angels.view import main_button


def wins(players: int, mission: int, seed: int, *, presses: bool) -> bool:
    match, rng = (
        backroom.new_match("angels", players, seed, {"mission": str(mission)}),
        Random(seed),
    )
    easy = backroom.new_bot("easy", seed)
    while not match.result:
        if presses and (setups := main_button.setups(match)):
            match.play(seat := rng.choice(match.waiting), setups[seat].moves)
        elif main := main_button.moves(match) if presses else []:
            match.play(next(x for x in match.waiting if main[0] in match.moves(x)), main)
        else:
            seat = rng.choice(match.waiting)
            match.play(seat, easy.choose(match, seat))
    return bool(match.result.winners)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each mission and team size")
    seeds = range(parser.parse_args().games)
    for mission in (1, 2, 3):
        games = [(players, mission, seed) for players, seed in product((1, 2, 3, 4), seeds)]
        pressing, easy = (sum(wins(*x, presses=each) for x in games) for each in (True, False))
        rates = f"pressing {pressing / len(games):.0%}, easy {easy / len(games):.0%}"
        print(f"Mission {mission}: {rates}, of {len(games)} games each")


if __name__ == "__main__":
    main()
