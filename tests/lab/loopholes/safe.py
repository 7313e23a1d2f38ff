"""Safe: a toy game whose odds are known exactly, with loopholes to plant.

A player picks a tool at each of six locks, and then rolls one die of 100 to win. The bot always
picks the key. The pack says what other picks do to the chance.
"""

from typing import Any

from msgspec import Struct

from backroom.engine import Ask, Chance, Form, Game, Options, Result, Roll, move

TOOLS = ("key", "drill", "file", "wire", "torch")
LOCKS = 6


class Odds(Struct, frozen=True):
    chance: int = 50
    # Each entry: tools, how many times each must have been used, and what that adds to the chance.
    bonuses: tuple[tuple[tuple[str, ...], tuple[int, ...], int], ...] = ()
    noisy: bool = True  # a pick other than the key changes the roll, though not its odds
    breaks: str = ""  # the tool that raises an error


class State(Struct):
    used: tuple[str, ...] = ()


class Pick(Ask[Any], frozen=True, tag="pick"):
    def seats(self, m):
        return m.seats

    def moves(self, m, seat):
        return [*map(move, TOOLS), *[move("ponder")] * (not m.options.bounded)]

    def play(self, m, seat, move):
        if move == m.pack.breaks:
            raise KeyError("snapped")
        m.state.used += (str(move),) * (move != "ponder")
        m.push(self if sum(x in TOOLS for x in m.state.used) < LOCKS else Open())


class Open(Chance[Any], frozen=True, tag="open"):
    def question(self, m):
        others = sum(TOOLS.index(x) * n for n, x in enumerate(m.state.used, 1) if x in TOOLS)
        return Roll(1 + others * m.pack.noisy, sides=100)

    def resolve(self, m, outcome):
        chance = m.pack.chance
        for tools, counts, bonus in m.pack.bonuses:
            chance += bonus * all(m.state.used.count(tool) in counts for tool in tools)
        won = outcome[-1] <= chance
        m.finish(Result(list(m.seats) * won, dict.fromkeys(m.seats, float(won)), "It is over."))


class First:
    def choose(self, m, seat, moves):
        return moves[0]


class Safe(Game[State, Options, Odds]):
    name, title, blurb, default_pack = "safe", "Safe", "Open it.", "none"
    player_counts, default_players = range(1, 3), 1
    state_type, options_type, pack_type = State, Options, Odds

    def start(self, seats, options, pack):
        return State(), Pick()

    def copy(self, state):
        return State(state.used)

    def forms(self, m, seat):
        bribe = [Form("bribe", "Bribe the guard", ())] * ("bribe" not in m.state.used)
        return [*bribe, Form("cheat", "Open it by hand", (), overrules=True)]

    def submit(self, m, seat, name, values):
        m.state.used += (name,)

    def broken(self, m):
        return iter(())

    def view(self, m, seat):
        return {}

    def view_text(self, view):
        return ""

    def team(self, seat):
        return "thieves"

    def player(self, level, rng):
        return First()


safe = Safe()
