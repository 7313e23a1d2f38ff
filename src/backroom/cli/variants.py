"""Turns `--pack`, `--option` and `--set` into what is played: one pack, or several variants."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from backroom.cli import arguments
from backroom.engine import SetupError, limits, load_pack
from backroom.engine.packs.changes import with_changes
from backroom.engine.packs.typed_values import Setting, read_setting

if TYPE_CHECKING:
    from backroom.engine.game import AnyGame
    from backroom.lab import Variant

_ONE_THING = "one thing at a time: the packs, or the values of one option or of one --set"


class Asked(NamedTuple):
    """A loaded pack, the values that `--set` gives it, and the one that it sweeps, if any."""

    pack: Any
    changes: dict[str, str]
    swept: Setting | None


def read_sets(game: AnyGame, pack: str | None, given: Sequence[str] | None) -> Asked:
    """`--set P=A,B` and `--set P=A --set P=B` say the same."""
    loaded, values = load_pack(game, pack), dict[str, tuple[str, ...]]()
    for text in given or ():
        path, own = read_setting(game, loaded, text)
        values[path] = tuple(dict.fromkeys((*values.get(path, ()), *own)))
    swept = [Setting(path, own) for path, own in values.items() if len(own) > 1]
    if len(swept) > 1:
        raise SetupError(f"Sweep one value at a time, not {swept[0].path} and {swept[1].path}.")
    if swept and len(swept[0].values) > limits.SWEEP_VALUES:
        raise SetupError(f"A sweep can have up to {limits.SWEEP_VALUES} values.")
    changes = {path: own[0] for path, own in values.items() if len(own) == 1}
    return Asked(loaded, changes, swept[0] if swept else None)


def changed_pack(game: AnyGame, pack: str | None, given: Sequence[str] | None) -> Any:
    """For a command that cannot sweep."""
    loaded, changes, swept = read_sets(game, pack, given)
    if swept:
        raise SetupError(
            f"This needs one value of {swept.path}, not {len(swept.values)}. "
            "`backroom simulate` can sweep them. Put quotes around text that holds a comma."
        )
    return with_changes(game, loaded, changes)


def to_compare(
    game: AnyGame, packs: list[str], options: list[str], sets: list[str]
) -> list[Variant]:
    """Whatever has one value applies to every variant, unless nothing else differs."""
    from backroom.lab.comparison import Variant, swept_variants, variant_name

    values = _option_values(options)
    varied = [name for name, own in values.items() if len(own) > 1]
    fixed = {name: own[0] for name, own in values.items()}
    if len(varied) + (len(packs) > 1) > 1:
        raise SetupError(f"Compare {_ONE_THING}.")
    if not (varied or packs or sets):
        raise SetupError(
            "Say what to compare: --set PATH=VALUE, --pack A --pack B, or --option NAME=A,B."
        )
    if not (varied or sets) and len(packs) == 1:
        packs = [game.default_pack, *packs]
    packs = packs or [game.default_pack]
    asked = [read_sets(game, pack, sets) for pack in packs]
    pack, changes, swept = asked[0]
    if swept and (varied or len(packs) > 1):
        raise SetupError(f"Compare {_ONE_THING}.")
    if swept:
        return swept_variants(game, pack, *swept, fixed, changes)
    for name in varied:
        return [Variant(f"{name}={x}", pack, fixed | {name: x}, changes) for x in values[name]]
    short = [Path(each).name for each in packs]
    names = short if len(set(short)) == len(short) else packs
    if len(packs) > 1:
        return [Variant(n, x.pack, fixed, x.changes) for n, x in zip(names, asked, strict=True)]
    name = "changed" if len(changes) > 1 else variant_name(game, pack, *next(iter(changes.items())))
    return [Variant(names[0], pack, fixed), Variant(name, pack, fixed, changes)]


def _option_values(given: list[str]) -> dict[str, list[str]]:
    """`--option K=A,B` and `--option K=A --option K=B` say the same."""
    found: dict[str, list[str]] = {}
    for each in given:
        [(name, values)] = arguments.pairs([each], "--option", "NAME=VALUE").items()
        found.setdefault(name, []).extend(value.strip() for value in values.split(","))
    return found
