"""How often always pressing Violet Tangerine's main button wins, beside the `easy` bot.

    python benchmarks/violet_main_button.py [GAMES]

Seat p1 is the person, or a bot. Its crewmates are `normal` bots, as at a solo table.
"""

import sys
from collections import Counter
from random import Random

import backroom
from backroom.bots import turn_policy
from backroom.engine import AnyMatch

BUTTON, SEAT = "main button", "p1"


def press(match: AnyMatch, seat: str, rng: Random) -> list[str]:
    """Play what the view suggests. With no main button, as in the gallery, play any move."""
    suggested = match.view(seat)["suggested"]
    moves = suggested["moves"] if suggested else [rng.choice(match.moves(seat))]
    for move in moves:
        match.play(seat, move)
    return moves


def play(player: str, players: int, house: str, seed: int, presses: Counter[str]) -> bool:
    """One heist, in which the bots move and interrupts are declined as at a table."""
    match = backroom.new_match("violet", players, seed=seed, options={"bounded": False})
    rng = Random(seed)
    levels = dict.fromkeys(match.seats, "normal") | {"house": house, SEAT: player}
    bots = {s: match.game.player(level, rng) for s, level in levels.items() if level != BUTTON}
    while not match.result:
        assert match.moves_made < match.game.move_cap, f"Seed {seed} goes round in circles."
        if player == BUTTON and SEAT in match.waiting:
            window = match.interrupt(SEAT)
            if window and not turn_policy.offers_interrupt(window, "urgent", armed=False):
                match.play(SEAT, window.decline)
            else:
                presses[press(match, SEAT, rng)[0].split()[0]] += 1
        else:
            seat = rng.choice(match.waiting)
            choices = turn_policy.choices(match, seat, bots)
            match.play(seat, bots[seat].choose(match, seat, choices))
    return SEAT in match.result.winners


def main(games: int) -> None:
    for players, house in ((1, "easy"), (3, "easy")):
        for player in (BUTTON, "easy"):
            presses = Counter[str]()
            wins = sum(play(player, players, house, seed, presses) for seed in range(games))
            each = {verb: round(n / games, 1) for verb, n in presses.most_common(8)}
            pressed = f"; {presses.total() / games:.0f} presses a game, {each}" if presses else ""
            print(f"players {players}, {house} House, {player}: {wins / games:.1%}{pressed}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
