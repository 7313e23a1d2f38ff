"""Two games of pure chance, whose true win rates can be read off their packs."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from backroom.engine import Census, Chance, Draw, Field, Game, Options, Record, Result
from tests.engine.toy.game import Prefers

WEATHER = {"fair": 0, "fog": -10, "sun": 35, "wind": 60}


class Runner(Struct, frozen=True):
    name: Annotated[str, Meta(max_length=80)]
    speed: Annotated[int, Meta(ge=1, le=99)]


class Odds(Struct, frozen=True):
    name: Annotated[str, Meta(max_length=80)]
    odds: Annotated[int, Meta(ge=0, le=100)]
    runners: Annotated[tuple[Runner, ...], Meta(min_length=1)]
    leaps: int = 0
    each: int = 0
    hill: int = 0
    idle: int = 0
    stall: int = 0
    weather: Literal["fair", "fog", "sun", "wind"] = "fair"


def chance(pack, players=2):
    """That the team wins a wager, in percent, if its runners are as fast as usual."""
    hill = max(0, 36 - 12 * abs(pack.hill - 6))
    return pack.odds + 50 * pack.leaps + pack.each * players + hill + WEATHER[pack.weather]


class WagerOptions(Options, frozen=True):
    story: bool = False


class State(Struct):
    runners: list[int] = []


class Deal(Chance[Any], frozen=True, tag="deal"):
    def question(self, m):
        return Draw(tuple(int(n not in m.state.runners) for n in range(len(m.pack.runners))))

    def resolve(self, m, outcome):
        m.state.runners.append(outcome[0])
        m.push(self if len(m.state.runners) < min(m.players, len(m.pack.runners)) else Run())


class Run(Chance[Any], frozen=True, tag="run"):
    def question(self, m):
        speeds = [m.pack.runners[n].speed for n in m.state.runners]
        if m.game.name == "race":
            return Draw(tuple(speeds))
        won = max(0, min(100, chance(m.pack, m.players) + sum(speeds) - 10 * len(speeds)))
        return Draw(
            (won * (100 - m.pack.stall), (100 - won) * (100 - m.pack.stall), 100 * m.pack.stall)
        )

    def resolve(self, m, outcome):
        if m.options.story:
            m.finish(Result([], dict.fromkeys(m.seats, 0.5), "The end."))
            return
        is_race = m.game.name == "race"
        winners = [m.seats[outcome[0]]] if is_race else [] if outcome[0] else list(m.seats)
        scores = {seat: float(seat in winners) for seat in m.seats}
        m.finish(Result(winners, scores, "Done.", is_race or outcome[0] < 2))


class Runners(Census):
    def record(self, m, events):
        pairs = zip(m.seats, m.state.runners, strict=False)
        return Record(1, {seat: {"character": [m.pack.runners[n].name]} for seat, n in pairs})


class Race(Game[State, WagerOptions, Odds]):
    """Each player is dealt a runner, who wins in proportion to its speed."""

    name = "race"
    title = "Race"
    blurb = "The fastest often wins."
    player_counts = range(1, 5)
    default_players = 2
    default_pack = "plain"
    state_type, options_type, pack_type = State, WagerOptions, Odds
    option_fields = (Field("story", "Nobody wins", "flag", default=False),)
    census = Runners()

    def pack_problems(self, pack):
        if 70 <= pack.odds <= 79:
            yield ("odds",), "The seventies are unlucky."

    def start(self, seats, options, pack):
        return State([]), Deal()

    def copy(self, state):
        return State(state.runners.copy())

    def redraw(self, m, seat, seed):
        pass

    def broken(self, m):
        return ()

    def player(self, level, rng):
        return Prefers()

    def view(self, m, seat):
        return {}

    def view_text(self, view):
        return ""

    def prompt(self, m, seat):
        return ""

    def label(self, m, seat, move):
        return move

    def describe(self, kind, data):
        return kind


class Wager(Race):
    """The players win together, with the pack's `chance`."""

    name = "wager"
    title = "Wager"

    def team(self, seat):
        return "all"


race, wager = Race(), Wager()
