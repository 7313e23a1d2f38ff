"""OpenSpiel's game parameters, to and from a set-up.

OpenSpiel writes them as `game(key=value,...)` with no escapes, and guesses each value's type as it
reads that back. So whatever would confuse it is percent-encoded.
"""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import msgspec

from backroom.engine import AnyGame, PackError, load_pack, pack_names
from backroom.engine.save_format import plain
from backroom.engine.start import set_up
from backroom.learning.setup import Setup, setup_for

Parameters = dict[str, Any]

_INLINE = "inline:"  # a pack that has neither a name nor a file is written out in full


def specification(game: AnyGame) -> Parameters:
    """Each parameter's default."""
    players, pack = game.default_players, game.default_pack
    return {"players": players, "options": {}, "pack": pack, "compact": False}


def read(game: AnyGame, given: Parameters) -> tuple[Setup, Parameters]:
    """The set-up, and parameters from which OpenSpiel can load it again in any folder."""
    values = specification(game) | given
    options = {k: unquote(v) if isinstance(v, str) else v for k, v in values["options"].items()}
    if options.get("name") == "":  # OpenSpiel reads `(a=1)` as a game with no name
        del options["name"]
    pack: Any = values["pack"]
    if pack.startswith(_INLINE):
        source, written = _inflated(game, pack), pack
    elif pack in pack_names(game):
        source = written = pack
    else:
        source = pack if Path(pack).exists() else unquote(pack)
        written = _quoted(str(Path(source).absolute()))
    setup = setup_for(game, values["players"], options, source)
    return setup, _tidied(setup, written, compact=values["compact"])


def write(setup: Setup) -> Parameters:
    game = setup.game
    for name in dict.fromkeys((game.default_pack, *pack_names(game))):
        if setup.pack == game.complete_pack(setup.options, load_pack(game, name)):
            return _tidied(setup, name, compact=False)
    packed = urlsafe_b64encode(zlib.compress(msgspec.json.encode(setup.pack)))
    return _tidied(setup, _INLINE + packed.decode().rstrip("="), compact=False)


def _tidied(setup: Setup, pack: str, *, compact: bool) -> Parameters:
    """Defaults are left out, but for the number of players."""
    values = {"options": _chosen_options(setup), "pack": pack, "compact": compact}
    usual = specification(setup.game)
    return {"players": setup.players} | {k: v for k, v in values.items() if v != usual[k]}


def _chosen_options(setup: Setup) -> Parameters:
    """One option can change another's default, so this goes on until nothing differs."""
    wanted, chosen = plain(setup.options), dict[str, Any]()
    while True:
        got = plain(set_up(setup.game, setup.players, chosen)[1])
        differing = {k: v for k, v in wanted.items() if got.get(k) != v and k not in chosen}
        if not differing:
            return {k: _quoted(v) if isinstance(v, str) else v for k, v in chosen.items()}
        chosen |= differing


def _quoted(text: str) -> str:
    return quote(text, safe="/\\: ")


def _inflated(game: AnyGame, text: str) -> Any:
    try:
        data = zlib.decompress(urlsafe_b64decode(text.removeprefix(_INLINE) + "=="))
        return msgspec.json.decode(data, type=game.pack_type)
    except (ValueError, zlib.error, msgspec.MsgspecError) as error:
        raise PackError(f"This inline pack is damaged: {error}.") from None
