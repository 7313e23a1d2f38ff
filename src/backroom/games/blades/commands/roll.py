"""`backroom roll`."""

import json
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from backroom.engine import (
    ODDS_DICE,
    BackroomError,
    Choice,
    Field,
    Roll,
    fraction_json,
    listed,
    read_values,
    roll_dice,
)
from backroom.games.blades import dice as reading
from backroom.games.blades import odds, words
from backroom.games.blades.commands import between_scores, flags

_KINDS = ("action", "effect", "resist", "fortune", "gather", *between_scores.KINDS)
_FIELDS = (
    flags.kind_field(_KINDS),
    Field(
        "position",
        "--position",
        "choice",
        choices=tuple(Choice(x, x) for x in reading.POSITIONS),
        optional=True,
    ),
    *flags.FIELDS,
    Field("dice", "The number of dice", "number", low=-ODDS_DICE, high=ODDS_DICE),
    Field("shift", "--shift", "number", low=-3, high=3),
)


def roll(
    dice: Annotated[
        str, typer.Argument(metavar="[DICE]", help="The pool, like 3. With 0, the worse of two.")
    ] = "1",
    kind: Annotated[str, typer.Option(metavar="KIND", help=f"{listed(_KINDS, 'or')}.")] = "action",
    position: Annotated[
        str | None, typer.Option(metavar="P", help="controlled, risky (the default) or desperate.")
    ] = None,
    edition: Annotated[
        str | None, typer.Option(metavar="E", help="quickstart, if it has this roll, or srd.")
    ] = None,
    shift: Annotated[int, typer.Option(metavar="N", help="Result levels added or taken.")] = 0,
    heat: flags.Heat = None,
    tier: flags.Tier = None,
    stress: flags.Stress = None,
    faces: Annotated[
        str | None, typer.Option("--faces", metavar="FACES", help="Read real dice, like 6,4,1.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat a roll.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Make one Blades in the Dark roll, and explain it."""
    pool = dice.lower().removesuffix("d6").removesuffix("d") or dice
    typed = {"kind": kind, "position": position, "edition": edition, "dice": pool, "shift": shift}
    typed |= {"heat": heat, "tier": tier, "stress": stress}
    made = read_values(_FIELDS, typed, BackroomError)
    between_scores.check(made["kind"], made)
    made["edition"] = made["edition"] or (
        "srd" if made["kind"] in between_scores.KINDS else "quickstart"
    )
    _check(made)
    count = reading.to_roll(made["dice"])
    if faces is None:
        thrown = roll_dice(Roll(count), seed)
    else:
        field = Field("faces", "--faces", "dice", count=count, high=6)
        thrown = read_values([field], {"faces": faces}, BackroomError)["faces"]
    read = _read(made, thrown)
    made = {k: v for k, v in made.items() if v is not None or k == "position"} | read
    typer.echo(json.dumps(made, indent=2) if as_json else "\n".join(_explain(made)))


def _check(made: dict[str, Any]) -> None:
    srd, kind = made["edition"] == "srd", made["kind"]
    if srd and kind == "effect":
        raise BackroomError("The final edition has no effect roll: the GM sets the effect.")
    if made["position"] and kind != "action":
        raise BackroomError("Only an action roll has a position.")
    if made["shift"] and (srd or kind in ("action", "fortune")):
        raise BackroomError("--shift is for quick-start effect, resist and gather rolls.")


def _read(made: dict[str, Any], faces: tuple[int, ...]) -> dict[str, Any]:
    pool, kind, srd = made["dice"], made["kind"], made["edition"] == "srd"
    result = reading.result_of(faces, pool)
    level = reading.shifted(result, made["shift"])
    die = reading.counting_die(faces, pool)
    chance = odds.counting_die(pool)[die] if kind == "vice" else odds.levels(pool)[result]
    read: dict[str, Any] = {
        "faces": faces,
        "counts": die,
        "outcome": reading.RESULT_KEYS[result],
        "chance": fraction_json(chance),
    }
    if kind in between_scores.KINDS:
        return read | between_scores.meaning(kind, pool, result, die, made)
    if kind == "action":
        position = made["position"] or "risky"
        return read | {"position": position, "meaning": words.outcomes(position, srd=srd)[result]}
    if kind == "fortune":
        return read | {"meaning": words.FORTUNES[result]}
    if kind == "resist" and srd:
        stress = reading.resistance_stress(faces, pool)
        cost = "you clear 1 stress" if stress < 0 else f"you take {stress or 'no'} stress"
        return read | {
            "stress": stress,
            "meaning": f"The consequence is reduced or avoided, and {cost}.",
        }
    texts = {"effect": words.EFFECTS, "resist": words.PRICES, "gather": words.ANSWERS}[kind]
    read |= {
        "level": reading.LEVELS[level],
        "meaning": f"{words.LEVEL_NAMES[level]}. {texts[level]}",
    }
    if kind == "effect":
        return read | {"segments": reading.SEGMENTS[level]}
    return read | {"stress": reading.STRESS[level]} if kind == "resist" else read


def _explain(made: dict[str, Any]) -> Iterator[str]:
    result = reading.RESULT_KEYS.index(made["outcome"])
    kind = made["kind"]
    what = (f"{made['position']} action roll" if kind == "action" else f"{kind} roll").capitalize()
    yield f"{what} with {words.dice(made['dice'])}: {' '.join(map(str, made['faces']))}"
    die = f"The {'highest' if made['dice'] > 0 else 'lower'} die is {made['counts']}"
    reason = "More than one 6" if result == reading.CRITICAL else die
    chance = made["chance"]["value"]
    if kind == "vice":  # it goes by the die, and has no critical
        yield f"{die}, which has a chance of {chance:.1%}."
    else:
        yield f"{reason}: {words.A_RESULT[result]}, which has a chance of {chance:.1%}."
    if made["shift"]:
        yield f"The result level moves by {made['shift']:+}."
    yield made["meaning"]
