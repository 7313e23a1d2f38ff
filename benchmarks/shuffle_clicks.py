"""What The Big Shuffle asks of a person under the default settings, and how its main button fares.

Bots stand in for people. As at a table, a question that is not urgent is declined for them.
"""

import argparse
from collections import Counter
from math import sqrt

from backroom import new_bot, new_match


def play(players, seed, answer):
    """A game in which `answer(match, seat)` chooses every move."""
    m = new_match("shuffle", players, seed, {"deal_characters": True})
    while m.waiting:
        m.play(m.waiting[0], answer(m, m.waiting[0]))
    return m


def declined(m, seat):
    window = m.interrupt(seat)
    return window.decline if window and not window.urgent else None


def count_clicks(players, games, *, always=False):
    """Totals over every seat. A `pass` is any answer that does nothing; `forced`, the only one."""
    counts, bot = Counter(), new_bot("normal", 1)

    def answer(m, seat):
        if not always and (decline := declined(m, seat)):
            return decline
        chosen = bot.choose(m, seat)
        counts["asked"] += 1
        counts["pass"] += not chosen.args
        counts["forced"] += not chosen.args and len(m.moves(seat)) == 1
        return chosen

    for seed in range(games):
        turns = play(players, seed, answer).state.turn
        counts["turns"] += turns
    return counts


def main_button_wins(players, games):
    """Games won by p1 against `easy` bots. Where nothing is highlighted, `easy` chooses for p1."""
    easy = new_bot("easy", 1)

    def answer(m, seat):
        main = seat == "p1" and (declined(m, seat) or m.view(seat)["main_move"])
        return main or easy.choose(m, seat)

    return sum("p1" in play(players, seed, answer).result.winners for seed in range(games))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for the clicks at each size")
    parser.add_argument("--button-games", type=int, default=400, help="for the main button, or 0")
    args = parser.parse_args()
    for players in (2, 4):
        for always in (True, False):
            counts = count_clicks(players, args.games, always=always)
            kinds = ("asked", "pass", "forced")
            each = ", ".join(f"{x} {counts[x] / counts['turns']:.2f}" for x in kinds)
            setting = "always asked" if always else "default"
            rounds = counts["turns"] / players / args.games
            print(f"{players} players, {setting}: a player's round has {each}; {rounds:.1f} rounds")
        if games := args.button_games:
            share = main_button_wins(players, games) / games
            margin = 196 * sqrt(share * (1 - share) / games)
            print(f"  the main button wins {share:.1%} ±{margin:.1f}; easy, {1 / players:.0%}")


if __name__ == "__main__":
    main()
