"""`backroom print`: a pack as a PDF to cut out and play, or as decks for Tabletop Simulator."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from backroom.cli import arguments, lab_options
from backroom.cli.columns import columns
from backroom.cli.variants import changed_pack
from backroom.engine import SetupError, find_game, listed, plural

if TYPE_CHECKING:
    from backroom.printing import Printed

_PARTS = "rules, scenario, secrets, sheets, boards, maps, tokens or cards"


def print_and_play(
    game: arguments.GameName,
    pack: arguments.Pack = None,
    sets: arguments.Set = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE.pdf", help="The PDF to write.")] = None,
    paper: Annotated[str, typer.Option(metavar="SIZE", help="a4 or letter.")] = "a4",
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="PART", help=f"Print only {_PARTS}. Repeatable, or with commas."),
    ] = None,
    backs: Annotated[
        bool, typer.Option(help="Follow each page of cards with their backs, to print two-sided.")
    ] = True,
    font: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A font for letters that ours lack. Repeatable."),
    ] = None,
    tabletop: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Write the decks here, for Tabletop Simulator."),
    ] = None,
    images_at: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where you will upload that folder's images."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Say what was written, as JSON.")] = False,
) -> None:
    """Make a PDF of a pack's cards, maps, sheets and rules, to play at a real table."""
    from backroom import printing

    _check_outputs(out, tabletop, images_at)
    lab_options.check_outputs(game, [out], [pack])
    loaded, fonts = changed_pack(find_game(game), pack, sets), font or ()
    printed, files = None, {}
    if out:
        parts = [part for each in only for part in each.split(",") if part] if only else None
        printed = printing.print_pack(
            game, loaded, paper=paper, parts=parts, backs=backs, fonts=fonts
        )
    if tabletop:
        images_at = images_at or f"file:///{str(tabletop.resolve()).lstrip('/')}"
        made = printing.tabletop_files(game, loaded, images_at=images_at, fonts=fonts)
        files = {tabletop / name: data for name, data in made.items()}
        tabletop.mkdir(parents=True, exist_ok=True)
        lab_options.check_outputs(game, files, [pack])
    told: dict[str, Any] = {}
    lines: list[str] = []
    if out and printed:
        out.write_bytes(printed.pdf)
        told |= printed.as_json() | {"out": str(out)}
        lines += _summary(printed, out)
    for path, data in files.items():
        path.write_bytes(data)
    if files:
        *images, saved = files
        told["tabletop"] = [*map(str, files)]
        lines.append(f"Wrote {saved} and {plural(len(images), 'image')}.")
        lines.append("Copy that file to Tabletop Simulator's folder Saves/Saved Objects.")
    typer.echo(json.dumps(told, indent=2) if as_json else "\n".join(lines))


def _check_outputs(out: Path | None, tabletop: Path | None, images_at: str | None) -> None:
    if not (out or tabletop):
        raise SetupError("Name the file to write, as in --out game.pdf, or a --tabletop FOLDER.")
    if out and out.suffix.lower() != ".pdf":
        raise SetupError(f"--out takes a file that ends in .pdf, not {str(out)[-80:]!r}.")
    if tabletop and tabletop.exists() and not tabletop.is_dir():
        raise SetupError(f"--tabletop takes a folder, and {tabletop} is a file.")
    if images_at and not tabletop:
        raise SetupError("--images-at is for --tabletop FOLDER. Add that, or leave this out.")


def _summary(printed: Printed, out: Path) -> Iterator[str]:
    cards = f", with {plural(printed.cards, 'card')}" * bool(printed.cards)
    yield f"Wrote {out}: {plural(printed.pages, 'page')} of {printed.paper.capitalize()}{cards}."
    yield "Print it at actual size (100%)."
    yield ""
    rows = [
        (x.part.capitalize(), f"{x.first}-{x.last}" if x.last > x.first else str(x.first), x.advice)
        for x in printed.sections
    ]
    yield from columns([("Part", "Pages", "How"), *rows], "<<<")
    if names := printed.continued:
        some = [*names[:5], *[f"{len(names) - 5} more"] * (len(names) > 5)]
        yield ""
        yield f"Too long for a card, and given in full under Long cards: {listed(some)}."
