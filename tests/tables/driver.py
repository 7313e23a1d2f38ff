"""A table to test with: real commits to a real database, one change at a time, with no loop."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from backroom.engine.game import AnyGame
from backroom.tables.commands import bot_turns, drafts, play, proposals, seating
from backroom.tables.commands.drafts import TableSnapshot
from backroom.tables.commands.new_table import Plan
from backroom.tables.model.states import State
from backroom.tables.model.table import Draft, Table
from backroom.tables.runtime import changes
from backroom.tables.storage import schema
from backroom.tables.storage.store import Store
from backroom.tables.storage.writes import Receipt, Write
from tests.tables.raid.game import raid


def apply(
    store: Store, now: TableSnapshot, edit: Callable[[Draft], None], receipt: Receipt | None = None
) -> TableSnapshot:
    """Edit a draft directly, with no command or event loop, and commit it."""
    draft = drafts.start(now.table, store.checkpoint)
    edit(draft)
    snapshot = drafts.finish(draft, now.states)
    store.commit([Write.of(draft, receipt, due=snapshot.due)])
    return snapshot


NAMES = {"guard": "Gus", "p1": "Ann", "p2": "Bob", "p3": "Cy", "p4": "Di"}


class TableDriver:
    """Each seat is `"person"`, `"empty"` or a bot's level. With no guard given, there is none."""

    def __init__(
        self,
        store: Store,
        *,
        game: AnyGame = raid,
        pace: float = 0,
        pack: str = "endless",
        **seats: str,
    ) -> None:
        self.store, self.game = store, game
        bots = {seat: who for seat, who in seats.items() if who not in ("person", "empty")}
        players = len(seats) - ("guard" in seats)
        plan = Plan(players, {"guard": "guard" in seats}, pack, bots, pace)
        self.now = changes.create(store, game, plan, host_hash="host")
        for seat, who in seats.items():
            if who == "person":
                self.do(seating.sit, seat, NAMES[seat], f"hash of {seat}")

    def __getitem__(self, seat: str | None) -> State:
        return self.now.states[seat]

    @property
    def table(self) -> Table:
        return self.now.table

    def do(self, edit: Callable[..., None], *args: Any, **keywords: Any) -> None:
        self.now = apply(self.store, self.now, lambda d: edit(d, *args, **keywords))

    def imagined(
        self, start: TableSnapshot, edit: Callable[..., None], *args: Any
    ) -> TableSnapshot:
        """What an edit would lead to, with nothing stored."""
        draft = drafts.start(start.table, self.store.checkpoint)
        edit(draft, *args)
        return drafts.finish(draft, start.states)

    def play(self, seat: str, *moves: str | list[str]) -> None:
        for move in moves:
            self.do(play.move, seat, move, self[seat].question)

    def answer(self, seat: str, *, agree: bool = True) -> None:
        proposal = self[seat].table.proposal
        assert proposal is not None
        self.do(proposals.answer, seat, proposal.id, agree=agree)

    def step(self) -> None:
        """One automatic step, as after a pause."""
        assert self.now.due
        self.do(bot_turns.step, bot_turns.choose_bot_move(self.table))

    def run(self) -> None:
        """Automatic steps, until a person is needed."""
        for _ in range(200):
            if not self.now.due:
                return
            self.step()
        raise AssertionError("The table is going round in circles.")

    def restart(self) -> None:
        self.now = TableSnapshot.of(self.store.load(self.table.id, {self.game.name: self.game}))

    def log(self, seat: str | None = None) -> list[str]:
        return [event["text"] for event in self.table.match.events(seat)]

    def kinds(self) -> list[str]:
        return [event["kind"] for event in self.table.match.events(None)]

    def moves(self, seat: str) -> list[str]:
        return [move.text for move in self[seat].moves]


def execute(store: Store, statement: str) -> None:
    with store.engine.begin() as db:
        db.exec_driver_sql(statement)


def everything_stored(store: Store) -> list[Any]:
    tables = schema.metadata.sorted_tables
    with store.engine.begin() as db:
        return [tuple(row) for table in tables for row in db.execute(table.select())]


@contextmanager
def refusing_writes(store: Store, table: str) -> Iterator[None]:
    """The database itself fails each insert into this table."""
    failure, where = "BEGIN SELECT RAISE(ABORT, 'disk full'); END", ""
    if store.shared:
        body = "BEGIN RAISE EXCEPTION 'disk full'; END"
        execute(
            store,
            f"CREATE OR REPLACE FUNCTION fail() RETURNS trigger AS $$ {body} $$ LANGUAGE plpgsql",
        )
        failure, where = "EXECUTE FUNCTION fail()", f" ON {table}"
    execute(store, f"CREATE TRIGGER refuse BEFORE INSERT ON {table} {failure}")
    try:
        yield
    finally:
        execute(store, f"DROP TRIGGER refuse{where}")


def blob(store: Store, digits: str) -> str:
    """Bytes, as this database spells them."""
    return f"decode('{digits}', 'hex')" if store.shared else f"x'{digits}'"
