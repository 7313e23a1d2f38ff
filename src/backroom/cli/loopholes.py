"""`backroom loopholes`: a search for cheap strategies that beat honest play."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from backroom.cli import arguments, lab_options
from backroom.cli.columns import bullets
from backroom.cli.variants import changed_pack
from backroom.engine import find_game

if TYPE_CHECKING:
    from backroom.lab.loopholes import LoopholeReport

Games = Annotated[
    int | None,
    typer.Option(
        metavar="N", help="The budget for each size of table. Default: two minutes on two cores."
    ),
]
Minutes = Annotated[
    float | None,
    typer.Option(metavar="N", help="A budget by the clock. A seed then repeats no run exactly."),
]
Saves = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="For the games to replay. Default: in the data folder."),
]


def loopholes(
    game: arguments.GameName,
    pack: arguments.Pack = None,
    players: lab_options.Players = None,
    option: arguments.GameOptions = None,
    sets: arguments.Set = None,
    seed: arguments.Seed = None,
    games: Games = None,
    minutes: Minutes = None,
    bots: lab_options.Bots = "normal",
    bot: arguments.SeatLevels = None,
    iterations: lab_options.Iterations = None,
    bot_seconds: arguments.BotSeconds = arguments.BOT_SECONDS,
    page: lab_options.Page = None,
    saves: Saves = None,
    workers: lab_options.Workers = None,
    cluster: lab_options.Cluster = None,
    as_json: lab_options.AsJson = False,
) -> None:
    """Look for cheap strategies that beat honest play."""
    from backroom.bots.processes import usable_cores
    from backroom.cli.terminal.save_file import data_folder
    from backroom.lab.loopholes import find_loopholes
    from backroom.lab.plans import seed_or_random

    chosen, rules = seed_or_random(seed), find_game(game)
    levels = arguments.pairs(bot, "--bot", "SEAT=BOT")
    lab_options.check_outputs(game, [page], [pack])
    lab_options.check_reports(page)
    with lab_options.progress_bar(1000) as advance:
        report = find_loopholes(
            game,
            pack=changed_pack(rules, pack, sets),
            players=lab_options.sizes(players),
            seed=chosen,
            options=arguments.pairs(option, "--option", "NAME=VALUE"),
            **arguments.bot_keywords(bots, levels, bot_seconds),
            iterations=iterations,
            games=games,
            minutes=minutes,
            workers=workers or usable_cores(),
            cluster=cluster,
            saves=saves or data_folder() / "loopholes" / f"{rules.name}-{chosen}",
            progress=advance and (lambda now: advance(1000 * now.done // now.total, now.stage)),
        )
    typer.echo(json.dumps(report.as_json(), indent=2) if as_json else "\n".join(_text(report)))
    if page:
        page.write_text(report.html(), encoding="utf-8")
    if report.interrupted:
        raise typer.Exit(lab_options.INTERRUPTED)


def _text(report: LoopholeReport) -> Iterator[str]:
    from backroom.cli.terminal.save_file import quoted

    plan = report.plans[0]
    name = getattr(plan.pack, "name", None)
    yield f"{plan.rules.title}{f', {name}' if name else ''}: seed {report.seed}"
    yield ""
    yield from bullets(report.findings())
    if report.loopholes:
        yield ""
        yield "A game that each loophole won:"
        yield from (f"  backroom replay {quoted(each.replay or '')}" for each in report.loopholes)
