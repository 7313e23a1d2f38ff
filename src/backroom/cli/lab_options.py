"""What the lab's commands share: their arguments, their progress bar and their files."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from backroom.cli import arguments
from backroom.engine import SetupError, find_game
from backroom.engine.packs.loader import pack_files
from backroom.engine.packs.own_files import PACK_SUFFIXES

if TYPE_CHECKING:
    from backroom.lab import Failure, Report

MOST_WORKERS = 256
INTERRUPTED = 130  # the exit status after Ctrl+C
_GAMES_WORTH_A_PROCESS = 20
_REPORT_MARK, _ROWS_MARK = b"<!doctype html>", b"game,players,fate,"  # near the start of each
_SAVE_MARK = b',"setup":{"game":'

Players = Annotated[
    str | None,
    typer.Option(metavar="N", help="Player seats, not counting a House or a GM. Or several: 2-4."),
]
Games = Annotated[int, typer.Option(min=1, metavar="N", help="How many to play.")]
First = Annotated[
    int, typer.Option(min=1, metavar="N", help="The first game's number, to play one again.")
]
Bots = Annotated[str, typer.Option(metavar="BOT", help=f"Every seat's bot: {arguments.BOT_KINDS}.")]
Iterations = Annotated[
    int | None,
    typer.Option(min=1, metavar="N", help="Rollouts that `hard` may play for a move."),
]
Workers = Annotated[
    int | None,
    typer.Option(
        min=1, max=MOST_WORKERS, metavar="N", help="Processes. Default: one for each core."
    ),
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask scheduler at this address.")
]
Page = Annotated[
    Path | None, typer.Option("--report", metavar="FILE.html", help="Write a report with plots.")
]
Csv = Annotated[Path | None, typer.Option(metavar="FILE.csv", help="Write a row for each game.")]
Jsonl = Annotated[
    Path | None, typer.Option(metavar="FILE.jsonl", help="Write each finished game, as one line.")
]
Saves = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="For unfinished games. Default: in the data folder."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")]


def sizes(players: str | None) -> list[int] | None:
    """`3`, `2-4` or `2,4`."""
    if players is None:
        return None
    found: list[int] = []
    for part in players.split(","):
        span = re.fullmatch(r"\s*(\d{1,3})\s*(?:[-–]\s*(\d{1,3})\s*)?", part)
        if not span or int(span[2] or span[1]) < int(span[1]):
            raise SetupError(
                f"--players takes a number, or several like 2-4, not {players[:80]!r}."
            )
        found += range(int(span[1]), int(span[2] or span[1]) + 1)
    return found


def processes(asked: int | None, games: int, levels: Iterable[str]) -> int:
    from backroom.bots.processes import usable_cores

    quick = set(levels) <= {"random", "easy", "normal"}
    worth = games // _GAMES_WORTH_A_PROCESS if quick else games
    return asked or max(1, min(usable_cores(), worth))


def saves_folder(asked: Path | None, game: str, seed: int) -> Path:
    """By default a new folder, so that an earlier run's saves are not taken for this one's."""
    from backroom.cli.terminal.save_file import data_folder

    names = chain([f"{game}-{seed}"], (f"{game}-{seed}-{n}" for n in count(2)))
    folders = (data_folder() / "unfinished" / name for name in names)
    return asked or next(folder for folder in folders if not folder.exists())


def check_outputs(game: str, outputs: Iterable[Path | None], packs: Sequence[str | None]) -> None:
    """Check paths before the run, so that a typo neither wastes it nor overwrites a pack."""
    taken: set[Path] = set()
    for path in filter(None, outputs):
        if path.exists() and any(map(path.samefile, _sources(game, packs))):
            raise SetupError(f"{path} is part of the pack, and would be overwritten.")
        if path.resolve() in taken:
            raise SetupError(f"{path} is named twice, and would be overwritten.")
        taken.add(path.resolve())
        existed = path.exists()
        path.open("ab").close()
        if not existed:
            path.unlink()


def check_reports(page: Path | None, csv: Path | None = None, jsonl: Path | None = None) -> None:
    """A slip of the tab key can name any pack, and not only the one that is played."""
    if jsonl and jsonl.is_file() and jsonl.stat().st_size and jsonl.suffix.lower() != ".jsonl":
        raise SetupError(f"{jsonl} exists, and is not a .jsonl file. Choose another name.")
    kinds = (page, ".html", _REPORT_MARK), (csv, ".csv", _ROWS_MARK), (jsonl, ".jsonl", _SAVE_MARK)
    for path, suffix, mark in kinds:
        if path is not None:
            check_replaceable(path, mark)
            if path.suffix.lower() in PACK_SUFFIXES:
                raise SetupError(f"This writes {suffix}, so call it {path.with_suffix(suffix)}.")


def check_replaceable(path: Path, mark: bytes) -> None:
    """Only an earlier output of the same kind, known by a `mark` near its start, is overwritten."""
    if path.is_file():
        with path.open("rb") as file:
            start = file.read(200)
        if start.strip() and mark not in start:
            raise SetupError(
                f"{path} exists, and this command did not write it. Choose another name."
            )


def _sources(game: str, packs: Iterable[str | None]) -> Iterator[Path]:
    for pack in packs:
        if pack and Path(pack).is_file():
            yield from filter(Path.exists, pack_files(find_game(game), Path(pack)))


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[..., None] | None]:
    """On a terminal, it gives a function of how much is done, and perhaps of the stage's name."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing", total=total)
        yield lambda done, stage=None: bar.update(task, completed=done, description=stage)


def finish(reports: dict[str, Report], saves: Path, *, tell_seed: bool) -> None:
    """Say on stderr what did not finish, and exit as an interrupted program does."""
    first = next(iter(reports.values()))
    lines = [f"To repeat this run: --seed {first.seed}"] * tell_seed
    for name, report in reports.items():
        lines += _warnings(report, f" of {name}" if name else "")
    if any(report.unfinished for report in reports.values()):
        lines.append(where_saved(saves))
    if first.interrupted:
        lines.append(f"Stopped early. These are the {first.games:,} games that had finished.")
    for line in lines:
        typer.echo(line, err=True)
    if first.interrupted:
        raise typer.Exit(INTERRUPTED)


def _warnings(report: Report, whose: str) -> Iterator[str]:
    for games, what in ((report.capped, "hit the cap on moves"), (report.crashed, "crashed")):
        if games:
            yield f"Warning: {games:,} of {report.games:,} games{whose} {what}. Nobody wins those."
    for crash in report.crashes:
        yield f"  game {crash.game}: {crash.error}"
    if report.failed:
        yield f"Warning: a bot failed in {report.failed:,} of {report.games:,} games{whose}."
        yield from failure_lines(report.failures)


def failure_lines(failures: Iterable[Failure]) -> Iterator[str]:
    """Only a bot's first has its traceback."""
    traced, stalled = set[str](), False
    for each in failures:
        stalled |= each.kind == "stall"
        yield f"  game {each.game}: {each.error} To repeat it: {each.flags}"
        if each.traceback and each.bot not in traced:
            traced.add(each.bot)
            yield from (f"    {line}" for line in each.traceback.splitlines())
    if stalled:
        yield "  To give a bot longer for a move, use --bot-seconds."


def where_saved(saves: Path) -> str:
    return f"Unfinished games are in {saves}. Open one with `backroom replay FILE`."
