"""`backroom play`: chooses the game to start or resume, and who sits where."""

from __future__ import annotations

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from backroom.cli import arguments
from backroom.cli.variants import changed_pack
from backroom.engine import AnyMatch, SaveError, SetupError, find_game, new_match
from backroom.engine.errors import did_you_mean

if TYPE_CHECKING:
    from backroom.bots.own.specs import BotSpec
    from backroom.cli.terminal.save_file import SaveFile
    from backroom.cli.terminal.screen import Screen
    from backroom.cli.terminal.session import Session
    from backroom.engine.game import AnyGame


class Interrupts(StrEnum):
    URGENT = "urgent"
    ALWAYS = "always"
    NEVER = "never"


def play(
    game: arguments.GameName,
    players: arguments.Players = None,
    seat: Annotated[
        list[str] | None,
        typer.Option("--seat", metavar="SEAT", help="A person's seat. Repeatable. Default: p1."),
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="BOT",
            help=f"The other seats' bots: {arguments.BOT_KINDS}. "
            "Default: normal on your team, easy against you.",
        ),
    ] = None,
    bot: arguments.SeatLevels = None,
    bot_seconds: arguments.BotSeconds = arguments.BOT_SECONDS,
    pack: arguments.Pack = None,
    option: arguments.GameOptions = None,
    sets: arguments.Set = None,
    seed: arguments.Seed = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keep the game here. A game already there resumes."),
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="Start afresh, without asking.")] = False,
    after: Annotated[
        Path | None,
        typer.Option(metavar="SAVE", help="Go on from this finished game, with what it earned."),
    ] = None,
    sequel: Annotated[
        str | None, typer.Option(metavar="KEY", help="With --after: which, if several can follow.")
    ] = None,
    interrupts: Annotated[
        Interrupts | None,
        typer.Option(help="When to be offered a chance to cut in. Default: urgent."),
    ] = None,
    pace: Annotated[
        float, typer.Option(min=0, max=10, metavar="SECONDS", help="The pause after a bot's move.")
    ] = 0.4,
) -> None:
    """Play a whole game in the terminal. It is saved as it goes."""
    from backroom.cli.terminal.dialogue import Dialogue
    from backroom.cli.terminal.save_file import SaveFile
    from backroom.cli.terminal.screen import Screen
    from backroom.cli.terminal.session import Session

    rules, screen = find_game(game), Screen(pace)
    options = arguments.pairs(option, "--option", "NAME=VALUE")
    levels = arguments.pairs(bot, "--bot", "SEAT=BOT")
    sets_up = any(given is not None for given in (players, pack, seed)) or bool(options or sets)
    reseats = bool(seat or bots or levels)

    if sequel and not after:
        raise SetupError("--sequel needs --after, with the game that it follows.")
    if after and sets_up:
        raise SetupError("With --after, the players, pack, options and seed follow from that game.")

    found: tuple[SaveFile, Session] | None = None
    if save:
        found = _open(SaveFile(save), rules, refuse=new or after is not None)
        if found and sets_up:
            screen.say(f"{save} holds a game, so its own players, pack, options and seed apply.")
    elif not (new or after or sets_up or reseats):
        found = _offer_latest(rules, screen)

    if found:
        file, session = found
    elif after:
        session = _following(rules, after, sequel)
        file = SaveFile(save) if save else SaveFile.fresh(game)
    else:
        loaded = changed_pack(rules, pack, sets)
        match = new_match(rules, players, seed, {"bounded": False, **options}, loaded)
        file, session = SaveFile(save) if save else SaveFile.fresh(game), Session(match)
    if reseats or not session.seated:
        session.seat_bots(_seat_bots(session.match, seat, bots, levels))
    session.bot_seconds = bot_seconds
    if interrupts:
        session.seating.interrupts = dict.fromkeys(session.match.seats, interrupts.value)
    session.load_own_bots()
    Dialogue(session, file, screen).run(resumed=found is not None)


def _open(file: SaveFile, rules: AnyGame, *, refuse: bool) -> tuple[SaveFile, Session] | None:
    if (session := file.read()) is None:
        return None
    if refuse:
        raise SetupError(f"{file.path} already holds a game. Delete it, or name another file.")
    if session.match.game is not rules:
        raise SetupError(f"{file.path} holds {session.match.game.title}, not {rules.title}.")
    return file, session


def _following(rules: AnyGame, path: Path, key: str | None) -> Session:
    """The sequel of a saved game, with the same people and bots."""
    from msgspec.structs import replace

    from backroom.cli.generate import saved_session, with_progress
    from backroom.cli.terminal.session import Session
    from backroom.engine.generating import next_spec
    from backroom.engine.sequels import GENERATED, find_sequel, successor

    old = saved_session(rules, path)
    if (sequel := find_sequel(old.match, key)).key == GENERATED:
        sequel = replace(sequel, pack=with_progress(rules, next_spec(old.match), None).pack)
    seating = old.seating.for_new_game() if old.seated else None
    return Session(successor(old.match, sequel), seating)


def _offer_latest(rules: AnyGame, screen: Screen) -> tuple[SaveFile, Session] | None:
    from backroom.cli.terminal.save_file import SaveFile

    if (file := SaveFile.latest(rules.name)) is None:
        return None
    try:
        found = _open(file, rules, refuse=False)
    except (SaveError, SetupError) as error:
        screen.say(f"Your last game cannot be resumed, so this is a new one. {error}")
        return None
    if found is None or found[1].match.result:
        return None
    try:
        wanted = screen.confirm(f"Resume your game of {file.saved_at:%d %B, %H:%M}?", default=True)
    except EOFError:
        raise typer.Exit from None
    if not wanted:
        screen.say(f"It stays in {file.path}")
    return found if wanted else None


def _seat_bots(
    match: AnyMatch, people: list[str] | None, level: str | None, chosen: dict[str, str]
) -> dict[str, str | BotSpec]:
    """The bot in each seat that no person takes."""
    from backroom.lab.plans import seat_bots

    for seat in people or ():
        if seat not in match.seats:
            raise SetupError(did_you_mean("seat", seat, match.seats))
        if seat in chosen:
            raise SetupError(f"{seat} cannot have both a person and a bot.")
    if not people:
        first = "p1" if "p1" in match.seats else match.seats[0]
        people = [] if first in chosen else [first]
    if level is None and people:
        teams = set(map(match.game.team, people))
        chosen = {s: "easy" for s in match.seats if match.game.team(s) not in teams} | chosen
    levels = seat_bots(match.game.name, match.seats, level or "normal", chosen)
    return {seat: each for seat, each in levels.items() if seat not in people}
