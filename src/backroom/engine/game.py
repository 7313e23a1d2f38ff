"""The interface that a game implements. A `backroom.games` entry point names a `Game` instance."""

from __future__ import annotations

import inspect
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

import msgspec

from backroom.engine.errors import IllegalMove, Place
from backroom.engine.forms import NARRATION, Field, Form, Values
from backroom.engine.grammar.resolving import RULE
from backroom.engine.grammar.terms import AnyGrammar
from backroom.engine.hooks.census import AnyCensus, Census
from backroom.engine.hooks.components import Components
from backroom.engine.hooks.encoding import AnyEncoding, Encoding
from backroom.engine.hooks.generator import AnyGenerator
from backroom.engine.hooks.move_kinds import AnyMoveKinds, MoveKinds
from backroom.engine.hooks.plain_components import plain_components
from backroom.engine.hooks.scout import AnyScout, Scout
from backroom.engine.hooks.sequel import Sequel
from backroom.engine.hooks.vocabulary import Vocabulary
from backroom.engine.hooks.welcome import Welcome
from backroom.engine.log import Data, Event, LoggedForm
from backroom.engine.moves import Move
from backroom.engine.steps import Ask, Auto, Chance, Step
from backroom.engine.words import fill_in

if TYPE_CHECKING:
    from backroom.engine.match import Match


class Options(msgspec.Struct, frozen=True, kw_only=True):
    """The option that every game has. With `bounded`, any sequence of listed moves ends."""

    bounded: bool = True


class Result(msgspec.Struct, frozen=True):
    """How a match ended. One that was stopped by its cap is not `finished` and has no winners."""

    winners: list[str]
    scores: dict[str, float]
    summary: str
    finished: bool = True

    @classmethod
    def unfinished(cls, seats: Iterable[str], summary: str) -> Result:
        return cls([], dict.fromkeys(seats, 0.0), summary, finished=False)


class Player(Protocol):
    """A game's heuristic bot. It is given a copy without secrets, never the real match."""

    def choose(self, m: Any, seat: str, moves: Sequence[Move]) -> Move: ...


class FileKind(NamedTuple):
    """A kind of file that people write for a game, other than a pack."""

    name: str
    title: str
    type: type[Any]
    read: Callable[[bytes, str, Any], object]  # from bytes, a name and a pack; raises `PackError`


class Topic(NamedTuple):
    """Something that a seat can look up: the fields of the query, and the type of the answer."""

    fields: tuple[Field, ...] = ()
    answer_type: type[msgspec.Struct] | None = None  # if not a dict


S = TypeVar("S")
O = TypeVar("O", bound=Options)  # noqa: E741
P = TypeVar("P")
Problem = tuple[Place, str]  # where in a pack, and what is wrong there


class Game(ABC, Generic[S, O, P]):
    """A game's rules, over its state `S`, options `O` and pack `P` (all msgspec structs)."""

    name: str
    title: str
    blurb: str
    player_counts: range
    default_players: int
    default_pack: str
    state_type: type[S]
    options_type: type[O]
    pack_type: type[P]
    view_type: type[msgspec.Struct] | None = None  # what `view` gives, if not a dict
    guide_type: type[msgspec.Struct] | None = None  # what `guide` gives, if not a dict
    option_fields: tuple[Field, ...] = ()
    # For an option added since a release: the value under which that release's games were played.
    former_options: Mapping[str, Any] = MappingProxyType({})
    # For a shipped pack that has grown since a release: the part that holds what it held then.
    former_bases: Mapping[str, str] = MappingProxyType({})
    # Each kind of event as a line of the story: a template over its data, or a function of it.
    lines: Mapping[str, str | Callable[[Data], str]] = MappingProxyType({})
    topics: Mapping[str, Topic] = MappingProxyType({})  # what `lookup` answers
    welcome = Welcome()
    grammar: AnyGrammar | None = None  # with one, packs can write effects and triggers
    scout: AnyScout = Scout()  # guides the search
    census: AnyCensus = Census()  # says what the lab counts
    move_kinds: AnyMoveKinds = MoveKinds()  # what the search for loopholes may restrict
    generator: AnyGenerator | None = None  # with one, `backroom generate` makes packs from seeds
    own_commands: tuple[str, ...] = ()  # those of `commands` that run without the game's name
    chapters: tuple[str, ...] = ()  # the kinds of event that begin a paragraph of the recap
    narration_key = "words"  # where a narration event's data has what was written
    has_dice = True  # if False, the real dice option is not offered
    may_stall = False  # its rules let play go on for ever, so it stops a bounded match itself
    move_cap = 100_000  # a bounded match stops here, unfinished
    vocabulary: Vocabulary[P] | None = None  # with one, OpenSpiel can play the game
    encoding: AnyEncoding = Encoding()  # its observations and actions, for programs that learn

    @property
    def folder(self) -> Path:
        """Where the game's `packs/` and `web/` are."""
        return Path(inspect.getfile(type(self))).parent

    @property
    def steps(self) -> Sequence[type[Step[Any]]]:
        """The steps that a save may hold: direct subclasses of the three kinds, in this package."""
        home = sys.modules[type(self).__module__].__package__ or type(self).__module__
        found = [step for kind in (Auto, Ask, Chance) for step in kind.__subclasses__()]
        return [step for step in found if f"{step.__module__}.".startswith(f"{home}.")]

    # Setting up

    def options(self, values: Values) -> O:
        """The options, from checked values of `option_fields` and `bounded`."""
        return self.options_type(**values)

    def pack_problems(self, pack: P) -> Iterable[Problem]:
        """Rule checks that the pack's types cannot express. Called only on a well-typed pack."""
        return ()

    def complete_pack(self, options: O, pack: P) -> P:
        """The pack as a match stores it, with any shipped content that these options draw on.

        It must give a pack that is already complete back unchanged. May raise `SetupError`.
        """
        return pack

    def rehearsal_options(self, pack: P) -> Iterable[Values]:
        """The sets of options under which trial games reach every part of a pack."""
        return ({},)

    def file_kinds(self) -> Iterable[FileKind]:
        """The other kinds of file that `backroom check` reads for this game."""
        return ()

    def seats(self, players: int, options: O) -> tuple[str, ...]:
        return tuple(f"p{n}" for n in range(1, players + 1))

    @abstractmethod
    def start(self, seats: tuple[str, ...], options: O, pack: P) -> tuple[S, Step[Any]]:
        """The first state and the first step."""

    @abstractmethod
    def copy(self, state: S) -> S:
        """An independent copy that shares whatever is frozen."""

    # Playing

    def watch(self, m: Match[S, O, P]) -> None:
        """Called before every step, for rules that apply the moment they are true."""

    def keeps_secrets(self, m: Match[S, O, P]) -> bool:
        """Whether a save of this match would show a seat what it has no right to see."""
        return self.hides and not m.result

    def has_secrets(self, m: Match[S, O, P], seat: str) -> bool:
        """While the match `keeps_secrets`, whether this seat may hold any."""
        return True

    def forms(self, m: Match[S, O, P], seat: str) -> Iterable[Form]:
        return ()

    def normalize(self, m: Match[S, O, P], name: str, values: Values) -> Values:
        """A form's values as they are logged and applied. May raise `IllegalMove`.

        A replay skips this, so its checks can grow stricter without breaking stored games.
        """
        return values

    def submit(self, m: Match[S, O, P], seat: str, name: str, values: Values) -> None:
        """Apply checked values of an open form. May raise `IllegalMove` at any point."""
        raise NotImplementedError

    def add_seat(self, m: Match[S, O, P]) -> str:
        """The name for one more seat, where a game lets people join during play."""
        raise IllegalMove(f"{self.title} takes no new seats once it has begun.")

    def redraw(self, m: Match[S, O, P], seat: str | None, seed: int) -> None:
        """Resample, in this copy, everything that is hidden from `seat`."""

    def hide_script(self, m: Match[S, O, P]) -> None:
        """In this copy, put a stand-in for every part of the pack that has not yet been shown.

        Make it from what has been shown and nothing else, and leave every view as it was. Replace
        `m.pack`, which other copies share, and never change it.
        """

    def masked(self, m: Match[S, O, P], seat: str) -> S | None:
        """A copy of the state with blanks for all that `redraw` resamples, if that is faster.

        The heuristic players are then given it with the public events, and must not play on from
        it. A game that hides nothing may give the state itself, if its players change only clones.
        They get the true pack, so they must not read its script.
        """
        return None

    @abstractmethod
    def broken(self, m: Match[S, O, P]) -> Iterator[str]:
        """The name of each invariant that does not hold."""

    def sequels(self, m: Match[S, O, P]) -> Sequence[Sequel]:
        """What the same players can go on to from this finished match. It must be quick."""
        return ()

    # Views and text

    @abstractmethod
    def view(self, m: Match[S, O, P], seat: str | None) -> Data | msgspec.Struct:
        """List what `seat` may see. Anything left out stays secret."""

    def views(
        self, m: Match[S, O, P], seats: Sequence[str | None]
    ) -> Sequence[Data | msgspec.Struct]:
        """Several seats' views, as a table needs after every move. They may share public parts."""
        return [self.view(m, seat) for seat in seats]

    def guide(self, options: O, pack: P) -> Data | msgspec.Struct:
        """Public reference that never changes in a match, so that views need not repeat it."""
        return {}

    def components(self, pack: P) -> Components:
        """The cards, maps, sheets and tokens with which this pack is played at a real table."""
        return plain_components(self.title, self.blurb, pack)

    @abstractmethod
    def view_text(self, view: Data) -> str:
        """A view as plain text, for the terminal."""

    def prompt(self, m: Match[S, O, P], seat: str | None) -> str:
        """What is being asked, and of whom, as `seat` may know it."""
        step = m.asking
        return step.prompt(m, seat) if seat and seat in m.waiting else step.waiting_prompt(m)

    def label(self, m: Match[S, O, P], seat: str, move: Move) -> str:
        """A listed move in the players' words."""
        return m.asking.label(m, seat, move)

    def why_not(self, m: Match[S, O, P], seat: str, text: str) -> str | None:
        """The rule that forbids this move of an asked seat, if the game can name one."""
        return m.asking.why_not(m, seat, text)

    def describe(self, kind: str, data: Data) -> str:
        """An event as a line of the story."""
        if kind == NARRATION:
            return f"{data['who']}: {data[self.narration_key]}"
        if kind == RULE and self.grammar:
            return str(data["text"])
        line = self.lines[kind]
        return fill_in(line, self.line_values(data)) if isinstance(line, str) else line(data)

    def line_values(self, data: Data) -> Mapping[str, object]:
        """What fills a template of `lines`: an event's data, as people would say it."""
        return data

    def speaker(self, m: Match[S, O, P], seat: str) -> str:
        """The name under which a seat adds to the story."""
        return self.seat_title(seat)

    def recap(self, m: Match[S, O, P], events: Sequence[Event]) -> str:
        """The story so far, as plain text."""
        lines = ("\n" * (event["kind"] in self.chapters) + event["text"] for event in events)
        return "\n".join([self.title, "", *lines]) + "\n"

    def files(self, m: Match[S, O, P], seat: str) -> Mapping[str, str]:
        """Files that the seat can download, such as a character sheet, as name and text."""
        return {}

    def public_files(self, m: Match[S, O, P]) -> Mapping[str, str]:
        """`files`, for a spectator."""
        return {}

    def lookup(
        self, m: Match[S, O, P], seat: str | None, topic: str, query: Values
    ) -> Data | msgspec.Struct:
        """Answer a checked query with what `seat` may know. It must not change the match.

        It runs only on demand, so it may read the whole log, which a view must not.
        """
        raise NotImplementedError

    def carried_forms(self, m: Match[S, O, P], seat: str | None) -> Iterable[LoggedForm]:
        """What `latest_forms` is to give, oldest first, in a copy that drops the log's inputs.

        That is a game played on from a review, or one exported while a seal is closed. Give only
        what `seat` may know.
        """
        return ()

    def events_needed(self, m: Match[S, O, P]) -> int:
        """How many of the latest events the game's page reads. It is sent at least those."""
        return m.log.mark.events

    def match_title(self, m: Match[S, O, P]) -> str:
        """The public name that the players have given this match, if any."""
        return ""

    def wins(self, m: Match[S, O, P], seat: str) -> Iterable[str]:
        """The names of the front page's offers that this seat has won in the match so far."""
        return (getattr(m.pack, "name", ""),) if m.result and seat in m.result.winners else ()

    def heading(self, move: Move) -> str | None:
        """The menu heading that groups this move with many similar ones, if any."""
        return None

    def seat_title(self, seat: str) -> str:
        return f"Player {seat.removeprefix('p')}"

    # Teams, bots and commands

    def team(self, seat: str) -> str:
        """Seats with the same team win together."""
        return seat

    def binds_team(self, move: Move) -> bool:
        """Whether the people on a team must agree to this move."""
        return False

    def overhears(self, seat: str) -> bool:
        """Whether this seat is told which move another team is agreeing on."""
        return False

    @abstractmethod
    def player(self, level: str, rng: Random) -> Player:
        """The heuristic player at level `easy` or `normal`."""

    def commands(self) -> Mapping[str, Callable[..., None]]:
        """Typer functions by command: `{"odds": f}` gives `backroom odds GAME`."""
        return {}

    def tools(self) -> Mapping[str, Callable[[str], Data | msgspec.Struct]]:
        """Stateless functions from text to JSON: `POST /api/games/GAME/tools/NAME`."""
        return {}

    # Undo

    def when(self, m: Match[S, O, P]) -> str:
        """Where play stands, in a few public words such as "round 2". An undo names it."""
        return ""

    def moves_are_public(self, m: Match[S, O, P], seat: str) -> bool:
        """Whether everyone may be told the labels of the moves that this seat makes."""
        return not (self.keeps_secrets(m) and self.has_secrets(m, seat))

    def redo(self, m: Match[S, O, P], before: Match[S, O, P], name: str, values: Values) -> Values:
        """The values for filling in a `kept` form again in `m`, after an undo.

        `before` is the match in which it was first filled in.
        """
        return values

    # Sealing what a seat has written, when it changes hands

    def sealable(self, m: Match[S, O, P], seat: str) -> str | None:
        """A phrase for the secrets that stay with the person when the seat changes hands."""
        return None

    def seal(self, m: Match[S, O, P], seat: str, number: int) -> None:
        """Put those secrets where no view shows them. `redraw` must drop them for every seat."""
        raise NotImplementedError

    def unseal(self, m: Match[S, O, P], seat: str, number: int) -> None:
        """Restore the sealed secrets, adding them to those that the seat has now."""
        raise NotImplementedError

    # Internal: do not override

    @property
    def hides(self) -> bool:
        """Whether a seat can hold secrets, which `redraw` resamples."""
        return type(self).redraw is not Game.redraw

    @property
    def scripted(self) -> bool:
        """Whether a pack can hold what players have yet to see, which `hide_script` replaces."""
        return type(self).hide_script is not Game.hide_script

    @cached_property
    def watcher(self) -> Callable[[Match[S, O, P]], None] | None:
        """`watch`, if the game overrides it. Calling a no-op at every step would be slow."""
        return None if type(self).watch is Game.watch else self.watch


AnyGame = Game[Any, Any, Any]
