"""`backroom replay`: steps through a saved game, reviews it, and plays on from any point."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from backroom.engine import AnyMatch, SaveError, SetupError

if TYPE_CHECKING:
    from backroom.cli.terminal.session import Seating
    from backroom.cli.terminal.viewer import Viewer


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A save, finished or not.")],
    seat: Annotated[
        str | None,
        typer.Option(
            "--seat", metavar="SEAT", help="Whose view to show. Default: yours, or a spectator's."
        ),
    ] = None,
    line: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="The game in a .jsonl file. Default: the first."),
    ] = None,
    at: Annotated[int | None, typer.Option(min=0, metavar="N", help="The step to show.")] = None,
    review: Annotated[
        bool, typer.Option("--review", help="Show only the win chance and the turning points.")
    ] = False,
    play: Annotated[
        bool,
        typer.Option("--play", help="Play on from --at, or from the last step, as a new game."),
    ] = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to keep a game that is played on.")
    ] = None,
) -> None:
    """Step through a saved game, review it, or play on from any point."""
    from backroom.cli.terminal.save_file import read_log
    from backroom.cli.terminal.screen import Screen
    from backroom.cli.terminal.viewer import Viewer
    from backroom.engine.saves.history import history

    if review and (play or at is not None):
        raise SetupError("--review covers the whole game, so it takes neither --at nor --play.")
    if save and save.exists():
        raise SetupError(f"{save} is already there. Name a new file for the new game.")
    match, seating = read_log(file, line)
    past, screen = history(match), Screen(pace=0.4)
    if not past.positions:
        raise SaveError(f"{file} does not replay at all under today’s rules. {past.failure}")
    people = [each for each in past.positions[-1].seats if seating and each not in seating.bots]
    viewer = Viewer(past, seat or (people[0] if len(people) == 1 else None), screen)
    viewer.go(at if at is not None else past.last if play else 0)
    if review:
        viewer.review()
        if past.failure:
            screen.say(f"The log does not replay beyond step {past.last}. {past.failure}")
    elif play or (screen.live and viewer.browse()):
        _play_on(viewer, seating, save)
    elif not screen.live:
        viewer.report() if at is None else viewer.show()


def _play_on(viewer: Viewer, seating: Seating | None, save: Path | None) -> None:
    """The same people and bots, except that the seat being viewed is always a person's."""
    from backroom.cli.terminal.dialogue import Dialogue
    from backroom.cli.terminal.save_file import SaveFile
    from backroom.cli.terminal.session import Seating, Session
    from backroom.engine.saves.history import branch, seat_at

    then = viewer.past.positions[viewer.at]
    old = seating or Seating(dict.fromkeys(then.seats, "normal"))
    people = [each for each in then.seats if each not in old.bots]
    seat = seat_at(then, viewer.seat) or (None if people else _first_player(then))
    bots = {name: level for name, level in old.bots.items() if name in then.seats and name != seat}
    match = branch(then, seat, f"Played on from step {viewer.at} of an earlier game.")
    file = SaveFile(save) if save else SaveFile.fresh(match.game.name)
    session = Session(match, Seating(bots, old.interrupts, own=old.own & bots.keys()))
    session.load_own_bots()
    Dialogue(session, file, viewer.screen).run(resumed=True)


def _first_player(match: AnyMatch) -> str:
    return "p1" if "p1" in match.seats else match.seats[0]
