"""`backroom simulate`: many games between bots, reported as a table, as JSON or as a page."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

import typer

from backroom.cli import arguments, lab_options
from backroom.cli.columns import bullets, columns
from backroom.engine import find_game
from backroom.engine.words import plural

if TYPE_CHECKING:
    from backroom.lab import Report


def simulate(
    game: arguments.GameName,
    players: lab_options.Players = None,
    games: lab_options.Games = 1000,
    seed: arguments.Seed = None,
    bots: lab_options.Bots = "normal",
    bot: arguments.SeatLevels = None,
    pack: arguments.Pack = None,
    option: arguments.GameOptions = None,
    iterations: lab_options.Iterations = None,
    page: lab_options.Page = None,
    csv: lab_options.Csv = None,
    saves: lab_options.Saves = None,
    first: lab_options.First = 1,
    workers: lab_options.Workers = None,
    cluster: lab_options.Cluster = None,
    as_json: lab_options.AsJson = False,
) -> None:
    """Play many games between bots, and show how often each seat wins."""
    from backroom import lab
    from backroom.lab.plans import seed_or_random

    chosen, levels = seed_or_random(seed), arguments.pairs(bot, "--bot", "SEAT=LEVEL")
    title, saves = find_game(game).title, lab_options.saves_folder(saves, game, chosen)
    lab_options.check_outputs(game, [page, csv], [pack])
    with lab_options.progress_bar(games) as progress:
        report = lab.simulate(
            game,
            games=games,
            players=lab_options.sizes(players),
            seed=chosen,
            bots=bots,
            bot=levels,
            options=arguments.pairs(option, "--option", "NAME=VALUE"),
            pack=pack,
            iterations=iterations,
            first=first,
            workers=lab_options.processes(workers, games, [bots, *levels.values()]),
            cluster=cluster,
            csv=csv,
            saves=saves,
            progress=progress,
        )
    typer.echo(
        json.dumps(report.as_json(), indent=2) if as_json else "\n".join(_table(title, report))
    )
    if page:
        page.write_text(report.html(), encoding="utf-8")
    lab_options.finish({"": report}, saves, tell_seed=as_json and seed is None)


def _table(title: str, report: Report) -> Iterator[str]:
    played = plural(report.games, "game")
    yield f"{title}: {played}, {report.unfinished:,} unfinished, seed {report.seed}"
    yield ""
    rows = [
        (seat, each.bot, f"{each.wins:,}", f"{each.rate:.1%}", f"{each.low:.1%} to {each.high:.1%}")
        for seat, each in report.seats.items()
    ]
    if not report.tally.all_drawn:
        yield from columns([("Seat", "Bot", "Wins", "Rate", "95% interval"), *rows], "<<>>>")
        yield ""
    yield from bullets(report.findings())
