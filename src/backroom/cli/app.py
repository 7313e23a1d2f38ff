"""Puts the commands together, and turns a user's mistake into one short message."""

import io
import sys
import warnings
from collections.abc import Callable, Sequence
from typing import Annotated

import typer

from backroom.cli import games, packs
from backroom.cli.backup import backup, restore
from backroom.cli.compare import compare
from backroom.cli.generate import generate
from backroom.cli.loopholes import loopholes
from backroom.cli.play import play
from backroom.cli.printing import print_and_play
from backroom.cli.replay import replay
from backroom.cli.serve import serve
from backroom.cli.simulate import simulate
from backroom.cli.tables import tables
from backroom.cli.tournament import tournament
from backroom.cli.tune import tune
from backroom.cli.unseal import unseal
from backroom.engine import BackroomError
from backroom.engine.errors import PackWarning

COMMANDS: dict[str, Callable[..., None]] = {
    "serve": serve,
    "tables": tables,
    "unseal": unseal,
    "backup": backup,
    "restore": restore,
    "play": play,
    "replay": replay,
    "simulate": simulate,
    "compare": compare,
    "tournament": tournament,
    "tune": tune,
    "loopholes": loopholes,
    "generate": generate,
    "print": print_and_play,
    "new": packs.new,
    "check": packs.check,
    "schema": packs.schema,
    "games": games.list_games,
}


def main(args: Sequence[str] | None = None) -> None:
    """Run one command, then exit with its status."""
    args = sys.argv[1:] if args is None else args
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")  # a terminal that lacks × or ’ shows a ?
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("default", PackWarning)
            warnings.showwarning = _show_warning
            if args and args[0] not in COMMANDS:
                args = games.with_game(args)
            _build(args)(list(args), prog_name="backroom")
    except BackroomError as error:
        _fail(str(error))
    except OSError as error:
        cause = error.strerror or str(error)
        _fail(f"{error.filename}: {cause}." if error.filename else f"{cause}.")


def _fail(message: str) -> None:
    typer.echo(f"Error: {message}", err=True)
    sys.exit(1)


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    typer.echo(f"Warning: {message}", err=True)


def _build(args: Sequence[str]) -> typer.Typer:
    """The commands, with those of the games that these arguments could reach."""
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback()(_root)
    for name, command in COMMANDS.items():
        app.command(name)(command)
    if not args or args[0] not in COMMANDS:
        for group in games.command_groups(args):
            app.add_typer(group)
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"backroom {version('backroom')}")
        raise typer.Exit


def _root(
    show_version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Backroom: a table that knows the rules."""
