"""`backroom tournament`: ranks bots on shared seeds, with the seats rotated."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from backroom.cli import arguments, lab_options
from backroom.cli.columns import bullets, columns
from backroom.cli.variants import changed_pack
from backroom.engine import SetupError, find_game
from backroom.engine.words import plural

if TYPE_CHECKING:
    from backroom.lab import Ranked, Tournament

_PLOT_WIDTH = 21  # characters

Entrants = Annotated[
    list[str],
    typer.Argument(
        metavar="BOT BOT...",
        help=f"{arguments.BOT_KINDS}. Write NAME=BOT to name one.",
    ),
]
Games = Annotated[
    int, typer.Option(min=1, metavar="N", help="Seeds. Each bot plays each of them in every seat.")
]


def tournament(
    game: arguments.GameName,
    bots: Entrants,
    players: lab_options.Players = None,
    games: Games = 200,
    seed: arguments.Seed = None,
    pack: arguments.Pack = None,
    option: arguments.GameOptions = None,
    sets: arguments.Set = None,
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
    """Rank bots on the same seeds, with the seats rotated."""
    from backroom import lab
    from backroom.lab.plans import seed_or_random

    rules, chosen, named = find_game(game), seed_or_random(seed), _named(bots)
    saves = lab_options.saves_folder(saves, game, chosen)
    lab_options.check_outputs(game, [page, csv, jsonl], [pack])
    lab_options.check_reports(page, csv, jsonl)
    with lab_options.progress_bar(games) as progress:
        result = lab.tournament(
            game,
            {name: arguments.limited(bot, bot_seconds) for name, bot in named.items()},
            games=games,
            players=lab_options.sizes(players),
            seed=chosen,
            options=arguments.pairs(option, "--option", "NAME=VALUE"),
            pack=changed_pack(rules, pack, sets),
            iterations=iterations,
            first=first,
            workers=lab_options.processes(workers, games * len(named), named.values()),
            cluster=cluster,
            csv=csv,
            jsonl=jsonl,
            saves=saves,
            progress=progress,
        )
    typer.echo(json.dumps(result.as_json(), indent=2) if as_json else "\n".join(_lines(result)))
    if page:
        page.write_text(result.html(), encoding="utf-8")
    notes = [f"To repeat this run: --seed {chosen}"] * (as_json and seed is None)
    notes += (f"Game {x.game} crashed: {x.error}" for x in result.scores.crashes)
    notes += lab_options.failure_lines(result.failures)
    notes += [lab_options.where_saved(saves)] * bool(result.unfinished)
    for line in notes:
        typer.echo(line, err=True)
    if result.interrupted:
        raise typer.Exit(lab_options.INTERRUPTED)


def _named(given: list[str]) -> dict[str, str]:
    from backroom.bots.own.specs import free_name

    found: dict[str, str] = {}
    for each in given:
        name, _, bot = (part.strip() for part in each.rpartition("="))
        if name in found:
            raise SetupError(f"Two bots are called {name}.")
        found[name or free_name(bot, found)] = bot
    return found


def _lines(result: Tournament) -> Iterator[str]:
    played = f"{plural(result.games, 'game')} on {plural(result.seeds, 'seed')}"
    title = result.plans[0].rules.title
    yield f"{title}: {played}, {result.unfinished:,} unfinished, seed {result.seed}"
    yield result.method
    if result.seeds:
        ranking = result.ranking
        sides = list(ranking[0].sides) if len(ranking[0].sides) == 2 else []
        end = min(1.0, -(-max(each.high for each in ranking) // 0.1) / 10)
        scale = "0%" + f"{end:.0%}".rjust(_PLOT_WIDTH - 2)
        header = ["Rank", "Bot", "Wins", "95% interval", scale, *sides, "Failed"]
        rows = [
            [
                str(x.rank),
                x.bot,
                f"{x.rate:.1%}",
                f"{x.low:.1%} to {x.high:.1%}",
                _bar(x, end),
                *(f"{x.sides[side].rate:.1%}" for side in sides),
                f"{x.failed:,}",
            ]
            for x in ranking
        ]
        shown = [row if result.failed else row[:-1] for row in (header, *rows)]
        yield ""
        yield from columns(shown, "><>><" + ">" * (len(shown[0]) - 5))
    yield ""
    yield from bullets(result.findings())


def _bar(each: Ranked, end: float) -> str:
    low, at, high = (round(x / end * (_PLOT_WIDTH - 1)) for x in (each.low, each.rate, each.high))
    return (" " * low + "-" * (at - low) + "o" + "-" * (high - at)).ljust(_PLOT_WIDTH)
