"""What can follow a finished match, and the match that does."""

from typing import Any

import msgspec

from backroom.engine.errors import SetupError, did_you_mean
from backroom.engine.forms import read_values
from backroom.engine.hooks.sequel import Sequel
from backroom.engine.match import AnyMatch
from backroom.engine.packs.loader import load_pack
from backroom.engine.start import BOUNDED, begin, rematch_options

GENERATED = "next"  # the key of a run's next mission, whose pack has yet to be made


def sequels_of(m: AnyMatch) -> list[Sequel]:
    if not m.result:
        return []
    found, generator = list(m.game.sequels(m)), m.game.generator
    if generator and generator.continues(m):
        about = "With the same team, and all that it has earned."
        found.insert(0, Sequel(GENERATED, f"Next {generator.noun}", about))
    return found


def find_sequel(m: AnyMatch, key: str | None) -> Sequel:
    """With no key, the only one."""
    if not m.result:
        raise SetupError("This game is not over yet, so nothing can follow it.")
    if not (found := {each.key: each for each in sequels_of(m)}):
        raise SetupError("Nothing follows this game. It can only be played again.")
    if key is None and len(found) > 1:
        raise SetupError(f"Say which sequel: {', '.join(found)}.")
    if key is not None and key not in found:
        raise SetupError(did_you_mean("sequel", key, found))
    return found[key or next(iter(found))]


def next_match(match: AnyMatch, key: str | None = None, seed: int | None = None) -> AnyMatch:
    """Start one of a finished match's sequels, for the same players."""
    if (sequel := find_sequel(match, key)).key == GENERATED:
        raise SetupError("Its pack has to be generated: use `backroom.lab.generate_next`.")
    return successor(match, sequel, seed)


def successor(m: AnyMatch, sequel: Sequel | None, seed: int | None = None) -> AnyMatch:
    """The sequel, or with None a rematch. Seats added in play are there from the start."""
    game, options, pack = m.game, rematch_options(m), m.pack
    added = len(m.seats) - len(game.seats(m.players, m.options))
    players = max(count for count in game.player_counts if count <= m.players + added)
    if sequel:
        options = msgspec.structs.replace(options, **_changed(m, sequel.options))
        pack = pack if sequel.pack is None else load_pack(game, sequel.pack)
    return begin(game, players, options, pack, seed)


def _changed(m: AnyMatch, values: dict[str, Any]) -> dict[str, Any]:
    """These options, checked and read as a new table's are."""
    read = m.game.options(
        read_values((BOUNDED, *m.game.option_fields), values, SetupError, "option")
    )
    return {name: getattr(read, name) for name in values}
