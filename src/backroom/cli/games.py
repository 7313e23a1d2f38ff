"""`backroom games`, and the commands that games bring, loaded only when they are called for."""

from collections.abc import Iterator, Sequence

import typer

from backroom.engine import Field, SetupError, find_game, game_names
from backroom.engine.errors import did_you_mean
from backroom.engine.game import AnyGame
from backroom.engine.packs.loader import pack_names

# The commands that `backroom --help` lists without loading a game. A game may bring others.
LISTED = {"odds": "Exact odds for a game.", "roll": "Make one roll, and explain it."}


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


def with_game(args: Sequence[str]) -> list[str]:
    """The arguments, with the game put in where one game's command needs no name before it."""
    if args and not args[0].startswith("-") and not set(args[1:2]) & set(game_names()):
        for game in _working_games(warn=False):
            if args[0] in game.own_commands:
                return [args[0], game.name, *args[1:]]
    return list(args)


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
        raise SetupError(did_you_mean("game", game, game_names()))
    if not group.registered_commands:
        raise SetupError(f"{find_game(game).title} has no `{command}` command.")


def _working_games(*, warn: bool = True) -> Iterator[AnyGame]:
    for name in game_names():
        try:
            yield find_game(name)
        except SetupError as error:
            if warn:
                typer.echo(f"Warning: {error}", err=True)


def list_games() -> None:
    """List the installed games, with their packs, options and commands."""
    typer.echo("\n\n".join("\n".join(_describe(game)) for game in _working_games()))


def _describe(game: AnyGame) -> Iterator[str]:
    yield f"{game.name}: {game.title}. {game.blurb}"
    yield f"  players: {game.player_counts[0]} to {game.player_counts[-1]}"
    yield f"  packs: {', '.join(pack_names(game))}"
    for command in game.commands():
        named = "" if command in game.own_commands else f" {game.name}"
        yield f"  command: backroom {command}{named}"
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
