"""A table in a small city: the Gulls (Tier II, strong), the Rats (0, weak) and the Crown (VI)."""

from functools import cache
from typing import Any

from msgspec.structs import replace

from backroom.engine.undo import keep_after_undo
from backroom.games.blades.content.factions import District, Faction
from backroom.games.blades.rules.desk import faction_turns, factions
from backroom.games.blades.state.crew import Crew
from tests.games.blades.table import SEATS, Table, small_job

GULLS_GOAL, RATS_GOAL = "Own the docks", "Find a dry cellar"


@cache
def city() -> Any:
    written = (
        Faction("The Gulls", 2, "strong", "Dockers.", "Wharf", GULLS_GOAL, 8, ("The Rats",)),
        Faction("The Rats", 0, "weak", goal=RATS_GOAL, segments=4),
        Faction("The Crown", 6),
    )
    return replace(small_job(), factions=written, districts=(District("Wharf", "Wet."),))


class Desk(Table):
    def __init__(self, who: str = "Ann Bo", *, crew: Crew | None = None, **options: Any) -> None:
        super().__init__(who, **{"edition": "srd", "pack": city(), **options})
        self.match.state.crew_sheet = crew

    def faction_turns(self, dice: str = "") -> None:
        with self.chance(dice):
            self.match.push(*faction_turns.steps(self.match))
            self.match.advance(None, None)

    def change(self, faction: str, **values: Any) -> None:
        self.submit("GM", "faction", faction=faction, **values)

    def rank(self, name: str) -> tuple[int, str]:
        return factions.rank(factions.known(self.match)[factions.named(self.match, name)])

    def roll_form(self, form: str, faces: str, **values: Any) -> None:
        with self.chance(faces):
            self.match.submit("gm", form, values)

    def write(self, by: str, title: str, text: str = "", *, secret: bool = False, **more: Any):
        """Gives the note as a lookup has it."""
        self.submit(by, "secret-note" if secret else "note", title=title, text=text, **more)
        return self.notes(by)[0]

    def notes(self, reader: str | None, **query: Any) -> list[dict[str, Any]]:
        return self.match.lookup(reader and SEATS[reader], "notes", query)["notes"]

    def titles(self, reader: str | None, **query: Any) -> list[str]:
        return [note["title"] for note in self.notes(reader, **query)]

    def session(self, number: int, **query: Any) -> dict[str, Any]:
        return self.match.lookup(None, "session", {"number": number, **query})

    def end_session(self) -> None:
        """The GM goes on without anyone's answers."""
        m, number = self.match, self.state.desk.session
        self.submit("GM", "end-session")
        while self.state.desk.session == number:
            m.play("gm", m.moves("gm")[-1])
        self.check()

    def markdown(self, reader: str | None) -> str:
        m = self.match
        files = m.game.files(m, SEATS[reader]) if reader else m.game.public_files(m)
        return files["campaign.md"]

    def undone_to(self, earlier: Any) -> None:
        """As a table takes back the move that followed `earlier`."""
        undone, self.match = self.match, self.match.rewound(earlier)
        keep_after_undo(self.match, undone)
        self.check()
