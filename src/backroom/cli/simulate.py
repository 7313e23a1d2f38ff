"""`backroom simulate`: many games between bots, reported as a table, as JSON or as a page."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import typer

from backroom.cli import arguments, lab_options
from backroom.cli.columns import bullets, columns
from backroom.cli.comparison_output import MOST_CHANGES, comparison_lines
from backroom.cli.variants import read_sets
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
    sets: arguments.Sweep = None,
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
    """Play many games between bots, and show how often each seat wins."""
    from backroom import lab
    from backroom.lab.plans import seed_or_random

    chosen, levels = seed_or_random(seed), arguments.pairs(bot, "--bot", "SEAT=BOT")
    rules, saves = find_game(game), lab_options.saves_folder(saves, game, chosen)
    lab_options.check_outputs(game, [page, csv, jsonl], [pack])
    lab_options.check_reports(page, csv, jsonl)
    loaded, changes, swept = read_sets(rules, pack, sets)
    played = games * (len(swept.values) if swept else 1)
    with lab_options.progress_bar(games) as progress:
        run: dict[str, Any] = {
            "games": games,
            "players": lab_options.sizes(players),
            "seed": chosen,
            **arguments.bot_keywords(bots, levels, bot_seconds),
            "options": arguments.pairs(option, "--option", "NAME=VALUE"),
            "pack": loaded,
            "changes": changes,
            "iterations": iterations,
            "first": first,
            "workers": lab_options.processes(workers, played, [bots, *levels.values()]),
            "cluster": cluster,
            "csv": csv,
            "jsonl": jsonl,
            "saves": saves,
            "progress": progress,
        }
        result = lab.sweep(game, *swept, **run) if swept else lab.simulate(game, **run)
    if isinstance(result, lab.Report):
        lines, reports = _table(rules.title, result), {"": result}
    else:
        lines, reports = comparison_lines(rules.title, result, pairwise=False), result.reports
    typer.echo(json.dumps(result.as_json(), indent=2) if as_json else "\n".join(lines))
    if page:
        page.write_text(result.html(), encoding="utf-8")
    lab_options.finish(reports, saves, tell_seed=as_json and seed is None)


def _table(title: str, report: Report) -> Iterator[str]:
    from backroom.lab.changes import summary

    played = plural(report.games, "game")
    yield f"{title}: {played}, {report.unfinished:,} unfinished, seed {report.seed}"
    yield from (f"Changed: {line}" for line in summary(report.changes, MOST_CHANGES))
    yield ""
    rows = [
        (seat, each.bot, f"{each.wins:,}", f"{each.rate:.1%}", f"{each.low:.1%} to {each.high:.1%}")
        for seat, each in report.seats.items()
    ]
    if not report.tally.all_drawn:
        yield from columns([("Seat", "Bot", "Wins", "Rate", "95% interval"), *rows], "<<>>>")
        yield ""
    yield from bullets(report.findings())
