"""`backroom tune`: searches a pack's values for a win rate, and writes the pack that has it."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from backroom.cli import arguments, lab_options
from backroom.cli.columns import bullets, columns
from backroom.engine import SetupError, find_game
from backroom.engine.words import plural

if TYPE_CHECKING:
    from backroom.lab.tuning import Tuning

NOT_REACHED = 3  # the exit status, since 1 is an error's and 2 a malformed command line's
_MOST_ROWS = 12  # of candidates. The report and the JSON have them all

Vary = Annotated[
    list[str],
    typer.Option(
        metavar="PATH=LOW..HIGH", help="A value's range, or its choices as A,B,C. Repeatable."
    ),
]
Target = Annotated[
    str,
    typer.Option(
        metavar="RATE", help="The players' win rate, as 0.55 or 55%. Or `even`, for even chances."
    ),
]
Out = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Write a short pack with the changes.")
]
Tolerance = Annotated[str, typer.Option(metavar="RATE", help="How near to the target will do.")]
MostGames = Annotated[
    int | None,
    typer.Option(min=1, metavar="N", help="The most to play. Default: by the size of the search."),
]


def tune(
    game: arguments.GameName,
    vary: Vary,
    target: Target,
    out: Out = None,
    pack: arguments.Pack = None,
    players: lab_options.Players = None,
    tolerance: Tolerance = "5%",
    games: MostGames = None,
    seed: arguments.Seed = None,
    bots: lab_options.Bots = "normal",
    bot: arguments.SeatLevels = None,
    option: arguments.GameOptions = None,
    iterations: lab_options.Iterations = None,
    bot_seconds: arguments.BotSeconds = arguments.BOT_SECONDS,
    page: lab_options.Page = None,
    workers: lab_options.Workers = None,
    cluster: lab_options.Cluster = None,
    as_json: lab_options.AsJson = False,
) -> None:
    """Find the smallest change to a pack that gives a win rate, or even chances."""
    from backroom.engine.packs.changes import extends_name
    from backroom.engine.packs.loader import load_pack
    from backroom.engine.packs.typed_values import split_setting
    from backroom.lab import tuning

    rules, levels = find_game(game), arguments.pairs(bot, "--bot", "SEAT=BOT")
    loaded, ranges = load_pack(rules, pack), dict[str, str]()
    for at, given in (split_setting(rules, loaded, x if "=" in x else f"{x}=") for x in vary):
        if at.text in ranges:
            raise SetupError(f"{at.text} is varied twice. Keep one of the two.")
        ranges[at.text] = given
    lab_options.check_outputs(game, [out, page], [pack])
    lab_options.check_reports(page)
    if out:
        _check_out(out)
    with lab_options.progress_bar(1000) as advance:
        found = tuning.tune(
            game,
            vary=ranges,
            target=target,
            pack=loaded,
            players=lab_options.sizes(players),
            seed=seed,
            **arguments.bot_keywords(bots, levels, bot_seconds),
            options=arguments.pairs(option, "--option", "NAME=VALUE"),
            iterations=iterations,
            tolerance=tolerance,
            games=games,
            workers=lab_options.processes(workers, games or 1_000, [bots, *levels.values()]),
            cluster=cluster,
            progress=advance and (lambda now: advance(1000 * now.played // now.most, now.stage)),
        )
    typer.echo(json.dumps(found.as_json(), indent=2) if as_json else "\n".join(_lines(found)))
    for line in lab_options.failure_lines(found.failures.first):
        typer.echo(line, err=True)
    interrupted = found.outcome == "interrupted"
    if out and interrupted and (out.exists() or not found.changes):
        typer.echo(f"{out} was not written.", err=True)
    elif out:
        out.write_text(found.pack_text(extends_name(rules, pack, out)), encoding="utf-8")
        warning = "" if found.met else ", though it is not known to meet the target"
        typer.echo(f"Wrote {out}{warning}.", err=as_json)
    if page:
        page.write_text(found.html(), encoding="utf-8")
    if not found.met:
        raise typer.Exit(lab_options.INTERRUPTED if interrupted else NOT_REACHED)


def _check_out(out: Path) -> None:
    from backroom.lab.tuning.findings import MARK

    if out.suffix.lower() in (".json", ".xlsx", ".ods", ".csv"):
        raise SetupError(f"The tuned pack is YAML, so call it {out.with_suffix('.yaml')}.")
    lab_options.check_replaceable(out, MARK.encode())


def _lines(found: Tuning) -> Iterator[str]:
    from backroom.lab.tuning import tables

    title, tried = found.plans[0].rules.title, plural(len(found.tried), "candidate")
    yield f"{title}: {tried}, {found.games:,} games, seed {found.seed}"
    header, *rows = tables.tried(found)
    by_games = sorted(range(len(rows)), key=lambda n: (not rows[n][-1], -found.tried[n].games))
    if shown := [rows[n] for n in sorted(by_games[:_MOST_ROWS])]:
        yield ""
        yield from columns([header, *shown], ">" * (len(header) - 1) + "<")
        if len(rows) > len(shown):
            yield f"and {len(rows) - len(shown)} more, with fewer games"
    if len(confirmed := tables.confirmed(found)) > 1:
        yield ""
        yield "On fresh seeds:"
        yield from columns(confirmed, "<" + ">" * (len(confirmed[0]) - 1))
    yield ""
    yield from bullets(found.findings())
