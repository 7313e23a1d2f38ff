"""The size limit of a table, just below that of an import, so that any export can be imported.

The room counts what the setup and the log take in a save, so no change has to read the whole log.
"""

import msgspec

from backroom.engine import limits
from backroom.engine.log import Mark
from backroom.engine.moves import as_text
from backroom.engine.save_format import Size
from backroom.tables.model.errors import Conflict
from backroom.tables.model.table import Draft, Table

# Shares of the limits. Past the first, the table still takes an undo, a change of seats and the
# note of an export. What lies past the second is for the rest of the file.
FOR_PLAY, FOR_ANYTHING = 0.98, 0.99


class TableFull(Conflict):
    def __init__(self) -> None:
        super().__init__(
            f"This game has grown to the limit of {limits.SAVE_BYTES // 10**6} MB, or "
            f"{limits.SAVE_VALUES:,} values, so the table takes no more. It can still be read "
            "and exported. To play on, open a new table."
        )


def is_full(table: Table) -> bool:
    return table.room.size is not None and table.room.size.share > FOR_PLAY


def check_play(draft: Draft) -> None:
    """Refuse a move or a form at a table that is full."""
    if is_full(draft) and draft.undoes is None:
        inputs = draft.match.log.page_since(draft.log_from).inputs
        if any(kind in ("move", "form") for kind, *_ in inputs):
            raise TableFull


def count(draft: Draft) -> None:
    """Add what the draft has logged to the room's count, unless no export could hold it."""
    match, size = draft.match, draft.room.size
    if not draft.played:
        return
    # An undo takes nothing off the count until that could matter.
    if size is None or (draft.undoes is not None and size.share > 0.5):
        size = _size(match.setup()).plus(_size(match.log.page_since(Mark())))
    else:
        size = size.plus(_size(match.log.page_since(draft.log_from)))
    if size.plus(_size(match.snapshot())).share > FOR_ANYTHING:
        raise TableFull
    draft.room.size = size


def _size(part: object) -> Size:
    return Size.of(msgspec.json.encode(part, enc_hook=as_text))
