"""Puts a match together from the decoded parts of a save."""

import operator
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from typing import Any

import msgspec

from backroom.engine import save_format
from backroom.engine.chance import seed_key
from backroom.engine.errors import SaveError, SetupError
from backroom.engine.game import AnyGame
from backroom.engine.grammar.saved_steps import step_types
from backroom.engine.log import Log, LogPage
from backroom.engine.match import AnyMatch, Match
from backroom.engine.progress import progress
from backroom.engine.real_dice import TypeDice
from backroom.engine.registry import find_game, game_names
from backroom.engine.steps import Ask


def restore(
    setup: save_format.Setup,
    snapshot: save_format.Snapshot,
    log: Iterable[LogPage],
    game: AnyGame | None = None,
    earlier: Log | None = None,
) -> AnyMatch:
    """Put a match together from the decoded parts of a save. The pages extend `earlier`."""
    try:
        game = game or find_game(setup.game)
    except SetupError as error:
        if setup.game in game_names():
            raise SaveError(str(error)) from error
        raise SaveError(f"This save is of {setup.game[:80]!r}, which is not installed.") from None
    if setup.game != game.name:
        raise SaveError(f"This save is of {setup.game[:80]!r}, not of {game.name!r}.")
    try:
        options = stored_options(game, setup.options)
        pack = msgspec.convert(setup.pack, game.pack_type, str_keys=True)
    except (msgspec.ValidationError, RecursionError) as error:
        raise SaveError(f"This save is damaged: {error}.") from error
    typed = save_format.Setup(game.name, setup.players, options, pack)
    m = _assemble(game, typed, snapshot, earlier or Log(), log)
    if isinstance(setup.options, dict):
        m.absent_options = frozenset(game.former_options.keys() - setup.options.keys())
    return m


def stored_options(game: AnyGame, stored: Any) -> Any:
    """A stored game keeps the rules that it was played under, whatever today's defaults are."""
    values = {**game.former_options, **stored} if isinstance(stored, dict) else stored
    return msgspec.convert(values, game.options_type, str_keys=True)


def resume(
    earlier: AnyMatch, snapshot: save_format.Snapshot, new_pages: Iterable[LogPage]
) -> AnyMatch:
    """The same match at a later snapshot, given the pages that its log has gained."""
    setup = save_format.Setup(earlier.game.name, earlier.players, earlier.options, earlier.pack)
    m = _assemble(earlier.game, setup, snapshot, earlier.clone().log, new_pages)
    m.absent_options = earlier.absent_options
    return m


def _assemble(
    game: AnyGame,
    setup: save_format.Setup,
    snapshot: save_format.Snapshot,
    past: Log,
    log: Iterable[LogPage],
) -> AnyMatch:
    try:
        m = Match(
            game=game,
            players=setup.players,
            options=setup.options,
            pack=setup.pack,
            seats=snapshot.seats,
            state=msgspec.convert(snapshot.state, game.state_type, str_keys=True),
            stack=msgspec.convert(snapshot.stack, _stack_type(game), str_keys=True),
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
        problems = [*_snapshot_problems(m), *(f"it breaks the rule that {x}" for x in m.broken())]
    except Exception as error:  # well-formed data can still name things that are not there
        raise SaveError(f"This save is damaged: {error}.") from error
    if problems:
        raise SaveError(f"This save is damaged: {problems[0]}.")
    return m


@cache
def _stack_type(game: AnyGame) -> Any:
    shared = step_types(game.grammar) if game.grammar else ()
    return list[reduce(operator.or_, (TypeDice, *game.steps, *shared))]  # type: ignore[misc]


def _snapshot_problems(m: AnyMatch) -> Iterator[str]:
    """What is wrong with the engine's own fields. The game's invariants cover the rest."""
    if len(m.key) != len(seed_key(0)):
        yield "its seed has the wrong length"
    if m.players not in m.game.player_counts:
        yield "the game does not take this many players"
    if not set(m.waiting) <= set(m.seats) & set(m.questions):
        yield "it waits for a player who has no seat or no question"
    if m.waiting and not isinstance(m.step, Ask):
        yield "it waits for a player, but its current step asks nobody"
