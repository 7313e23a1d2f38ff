"""`backroom games`, and the commands that games bring, loaded only when they are called for."""

from collections.abc import Iterator, Sequence

import typer

from backroom.engine import Field, SetupError, find_game, game_names
from backroom.engine.errors import unknown
from backroom.engine.game import AnyGame
from backroom.engine.packs import pack_names

# The commands that `backroom --help` lists without loading a game. A game may bring others.
LISTED = {"odds": "Exact odds for a game."}


def command_groups(args: Sequence[str]) -> Iterator[typer.Typer]:
    """A group for each command that games bring, holding a subcommand for each such game."""
    groups = {name: _group(name) for name in LISTED}
    if args and not args[0].startswith("-"):
        wanted = args[1] if len(args) > 1 and not args[1].startswith("-") else None
        named = wanted is not None and wanted in game_names()
        for game in [find_game(args[1])] if named else _working_games():
            for name, command in game.commands().items():
                groups.setdefault(name, _group(name)).command(game.name)(command)
        if wanted and args[0] in groups:
            _check_offered(groups[args[0]], args[0], wanted)
    yield from groups.values()


def _group(name: str) -> typer.Typer:
    return typer.Typer(
        name=name,
        help=LISTED.get(name, f"Each game's own `{name}`."),
        subcommand_metavar="GAME [ARGS]...",
        no_args_is_help=True,
        rich_markup_mode=None,
    )


def _check_offered(group: typer.Typer, command: str, game: str) -> None:
    if game not in game_names():
        raise SetupError(unknown("game", game, game_names()))
    if not group.registered_commands:
        raise SetupError(f"{find_game(game).title} has no `{command}` command.")


def _working_games() -> Iterator[AnyGame]:
    for name in game_names():
        try:
            yield find_game(name)
        except SetupError as error:
            typer.echo(f"Warning: {error}", err=True)


def list_games() -> None:
    """List the installed games, with their packs, options and commands."""
    typer.echo("\n\n".join("\n".join(_describe(game)) for game in _working_games()))


def _describe(game: AnyGame) -> Iterator[str]:
    yield f"{game.name}: {game.title}. {game.blurb}"
    yield f"  players: {game.player_counts[0]} to {game.player_counts[-1]}"
    yield f"  packs: {', '.join(pack_names(game))}"
    for command in game.commands():
        yield f"  command: backroom {command} {game.name}"
    for field in game.option_fields:
        default = "" if field.default is None else f" (default: {str(field.default).lower()})"
        yield f"  option: {field.name}={_values(field)}  {field.label}{default}"


def _values(field: Field) -> str:
    match field.kind:
        case "choice":
            return "|".join(choice.value for choice in field.choices)
        case "flag":
            return "true|false"
        case "number":
            return f"{field.low}..{field.high}"
    return "TEXT"
