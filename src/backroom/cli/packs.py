"""`backroom new`, `backroom check` and `backroom schema`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from backroom.cli.arguments import GameName
from backroom.engine import PackError, find_game
from backroom.engine.packs.file_check import CheckResult, check_file
from backroom.engine.packs.loader import SiblingFiles, read_file, starter, working_games
from backroom.engine.packs.pack_workbook_writer import starter_workbook
from backroom.engine.words import plural


def new(
    game: GameName,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write a new file: YAML, or a workbook if it is .xlsx."),
    ] = None,
) -> None:
    """Print a pack to start from: backroom new violet > my.yaml"""
    from backroom.cli.terminal.save_file import quoted

    rules = find_game(game)
    if out is None:
        typer.echo(starter(rules).encode(), nl=False)  # as bytes, whatever the locale
        return
    as_workbook = out.suffix.lower() == ".xlsx"
    if out.suffix.lower() not in (".xlsx", ".yaml", ".yml", ".txt", ""):
        raise PackError(f"A starter is YAML or .xlsx, not {out.suffix}. Try {out.stem}.xlsx.")
    data = starter_workbook(rules) if as_workbook else starter(rules).encode()
    try:
        with out.open("xb") as file:
            file.write(data)
    except FileExistsError:
        raise PackError(f"{out} is there already. Choose another name.") from None
    typer.echo(f"Wrote {out}. After each change, run: backroom check {quoted(str(out))}")


def check(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="Packs, character sheets or referee positions."),
    ],
    pack: Annotated[
        str | None, typer.Option(metavar="P", help="The pack that a character sheet is for.")
    ] = None,
) -> None:
    """Find every problem in a pack, then try it in a few quick games."""
    games, good = working_games(), True
    for path in files:
        try:
            verdict = check_file(read_file(path), path.name, SiblingFiles(path), games, pack)
        except PackError as error:
            verdict = CheckResult([str(error)])
        for warning in verdict.warnings:
            typer.echo(f"Warning: {warning}", err=True)
        if verdict.problems:
            good = False
            total = f"{plural(len(verdict.problems), 'problem')} with {path}."
            typer.echo("\n".join([*verdict.problems, total]), err=True)
        else:
            typer.echo("\n".join(verdict.summary))
    if not good:
        raise typer.Exit(1)


def schema(
    game: GameName,
    kind: Annotated[
        str, typer.Argument(metavar="[KIND]", help="Or `sheet` or `position`, if the game has it.")
    ] = "pack",
) -> None:
    """Print the JSON Schema of a game's packs, for an editor."""
    from backroom.engine.packs import json_schema

    typer.echo(json.dumps(json_schema.schema(find_game(game), kind), indent=2))
