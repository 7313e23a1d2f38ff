"""`backroom new`, `backroom check` and `backroom schema`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from backroom.cli.arguments import GameName
from backroom.engine import PackError, find_game
from backroom.engine.packs.file_check import CheckResult, check_file
from backroom.engine.packs.loader import SiblingFiles, read_file, starter, working_games
from backroom.engine.words import plural


def new(game: GameName) -> None:
    """Print a pack to start from: backroom new violet > my.yaml"""
    typer.echo(starter(find_game(game)).encode(), nl=False)  # as bytes, whatever the locale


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
