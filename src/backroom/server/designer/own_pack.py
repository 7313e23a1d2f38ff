"""An uploaded pack that can be played, and where in its files each value was written."""

import warnings
from collections.abc import Mapping
from typing import Any, NamedTuple

from backroom.engine import PackError
from backroom.engine.errors import PackWarning, Place
from backroom.engine.game import AnyGame
from backroom.engine.packs.loader import pack_document, read_pack, resolve
from backroom.engine.packs.yaml_reader import Location
from backroom.tables.model.catalog import Games
from backroom.tables.services import uploads


class OwnPack(NamedTuple):
    game: AnyGame
    pack: Any
    main: str  # the file that no other extends

    @classmethod
    def read(cls, files: Mapping[str, bytes], games: Games) -> "OwnPack":
        verdict = uploads.check(files, games)
        if verdict.problems:
            raise PackError("\n".join(verdict.problems))
        if verdict.pack is None or verdict.game is None:
            raise PackError(f"This is not a pack. {verdict.summary[0]}")
        return cls(verdict.game, verdict.pack, uploads.main_file(files, games))

    def written(self, files: Mapping[str, bytes]) -> dict[Place, Location]:
        """It leaves out defaults, and what comes from a shipped pack."""
        return resolve(self.game, pack_document(files[self.main], self.main), files).lines

    def from_other(self, files: Mapping[str, bytes]) -> Any:
        """The pack that these files hold instead, or None if they have a problem."""
        try:
            with warnings.catch_warnings(action="ignore", category=PackWarning):
                return read_pack(self.game, files[self.main], self.main, files)
        except PackError:
            return None
