"""A keyring: the tokens that one browser holds, as the server keeps them for it."""

from collections.abc import Iterable, Mapping

import msgspec

from backroom.tables.model.errors import Conflict

MOST_TABLES, MOST_FOLLOWED = 1_000, 8
MOST_SEATS, MOST_FORMER = 40, 20  # at one table
MOST_WINS = 200


class Keys(msgspec.Struct, omit_defaults=True):
    """The tokens held for one table."""

    seats: dict[str, str]
    host: str | None = None
    invite: str | None = None
    former: list[str] = []  # revoked, but they may still open a seal
    asking: dict[str, str] = {}  # by request's id: the token that works once it is granted
    shared: bool | None = None  # several people use the device at this table
    read: int | None = None  # the last line of chat that was read

    @property
    def is_shared(self) -> bool:
        return bool(self.shared) or len(self.seats) > 1

    def updated(self, new: "Keys") -> "Keys":
        """A token goes only when it is replaced or called former, never for being left out.

        So a browser that has lost its storage cannot erase anything by reporting what it has.
        """
        seats = {seat: token for seat, token in self.seats.items() if token not in new.former}
        for seat, token in new.seats.items():
            if not (token in self.former and seat in seats):
                seats[seat] = token
        stale = new.host is None or (new.host in self.former and self.host is not None)
        host = self.host if stale and self.host not in new.former else new.host
        former = dict.fromkeys([*self.former, *self.seats.values(), *new.former])
        settled = {*former, *seats.values()}
        asking = [(n, x) for n, x in (self.asking | new.asking).items() if x not in settled]
        return Keys(
            seats=dict(list(seats.items())[-MOST_SEATS:]),
            host=host,
            invite=new.invite or self.invite,
            former=[x for x in former if x not in (*seats.values(), host)][-MOST_FORMER:],
            asking=dict(asking[-MOST_SEATS:]),
            shared=self.shared if new.shared is None else new.shared,
            read=self.read if new.read is None else new.read,
        )

    def filled_from(self, other: "Keys") -> "Keys":
        """Another device's tokens fill the gaps, and displace nothing."""
        seats = {seat: token for seat, token in other.seats.items() if token not in self.former}
        former = [x for x in other.former if x not in self.former]
        return msgspec.structs.replace(
            self,
            seats=dict(list((seats | self.seats).items())[-MOST_SEATS:]),
            host=self.host or (None if other.host in self.former else other.host),
            invite=self.invite or other.invite,
            former=[*former, *self.former][-MOST_FORMER:],
        )


class Keyring(msgspec.Struct):
    tables: dict[str, Keys] = {}
    link: str | None = None  # the secret of its private link
    # By the secret of each link that it copies from: the tables that are not to be copied again.
    follows: dict[str, list[str]] = {}
    wins: list[str] = []  # marks for the front page, which outlast their tables

    @property
    def linked(self) -> dict[str, Keys]:
        """What the private link gives. A shared table's seats are not one person's to give."""
        return {table: keys for table, keys in self.tables.items() if not keys.is_shared}

    def keep(self, tables: Mapping[str, Keys]) -> None:
        for table, keys in tables.items():
            self.tables[table] = self.tables.get(table, Keys({})).updated(keys)
        if len(self.tables) > MOST_TABLES:
            raise Conflict(f"A browser can keep {MOST_TABLES:,} games here. Forget some first.")

    def add_wins(self, marks: Iterable[str]) -> None:
        self.wins = [*dict.fromkeys([*self.wins, *marks])][:MOST_WINS]

    def forget(self, table: str) -> None:
        """With the last table the links end, since someone else may use the device next."""
        if self.tables.pop(table, None) is None:
            return
        self.follows = {link: [*x, table][-MOST_TABLES:] for link, x in self.follows.items()}
        if not self.tables:
            self.link, self.follows = None, {}

    def follow(self, link: str) -> None:
        """Opening a link brings all of its games, even those that were forgotten here."""
        if link != self.link:
            others = [each for each in self.follows.items() if each[0] != link]
            self.follows = dict([*others, (link, [])][-MOST_FOLLOWED:])

    def copy_from(self, link: str, other: "Keyring") -> None:
        self.add_wins(other.wins)
        for table, keys in other.linked.items():
            fits = table in self.tables or len(self.tables) < MOST_TABLES
            if fits and table not in self.follows[link]:
                self.tables[table] = self.tables.get(table, Keys({})).filled_from(keys)
