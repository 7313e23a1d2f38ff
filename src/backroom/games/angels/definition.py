"""Rogue Angels, as the engine sees it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from types import MappingProxyType

import msgspec

from backroom.engine import (
    FileKind,
    Game,
    Move,
    Page,
    Player,
    SetupError,
    Step,
    Values,
    Welcome,
    plural,
)
from backroom.games.angels import forms, invariants, options, stand_in, state, terms, wording
from backroom.games.angels.bots import Heuristic
from backroom.games.angels.bots.scout import MissionScout
from backroom.games.angels.census import MissionCensus
from backroom.games.angels.content import checks
from backroom.games.angels.content.campaign import Campaign
from backroom.games.angels.content.cards import MOST_HEROES
from backroom.games.angels.encoding import MissionEncoding
from backroom.games.angels.generation import MissionGenerator
from backroom.games.angels.move_kinds import MissionMoveKinds
from backroom.games.angels.options import Options
from backroom.games.angels.referee import answers, mission
from backroom.games.angels.referee.position import Position, read_position
from backroom.games.angels.rules import difficulty, recruiting
from backroom.games.angels.state import State
from backroom.games.angels.view import guide, printed, seat_view, story, text, types
from backroom.games.angels.vocabulary import Moves
from backroom.games.angels.wins import wins


class Angels(Game[State, Options, Campaign]):
    name = "angels"
    title = "Rogue Angels"
    blurb = "A small crew against the clock. Play cards, push your luck, outwit the enemy."
    player_counts = range(1, MOST_HEROES + 1)
    default_players = 1
    default_pack = "cinder-reach"
    state_type = State
    options_type = Options
    pack_type = Campaign
    view_type = types.View
    guide_type = guide.Guide
    lines = story.LINES
    option_fields = options.FIELDS
    former_options = options.FORMER
    former_bases = MappingProxyType({"cinder-reach": "first-three-missions"})
    chapters = ("mission", "stage", "round", "mission_over")
    grammar = terms.TERMS
    vocabulary = Moves()
    encoding = MissionEncoding()
    scout = MissionScout()
    census = MissionCensus()
    move_kinds = MissionMoveKinds()
    generator = MissionGenerator()
    own_commands = ("enemy-turn",)
    welcome = Welcome(
        place=3,
        pack_label="Campaign",
        options={"mission": "campaign"},
        leading=("mission",),
        pages=(Page("Referee the boxed game", "referee.html"),),
    )

    pack_problems = staticmethod(checks.problems)
    forms, submit = staticmethod(forms.forms), staticmethod(forms.submit)
    wins = staticmethod(wins)
    broken = staticmethod(invariants.broken)
    view = staticmethod(seat_view.view)
    guide = staticmethod(guide.guide)
    components = staticmethod(printed.components)
    view_text = staticmethod(text.view_text)
    hide_script = staticmethod(stand_in.hide_script)

    def rehearsal_options(self, pack: Campaign) -> Iterable[Values]:
        """Only the first seven missions can be played alone."""
        return [{"mission": x} for x in (*options.LONE_MISSIONS, "campaign")[: len(pack.missions)]]

    def file_kinds(self) -> Iterable[FileKind]:
        def read(data: bytes, source: str, pack: Campaign) -> Position:
            return read_position(data, source)

        return (FileKind("position", "referee position", Position, read),)

    def start(
        self, seats: tuple[str, ...], options: Options, pack: Campaign
    ) -> tuple[State, Step[state.AngelsMatch]]:
        if options.mission != "campaign" and int(options.mission) > len(pack.missions):
            raise SetupError(f"{pack.name} has no mission {options.mission}.")
        difficulty.check(options, pack)
        return State(seats), recruiting.Opening()

    def copy(self, state: State) -> State:
        return state.copy()

    def masked(self, m: state.AngelsMatch, seat: str) -> State:
        """Nothing in the state is secret, and the heuristics change nothing, so need no copy."""
        return m.state

    def views(self, m: state.AngelsMatch, seats: Sequence[str | None]) -> list[types.View]:
        return [seat_view.view(m, None)] * len(seats)

    def speaker(self, m: state.AngelsMatch, seat: str) -> str:
        heroes = (each.name for each in m.state.heroes.values() if each.seat == seat)
        return " and ".join(heroes) or self.seat_title(seat)

    def events_needed(self, m: state.AngelsMatch) -> int:
        return m.events_back_to("mission")

    def when(self, m: state.AngelsMatch) -> str:
        s = m.state
        if s.map:
            left = plural(s.turns, "turn")
            return f"mission {s.mission + 1} ({state.stage_of(m).name}, {left} left)"
        return f"after mission {s.results[-1][0] + 1}" if s.results else "the choice of heroes"

    def heading(self, move: Move) -> str | None:
        if move.verb == "place":
            return f"Start {wording.from_key(move.args[0])} on another square"
        return {"move": "Move to a square", "drop": "Leave a die unused"}.get(move.verb)

    def team(self, seat: str) -> str:
        return "team"

    def binds_team(self, move: Move) -> bool:
        return move.verb in ("decide", "scar", "repeat", "retire", "onward")

    def player(self, level: str, rng: Random) -> Player:
        return Heuristic(level, rng)

    def commands(self) -> Mapping[str, Callable[..., None]]:
        from backroom.games.angels import commands  # Typer loads only for the terminal

        return {"odds": commands.odds, "enemy-turn": commands.enemy_turn}

    def tools(self) -> Mapping[str, Callable[[str], msgspec.Struct]]:
        return {"enemy-turn": answers.answer, "mission": mission.mission}
