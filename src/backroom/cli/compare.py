"""`backroom compare`: two packs, or several values of an option, on the same seeds."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from backroom.cli import arguments, lab_options
from backroom.cli.columns import bullets, columns
from backroom.engine import SetupError, find_game

if TYPE_CHECKING:
    from backroom.lab import Comparison, Variant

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
    players: lab_options.Players = None,
    games: lab_options.Games = 500,
    seed: arguments.Seed = None,
    bots: lab_options.Bots = "normal",
    bot: arguments.SeatLevels = None,
    iterations: lab_options.Iterations = None,
    page: lab_options.Page = None,
    csv: lab_options.Csv = None,
    saves: lab_options.Saves = None,
    first: lab_options.First = 1,
    workers: lab_options.Workers = None,
    cluster: lab_options.Cluster = None,
    as_json: lab_options.AsJson = False,
) -> None:
    """Play the same seeds with two packs or options, and say whether they really differ."""
    from backroom import lab
    from backroom.lab.plans import seed_or_random

    rules, chosen = find_game(game), seed_or_random(seed)
    variants = _variants(pack or [], _values(option or []), rules.default_pack)
    levels, saves = (
        arguments.pairs(bot, "--bot", "SEAT=LEVEL"),
        lab_options.saves_folder(saves, game, chosen),
    )
    lab_options.check_outputs(game, [page, csv], pack or [])
    with lab_options.progress_bar(games) as progress:
        comparison = lab.compare(
            game,
            variants,
            games=games,
            players=lab_options.sizes(players),
            seed=chosen,
            bots=bots,
            bot=levels,
            iterations=iterations,
            first=first,
            workers=lab_options.processes(workers, games * len(variants), [bots, *levels.values()]),
            cluster=cluster,
            csv=csv,
            saves=saves,
            progress=progress,
        )
    if as_json:
        typer.echo(json.dumps(comparison.as_json(), indent=2))
    else:
        typer.echo("\n".join(_table(rules.title, comparison)))
    if page:
        page.write_text(comparison.html(), encoding="utf-8")
    lab_options.finish(comparison.reports, saves, tell_seed=as_json and seed is None)


def _values(given: list[str]) -> dict[str, list[str]]:
    """`--option K=A,B` and `--option K=A --option K=B` say the same."""
    found: dict[str, list[str]] = {}
    for each in given:
        [(name, values)] = arguments.pairs([each], "--option", "NAME=VALUE").items()
        found.setdefault(name, []).extend(value.strip() for value in values.split(","))
    return found


def _variants(packs: list[str], options: dict[str, list[str]], default: str) -> list[Variant]:
    from backroom.lab import Variant

    varied = [name for name, values in options.items() if len(values) > 1]
    fixed = {name: values[0] for name, values in options.items()}
    if len(varied) + (len(packs) > 1) > 1:
        raise SetupError("Compare one thing at a time: the packs, or the values of one option.")
    for name in varied:
        pack = packs[0] if packs else None
        return [Variant(f"{name}={value}", pack, fixed | {name: value}) for value in options[name]]
    if not packs:
        raise SetupError("Say what to compare: --pack A --pack B, or --option NAME=A,B.")
    packs = packs if len(packs) > 1 else [default, *packs]
    short = [Path(each).name for each in packs]
    names = short if len(set(short)) == len(short) else packs
    return [Variant(name, each, fixed) for name, each in zip(names, packs, strict=True)]


def _table(title: str, comparison: Comparison) -> Iterator[str]:
    from backroom.lab.comparison_text import figures, verdict

    baseline, *others = comparison.reports
    first = comparison.baseline
    yield f"{title}: {first.games:,} games of each, seed {first.seed}"
    for name in others:
        own = [each for each in comparison.differences if each.variant == name]
        if not own:
            continue
        header = ("", baseline, name, "Change", "95% interval", "")
        yield ""
        yield from columns([header, *((x.measure, *figures(x), verdict(x)) for x in own)], "<>>>><")
    yield ""
    yield from bullets(comparison.findings())
