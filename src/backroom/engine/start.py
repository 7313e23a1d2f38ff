"""The ways a match comes to be: new, loaded from a save, or replayed from its log."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from os import PathLike
from typing import Any, NamedTuple

import msgspec

from backroom.engine import saves
from backroom.engine.chance import Outcome, seed_key
from backroom.engine.errors import SaveError, SetupError
from backroom.engine.forms import Field, read_values
from backroom.engine.game import AnyGame, Game
from backroom.engine.log import Link, Log, Mark, Pages, links
from backroom.engine.match import AnyMatch, Match
from backroom.engine.packs import load_pack
from backroom.engine.registry import find_game, game_names
from backroom.engine.steps import Ask
from backroom.engine.watchdog import progress

BOUNDED = Field("bounded", "Every game ends", "flag", default=True)
ORIGIN = "origin"  # the first input of a match that was played on from the middle of another
_SPARE_OUTCOMES = 16  # for rules that now roll a little sooner than they did


def new_match(
    game: str | AnyGame,
    players: int | None = None,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    pack: str | PathLike[str] | None = None,
) -> AnyMatch:
    """Start a match. `pack` is a shipped pack's name or a path. With no `seed`, a secret one."""
    rules = game if isinstance(game, Game) else find_game(game)
    return begin(rules, *set_up(rules, players, options), load_pack(rules, pack), seed)


def set_up(
    rules: AnyGame, players: int | None, options: Mapping[str, Any] | None
) -> tuple[int, Any]:
    """The number of players and the options, checked."""
    counts = rules.player_counts
    if players is None:
        players = rules.default_players
    if type(players) is not int or players not in counts:
        raise SetupError(
            f"{rules.title} takes {counts[0]} to {counts[-1]} players, not {players!r}."
        )
    return players, _read_options(rules, options) if options else _default_options(rules)


def _read_options(game: AnyGame, options: Mapping[str, Any]) -> Any:
    return game.options(read_values((BOUNDED, *game.option_fields), options, SetupError, "option"))


@cache
def _default_options(game: AnyGame) -> Any:
    return _read_options(game, {})


def begin(
    game: AnyGame,
    players: int,
    options: Any,
    pack: Any,
    seed: int | None,
    script: Iterable[Outcome] = (),
) -> AnyMatch:
    """Start a match from checked options and a loaded pack. Chance follows `script` first."""
    seats, key = game.seats(players, options), seed_key(seed)
    state, step = game.start(seats, options, pack)
    m = Match(game, players, options, pack, seats, state, [step], key, Log())
    m.script = list(script)[::-1]
    m.advance(None, None)
    return m


def load_match(data: bytes | str, game: AnyGame | None = None) -> AnyMatch:
    """Resume a saved match. Give `game` only for one that is not installed."""
    save = saves.read(data)
    return restore(save.setup, save.snapshot, [save.log], game)


def restore(
    setup: saves.Setup, snapshot: saves.Snapshot, log: Iterable[Pages], game: AnyGame | None = None
) -> AnyMatch:
    """Put a match together from the decoded parts of a save."""
    try:
        game = game or find_game(setup.game)
    except SetupError as error:
        if setup.game in game_names():
            raise SaveError(str(error)) from error
        raise SaveError(f"This save is of {setup.game[:80]!r}, which is not installed.") from None
    if setup.game != game.name:
        raise SaveError(f"This save is of {setup.game[:80]!r}, not of {game.name!r}.")
    try:
        options = msgspec.convert(setup.options, game.options_type, str_keys=True)
        pack = msgspec.convert(setup.pack, game.pack_type, str_keys=True)
    except (msgspec.ValidationError, RecursionError) as error:
        raise SaveError(f"This save is damaged: {error}.") from error
    return _assemble(
        game, saves.Setup(game.name, setup.players, options, pack), snapshot, Log(), log
    )


def resume(earlier: AnyMatch, snapshot: saves.Snapshot, news: Iterable[Pages]) -> AnyMatch:
    """The same match at a later snapshot, given the pages that its log has gained."""
    return _assemble(earlier.game, saves.setup(earlier), snapshot, earlier.clone().log, news)


def _assemble(
    game: AnyGame, setup: saves.Setup, snapshot: saves.Snapshot, past: Log, log: Iterable[Pages]
) -> AnyMatch:
    try:
        m = Match(
            game=game,
            players=setup.players,
            options=setup.options,
            pack=setup.pack,
            seats=snapshot.seats,
            state=msgspec.convert(snapshot.state, game.state_type, str_keys=True),
            stack=msgspec.convert(snapshot.stack, saves.stack_type(game), str_keys=True),
            key=snapshot.seed or seed_key(None),
            log=past,
            waiting=snapshot.waiting,
            result=snapshot.result,
            real_dice=frozenset(snapshot.real_dice),
            draws=snapshot.draws,
            reveals=snapshot.reveals,
            moves_made=snapshot.moves_made,
            questions=dict(snapshot.questions),
        )
        for pages in log:
            m.log.extend(pages)
            progress()
        broken = [*_unsound(m), *m.broken()]
    except Exception as error:  # well-formed data can still name things that are not there
        raise SaveError(f"This save is damaged: {error}.") from error
    if broken:
        raise SaveError(f"This save is damaged. It should hold that {broken[0]}.")
    return m


def _unsound(m: AnyMatch) -> Iterator[str]:
    """What the engine's own part of a snapshot should satisfy, and does not."""
    if len(m.key) != len(seed_key(0)):
        yield "the seed is whole"
    if m.players not in m.game.player_counts:
        yield "the game takes this many players"
    if not set(m.waiting) <= set(m.seats) & set(m.questions):
        yield "whoever is asked has a seat and a question"
    if m.waiting and not isinstance(m.step, Ask):
        yield "play stands at a question"


def replay(m: AnyMatch) -> Iterator[AnyMatch]:
    """The match as it began and after each input in its log, under today's rules."""
    return (point.match.clone() for point in Replay(m).points())


class Point(NamedTuple):
    """How far a replay has come."""

    match: AnyMatch
    inputs: int  # those that have been made again, not counting chance
    outcomes: int  # those that chance has given

    def clone(self) -> "Point":
        return self._replace(match=self.match.clone())


class Replay:
    """A log's inputs, to be made again from the start or from any point on the way."""

    def __init__(self, m: AnyMatch) -> None:
        self._match = m
        self._inputs: list[Link] = []
        self._outcomes: list[Link] = []
        self._due: list[int] = []  # how many outcomes were logged before each input, and in all
        logged = links(m.log.inputs)
        self._origin = logged.pop(0) if logged and logged[0][1] == ORIGIN else None
        for link in logged:
            if link[1] == "chance":
                self._outcomes.append(link)
            else:
                self._inputs.append(link)
                self._due.append(len(self._outcomes))
        self._due.append(len(self._outcomes))

    def points(self, after: Point | None = None) -> Iterator[Point]:
        """Each point in turn. They share one match, which moves on: clone any that is kept."""
        if after is None:
            yield (after := self._start())
        else:
            after = after.clone()
        past, _, used = after
        for number in range(after.inputs, len(self._inputs)):
            _, kind, _, *details = self._inputs[number]
            script = self._script(used, number + 1)
            past.script = script[::-1]
            past.apply_input(kind, *details)
            used, past.script = used + len(script) - len(past.script), []
            progress()
            yield Point(past, number + 1, used)

    def _start(self) -> Point:
        m = self._match
        if self._origin:
            return Point(_origin(m, *self._origin[3:]), 0, 0)
        script = self._script(0, 0)
        past = begin(m.game, m.players, m.options, m.pack, None, script)
        used, past.script = len(script) - len(past.script), []
        return Point(past, 0, used)

    def _script(self, used: int, before: int) -> list[Outcome]:
        """Only the next few outcomes, since every clone of a match copies its script."""
        end = max(used, self._due[before]) + _SPARE_OUTCOMES
        return [tuple(link[3]) for link in self._outcomes[used:end]]


def _origin(m: AnyMatch, snapshot: Any, events: int) -> AnyMatch:
    """The match as it stood when it branched off, with so many events already told."""
    log = m.log.pages(Mark())
    secrets = {seat: [x for x in own if x[0] <= events] for seat, own in log.secrets.items()}
    setup = msgspec.json.decode(msgspec.json.encode(saves.setup(m)), type=saves.Setup)
    told = Pages(log.events[:events], secrets, log.inputs[:1])
    return restore(setup, msgspec.convert(snapshot, saves.Snapshot), [told], m.game)
