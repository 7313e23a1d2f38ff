"""Haggle: a small game that uses every part of the engine.

Each trader is dealt a secret card. In each round the traders share one question: `lead`, `fold`
(which binds the team and ends the game) and, without `bounded`, `dawdle`. The leader rolls three
dice, may `pick` some and `reroll` them once, then `sell`s. The bank may `tax` the sale, which opens
an interrupt window for every trader, urgent for the leader. The traders win if their takings and
their cards reach the goal.
"""

from typing import Annotated, Any, Literal

import typer
from msgspec import Meta, Struct

from backroom.engine import (
    Ask,
    Chance,
    Choice,
    Draw,
    Field,
    Form,
    Game,
    IllegalMove,
    Interrupt,
    Options,
    Result,
    Roll,
    move,
)

CARDS = 6


class Stall(Struct, frozen=True):
    name: Annotated[str, Meta(max_length=80)]
    mood: Literal["very_calm", "busy"] = "busy"
    open: bool = True
    faces: Annotated[tuple[Annotated[int, Meta(ge=1, le=6)], ...], Meta(max_length=3)] = ()
    floor: Literal[1, 2] = 1
    note: Annotated[str, Meta(description="For the reader.")] | None = None
    code: Annotated[str, Meta(pattern="^[A-Z]+$")] = "A"


class Market(Struct, frozen=True):
    name: Annotated[str, Meta(max_length=80)]
    rounds: Annotated[int, Meta(ge=1, le=99)]
    goal: int
    stalls: Annotated[tuple[Stall, ...], Meta(min_length=1)] = (Stall("Tea"),)


class HaggleOptions(Options, frozen=True):
    head_start: int = 0


class State(Struct):
    takings: int
    round: int = 0
    dice: list[int] = []
    cards: dict[str, int] = {}


def traders(m):
    return m.seats[1:]


def close(m, *, folded):
    won = not folded and m.state.takings + sum(m.state.cards.values()) >= m.pack.goal
    winners = list(traders(m)) if won else ["bank"]
    scores = {seat: float(seat in winners) for seat in m.seats}
    m.finish(Result(winners, scores, "The traders win." if won else "The bank wins."))


class Deal(Chance[Any], frozen=True, tag="deal"):
    def question(self, m):
        return Draw(tuple(int(card not in m.state.cards.values()) for card in range(CARDS)))

    def resolve(self, m, outcome):
        seat = traders(m)[len(m.state.cards)]
        m.state.cards[seat] = outcome[0]
        m.tell("dealt", seat=seat)
        m.confide(seat, card=outcome[0])
        m.push(Lead() if len(m.state.cards) == len(traders(m)) else self)


class Lead(Ask[Any], frozen=True, tag="lead"):
    def seats(self, m):
        return traders(m)

    def moves(self, m, seat):
        return [move("lead"), *[move("dawdle")] * (not m.options.bounded), move("fold")]

    def play(self, m, seat, move):
        m.tell(move.verb, seat=seat)
        if move == "fold":
            close(m, folded=True)
        elif move == "dawdle":
            m.push(self)
        else:
            m.state.dice = [0, 0, 0]
            m.push(Throw(seat, (0, 1, 2)), Keep(seat), Tax(seat), Lead())


class Throw(Chance[Any], frozen=True, tag="throw"):
    seat: str
    places: tuple[int, ...]

    def question(self, m):
        return Roll(len(self.places), self.seat)

    def purpose(self, m):
        return "for the sale"

    def resolve(self, m, outcome):
        for place, face in zip(self.places, outcome, strict=True):
            m.state.dice[place] = face
        m.tell("rolled", seat=self.seat, faces=outcome)


class Keep(Ask[Any], frozen=True, tag="keep"):
    seat: str
    picked: tuple[int, ...] = ()
    rerolled: bool = False

    def seats(self, m):
        return (self.seat,)

    def moves(self, m, seat):
        free = [] if self.rerolled else [n for n in range(3) if n not in self.picked]
        return [move("reroll" if self.picked else "sell"), *(move("pick", n + 1) for n in free)]

    def play(self, m, seat, move):
        if move.verb == "pick":
            m.push(Keep(seat, (*self.picked, move.args[0] - 1)))
        elif move.verb == "reroll":
            m.push(Throw(seat, self.picked), Keep(seat, rerolled=True))
        else:
            m.state.takings += sum(m.state.dice)
            m.tell("sold", seat=seat)


class Tax(Ask[Any], frozen=True, tag="tax"):
    leader: str

    def seats(self, m):
        return ("bank",)

    def moves(self, m, seat):
        return [move("tax"), move("waive")]

    def play(self, m, seat, move):
        m.tell(move.verb, seat=seat)
        if move == "tax":
            m.state.takings -= 1
            m.push(Window(self.leader, traders(m)))
        else:
            m.state.round += 1


class Window(Ask[Any], frozen=True, tag="window"):
    leader: str
    asked: tuple[str, ...]

    def seats(self, m):
        return self.asked

    def moves(self, m, seat):
        return [move("pass"), move("grumble")]

    def continues(self, earlier):
        return isinstance(earlier, Window)

    def interrupt(self, m, seat):
        return Interrupt(move("pass"), urgent=seat == self.leader)

    def play(self, m, seat, move):
        if move == "grumble":
            m.tell("grumble", seat=seat)
        m.state.round += len(self.asked) == 1
        m.push(Window(self.leader, tuple(each for each in self.asked if each != seat)))


class Prefers:
    """Plays the first of these moves that it is offered, or else the first listed."""

    def __init__(self, *wishes):
        self.wishes = wishes

    def choose(self, m, seat, moves):
        return next((each for wish in self.wishes for each in moves if each == wish), moves[0])


def odds(dice: Annotated[int, typer.Option(min=1)] = 3) -> None:
    """The average sale."""
    if dice > 100:
        raise IllegalMove("That is too many dice.")
    typer.echo(dice * 3.5)


class Haggle(Game[State, HaggleOptions, Market]):
    name = "haggle"
    title = "Haggle"
    blurb = "Sell what you roll."
    player_counts = range(1, 4)
    default_players = 2
    default_pack = "market"
    state_type = State
    options_type = HaggleOptions
    pack_type = Market
    option_fields = (Field("head_start", "Head start", "number", high=99, default=0),)
    move_cap = 200

    def pack_problems(self, pack):
        for n, stall in enumerate(pack.stalls):
            if stall.name in (earlier.name for earlier in pack.stalls[:n]):
                yield ("stalls", n, "name"), f"There is already a stall called {stall.name}."

    def seats(self, players, options):
        return ("bank", *super().seats(players, options))

    def start(self, seats, options, pack):
        return State(options.head_start), Deal()

    def copy(self, state):
        return State(state.takings, state.round, state.dice.copy(), state.cards.copy())

    def watch(self, m):
        if m.state.round == m.pack.rounds and not m.result:
            close(m, folded=False)

    def forms(self, m, seat):
        voices = (Choice("shout", "At the top of your voice"), Choice("mutter", "Quietly"))
        say = (
            Field("text", "Words", "note"),
            Field("voice", "Voice", "choice", choices=voices, default="mutter"),
        )
        fix = (Field("takings", "Takings", "number", high=99),)
        return [Form("say", "Say something", say), Form("fix", "Set the takings", fix, "", True)]

    def submit(self, m, seat, name, values):
        m.tell(name, seat=seat, **values)
        if name == "fix":
            m.state.takings = values["takings"]
            if m.state.takings == 13:
                raise IllegalMove("Thirteen is unlucky.")

    def add_seat(self, m):
        seat = f"p{len(m.seats)}"
        m.state.cards[seat] = min(set(range(CARDS)) - set(m.state.cards.values()))
        return seat

    def redraw(self, m, seat, seed):
        cards = m.state.cards
        unseen = [card for card in range(CARDS) if card != cards.get(seat)]
        for other in cards:
            if other != seat:
                seed, place = divmod(seed, len(unseen))
                cards[other] = unseen.pop(place)

    def broken(self, m):
        if len(set(m.state.cards.values())) != len(m.state.cards):
            yield "no card is in two hands"

    def view(self, m, seat):
        return {"takings": m.state.takings, "dice": m.state.dice, "card": m.state.cards.get(seat)}

    def guide(self, options, pack):
        return {"terms": {"Takings": "What has been sold.", "Secret card": "Counts at the end."}}

    def view_text(self, view):
        return f"Takings {view['takings']}, dice {view['dice']}, your card {view['card']}"

    def prompt(self, m, seat):
        return f"{type(m.step).__name__}?"

    def label(self, m, seat, move):
        return f"Pick die {move.args[0]}" if move.args else move.capitalize()

    def why_not(self, m, seat, text):
        return "Pick some dice first." if text == "reroll" and isinstance(m.step, Keep) else None

    def describe(self, kind, data):
        return " ".join([kind, *map(str, data.values())])

    def seat_title(self, seat):
        return "The Bank" if seat == "bank" else super().seat_title(seat)

    def team(self, seat):
        return "bank" if seat == "bank" else "traders"

    def binds_team(self, move):
        return move == "fold"

    def player(self, level, rng):
        """`easy` folds at once if it may, and waives the tax. `normal` leads, sells and taxes."""
        return Prefers("fold", "waive") if level == "easy" else Prefers()

    def commands(self):
        return {"odds": odds, "appraise": odds}


haggle = Haggle()
