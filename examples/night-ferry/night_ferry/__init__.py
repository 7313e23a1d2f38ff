"""Night Ferry: load crates by the die, and sail before the boat is too heavy for the tide.

Everyone holds a secret tide card, from 1 to 6. The ferry carries the pack's `hold`, plus the tide
of the player on the skipper's left. A crossing that is within that scores its weight.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from backroom.engine import (
    Ask,
    Chance,
    Data,
    Draw,
    Game,
    Match,
    Move,
    Name,
    Options,
    Outcome,
    Result,
    Roll,
    move,
)

TIDES = range(1, 7)
LOAD, SAIL = move("load"), move("sail")
LINES: dict[str, str | Callable[[Data], str]] = {
    "deal": lambda d: f"{d['who']} draws a tide card" + (f": {d['tide']}." if "tide" in d else "."),
    "crate": "{who} loads a crate of {weight}.",
    "across": "The tide is {by}, and {who} gets {weight} across.",
    "sunk": "The tide is only {by}, and {who} sinks with {weight}.",
}


class River(Struct, frozen=True):
    name: Name
    crossings: Annotated[int, Meta(ge=1, le=20)]
    hold: Annotated[int, Meta(ge=6, le=60)]


class State(Struct):
    scores: dict[str, int]
    tides: dict[str, int] = {}
    crates: tuple[int, ...] = ()
    turn: int = 0


Ferry = Match[State, Options, River]


def skipper(m: Ferry, places_left: int = 0) -> str:
    return m.seats[(m.state.turn + places_left) % len(m.seats)]


class Deal(Chance[Ferry], frozen=True, tag="deal"):
    """One of the tide cards that nobody holds."""

    seat: str

    def question(self, m: Ferry) -> Draw:
        return Draw(tuple(int(tide not in m.state.tides.values()) for tide in TIDES))

    def resolve(self, m: Ferry, outcome: Outcome) -> None:
        m.state.tides[self.seat] = tide = TIDES[outcome[0]]
        m.tell("deal", who=m.game.seat_title(self.seat))
        m.confide(self.seat, tide=tide)
        if waiting := [seat for seat in m.seats if seat not in m.state.tides]:
            m.push(Deal(waiting[0]))
        else:
            m.push(Crate())


class Crate(Chance[Ferry], frozen=True, tag="crate"):
    def question(self, m: Ferry) -> Roll:
        return Roll(1, skipper(m))

    def resolve(self, m: Ferry, outcome: Outcome) -> None:
        m.state.crates += outcome
        m.tell("crate", who=m.game.seat_title(skipper(m)), weight=outcome[0])
        m.push(Dock())


class Dock(Ask[Ferry], frozen=True, tag="dock"):
    def seats(self, m: Ferry) -> tuple[str, ...]:
        return (skipper(m),)

    def moves(self, m: Ferry, seat: str) -> list[Move]:
        return [SAIL, LOAD] if sum(m.state.crates) < m.pack.hold + max(TIDES) else [SAIL]

    def prompt(self, m: Ferry, seat: str) -> str:
        return f"You have loaded {sum(m.state.crates)}. The ferry takes {m.pack.hold} and the tide."

    def waiting_prompt(self, m: Ferry) -> str:
        return f"{m.game.seat_title(skipper(m))} has loaded {sum(m.state.crates)}."

    def label(self, m: Ferry, seat: str, move: Move) -> str:
        return "Load another crate" if move == LOAD else "Sail"

    def play(self, m: Ferry, seat: str, move: Move) -> None:
        if move == LOAD:
            m.push(Crate())
            return
        s, left = m.state, skipper(m, 1)
        weight, tide = sum(s.crates), s.tides.pop(left)
        afloat = weight <= m.pack.hold + tide
        m.reveal()  # so that nobody can quietly take the move back
        m.tell("across" if afloat else "sunk", who=m.game.seat_title(seat), weight=weight, by=tide)
        s.scores[seat] += weight * afloat
        s.crates, s.turn = (), s.turn + 1
        if s.turn < m.pack.crossings * len(m.seats):
            m.push(Deal(left))
            return
        best = [each for each in m.seats if s.scores[each] == max(s.scores.values())]
        summary = f"The most was carried by {' and '.join(map(m.game.seat_title, best))}."
        m.finish(Result(best, {each: (each in best) / len(best) for each in m.seats}, summary))


class Skipper:
    """The bot. It loads until the weight is within `margin` of the hold."""

    def __init__(self, margin: int) -> None:
        self.margin = margin

    def choose(self, m: Ferry, seat: str, moves: Sequence[Move]) -> Move:
        light = sum(m.state.crates) + self.margin < m.pack.hold
        return LOAD if light and LOAD in moves else moves[0]


class NightFerry(Game[State, Options, River]):
    name = "ferry"
    title = "Night Ferry"
    blurb = "Load the boat by the die. Only your neighbour knows the tide."
    player_counts = range(2, 6)
    default_players = 3
    default_pack = "river"
    state_type, options_type, pack_type = State, Options, River
    lines = LINES

    def start(self, seats: tuple[str, ...], options: Options, pack: River) -> tuple[State, Deal]:
        return State(dict.fromkeys(seats, 0)), Deal(seats[0])

    def copy(self, state: State) -> State:
        return replace(state, scores=state.scores.copy(), tides=state.tides.copy())

    def redraw(self, m: Ferry, seat: str | None, seed: int) -> None:
        tides = m.state.tides
        others = [each for each in m.seats if each in tides and each != seat]
        unseen = [tide for tide in TIDES if tide != tides.get(seat or "")]
        tides.update(zip(others, Random(seed).sample(unseen, len(others)), strict=True))

    def broken(self, m: Ferry) -> Iterator[str]:
        if len(set(m.state.tides.values())) < len(m.state.tides):
            yield "no two players hold the same tide"

    def view(self, m: Ferry, seat: str | None) -> Data:
        s = m.state
        return {"crates": s.crates, "scores": s.scores, "tide": s.tides.get(seat or "")}

    def guide(self, options: Options, pack: River) -> Data:
        rule = f"The ferry carries {pack.hold}, plus the secret tide of the player on your left."
        return {"how_to_play": [rule, "Load crates, then sail. Carry the most across to win."]}

    def view_text(self, view: Data) -> str:
        scores = ", ".join(f"{self.seat_title(x)}: {n}" for x, n in view["scores"].items())
        return f"{scores}\nAboard: {sum(view['crates'])}. Your tide: {view['tide'] or 'none'}."

    def player(self, level: str, rng: Random) -> Skipper:
        return Skipper(margin=3 if level == "easy" else 0)


game = NightFerry()
