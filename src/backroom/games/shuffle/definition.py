"""The Big Shuffle, as the engine sees it."""

from collections.abc import Iterable, Iterator
from random import Random

from backroom.engine import Data, Form, Game, Move, Player, Problem, Step, Values, Welcome
from backroom.games.shuffle import checks, forms, imagining, invariants, options, state
from backroom.games.shuffle.cards import CardSet
from backroom.games.shuffle.census import CityCensus
from backroom.games.shuffle.options import MOST_PLAYERS, Options
from backroom.games.shuffle.players import Heuristic
from backroom.games.shuffle.players.scout import CityScout
from backroom.games.shuffle.rules import setting_up
from backroom.games.shuffle.showing import guide, labels, prompts, refusals, story, text, view
from backroom.games.shuffle.state import State
from backroom.games.shuffle.vocabulary import Moves


class Shuffle(Game[State, Options, CardSet]):
    name = "shuffle"
    title = "The Big Shuffle"
    blurb = "A city of cards and hidden agendas. Arrange the Who, the What and the Where your way."
    player_counts = range(2, MOST_PLAYERS + 1)
    default_players = 4
    default_pack = "rain-city"
    state_type = State
    options_type = Options
    pack_type = CardSet
    option_fields = options.FIELDS
    chapters = ("turn", "win")
    vocabulary = Moves()
    scout = CityScout()
    census = CityCensus()
    welcome = Welcome(place=4, pack_label="Cards")
    may_stall = True

    def pack_problems(self, pack: CardSet) -> Iterable[Problem]:
        return checks.problems(pack)

    def rehearsal_options(self, pack: CardSet) -> Iterable[Values]:
        return {"above_the_law": True}, {"above_the_law": False}

    def start(
        self, seats: tuple[str, ...], options: Options, pack: CardSet
    ) -> tuple[State, Step[state.Game]]:
        return setting_up.table(seats, options, pack), setting_up.Opening()

    def copy(self, state: State) -> State:
        return state.copy()

    def forms(self, m: state.Game, seat: str) -> Iterable[Form]:
        return forms.forms(m, seat)

    def submit(self, m: state.Game, seat: str, name: str, values: Values) -> None:
        forms.submit(m, seat, name, values)

    def redraw(self, m: state.Game, seat: str | None, seed: int) -> None:
        imagining.redraw(m, seat, seed)

    def broken(self, m: state.Game) -> Iterator[str]:
        return invariants.broken(m)

    def view(self, m: state.Game, seat: str | None) -> Data:
        return view.view(m, seat)

    def guide(self, options: Options, pack: CardSet) -> Data:
        return guide.guide(options, pack)

    def view_text(self, view: Data) -> str:
        return text.view_text(view)

    def prompt(self, m: state.Game, seat: str | None) -> str:
        return prompts.prompt(m, seat)

    def label(self, m: state.Game, seat: str, move: Move) -> str:
        return labels.label(m, seat, move)

    def heading(self, move: Move) -> str | None:
        return labels.heading(move)

    def why_not(self, m: state.Game, seat: str, text: str) -> str | None:
        return refusals.why_not(m, seat, text)

    def describe(self, kind: str, data: Data) -> str:
        return story.describe(kind, data)

    def player(self, level: str, rng: Random) -> Player:
        return Heuristic(level, rng)
