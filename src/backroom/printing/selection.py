"""What is to be printed: a pack's components, and the parts of them that were asked for."""

from collections.abc import Iterable
from os import PathLike
from typing import Any

from msgspec.structs import replace

from backroom.engine import AnyGame, did_you_mean, find_game, listed, load_pack
from backroom.engine.hooks.components import Components, Sheet
from backroom.printing.errors import PrintError

PAPERS = {"a4": (210 / 25.4, 297 / 25.4), "letter": (8.5, 11.0)}  # in inches
PARTS = ("rules", "scenario", "secrets", "sheets", "boards", "maps", "tokens", "cards")


def game_of(game: str | AnyGame) -> AnyGame:
    return find_game(game) if isinstance(game, str) else game


def components_of(game: str | AnyGame, pack: Any = None) -> Components:
    """`pack` is a shipped pack's name, a file, or a pack that is already loaded."""
    rules = game_of(game)
    if pack is None or isinstance(pack, str | PathLike):
        pack = load_pack(rules, pack)
    return rules.components(pack)


def by_part(whole: Components) -> dict[str, tuple[Any, ...]]:
    """The parts that have anything, in order. A secret sheet of any kind is among the secrets."""

    def public(sheets: tuple[Sheet, ...]) -> tuple[Sheet, ...]:
        return tuple(each for each in sheets if not each.secret)

    secrets = tuple(x for x in (*whole.rules, *whole.scenario, *whole.sheets) if x.secret)
    written = public(whole.rules), public(whole.scenario), secrets, public(whole.sheets)
    decks = tuple(deck for deck in whole.decks if any(card.copies for card in deck.cards))
    parts = zip(PARTS, (*written, whole.boards, whole.maps, whole.tokens, decks), strict=True)
    return {part: held for part, held in parts if held}


def only(whole: Components, parts: Iterable[str] | None) -> Components:
    if parts is None:
        return whole
    wanted = [x.strip().lower() for x in ([parts] if isinstance(parts, str) else parts)]
    for part in wanted:
        if part not in PARTS:
            raise PrintError(did_you_mean("part", part, PARTS))
    there = by_part(whole)
    if not there.keys() & wanted:
        lacking = listed(wanted, "or") or "such part"
        raise PrintError(f"{whole.title} has no {lacking}. It has {listed(there) or 'nothing'}.")
    rules, scenario, secrets, sheets, boards, maps, tokens, decks = (
        there.get(part, ()) if part in wanted else () for part in PARTS
    )
    written = {"rules": rules, "scenario": scenario + secrets, "sheets": sheets}
    return replace(whole, **written, boards=boards, maps=maps, tokens=tokens, decks=decks)
