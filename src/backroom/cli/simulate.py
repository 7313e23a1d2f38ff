"""`backroom simulate`: many games between bots, reported as a table or as JSON."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from backroom.cli import arguments
from backroom.cli.columns import columns
from backroom.engine import find_game

if TYPE_CHECKING:
    from backroom.lab import Report

MOST_WORKERS = 256
_GAMES_WORTH_A_PROCESS = 50


def simulate(
    game: arguments.GameName,
    players: arguments.Players = None,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many to play.")] = 1000,
    seed: arguments.Seed = None,
    bots: Annotated[
        str, typer.Option(metavar="LEVEL", help=f"Every seat's bot: {arguments.LEVEL_NAMES}.")
    ] = "normal",
    bot: arguments.SeatLevels = None,
    pack: arguments.Pack = None,
    option: arguments.GameOptions = None,
    iterations: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Lines of play that `hard` may try for a move."),
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(
            min=1, max=MOST_WORKERS, metavar="N", help="Processes. Default: one for each core."
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Play many games between bots, and show how often each seat wins."""
    from backroom import lab
    from backroom.bots.processes import usable_cores

    with _progress_bar(games) as progress:
        report = lab.simulate(
            game,
            games=games,
            players=players,
            seed=seed,
            bots=bots,
            bot=arguments.pairs(bot, "--bot", "SEAT=LEVEL"),
            options=arguments.pairs(option, "--option", "NAME=VALUE"),
            pack=pack,
            iterations=iterations,
            workers=workers or max(1, min(usable_cores(), games // _GAMES_WORTH_A_PROCESS)),
            progress=progress,
        )
    if as_json:
        typer.echo(json.dumps(report.as_json(), indent=2))
        if seed is None:
            typer.echo(f"To repeat this run: --seed {report.seed}", err=True)
    else:
        typer.echo("\n".join(_table(find_game(game).title, report)))
    for warning in _warnings(report):
        typer.echo(warning, err=True)


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda played: bar.update(task, completed=played)


def _table(title: str, report: Report) -> Iterator[str]:
    played = "1 game" if report.games == 1 else f"{report.games:,} games"
    yield f"{title}: {played}, {report.unfinished:,} unfinished, seed {report.seed}"
    yield ""
    rows = [
        (seat, each.bot, f"{each.wins:,}", f"{each.rate:.1%}", f"{each.low:.1%} to {each.high:.1%}")
        for seat, each in report.seats.items()
    ]
    yield from columns([("Seat", "Bot", "Wins", "Rate", "95% interval"), *rows], "<<>>>")


def _warnings(report: Report) -> Iterator[str]:
    for count, what in ((report.capped, "hit the cap on moves"), (report.crashed, "crashed")):
        if count:
            yield f"Warning: {count:,} of {report.games:,} games {what}. Nobody wins those."
    for crash in report.crashes:
        yield f"  game {crash.game}: {crash.error}"
