"""`backroom compare`: a change, two packs, or several values, on the same seeds."""

from __future__ import annotations

import json
from typing import Annotated

import typer

from backroom.cli import arguments, lab_options
from backroom.cli.comparison_output import comparison_lines
from backroom.cli.variants import to_compare
from backroom.engine import find_game

Packs = Annotated[
    list[str] | None,
    typer.Option(
        metavar="P",
        help="Repeat it to compare packs. A single one is compared with the default pack.",
    ),
]
Options = Annotated[
    list[str] | None,
    typer.Option(metavar="K=V,V", help="An option. Give it several values to compare those."),
]


def compare(
    game: arguments.GameName,
    pack: Packs = None,
    option: Options = None,
    sets: arguments.Sweep = None,
    players: lab_options.Players = None,
    games: lab_options.Games = 500,
    seed: arguments.Seed = None,
    bots: lab_options.Bots = "normal",
    bot: arguments.SeatLevels = None,
    iterations: lab_options.Iterations = None,
    bot_seconds: arguments.BotSeconds = arguments.BOT_SECONDS,
    page: lab_options.Page = None,
    csv: lab_options.Csv = None,
    jsonl: lab_options.Jsonl = None,
    saves: lab_options.Saves = None,
    first: lab_options.First = 1,
    workers: lab_options.Workers = None,
    cluster: lab_options.Cluster = None,
    as_json: lab_options.AsJson = False,
) -> None:
    """Play the same seeds with and without a change, and say what really differs."""
    from backroom import lab
    from backroom.lab.plans import seed_or_random

    rules, chosen = find_game(game), seed_or_random(seed)
    variants = to_compare(rules, pack or [], option or [], sets or [])
    levels, saves = (
        arguments.pairs(bot, "--bot", "SEAT=BOT"),
        lab_options.saves_folder(saves, game, chosen),
    )
    lab_options.check_outputs(game, [page, csv, jsonl], pack or [])
    lab_options.check_reports(page, csv, jsonl)
    with lab_options.progress_bar(games) as progress:
        comparison = lab.compare(
            game,
            variants,
            games=games,
            players=lab_options.sizes(players),
            seed=chosen,
            **arguments.bot_keywords(bots, levels, bot_seconds),
            iterations=iterations,
            first=first,
            workers=lab_options.processes(workers, games * len(variants), [bots, *levels.values()]),
            cluster=cluster,
            csv=csv,
            jsonl=jsonl,
            saves=saves,
            progress=progress,
        )
    if as_json:
        typer.echo(json.dumps(comparison.as_json(), indent=2))
    else:
        typer.echo("\n".join(comparison_lines(rules.title, comparison, pairwise=True)))
    if page:
        page.write_text(comparison.html(), encoding="utf-8")
    lab_options.finish(comparison.reports, saves, tell_seed=as_json and seed is None)
