"""Raid: a tiny game with one of everything that a table has to handle.

The crew shares one question: `dig` (rolls a die for loot), `step` (no chance), `peek` (a private
draw), `whisper` (a secret that shows to nobody else), `wait` (leaves the question to the others)
and `leave` (binds the team, and ends the game). After a dig the guard aims at a raider, and the
whole crew gets an interrupt window, which is urgent for the target.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

import msgspec

from backroom.engine import (
    AnyMatch,
    Ask,
    Chance,
    Draw,
    Field,
    Form,
    Game,
    Interrupt,
    Move,
    Options,
    Outcome,
    Result,
    Roll,
    Step,
    Values,
    move,
)


class State(msgspec.Struct):
    loot: int = 0
    steps: int = 0
    cards: dict[str, int] = {}
    whispers: dict[str, int] = {}


class Pack(msgspec.Struct, frozen=True):
    goal: int


class RaidOptions(Options, frozen=True):
    guard: bool = True


def crew(m: AnyMatch) -> tuple[str, ...]:
    return tuple(seat for seat in m.seats if seat != "guard")


def finish(m: AnyMatch) -> None:
    winners = list(crew(m)) if m.state.loot >= m.pack.goal else []
    m.finish(Result(winners, {seat: float(seat in winners) for seat in m.seats}, "It is over."))


class Plan(Ask[Any], frozen=True, tag="plan"):
    waited: tuple[str, ...] = ()

    def seats(self, m: AnyMatch) -> tuple[str, ...]:
        return tuple(seat for seat in crew(m) if seat not in self.waited)

    def moves(self, m: AnyMatch, seat: str) -> list[Move]:
        verbs = ["leave", "dig", "step", "peek"] + ["whisper"] * (not m.options.bounded)
        return [move(verb) for verb in verbs + ["wait"] * (len(self.seats(m)) > 1)]

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, Plan)

    def play(self, m: AnyMatch, seat: str, move: Move) -> None:
        match move.verb:
            case "leave":
                m.tell("leave", seat=seat)
                finish(m)
            case "dig":
                m.push(Dig(seat), Aim(), Plan())
            case "step":
                m.state.steps += 1
                m.tell("step", seat=seat)
                m.push(self)
            case "peek":
                m.push(Peek(seat), self)
            case "whisper":
                m.state.whispers[seat] = m.state.whispers.get(seat, 0) + 1
                m.push(self)
            case "wait":
                m.push(Plan((*self.waited, seat)))


class Dig(Chance[Any], frozen=True, tag="dig"):
    seat: str

    def question(self, m: AnyMatch) -> Roll:
        return Roll(1, self.seat)

    def resolve(self, m: AnyMatch, outcome: Outcome) -> None:
        m.state.loot += outcome[0]
        m.tell("dig", seat=self.seat, face=outcome[0])
        if m.state.loot >= m.pack.goal:
            finish(m)


class Peek(Chance[Any], frozen=True, tag="peek"):
    seat: str

    def question(self, m: AnyMatch) -> Draw:
        return Draw((1,) * 1000)

    def resolve(self, m: AnyMatch, outcome: Outcome) -> None:
        m.state.cards[self.seat] = outcome[0]
        m.tell("peek", seat=self.seat)
        m.confide(self.seat, card=outcome[0])


class Aim(Ask[Any], frozen=True, tag="aim"):
    def seats(self, m: AnyMatch) -> tuple[str, ...]:
        return ("guard",) if m.options.guard else ()

    def moves(self, m: AnyMatch, seat: str) -> list[Move]:
        return [move("aim", target) for target in ("nobody", *crew(m))]

    def play(self, m: AnyMatch, seat: str, move: Move) -> None:
        m.tell("aim", target=move.args[0])
        m.push(Window(move.args[0], crew(m)))


class Window(Ask[Any], frozen=True, tag="window"):
    target: str
    asked: tuple[str, ...]

    def seats(self, m: AnyMatch) -> tuple[str, ...]:
        return self.asked

    def moves(self, m: AnyMatch, seat: str) -> list[Move]:
        return [move("pass"), move("dodge")]

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, Window)

    def interrupt(self, m: AnyMatch, seat: str) -> Interrupt:
        return Interrupt(move("pass"), urgent=seat == self.target)

    def play(self, m: AnyMatch, seat: str, move: Move) -> None:
        if move == "dodge":
            m.tell("dodge", seat=seat)
        m.push(Window(self.target, tuple(each for each in self.asked if each != seat)))


class Prefers:
    """Plays the first of these moves that it is offered."""

    def __init__(self, *wishes: str) -> None:
        self.wishes = wishes

    def choose(self, m: AnyMatch, seat: str, moves: Sequence[Move]) -> Move:
        return next((each for wish in self.wishes for each in moves if each == wish), moves[0])


class Raid(Game[State, RaidOptions, Pack]):
    name = "raid"
    title = "Raid"
    blurb = "Dig for loot under the guard's nose."
    player_counts = range(1, 5)
    default_players = 2
    default_pack = "short"
    state_type = State
    options_type = RaidOptions
    pack_type = Pack
    steps = (Plan, Dig, Peek, Aim, Window)
    option_fields = (Field("guard", "There is a guard", "flag", default=True),)

    def seats(self, players: int, options: RaidOptions) -> tuple[str, ...]:
        return ("guard",) * options.guard + super().seats(players, options)

    def start(self, seats: tuple[str, ...], options: RaidOptions, pack: Pack) -> tuple[State, Plan]:
        return State(), Plan()

    def copy(self, state: State) -> State:
        return State(state.loot, state.steps, state.cards.copy(), state.whispers.copy())

    def forms(self, m: AnyMatch, seat: str) -> list[Form]:
        return [
            Form("say", "Say", (Field("text", "Text", "note"),)),
            Form("fix", "Set the loot", (Field("loot", "Loot", "number", high=9),), overrules=True),
        ]

    def submit(self, m: AnyMatch, seat: str, name: str, values: Values) -> None:
        if name == "fix":
            m.state.loot = values["loot"]
        m.tell(name, **values)

    def add_seat(self, m: AnyMatch) -> str:
        return f"p{len(crew(m)) + 1}"

    def broken(self, m: AnyMatch) -> Iterator[str]:
        if m.state.loot < 0:
            yield "loot is never negative"

    def view(self, m: AnyMatch, seat: str | None) -> dict[str, Any]:
        own = {"card": m.state.cards.get(seat), "whispers": m.state.whispers.get(seat, 0)}
        return {"loot": m.state.loot, "steps": m.state.steps, **own}

    def guide(self, options: RaidOptions, pack: Pack) -> dict[str, Any]:
        return {"goal": pack.goal}

    def view_text(self, view: dict[str, Any]) -> str:
        return f"Loot: {view['loot']}"

    def prompt(self, m: AnyMatch, seat: str | None) -> str:
        return f"{type(m.step).__name__}."

    def label(self, m: AnyMatch, seat: str, move: Move) -> str:
        return move.capitalize()

    def describe(self, kind: str, data: dict[str, Any]) -> str:
        return " ".join([kind, *map(str, data.values())])

    def seat_title(self, seat: str) -> str:
        return "The Guard" if seat == "guard" else super().seat_title(seat)

    def team(self, seat: str) -> str:
        return "guard" if seat == "guard" else "crew"

    def binds_team(self, move: Move) -> bool:
        return move.verb == "leave"

    def player(self, level: str, rng: Random) -> Prefers:
        """`normal` would leave at once if it could, or else digs. `easy` waits, and aims at p1."""
        if level == "easy":
            return Prefers("wait", "dig", "aim p1", "dodge")
        return Prefers("leave", "dig", "aim nobody", "pass")


raid = Raid()
GAMES = {raid.name: raid}
