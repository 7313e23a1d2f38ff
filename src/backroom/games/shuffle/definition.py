"""The Big Shuffle, as the engine sees it."""

from collections.abc import Iterable
from random import Random
from types import MappingProxyType

from backroom.engine import Game, Player, Step, Values, Welcome
from backroom.games.shuffle import forms, invariants, options, resample, state
from backroom.games.shuffle.bots import Heuristic
from backroom.games.shuffle.bots.scout import CityScout
from backroom.games.shuffle.census import CityCensus
from backroom.games.shuffle.content import checks
from backroom.games.shuffle.content.card_set import CardSet
from backroom.games.shuffle.encoding import CityEncoding
from backroom.games.shuffle.move_kinds import CityMoveKinds
from backroom.games.shuffle.options import MOST_PLAYERS, Options
from backroom.games.shuffle.rules import agendas, effects, patrols, setting_up
from backroom.games.shuffle.state import State
from backroom.games.shuffle.view import guide, printed, seat_view, story, text
from backroom.games.shuffle.view.types import Guide, SeatView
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
    view_type = SeatView
    guide_type = Guide
    lines = story.LINES
    option_fields = options.FIELDS
    former_options = MappingProxyType({"shuffle_removes_titles": True})
    chapters = ("turn", "win")
    grammar = effects.GRAMMAR
    vocabulary = Moves()
    encoding = CityEncoding()
    scout = CityScout()
    census = CityCensus()
    move_kinds = CityMoveKinds()
    welcome = Welcome(place=4, pack_label="Cards")
    has_dice = False
    may_stall = True

    pack_problems = staticmethod(checks.problems)
    forms, submit = staticmethod(forms.forms), staticmethod(forms.submit)
    redraw, masked = staticmethod(resample.redraw), staticmethod(resample.masked)
    broken = staticmethod(invariants.broken)
    view = staticmethod(seat_view.view)
    guide = staticmethod(guide.guide)
    components = staticmethod(printed.components)
    view_text = staticmethod(text.view_text)
    heading = staticmethod(patrols.heading)
    speaker = staticmethod(state.name_of)

    def rehearsal_options(self, pack: CardSet) -> Iterable[Values]:
        return {"above_the_law": True}, {"above_the_law": False}

    def start(
        self, seats: tuple[str, ...], options: Options, pack: CardSet
    ) -> tuple[State, Step[state.ShuffleMatch]]:
        return setting_up.table(seats, options, pack), setting_up.Opening()

    def copy(self, state: State) -> State:
        return state.copy()

    def events_needed(self, m: state.ShuffleMatch) -> int:
        """This turn, and the round before it."""
        return m.events_back_to("turn", times=m.players + 1)

    def when(self, m: state.ShuffleMatch) -> str:
        return f"round {agendas.round_of(m)}" if m.state.turn else "the setup"

    def player(self, level: str, rng: Random) -> Player:
        return Heuristic(level, rng)
