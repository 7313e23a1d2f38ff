"""`backroom enemy-turn` and `backroom odds angels`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from backroom.engine import PACK_BYTES, BackroomError, fraction_json
from backroom.games.angels import odds as exact
from backroom.games.angels.content.cards import MOST_DICE
from backroom.games.angels.referee import answers, mission

_JSON = Annotated[bool, typer.Option("--json", help="Print JSON.")]
_LONGEST = 12  # no action goes on longer: by then it has a set, or two whites


def enemy_turn(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A position, or - to read stdin.")],
    after: Annotated[
        bool, typer.Option("--after", help="Print the position for the next turn.")
    ] = False,
    as_json: _JSON = False,
    as_mission: Annotated[
        bool, typer.Option("--mission", help="Print the position as a pack of one mission.")
    ] = False,
) -> None:
    """Referee the enemies' turn in Rogue Angels: each move and target, and why."""
    if str(file) == "-":
        data, source = sys.stdin.buffer.read(PACK_BYTES + 1), "The position"
    else:
        with file.open("rb") as opened:
            data, source = opened.read(PACK_BYTES + 1), file.name
    if as_mission:
        typer.echo(mission.mission(data, source).pack, nl=False)
        return
    told = answers.answer(data, source)
    if as_json:
        typer.echo(json.dumps(msgspec.to_builtins(told), indent=2))
    else:
        typer.echo((told.after.text if after else "\n".join(answers.lines(told))).strip())


def odds(
    colours: Annotated[
        str, typer.Option(metavar="R,B,P", help="Tokens of each colour.")
    ] = "10,10,10",
    whites: Annotated[int, typer.Option(metavar="N", help="White tokens.")] = 6,
    as_json: _JSON = False,
) -> None:
    """Exact odds of the bag, and of what the dice add to a bracket."""
    typed = colours.replace(",", " ").split()
    if len(typed) not in (1, 3) or not all(
        x.isascii() and x.isdigit() and len(x) < 9 for x in typed
    ):
        raise BackroomError("--colours is one count for all three, or three like 10,10,8.")
    counts = [int(each) for each in typed] * (3 // len(typed))
    bag = {draws: exact.bag(counts, whites, draws) for draws in range(1, _LONGEST)}
    bag = {
        n: row
        for n, row in bag.items()
        if n == 1 or row != bag[n - 1] or (row["neither"] == 1 and n < 4)
    }
    dice = {
        n: {k: exact.at_least(n, k) for k in range(1, 2 * n + 1)} for n in range(1, MOST_DICE + 1)
    }
    if as_json:
        typer.echo(json.dumps({"bag": bag, "dice": dice}, indent=2, default=fraction_json))
        return
    typer.echo(f"The bag, drawing on to the end.\nDraws{'Success':>9}{'Bust':>9}{'Neither':>9}")
    for draws, row in bag.items():
        typer.echo(f"{draws:>5}" + "".join(f"{float(each):>9.1%}" for each in row.values()))
    typer.echo("\nThe chance that dice add at least this much, with no reroll.")
    typer.echo(" Dice" + "".join(f"{f'+{k}':>8}" for k in dice[MOST_DICE]))
    for n, chances in dice.items():
        typer.echo(f"{n:>5}" + "".join(f"{float(each):>8.1%}" for each in chances.values()))
