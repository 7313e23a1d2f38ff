"""`backroom generate`: a mission from a seed, tuned to its team."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from backroom.cli import arguments, lab_options
from backroom.engine import SetupError, find_game

if TYPE_CHECKING:
    from backroom.cli.terminal.session import Session
    from backroom.engine.game import AnyGame
    from backroom.engine.hooks.generator import Specification
    from backroom.lab.generating import Generated, Progress

_GAMES_A_LINE = 60  # of progress, where there is no terminal for a bar


def generate(
    game: arguments.GameName,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same mission.")
    ] = None,
    players: arguments.Players = None,
    difficulty: Annotated[
        str | None, typer.Option(metavar="LEVEL", help="easy, normal or hard. Default: normal.")
    ] = None,
    code: Annotated[
        str | None,
        typer.Option("--code", metavar="CODE", help="Those three in one, such as N2-4821."),
    ] = None,
    after: Annotated[
        Path | None,
        typer.Option(metavar="SAVE", help="Make the next mission of this finished game's run."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the pack to this new file.")
    ] = None,
    workers: lab_options.Workers = None,
) -> None:
    """Make a mission from a seed, and print it as a pack."""
    from backroom.cli.terminal.save_file import quoted
    from backroom.engine.generating import new_spec, next_spec

    rules = find_game(game)
    if after is None:
        spec = new_spec(rules, seed, players, difficulty, code)
    elif (seed, players, difficulty, code) == (None, None, None, None):
        spec = next_spec(saved_session(rules, after).match)
    else:
        raise SetupError("With --after, the seed, the players and the difficulty are the run’s.")
    if out and out.exists():
        raise SetupError(f"{out} is already there. Name a new file.")
    lab_options.check_outputs(game, [out], [])
    made = with_progress(rules, spec, workers)
    if out:
        with out.open("x", encoding="utf-8") as file:
            file.write(made.text)
    else:
        typer.echo(made.text.encode(), nl=False)  # a pack is UTF-8, whatever the terminal is
    pack = quoted(str(out)) if out else "FILE"
    typer.echo(f"To play it: backroom play {game} --pack {pack} --players {spec.players}", err=True)


def saved_session(rules: AnyGame, path: Path) -> Session:
    from backroom.cli.terminal.save_file import SaveFile

    if (session := SaveFile(path).read()) is None:
        raise SetupError(f"There is no saved game in {path}.")
    if session.match.game is not rules:
        raise SetupError(f"{path} holds {session.match.game.title}, not {rules.title}.")
    return session


def with_progress(rules: AnyGame, spec: Specification, workers: int | None) -> Generated:
    """It says on stderr how it is going, and how it went."""
    from backroom.lab.generating.api import fulfil, usual_workers

    typer.echo(f"Making number {spec.number} of the run {spec.code}.", err=True)
    with _progress() as progress:
        made = fulfil(rules.name, spec, workers or usual_workers(), progress)
    typer.echo(f"{made.name}. {made.verdict}", err=True)
    return made


@contextmanager
def _progress() -> Iterator[Callable[[Progress], None]]:
    with lab_options.progress_bar(1000) as advance:

        def show(now: Progress) -> None:
            if advance:
                advance(int(1000 * now.fraction))
            elif now.played % _GAMES_A_LINE == 0:
                print(f"{now.text}.", file=sys.stderr)

        yield show
