"""Violet Tangerine, as the engine sees it."""

from collections.abc import Callable, Iterable, Mapping
from random import Random

from msgspec import convert

from backroom.engine import (
    Data,
    FileKind,
    Game,
    IllegalMove,
    Move,
    Player,
    Start,
    Step,
    Values,
    Welcome,
)
from backroom.games.violet import forms, invariants, options, refusals
from backroom.games.violet.bots import Heuristic
from backroom.games.violet.bots.scout import HeistScout
from backroom.games.violet.census import HeistCensus
from backroom.games.violet.content import checks
from backroom.games.violet.content.careers import Careers
from backroom.games.violet.content.careers import read as read_careers
from backroom.games.violet.content.scenario import Scenario
from backroom.games.violet.effects import GRAMMAR
from backroom.games.violet.encoding import HeistEncoding
from backroom.games.violet.move_kinds import HeistMoveKinds
from backroom.games.violet.options import Options
from backroom.games.violet.rules import careers, phases, recruiting, triggers
from backroom.games.violet.state import HOUSE, MOST_LIVING, Heist, State, scene_of
from backroom.games.violet.view import guide, printed, seat_view, story, text
from backroom.games.violet.view.types import View
from backroom.games.violet.vocabulary import Moves


class Violet(Game[State, Options, Scenario]):
    name = "violet"
    title = "Violet Tangerine"
    blurb = "A heist in dice. Line up your Crimes, outlast the House, and get away clean."
    player_counts = range(1, MOST_LIVING + 1)
    default_players = 3
    default_pack = "leaded-gasoline"
    state_type = State
    options_type = Options
    view_type, guide_type = View, guide.Guide
    pack_type = Scenario
    option_fields, former_options = options.FIELDS, options.FORMER
    grammar = GRAMMAR
    vocabulary = Moves()
    encoding = HeistEncoding()
    scout = HeistScout()
    census = HeistCensus()
    move_kinds = HeistMoveKinds()
    welcome = Welcome(
        place=1, pack_label="Scenario", starts=(Start("Be the House", {}, HOUSE, bots=True),)
    )

    pack_problems = staticmethod(checks.problems)
    narration_key, speaker = "text", staticmethod(forms.speaker)
    forms, submit = staticmethod(forms.forms), staticmethod(forms.submit)
    broken = staticmethod(invariants.broken)
    views = staticmethod(seat_view.views)
    guide = staticmethod(guide.guide)
    components = staticmethod(printed.components)
    recap = staticmethod(story.recap)
    files, sequels = staticmethod(careers.downloads), staticmethod(careers.sequels)
    why_not = staticmethod(refusals.why_not)
    lines, line_values = story.LINES, staticmethod(story.line_values)

    def options(self, values: Values) -> Options:
        return options.resolve(values)

    def file_kinds(self) -> Iterable[FileKind]:
        def read(data: bytes, source: str, pack: Scenario) -> Careers:
            return read_careers(data, source)

        return (FileKind("career", "Rogue's career", Careers, read),)

    def seats(self, players: int, options: Options) -> tuple[str, ...]:
        return (HOUSE, *super().seats(players, options))

    def start(
        self, seats: tuple[str, ...], options: Options, pack: Scenario
    ) -> tuple[State, Step[Heist]]:
        return State(seats[1:]), phases.Opening()

    def copy(self, state: State) -> State:
        return state.copy()

    def masked(self, m: Heist, seat: str) -> State:
        """Nothing is secret, and the heuristics change nothing, so they need no copy."""
        return m.state

    def watch(self, m: Heist) -> None:
        s = m.state
        if s.happenings:
            triggers.fire(m)
        if s.bail:
            phases.end_bail_if_clear(m)

    def add_seat(self, m: Heist) -> str:
        s = m.state
        if s.bail or s.ending:
            raise IllegalMove("Nobody joins a Crew that is already bailing.")
        if len(s.seats) >= MOST_LIVING or not recruiting.has_room(s):
            raise IllegalMove("The Crew is full.")
        s.seats += (f"p{len(s.seats) + 1}",)
        return s.seats[-1]

    def view(self, m: Heist, seat: str | None) -> View:
        return seat_view.views(m, [seat])[0]

    def view_text(self, view: Data) -> str:
        return text.view_text(convert(view, View))

    def events_needed(self, m: Heist) -> int:
        """This phase, and the last change of the Payout, which the page explains."""
        return max(
            m.events_back_to("phase"),
            m.events_back_to("payout", "pay_payout", "swap", "payout_lost"),
        )

    def when(self, m: Heist) -> str:
        begun = m.state.bail or m.state.phase >= 0
        return f"“{scene_of(m).name}”" if begun else "the choice of Rogues"

    def seat_title(self, seat: str) -> str:
        return "The House" if seat == HOUSE else super().seat_title(seat)

    def team(self, seat: str) -> str:
        return HOUSE if seat == HOUSE else "crew"

    def binds_team(self, move: Move) -> bool:
        return move in ("leave", "finish", "bail", "concede") or move.startswith("route ")

    def player(self, level: str, rng: Random) -> Player:
        return Heuristic(level, rng)

    def commands(self) -> Mapping[str, Callable[..., None]]:
        from backroom.games.violet.commands import odds  # Typer loads only for the terminal

        return {"odds": odds}
