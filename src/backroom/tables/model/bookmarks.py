"""Points in a table's stored log from which it can be loaded without the pages before."""

import msgspec

from backroom.engine.log import Log, LogPage, Mark

LOADED = 1_200  # events that are loaded with a table, at least: some two evenings of play
SPACING = 200  # events between two bookmarks, at least


class Bookmark(msgspec.Struct, frozen=True, array_like=True):
    """Where the log stood after a revision."""

    revision: int
    mark: Mark
    last_secrets: dict[str, int]  # by seat, the number of its last event with a secret

    @classmethod
    def of(cls, revision: int, log: Log) -> "Bookmark":
        return cls(revision, log.mark, {seat: link[0] for seat, link in log.secrets.items()})

    def after(self, revision: int, page: LogPage) -> "Bookmark":
        mark = Mark(self.mark.events + len(page.events), self.mark.inputs + len(page.inputs))
        secrets = {seat: own[-1][0] for seat, own in page.secrets.items() if own}
        return Bookmark(revision, mark, self.last_secrets | secrets)


START = Bookmark(-1, Mark(), {})


def advanced(bookmarks: list[Bookmark], now: Bookmark) -> list[Bookmark]:
    """The bookmarks to keep once the log has reached `now`. The first is the one to load from."""
    kept = bookmarks or [START]
    if now.mark.events - kept[-1].mark.events < SPACING:
        return bookmarks
    kept = [*kept, now]
    while now.mark.events - kept[1].mark.events >= LOADED:
        del kept[0]
    return kept
